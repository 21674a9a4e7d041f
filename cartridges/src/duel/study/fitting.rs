//! Fitting a network by self-play: play some games with it, move it towards what they showed, and
//! go round again.

use std::collections::VecDeque;

use fathom_machine::Dice;

use super::gradient::Learner;
use crate::duel::search::{Inputs, Network};

const BATCH: usize = 128;
/// The size of a step falls in a straight line from the first of these to the second.
const STEP_SIZES: [f32; 2] = [0.003, 0.0002];

/// A position, and the value that it should have had.
pub struct Sample {
    pub inputs: Inputs,
    pub target: f32,
}

/// How long to fit for.
pub struct Course {
    pub inputs: usize,
    pub rounds: usize,
    pub games_in_a_round: usize,
    /// How many of the latest samples are learnt from.
    pub memory: usize,
    /// How often a sample is learnt from, on average.
    pub repeats: usize,
}

/// How a fit stands after a round.
pub struct Progress {
    /// From 1.
    pub round: usize,
    /// How many there will be.
    pub rounds: usize,
    /// The root mean square error on the round's samples, before they were learnt from.
    pub error: f32,
    /// The network as a file.
    pub bytes: Vec<u8>,
}

/// `play` plays one game with the network, and is told how far the fit has got, from 0 to 1.
pub fn fit<const WIDE: usize>(
    course: &Course,
    mut play: impl FnMut(&Network<WIDE>, f32, &mut Dice) -> Vec<Sample>,
    report: &mut dyn FnMut(Progress),
) {
    let mut dice = Dice::new(0);
    let mut learner = Learner::new(course.inputs, &mut dice);
    let mut memory = VecDeque::new();
    for round in 1..=course.rounds {
        let done = round as f32 / course.rounds as f32;
        let mut fresh = Vec::new();
        for _ in 0..course.games_in_a_round {
            fresh.extend(play(&learner.network, done, &mut dice));
        }
        let error = root_mean_square_error(&learner.network, &fresh);
        let batches = course.repeats * fresh.len() / BATCH;
        memory.extend(fresh);
        memory.drain(..memory.len().saturating_sub(course.memory));
        for _ in 0..batches {
            let batch = (0..BATCH).map(|_| &memory[dice.below(memory.len())]);
            learner.learn(batch, STEP_SIZES[0] + done * (STEP_SIZES[1] - STEP_SIZES[0]));
        }
        report(Progress { round, rounds: course.rounds, error, bytes: learner.bytes() });
    }
}

fn root_mean_square_error<const WIDE: usize>(network: &Network<WIDE>, samples: &[Sample]) -> f32 {
    let error = |sample: &Sample| network.value(&network.sum(&sample.inputs)) - sample.target;
    let squares: f32 = samples.iter().map(error).map(|error| error * error).sum();
    (squares / samples.len().max(1) as f32).sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// No sum of two inputs gives exclusive or, so this needs the gradient of every layer.
    #[test]
    fn a_fitted_network_knows_exclusive_or_after_being_written_and_read() {
        let sample = |case: i32| {
            let mut inputs = Inputs::starting_at(0);
            inputs.one_of(case / 2, 2);
            inputs.one_of(case % 2, 2);
            Sample { inputs, target: if case / 2 == case % 2 { 0.2 } else { 0.9 } }
        };
        let course =
            Course { inputs: 4, rounds: 30, games_in_a_round: 32, memory: 128, repeats: 20 };
        let mut bytes = Vec::new();
        fit::<8>(&course, |_, _, _| (0..4).map(sample).collect(), &mut |progress| {
            bytes = progress.bytes;
        });
        let samples: Vec<Sample> = (0..4).map(sample).collect();
        let error = root_mean_square_error(&Network::<8>::read(&bytes, 4), &samples);
        assert!(error < 0.02, "{error}");
    }
}
