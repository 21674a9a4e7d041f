//! TrackAngel on one handset: which screen is up, and what the keys do there.

mod chart;
mod command;
mod displays;
mod draft;
mod prompt;
mod scene;
mod table;

use std::collections::VecDeque;

use fathom_machine::sheet::Crayons;
use fathom_machine::{
    Facts, FileFault, Input, LedPanel, Ledger, Outputs, Picture, Piezo, Refusal, Seat, Sheet,
    Ticks, Viewer,
};
use fathom_roms::{trackangel as rom, tunes};

use super::TrackAngel;
use super::rules::{Round, SIDES, View};
use crate::crayon_box::CrayonBox;
use crate::duel::{self, Hindsight, News, Panel, Redraw};
use crate::ink;
use command::Command;
use draft::Draft;
use scene::{Beat, Scene};

type Sight<'a> = duel::Sight<'a, TrackAngel>;
type Controls<'a> = duel::Controls<'a, TrackAngel>;

const BLINK_TICKS: u64 = 20;

#[derive(Clone)]
pub(super) struct LogBook {
    screen: Screen,
    /// What is left to play out.
    reel: VecDeque<Beat>,
    /// The ticks since the screen or the beat began.
    age: u64,
    is_shaded: bool,
    crayon_boxes: [CrayonBox; 2],
    refusal: Option<Refusal>,
}

#[derive(Clone)]
enum Screen {
    Orders(Draft),
    /// With the orders that wait behind it.
    HandOver(Draft),
    Waiting,
    Round,
    /// With the replay, while the reel lasts.
    Final,
    /// The reel holds the one beat on show.
    Review,
}

impl LogBook {
    fn new(sight: Sight) -> Self {
        let crayon_box = CrayonBox::new(Crayons::new(
            0..=sight.options().numeric("board").unwrap_or(8) as i32 - 1,
            0.4,
        ));
        Self {
            screen: blank_draft(sight).map_or(Screen::Waiting, Screen::Orders),
            reel: VecDeque::new(),
            age: 0,
            is_shaded: sight.options().is_on("shading"),
            crayon_boxes: [crayon_box.clone(), crayon_box],
            refusal: None,
        }
    }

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

    fn scene(&self, view: &View) -> Scene {
        match (&self.screen, self.reel.front()) {
            (_, Some(beat)) => beat.scene.clone(),
            (Screen::Orders(draft), _) => Scene::preview(view, draft),
            (Screen::Final, _) => scene::beats(view, view.log.len() - 1)
                .pop()
                .map(|beat| beat.scene)
                .unwrap_or_default(),
            _ => Scene::standing(view),
        }
    }

    /// The seconds left for these orders, if there is a clock.
    fn seconds_left(&self, sight: Sight) -> Option<u64> {
        let allowed = sight.options().numeric("clock").filter(|_| matches!(&self.screen, Screen::Orders(draft) if draft.stage == draft::Stage::Orders))?;
        Some(u64::from(allowed).saturating_sub(self.age / Ticks::PER_SECOND))
    }

    fn show(&mut self, screen: Screen) {
        (self.screen, self.age, self.refusal) = (screen, 0, None);
        self.reel.clear();
    }

    fn await_orders(&mut self, sight: Sight) {
        let screen = if sight.seats().count() > 1 { Screen::HandOver } else { Screen::Orders };
        self.show(blank_draft(sight).map_or(Screen::Waiting, screen));
    }

    fn seal(&mut self, controls: &mut Controls, piezo: &mut Piezo) {
        if let Screen::Orders(draft) = &self.screen {
            // The draft has been checked by the same rules.
            controls.act(Seat(draft.side), &draft.order()).ok();
            piezo.play(tunes::CONFIRM);
            self.show(Screen::Waiting);
            if controls.sight().awaited().count() == 1 {
                self.await_orders(controls.sight());
            }
        }
    }

    fn end_round(&mut self, sight: Sight, piezo: &mut Piezo) {
        let Some(tune) = duel::closing_tune(sight, &tunes::ANCHORS_AWEIGH) else {
            return self.await_orders(sight);
        };
        piezo.play(tune);
        self.show(Screen::Final);
        self.replay(sight);
    }

    /// The whole game in silence, after a look at its end.
    fn replay(&mut self, sight: Sight) {
        let Some(view) = self.view(sight) else { return };
        let beats: Vec<Beat> =
            (1..view.log.len()).flat_map(|round| scene::beats(&view, round)).collect();
        let last_look = beats.last().map(|beat| Beat { ticks: 150, ..beat.clone() });
        self.reel =
            last_look.into_iter().chain(beats).map(|beat| Beat { sound: &[], ..beat }).collect();
        self.age = 0;
    }
}

/// For this handset's next seat, if it has one to play.
fn blank_draft(sight: Sight) -> Option<Draft> {
    let seat = sight.seat_to_act()?;
    Some(Draft::new(&sight.view(Viewer::Seat(seat))?, seat.0))
}

impl Panel<TrackAngel> for LogBook {
    fn power_on(controls: &mut Controls, piezo: &mut Piezo) -> Self {
        if controls.options_mut().is_some() {
            controls.start_match();
        }
        piezo.play(rom::PING);
        Self::new(controls.sight())
    }

    fn input(&mut self, input: &Input, controls: &mut Controls, piezo: &mut Piezo) {
        let (sight, side) = (controls.sight(), self.side(controls.sight()));
        let Some(view) = self.view(sight) else { return };
        if side.is_some_and(|side| self.crayon_boxes[side].take(input, ink::BLACK)) {
            return;
        }
        let Some(command) = Command::from_input(input, view.board) else { return };
        piezo.play(tunes::BLIP);
        match (&mut self.screen, command) {
            (_, Command::Shade) => self.is_shaded ^= true,
            (Screen::Orders(draft), _) => match draft.take(command, &view) {
                Ok(true) => self.seal(controls, piezo),
                Ok(false) => self.refusal = None,
                Err(refusal) => {
                    self.refusal = Some(refusal);
                    piezo.play(tunes::REFUSE);
                }
            },
            (Screen::HandOver(draft), Command::Go) => {
                let orders = Screen::Orders(draft.clone());
                self.show(orders);
            }
            (Screen::Round, Command::Go) => self.end_round(sight, piezo),
            (Screen::Final, Command::Go) => controls.start_match(),
            (Screen::Final, Command::Back) => {
                self.replay(sight);
                self.reel.pop_front();
            }
            _ => piezo.hush(),
        }
    }

    fn follow(&mut self, news: News<Round>, sight: Sight, piezo: &mut Piezo) {
        let News::Event(_) = news else { return *self = Self::new(sight) };
        self.show(Screen::Round);
        match self.view(sight) {
            Some(view) if view.log.len() > 1 => {
                self.reel = scene::beats(&view, view.log.len() - 1).into();
                piezo.play(rom::ENGINE);
            }
            _ => self.await_orders(sight),
        }
    }

    fn tick(&mut self, controls: &mut Controls, piezo: &mut Piezo) -> Redraw {
        let sight = controls.sight();
        self.age += 1;
        if self
            .reel
            .pop_front_if(|beat| self.age >= duel::paced(sight.options(), beat.ticks).0)
            .is_some()
        {
            self.age = 0;
            match self.reel.front() {
                Some(beat) if !beat.sound.is_empty() => piezo.play(beat.sound),
                None if self.is_busy() => self.end_round(sight, piezo),
                _ => {}
            }
            return Redraw::Everything;
        }
        match self.seconds_left(sight).filter(|_| self.age.is_multiple_of(Ticks::PER_SECOND)) {
            Some(0) => self.seal(controls, piezo),
            Some(1..=3) => piezo.play(tunes::BLIP),
            Some(_) => {}
            None if self.age.is_multiple_of(BLINK_TICKS) => return Redraw::Displays,
            None => return Redraw::Nothing,
        }
        Redraw::Everything
    }

    fn displays(&self, sight: Sight) -> (Picture, LedPanel) {
        self.view(sight)
            .map_or_else(Default::default, |view| displays::displays(self, &view, sight))
    }

    fn sheet(&self, sight: Sight) -> Sheet {
        self.view(sight).map_or_else(Sheet::default, |view| table::sheet(self, &view, sight))
    }

    fn is_ready(&self, _: Sight) -> bool {
        !matches!(self.screen, Screen::Waiting | Screen::Round)
    }

    fn is_busy(&self) -> bool {
        matches!(self.screen, Screen::Round)
    }

    fn save(&self, _: Sight, ledger: &mut Ledger) {
        ledger.put("is-shaded", self.is_shaded);
        if let Screen::Orders(draft) | Screen::HandOver(draft) = &self.screen {
            draft.save(ledger);
        }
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
        self.end_round(sight, &mut Piezo::default());
        if let Screen::Orders(draft) | Screen::HandOver(draft) = &mut self.screen
            && let Some(entry) = saved.find("draft")
            && let Some(view) = sight.view(Viewer::Seat(Seat(draft.side)))
        {
            *draft = draft.resumed(entry, &view)?;
        }
        Ok(())
    }

    fn review_steps(hindsight: &Hindsight<TrackAngel>) -> usize {
        let view = hindsight.sight.view(Viewer::Referee).filter(|_| !hindsight.events.is_empty());
        view.map_or(0, |view| scene::stills(&view).len())
    }

    fn review(hindsight: &Hindsight<TrackAngel>, part: usize) -> Outputs {
        let sight = hindsight.sight;
        let Some(view) = sight.view(Viewer::Referee) else { return Outputs::default() };
        let mut stills = scene::stills(&view);
        if let Some(last) = stills.last_mut().filter(|_| view.outcome().is_some()) {
            last.caption = format!("{} {}.", last.caption, prompt::verdict(&view));
        }
        let reel = stills.into_iter().skip(part).take(1).collect();
        let book = Self { screen: Screen::Review, reel, ..Self::new(sight) };
        let (picture, led) = displays::displays(&book, &view, sight);
        Outputs::still(picture, led, table::sheet(&book, &view, sight))
    }

    fn facts(&self, _: Sight, facts: &mut Facts) {
        let (phase, draft) = match &self.screen {
            Screen::Orders(draft) => (draft.stage.name(), draft.order().to_string()),
            Screen::HandOver(_) => ("handover", "none".into()),
            Screen::Waiting => ("waiting", "none".into()),
            Screen::Round | Screen::Review => ("round", "none".into()),
            Screen::Final => (if self.reel.is_empty() { "over" } else { "replay" }, "none".into()),
        };
        facts.text("phase", phase);
        facts.text("draft", draft);
    }
}
