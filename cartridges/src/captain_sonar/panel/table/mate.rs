//! The First Mate's screen: five gauges, the Captain's request, and what is broken.

use fathom_kit::palette::{AMBER, BLUE, BODY, CARD, GREEN, HEADING, INK, NOTE, RED, RULE};
use fathom_kit::table::{Main, Part, Table};
use fathom_kit::{column, drawing, gauge, grid, key_to, legend, row, text};
use fathom_machine::Colour;
use fathom_machine::sheet::{Area, Paint, Pane, TextStyle};

use super::super::post::{Post, Task};
use super::{COLOURS, GAP, Scene, engineer, wiring};
use crate::captain_sonar::rules::{Crew, Kind, PANELS, SIDES, Station, Symbol, System};
use crate::wording::listed;

/// What each system does, in the order of [`System::ALL`].
pub const LESSONS: [&str; 5] = [
    "It runs 4 dots, and does up to 2 damage.",
    "It is dropped beside us, and set off later.",
    "It asks if the enemy is in one sector.",
    "It gets one true clue and one false.",
    "It runs 0 to 4 dots, unannounced.",
];
const MOST_BOXES: f32 = 6.0;
const BOX_GAP: f32 = 4.0;
/// On a paper that is at least this tall, the gauges are drawn larger.
const ROOMY: f32 = 620.0;

pub fn table<'a>(scene: Scene<'a>, crew: &Crew) -> Table<'a> {
    let request = match crew.request {
        Some(system) => {
            text(format!("The Captain asks for the {}.", system.name()), HEADING.coloured(BLUE))
        }
        None => text("The Captain has asked for nothing.", BODY),
    };
    let gauges = System::ALL.map(|system| gauge_card(scene, crew, system).stretch());
    let mut table = scene.table(Main::Panel(column([request].into_iter().chain(gauges)).gap(GAP)));
    table.controls = engineer::ok_button(scene);
    let colour = wiring::colour(Kind::Green);
    table.section(
        "Key",
        legend([
            key_to("Marked box", move |pane, at| {
                one_box(pane, Area::around(at, 18.0, 18.0), colour, true);
            }),
            key_to("Empty box", move |pane, at| {
                one_box(pane, Area::around(at, 18.0, 18.0), colour, false);
            }),
            key_to("The symbol that stops it", |pane, at| {
                wiring::glyph(pane, at, 10.0, Kind::Red, false);
            }),
            key_to("Broken, but can be charged", |pane, at| {
                wiring::glyph(pane, at, 10.0, Kind::Red, true);
            }),
        ]),
    );
    table
}

fn box_size(scene: Scene) -> f32 {
    match (scene.paper.height >= ROOMY, scene.is_small()) {
        (true, false) => 32.0,
        (true, true) => 26.0,
        (false, _) => 21.0,
    }
}

fn gauge_card(scene: Scene, crew: &Crew, system: System) -> Part {
    let kind = system.kind();
    let marked = crew.gauges[system as usize];
    let is_broken = crew.breakdowns.stops(kind);
    let press = on_press(scene, crew, system);
    let can_be_used = press.is_ok() && crew.is_full(system);
    let (state, colour) = match crew.request {
        _ if can_be_used => ("Use it".into(), INK),
        _ if crew.is_full(system) && !is_broken => ("Ready".into(), GREEN),
        _ if crew.is_full(system) => ("Full".into(), INK),
        Some(asked) if asked == system => ("Wanted".into(), BLUE),
        _ => (format!("{marked} of {}", system.boxes()), INK),
    };
    let note = if is_broken {
        text(breakage(crew, kind), NOTE.coloured(RED).bold())
    } else {
        text(LESSONS[system as usize], NOTE)
    };
    let size = box_size(scene);
    let glyph =
        drawing(move |pane, area| wiring::glyph(pane, area.centre(), size / 2.0, kind, is_broken));
    let boxes = drawing(move |pane, area| {
        for place in 0..system.boxes() {
            let x = area.x + f32::from(place) * (size + BOX_GAP);
            one_box(pane, Area::new(x, area.y, size, size), wiring::colour(kind), place < marked);
        }
    });
    let top = row([
        glyph.width(size).height(size),
        text(system.title(), TextStyle::new(15.0, INK).bold()).width(68.0),
        boxes.width(MOST_BOXES * (size + BOX_GAP) - BOX_GAP).height(size),
        text(state, NOTE.bold().coloured(colour).right()).grow(),
    ]);
    let card = column([top.aligned().gap(5.0), note]).gap(2.0).centred().padding(8.0, 3.0);
    let is_called_for = can_be_used || crew.request == Some(system);
    match press {
        Ok((region, label)) if is_called_for => {
            card.filled(AMBER.alpha(150), 8.0).control(region, label)
        }
        Ok((region, label)) => card.filled(CARD, 8.0).control(region, label),
        Err(why_not) => card.painted(Paint::stroke(RULE, 1.0), 8.0).min_height(44.0).hint(why_not),
    }
}

/// The region and the label of a gauge that can be pressed, or why it cannot be.
fn on_press(scene: Scene, crew: &Crew, system: System) -> Result<(String, String), String> {
    let post = scene.post;
    let name = system.name();
    let is_ours_to_use =
        post.holds(Station::Captain) || (post.holds(Station::Mate) && system.kind() == Kind::Green);
    match post.task() {
        Task::Charge if crew.is_full(system) => Err("That gauge is full.".into()),
        Task::Charge => Ok((name.into(), format!("Charge the {name}"))),
        _ if !crew.is_full(system) => Err("The First Mate marks one box after each move.".into()),
        _ if !is_ours_to_use => Err(format!("The Captain uses the {name}.")),
        _ => {
            let permission = post.view.allows_system(post.side, crew, system);
            permission.map_err(|refusal| refusal.to_string())?;
            let region =
                if post.holds(Station::Captain) { name.into() } else { format!("use-{name}") };
            Ok((region, format!("Use the {name}")))
        }
    }
}

/// Where the symbols are that stop the systems of a kind.
fn breakage(crew: &Crew, kind: Kind) -> String {
    let stops = |symbol: Symbol| symbol.kind() == kind && crew.breakdowns.has(symbol);
    let panels = PANELS.into_iter().filter(|&panel| Symbol::in_panel(panel).any(stops));
    let names: Vec<String> = panels.map(|panel| panel.to_string()).collect();
    let plural = if names.len() > 1 { "s" } else { "" };
    format!("Broken in the {} panel{plural}.", listed(names))
}

fn one_box(pane: &mut Pane, area: Area, colour: Colour, is_marked: bool) {
    let paint = if is_marked { Paint::fill(colour) } else { Paint::stroke(colour, 1.6) };
    pane.rectangle(area, 5.0, paint);
}

/// For a review, where nothing is secret.
pub fn both_crews_gauges(post: &Post) -> Part {
    let mut cells = Vec::new();
    for (side, name) in SIDES.into_iter().enumerate() {
        let Some(crew) = &post.view.crews[side] else { continue };
        let mut lines = vec![text(name, BODY.bold().coloured(COLOURS[side]))];
        for system in System::ALL {
            let broken = if crew.breakdowns.stops(system.kind()) { ", broken" } else { "" };
            let marked = crew.gauges[system as usize];
            lines.push(text(format!("{}{broken}", system.title()), NOTE));
            lines.push(gauge(marked.into(), system.boxes().into(), wiring::colour(system.kind())));
        }
        cells.push(column(lines));
    }
    grid(2, GAP, cells)
}
