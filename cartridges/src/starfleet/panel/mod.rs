//! Starfleet Battles on one handset: which screen is up, and what the keys do there.

mod art;
mod battle_sheet;
mod command;
mod displays;
mod draft;
mod prompt;
mod review;
mod sidebar;
mod starmap;
mod table;

use std::sync::Arc;

use fathom_machine::{
    Facts, FileFault, Input, LedPanel, Ledger, Outputs, Picture, Piezo, Player, Refusal, Seat,
    Sheet, Ticks, Viewer,
};
use fathom_roms::{starfleet as rom, tunes};

use super::rules::{Action, Report, View};
use super::{DEFAULT_COMPUTER, Starfleet};
use crate::duel::{self, Hindsight, News, Panel, Redraw};
use command::Command;
use draft::Draft;

type Sight<'a> = duel::Sight<'a, Starfleet>;
type Controls<'a> = duel::Controls<'a, Starfleet>;

const BLINK_TICKS: u64 = 12;
/// The LCD holds still after this long without a key.
const RESTING: u64 = Ticks::seconds(8).0;
/// A battle shows its forces for this long, and then its losses for as long again.
const VOLLEY_TICKS: u64 = 54;
/// A GO this soon after the last battle was meant to skip it, and must not pass a whole turn.
const LATE_SKIP: u64 = 45;

#[derive(Clone)]
pub(super) struct Bridge {
    screen: Screen,
    /// The ticks since the screen began or a key was pressed.
    age: u64,
    refusal: Option<Refusal>,
    /// A battle has ended by itself, and no key has come since.
    expects_a_skip: bool,
}

#[derive(Clone)]
enum Screen {
    Orders(Box<Draft>),
    /// With the orders that wait behind it.
    HandOver(Box<Draft>),
    Waiting,
    /// One of the last turn's.
    Battle {
        index: usize,
        shows_losses: bool,
    },
    Final,
}

impl Bridge {
    /// The side whose secrets may be shown.
    fn side(&self, sight: Sight) -> Option<usize> {
        match &self.screen {
            Screen::Orders(draft) => Some(draft.side),
            _ => sight.sole_seat().map(|seat| seat.0),
        }
    }

    fn view(&self, sight: Sight) -> Option<View> {
        sight.view(self.side(sight).map_or(Viewer::Public, |side| Viewer::Seat(Seat(side))))
    }

    fn show(&mut self, screen: Screen) {
        (self.screen, self.age, self.refusal) = (screen, 0, None);
    }

    fn await_orders(&mut self, sight: Sight) {
        let screen = if sight.seats().count() > 1 { Screen::HandOver } else { Screen::Orders };
        self.show(blank_draft(sight).map_or(Screen::Waiting, screen));
    }

    /// Shows a battle, or goes on if there are no more.
    fn show_battle(&mut self, index: usize, sight: Sight, piezo: &mut Piezo) {
        if self.view(sight).is_some_and(|view| index < view.last_turn.battles.len()) {
            piezo.play(rom::PHASERS);
            return self.show(Screen::Battle { index, shows_losses: false });
        }
        let Some(tune) = duel::closing_tune(sight, rom::VICTORY) else {
            piezo.play(rom::NEW_TURN);
            return self.await_orders(sight);
        };
        piezo.play(tune);
        self.show(Screen::Final);
    }
}

/// For this handset's next seat, if it has one to play.
fn blank_draft(sight: Sight) -> Option<Box<Draft>> {
    let view = sight.view(Viewer::Seat(sight.seat_to_act()?))?;
    Some(Box::new(Draft::new(view.side?, view.empire?, view.costs)))
}

impl Panel<Starfleet> for Bridge {
    fn power_on(controls: &mut Controls, piezo: &mut Piezo) -> Self {
        if let Some(options) = controls.options_mut() {
            let empty: Vec<Seat> =
                (0..4).map(Seat).filter(|&seat| options.player(seat) == Player::None).collect();
            if let [first, _, _] = empty[..] {
                options.set_player(first, DEFAULT_COMPUTER).ok();
            }
            controls.start_match();
        }
        piezo.play(rom::NEW_TURN);
        let mut bridge =
            Self { screen: Screen::Waiting, age: 0, refusal: None, expects_a_skip: false };
        bridge.await_orders(controls.sight());
        bridge
    }

    fn input(&mut self, input: &Input, controls: &mut Controls, piezo: &mut Piezo) {
        let Some(command) = Command::from_input(input) else { return };
        let is_late_skip = std::mem::take(&mut self.expects_a_skip) && self.age < LATE_SKIP;
        match (&mut self.screen, command) {
            (Screen::Orders(_), Command::Go) if is_late_skip => {
                self.refusal = Some(Refusal::new("The battles are over, and this is a new turn."));
                piezo.play(tunes::BLIP);
            }
            // On the table, GO ends the turn wherever the keys are.
            (Screen::Orders(draft), Command::Go)
                if draft.yard.is_none() || matches!(input, Input::Click(_)) =>
            {
                let turn = |sight: Sight| sight.view(Viewer::Public).map(|view| view.turn);
                let ordered = turn(controls.sight());
                for order in draft.orders.iter().chain([&Action::Ok]) {
                    // The draft has taken each of these by the same rules.
                    controls.act(Seat(draft.side), order).ok();
                }
                piezo.play(tunes::CONFIRM);
                self.show(Screen::Waiting);
                if turn(controls.sight()) == ordered {
                    self.await_orders(controls.sight());
                }
            }
            (Screen::Orders(draft), _) => {
                let given = draft.orders.len();
                (self.refusal, self.age) = (draft.take(command).err(), 0);
                piezo.play(match draft.orders.get(given) {
                    _ if self.refusal.is_some() => tunes::REFUSE,
                    Some(Action::Build(_)) => rom::BUILD,
                    Some(_) => rom::JUMP,
                    None => tunes::BLIP,
                });
            }
            (Screen::HandOver(draft), Command::Go) => {
                let orders = Screen::Orders(draft.clone());
                self.show(orders);
            }
            (Screen::Battle { .. }, Command::Go) => {
                self.show_battle(usize::MAX, controls.sight(), piezo);
            }
            (Screen::Final, Command::Go) => controls.start_match(),
            _ => {}
        }
    }

    fn follow(&mut self, news: News<Arc<Report>>, sight: Sight, piezo: &mut Piezo) {
        self.show(Screen::Waiting);
        match news {
            News::Event(_) => self.show_battle(0, sight, piezo),
            _ => self.await_orders(sight),
        }
    }

    fn tick(&mut self, controls: &mut Controls, piezo: &mut Piezo) -> Redraw {
        let sight = controls.sight();
        self.age += 1;
        match self.screen {
            Screen::Battle { index, shows_losses }
                if self.age >= duel::paced(sight.options(), VOLLEY_TICKS).0 =>
            {
                if shows_losses {
                    self.show_battle(index + 1, sight, piezo);
                    self.expects_a_skip = true;
                } else {
                    let is_bloody = |view: View| {
                        view.last_turn.battles.get(index).is_some_and(|battle| {
                            battle.forces.iter().any(|force| !force.losses.is_empty())
                        })
                    };
                    piezo.play(if self.view(sight).is_some_and(is_bloody) {
                        tunes::EXPLOSION
                    } else {
                        tunes::CANCEL
                    });
                    self.show(Screen::Battle { index, shows_losses: true });
                }
                Redraw::Everything
            }
            _ if self.age.is_multiple_of(BLINK_TICKS) && self.age <= RESTING => Redraw::Displays,
            _ => Redraw::Nothing,
        }
    }

    fn displays(&self, sight: Sight) -> (Picture, LedPanel) {
        self.view(sight).map_or_else(Default::default, |view| displays::displays(self, &view))
    }

    fn sheet(&self, sight: Sight) -> Sheet {
        self.view(sight).map_or_else(Sheet::default, |view| table::sheet(self, &view, sight))
    }

    fn is_ready(&self, _: Sight) -> bool {
        !matches!(self.screen, Screen::Waiting | Screen::Battle { .. })
    }

    fn is_busy(&self) -> bool {
        matches!(self.screen, Screen::Battle { .. })
    }

    fn save(&self, _: Sight, ledger: &mut Ledger) {
        if let Screen::Orders(draft) | Screen::HandOver(draft) = &self.screen {
            draft.orders.iter().for_each(|order| ledger.put("draft", order));
        }
    }

    fn load(&mut self, saved: &Ledger, sight: Sight) -> Result<(), FileFault> {
        self.show(Screen::Waiting);
        self.show_battle(usize::MAX, sight, &mut Piezo::default());
        match &mut self.screen {
            Screen::Orders(draft) | Screen::HandOver(draft) => draft.resume(saved),
            _ => Ok(()),
        }
    }

    fn review_steps(hindsight: &Hindsight<Starfleet>) -> usize {
        hindsight.events.first().map_or(0, |report| report.battles.len() + 1)
    }

    fn review(hindsight: &Hindsight<Starfleet>, part: usize) -> Outputs {
        review::step(hindsight, part).unwrap_or_default()
    }

    fn facts(&self, _: Sight, facts: &mut Facts) {
        facts.text(
            "phase",
            match &self.screen {
                Screen::Orders(draft) if draft.yard.is_some() => "yard",
                Screen::Orders(_) => "orders",
                Screen::HandOver(_) => "handover",
                Screen::Waiting => "waiting",
                Screen::Battle { .. } => "battle",
                Screen::Final => "over",
            },
        );
        if let Screen::Orders(draft) = &self.screen {
            facts.text("cursor", draft.cursor);
            facts.text(
                "hand",
                draft.in_hand.map_or("none".into(), |(class, at)| format!("{} {at}", class.name())),
            );
            facts.number("going", draft.going().len() as i64);
            facts.number("orders", draft.orders.len() as i64);
        }
    }
}
