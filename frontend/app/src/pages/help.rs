//! A cartridge's keys and its manual.

use std::sync::Arc;

use fathom_kit::palette::{BODY, CARD, HEADING, INK, NOTE};
use fathom_kit::{Element, column, row, text};
use fathom_machine::sheet::{Paint, TextStyle};
use fathom_machine::{CartridgeSpec, KeyCap};

use super::{Content, Context, Kind, Page, Request, Response, parts};
use crate::keyboard::{Command, Keyboard};
use crate::look::handheld;

const PROSE: TextStyle = TextStyle::new(14.0, INK);
const SUBHEADING: TextStyle = TextStyle::new(16.0, INK).bold();
const KEYS_WIDTH: f32 = 380.0;
const KEY_WIDTH: f32 = 92.0;

pub struct HelpPage {
    spec: Arc<CartridgeSpec>,
}

impl HelpPage {
    pub fn new(spec: Arc<CartridgeSpec>) -> Self {
        Self { spec }
    }

    fn manual(&self) -> Element<()> {
        let paragraph = |source: &str| {
            let words = source.split_whitespace().collect::<Vec<_>>().join(" ");
            match words.strip_prefix("# ") {
                Some(heading) => text(heading, SUBHEADING),
                None => text(words, PROSE),
            }
        };
        column(self.spec.manual.split("\n\n").map(paragraph)).gap(8.0)
    }

    fn keys(&self, keyboard: &Keyboard) -> Element<()> {
        let advice = format!(
            "Keys take clicks too. The numeric pad is a second keypad, laid out the same way. {} \
             lists the window's own keys, and {} changes any of them.",
            keyboard.name_of(Command::Menu),
            keyboard.name_of(Command::Settings)
        );
        let mut lines = vec![text("Keys", HEADING)];
        lines.extend(self.spec.overlay.keys.iter().map(|cap| key(cap, keyboard)));
        lines.push(text(advice, NOTE));
        column(lines).gap(5.0).padding(12.0, 10.0).filled(CARD, 10.0)
    }
}

/// A key as it looks on the handheld, what it does, and the PC keys that press it.
fn key(cap: &KeyCap, keyboard: &Keyboard) -> Element<()> {
    let (face, ink) = handheld::key_colours(cap.tint);
    let label = column([text(&cap.label, NOTE.coloured(ink).bold().centred())]);
    let outlined = label.padding(2.0, 5.0).painted(Paint::stroke(INK.alpha(50), 1.0), 6.0);
    let words = column([text(&cap.help, BODY), text(keyboard.all_for(cap).join("  or  "), NOTE)]);
    row([column([outlined]).filled(face, 6.0).width(KEY_WIDTH), words.grow()]).aligned().gap(10.0)
}

impl Page for HelpPage {
    const KIND: Kind = Kind::Help;
    type Action = ();

    fn content(&self, context: &Context) -> Content<()> {
        let keys = self.keys(&context.appearance.keyboard);
        let body = if context.columns(KEYS_WIDTH) > 1 {
            row([self.manual().grow(), column([keys]).width(KEYS_WIDTH)]).gap(28.0)
        } else {
            column([self.manual(), keys]).gap(14.0)
        };
        parts::page(context, &self.spec.title, body, [parts::back_button(context, ())])
    }

    fn press(&mut self, (): (), _: &Context) -> Response {
        Request::Back.into()
    }

    fn cartridge(&self) -> Option<Arc<CartridgeSpec>> {
        Some(Arc::clone(&self.spec))
    }
}
