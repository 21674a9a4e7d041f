//! Type for the LCD.

use fathom_machine::Picture;

/// The numerals 0 to 9, each 3 pixels by 5.
pub const DIGITS: [Picture; 10] = [
    Picture::from_art(&["###", "#.#", "#.#", "#.#", "###"]),
    Picture::from_art(&[".#.", "##.", ".#.", ".#.", "###"]),
    Picture::from_art(&["###", "..#", "###", "#..", "###"]),
    Picture::from_art(&["###", "..#", ".##", "..#", "###"]),
    Picture::from_art(&["#.#", "#.#", "###", "..#", "..#"]),
    Picture::from_art(&["###", "#..", "###", "..#", "###"]),
    Picture::from_art(&["###", "#..", "###", "#.#", "###"]),
    Picture::from_art(&["###", "..#", "..#", "..#", "..#"]),
    Picture::from_art(&["###", "#.#", "###", "#.#", "###"]),
    Picture::from_art(&["###", "#.#", "###", "..#", "###"]),
];

/// A numeral, or the initial of a side, that fills the middle of the LCD.
pub fn large(character: char) -> Picture {
    let small = match character {
        'B' => Picture::from_art(&["###.", "#..#", "###.", "#..#", "###."]),
        'N' => Picture::from_art(&["#..#", "##.#", "#.##", "#..#", "#..#"]),
        'R' => Picture::from_art(&["###.", "#..#", "###.", "#.#.", "#..#"]),
        'S' => Picture::from_art(&[".###", "#...", ".##.", "...#", "###."]),
        _ => character.to_digit(10).map_or(Picture::BLANK, |digit| DIGITS[digit as usize]),
    };
    let (mut large, left) = (Picture::BLANK, if character.is_ascii_digit() { 5 } else { 4 });
    for (x, y) in small.dark_pixels() {
        large.stamp(&Picture::from_art(&["##", "##"]), left + 2 * x, 3 + 2 * y);
    }
    large
}
