//! The page of the last instructions that have run.

use fathom_kit::palette::{BLUE, BODY, CARD, NOTE};
use fathom_kit::table::Part;
use fathom_kit::{column, row, text};

use super::{Workbench, address_cell, clipped};
use crate::image::Console;
use crate::image::debugger::LONGEST_INSTRUCTION;
use crate::image::place::Place;

const INSTRUCTIONS: usize = 48;
const LABEL_WIDTH: f32 = 64.0;
const CODE_WIDTH: f32 = 104.0;

impl Workbench<'_> {
    /// The latest comes first, each with what it changed.
    pub(super) fn past(&self) -> Part {
        let mut states = Vec::new();
        let clocks = INSTRUCTIONS as u64 * LONGEST_INSTRUCTION;
        self.debugger.past.replay(self.console, clocks, |console| states.push(console.clone()));
        if states.is_empty() {
            return text("No instruction has run yet.", BODY);
        }
        let rows =
            states.iter().rev().take(INSTRUCTIONS).map(|before| self.instruction_run(before));
        let rows = column(rows).gap(2.0).padding(6.0, 4.0).filled(CARD, 6.0);
        column([text("The last instructions, the latest first", NOTE), rows]).gap(4.0)
    }

    fn instruction_run(&self, before: &Console) -> Part {
        let listing = self.program.listing();
        let label = listing.labels.get(&before.address()).map_or("", String::as_str);
        let label_style = BODY.coloured(BLUE).bold();
        let words = before.instruction().text(|target| listing.name_of(target));
        let mut after = before.clone();
        after.step();

        // The program counter is first among the registers, and always changes.
        let registers = Place::registers(self.chip()).skip(1).filter(|place| place.can_be_set());
        let places = registers.chain((0..after.ram().len()).map(Place::Ram));
        let changed = places.filter(|&place| after.get(place) != before.get(place));
        let changes: Vec<String> =
            changed.map(|place| format!("{}={:X}", place.title(), after.get(place))).collect();
        row([
            address_cell(Some(before.address())),
            text(clipped(label, label_style, LABEL_WIDTH - 2.0), label_style).width(LABEL_WIDTH),
            text(clipped(&words, BODY, CODE_WIDTH - 2.0), BODY).width(CODE_WIDTH),
            text(changes.join(", "), NOTE).grow(),
        ])
        .aligned()
        .gap(6.0)
    }
}
