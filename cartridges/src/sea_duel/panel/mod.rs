//! Sea Duel on one handset: the set-up screen, and what the keys do in each phase.

mod advice;
mod animations;
mod chart;
mod controls;
pub(super) mod diagrams;
mod displays;
mod draft;
mod keys;
mod moment;
mod plan;
mod report;
mod review;
mod set_up_sheet;
mod sidebar;
mod symbols;
mod table;
mod turns;

use fathom_machine::{
    Facts, FileFault, Input, LedPanel, Ledger, Outputs, Picture, Piezo, Player, Seat, Sheet,
};
use fathom_roms::tunes;
pub(super) use symbols::SIDE_COLOURS;

use super::rules::{Event, Order, Vessel};
use super::{DEFAULT_COMPUTER, SeaDuel};
use crate::duel::{self, Flow, Hindsight, News, Panel, Phase, Redraw};
use animations::{Reel, Stage};
use keys::Command;

type Sight<'a> = duel::Sight<'a, SeaDuel>;
type Controls<'a> = duel::Controls<'a, SeaDuel>;

/// Who is a person in each style of play, in the order that GAME goes through them.
const STYLES: [[bool; 2]; 3] = [[true, false], [true, true], [false, true]];

#[derive(Clone)]
pub(super) struct Bridge {
    flow: Flow<SeaDuel>,
    /// The level to go back to after GAME has passed through two people.
    computer: Player,
}

impl Bridge {
    fn set_up(&mut self, command: Command, controls: &mut Controls, piezo: &mut Piezo) {
        self.flow.play(Reel::default(), piezo);
        piezo.play(tunes::BLIP);
        let style = style(controls.sight());
        let is_easy = controls.sight().options().is("skill", "18");
        match command {
            Command::Order(Order::Go) => controls.start_match(),
            Command::Game => self.choose_style(style.map_or(0, |now| (now + 1) % 3), controls),
            Command::Style(style) => self.choose_style(style, controls),
            Command::Skill => choose_skill(if is_easy { 12 } else { 18 }, controls),
            Command::Supplies(units) => choose_skill(units, controls),
            Command::Order(_) | Command::Clear | Command::Undo | Command::Skip => piezo.hush(),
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

    fn write_orders(&mut self, command: Command, controls: &mut Controls, piezo: &mut Piezo) {
        let Some(draft) = self.flow.draft_mut() else { return };
        let reel = draft.take(command, piezo);
        if draft.program.is_complete() {
            self.flow.seal(controls);
        } else {
            self.flow.play(reel, piezo);
        }
    }

    /// How far the battle on show has got.
    fn stage(&self) -> Option<Stage> {
        self.flow.still().filter(|_| self.flow.is_busy()).map(|still| still.stage)
    }

    fn is_showing_score(&self) -> bool {
        self.stage().is_some_and(|stage| stage.scoring)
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
    const FITS_PAPER: bool = true;

    fn power_on(controls: &mut Controls, piezo: &mut Piezo) -> Self {
        piezo.play(tunes::ANCHORS_AWEIGH_OPENING);
        let players = Vessel::BOTH.map(|vessel| controls.sight().options().player(vessel.seat()));
        let computer = players.into_iter().find(|player| player.is_computer());
        let mut flow = Flow::default();
        flow.play(animations::flag(), piezo);
        Self { flow, computer: computer.unwrap_or(DEFAULT_COMPUTER) }
    }

    fn input(&mut self, input: &Input, controls: &mut Controls, piezo: &mut Piezo) {
        let Some(command) = Command::from_input(input) else { return };
        if command == Command::Skip {
            if self.flow.is_busy() {
                self.flow.go(controls, piezo);
            }
            return;
        }
        // A player who is ahead of the flashing score does not lose the key.
        if self.is_showing_score() && controls.sight().seat_to_act().is_some() {
            self.flow.end_playing_out(controls.sight(), piezo);
        }
        match self.flow.phase() {
            Phase::SetUp => self.set_up(command, controls, piezo),
            Phase::Orders(_) => self.write_orders(command, controls, piezo),
            phase if command == Command::Order(Order::Go) => {
                if let Phase::HandOver(_) = phase {
                    piezo.play(tunes::BLIP);
                }
                self.flow.go(controls, piezo);
            }
            _ => {}
        }
    }

    fn follow(&mut self, news: News<Event>, sight: Sight, piezo: &mut Piezo) {
        match news {
            News::Started => piezo.play(tunes::CONFIRM),
            News::Closed => piezo.play(tunes::BLIP),
            News::Event(_) => {}
        }
        self.flow.follow(news, sight, piezo);
    }

    fn tick(&mut self, controls: &mut Controls, piezo: &mut Piezo) -> Redraw {
        let stage = self.stage();
        if !self.flow.tick(controls.sight(), piezo) {
            Redraw::Nothing
        } else if self.stage() == stage {
            Redraw::Displays
        } else {
            Redraw::Everything
        }
    }

    fn displays(&self, sight: Sight) -> (Picture, LedPanel) {
        let picture =
            self.flow.still().map_or_else(|| displays::lcd(self, sight), |still| still.picture);
        (picture, displays::led(self, sight))
    }

    fn sheet(&self, sight: Sight) -> Sheet {
        table::sheet(self, sight)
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
    }

    fn load(&mut self, saved: &Ledger, sight: Sight) -> Result<(), FileFault> {
        self.flow = Flow::load(saved, sight)?;
        Ok(())
    }

    fn review_steps(hindsight: &Hindsight<SeaDuel>) -> usize {
        hindsight.events.first().map_or(0, |Event::Battle(battle)| battle.incidents().len().max(1))
    }

    fn review(hindsight: &Hindsight<SeaDuel>, part: usize) -> Outputs {
        review::step(hindsight, part).unwrap_or_default()
    }

    fn facts(&self, sight: Sight, facts: &mut Facts) {
        let writer = self.flow.draft().map(|draft| draft.vessel.seat());
        let turn = writer
            .or(self.flow.handing_over_to())
            .or(sight.seat_to_act())
            .or(sight.awaited().iter().next());
        self.flow.facts(sight, facts);
        facts.text("turn", turn.map_or(Vessel::Ship, Vessel::of));
        facts.text("result", "none");
        facts.number("skill", sight.options().numeric("skill").unwrap_or(0));
        if let Some(draft) = self.flow.draft() {
            facts.number("segment", draft.program.segment as i64 + 1);
        }
        for vessel in Vessel::BOTH {
            facts.text(format!("player.{vessel}"), sight.options().player(vessel.seat()));
        }
    }
}
