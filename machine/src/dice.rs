//! The dice: xoshiro256++, seeded through `SplitMix64`.
//!
//! Ranges and shuffles are built here on raw words. `rand` may change its own between releases,
//! and a stored seed has to mean the same game for good.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// A seeded generator with a fixed algorithm. A clone rolls the same numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    /// The dice for a seed.
    pub fn new(seed: u64) -> Self {
        let mut state = seed;
        let mut bytes = [0; 32];
        for word in bytes.chunks_exact_mut(8) {
            word.copy_from_slice(&split_mix(&mut state).to_le_bytes());
        }
        Self(Xoshiro256PlusPlus::from_seed(bytes))
    }

    /// The seed of the separate stream that `path` names under `seed`.
    pub fn derive(seed: u64, path: &[u64]) -> u64 {
        path.iter().fold(seed, |mut seed, step| {
            let mut mixed = split_mix(&mut seed) ^ step;
            split_mix(&mut mixed)
        })
    }

    /// 64 random bits.
    pub fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number in `0..sides`, or 0 if there are no sides. The bias is under `sides / 2^64`.
    pub fn below(&mut self, sides: usize) -> usize {
        ((u128::from(self.word()) * sides as u128) >> 64) as usize
    }

    /// A number in `low..=high`.
    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        low.wrapping_add(self.below(high.abs_diff(low) as usize + 1) as i32)
    }

    /// One of `items`, each equally likely.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    /// A number from 0 up to 1, but never 1 itself.
    pub fn fraction(&mut self) -> f32 {
        const STEPS: usize = 1 << f32::MANTISSA_DIGITS;
        self.below(STEPS) as f32 / STEPS as f32
    }

    /// The place of one of `weights`, each as likely as it is heavy. `None` if there are none.
    pub fn weighted(&mut self, weights: impl Iterator<Item = f32> + Clone) -> Option<usize> {
        let mut left = self.fraction() * weights.clone().sum::<f32>();
        let mut chosen = None;
        for (place, weight) in weights.enumerate() {
            if chosen.is_none() || weight > 0.0 {
                chosen = Some(place);
            }
            left -= weight;
            if left < 0.0 {
                break;
            }
        }
        chosen
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

fn split_mix(state: &mut u64) -> u64 {
    *state = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let z = (*state ^ (*state >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ (z >> 31)
}

#[cfg(test)]
mod tests {
    use super::*;

    // The known answers come from a separate implementation of the two published algorithms.
    #[test]
    fn the_algorithm_is_fixed() {
        let mut dice = Dice::new(42);
        assert_eq!([dice.word(), dice.word()], [0xd076_4d4f_4476_689f, 0x519e_4174_576f_3791]);
        assert_eq!([(); 8].map(|()| dice.between(1, 6)), [6, 5, 5, 4, 1, 4, 2, 6]);
        assert_eq!(Dice::derive(42, &[1, 2]), 0xfcee_76b4_159b_e538);
    }

    #[test]
    fn every_order_of_three_is_shuffled_about_equally_often() {
        let mut dice = Dice::new(1);
        let mut counts = std::collections::BTreeMap::new();
        for _ in 0..6000 {
            let mut items = [0, 1, 2];
            dice.shuffle(&mut items);
            *counts.entry(items).or_insert(0) += 1;
        }
        assert_eq!(counts.len(), 6);
        assert!(counts.values().all(|count| (900..1100).contains(count)), "{counts:?}");
    }
}
