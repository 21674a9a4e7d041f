//! What the pages are drawn with.

use fathom_machine::sheet::{Area, Point, TextStyle};
use fathom_machine::{CartridgeSpec, Colour, Lcd};

use crate::look::{lcd, theme};
use crate::paint::Layer;

pub(super) const PAPER: Area = Area::new(18.0, 12.0, 1064.0, 640.0);
pub(super) const MUTED_INK: Colour = Colour::hex(0x626b75);
pub(super) const CARD: Colour = Colour::hex(0xfaf6ea);
pub(super) const RULE: Colour = Colour::hex(0xd3cab2);
pub(super) const TITLE: TextStyle = TextStyle::new(22.0, theme::INK).bold();
pub(super) const HEADING: TextStyle = TextStyle::new(14.0, theme::INK).bold();
pub(super) const NOTE: TextStyle = TextStyle::new(13.0, MUTED_INK);
pub(super) const CARTRIDGE_SIZE: Point = (192.0, 356.0);
/// Where every page has its way out, and its way on.
pub(super) const BACK: Area = Area::new(46.0, 588.0, 192.0, 44.0);
pub(super) const ONWARD: Area = Area::new(838.0, 588.0, 220.0, 44.0);

/// A sheet of paper with a title.
pub(super) fn paper(layer: &mut Layer, title: &str) {
    layer.fill(PAPER, 14.0, theme::PAPER);
    layer.text((46.0, 50.0), title, crate::paint::text::fitted(title, TITLE, 1000.0));
}

/// A save's date in the local time.
pub(super) fn date(seconds_since_1970: u32) -> String {
    let moment = jiff::Timestamp::from_second(seconds_since_1970.into()).unwrap_or_default();
    moment.to_zoned_datetime(jiff::tz::TimeZone::system()).strftime("%-d %b %Y, %H:%M").to_string()
}

/// A cartridge as it stands on the shelf, from its top left corner.
pub(super) fn cartridge(layer: &mut Layer, (x, y): Point, spec: &CartridgeSpec) {
    let case = Area::new(x, y, CARTRIDGE_SIZE.0, CARTRIDGE_SIZE.1);
    layer.fill(case, 18.0, theme::CASE);
    layer.fill(
        Area::new(x + 8.0, y + 8.0, case.width - 16.0, case.height - 42.0),
        12.0,
        spec.overlay.colour,
    );
    for ridge in [0.0, 6.0, 12.0] {
        layer.fill(
            Area::new(x + 56.0, case.bottom() - 24.0 + ridge, 80.0, 2.0),
            0.0,
            theme::RECESS.alpha(170),
        );
    }
    let pixels = Area::new(x + 32.0, y + 32.0, 128.0, 128.0);
    layer.fill(pixels.grown(12.0), 8.0, theme::RECESS);
    lcd::glass(layer, pixels);
    lcd::pixels(layer, pixels, &Lcd::darkness_of(spec.cover));
    let title = TextStyle::new(17.0, theme::WHITE).bold().centred();
    layer.text(
        (case.centre().0, y + 195.0),
        &spec.title,
        crate::paint::text::fitted(&spec.title, title, 160.0),
    );
    layer.text(
        (case.centre().0, y + 223.0),
        &spec.blurb,
        TextStyle::new(12.5, theme::PAPER).centred().wrapped(156.0),
    );
}
