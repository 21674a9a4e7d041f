//! TrackAngel on one handset: the crayons, the clock, and what the keys do in each phase.

mod chart;
mod command;
mod controls;
mod diagrams;
mod displays;
mod draft;
mod legend;
mod marks;
mod preview;
mod prompt;
mod report;
mod scene;
mod status;
mod table;
mod turns;

use fathom_kit::palette::INK;
use fathom_machine::sheet::Crayons;
use fathom_machine::{
    Facts, FileFault, Input, LedPanel, Ledger, Outputs, Picture, Piezo, Seat, Sheet, Ticks, Viewer,
};
use fathom_roms::{trackangel as rom, tunes};
pub(super) use marks::COLOURS as SIDE_COLOURS;

use super::TrackAngel;
use super::rules::{Round, SIDES, View};
use crate::crayon_box::CrayonBox;
use crate::duel::{self, Flow, Hindsight, News, Panel, Phase, Redraw};
use command::Command;
pub(super) use diagrams::diagrams;
use draft::Stage;
use scene::Scene;

type Sight<'a> = duel::Sight<'a, TrackAngel>;
type Controls<'a> = duel::Controls<'a, TrackAngel>;

const BLINK_TICKS: u64 = 20;
/// The clock ticks aloud for this many seconds before it runs out.
const WARNING_SECONDS: u64 = 3;

#[derive(Clone)]
pub(super) struct LogBook {
    flow: Flow<TrackAngel>,
    is_shaded: bool,
    crayon_boxes: [CrayonBox; 2],
}

impl LogBook {
    fn new(sight: Sight) -> Self {
        let last_square = sight.options().numeric("board").unwrap_or(8) as i32 - 1;
        let crayon_box = CrayonBox::new(Crayons::new(0..=last_square, 0.4));
        Self {
            flow: Flow::default(),
            is_shaded: sight.options().is_on("shading"),
            crayon_boxes: [crayon_box.clone(), crayon_box],
        }
    }

    /// The side whose secrets may be shown.
    fn side(&self, sight: Sight) -> Option<usize> {
        self.flow.seat_in_view(sight).map(|seat| seat.0)
    }

    fn scene(&self, view: &View) -> Scene {
        match (self.flow.phase(), self.flow.still()) {
            (_, Some(beat)) => beat.scene.clone(),
            (Phase::Orders(draft), _) => Scene::preview(view, draft),
            (Phase::Final, _) => Scene::after_round(view, view.log.len() - 1),
            _ => Scene::standing(view),
        }
    }

    /// The seconds left for these orders, if there is a clock.
    fn seconds_left(&self, sight: Sight) -> Option<u64> {
        self.flow.draft().filter(|draft| draft.stage == Stage::Orders)?;
        let allowed = sight.options().numeric("clock")?;
        Some(u64::from(allowed).saturating_sub(self.flow.age() / Ticks::PER_SECOND))
    }

    fn write_orders(
        &mut self,
        command: Command,
        view: &View,
        controls: &mut Controls,
        piezo: &mut Piezo,
    ) {
        let Some(draft) = self.flow.draft_mut() else { return };
        match draft.take(command, view) {
            Ok(true) => self.seal(controls, piezo),
            Ok(false) => self.flow.refusal = None,
            Err(refusal) => {
                self.flow.refusal = Some(refusal);
                piezo.play(tunes::REFUSE);
            }
        }
    }

    fn seal(&mut self, controls: &mut Controls, piezo: &mut Piezo) {
        piezo.play(tunes::CONFIRM);
        self.flow.seal(controls);
    }
}

impl Panel<TrackAngel> for LogBook {
    const FITS_PAPER: bool = true;

    fn power_on(controls: &mut Controls, piezo: &mut Piezo) -> Self {
        if controls.options_mut().is_some() {
            controls.start_match();
        }
        piezo.play(rom::PING);
        Self::new(controls.sight())
    }

    fn input(&mut self, input: &Input, controls: &mut Controls, piezo: &mut Piezo) {
        let sight = controls.sight();
        let Some(view) = self.flow.view(sight) else { return };
        if self.side(sight).is_some_and(|side| self.crayon_boxes[side].take(input, INK)) {
            return;
        }
        let Some(command) = Command::from_input(input, view.board) else { return };
        piezo.play(tunes::BLIP);
        match (self.flow.phase(), command) {
            (_, Command::Shade) => self.is_shaded = !self.is_shaded,
            (Phase::Orders(_), _) => self.write_orders(command, &view, controls, piezo),
            (Phase::Final, Command::Back) => {
                self.flow.play(turns::replay(&view, sight.options()), piezo);
            }
            (_, Command::Go) | (Phase::PlayingOut(_), Command::Skip) => {
                if !self.flow.go(controls, piezo) {
                    piezo.hush();
                }
            }
            _ => piezo.hush(),
        }
    }

    fn follow(&mut self, news: News<Round>, sight: Sight, piezo: &mut Piezo) {
        if let News::Started = news {
            *self = Self::new(sight);
        }
        self.flow.follow(news, sight, piezo);
    }

    fn tick(&mut self, controls: &mut Controls, piezo: &mut Piezo) -> Redraw {
        let sight = controls.sight();
        if self.flow.tick(sight, piezo) {
            return Redraw::Everything;
        }
        let age = self.flow.age();
        match self.seconds_left(sight).filter(|_| age.is_multiple_of(Ticks::PER_SECOND)) {
            Some(0) => self.seal(controls, piezo),
            Some(1..=WARNING_SECONDS) => piezo.play(tunes::BLIP),
            Some(_) => {}
            None if age.is_multiple_of(BLINK_TICKS) => return Redraw::Displays,
            None => return Redraw::Nothing,
        }
        Redraw::Everything
    }

    fn displays(&self, sight: Sight) -> (Picture, LedPanel) {
        self.flow.view(sight).map(|view| displays::displays(self, &view, sight)).unwrap_or_default()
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
        ledger.put("is-shaded", self.is_shaded);
        self.flow.save(ledger);
        for (side, crayon_box) in SIDES.iter().zip(&self.crayon_boxes) {
            let mut part = Ledger::default();
            crayon_box.save(&mut part);
            ledger.put_part(&side.to_lowercase(), part);
        }
    }

    fn load(&mut self, saved: &Ledger, sight: Sight) -> Result<(), FileFault> {
        *self = Self { is_shaded: saved.need("is-shaded")?.word()?, ..Self::new(sight) };
        for (side, crayon_box) in SIDES.iter().zip(&mut self.crayon_boxes) {
            crayon_box.load(&saved.part(&side.to_lowercase()))?;
        }
        self.flow = Flow::load(saved, sight)?;
        Ok(())
    }

    fn review_steps(hindsight: &Hindsight<TrackAngel>) -> usize {
        let view = hindsight.sight.view(Viewer::Referee).filter(|_| !hindsight.events.is_empty());
        view.map_or(0, |view| scene::stills(&view).len())
    }

    fn review(hindsight: &Hindsight<TrackAngel>, part: usize) -> Outputs {
        let sight = hindsight.sight;
        let Some(view) = sight.view(Viewer::Referee) else { return Outputs::default() };
        let Some(still) = scene::stills(&view).into_iter().nth(part) else {
            return Outputs::default();
        };
        let book = Self { flow: Flow::reviewing(still), ..Self::new(sight) };
        let (picture, led) = displays::displays(&book, &view, sight);
        Outputs::still(picture, led, table::sheet(&book, &view, sight))
    }

    fn facts(&self, sight: Sight, facts: &mut Facts) {
        self.flow.facts(sight, facts);
        match self.flow.phase() {
            Phase::Orders(draft) => facts.text("phase", draft.stage.name()),
            Phase::PlayingOut(_) => facts.text("phase", "round"),
            Phase::Final if self.flow.still().is_some() => facts.text("phase", "replay"),
            _ => {}
        }
        let draft = self.flow.draft().map(|draft| draft.order().to_string());
        facts.text("draft", draft.as_deref().unwrap_or("none"));
    }
}
