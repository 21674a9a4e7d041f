//! The buttons for writing a turn, and the strips that show a vessel's orders.

use fathom_kit::palette::{AMBER, BODY, CARD, INK, NOTE, ink_on};
use fathom_kit::table::{Part, is_small, unconfirmed};
use fathom_kit::{Button, Face, column, grid, row, space, text};
use fathom_machine::Colour;
use fathom_machine::sheet::{Paint, Paper};

use super::advice::Go;
use super::draft::Draft;
use super::moment::Action;
use super::plan;
use super::report::ordinal;
use super::symbols::{COLOUR, SHOT};
use crate::compass::Direction::{self, East, North, South, West};
use crate::sea_duel::rules::{Both, Order, Orders, Supplies, Vessel};

const GAP: f32 = 4.0;
const SLOT: f32 = 18.0;
/// As the arrow keys of a keyboard lie.
const ARROWS: [Direction; 4] = [West, North, South, East];
/// On a phone, the width of the buttons to the right of the arrows.
const BESIDE_ARROWS: f32 = 132.0;
/// On a phone the controls of every phase are this tall, so that the sea stays where it is.
const SMALL_HEIGHT: f32 = 118.0;

/// The turn so far, and all that can be done to it.
pub(super) fn for_draft(draft: &Draft, go: Go, paper: &Paper) -> Part {
    let so_far = strip(draft.vessel, draft.program.orders, Some(draft.program.segment));
    let left =
        if draft.overlooked { "Supplies hidden".into() } else { supplies(draft.program.supplies) };
    let moves = arrows(draft, "Move", COLOUR[draft.vessel], Order::Move);
    let shots = arrows(draft, "Fire", SHOT, Order::Fire);
    let why_not = draft.keys().is_empty().then_some("There is no order to take back yet.");
    let undo = Button::new("Undo").small().unless(why_not, "undo".into());
    let clear = Button::new("Clear").small().unless(why_not, "clear".into());
    let back = grid(2, GAP, [undo, clear]);
    let go = Button::main(go.label());

    if is_small(paper) {
        let go = go.small().unless(unconfirmed(paper), "go".into());
        column([
            row([so_far, text(left, NOTE.coloured(INK).right()).grow()]).aligned(),
            row([moves.grow(), back.width(BESIDE_ARROWS)]).gap(2.0 * GAP),
            row([shots.grow(), go.width(BESIDE_ARROWS)]).gap(2.0 * GAP),
        ])
        .gap(GAP)
    } else {
        // The classic paper cannot scroll, so its buttons leave room for the log.
        let ways_on = if paper.is_classic {
            row([back.grow(), go.small().on_press("go".into())]).gap(GAP)
        } else {
            column([back, go.aside("GO").unless(unconfirmed(paper), "go".into())]).gap(GAP)
        };
        column([heading("Your orders", INK, &left), so_far, moves, shots, ways_on]).gap(GAP)
    }
}

/// Both vessels' orders in a battle, with a note beside each and perhaps a button.
pub(super) fn for_battle(
    orders: Both<Orders>,
    action: &Action,
    note: impl Fn(Vessel) -> String,
    button: Option<Part>,
    paper: &Paper,
) -> Part {
    let open = action.current().map(|incident| incident.segment);
    let strips = Vessel::BOTH.map(|vessel| {
        let title = format!("{}'s orders", vessel.title());
        let orders = strip(vessel, orders[vessel], open);
        column([heading(&title, COLOUR[vessel], &note(vessel)), orders]).gap(2.0)
    });
    let strips = column(strips).gap(GAP);
    if is_small(paper) {
        steady(row([strips.grow()].into_iter().chain(button)).aligned().gap(GAP), paper)
    } else {
        column([strips].into_iter().chain(button)).gap(2.0 * GAP)
    }
}

/// Orders that wait for the enemy's.
pub(super) fn for_sealed(vessel: Vessel, orders: Orders, left: &str, paper: &Paper) -> Part {
    let title = heading("Sealed orders", INK, left);
    steady(column([title, strip(vessel, orders, None)]).gap(GAP).centred(), paper)
}

/// What a vessel has left. `None` is endless.
pub(super) fn supplies(left: Option<Supplies>) -> String {
    left.map_or("Endless supplies".into(), |left| format!("Fuel {}, ammo {}", left.fuel, left.ammo))
}

fn steady(controls: Part, paper: &Paper) -> Part {
    if is_small(paper) { controls.min_height(SMALL_HEIGHT) } else { controls }
}

fn heading(title: &str, colour: Colour, note: &str) -> Part {
    row([text(title, BODY.bold().coloured(colour)).stretch(), text(note, BODY)]).aligned()
}

fn arrows(draft: &Draft, verb: &str, colour: Colour, order: fn(Direction) -> Order) -> Part {
    let arrow = |direction: Direction| {
        let order = order(direction);
        let button = Button::new(direction.arrow()).detail(verb).small().face(Face::Chosen(colour));
        match draft.why_not(order) {
            Some(words) => button.disabled().hint(words),
            None => {
                button.on_press(order.to_string()).control(order.to_string(), plan::label(order))
            }
        }
    };
    grid(ARROWS.len(), GAP, ARROWS.map(arrow))
}

/// Both segments: two square slots for moves, then two round ones for shots.
fn strip(vessel: Vessel, orders: Orders, open: Option<usize>) -> Part {
    let segment = |index: usize| {
        let is_open = open == Some(index);
        let name = if is_open { NOTE.bold().coloured(INK) } else { NOTE };
        let mut parts = vec![text(ordinal(index), name.centred()).width(26.0)];
        parts.extend(orders[index].moves.map(|aim| slot(aim, COLOUR[vessel], 3.0)));
        parts.extend(orders[index].shots.map(|aim| slot(aim, SHOT, SLOT / 2.0)));
        let words = format!("The {} segment: two moves, then two shots.", ordinal(index));
        let ground = if is_open { AMBER } else { CARD };
        row(parts).aligned().gap(2.0).padding(3.0, 2.0).filled(ground, 6.0).hint(words)
    };
    row([segment(0), segment(1)]).gap(GAP)
}

fn slot(order: Option<Direction>, colour: Colour, radius: f32) -> Part {
    let slot = match order {
        Some(direction) => {
            let arrow = text(direction.arrow(), NOTE.bold().centred().coloured(ink_on(colour)));
            column([arrow]).centred().filled(colour, radius)
        }
        None => space().painted(Paint::stroke(colour.alpha(150), 1.0), radius),
    };
    slot.width(SLOT).height(SLOT)
}
