//! Finding a TMS1100 image's output table, which is not in its ROM.
//!
//! The wrong table mirrors every four rows and every four columns. A program that lights one line
//! after another then seems to jump at each fourth. So the right table is the one under which the
//! scan more often steps to the neighbouring line.

use fathom_machine::{Lcd, Options, Piezo};

use super::{Chip, Console, Image};

/// How long the program is left alone, and then how long each key is held and let go, in frames.
const FRAMES_ALONE: usize = 120;
const FRAMES_A_KEY: usize = 10;
/// One table must have this many more such steps than the other, and a twentieth more.
const LEAST_LEAD: usize = 3;

/// The table that suits an image, unless its scan does not tell.
pub fn output_table(image: &Image, options: &Options) -> Option<u8> {
    if image.chip != Chip::Tms1100 {
        return None;
    }
    // The table changes nothing but the picture, so one run serves for both.
    let straight = words_held(image, options);
    let mirrored: Vec<u16> = straight.iter().map(|word| mirror_nibbles(*word)).collect();
    let [for_0, for_1] = [&mirrored, &straight].map(|words| neighbouring_steps(words));
    let fewer = for_0.min(for_1);
    (for_0.abs_diff(for_1) >= LEAST_LEAD.max(fewer / 20)).then_some(u8::from(for_1 > for_0))
}

/// The words of rows that the program holds under table 1, and then its words of columns. Each key
/// is pressed in turn, to get past a screen that waits for one.
fn words_held(image: &Image, options: &Options) -> Vec<u16> {
    let mut console = Console::new(image.clone(), options);
    console.board.has_straight_outputs = true;
    let mut held = Vec::new();
    let mut run = |console: &mut Console, frames: usize| {
        for _ in 0..frames {
            console.finish_frame(&mut Lcd::default(), &mut Piezo::default());
            held.extend(console.drives.iter().map(|&(words, _)| words));
        }
    };
    run(&mut console, FRAMES_ALONE);
    for key in 0..12 {
        for is_down in [true, false] {
            console.set_key(key, is_down);
            run(&mut console, FRAMES_A_KEY);
        }
    }
    let rows = held.iter().map(|words| (words >> 16) as u16);
    rows.chain(held.iter().map(|&words| words as u16)).collect()
}

fn mirror_nibbles(word: u16) -> u16 {
    u16::from_be_bytes(word.reverse_bits().to_le_bytes().map(|byte| byte.rotate_left(4)))
}

/// How often a word with one line is followed by one with the line next to it. Words with none
/// come between lines, and are passed over.
fn neighbouring_steps(words: &[u16]) -> usize {
    let lit: Vec<u16> = words.iter().copied().filter(|&word| word != 0).collect();
    let are_neighbours = |pair: &&[u16]| {
        pair.iter().all(|word| word.is_power_of_two())
            && pair[0].ilog2().abs_diff(pair[1].ilog2()) == 1
    };
    lit.windows(2).filter(are_neighbours).count()
}
