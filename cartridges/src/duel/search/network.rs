//! A small neural network that turns a position into an expected score.
//!
//! The first layer is a plain sum of one row for each input. So a search sums each part of a
//! position once, and then values every combination of parts for the price of the two small layers.
//!
//! In a file, each weight is a little-endian 16-bit number of 256ths. The order is the second
//! layer's rows, its biases, the last layer's weights, its bias, and then the row of each input.

use std::ops::Add;

use super::Inputs;

/// The width of the second layer.
pub const NARROW: usize = 8;
/// The share of a negative sum that a unit passes on, so that none goes dead in fitting.
pub const LEAK: f32 = 0.0625;
pub const STEPS_IN_ONE: f32 = 256.0;

/// `WIDE` is the width of the first layer.
#[derive(Clone)]
pub struct Network<const WIDE: usize> {
    pub(in crate::duel) second: [[f32; NARROW]; WIDE],
    pub(in crate::duel) second_bias: [f32; NARROW],
    pub(in crate::duel) last: [f32; NARROW],
    pub(in crate::duel) last_bias: f32,
    pub(in crate::duel) rows: Vec<[f32; WIDE]>,
}

/// What some inputs add to the first layer.
#[derive(Clone, Copy)]
pub struct Sum<const WIDE: usize>(pub(in crate::duel) [f32; WIDE]);

impl<const WIDE: usize> Network<WIDE> {
    /// A network for so many inputs. Weights that the bytes lack are 0.
    pub fn read(bytes: &[u8], inputs: usize) -> Self {
        let mut network = Self {
            second: [[0.0; NARROW]; WIDE],
            second_bias: [0.0; NARROW],
            last: [0.0; NARROW],
            last_bias: 0.0,
            rows: vec![[0.0; WIDE]; inputs],
        };
        let weights = network.weights_mut().into_iter().flatten();
        for (weight, &pair) in weights.zip(bytes.as_chunks().0) {
            *weight = f32::from(i16::from_le_bytes(pair)) / STEPS_IN_ONE;
        }
        network
    }

    /// Every weight, in the order of the file.
    pub(in crate::duel) fn weights_mut(&mut self) -> [&mut [f32]; 5] {
        [
            self.second.as_flattened_mut(),
            &mut self.second_bias,
            &mut self.last,
            std::slice::from_mut(&mut self.last_bias),
            self.rows.as_flattened_mut(),
        ]
    }

    pub fn sum(&self, inputs: &Inputs) -> Sum<WIDE> {
        let mut sum = [0.0; WIDE];
        for &(input, amount) in &inputs.active {
            for (total, weight) in sum.iter_mut().zip(&self.rows[usize::from(input)]) {
                *total += amount * weight;
            }
        }
        Sum(sum)
    }

    /// The expected score, from 0 to 1, given the sum of all a position's inputs.
    pub fn value(&self, sum: &Sum<WIDE>) -> f32 {
        self.score(&self.second_layer(sum))
    }

    /// The sums of the second layer.
    pub(in crate::duel) fn second_layer(&self, sum: &Sum<WIDE>) -> [f32; NARROW] {
        let outputs = sum.0.map(activate);
        // Four running totals let the processor work on several rows at once.
        let mut totals = [self.second_bias, [0.0; NARROW], [0.0; NARROW], [0.0; NARROW]];
        for (outputs, rows) in outputs.as_chunks::<4>().0.iter().zip(self.second.as_chunks::<4>().0)
        {
            for lane in 0..4 {
                for unit in 0..NARROW {
                    totals[lane][unit] += outputs[lane] * rows[lane][unit];
                }
            }
        }
        std::array::from_fn(|unit| {
            (totals[0][unit] + totals[1][unit]) + (totals[2][unit] + totals[3][unit])
        })
    }

    pub(in crate::duel) fn score(&self, second_layer: &[f32; NARROW]) -> f32 {
        let mut lead = self.last_bias;
        for (&sum, weight) in second_layer.iter().zip(self.last) {
            lead += activate(sum) * weight;
        }
        score_of(lead)
    }
}

/// The expected score for a lead. This is an S-shaped curve that needs only a square root.
pub fn score_of(lead: f32) -> f32 {
    0.5 + 0.5 * lead / (1.0 + lead * lead).sqrt()
}

pub fn activate(sum: f32) -> f32 {
    let leaked = LEAK * sum;
    if sum > leaked { sum } else { leaked }
}

impl<const WIDE: usize> Add for Sum<WIDE> {
    type Output = Self;

    fn add(mut self, other: Self) -> Self {
        for (total, more) in self.0.iter_mut().zip(other.0) {
            *total += more;
        }
        self
    }
}
