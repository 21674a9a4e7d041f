//! Which pixels of a GIF's frame are left transparent.
//!
//! A pixel that has not changed can be either transparent or its own colour. Long runs of one value
//! pack best, so the choice is made for whole stretches. The first two lengths were tuned on the demos.

/// An unchanged run of one colour that is no longer than this, such as the gap between two letters,
/// keeps its colour.
const LONGEST_GAP: usize = 6;
/// Where a run has changed in part, an unchanged end that is longer than this is made transparent.
const LONGEST_END: usize = 30;
/// A colour with a run this long is part of a flat area, such as a pixel of the LCD.
const FLAT_RUN: usize = 6;

/// Pixels in a row that are all to be written alike.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Run {
    pub ink: Ink,
    pub length: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Ink {
    Transparent,
    /// Unchanged pixels. They keep their colour if the palette has it, or else are transparent.
    Gap(u32),
    /// New pixels of a flat area, whose colour is to be exact.
    Flat(u32),
    /// New pixels of an edge, for which a near colour will do.
    Edge(u32),
}

/// Adds the runs of a row that turn `old` into `new`.
pub(super) fn add_row(new: &[u32], mut old: &[u32], runs: &mut Vec<Run>) {
    if new == old {
        return add_transparent(new.len(), runs);
    }
    for pixels in new.chunk_by(PartialEq::eq) {
        let colour = pixels[0];
        let length = pixels.len();
        let before;
        (before, old) = old.split_at(length);
        let head = before.iter().take_while(|&&pixel| pixel == colour).count();
        if head == length {
            let follows_a_change = runs.last().is_some_and(|run| run.ink.is_new());
            if follows_a_change && length <= LONGEST_GAP {
                runs.push(Run { ink: Ink::Gap(colour), length });
            } else {
                add_transparent(length, runs);
            }
            continue;
        }
        let tail = before.iter().rev().take_while(|&&pixel| pixel == colour).count();
        let [head, tail] = [head, tail].map(|end| if end > LONGEST_END { end } else { 0 });
        let ink = if length >= FLAT_RUN { Ink::Flat(colour) } else { Ink::Edge(colour) };
        add_transparent(head, runs);
        runs.push(Run { ink, length: length - head - tail });
        add_transparent(tail, runs);
    }
}

/// A gap that turns out to lead into more unchanged pixels becomes transparent with them.
fn add_transparent(length: usize, runs: &mut Vec<Run>) {
    match runs.last_mut() {
        _ if length == 0 => {}
        Some(last) if !last.ink.is_new() => {
            last.ink = Ink::Transparent;
            last.length += length;
        }
        _ => runs.push(Run { ink: Ink::Transparent, length }),
    }
}

impl Ink {
    fn is_new(self) -> bool {
        matches!(self, Self::Flat(_) | Self::Edge(_))
    }
}

#[cfg(test)]
mod tests {
    use fathom_machine::Dice;

    use super::*;

    fn row(dice: &mut Dice) -> Vec<u32> {
        let mut pixels = Vec::new();
        while pixels.len() < 300 {
            let longest = [3, 90][dice.below(2)];
            pixels.resize(pixels.len() + 1 + dice.below(longest), dice.below(3) as u32);
        }
        pixels.truncate(300);
        pixels
    }

    #[test]
    fn the_runs_laid_over_the_old_row_give_the_new_one() {
        let mut dice = Dice::new(1);
        for _ in 0..200 {
            let old = row(&mut dice);
            let new = row(&mut dice);
            let mut runs = Vec::new();
            add_row(&new, &old, &mut runs);
            let mut shown = Vec::new();
            for Run { ink, length } in runs {
                let under = &old[shown.len()..][..length];
                if let Ink::Flat(colour) | Ink::Edge(colour) = ink {
                    shown.extend(vec![colour; length]);
                } else {
                    assert!(ink == Ink::Transparent || under.iter().all(|&p| ink == Ink::Gap(p)));
                    shown.extend(under);
                }
            }
            assert_eq!(shown, new);
        }
    }

    #[test]
    fn the_gap_between_new_letters_keeps_its_colour_and_the_margin_does_not() {
        let new = [vec![0; 40], vec![1], vec![0; 2], vec![1], vec![0; 40]].concat();
        let mut runs = Vec::new();
        add_row(&new, &[0; 84], &mut runs);
        let margin = (Ink::Transparent, 40);
        let letter = (Ink::Edge(1), 1);
        let wanted = [margin, letter, (Ink::Gap(0), 2), letter, margin];
        assert_eq!(runs, wanted.map(|(ink, length)| Run { ink, length }));
    }

    #[test]
    fn a_speck_that_is_wiped_from_a_flat_area_takes_its_exact_colour() {
        let old = [vec![0; 40], vec![1], vec![0; 40]].concat();
        let mut runs = Vec::new();
        add_row(&[0; 81], &old, &mut runs);
        assert_eq!(runs[1], Run { ink: Ink::Flat(0), length: 1 });
    }
}
