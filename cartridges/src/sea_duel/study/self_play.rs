//! Fitting the network. A position's target is the value of its battle's equilibrium.

use fathom_machine::Dice;

use crate::compass::Square;
use crate::duel::search::{self, Effort, Inputs, Solution};
use crate::duel::study::{self, Course, Progress, Sample};
use crate::sea_duel::master::position::{
    ENDLESS, INPUTS, Network, Placing, Position, Tally, put_off,
};
use crate::sea_duel::master::turn::Turn;
use crate::sea_duel::routes::Plan;
use crate::sea_duel::rules::{Axis, Both, Pose, SHIP_STARTS, SUB_STARTS, Terms, Vessel};

const COURSE: Course =
    Course { inputs: INPUTS, rounds: 400, games_in_a_round: 300, memory: 250_000, repeats: 24 };
const EFFORT: Effort = Effort { responses: 22, tolerance: 0.012 };
/// How much of the next position's error is passed back to this one's target.
const HINDSIGHT: f32 = 0.6;
/// One turn in so many, a vessel plays any plan that it has weighed, to widen what is seen.
const WHIM: usize = 8;

pub fn fit(report: &mut dyn FnMut(Progress)) {
    study::fit(&COURSE, |network, _, dice| play(network, dice), report);
}

/// One battle of a game.
struct Step {
    position: Position,
    searched: f32,
    /// What the network made of the position that came next, unless a whim led there.
    expected_next: Option<f32>,
}

fn play(network: &Network, dice: &mut Dice) -> Vec<Sample> {
    let mut position = start(dice);
    let mut steps = Vec::new();
    while position.tally.result().is_none() {
        let mut turn = Turn::new(network, position, Vessel::Ship);
        let staying_put = vec![Plan::default()];
        let solution = search::solve(&mut turn, [staying_put.clone(), staying_put], &[], EFFORT);
        let has_whim = dice.below(WHIM) == 0;
        let plans = draw_plans(&solution, has_whim, dice);
        let mut next = turn.after(Both { ship: &plans.ship, sub: &plans.sub });
        steps.push(Step {
            position,
            searched: solution.own.iter().map(|weighed| weighed.share * weighed.value).sum(),
            expected_next: (!has_whim).then(|| next.value(network, Vessel::Ship)),
        });
        // A stand-off would only repeat itself, so it is cut short.
        if next.placing == position.placing && next.tally.ammo == position.tally.ammo {
            next.tally.battles_left = next.tally.battles_left.div_ceil(3);
        }
        position = next;
    }
    let mut next_value = position.value(network, Vessel::Ship);
    let mut samples = Vec::new();
    for step in steps.iter().rev() {
        let surprise = step.expected_next.map_or(0.0, |expected| next_value - expected);
        let target = (step.searched + HINDSIGHT * surprise).clamp(0.0, 1.0);
        let inputs = Inputs::joined([step.position.placing.inputs(), step.position.tally.inputs()]);
        samples.push(Sample { inputs, target });
        next_value = put_off(target);
    }
    samples
}

fn draw_plans(solution: &Solution<Plan>, has_whim: bool, dice: &mut Dice) -> Both<Plan> {
    let whimsical = has_whim.then(|| Vessel::BOTH[dice.below(2)]);
    Both::from_fn(|vessel| {
        let plans = if vessel == Vessel::Ship { &solution.own } else { &solution.enemy };
        let shares =
            plans.iter().map(|weighed| if whimsical == Some(vessel) { 1.0 } else { weighed.share });
        plans[dice.weighted(shares).unwrap_or(0)].plan
    })
}

/// A sixth of the games begin as real ones do. The rest begin anywhere, and most of those with little
/// fuel, where values are hardest to learn and quickest to find.
fn start(dice: &mut Dice) -> Position {
    let (on_points, unlimited) = match dice.below(20) {
        0..9 => (true, None),
        9..14 => (false, None),
        14..19 => (false, Some(Vessel::BOTH[dice.below(2)])),
        _ => (true, Some(Vessel::BOTH[dice.below(2)])),
    };
    let skill = if dice.below(4) == 0 { 12 } else { 18 };
    let terms = Terms { skill, on_points, limit: 20, unlimited };
    let is_real = dice.below(6) == 0;
    let most_fuel = [4, 8, usize::from(skill)][dice.below(3)];
    let mut supplies = |most: usize| {
        Both::from_fn(|vessel| match (unlimited == Some(vessel), is_real) {
            (true, _) => ENDLESS,
            (false, true) => skill,
            (false, false) => dice.below(most + 1) as u8,
        })
    };
    let fuel = supplies(most_fuel);
    let ammo = supplies(skill.into());
    let mut fleet = Both { ship: SHIP_STARTS[dice.below(4)], sub: SUB_STARTS[dice.below(2)] };
    let mut tally = Tally { terms, score: Both::default(), ammo, battles_left: 16 };
    if !is_real {
        fleet = Both::from_fn(|vessel| {
            let (low, high) = vessel.waters();
            let is_turned = vessel == Vessel::Ship && dice.below(2) == 0;
            let axis = if is_turned { Axis::NorthSouth } else { Axis::EastWest };
            Pose::new(dice.between(low, high), dice.between(low, high), axis)
        });
        if dice.below(2) == 0 {
            let (low, high) = Vessel::Sub.waters();
            let mut near = |at: i32| (at + dice.between(-4, 4)).clamp(low, high);
            fleet.sub.centre = Square::new(near(fleet.ship.centre.x), near(fleet.ship.centre.y));
        }
        tally.score = Both::from_fn(|_| dice.below(6) as u8);
        tally.battles_left = dice.between(1, 16) as u32;
    }
    Position { placing: Placing { fleet, fuel }, tally }
}
