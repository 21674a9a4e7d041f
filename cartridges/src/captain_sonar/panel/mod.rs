//! Captain Sonar on one handset: each crew's papers, and what is being aimed.

mod advice;
mod command;
mod displays;
mod hearing;
mod hull;
mod orders;
mod post;
mod review;
mod save;
mod screens;
mod table;
mod tasks;
mod track;

use fathom_kit::palette::INK;
use fathom_machine::sheet::Crayons;
use fathom_machine::{
    Facts, FileFault, Input, LedPanel, Ledger, Options, Outputs, Picture, Piezo, Player, Refusal,
    Seat, Sheet, Stroke, Viewer,
};
use fathom_roms::{captain_sonar as rom, tunes};
pub(super) use table::COLOURS as SIDE_COLOURS;

use super::rules::{Action, Deed, Event, Station};
use super::{CaptainSonar, side_of};
use crate::compass::Direction;
use crate::crayon_box::CrayonBox;
use crate::dots::Dot;
use crate::duel::{self, Flow, Hindsight, Live, News, Panel, Redraw};
use command::{Command, Order};
use orders::Taken;
use post::{Post, Task};
use screens::Visit;
pub(super) use table::diagrams;
use track::Transparency;

type Sight<'a> = duel::Sight<'a, CaptainSonar>;
type Controls<'a> = duel::Controls<'a, CaptainSonar>;

const BLINK_TICKS: u64 = 24;
/// How long the table dwells on a blast or on damage, and how often it is redrawn meanwhile.
const SHOCK_TICKS: u8 = 60;
const SHOCK_FRAME_TICKS: u8 = 4;

#[derive(Clone)]
pub(super) struct ControlRoom {
    flow: Flow<Live<CaptainSonar>>,
    papers: [Papers; 2],
    page: Page,
    /// The screen that has been turned to, in place of the one that the task calls for.
    visit: Option<Visit>,
    shows_us: bool,
    /// The task that the cursors were set up for, and how long the log then was.
    settled: Option<(Task, usize)>,
    has_news: bool,
    /// The order being aimed, and the action that GO would take.
    order: Option<Order>,
    choice: Option<Action>,
    /// Whether computers wait for that order to be given or taken back.
    holds_computers: bool,
    /// A heading pressed before the helm was free.
    early_heading: Option<Direction>,
    /// The cells of the hull's section that have been traced.
    traced: usize,
    /// What has been announced since the last key, apart from headings.
    headlines: Vec<Event>,
    /// The latest blast or damage, and the ticks for which the table still dwells on it.
    shock: Option<(Event, u8)>,
}

/// What one crew keeps from the other.
#[derive(Clone)]
struct Papers {
    crayon_box: CrayonBox,
    transparency: Transparency,
    /// An order to take up straight after the next move.
    called_for: Option<Order>,
    /// The systems that the turn has waited for since they were charged, and those ever used.
    offered: [bool; 5],
    used: [bool; 5],
    /// What has been said and mended on board since the last move.
    talk: Vec<Deed>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Page {
    Map,
    Gauges,
    Board,
    Plot,
}

impl ControlRoom {
    fn new(sight: Sight) -> Self {
        let last =
            sight.view(Viewer::Public).map_or(0, |view| view.map.width.max(view.map.height) - 1);
        let papers = Papers {
            crayon_box: CrayonBox::new(Crayons::new(0..=last, 0.4)),
            transparency: Transparency::default(),
            called_for: None,
            offered: [false; 5],
            used: [false; 5],
            talk: Vec::new(),
        };
        let mut room = Self {
            flow: Flow::begun(sight),
            papers: [papers.clone(), papers],
            page: Page::Map,
            visit: None,
            shows_us: false,
            settled: None,
            has_news: true,
            order: None,
            choice: None,
            holds_computers: false,
            early_heading: None,
            traced: 0,
            headlines: Vec::new(),
            shock: None,
        };
        if let Some(post) = room.post(sight) {
            room.begin(post.task(), &post);
        }
        room
    }

    fn post<'a>(&self, sight: Sight<'a>) -> Option<Post<'a>> {
        Post::new(sight, self.flow.viewer())
    }

    /// The side that is to take the handset, during a hand-over.
    fn hand_over(&self) -> Option<usize> {
        self.flow.handing_over_to().map(side_of)
    }

    /// Plays what a key or a stroke has come to, if that is an action.
    fn act(&mut self, taken: Taken, side: usize, controls: &mut Controls) -> Result<(), Refusal> {
        let Some((station, action)) = taken? else { return Ok(()) };
        if !matches!(action, Action::Say(_)) {
            self.headlines.clear();
        }
        controls.act(station.seat(side), &action)?;
        if !matches!(action, Action::Stop | Action::Say(_)) {
            self.stop_aiming();
            self.end_visit();
            self.settled = None;
        }
        Ok(())
    }

    fn stop_aiming(&mut self) {
        self.order = None;
        self.choice = None;
    }
}

/// Gives a side's Captain the stations that no other person has.
fn take_all_stations(options: &mut Options, side: usize) {
    let own = (0..options.handsets())
        .find(|&handset| options.seats_on(handset).contains(Station::Captain.seat(side)));
    for seat in Station::ALL.map(|station| station.seat(side)) {
        if options.player(seat) != Player::Human {
            let name = format!("handset.{}", options.seating().seats[seat.0].name);
            options.set(&name, &(own.unwrap_or(0) + 1).to_string()).ok();
            options.set_player(seat, Player::Human).ok();
        }
    }
}

impl Panel<CaptainSonar> for ControlRoom {
    const FITS_PAPER: bool = true;

    fn power_on(controls: &mut Controls, piezo: &mut Piezo) -> Self {
        if let Some(options) = controls.options_mut() {
            for side in 0..2 {
                if options.is("stations", "all")
                    && options.player(Station::Captain.seat(side)) == Player::Human
                {
                    take_all_stations(options, side);
                }
            }
            let is_shared = |handset| {
                (0..2)
                    .all(|side| options.seats_on(handset).iter().any(|seat| side_of(seat) == side))
            };
            // Two crews cannot look at one screen at once.
            if (0..options.handsets()).any(is_shared) {
                options.choose("mode", "turns");
            }
            controls.start_match();
        }
        piezo.play(rom::DIVE);
        Self::new(controls.sight())
    }

    fn input(&mut self, input: &Input, controls: &mut Controls, piezo: &mut Piezo) {
        self.settle(controls);
        let Some(post) = self.post(controls.sight()) else { return };
        let side = post.side;
        let is_handing_over = self.hand_over().is_some();
        if !is_handing_over && self.papers[side].crayon_box.take(input, INK) {
            return;
        }
        let taken = match (input, Command::from_input(input)) {
            (_, Some(Command::Go)) if post.view.is_over() => {
                self.flow.go(controls, piezo);
                return;
            }
            (_, Some(Command::Go)) if is_handing_over => {
                self.flow.go(controls, piezo);
                self.page = Page::Map;
                self.visit = None;
                piezo.play(tunes::BLIP);
                return self.settle(controls);
            }
            _ if is_handing_over => return,
            (_, Some(command)) => {
                piezo.play(tunes::BLIP);
                self.command(command, &post)
            }
            (Input::Pen(pen), None) => self.pen(pen, &post),
            _ => return,
        };
        self.flow.wake();
        // The rest of a stroke leaves the refusal of its first touch on show.
        let is_mid_stroke = matches!(input, Input::Pen(pen) if pen.stroke != Stroke::Down);
        match self.act(taken, side, controls) {
            Ok(()) if is_mid_stroke => {}
            Ok(()) => self.flow.refusal = None,
            Err(refusal) => {
                piezo.play(tunes::REFUSE);
                self.flow.refusal = Some(refusal);
            }
        }
        self.settle(controls);
    }

    fn follow(&mut self, news: News<Event>, sight: Sight, piezo: &mut Piezo) {
        self.has_news = true;
        match news {
            News::Event(event) => self.hear(event, sight, piezo),
            _ => *self = Self::new(sight),
        }
    }

    fn tick(&mut self, controls: &mut Controls, piezo: &mut Piezo) -> Redraw {
        self.flow.tick(controls.sight(), piezo);
        let has_a_new_frame = self.fade_shock();
        if std::mem::take(&mut self.has_news) {
            self.settle(controls);
            Redraw::Everything
        } else if has_a_new_frame {
            Redraw::Everything
        } else if self.flow.age().is_multiple_of(BLINK_TICKS) {
            Redraw::Displays
        } else {
            Redraw::Nothing
        }
    }

    fn displays(&self, sight: Sight) -> (Picture, LedPanel) {
        self.post(sight).map_or_else(Default::default, |post| {
            (displays::lcd(self, &post), displays::led(self, &post))
        })
    }

    fn sheet(&self, sight: Sight) -> Sheet {
        self.post(sight).map_or_else(Sheet::default, |post| table::sheet(self, &post))
    }

    fn holder(&self, sight: Sight) -> Option<Seat> {
        self.flow.seat_in_view(sight)
    }

    fn is_busy(&self) -> bool {
        self.flow.is_busy() || (self.holds_computers && self.order.is_some())
    }

    fn viewer(&self) -> Viewer {
        self.flow.viewer()
    }

    fn save(&self, sight: Sight, ledger: &mut Ledger) {
        save::write(self, sight, ledger);
    }

    fn load(&mut self, saved: &Ledger, sight: Sight) -> Result<(), FileFault> {
        *self = save::read(saved, sight)?;
        Ok(())
    }

    fn review_steps(hindsight: &Hindsight<CaptainSonar>) -> usize {
        (hindsight.events.iter().any(|&event| review::is_worth_a_step(event))
            || hindsight.sight.outcome().is_some())
        .into()
    }

    fn review(hindsight: &Hindsight<CaptainSonar>, _: usize) -> Outputs {
        review::step(hindsight).unwrap_or_default()
    }

    fn facts(&self, sight: Sight, facts: &mut Facts) {
        let Some(post) = self.post(sight) else { return };
        let task = match post.task() {
            _ if self.order.is_some() => "aim",
            Task::Place => "place",
            Task::Helm => "helm",
            Task::Charge => "charge",
            Task::Cross => "cross",
            Task::Systems => "systems",
            Task::Answer => "answer",
            Task::Trace(_) => "trace",
            Task::Wait => "wait",
        };
        self.flow.facts(sight, facts);
        if self.hand_over().is_none() && !self.flow.is_over(sight) {
            facts.text("phase", task);
        }
        facts.text("choice", self.choice.map_or("none".into(), |action| action.to_string()));
        for (name, plot) in ["blue", "red"].into_iter().zip(&post.plots.0) {
            facts.number(format!("{name}.places"), plot.places().count() as i64);
        }
    }
}

/// The dot that an action is aimed at.
fn dot_of(action: Action) -> Option<Dot> {
    match action {
        Action::Start(dot) | Action::Torpedo(dot) | Action::Mine(dot) | Action::Detonate(dot) => {
            Some(dot)
        }
        _ => None,
    }
}
