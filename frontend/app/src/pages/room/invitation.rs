//! How to join: a QR code, an address and a code. The QR code is the page's board.

use fathom_kit::palette::{BODY, HEADING, INK, NOTE};
use fathom_kit::{Button, Element, board, column, row, text};
use fathom_machine::sheet::TextStyle;

use super::{Action, Context};
use crate::link::{Host, Room};

const COLUMN_WIDTH: f32 = 280.0;
const SMALL_SIZE: f32 = 150.0;
const MOST_OTHER_ADDRESSES: usize = 3;

/// `None` if the host has not said how to join. `is_beside` the rest, it has a column to itself.
pub fn element(
    room: &Room,
    host: Option<&Host>,
    is_beside: bool,
    context: &Context,
) -> Option<Element<Action>> {
    let details = room.details.as_ref()?;
    let is_large = is_beside && !context.is_compact();
    let large = |size| TextStyle::new(if is_large { size } else { 0.75 * size }, INK).bold();
    let facts = column([
        text("Scan it, or open", NOTE),
        text(details.address(), large(20.0)),
        text("and give the code", NOTE),
        text(&details.code, large(28.0)),
    ]);
    let size = if is_large { COLUMN_WIDTH } else { SMALL_SIZE };
    let code = board(0).width(size).height(size);
    let mut lines = if is_beside {
        vec![code, facts]
    } else {
        vec![text("Invite others", HEADING), row([code, facts.grow()]).aligned().gap(10.0)]
    };
    match host {
        Some(host) if host.is_on_the_network() => lines.extend(open_to_the_network(host)),
        // Scanning is of no use until this has been changed, so it comes first.
        Some(_) => lines.insert(0, closed_to_the_network()),
        None => {}
    }
    let lines = column(lines).gap(6.0);
    Some(match (is_large, is_beside) {
        (true, _) => lines.width(COLUMN_WIDTH),
        (_, true) => lines.width(SMALL_SIZE + 30.0),
        _ => lines,
    })
}

fn closed_to_the_network() -> Element<Action> {
    column([
        text("Phones cannot join until you press this:", BODY.bold()),
        Button::main("Open to the local network").on_press(Action::Network),
    ])
    .gap(6.0)
}

fn open_to_the_network(host: &Host) -> Vec<Element<Action>> {
    let mut lines = vec![
        Button::new("Close to the local network").on_press(Action::Network),
        text("Anyone on your network who has the code can join. Nothing is encrypted.", NOTE),
    ];
    let others = host.other_addresses().iter().take(MOST_OTHER_ADDRESSES);
    let others: Vec<String> = others.map(ToString::to_string).collect();
    if !others.is_empty() {
        let words = format!("If that address does not answer, try {}", others.join("  or  "));
        lines.push(text(words, NOTE));
    }
    lines
}
