//! Fitting the network. It values true standings, so these games save the work of imagining a
//! galaxy and show both masters the real one. A standing's target is how its game went on.

use std::sync::Arc;

use fathom_machine::{Dice, Outcome, Seat, Viewer};

use crate::duel::Rules;
use crate::duel::search::Effort;
use crate::duel::study::{self, Course, Progress, Sample};
use crate::starfleet::master::standing::{INPUTS, Network, Standing};
use crate::starfleet::master::turn::Turn;
use crate::starfleet::master::world::World;
use crate::starfleet::master::{advice, solve};
use crate::starfleet::options;
use crate::starfleet::rules::{Report, State};

const COURSE: Course =
    Course { inputs: INPUTS, rounds: 60, games_in_a_round: 150, memory: 150_000, repeats: 20 };
const EFFORT: Effort = Effort { responses: 8, tolerance: 0.005 };
/// A target is this much the next turn's target, and for the rest the network's value of that turn.
const HINDSIGHT: f32 = 0.8;

pub fn fit(report: &mut dyn FnMut(Progress)) {
    study::fit(&COURSE, |network, _, dice| play(network, dice).unwrap_or_default(), report);
}

fn any_game(dice: &mut Dice) -> Option<State> {
    let mut options = options();
    options.set("limit", &dice.between(10, 40).to_string()).ok()?;
    if dice.below(5) == 0 {
        options.assign("costs=linear").ok()?;
    }
    Some(State::new(&options, dice))
}

fn play(network: &Network, dice: &mut Dice) -> Option<Vec<Sample>> {
    let mut game = any_game(dice)?;
    let mut reports: Vec<Arc<Report>> = Vec::new();
    let mut standings = Vec::new();
    while game.outcome().is_none() {
        let mut truth = game.view(Viewer::Referee);
        let world = [World { galaxy: truth.galaxy.take()?, reports: reports.clone() }];
        standings.push(Standing::between([0, 1], &world[0].galaxy, &truth)?);
        for seat in [Seat(0), Seat(1)] {
            let turn = Turn::new(network, &game.view(Viewer::Seat(seat)), &world, advice, dice)?;
            for order in solve(turn, 0.0, EFFORT).choose(dice) {
                reports.extend(game.apply(seat, &order, dice).ok()?);
            }
        }
    }
    let mut target = match game.outcome()? {
        Outcome::Won(side) => f32::from(u8::from(side == 0)),
        _ => 0.5,
    };
    let mut samples = Vec::new();
    for standing in standings.iter().rev() {
        samples.push(Sample { inputs: standing.inputs(), target });
        samples.push(Sample { inputs: standing.reversed().inputs(), target: 1.0 - target });
        target = HINDSIGHT * target + (1.0 - HINDSIGHT) * standing.score(network);
    }
    Some(samples)
}
