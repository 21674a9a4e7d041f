//! F1: a cartridge's keys and its manual.

use std::sync::Arc;

use fathom_machine::CartridgeSpec;
use fathom_machine::sheet::{Area, Paint, TextStyle};

use super::art::{CARD, MUTED_INK, PAPER, RULE, TITLE};
use super::buttons::button;
use super::{Context, Gesture, Page, Wish, stepped};
use crate::keyboard::{Command, Keyboard};
use crate::look::{handheld, theme};
use crate::paint::{Layer, text};

const COLUMN: Area = Area::new(424.0, 88.0, 304.0, 490.0);
const GUTTER: f32 = 26.0;
const BODY: TextStyle = TextStyle::new(13.5, theme::INK).wrapped(COLUMN.width);
const HEADING: TextStyle = TextStyle::new(15.0, theme::INK).bold().wrapped(COLUMN.width);
const CLOSE: Area = Area::new(898.0, 596.0, 160.0, 40.0);
const TURN: Area = Area::new(424.0, 596.0, 200.0, 40.0);

pub(in crate::window) struct HelpPage {
    spec: Arc<CartridgeSpec>,
    /// Each paragraph with its depth in the column. Two columns make a leaf.
    columns: Vec<Vec<(f32, String, TextStyle)>>,
    leaf: usize,
}

impl HelpPage {
    pub fn new(spec: Arc<CartridgeSpec>) -> Self {
        let (mut columns, mut column, mut depth) = (Vec::new(), Vec::new(), 0.0);
        let paragraphs: Vec<_> = spec.manual.split("\n\n").map(paragraph).collect();
        for (index, (words, style, height)) in paragraphs.iter().enumerate() {
            // A heading stays with the paragraph below it, and has 8 points of space around it.
            let follower =
                paragraphs.get(index + 1).filter(|_| style.bold).map_or(0.0, |next| 8.0 + next.2);
            if depth + height + follower > COLUMN.height {
                columns.push(std::mem::take(&mut column));
                depth = 0.0;
            }
            depth += if style.bold && depth > 0.0 { 6.0 } else { 0.0 };
            column.push((depth, words.clone(), *style));
            depth += height + if style.bold { 2.0 } else { 8.0 };
        }
        columns.push(column);
        Self { spec, columns, leaf: 0 }
    }

    fn leaves(&self) -> usize {
        self.columns.len().div_ceil(2)
    }

    fn keys(&self, layer: &mut Layer, keyboard: &Keyboard) {
        let panel = Area::new(32.0, 26.0, 366.0, 612.0);
        layer.fill(panel, 10.0, CARD);
        layer.text((48.0, 50.0), "Keys", TITLE);
        let pitch = (452.0 / self.spec.overlay.keys.len() as f32).min(37.0).floor();
        for (row, cap) in self.spec.overlay.keys.iter().enumerate() {
            let (y, (face, ink)) = (92.0 + pitch * row as f32, handheld::key_colours(cap.tint));
            let key = Area::new(48.0, y - 13.0, 92.0, 26.0);
            layer.fill(key, 6.0, face);
            layer.rectangle(key, 6.0, Paint::stroke(theme::INK.alpha(50), 1.0));
            layer.text(
                key.centre(),
                &cap.label,
                text::fitted(&cap.label, TextStyle::new(12.0, ink).bold().centred(), 84.0),
            );
            layer.text(
                (152.0, y - 7.0),
                &cap.help,
                text::fitted(&cap.help, TextStyle::new(12.5, theme::INK), 234.0),
            );
            layer.text(
                (152.0, y + 7.5),
                &keyboard.all_for(cap).join("  or  "),
                TextStyle::new(11.0, MUTED_INK),
            );
        }
        layer.fill(Area::new(48.0, 536.0, 334.0, 1.0), 0.0, RULE);
        let advice = format!(
            "Keys take clicks too. The numeric pad is a second keypad, laid out the same way. {} lists the window's own keys, and {} changes any of them.",
            keyboard.name_of(Command::Menu),
            keyboard.name_of(Command::Settings)
        );
        layer.text((48.0, 556.0), &advice, TextStyle::new(12.0, MUTED_INK).wrapped(334.0));
    }
}

impl Page for HelpPage {
    fn handle(&mut self, gesture: Gesture, _: &Context) -> Option<Wish> {
        if let Some((across, down)) = gesture.arrow() {
            self.leaf = stepped(self.leaf, across + down, self.leaves());
        } else if gesture.clicks(TURN) {
            self.leaf = (self.leaf + 1) % self.leaves();
        }
        (gesture.confirms() || gesture.clicks(CLOSE)).then_some(Wish::Back)
    }

    fn draw(&self, layer: &mut Layer, context: &Context) {
        layer.fill(PAPER, 14.0, theme::PAPER);
        self.keys(layer, &context.dressing.keyboard);
        layer.text((COLUMN.x, 50.0), &self.spec.title, TITLE);
        for (column, x) in
            self.columns.iter().skip(2 * self.leaf).zip([COLUMN.x, COLUMN.right() + GUTTER])
        {
            for (depth, words, style) in column {
                layer.text((x, COLUMN.y + depth), words, *style);
            }
        }
        if self.leaves() > 1 {
            button(
                layer,
                TURN,
                &format!("←  Page {} of {}  →", self.leaf + 1, self.leaves()),
                false,
            );
        }
        button(layer, CLOSE, "Esc: close", true);
    }

    fn cartridge(&self) -> Option<Arc<CartridgeSpec>> {
        Some(Arc::clone(&self.spec))
    }

    fn command(&self) -> Option<Command> {
        Some(Command::Help)
    }
}

/// Its words on one line, its style, and its height once broken.
fn paragraph(source: &str) -> (String, TextStyle, f32) {
    let words = source.split_whitespace().collect::<Vec<_>>().join(" ");
    let (words, style) =
        words.strip_prefix("# ").map_or((words.clone(), BODY), |heading| (heading.into(), HEADING));
    let height = text::lines(&words, style).len() as f32 * style.size * text::LEADING;
    (words, style, height)
}
