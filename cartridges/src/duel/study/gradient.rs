//! Moving a network towards some samples, by back-propagation and the Adam method.

use fathom_machine::Dice;

use super::Sample;
use crate::duel::search::Network;
use crate::duel::search::network::{LEAK, NARROW, STEPS_IN_ONE, activate};

/// How much of each running mean a step keeps.
const MOMENTUM: f32 = 0.9;
const STEADINESS: f32 = 0.995;
/// Each step shrinks the weights by this share of its size, so that rare inputs stay small.
const DECAY: f32 = 0.02;
/// This is added to each squared slope, so that a step never divides by 0.
const LEAST_SQUARE: f32 = 1e-8;

pub struct Learner<const WIDE: usize> {
    pub network: Network<WIDE>,
    /// These have the network's shape: the slope of the error, its running mean, and its square's.
    slopes: Network<WIDE>,
    means: Network<WIDE>,
    squares: Network<WIDE>,
}

impl<const WIDE: usize> Learner<WIDE> {
    /// It begins with small random weights, and values everything at about a half.
    pub fn new(inputs: usize, dice: &mut Dice) -> Self {
        let blank = Network::read(&[], inputs);
        let mut network = blank.clone();
        for (weights, spread) in network.weights_mut().into_iter().zip([0.3, 0.1, 0.1, 0.0, 0.05]) {
            weights.fill_with(|| spread * (2.0 * dice.fraction() - 1.0));
        }
        let mut squares = blank.clone();
        for squares in squares.weights_mut() {
            squares.fill(0.1);
        }
        Self { network, slopes: blank.clone(), means: blank, squares }
    }

    pub fn learn<'a>(&mut self, batch: impl Iterator<Item = &'a Sample>, step_size: f32) {
        for sample in batch {
            self.add_slopes(sample);
        }
        let weights = self.network.weights_mut().into_iter().zip(self.slopes.weights_mut());
        let running = self.means.weights_mut().into_iter().zip(self.squares.weights_mut());
        for ((weights, slopes), (means, squares)) in weights.zip(running) {
            for index in 0..weights.len() {
                let slope = std::mem::take(&mut slopes[index]);
                let mean = MOMENTUM * means[index] + (1.0 - MOMENTUM) * slope;
                // Tiny floats are slow, so a mean that has died away is made 0.
                means[index] = if mean.abs() < LEAST_SQUARE { 0.0 } else { mean };
                squares[index] =
                    STEADINESS * squares[index] + (1.0 - STEADINESS) * slope * slope + LEAST_SQUARE;
                weights[index] -=
                    step_size * (mean / squares[index].sqrt() + DECAY * weights[index]);
            }
        }
    }

    fn add_slopes(&mut self, sample: &Sample) {
        let network = &self.network;
        let steepness = |sum: f32| if sum > 0.0 { 1.0 } else { LEAK };
        let first = network.sum(&sample.inputs);
        let second = network.second_layer(&first);
        let error = network.score(&second) - sample.target;

        self.slopes.last_bias += error;
        let mut second_errors = [0.0; NARROW];
        for unit in 0..NARROW {
            self.slopes.last[unit] += error * activate(second[unit]);
            second_errors[unit] = error * network.last[unit] * steepness(second[unit]);
            self.slopes.second_bias[unit] += second_errors[unit];
        }
        let mut first_errors = [0.0; WIDE];
        for (row, &sum) in first.0.iter().enumerate() {
            for (unit, &second_error) in second_errors.iter().enumerate() {
                self.slopes.second[row][unit] += second_error * activate(sum);
                first_errors[row] += second_error * network.second[row][unit];
            }
            first_errors[row] *= steepness(sum);
        }
        for &(input, amount) in &sample.inputs.active {
            for (slope, first_error) in
                self.slopes.rows[usize::from(input)].iter_mut().zip(first_errors)
            {
                *slope += amount * first_error;
            }
        }
    }

    /// The network as a file.
    pub fn bytes(&mut self) -> Vec<u8> {
        let weights = self.network.weights_mut().into_iter().flatten();
        weights.flat_map(|weight| ((*weight * STEPS_IN_ONE).round() as i16).to_le_bytes()).collect()
    }
}
