//! The chart table, put together.

use fathom_kit::palette::{AMBER, BODY, CARD, GREY, NOTE};
use fathom_kit::table::{self, Main, News, Part, Table};
use fathom_kit::{Button, column, drawing, grid, row, text};
use fathom_machine::sheet::TextStyle;
use fathom_machine::{Colour, Sheet};

use super::chart::{self, marks::CRAYONS};
use super::scene::Scene;
use super::{Plotting, close_up, controls, legend, log, news, prompt, regions};
use crate::duel::tables;
use crate::ink;

/// The green of the handheld's printed card.
const COLOUR: Colour = Colour::hex(0x2f5d50);
const TAG_SIZE: f32 = 18.0;

pub fn sheet(scene: &Scene) -> Sheet {
    let past = chosen_turn(scene);
    let is_close_up = past.is_none() && scene.shows_close_up();
    let board = if is_close_up {
        close_up::board(scene)
    } else {
        chart::board(past.as_ref().unwrap_or(scene))
    };
    let mut table = begin(scene, Main::Board(board));
    let advice = prompt::advice(scene);
    table.controls = controls::controls(scene, advice.key);
    table.news = news::news(scene);
    if scene.view.board.is_over() && !scene.centre.offers_lesson {
        let side_name = |ship| news::commander(scene, ship);
        tables::show_ending(&mut table, scene.sight, side_name, &news::why_it_ended(scene));
    }
    table.highlights.extend(advice.key);
    prompt::put_on(&mut table, scene, advice);
    if let Some(past) = &past {
        show_turn(&mut table, past);
    } else {
        table.preview = prompt::preview(scene);
    }

    table.section("Plotting", plotting(scene));
    add_log_and_legend(&mut table, scene);
    if scene.sight.options().handsets() == 1 {
        table.section("Teach Mode", teach_mode(scene));
    }
    table.unseen_regions = regions::all(scene);
    table.unseen_panes = regions::panes(scene);

    // The close-up holds the depths, which zooming would push out of view.
    let mut paper = scene.paper().clone();
    if is_close_up {
        paper.zoom = 1.0;
    }
    table.on(&paper)
}

/// The turn that has been chosen in the log.
pub fn chosen_turn<'a>(scene: &Scene<'a>) -> Option<Scene<'a>> {
    scene.at_turn(scene.paper().turn?)
}

pub fn show_turn(table: &mut Table, past: &Scene) {
    let words = past.turns().last().map(|turn| log::words(past, turn)).unwrap_or_default();
    table.news = vec![News::plain(format!("Turn {}. {words}", past.view.board.turn.number))];
}

/// A table with its title, its goal and the scores.
pub fn begin<'a>(scene: &Scene, main: Main<'a>) -> Table<'a> {
    let board = &scene.view.board;
    let chase =
        if board.is_lesson { "Teach Mode".into() } else { format!("Chase {}", board.chase) };
    let title = format!("{chase}, turn {}", board.turn.number.min(board.limit));
    let mut goal = match (board.on_points, board.target) {
        _ if board.is_lesson => "Sail all four ships, and sink the sub".into(),
        (_, 1) => format!("First to {} the sub wins", if board.on_points { "hit" } else { "sink" }),
        (true, target) => format!("First to {target} points wins"),
        (false, target) => format!("First to sink {target} subs wins"),
    };
    for (is_on, words) in [(board.is_evasive, " · evasive"), (board.is_assisted, " · assisted")] {
        goal.extend(is_on.then_some(words));
    }
    let mut table = Table::new(COLOUR, title, goal, main);
    table.status = (!board.is_lesson || !table::is_small(scene.paper())).then(|| scores(scene));
    table
}

/// The latest turns come before the legend and the others after it, so that both stay in reach.
pub fn add_log_and_legend(table: &mut Table, scene: &Scene) {
    let (latest, earlier) = log::rows(scene);
    table.section("Log", latest);
    table.section("Key", legend::key(scene));
    if let Some(earlier) = earlier {
        table.section("Earlier turns", earlier);
    }
}

fn scores(scene: &Scene) -> Part {
    let board = &scene.view.board;
    let is_small = table::is_small(scene.paper());
    let line = |index: usize| {
        let ship = board.ships[index];
        let colour = if ship.is_manned { CRAYONS[index] } else { GREY };
        let tag = drawing(move |pane, area| {
            ink::tag(pane, area.centre(), &(index + 1).to_string(), colour);
        });
        let mut parts = vec![tag.width(TAG_SIZE).height(TAG_SIZE)];
        if ship.is_manned {
            let name = if board.is_lesson { scene.called(index) } else { scene.who(index) };
            parts.push(text(name, BODY).grow());
            parts.push(text(ship.score.to_string(), TextStyle::new(14.0, BODY.colour).bold()));
        } else {
            parts.push(text("In port", NOTE));
        }
        let has_the_turn = index == board.turn.ship && !board.is_over();
        row(parts)
            .aligned()
            .gap(6.0)
            .padding(5.0, if is_small { 0.0 } else { 2.0 })
            .filled(if has_the_turn { AMBER } else { CARD }, 7.0)
    };
    let ships = (0..4).filter(|&index| !is_small || board.ships[index].is_manned);
    grid(if is_small { 2 } else { 1 }, 2.0, ships.map(line))
}

fn plotting(scene: &Scene) -> Part {
    let chosen = scene.centre.plotting();
    let faces = [
        ("Hand", "You draw it all, with Notes."),
        ("Ranges", "Range lines are drawn for you."),
        ("Deduced", "Every point and course that the sub can have is drawn."),
    ];
    let buttons = Plotting::ALL.into_iter().zip(faces).map(|((plotting, name), (label, hint))| {
        let button = Button::new(label).small().chosen(plotting == chosen);
        let is_barred = scene.centre.lesson.is_some() && plotting != chosen;
        let why_not = is_barred.then_some("The lesson does the plotting.");
        button.unless(why_not, format!("{}{name}", regions::PLOT)).hint(why_not.unwrap_or(hint))
    });
    let words = match (scene.plot.points().count(), scene.plot.fixes().next()) {
        _ if !scene.is_deduced() => faces[chosen as usize].1.into(),
        (1, Some((at, course))) if scene.plot.fixes().count() == 1 => {
            format!("The sub is at {at}, heading {course}.")
        }
        (1, Some((at, _))) => format!("The sub is at {at}."),
        (points, _) => format!("The sub is on one of {points} points."),
    };
    column([grid(3, 4.0, buttons), text(words, NOTE)]).gap(3.0)
}

fn teach_mode(scene: &Scene) -> Part {
    if scene.centre.lesson.is_some() {
        return text("Your own game follows. Switch off and on to leave early.", NOTE);
    }
    Button::new("A nine-turn lesson").small().on_press(regions::TEACH.into())
}
