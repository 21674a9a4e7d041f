//! Sea Duel on one handset: which screen is up, and what the keys do there.

mod chart;
mod displays;
mod draft;
mod keys;
mod prompt;
mod reel;
mod review;
mod set_up_sheet;
mod sidebar;
mod table;

use std::sync::Arc;

use fathom_machine::{
    Facts, FileFault, Input, LedPanel, Ledger, Outputs, Picture, Piezo, Player, Seat, Sheet, Viewer,
};
use fathom_roms::tunes;

use super::rules::{Battle, Event, Order, Segment, Vessel};
use super::{DEFAULT_COMPUTER, SeaDuel};
use crate::duel::{self, Hindsight, News, Panel, Redraw};
use draft::Draft;
use keys::Command;
use reel::Reel;

type Sight<'a> = duel::Sight<'a, SeaDuel>;
type Controls<'a> = duel::Controls<'a, SeaDuel>;

/// Who is a person in each style of play, in the order that GAME goes through them.
const STYLES: [[bool; 2]; 3] = [[true, false], [true, true], [false, true]];

#[derive(Clone)]
pub(super) struct Bridge {
    screen: Screen,
    /// Plays over the screen's own picture.
    reel: Reel,
    /// The level to go back to after GAME has passed through two people.
    computer: Player,
}

#[derive(Clone)]
enum Screen {
    SetUp,
    Orders(Draft),
    /// With the turn that waits behind it.
    HandOver(Draft),
    /// For orders from a computer or another handset.
    Waiting,
    Battle(Arc<Battle>),
    Final,
}

impl Bridge {
    fn set_up(&mut self, command: Command, controls: &mut Controls, piezo: &mut Piezo) {
        self.reel = Reel::default();
        piezo.play(tunes::BLIP);
        let (style, skill) = (style(controls.sight()), controls.sight().options().numeric("skill"));
        match command {
            Command::Order(Order::Go) => controls.start_match(),
            Command::Game => self.choose_style(style.map_or(0, |now| (now + 1) % 3), controls),
            Command::Style(style) => self.choose_style(style, controls),
            Command::Skill => choose_skill(if skill == Some(18) { 12 } else { 18 }, controls),
            Command::Supplies(units) => choose_skill(units, controls),
            Command::Order(_) | Command::Clear => piezo.hush(),
        }
    }

    /// With several handsets, the seats were dealt out beforehand.
    fn choose_style(&self, style: usize, controls: &mut Controls) {
        let Some(options) = controls.options_mut().filter(|options| options.handsets() == 1) else {
            return;
        };
        for (seat, is_person) in STYLES[style].into_iter().enumerate() {
            options
                .set_player(Seat(seat), if is_person { Player::Human } else { self.computer })
                .ok();
        }
    }

    fn send_orders(&mut self, draft: &Draft, controls: &mut Controls) {
        for order in draft.program.orders.into_iter().flat_map(Segment::keys) {
            // The draft has taken each of these by the same rules.
            controls.act(draft.vessel.seat(), &order).ok();
        }
        self.screen = Draft::begin(controls.sight()).map_or(Screen::Waiting, Screen::HandOver);
    }

    fn begin_turn(&mut self, sight: Sight) {
        self.screen = Draft::begin(sight).map_or(Screen::Waiting, Screen::Orders);
        self.reel = Reel::default();
    }

    fn end_battle(&mut self, sight: Sight, piezo: &mut Piezo) {
        let tune = duel::closing_tune(sight, &tunes::ANCHORS_AWEIGH);
        let Some((tune, view)) = tune.zip(sight.view(Viewer::Public)) else {
            return self.begin_turn(sight);
        };
        piezo.play(tune);
        (self.screen, self.reel) = (Screen::Final, Reel::final_score(view.score));
    }
}

/// The style of play as an index into [`STYLES`], unless two computers play.
fn style(sight: Sight) -> Option<usize> {
    let people = Vessel::BOTH.map(|vessel| sight.options().player(vessel.seat()) == Player::Human);
    STYLES.iter().position(|&style| style == people)
}

fn choose_skill(units: u8, controls: &mut Controls) {
    if let Some(options) = controls.options_mut() {
        options.choose("skill", &units.to_string());
    }
}

impl Panel<SeaDuel> for Bridge {
    fn power_on(controls: &mut Controls, piezo: &mut Piezo) -> Self {
        piezo.play(tunes::ANCHORS_AWEIGH_OPENING);
        let players = Vessel::BOTH.map(|vessel| controls.sight().options().player(vessel.seat()));
        let computer = players.into_iter().find(|player| player.is_computer());
        Self {
            screen: Screen::SetUp,
            reel: Reel::flag(),
            computer: computer.unwrap_or(DEFAULT_COMPUTER),
        }
    }

    fn input(&mut self, input: &Input, controls: &mut Controls, piezo: &mut Piezo) {
        let Some(command) = Command::from_input(input) else { return };
        match (&mut self.screen, command) {
            (Screen::SetUp, _) => self.set_up(command, controls, piezo),
            (Screen::Orders(draft), _) => {
                self.reel = draft.take(command, piezo);
                if draft.program.is_complete() {
                    let draft = draft.clone();
                    self.send_orders(&draft, controls);
                }
            }
            (Screen::HandOver(draft), Command::Order(Order::Go)) => {
                piezo.play(tunes::BLIP);
                (self.screen, self.reel) = (Screen::Orders(draft.clone()), Reel::default());
            }
            (Screen::Final, Command::Order(Order::Go)) => controls.close_match(),
            // A player who is ahead of the flashing score does not lose the key.
            (Screen::Battle(_), _)
                if self.reel.is_showing_score() && controls.sight().seat_to_act().is_some() =>
            {
                self.begin_turn(controls.sight());
                self.input(input, controls, piezo);
            }
            (Screen::Battle(_), Command::Order(Order::Go)) => self.reel.skip_to_score(),
            _ => {}
        }
    }

    fn follow(&mut self, news: News<Event>, sight: Sight, piezo: &mut Piezo) {
        match news {
            News::Started => {
                piezo.play(tunes::CONFIRM);
                self.begin_turn(sight);
            }
            News::Event(Event::Battle(battle)) => {
                self.reel = Reel::battle(&battle, sight.options());
                self.screen = Screen::Battle(battle);
            }
            News::Closed => {
                piezo.play(tunes::BLIP);
                (self.screen, self.reel) = (Screen::SetUp, Reel::default());
            }
        }
    }

    fn tick(&mut self, controls: &mut Controls, piezo: &mut Piezo) -> Redraw {
        let redraw = self.reel.tick(piezo);
        if self.is_busy() && self.reel.beat().is_none() {
            self.end_battle(controls.sight(), piezo);
            return Redraw::Everything;
        }
        redraw
    }

    fn displays(&self, sight: Sight) -> (Picture, LedPanel) {
        let picture =
            self.reel.beat().map_or_else(|| displays::lcd(self, sight), |beat| beat.picture);
        (picture, displays::led(self, sight))
    }

    fn sheet(&self, sight: Sight) -> Sheet {
        table::sheet(self, sight)
    }

    fn is_ready(&self, _: Sight) -> bool {
        !matches!(self.screen, Screen::Waiting | Screen::Battle(_))
    }

    fn is_busy(&self) -> bool {
        matches!(self.screen, Screen::Battle(_))
    }

    fn save(&self, _: Sight, ledger: &mut Ledger) {
        if let Screen::Orders(draft) | Screen::HandOver(draft) = &self.screen {
            draft.save(ledger);
        }
    }

    fn load(&mut self, saved: &Ledger, sight: Sight) -> Result<(), FileFault> {
        self.reel = Reel::default();
        match Draft::begin(sight).map(|blank| blank.resumed(saved)).transpose()? {
            Some(draft) if sight.seats().count() > 1 => self.screen = Screen::HandOver(draft),
            Some(draft) => self.screen = Screen::Orders(draft),
            None if sight.view(Viewer::Public).is_some() => {
                self.end_battle(sight, &mut Piezo::default());
            }
            None => self.screen = Screen::SetUp,
        }
        Ok(())
    }

    fn review_steps(hindsight: &Hindsight<SeaDuel>) -> usize {
        hindsight.events.first().map_or(0, |Event::Battle(battle)| battle.incidents().len().max(1))
    }

    fn review(hindsight: &Hindsight<SeaDuel>, part: usize) -> Outputs {
        review::step(hindsight, part).unwrap_or_default()
    }

    fn facts(&self, sight: Sight, facts: &mut Facts) {
        let (phase, vessel) = match &self.screen {
            Screen::SetUp => ("setup", None),
            Screen::Orders(draft) => ("orders", Some(draft.vessel)),
            Screen::HandOver(draft) => ("handover", Some(draft.vessel)),
            Screen::Waiting => ("waiting", None),
            Screen::Battle(_) => ("battle", None),
            Screen::Final => ("over", None),
        };
        let next = sight.seat_to_act().or(sight.awaited().iter().next());
        facts.text("phase", phase);
        facts.text("turn", vessel.or(next.map(Vessel::of)).unwrap_or(Vessel::Ship));
        facts.text("result", "none");
        facts.number("skill", sight.options().numeric("skill").unwrap_or(0));
        if let Screen::Orders(draft) = &self.screen {
            facts.number("segment", draft.program.segment as i64 + 1);
        }
        for vessel in Vessel::BOTH {
            facts.text(format!("player.{vessel}"), sight.options().player(vessel.seat()));
        }
    }
}
