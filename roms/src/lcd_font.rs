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
