//! The Combat Information Centre: what the display is showing, and for how long.

mod chart;
mod clicks;
mod close_up;
mod controls;
pub(super) mod diagrams;
mod displays;
mod hearing;
mod helm;
mod keys;
mod legend;
mod lesson;
mod log;
mod news;
mod orders;
mod prompt;
mod regions;
mod review;
mod save;
mod scene;
mod table;

pub(super) use chart::marks::CRAYONS as SIDE_COLOURS;
use fathom_machine::sheet::{Crayons, Tool};
use fathom_machine::{
    Facts, FileFault, Input, LedPanel, Ledger, Note, Outputs, Pen, Picture, Piezo, Seat, Sheet,
    Stroke, Ticks, Viewer,
};
use fathom_roms::tunes;

use super::Sector;
use super::rules::chart::CHART;
use super::rules::{Action, Board, Event, Point, Reading, Shot, Sub};
use crate::compass::Heading;
use crate::crayon_box::{self, CrayonBox};
use crate::duel::{self, Flow, Hindsight, Live, News, Panel, Redraw};
use lesson::Lesson;
use scene::Scene;

type Sight<'a> = duel::Sight<'a, Sector>;
type Controls<'a> = duel::Controls<'a, Sector>;

const SLEEP: u64 = Ticks::seconds(30).0;
const DEPTH_TICKS: u64 = 42;
const BLINK_TICKS: u64 = 30;
/// The ring of a shot or a collision spreads for this long, and is redrawn this often.
const BLAST_TICKS: u64 = 36;
const BLAST_FRAME_TICKS: u64 = 4;

#[derive(Clone)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent")]
pub(super) struct Centre {
    /// The chart is public, so there is no hand-over. The last seat to act holds the handset.
    flow: Flow<Live<Sector>>,
    readout: Readout,
    is_asleep: bool,
    page: Page,
    plotting: Plotting,
    crayon_box: CrayonBox,
    has_had_a_key: bool,
    lesson: Option<Lesson>,
    /// The ship has been knocked, and RECALL has not yet said where.
    is_lost: bool,
    /// A computer begins the next chase, once someone here has pressed RANGE.
    awaits_range: bool,
    /// The helm has been touched in this turn, so a tap on its ring is a second tap.
    has_steered: bool,
    /// The close-up is shown, even if nothing has been aimed yet.
    is_close_up_open: bool,
    /// TEACH MODE has been pressed in mid-game, and the table asks whether to restart.
    offers_lesson: bool,
    /// What is left of the picture of a blast. Nothing waits for it.
    blast_ticks: u64,
}

/// What the LED panel shows.
#[derive(Clone, Copy, PartialEq)]
enum Readout {
    Position,
    Range(Reading),
    Aiming { aim: Heading, depth: u8, age: u64 },
    Shot { aim: Heading, depth: Option<u8>, shot: Shot },
    Collision,
    Finder(Sub),
}

/// What the LCD shows.
#[derive(Clone, Copy, PartialEq)]
enum Page {
    Whole,
    Close,
    Scores,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Plotting {
    Hand,
    Ranges,
    Deduced,
}

impl Plotting {
    const ALL: [(Self, &str); 3] =
        [(Self::Hand, "hand"), (Self::Ranges, "ranges"), (Self::Deduced, "deduced")];
}

fn board(sight: Sight) -> Option<Board> {
    Some(sight.view(Viewer::Public)?.board)
}

fn sound(tune: &'static [Note], sight: Sight, piezo: &mut Piezo) {
    if sight.options().is_on("sound") {
        piezo.play(tune);
    }
}

impl Centre {
    fn new() -> Self {
        Self {
            flow: Flow::default(),
            readout: Readout::Position,
            is_asleep: false,
            page: Page::Whole,
            plotting: Plotting::Ranges,
            crayon_box: CrayonBox::new(Crayons::new(CHART, 1.0)),
            has_had_a_key: false,
            lesson: None,
            is_lost: false,
            awaits_range: false,
            has_steered: false,
            is_close_up_open: false,
            offers_lesson: false,
            blast_ticks: 0,
        }
    }

    /// The lesson draws everything.
    fn plotting(&self) -> Plotting {
        if self.lesson.is_some() { Plotting::Deduced } else { self.plotting }
    }

    fn choose_plotting(&mut self, name: &str) {
        if let Some((plotting, _)) = Plotting::ALL.into_iter().find(|named| named.1 == name) {
            self.plotting = plotting;
            self.crayon_box.tool = (plotting == Plotting::Hand).then_some(Tool::Square);
        }
    }

    fn wake(&mut self) {
        self.flow.wake();
        self.is_asleep = false;
    }

    fn let_computers_go_on(&mut self) {
        self.awaits_range = false;
        self.flow.set_pause(0);
    }
}

impl Panel<Sector> for Centre {
    const FITS_PAPER: bool = true;

    fn power_on(controls: &mut Controls, _: &mut Piezo) -> Self {
        let mut centre = Self::new();
        centre.choose_plotting(controls.sight().options().value("plotting"));
        if controls.sight().options().is_on("lesson") && controls.sight().seats().count() > 0 {
            centre.lesson = Lesson::begin(controls);
        }
        if !controls.sight().has_match() {
            controls.start_match();
        }
        centre
    }

    fn input(&mut self, input: &Input, controls: &mut Controls, piezo: &mut Piezo) {
        let Some(board) = board(controls.sight()) else { return };
        let own = controls.sight().seat_to_act();
        if matches!(input, Input::Press(_) | Input::Pen(_)) {
            self.offers_lesson = false;
        }
        let crayon = own.or(controls.sight().seats().iter().next()).map_or(3, |seat| seat.0);
        if self.crayon_box.take(input, chart::marks::CRAYONS[crayon]) {
            return;
        }
        let taken = match input {
            Input::Press(key) => self.press_aloud(*key, &board, controls, piezo),
            Input::Pen(Pen { stroke: Stroke::Down, pane, x, y })
                if pane == crayon_box::CHART && own.is_some() =>
            {
                board
                    .allows(Action::Move)
                    .and_then(|()| self.steer_for(Point::new(*y, *x), &board, controls))
            }
            Input::Click(name) => {
                let Some(taken) = self.click(name, &board, controls, piezo) else { return };
                taken
            }
            _ => return,
        };
        self.wake();
        self.flow.refusal = taken.err();
        if self.flow.refusal.is_some() {
            sound(tunes::REFUSE, controls.sight(), piezo);
        }
    }

    fn play_again(&mut self, controls: &mut Controls) {
        self.let_computers_go_on();
        orders::start_a_real_game(self.lesson.take().and_then(Lesson::options_set_aside), controls);
    }

    fn follow(&mut self, news: News<Event>, sight: Sight, piezo: &mut Piezo) {
        self.wake();
        self.flow.refusal = None;
        if let Some(lesson) = &mut self.lesson {
            lesson.follow(&news);
        }
        match news {
            News::Event(event) => self.hear(event, sight, piezo),
            _ => self.clear_for_a_chase(),
        }
    }

    fn tick(&mut self, controls: &mut Controls, piezo: &mut Piezo) -> Redraw {
        let sight = controls.sight();
        let before = (self.readout, self.is_asleep);
        // A knocked ship's new place is shown as the pause for it ends.
        if self.flow.pause() == 1 && self.is_lost {
            self.recall();
        }
        self.flow.tick(sight, piezo);
        if self.flow.age() == SLEEP && sight.options().is_on("sleep") {
            self.readout = Readout::Position;
            self.is_asleep = true;
        }
        let mut is_changed = before != (self.readout, self.is_asleep);
        if self.blast_ticks > 0 {
            self.blast_ticks -= 1;
            is_changed |= self.blast_ticks.is_multiple_of(BLAST_FRAME_TICKS);
        }
        let is_blinking = self.flow.age().is_multiple_of(BLINK_TICKS) && !self.is_asleep;
        if let Readout::Aiming { depth, age, .. } = &mut self.readout {
            *age += 1;
            if age.is_multiple_of(DEPTH_TICKS) && sight.options().is("depth", "timed") {
                *depth = *depth % 3 + 1;
                is_changed = true;
            }
        }
        match (is_changed, is_blinking) {
            (true, _) => Redraw::Everything,
            (_, true) => Redraw::Displays,
            _ => Redraw::Nothing,
        }
    }

    fn displays(&self, sight: Sight) -> (Picture, LedPanel) {
        Scene::of(self, sight)
            .map_or_else(Default::default, |scene| (displays::lcd(&scene), displays::led(&scene)))
    }

    fn sheet(&self, sight: Sight) -> Sheet {
        Scene::of(self, sight).map_or_else(Sheet::default, |scene| table::sheet(&scene))
    }

    fn is_ready(&self, sight: Sight) -> bool {
        self.awaits_range || self.flow.is_ready(sight)
    }

    /// In the lesson one player has borrowed all four ships.
    fn holder(&self, sight: Sight) -> Option<Seat> {
        sight.seat_to_act().filter(|_| self.lesson.is_none())
    }

    fn is_busy(&self) -> bool {
        self.awaits_range || self.flow.is_busy()
    }

    fn viewer(&self) -> Viewer {
        self.flow.viewer()
    }

    fn save(&self, _: Sight, ledger: &mut Ledger) {
        save::write(self, ledger);
    }

    /// The lesson follows the game step by step, and has its own way back.
    fn backdate(&self, papers: &mut Ledger) -> bool {
        save::backdate(papers);
        self.lesson.is_none()
    }

    fn load(&mut self, saved: &Ledger, sight: Sight) -> Result<(), FileFault> {
        *self = save::read(saved, sight)?;
        Ok(())
    }

    fn review_steps(hindsight: &Hindsight<Sector>) -> usize {
        hindsight.events.iter().any(review::is_worth_a_step).into()
    }

    fn review(hindsight: &Hindsight<Sector>, _: usize) -> Outputs {
        review::step(hindsight).unwrap_or_default()
    }

    fn facts(&self, sight: Sight, facts: &mut Facts) {
        facts.text("plotting", Plotting::ALL[self.plotting() as usize].1);
        facts.text("display", if self.is_asleep { "asleep" } else { "awake" });
        facts.text(
            "lesson",
            self.lesson
                .as_ref()
                .map_or("off", |lesson| if lesson.has_strayed() { "strayed" } else { "on" }),
        );
        if let Some(plot) = sight.tracker(Viewer::Public) {
            facts.number("plot.points", plot.points().count() as i64);
            facts.number("plot.fixes", plot.fixes().count() as i64);
        }
    }
}
