//! Every different way a vessel can move in a turn.

use crate::compass::Direction;
use crate::sea_duel::rules::{Order, Orders, Pose, Segment, Vessel};

type Moves = [Option<Direction>; 2];
pub type Shots = [Option<Direction>; 2];

/// A route, and the shots of each segment.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Plan {
    pub route: usize,
    pub shots: [Shots; 2],
}

/// Where a segment ends, and the fuel burnt in the turn so far.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Stop {
    pub pose: Pose,
    pub burnt: u8,
}

pub(super) struct Route {
    /// For each segment, an index into its stops.
    pub stops: [usize; 2],
    moves: [Moves; 2],
}

pub(super) struct Routes {
    vessel: Vessel,
    start: Pose,
    /// The stops of each segment.
    pub stops: [Vec<Stop>; 2],
    /// The first route stays put.
    pub all: Vec<Route>,
}

impl Routes {
    pub fn new(vessel: Vessel, start: Pose, fuel: u8) -> Self {
        let mut firsts = Vec::new();
        let mut seconds = Vec::new();
        let mut all = Vec::new();
        for (first, first_moves) in legs(vessel, Stop { pose: start, burnt: 0 }, fuel) {
            for (second, second_moves) in legs(vessel, first, fuel) {
                let index = seconds.iter().position(|&stop| stop == second).unwrap_or_else(|| {
                    seconds.push(second);
                    seconds.len() - 1
                });
                all.push(Route {
                    stops: [firsts.len(), index],
                    moves: [first_moves, second_moves],
                });
            }
            firsts.push(first);
        }
        Self { vessel, start, stops: [firsts, seconds], all }
    }

    pub fn orders(&self, plan: &Plan) -> Orders {
        let moves = self.all[plan.route].moves;
        [0, 1].map(|segment| Segment { moves: moves[segment], shots: plan.shots[segment] })
    }

    /// The keys that program a plan.
    pub fn keys(&self, plan: &Plan) -> Vec<Order> {
        self.orders(plan).into_iter().flat_map(Segment::keys).collect()
    }

    /// The plan that does what these orders do, if there is fuel for it.
    pub fn plan(&self, orders: Orders) -> Option<Plan> {
        let first = sail(self.vessel, self.start, orders[0].moves);
        let poses = [first, sail(self.vessel, first, orders[1].moves)];
        let follows = |route: &Route| [0, 1].map(|s| self.stops[s][route.stops[s]].pose) == poses;
        let route = self.all.iter().position(follows)?;
        Some(Plan { route, shots: orders.map(|segment| segment.shots) })
    }
}

fn sail(vessel: Vessel, from: Pose, moves: Moves) -> Pose {
    moves.into_iter().flatten().fold(from, |pose, direction| vessel.moved(pose, direction))
}

/// Each pose that one segment can reach, by its cheapest moves.
fn legs(vessel: Vessel, from: Stop, fuel: u8) -> Vec<(Stop, Moves)> {
    let singles = Direction::ALL.map(|only| [Some(only), None]);
    let doubles = Direction::ALL.map(|a| Direction::ALL.map(|b| [Some(a), Some(b)]));
    let mut legs: Vec<(Stop, Moves)> = Vec::new();
    for moves in [[None, None]].into_iter().chain(singles).chain(doubles.into_iter().flatten()) {
        let burnt = from.burnt + moves.iter().flatten().count() as u8;
        let pose = sail(vessel, from.pose, moves);
        if burnt <= fuel && legs.iter().all(|(stop, _)| stop.pose != pose) {
            legs.push((Stop { pose, burnt }, moves));
        }
    }
    legs
}
