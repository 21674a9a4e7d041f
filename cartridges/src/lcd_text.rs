//! Writing on the LCD.

use fathom_machine::Picture;
use fathom_roms::lcd_font::DIGITS;

/// Writes a number with its top left at (x, y). Each digit takes four columns.
pub(crate) fn write_number(picture: &mut Picture, number: u8, x: i32, y: i32) {
    for (x, digit) in (x..).step_by(4).zip(number.to_string().bytes()) {
        picture.stamp(&DIGITS[usize::from(digit - b'0')], x, y);
    }
}
