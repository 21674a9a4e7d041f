//! Starfleet Battles on one handset: what the keys do in each phase.

mod art;
mod battle;
mod chart;
mod command;
mod controls;
mod diagrams;
mod displays;
mod draft;
mod forecast;
mod legend;
mod notes;
mod outlook;
mod players;
mod prompt;
mod reports;
mod review;
mod shipyard;
mod starmap;
mod table;
mod turns;
mod wording;

pub(super) use art::INKS as SIDE_COLOURS;
use std::sync::Arc;

use fathom_machine::{
    Facts, FileFault, Input, LedPanel, Ledger, Outputs, Picture, Piezo, Player, Refusal, Seat,
    Sheet, Ticks, Viewer,
};
use fathom_roms::{starfleet as rom, tunes};

use super::rules::{Action, Report};
use super::{DEFAULT_COMPUTER, Starfleet};
use crate::duel::{self, Flow, Hindsight, News, Panel, Phase, Redraw};
use command::Command;
pub(super) use diagrams::diagrams;
use draft::Draft;
use notes::Notes;

type Sight<'a> = duel::Sight<'a, Starfleet>;
type Controls<'a> = duel::Controls<'a, Starfleet>;

const BLINK_TICKS: u64 = 12;
/// The LCD holds still after this long without a key.
const RESTING: u64 = Ticks::seconds(8).0;
/// A GO this soon after the last battle was meant to skip it, and must not pass a whole turn.
const LATE_SKIP: u64 = 45;

#[derive(Clone)]
pub(super) struct Bridge {
    flow: Flow<Starfleet>,
    /// A battle has ended by itself, and no key has come since.
    expects_a_skip: bool,
    /// The orders that were last given here in this turn, in case GO is taken back.
    sealed: Option<Draft>,
    notes: Notes,
}

impl Bridge {
    /// The seat whose GO can be taken back now. On a shared handset that is the last to have
    /// pressed it, until the next has taken over.
    fn seat_to_recall(&self, sight: Sight) -> Option<Seat> {
        let last = self.sealed.as_ref().map(|draft| Seat(draft.side));
        let seat = last.or_else(|| sight.sole_seat())?;
        let is_between_orders = matches!(self.flow.phase(), Phase::Waiting | Phase::HandOver(_));
        let is_in_the_game = sight.view(Viewer::Public)?.is_in_the_game[seat.0];
        let has_finished = sight.seats().contains(seat) && !sight.awaited().contains(seat);
        (is_between_orders && is_in_the_game && has_finished).then_some(seat)
    }

    /// A save keeps no sealed draft, so after a load one is made from the orders that were given.
    fn given_orders(&self, seat: Seat, sight: Sight) -> Option<Draft> {
        if self.sealed.is_some() {
            return self.sealed.clone();
        }
        let view = sight.view(Viewer::Seat(seat))?;
        let start = sight.tracker(Viewer::Seat(seat))?.latest_empire()?;
        let mut draft = Draft::new(seat.0, start.clone(), view.costs);
        for order in view.empire?.orders_since(start) {
            draft.give_again(order).ok()?;
        }
        Some(draft)
    }

    fn recall(&mut self, controls: &mut Controls, piezo: &mut Piezo) {
        let Some(seat) = self.seat_to_recall(controls.sight()) else { return };
        let Some(draft) = self.given_orders(seat, controls.sight()) else { return };
        if self.flow.unseal(seat, &Action::Recall, draft, controls).is_ok() {
            self.sealed = None;
            piezo.play(tunes::CANCEL);
        }
    }

    fn write_orders(&mut self, command: Command, piezo: &mut Piezo) {
        let Some(draft) = self.flow.draft_mut() else { return };
        let given = draft.orders.len();
        let refusal = draft.take(command).err();
        piezo.play(match draft.orders.get(given) {
            _ if refusal.is_some() => tunes::REFUSE,
            Some(Action::Build(_)) => rom::BUILD,
            Some(_) => rom::JUMP,
            None => tunes::BLIP,
        });
        self.flow.refusal = refusal;
        self.flow.wake();
    }
}

impl Panel<Starfleet> for Bridge {
    const FITS_PAPER: bool = true;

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
        Self { flow: Flow::default(), expects_a_skip: false, sealed: None, notes: Notes::default() }
    }

    fn input(&mut self, input: &Input, controls: &mut Controls, piezo: &mut Piezo) {
        if let Some(seat) = self.flow.seat_in_view(controls.sight())
            && matches!(self.flow.phase(), Phase::Orders(_) | Phase::Waiting)
            && self.notes.take(seat, input)
        {
            return;
        }
        let Some(command) = Command::from_input(input) else { return };
        let is_late_skip = std::mem::take(&mut self.expects_a_skip) && self.flow.age() < LATE_SKIP;
        match (self.flow.draft(), command) {
            (Some(_), Command::Go) if is_late_skip => {
                let refusal = Refusal::new("The battles are over, and this is a new turn.");
                self.flow.refusal = Some(refusal);
                piezo.play(tunes::BLIP);
            }
            // On the table, GO ends the turn wherever the keys are.
            (Some(draft), Command::Go)
                if draft.yard.is_none() || matches!(input, Input::Click(_)) =>
            {
                piezo.play(tunes::CONFIRM);
                self.sealed = Some(draft.clone());
                self.notes.put_tools_away();
                self.flow.seal(controls);
            }
            (None, Command::Recall) => self.recall(controls, piezo),
            (Some(_), _) => self.write_orders(command, piezo),
            (None, Command::Go) => {
                self.flow.go(controls, piezo);
            }
            (None, _) => {}
        }
    }

    fn follow(&mut self, news: News<Arc<Report>>, sight: Sight, piezo: &mut Piezo) {
        if matches!(news, News::Started) {
            self.notes = Notes::default();
        }
        self.sealed = None;
        self.flow.follow(news, sight, piezo);
    }

    fn tick(&mut self, controls: &mut Controls, piezo: &mut Piezo) -> Redraw {
        if self.flow.tick(controls.sight(), piezo) {
            self.expects_a_skip = !self.flow.is_busy();
            return Redraw::Everything;
        }
        let age = self.flow.age();
        if age.is_multiple_of(BLINK_TICKS) && age <= RESTING {
            Redraw::Displays
        } else {
            Redraw::Nothing
        }
    }

    fn displays(&self, sight: Sight) -> (Picture, LedPanel) {
        self.flow.view(sight).map(|view| displays::displays(self, &view)).unwrap_or_default()
    }

    fn sheet(&self, sight: Sight) -> Sheet {
        self.flow.view(sight).map(|view| table::sheet(self, &view, sight)).unwrap_or_default()
    }

    fn is_ready(&self, sight: Sight) -> bool {
        self.flow.is_ready(sight)
    }

    fn holder(&self, sight: Sight) -> Option<Seat> {
        self.flow.seat_in_view(sight)
    }

    fn is_busy(&self) -> bool {
        self.flow.is_busy()
    }

    fn save(&self, _: Sight, ledger: &mut Ledger) {
        self.flow.save(ledger);
        self.notes.save(ledger);
    }

    fn load(&mut self, saved: &Ledger, sight: Sight) -> Result<(), FileFault> {
        self.flow = Flow::load(saved, sight)?;
        self.sealed = None;
        self.notes.load(saved)
    }

    fn review_steps(hindsight: &Hindsight<Starfleet>) -> usize {
        hindsight.events.first().map_or(0, |report| report.battles.len() + 1)
    }

    fn review(hindsight: &Hindsight<Starfleet>, part: usize) -> Outputs {
        review::step(hindsight, part).unwrap_or_default()
    }

    fn facts(&self, sight: Sight, facts: &mut Facts) {
        self.flow.facts(sight, facts);
        if let Some(draft) = self.flow.draft() {
            if draft.yard.is_some() {
                facts.text("phase", "yard");
            }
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
