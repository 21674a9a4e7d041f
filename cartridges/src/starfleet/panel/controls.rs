//! The buttons for writing orders.

use fathom_kit::palette::{HEADING, NOTE};
use fathom_kit::table::{self, Part};
use fathom_kit::{Button, column, grid, row, text};
use fathom_machine::sheet::Paper;

use super::command::{JOIN, STAY};
use super::draft::{Draft, Scope};
use super::shipyard;
use super::wording::{counted, squadron};
use crate::crayon_box::CrayonBox;
use crate::starfleet::rules::{Action, Class};

const GAP: f32 = 4.0;
/// The height of a small button that has a second line.
const TWO_LINES: f32 = 41.0;
/// The height of paper that holds the shipyard beside the starmap, for a pointer and for a finger.
const LEAST_HEIGHTS: (f32, f32) = (540.0, 600.0);
/// Tapes can click the `pick-` regions of this many squadrons, round the one in hand.
const PICKS: usize = 6;
const NOTHING_IN_HAND: &str = "No ship has a move left. New ships move next turn.";

/// Whether the shipyard is always in view. Otherwise a button opens it.
pub fn shows_shipyard(paper: &Paper) -> bool {
    let least = if paper.is_touch { LEAST_HEIGHTS.1 } else { LEAST_HEIGHTS.0 };
    !table::is_small(paper) && paper.height >= least
}

pub fn orders(draft: &Draft, paper: &Paper) -> Part {
    let mut end_turn = Button::main("GO: end turn");
    if paper.is_touch && draft.is_aimed_by_touch() {
        end_turn = Button::new("GO: end turn").detail("without this move");
    }
    if shows_shipyard(paper) {
        let tools = [undo(draft), CrayonBox::notes_button()].map(Part::grow);
        let edits = row([hand(draft).grow(), row(tools).gap(GAP).grow()]);
        let moving = column([move_heading(draft), scopes(draft), edits.gap(GAP)]).gap(GAP);
        let parts = [shipyard::beside_the_map(draft), moving, end_turn.on_press("go".into())];
        return column(parts).gap(8.0);
    }
    let end_turn = end_turn.small().on_press("go".into());
    if draft.yard.is_some() {
        let map = Button::new("Starmap").small().on_press("yard".into());
        return grid(3, GAP, [map, undo(draft), end_turn]);
    }
    let is_next = draft.in_hand.is_none() && shipyard::can_build(draft);
    let build = if is_next { Button::main("Build") } else { Button::new("Build") };
    let edits = [build.small().on_press("yard".into()), undo(draft), CrayonBox::notes_button()];
    let rows = if table::is_small(paper) {
        let third = (table::controls_width(paper) - 2.0 * GAP) / 3.0;
        vec![
            row([scopes(draft).grow(), hand(draft).width(third)]).gap(GAP),
            row([grid(3, GAP, edits).grow(), end_turn.width(third)]).gap(GAP),
        ]
    } else {
        vec![scopes(draft), hand(draft), grid(3, GAP, edits), end_turn]
    };
    column(rows).gap(GAP)
}

/// The regions that tapes can click while orders are being written, whatever is drawn.
pub fn regions(draft: &Draft) -> Vec<String> {
    let squadrons = draft.empire.squadrons();
    let place = squadrons.iter().position(|&squadron| Some(squadron) == draft.in_hand);
    let first = place.unwrap_or(0).saturating_sub(2).min(squadrons.len().saturating_sub(PICKS));
    let picks = (first..squadrons.len()).take(PICKS).map(|index| format!("pick-{index}"));
    let builds = Class::ALL.map(|class| Action::Build(class).to_string());
    let scopes = Scope::ALL.map(|(_, name)| format!("scope-{name}"));
    let keys = ["yard", "next", "back", "go"].map(String::from);
    picks.chain(builds).chain(scopes).chain(keys).collect()
}

fn move_heading(draft: &Draft) -> Part {
    let left = draft.empire.ships.iter().filter(|ship| ship.can_move).count();
    let remark = match left {
        0 => "No ship has a move left".into(),
        _ => format!("{} still to move", counted(left, "ship")),
    };
    row([text("Move", HEADING).stretch(), text(remark, NOTE)]).aligned()
}

/// How many ships go together.
fn scopes(draft: &Draft) -> Part {
    let button = |(scope, name): (Scope, &str)| {
        let (label, hint) = match scope {
            Scope::One => ("One", "Move one ship."),
            Scope::Class => ("Class", "Move all the ships of this class in this space."),
            Scope::Stack => ("Stack", "Move all the ships in this space."),
            Scope::Fleet => ("Fleet", "Move every warship, wherever it is."),
        };
        let count = draft.going_with(scope).len();
        let button = Button::new(label).detail(format!("×{count}")).small();
        match (count, draft.in_hand) {
            (_, None) => button.disabled().hint(NOTHING_IN_HAND),
            (0, _) => button.disabled().hint("No warship has a move left."),
            _ => button.chosen(scope == draft.scope).on_press(format!("scope-{name}")).hint(hint),
        }
    };
    grid(Scope::ALL.len(), GAP, Scope::ALL.map(button))
}

/// Next and Stay. Just after other ships have been selected, the way to send the last ones to
/// them stands there instead.
fn hand(draft: &Draft) -> Part {
    if let Some((ships, to)) = draft.joining() {
        let what = if ships.len() == 1 { ships[0].class.name().into() } else { squadron(&ships) };
        let button = Button::main(format!("Send to {to}")).detail(what).small();
        return button.on_press(JOIN.into());
    }
    let button = |label: &str, name: &str, hint: &str| match draft.in_hand {
        Some(_) => Button::new(label).small().on_press(name.into()).hint(hint),
        None => Button::new(label).small().disabled().hint(NOTHING_IN_HAND),
    };
    let next = button("Next", "next", "Select the next ship that can move.");
    let stay = button("Stay", STAY, "Leave the selected ships where they are this turn.");
    // It is as tall as the button that may take its place.
    row([next.grow(), stay.grow()]).gap(GAP).min_height(TWO_LINES)
}

fn undo(draft: &Draft) -> Part {
    let why_not = draft.last_step().is_none().then_some("There is nothing to undo in this turn.");
    Button::new("Undo").small().unless(why_not, "back".into())
}
