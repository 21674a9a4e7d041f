//! QR codes, for a page and for a terminal.

use fathom_kit::palette::{SHADOW, WHITE};
use fathom_machine::sheet::Area;
use qrcodegen::{QrCode, QrCodeEcc};

use crate::paint::Layer;

/// The clear margin that the standard asks for, in modules.
const QUIET_ZONE: i32 = 4;

/// Whether each module is dark, row by row, with the margin. Text that is too long has no rows.
fn modules(text: &str) -> Vec<Vec<bool>> {
    let Ok(code) = QrCode::encode_text(text, QrCodeEcc::Medium) else { return Vec::new() };
    let span = -QUIET_ZONE..code.size() + QUIET_ZONE;
    span.clone().map(|y| span.clone().map(|x| code.get_module(x, y)).collect()).collect()
}

/// Draws it black on white in either theme, as large as it fits.
pub fn draw(layer: &mut Layer, area: Area, text: &str) {
    let rows = modules(text);
    let pitch = (area.width.min(area.height) / rows.len().max(1) as f32).floor();
    let side = pitch * rows.len() as f32;
    let corner = Area::around(area.centre(), side, side);
    layer.fill(area, 8.0, WHITE);
    for (y, row) in rows.iter().enumerate() {
        let mut left = corner.x.round();
        for run in row.chunk_by(PartialEq::eq) {
            let width = run.len() as f32 * pitch;
            if run[0] {
                layer.fill(
                    Area::new(left, corner.y.round() + y as f32 * pitch, width, pitch),
                    0.0,
                    SHADOW,
                );
            }
            left += width;
        }
    }
}

/// Two rows to a line of text. The light modules are the ones that are printed, which suits the
/// usual light letters on a dark ground.
pub fn in_text(text: &str) -> String {
    let mut lines = Vec::new();
    for rows in modules(text).chunks(2) {
        let block = |x: usize| match (rows[0][x], rows.get(1).is_some_and(|below| below[x])) {
            (false, false) => '█',
            (false, true) => '▀',
            (true, false) => '▄',
            (true, true) => ' ',
        };
        lines.push((0..rows[0].len()).map(block).collect::<String>());
    }
    lines.join("\n")
}
