//! The typeface: measuring, breaking and outlining text.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, OutlinedGlyph, PxScale, point};
use fathom_machine::sheet::TextStyle;

/// The distance between lines, in ems.
pub const LEADING: f32 = 1.42;
/// The height of capitals, in ems.
pub const CAP_HEIGHT: f32 = 0.727;

fn font(bold: bool) -> &'static FontRef<'static> {
    static FONTS: LazyLock<[FontRef; 2]> = LazyLock::new(|| {
        [fathom_roms::TEXT_FONT, fathom_roms::BOLD_FONT]
            .map(|bytes| FontRef::try_from_slice(bytes).expect("the built-in fonts are valid"))
    });
    &FONTS[usize::from(bold)]
}

/// A character that the typeface lacks is drawn as its number in two rows, between brackets, so
/// that no two names look alike. These are the sizes, in ems.
const DIGIT_SIZE: f32 = 0.46;
const DIGIT_PITCH: f32 = 0.3;
const BRACKET_WIDTH: f32 = 0.27;

/// In ems. Layout measures each text several times, so the commonest characters are kept at hand.
fn advance(bold: bool, character: char) -> f32 {
    static ASCII: LazyLock<[[f32; 128]; 2]> = LazyLock::new(|| {
        [false, true].map(|bold| {
            std::array::from_fn(|code| advance_in_ems(font(bold), char::from(code as u8)))
        })
    });
    let known = ASCII[usize::from(bold)].get(character as usize).copied();
    known.unwrap_or_else(|| advance_in_ems(font(bold), character))
}

fn advance_in_ems(font: &FontRef, character: char) -> f32 {
    match stand_in(font, character) {
        Some(digits) => 2.0 * BRACKET_WIDTH + DIGIT_PITCH * (digits.len() / 2) as f32,
        None if character.is_whitespace() || character.is_control() => glyph_width(font, ' '),
        None => glyph_width(font, character),
    }
}

fn glyph_width(font: &FontRef, character: char) -> f32 {
    font.h_advance_unscaled(font.glyph_id(character)) / font.units_per_em().unwrap_or(1.0)
}

/// The digits for a character that is to be seen, if the typeface lacks it.
fn stand_in(font: &FontRef, character: char) -> Option<String> {
    let is_unseen = character.is_whitespace() || character.is_control();
    if character.is_ascii() || is_unseen || font.glyph_id(character).0 != 0 {
        return None;
    }
    let number = u32::from(character);
    Some(if number > 0xffff { format!("{number:06X}") } else { format!("{number:04X}") })
}

/// The width of one line, in points.
pub fn width(text: &str, style: TextStyle) -> f32 {
    text.chars().map(|character| advance(style.bold, character)).sum::<f32>() * style.size
}

/// The style, made smaller if the text would be wider than `room`.
pub fn fitted(text: &str, mut style: TextStyle, room: f32) -> TextStyle {
    style.size *= (room / width(text, style).max(1.0)).min(1.0);
    style
}

/// The lines that text breaks into: at spaces, or anywhere in a word too long for a line.
pub fn lines(text: &str, style: TextStyle) -> Vec<&str> {
    let Some(room) = style.wrap else { return vec![text] };
    let mut lines = Vec::new();
    let mut rest = text.trim();
    loop {
        let mut used = 0.0;
        let overflow = rest.char_indices().find(|&(at, character)| {
            used += advance(style.bold, character) * style.size;
            used > room && at > 0 && character != ' '
        });
        let Some((overflow, _)) = overflow else { break };
        let (line, after) = rest.split_at(rest[..overflow].rfind(' ').unwrap_or(overflow));
        lines.push(line.trim_end());
        rest = after.trim_start();
    }
    lines.push(rest);
    lines
}

/// The glyphs of a line whose baseline starts at (x, 0), at `size` pixels to the em.
pub fn outlines(text: &str, bold: bool, size: f32, mut x: f32) -> Vec<OutlinedGlyph> {
    let font = font(bold);
    let mut glyphs = Vec::new();
    let mut place =
        |character: char, size: f32, x: f32, y: f32| {
            let scale =
                PxScale::from(size * font.height_unscaled() / font.units_per_em().unwrap_or(1.0));
            glyphs.extend(font.outline_glyph(
                font.glyph_id(character).with_scale_and_position(scale, point(x, y)),
            ));
        };
    for character in text.chars() {
        let advance = advance_in_ems(font, character) * size;
        if let Some(digits) = stand_in(font, character) {
            let bracket = glyph_width(font, ']') * size;
            place('[', size, x - 0.05 * size, 0.0);
            place(']', size, x + advance - bracket + 0.05 * size, 0.0);
            let across = digits.len() / 2;
            for (index, digit) in digits.chars().enumerate() {
                let left = x + (BRACKET_WIDTH + DIGIT_PITCH * (index % across) as f32) * size;
                let baseline = if index < across { -0.36 * size } else { 0.06 * size };
                place(digit, DIGIT_SIZE * size, left, baseline);
            }
        } else if !character.is_control() {
            place(character, size, x, 0.0);
        }
        x += advance;
    }
    glyphs
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_in_a_script_that_the_typeface_lacks_can_be_told_apart() {
        let [sea, air] = ["海戦", "空戦"].map(|name| {
            let mut ink = Vec::new();
            for glyph in outlines(name, true, 17.0, 0.0) {
                glyph.draw(|_, _, cover| ink.push(cover.to_bits()));
            }
            ink
        });
        assert!(!sea.is_empty() && sea != air);
    }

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
