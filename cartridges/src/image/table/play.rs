//! The page for a player: how to play, the wiring, and the assembler's remarks.

use fathom_kit::palette::{BODY, CARD, INK, NOTE, ORANGE, RED};
use fathom_kit::table::Part;
use fathom_kit::{Button, column, grid, row, space, text};
use fathom_machine::Sheet;
use fathom_machine::sheet::{Remark, TextStyle};
use fathom_roms::microvision as rom;

use super::{Workbench, clipped, headed};
use crate::image::Chip;
use crate::image::debugger::{Command, Wire};

const PROSE: TextStyle = TextStyle::new(14.0, INK);
const MOST_REMARKS: usize = 10;

impl Workbench<'_> {
    pub(super) fn wires(&self) -> Vec<Wire> {
        let table = (self.chip() == Chip::Tms1100).then_some(Wire::StraightOutputs);
        [Wire::Paddle].into_iter().chain(table).collect()
    }

    pub(super) fn how_to_play(&self) -> Part {
        let has_a_paddle = Wire::Paddle.is_on(self.console);
        let mut paragraphs = Vec::new();
        if self.program.is_built_in && has_a_paddle {
            paragraphs.extend(rom::SEA_WALL_MANUAL.split("\n\n").skip(1));
        } else {
            paragraphs.push("This is a real Microvision program, run instruction by instruction.");
            paragraphs.push(if has_a_paddle {
                "The left and right arrows, the wheel and a drag across the LCD all turn the knob."
            } else {
                "No paddle is wired. If the game needs one, press Paddle."
            });
        }
        if self.chip() == Chip::Tms1100 {
            paragraphs.push("If the picture is scrambled in blocks of four, press Output table.");
        }
        let prose = paragraphs.into_iter().map(|words| text(words.replace('\n', " "), PROSE));
        let mut parts = Vec::new();
        if self.program.has_source && self.paper.errors.is_empty() {
            parts = self.remarks(&self.program.listing().warnings);
        }
        parts.push(headed("How to play", column(prose).gap(8.0)));
        column(parts).gap(8.0)
    }

    pub(super) fn wiring(&self) -> Part {
        let mut buttons = Vec::new();
        for wire in self.wires() {
            let is_on = wire.is_on(self.console);
            let (label, hint) = match (wire, is_on) {
                (Wire::Paddle, true) => ("Paddle: on", "Take the knob out of the circuit"),
                (Wire::Paddle, false) => ("Paddle: off", "Wire the knob"),
                (Wire::StraightOutputs, true) => ("Output table: 1", "Change to output table 0"),
                (Wire::StraightOutputs, false) => ("Output table: 0", "Change to output table 1"),
            };
            let command = Command::Wire(wire, !is_on);
            buttons.push(Button::new(label).small().on_press(command.to_string()).hint(hint));
        }
        if !self.program.is_built_in {
            let button = Button::new("Label the keys").small().on_press(Sheet::LABEL_KEYS.into());
            buttons.push(button.hint("Write on the keys what they do in this game"));
        }
        buttons.push(self.halt_button());
        grid(2, 3.0, buttons)
    }

    /// A card for each of the first few.
    pub(super) fn remarks(&self, remarks: &[Remark]) -> Vec<Part> {
        let mut cards: Vec<Part> =
            remarks.iter().take(MOST_REMARKS).map(|remark| self.remark(remark)).collect();
        if remarks.len() > MOST_REMARKS {
            cards.push(text(format!("And {} more.", remarks.len() - MOST_REMARKS), NOTE));
        }
        cards
    }

    /// Where it is, what is wrong, and the line with the piece at fault picked out.
    fn remark(&self, remark: &Remark) -> Part {
        let (kind, colour) = if remark.is_error { ("Error", RED) } else { ("Warning", ORANGE) };
        let file = remark.file.rsplit(['/', '\\']).next().unwrap_or_default();
        let strong = BODY.coloured(colour).bold();
        let place = if file.is_empty() {
            String::new()
        } else {
            format!(" in {file:.60}, line {}", remark.line)
        };
        let mut lines = vec![
            text(format!("{kind}{place}"), strong),
            text(format!("{:.300}", remark.cause), BODY),
        ];
        let piece = |range: std::ops::Range<usize>, style: TextStyle| {
            let words = remark.text.get(range).unwrap_or_default();
            let words = clipped(words, style, self.width() - 40.0);
            (!words.is_empty()).then(|| text(words, style))
        };
        let pieces = [
            piece(0..remark.piece.start, NOTE),
            piece(remark.piece.clone(), NOTE.coloured(colour).bold()),
            piece(remark.piece.end..remark.text.len(), NOTE),
        ];
        lines.push(row(pieces.into_iter().flatten()).gap(4.0).wrapping());
        let stripe = space().width(4.0).filled(colour, 2.0);
        row([stripe, column(lines).gap(2.0).grow()]).gap(8.0).padding(6.0, 6.0).filled(CARD, 8.0)
    }
}
