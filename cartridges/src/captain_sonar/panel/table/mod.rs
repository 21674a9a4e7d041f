//! The chart table: a screen for each of the four stations, in a frame that they share.
//!
//! | Part | Files |
//! |---|---|
//! | The screens | `captain`, `aiming`, `mate`, `engineer`, `radio`, `surfacing` |
//! | The frame | `status`, `news`, `instruction` |
//! | The map | `chart` is the board, `figures` what is on it, `sea` and `signs` how that looks |
//! | The Engineer's board | `wiring` |
//! | Earlier turns | `history` |
//! | What an action would do | `forecast` |

mod aiming;
mod captain;
mod chart;
mod diagrams;
mod engineer;
mod figures;
mod forecast;
mod history;
mod instruction;
mod mate;
mod news;
mod radio;
mod sea;
mod signs;
mod status;
mod surfacing;
mod wiring;

use fathom_kit::palette::{BLUE, RED, TEAL};
use fathom_kit::table::{self, Main, Table};
use fathom_kit::{Button, drawing};
use fathom_machine::sheet::Paper;
use fathom_machine::{Colour, Sheet};

use super::command::Command;
use super::post::{Post, Task};
use super::{ControlRoom, Papers};
use crate::captain_sonar::rules::{Action, SIDES, SINKING_DAMAGE, Station, Symbol, System};
use crate::compass::Heading;
use crate::crayon_box::{CHART, CrayonBox};
use crate::duel::tables;
use crate::ink;
pub use diagrams::diagrams;

pub const COLOURS: [Colour; 2] = [BLUE, RED];
/// Between buttons, in points.
const GAP: f32 = 4.0;
/// A phone's paper that is at least this tall has room for more than its board and buttons.
const TALL_PHONE: f32 = 700.0;

/// All that a table is drawn from.
#[derive(Clone, Copy)]
struct Scene<'a> {
    room: &'a ControlRoom,
    post: &'a Post<'a>,
    paper: &'a Paper,
    screen: Station,
    /// The choice that is being made on the map.
    aim: Option<Action>,
    /// The announcement that has been chosen in the log.
    past: Option<usize>,
}

impl<'a> Scene<'a> {
    fn new(room: &'a ControlRoom, post: &'a Post<'a>) -> Self {
        let paper = post.sight.paper();
        let past = paper.turn.filter(|&turn| turn < post.view.log.len());
        Self { room, post, paper, screen: room.screen(post), aim: room.aim_in_hand(post), past }
    }

    fn papers(self) -> &'a Papers {
        &self.room.papers[self.post.side]
    }

    fn is_small(self) -> bool {
        table::is_small(self.paper)
    }

    fn is_ours(self, side: usize) -> bool {
        self.post.crew.is_some() && side == self.post.side
    }

    fn enemy(self) -> &'static str {
        SIDES[1 - self.post.side]
    }

    /// A table with the parts that every screen has.
    fn table(self, main: Main<'a>) -> Table<'a> {
        let (title, goal) = match self.post.crew {
            Some(_) => (
                format!("{} {}", SIDES[self.post.side], self.screen.title()),
                format!("{SINKING_DAMAGE} damage sinks {}", self.enemy()),
            ),
            None => ("Blue against Red".into(), format!("{SINKING_DAMAGE} damage sinks a boat")),
        };
        let mut table = Table::new(TEAL, title, goal, main);
        table.status = Some(status::status(self));
        table.news = news::latest(self);
        table
    }
}

pub fn sheet(room: &ControlRoom, post: &Post) -> Sheet {
    let scene = Scene::new(room, post);
    let mut table = match (room.hand_over(), post.task(), &post.crew) {
        (Some(side), ..) => hand_over(scene, side),
        _ if post.view.is_over() => ending(scene),
        (_, Task::Trace(section), _) if scene.past.is_none() => surfacing::table(scene, section),
        (_, _, Some(crew)) => match scene.screen {
            Station::Mate if scene.past.is_none() => mate::table(scene, crew),
            Station::Engineer if scene.past.is_none() => engineer::table(scene, crew),
            Station::Radio => radio::table(scene),
            _ => captain::table(scene),
        },
        _ => captain::table(scene),
    };
    if room.hand_over().is_none() {
        table.section("Log", news::log(scene));
    }
    let is_in_command = post.holds(Station::Captain) && !post.view.is_over();
    if is_in_command && scene.screen == Station::Captain && !matches!(post.task(), Task::Trace(_)) {
        table.section("Headings and systems", captain::notes());
    }
    let advice = instruction::advice(scene);
    table.instruction = advice.words;
    table.highlights.extend(advice.command.and_then(Command::key));
    if advice.is_warning {
        table.colour = RED;
    }
    keep_for_tapes(&mut table, scene);
    table.on(scene.paper)
}

/// A step of a review, from the referee's post.
pub fn review(room: &ControlRoom, post: &Post) -> Sheet {
    let scene = Scene::new(room, post);
    let mut table = chart::table(scene);
    table.title = "Review".into();
    let latest = scene.past.or(post.view.log.len().checked_sub(1));
    table.news = latest.map(|index| news::piece(scene, post.view.log[index])).into_iter().collect();
    table.instruction = match latest {
        _ if post.view.is_over() => why_it_ended(scene),
        Some(_) => "Shading is what each boat has given away.".into(),
        None => "The crews look over the map.".into(),
    };
    table.sections.insert(0, ("Gauges".into(), mate::both_crews_gauges(post)));
    table.section("Log", news::log(scene));
    table.on(scene.paper)
}

fn hand_over(scene: Scene<'_>, side: usize) -> Table<'_> {
    let name = scene.post.sight.name(Station::Captain.seat(side));
    let words = format!("{name} takes the machine. {} should look away now.", SIDES[1 - side]);
    let boat = drawing(move |pane, area| {
        ink::submarine(pane, area.centre(), Heading::E, 0.35 * area.width, COLOURS[side]);
    });
    let headline = format!("Over to {}", SIDES[side]);
    let mut table =
        scene.table(tables::card(Some(boat.width(130.0).height(50.0)), &headline, &words));
    table.controls = Some(Button::main(format!("GO: I am {}", SIDES[side])).on_press("go".into()));
    table
}

fn ending(scene: Scene<'_>) -> Table<'_> {
    let mut table = chart::table(scene);
    table.title = "Game over".into();
    if scene.past.is_none() {
        let last = scene.post.view.log.last();
        table.news = last.map(|&event| news::piece(scene, event)).into_iter().collect();
    }
    let side_name = |side: usize| SIDES[side].to_owned();
    tables::show_ending(&mut table, scene.post.sight, side_name, &why_it_ended(scene));
    table
}

fn why_it_ended(scene: Scene) -> String {
    let view = &scene.post.view;
    let sunk = |side| {
        let subject = news::subject(scene, side);
        format!("{subject} took {SINKING_DAMAGE} damage and sank.")
    };
    match view.boats.map(|boat| boat.damage >= SINKING_DAMAGE) {
        [true, true] => "Both boats sank in one blast.".into(),
        [true, false] => sunk(0),
        [false, true] => sunk(1),
        [false, false] => format!("Neither boat sank within the move limit of {}.", view.limit),
    }
}

/// Tapes may name these regions and panes whichever screen is on show.
fn keep_for_tapes(table: &mut Table, scene: Scene) {
    let post = scene.post;
    let regions = &mut table.unseen_regions;
    let panes = &mut table.unseen_panes;
    panes.push("sidebar");
    if scene.room.hand_over().is_some() {
        return;
    }
    if matches!(post.task(), Task::Trace(_)) {
        panes.push(super::hull::PANE);
    } else {
        panes.push(CHART);
        regions.extend(CrayonBox::regions());
    }
    if post.view.is_over() {
        regions.push("go".into());
    } else if post.crew.is_some() {
        panes.push(engineer::PANE);
        let mut names = vec!["go"];
        names.extend(System::ALL.map(System::name));
        names.extend(match post.task() {
            Task::Answer => ["east", "north", "south"],
            _ => ["surface", "detonate", "back"],
        });
        if post.has_computer_radio() {
            names.extend(["show-enemy", "show-us"]);
        }
        regions.extend(names.into_iter().map(String::from));
        regions.extend(Symbol::all().map(|symbol| Action::Cross(symbol).to_string()));
        regions.extend(Station::ALL.map(status::tab_region));
    }
}
