//! The page of code: the source or a disassembly, with its breakpoints and its labels.

use std::borrow::Cow;

use fathom_kit::palette::{AMBER, BLUE, BODY, CARD, DEEP_WATER, GREY, NOTE, RED};
use fathom_kit::table::Part;
use fathom_kit::{Button, column, drawing, row, space, text};
use fathom_machine::sheet::Paint;

use super::{Workbench, address_cell, clipped, headed};
use crate::image::debugger::{Command, Goal};
use crate::image::listing::{Line, Listing};
use crate::image::place::Access;

const ROW_HEIGHT: f32 = 24.0;
const TOUCHED_ROW_HEIGHT: f32 = 44.0;
const LABEL_WIDTH: f32 = 64.0;
/// What the rest of the table takes of the paper's height: if it is beside the code, if it is
/// above and below it, and on a phone that is on its side.
const HEIGHT_TAKEN: [f32; 3] = [196.0, 380.0, 60.0];
const MOST_LABELS: usize = 80;

impl Workbench<'_> {
    pub(super) fn code(&self) -> Part {
        let listing = self.listing_with_the_next_instruction();
        let rows = self.rows();
        let here = listing.line_at(self.address_in_view()).unwrap_or(0);
        let last_top = listing.lines.len().saturating_sub(rows);
        let top =
            self.debugger.view.top_line.unwrap_or(here.saturating_sub(rows / 3)).min(last_top);

        let scroll = |label: &str, hint: &str, line: Option<usize>| {
            Button::new(label).small().on_press(Command::Scroll(line).to_string()).hint(hint)
        };
        let run_to = self.debugger.view.picked.map(|address| Command::Run(Goal::Address(address)));
        let why_not = run_to.is_none().then_some("Choose a line first.");
        let run_to = run_to.map(|command| command.to_string()).unwrap_or_default();
        let place = listing.lines.get(top).filter(|line| line.number > 0).map(|line| {
            let file = line.file.rsplit(['/', '\\']).next().unwrap_or_default();
            clipped(&format!("{file}:{}", line.number), NOTE, self.width() - 260.0)
        });
        let bar = row([
            scroll("↑", "Earlier lines", Some(top.saturating_sub(rows - 1))),
            scroll("↓", "Later lines", Some((top + rows - 1).min(last_top))),
            scroll("PC", "Go to the next instruction", None),
            Button::new("Run to here").small().unless(why_not, run_to),
            text(place.unwrap_or_default(), NOTE.right()).grow(),
            space().width(6.0),
        ]);

        let lines = listing.lines.iter().skip(top).take(rows).map(|line| self.line(line));
        let mut parts = vec![bar.aligned().gap(3.0), column(lines).filled(CARD, 6.0)];
        if self.is_small() {
            parts.extend(self.stops().map(|stops| headed("Stops", stops)));
        }
        if self.program.has_source && !listing.labels.is_empty() {
            parts.push(headed("Labels", labels(&listing)));
        }
        column(parts).gap(4.0)
    }

    /// While the program runs, the view keeps still, so that a line can be clicked.
    fn address_in_view(&self) -> usize {
        let resting =
            self.debugger.breakpoints.first().copied().unwrap_or(self.chip().first_address());
        if self.debugger.is_halted { self.console.address() } else { resting }
    }

    /// The program's listing, or a disassembly if it has strayed from that.
    fn listing_with_the_next_instruction(&self) -> Cow<'_, Listing> {
        let listing = self.program.listing();
        let address = self.console.address();
        let line = listing.line_at(address).map(|line| &listing.lines[line]);
        let has_it =
            line.is_some_and(|line| self.program.has_source || line.addresses.start == address);
        if has_it || !self.debugger.is_halted {
            Cow::Borrowed(listing)
        } else {
            Cow::Owned(Listing::of_image(&self.program.image, address))
        }
    }

    pub(super) fn row_height(&self) -> f32 {
        if self.paper.is_touch { TOUCHED_ROW_HEIGHT } else { ROW_HEIGHT }
    }

    fn rows(&self) -> usize {
        let shape =
            usize::from(self.is_small()) * (1 + usize::from(self.paper.width > self.paper.height));
        (((self.paper.height - HEIGHT_TAKEN[shape]) / self.row_height()) as usize).max(5)
    }

    fn line(&self, line: &Line) -> Part {
        let address = (!line.addresses.is_empty()).then_some(line.addresses.start);
        let mut parts = vec![address_cell(address)];
        parts.extend(self.columns(line, self.width() - self.row_height() - 44.0));
        let words = row(parts).aligned().gap(6.0).min_height(self.row_height()).grow();
        let Some(address) = address else {
            return row([space().width(self.row_height()), words]);
        };

        let is_set = self.debugger.breakpoints.contains(&address);
        let dot = drawing(move |pane, area| {
            let paint = if is_set { Paint::fill(RED) } else { Paint::stroke(GREY.alpha(110), 1.5) };
            pane.circle(area.centre(), 6.0, paint);
        });
        let meaning =
            format!("{} a breakpoint at ${address:03X}", if is_set { "Clear" } else { "Set" });
        let toggle = Command::Break(address, !is_set).to_string();
        let pick = Command::Pick(address).to_string();
        let both = row([
            dot.width(self.row_height()).control(toggle, &meaning).hint(meaning),
            words.control(pick, format!("Line at ${address:03X}")),
        ]);
        if self.debugger.is_halted && line.addresses.contains(&self.console.address()) {
            both.filled(AMBER, 4.0)
        } else if self.debugger.view.picked == Some(address) {
            both.filled(DEEP_WATER, 4.0)
        } else {
            both
        }
    }

    /// A line's label, its code and its comment, as far as they fit.
    pub(super) fn columns(&self, line: &Line, mut room: f32) -> Vec<Part> {
        let label_style = BODY.coloured(BLUE).bold();
        let pieces = [
            (line.text.get(..line.code.start), label_style),
            (line.text.get(line.code.clone()), BODY),
            (line.text.get(line.code.end..), NOTE),
        ];
        let is_all_comment =
            line.text.get(..line.code.end).is_some_and(|rest| rest.trim().is_empty());
        let mut parts = Vec::new();
        for (words, style) in pieces.into_iter().skip(if is_all_comment { 2 } else { 0 }) {
            let words = clipped(words.unwrap_or_default(), style, room - 2.0);
            let least = if style == label_style { LABEL_WIDTH } else { 0.0 };
            let width = (fathom_kit::text::width(&words, style) + 2.0).max(least);
            if width < room && (room > 40.0 || !self.is_small()) {
                room -= width + 6.0;
                parts.push(text(words, style).width(width));
            }
        }
        parts
    }

    /// The breakpoints and the watchpoints, each as a button that clears it.
    pub(super) fn stops(&self) -> Option<Part> {
        let clear = |label: String, command: Command| {
            Button::new(label).small().on_press(command.to_string()).hint("Clear it")
        };
        let breakpoint = |&address: &usize| {
            let name = self.program.listing().name_of(address);
            clear(format!("{name:.16} ×"), Command::Break(address, false))
        };
        let watchpoint = |&access: &Access| {
            let verb = if access.is_write { "Write" } else { "Read" };
            clear(format!("{verb} {} ×", access.place.title()), Command::Watch(access, false))
        };
        let mut buttons: Vec<Part> = self.debugger.breakpoints.iter().map(breakpoint).collect();
        buttons.extend(self.debugger.watchpoints.iter().map(watchpoint));
        (!buttons.is_empty()).then(|| row(buttons).wrapping().gap(3.0))
    }
}

/// A button for each label, which shows the code there.
fn labels(listing: &Listing) -> Part {
    let buttons = listing.labels.iter().filter_map(|(&address, name)| {
        let command = Command::Scroll(Some(listing.line_at(address)?.saturating_sub(1)));
        Some(Button::new(format!("{name:.20}")).small().on_press(command.to_string()))
    });
    row(buttons.take(MOST_LABELS)).wrapping().gap(3.0)
}
