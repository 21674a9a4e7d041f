//! The Engineer's screen: the wired board, and what would mend it.

use fathom_kit::palette::{BODY, INK, NOTE, PURPLE};
use fathom_kit::table::{Board, Main, Part, Table};
use fathom_kit::{Button, column, key_to, legend, text};
use fathom_machine::sheet::{Area, Paint};

use super::super::post::Task;
use super::forecast::{self, STOPPED};
use super::wiring::{self, EXTENT, Repair, WIRES, glyph, tile};
use super::{GAP, Scene, TALL_PHONE};
use crate::captain_sonar::rules::{Action, Breakdowns, Crew, Kind, Symbol};
use crate::wording::listed;

pub const PANE: &str = "board";
const REPAIRS_HEIGHT: f32 = 130.0;

pub fn table<'a>(scene: Scene<'a>, crew: &'a Crew) -> Table<'a> {
    let post = scene.post;
    let open_panel = crew.heading.filter(|_| post.task() == Task::Cross);
    let can_cross =
        move |symbol: Symbol| open_panel == Some(symbol.panel()) && !crew.breakdowns.has(symbol);
    let symbol_of = |action| match action {
        Some(Action::Cross(symbol)) if can_cross(symbol) => Some(symbol),
        _ => None,
    };
    let pointed = symbol_of(scene.paper.pointed_region().and_then(|name| name.parse().ok()));
    let cursor = pointed.or(symbol_of(scene.room.choice));
    let board = Board::new(PANE, EXTENT, move |pane| {
        wiring::draw(pane, crew.breakdowns, open_panel);
        if let Some(symbol) = cursor {
            pane.rectangle(tile(symbol), 7.0, Paint::stroke(INK, 3.0));
        }
        for symbol in Symbol::all() {
            let words = explanation(symbol);
            if can_cross(symbol) {
                let name = format!("Cross out {} symbol {}", symbol.panel(), symbol.place() + 1);
                pane.control(Action::Cross(symbol).to_string(), tile(symbol), name, words);
            } else {
                pane.hover(tile(symbol), words);
            }
        }
    });
    let mut table = scene.table(Main::Board(board));
    table.preview = pointed.map(|symbol| forecast::preview(scene, crew, Action::Cross(symbol)));
    table.controls = ok_button(scene);
    if scene.is_small() && scene.paper.height >= TALL_PHONE && table.controls.is_none() {
        // Its height is steady, so that the board does not move under a finger.
        table.controls =
            Some(repairs(crew.breakdowns).padding(6.0, 0.0).min_height(REPAIRS_HEIGHT));
    } else {
        table.section("Repairs", repairs(crew.breakdowns));
    }
    table.section("Key", key());
    table
}

/// For an upkeep with nothing to mark.
pub fn ok_button(scene: Scene) -> Option<Part> {
    let has_no_choice = scene.room.choice == Some(Action::Ok);
    has_no_choice.then(|| Button::main("GO: nothing to mark").on_press("go".into()))
}

fn explanation(symbol: Symbol) -> String {
    let harm = match symbol.kind() {
        Kind::Radiation => "Radiation stops nothing, but all six do 1 damage.".into(),
        kind => format!("Crossed out, it stops {}.", STOPPED[kind as usize]),
    };
    let cure = match symbol.circuit() {
        Some(_) => "Completing its wire mends it.",
        None => "It is on no wire: surfacing mends it.",
    };
    format!("{harm} {cure}")
}

fn repairs(breakdowns: Breakdowns) -> Part {
    let mut lines = Vec::new();
    for (wire, (name, _)) in WIRES.into_iter().enumerate() {
        let Some(repair) = Repair::of(breakdowns, wire) else { continue };
        let headings: Vec<String> = repair.headings.iter().map(ToString::to_string).collect();
        let headings = headings.join(", then ");
        let freed = if repair.freed.is_empty() { "it".into() } else { listed(repair.freed) };
        lines.push(text(format!("{name} wire: head {headings} to mend {freed}."), BODY));
    }
    match breakdowns.in_reactor() {
        0 if breakdowns == Breakdowns::default() => lines.push(text("Nothing is broken.", BODY)),
        0 => {}
        count => {
            lines.push(text(format!("On no wire: {count} crossed out. Surface to mend."), BODY));
        }
    }
    lines.push(text("A full panel, or all six radiation symbols, does 1 damage.", NOTE));
    column(lines).gap(GAP)
}

fn key() -> Part {
    let line = |words: &str, kind: Kind, is_crossed: bool| {
        key_to(words, move |pane, at| glyph(pane, at, 10.0, kind, is_crossed))
    };
    legend([
        line("Weapons: torpedo and mine", Kind::Red, false),
        line("Sensors: drone and sonar", Kind::Green, false),
        line("Silence", Kind::Yellow, false),
        line("Radiation", Kind::Radiation, false),
        line("Crossed out: stops its systems", Kind::Red, true),
        key_to("Wire: its four mend each other", |pane, (x, y)| {
            pane.line([(x - 10.0, y), (x + 10.0, y)], Paint::stroke(PURPLE, 2.5));
        }),
        key_to("Cursor", |pane, at| {
            pane.rectangle(Area::around(at, 18.0, 18.0), 5.0, Paint::stroke(INK, 2.5));
        }),
    ])
}
