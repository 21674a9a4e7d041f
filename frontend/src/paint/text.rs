//! The typeface: measuring, breaking and outlining text.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, OutlinedGlyph, PxScale, point};
use fathom_machine::sheet::TextStyle;

/// The distance between lines, in ems.
pub(crate) const LEADING: f32 = 1.42;
/// The height of capitals, in ems.
pub(super) const CAP_HEIGHT: f32 = 0.727;

fn font(bold: bool) -> &'static FontRef<'static> {
    static FONTS: LazyLock<[FontRef; 2]> = LazyLock::new(|| {
        [fathom_roms::TEXT_FONT, fathom_roms::BOLD_FONT]
            .map(|bytes| FontRef::try_from_slice(bytes).expect("the built-in fonts are valid"))
    });
    &FONTS[usize::from(bold)]
}

fn advance_in_ems(font: &FontRef, character: char) -> f32 {
    font.h_advance_unscaled(font.glyph_id(character)) / font.units_per_em().unwrap_or(1.0)
}

pub(crate) fn width(text: &str, style: TextStyle) -> f32 {
    text.chars().map(|character| advance_in_ems(font(style.bold), character)).sum::<f32>()
        * style.size
}

/// The style, made smaller if the text would be wider than `room`.
pub(crate) fn fitted(text: &str, mut style: TextStyle, room: f32) -> TextStyle {
    style.size *= (room / width(text, style).max(1.0)).min(1.0);
    style
}

/// The lines that text breaks into: at spaces, or anywhere in a word too long for a line.
pub(crate) fn lines(text: &str, style: TextStyle) -> Vec<&str> {
    let Some(room) = style.wrap else { return vec![text] };
    let (mut lines, mut rest) = (Vec::new(), text.trim());
    loop {
        let mut used = 0.0;
        let overflow = rest.char_indices().find(|&(at, character)| {
            used += advance_in_ems(font(style.bold), character) * style.size;
            used > room && at > 0 && character != ' '
        });
        let Some((overflow, _)) = overflow else { break };
        let (line, after) = rest.split_at(rest[..overflow].rfind(' ').unwrap_or(overflow));
        lines.push(line);
        rest = after.trim_start();
    }
    lines.push(rest);
    lines
}

/// The glyphs of a line whose baseline starts at (x, 0), at `size` pixels to the em.
pub(super) fn outlines(text: &str, bold: bool, size: f32, mut x: f32) -> Vec<OutlinedGlyph> {
    let font = font(bold);
    let scale = PxScale::from(size * font.height_unscaled() / font.units_per_em().unwrap_or(1.0));
    let outline = |character| {
        let glyph = font.glyph_id(character).with_scale_and_position(scale, point(x, 0.0));
        x += advance_in_ems(font, character) * size;
        font.outline_glyph(glyph)
    };
    text.chars().filter_map(outline).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_fit_and_lose_nothing() {
        let style = TextStyle::new(12.0, fathom_machine::Colour::hex(0)).wrapped(70.0);
        let text = "Saved as /a/path/without/any/spaces/é.png just now";
        let lines = lines(text, style);
        assert_eq!(lines[0], "Saved as");
        assert!(lines.iter().all(|line| width(line, style) <= 70.0), "{lines:?}");
        assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
    }
}
