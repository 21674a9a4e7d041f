//! What several pages are made of.

use fathom_kit::palette::{self, BODY, TITLE};
use fathom_kit::{Button, Element, board, column, row, space, text};
use fathom_machine::sheet::{Area, TextStyle};
use fathom_machine::{CartridgeSpec, Lcd};

use super::placement::{Content, Ground};
use super::{Context, Response};
use crate::keyboard::Command;
use crate::link::Room;
use crate::look::lcd;
use crate::paint::Layer;

pub const CARTRIDGE_WIDTH: f32 = 192.0;
const CARTRIDGE_HEIGHT: f32 = 316.0;
const COVER_SIZE: f32 = 140.0;
const SMALL_COVER_SIZE: f32 = 76.0;
const TINY_COVER_SIZE: f32 = 44.0;
const IMAGE_KIND: TextStyle = TextStyle::new(12.0, palette::CREAM);
const CAREER: TextStyle = TextStyle::new(12.0, palette::AMBER).bold();
const FOOT_BUTTON_WIDTH: f32 = 170.0;
/// A page that is narrower than this has no cartridge beside its body.
const LEAST_WIDTH_WITH_CARTRIDGE: f32 = 900.0;

/// The usual page: a title, a body, and buttons of which the first is the way out.
pub fn page<Action>(
    context: &Context,
    title: impl Into<String>,
    body: Element<Action>,
    buttons: impl IntoIterator<Item = Element<Action>>,
) -> Content<Action> {
    let mut foot = Vec::new();
    for button in buttons {
        if context.is_compact() {
            foot.push(button.stretch());
        } else {
            foot.push(button.min_width(FOOT_BUTTON_WIDTH));
            foot.extend((foot.len() == 1).then(|| space().grow()));
        }
    }
    let foot = row(foot).wrapping().gap(8.0);
    Content { ground: Ground::Paper, head: text(title, TITLE), body, foot }
}

/// A button that also names its key, where there is room for that and a keyboard is in use.
pub fn keyed(context: &Context, button: Button, key: impl Into<String>) -> Button {
    if context.is_compact() || context.appearance.keyboard.pad.is_some() {
        button
    } else {
        button.aside(key)
    }
}

pub fn back_button<Action>(context: &Context, action: Action) -> Element<Action> {
    keyed(context, Button::new("Back"), "Esc").on_press(action)
}

pub fn help_button<Action>(context: &Context, action: Action) -> Element<Action> {
    keyed(context, Button::new("Help"), context.appearance.keyboard.name_of(Command::Help))
        .on_press(action)
}

/// Brings a page's copy of the room up to date.
pub fn follow_room(known: &mut Room, context: &Context) -> Response {
    match context.room() {
        Some(room) if room != known => {
            known.clone_from(room);
            Response::Done
        }
        _ => Response::Ignored,
    }
}

/// A body with a cartridge standing at its left, if there is room. The cover is board 0.
pub fn beside_cartridge<Action>(
    context: &Context,
    spec: &CartridgeSpec,
    body: Element<Action>,
) -> Element<Action> {
    if context.width() < LEAST_WIDTH_WITH_CARTRIDGE || context.is_compact() {
        return body;
    }
    row([column([cartridge(spec, 0, "")]).width(CARTRIDGE_WIDTH), body.grow()]).gap(28.0)
}

/// A cartridge as it stands on the shelf. [`draw_cover`] fills its board. Any words on the
/// user's career take the place of its grip.
pub fn cartridge<Action>(spec: &CartridgeSpec, cover: usize, career: &str) -> Element<Action> {
    let label = column([
        row([board(cover).width(COVER_SIZE).height(COVER_SIZE)]).centred(),
        text(&spec.title, TextStyle::new(15.5, palette::WHITE).bold().centred()),
        text(&spec.blurb, TextStyle::new(12.5, palette::CREAM).centred()),
    ]);
    let ridge =
        || row([space().width(80.0).height(2.0).filled(palette::RECESS.alpha(170), 0.0)]).centred();
    let grip = match career {
        "" => column([ridge(), ridge(), ridge()]).gap(4.0).padding(0.0, 2.0),
        words => text(words, CAREER.centred()),
    };
    column([label.gap(8.0).padding(9.0, 12.0).filled(spec.overlay.colour, 12.0).stretch(), grip])
        .gap(8.0)
        .padding(8.0, 8.0)
        .filled(palette::CASE, 18.0)
        .min_height(CARTRIDGE_HEIGHT)
}

/// A cartridge lying in a list.
pub fn cartridge_card<Action>(spec: &CartridgeSpec, cover: usize, career: &str) -> Element<Action> {
    let mut lines = vec![
        text(&spec.title, TextStyle::new(16.0, palette::WHITE).bold()),
        text(&spec.blurb, BODY.coloured(palette::CREAM)),
    ];
    lines.extend((!career.is_empty()).then(|| text(career, CAREER)));
    let words = column(lines);
    row([board(cover).width(SMALL_COVER_SIZE).height(SMALL_COVER_SIZE), words.grow()])
        .aligned()
        .gap(12.0)
        .padding(10.0, 10.0)
        .filled(spec.overlay.colour, 18.0)
}

/// An image, which takes less room on the shelf than a duel.
pub fn image_card<Action>(spec: &CartridgeSpec, cover: usize) -> Element<Action> {
    let title = text(format!("{:.36}", spec.title), BODY.coloured(palette::WHITE).bold());
    let is_an_image = spec.image.checksum != 0;
    let kind = is_an_image.then(|| text("Microvision program", IMAGE_KIND));
    let words = column([title].into_iter().chain(kind));
    row([board(cover).width(TINY_COVER_SIZE).height(TINY_COVER_SIZE), words.grow()])
        .aligned()
        .gap(8.0)
        .padding(6.0, 6.0)
        .filled(spec.overlay.colour, 14.0)
}

/// Draws a cartridge's cover on an LCD that fills an area.
pub fn draw_cover(layer: &mut Layer, area: Area, spec: &CartridgeSpec) {
    // Whole points to the pixel keep the squares even.
    let side = 16.0 * ((area.width - 12.0) / 16.0).floor();
    let pixels = Area::around(area.centre(), side, side);
    layer.fill(area, 8.0, palette::RECESS);
    lcd::glass(layer, pixels);
    lcd::pixels(layer, pixels, &Lcd::darkness_of(spec.cover));
}
