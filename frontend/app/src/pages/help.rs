//! A cartridge's keys and its manual.

use std::sync::Arc;

use fathom_kit::palette::{BODY, CARD, HEADING, INK, NOTE};
use fathom_kit::table::fitted_pane;
use fathom_kit::{Element, board, column, row, text};
use fathom_machine::sheet::{Area, Paint, TextStyle};
use fathom_machine::{CartridgeSpec, KeyCap, Overlay};

use super::{Content, Context, Kind, Page, Request, Response, parts};
use crate::keyboard::{Command, Keyboard};
use crate::look::{handheld, marks};
use crate::paint::Layer;

const PROSE: TextStyle = TextStyle::new(14.0, INK);
const SUBHEADING: TextStyle = TextStyle::new(16.0, INK).bold();
const KEYS_WIDTH: f32 = 380.0;
const KEY_SIZE: (f32, f32) = (100.0, 28.0);
const DIAGRAM_WIDTH: f32 = 300.0;

pub struct HelpPage {
    spec: Arc<CartridgeSpec>,
}

impl HelpPage {
    pub fn new(spec: Arc<CartridgeSpec>) -> Self {
        Self { spec }
    }

    fn manual(&self) -> Element<()> {
        let mut parts = Vec::new();
        let mut section = String::new();
        for source in self.spec.manual.split("\n\n") {
            let words = source.split_whitespace().collect::<Vec<_>>().join(" ");
            if let Some(heading) = words.strip_prefix("# ") {
                parts.extend(self.diagrams(&std::mem::replace(&mut section, heading.into())));
                parts.push(text(heading, SUBHEADING));
            } else {
                parts.push(text(words, PROSE));
            }
        }
        parts.extend(self.diagrams(&section));
        column(parts).gap(8.0)
    }

    /// Those that follow a section, side by side. Their boards are numbered after the keys'.
    fn diagrams(&self, section: &str) -> Option<Element<()>> {
        let mut figures = Vec::new();
        for (index, diagram) in
            self.spec.diagrams.iter().enumerate().filter(|(_, diagram)| diagram.section == section)
        {
            let height = (DIAGRAM_WIDTH * diagram.extent.height / diagram.extent.width).ceil();
            let picture = board(self.spec.overlay.keys.len() + index).height(height);
            figures
                .push(column([picture, text(diagram.caption, NOTE)]).gap(4.0).width(DIAGRAM_WIDTH));
        }
        (!figures.is_empty()).then(|| row(figures).wrapping().gap(16.0).padding(0.0, 4.0))
    }

    fn keys(&self, keyboard: &Keyboard) -> Element<()> {
        let advice = format!(
            "Keys take clicks too. The numeric pad is a second keypad, laid out the same way. {} \
             lists the window's own keys, and {} changes any of them.",
            keyboard.name_of(Command::Menu),
            keyboard.name_of(Command::Settings)
        );
        let mut lines = vec![text("Keys", HEADING)];
        lines.extend(
            self.spec
                .overlay
                .keys
                .iter()
                .enumerate()
                .map(|(index, cap)| key(index, cap, &self.spec.overlay, keyboard)),
        );
        lines.push(text(advice, NOTE));
        column(lines).gap(5.0).padding(12.0, 10.0).filled(CARD, 10.0)
    }
}

/// A key as it looks on the handheld, what it does, and the PC keys that press it.
fn key(index: usize, cap: &KeyCap, overlay: &Overlay, keyboard: &Keyboard) -> Element<()> {
    let mut names = keyboard.all_for(cap, overlay);
    if names.is_empty() {
        names.push(format!("{}, and then ring it", keyboard.name_of(Command::Ring)));
    }
    let words = column([text(&cap.help, BODY), text(names.join("  or  "), NOTE)]);
    row([board(index).width(KEY_SIZE.0).height(KEY_SIZE.1), words.grow()]).aligned().gap(10.0)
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

    fn draw_board(&self, number: usize, area: Area, layer: &mut Layer, context: &Context) {
        let keys = &self.spec.overlay.keys;
        if let Some(cap) = keys.get(number) {
            let (face, ink) = handheld::key_colours(cap.tint);
            layer.fill(area, 6.0, face);
            layer.rectangle(area, 6.0, Paint::stroke(INK.alpha(50), 1.0));
            let style = NOTE.coloured(ink).bold().centred();
            layer.text(
                area.centre(),
                &cap.label,
                fathom_kit::text::fitted(&cap.label, style, area.width),
            );
        } else if let Some(diagram) = self.spec.diagrams.get(number - keys.len()) {
            let mut pane = fitted_pane("", diagram.extent, diagram.is_y_up, area);
            (diagram.draw)(&mut pane);
            let mut figure = Layer::default();
            marks::draw_pane(&mut figure, &pane);
            figure.darken_if(context.appearance.is_dark);
            layer.append(figure);
        }
    }

    fn cartridge(&self) -> Option<Arc<CartridgeSpec>> {
        Some(Arc::clone(&self.spec))
    }
}
