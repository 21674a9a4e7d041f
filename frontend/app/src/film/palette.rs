//! A palette for one frame of a GIF.
//!
//! The picture is flat colour with soft edges. The commonest colours are kept exactly, so flat
//! areas never shift, and the shades of an edge share an entry with any that is close enough.

use rustc_hash::FxHashMap;

use super::runs::{Ink, Run};

/// The least difference in any channel that is always worth an entry of its own.
const TOLERANCE: u8 = 20;

pub(super) struct Palette {
    /// Entry 0 is left for transparency.
    entries: Vec<[u8; 3]>,
    indices: FxHashMap<u32, u8>,
}

pub(super) fn channels(pixel: u32) -> [u8; 3] {
    let [_, red, green, blue] = pixel.to_be_bytes();
    [red, green, blue]
}

impl Palette {
    /// The palette for the new pixels of a frame.
    pub fn new(runs: &[Run]) -> Self {
        let mut uses: FxHashMap<u32, (bool, usize)> = FxHashMap::default();
        for &Run { ink, length } in runs {
            let (Ink::Flat(colour) | Ink::Edge(colour)) = ink else { continue };
            let (is_flat, count) = uses.entry(colour).or_default();
            *is_flat |= ink == Ink::Flat(colour);
            *count += length;
        }
        let mut colours: Vec<_> =
            uses.into_iter().map(|(colour, (is_flat, count))| (is_flat, count, colour)).collect();
        colours.sort_unstable_by(|a, b| b.cmp(a));
        let mut tolerance = TOLERANCE;
        loop {
            if let Some(palette) = Self::within(tolerance, &colours) {
                return palette;
            }
            tolerance += tolerance / 2;
        }
    }

    /// `None` if 255 entries are too few. At a tolerance of 64 they never are.
    fn within(tolerance: u8, colours: &[(bool, usize, u32)]) -> Option<Self> {
        let mut palette = Self { entries: vec![[0; 3]], indices: FxHashMap::default() };
        for &(is_flat, _, colour) in colours {
            let wanted = channels(colour);
            let distance =
                |entry: &[u8; 3]| (0..3).map(|c| entry[c].abs_diff(wanted[c])).max().unwrap_or(0);
            let nearest = palette.entries.iter().map(distance).zip(0..=u8::MAX).skip(1).min();
            let must_be_exact = is_flat && palette.entries.len() < 128;
            let index = if let Some((_, index)) =
                nearest.filter(|&(distance, _)| distance < tolerance && !must_be_exact)
            {
                index
            } else {
                palette.entries.push(wanted);
                u8::try_from(palette.entries.len() - 1).ok()?
            };
            palette.indices.insert(colour, index);
        }
        Some(palette)
    }

    /// The entry for one of the runs.
    pub fn index(&self, ink: Ink) -> u8 {
        let nearest = |colour| self.indices.get(&colour).copied();
        let index = match ink {
            Ink::Transparent => None,
            Ink::Flat(colour) | Ink::Edge(colour) => nearest(colour),
            Ink::Gap(colour) => nearest(colour)
                .filter(|&index| self.entries[usize::from(index)] == channels(colour)),
        };
        index.unwrap_or(0)
    }

    pub fn bytes(&self) -> Vec<u8> {
        self.entries.concat()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flat_colour_stays_exact_among_thousands_of_others() {
        let mut dice = fathom_machine::Dice::new(1);
        let noise: Vec<u32> = (0..5000).map(|_| dice.word() as u32 & 0xffffff).collect();
        let flats = [0x123456, 0x123457];
        let inks = noise.iter().copied().map(Ink::Edge).chain(flats.map(Ink::Flat));
        let palette = Palette::new(&inks.map(|ink| Run { ink, length: 1 }).collect::<Vec<_>>());
        for flat in flats {
            let index = palette.index(Ink::Flat(flat));
            assert_eq!(palette.entries[usize::from(index)], channels(flat));
            assert_eq!(palette.index(Ink::Gap(flat)), index);
        }
        for colour in noise {
            assert!(palette.index(Ink::Edge(colour)) > 0);
            let gap = usize::from(palette.index(Ink::Gap(colour)));
            assert!(gap == 0 || palette.entries[gap] == channels(colour));
        }
    }
}
