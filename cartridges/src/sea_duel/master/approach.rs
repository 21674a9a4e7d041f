//! The fewest moves that each vessel needs to get a shot, if the other keeps still.

use std::collections::VecDeque;
use std::sync::OnceLock;

use crate::compass::{Direction, Square};
use crate::sea_duel::rules::{Axis, Both, Fleet, Pose, Vessel};

/// This stands for a shot that cannot be had.
pub const NEVER: u8 = 60;
const POSES: usize = 2 * 16 * 16;

#[derive(Clone, Copy)]
pub struct Approach {
    pub to_any_shot: u8,
    /// To one from where the prey cannot shoot back.
    pub to_a_safe_shot: u8,
}

pub fn approach(hunter: Vessel, fleet: Fleet) -> Approach {
    type ByPose = Vec<Approach>;
    static BY_PREY: Both<[OnceLock<ByPose>; POSES]> =
        Both { ship: [const { OnceLock::new() }; POSES], sub: [const { OnceLock::new() }; POSES] };
    let prey = fleet[hunter.enemy()];
    let by_pose = BY_PREY[hunter][index(prey)].get_or_init(|| {
        let has_shot = |from| can_hit(hunter, from, prey);
        let any = moves_to(hunter, has_shot);
        let safe = moves_to(hunter, |from| has_shot(from) && !can_hit(hunter.enemy(), prey, from));
        any.into_iter()
            .zip(safe)
            .map(|(to_any_shot, to_a_safe_shot)| Approach { to_any_shot, to_a_safe_shot })
            .collect()
    });
    by_pose[index(fleet[hunter])]
}

/// The moves that the sub needs to reach a corner, where no depth charge can.
pub fn moves_to_a_corner(sub: Square) -> u8 {
    let (low, high) = Vessel::Sub.waters();
    let to_edge = |at: i32| (at - low).min(high - at);
    (to_edge(sub.x) + to_edge(sub.y)) as u8
}

fn index(pose: Pose) -> usize {
    2 * (16 * pose.centre.y + pose.centre.x) as usize + pose.axis as usize
}

fn can_hit(vessel: Vessel, from: Pose, enemy: Pose) -> bool {
    Direction::ALL.into_iter().any(|way| vessel.hits(from, way, enemy))
}

/// For each pose, the moves to the nearest goal. The search runs backwards from the goals.
fn moves_to(vessel: Vessel, is_a_goal: impl Fn(Pose) -> bool) -> [u8; POSES] {
    let (low, high) = vessel.waters();
    let poses_at = |centre| [Axis::EastWest, Axis::NorthSouth].map(|axis| Pose { centre, axis });
    let squares = (low..=high).flat_map(|y| (low..=high).map(move |x| Square::new(x, y)));
    let mut queue: VecDeque<Pose> =
        squares.flat_map(poses_at).filter(|&pose| is_a_goal(pose)).collect();
    let mut moves = [NEVER; POSES];
    for &goal in &queue {
        moves[index(goal)] = 0;
    }
    while let Some(pose) = queue.pop_front() {
        for way in Direction::ALL {
            // A move into the edge comes from the same square.
            let squares = [pose.centre.towards(way, -1), pose.centre];
            for from in
                squares.into_iter().filter(|square| square.is_within(low, high)).flat_map(poses_at)
            {
                if moves[index(from)] == NEVER && vessel.moved(from, way) == pose {
                    moves[index(from)] = moves[index(pose)] + 1;
                    queue.push_back(from);
                }
            }
        }
    }
    moves
}

#[cfg(test)]
mod tests {
    use super::*;

    fn moves(hunter: Vessel, ship: Pose, (x, y): (i32, i32)) -> (u8, u8) {
        let found = approach(hunter, Both { ship, sub: Pose::new(x, y, Axis::EastWest) });
        (found.to_any_shot, found.to_a_safe_shot)
    }

    #[test]
    fn approaches_are_as_counted_on_the_chart() {
        let ship = Pose::new(7, 7, Axis::EastWest);
        // Two squares north of the hull, each can hit the other. Two more put the sub out of reach.
        assert_eq!(moves(Vessel::Sub, ship, (7, 5)), (0, 2));
        // Over the bow and one row off, the ship has a shot that the sub cannot answer.
        assert_eq!(moves(Vessel::Ship, ship, (10, 6)), (0, 0));
        assert_eq!(moves(Vessel::Ship, ship, (13, 6)), (2, 2));
        assert_eq!(moves(Vessel::Ship, ship, (1, 1)), (NEVER, NEVER));
    }
}
