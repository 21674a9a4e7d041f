//! Where the enemy can be when a segment's shots are fired, and what it can hit from there.

use crate::compass::{Direction, Square};
use crate::sea_duel::rules::{Axis, Pose, Supplies, Vessel};

const MOVES_A_SEGMENT: usize = 2;
/// A ship here stops no torpedo.
const OUT_OF_THE_WAY: Pose = Pose::new(-9, -9, Axis::EastWest);
/// The squares along a side of the chart, rim included.
const SIDE: usize = 16;

pub(super) struct Reach {
    pub vessel: Vessel,
    poses: Vec<Pose>,
    /// By row, then column.
    under_fire: [[bool; SIDE]; SIDE],
}

impl Reach {
    /// For a vessel that began the turn in a pose, with at most some supplies. `None` is endless.
    pub fn new(vessel: Vessel, start: Pose, segment: usize, supplies: Option<Supplies>) -> Self {
        let most = MOVES_A_SEGMENT * (segment + 1);
        let moves = supplies.map_or(most, |left| most.min(left.fuel.into()));
        let mut poses = vec![start];
        for _ in 0..moves {
            for from in poses.clone() {
                for pose in Direction::ALL.map(|direction| vessel.moved(from, direction)) {
                    if !poses.contains(&pose) {
                        poses.push(pose);
                    }
                }
            }
        }

        let mut under_fire = [[false; SIDE]; SIDE];
        if supplies.is_none_or(|left| left.ammo > 0) {
            for &pose in &poses {
                for square in Direction::ALL.into_iter().flat_map(|aim| covered(vessel, pose, aim))
                {
                    under_fire[square.y as usize][square.x as usize] = true;
                }
            }
        }
        Self { vessel, poses, under_fire }
    }

    /// The squares that its centre can be on.
    pub fn places(&self) -> Vec<Square> {
        distinct_centres(self.poses.iter())
    }

    /// Those of them on which the other vessel's shot can hit it.
    pub fn places_hit(&self, from: Pose, direction: Direction) -> Vec<Square> {
        let is_hit = |pose: &&Pose| self.vessel.enemy().hits(from, direction, **pose);
        distinct_centres(self.poses.iter().filter(is_hit))
    }

    /// Those of them from which it has a shot at the other vessel in a pose.
    pub fn places_with_a_shot_at(&self, other: Pose) -> Vec<Square> {
        let has_a_shot = |pose: &&Pose| {
            Direction::ALL.into_iter().any(|direction| self.vessel.hits(**pose, direction, other))
        };
        distinct_centres(self.poses.iter().filter(has_a_shot))
    }

    pub fn can_fire_on(&self, square: Square) -> bool {
        square.is_within(0, SIDE as i32 - 1)
            && self.under_fire[square.y as usize][square.x as usize]
    }

    /// Whether it can hit the other vessel in a pose.
    pub fn threatens(&self, other: Pose) -> bool {
        match self.vessel {
            Vessel::Ship => self.can_fire_on(other.centre),
            Vessel::Sub => other.hull().into_iter().any(|part| self.can_fire_on(part)),
        }
    }
}

/// The squares that a shot covers if nothing is in its way.
pub(super) fn covered(vessel: Vessel, from: Pose, direction: Direction) -> Vec<Square> {
    vessel.shot_squares(from, direction, OUT_OF_THE_WAY)
}

fn distinct_centres<'a>(poses: impl Iterator<Item = &'a Pose>) -> Vec<Square> {
    let mut centres: Vec<Square> = poses.map(|pose| pose.centre).collect();
    centres.sort_by_key(|square| (square.y, square.x));
    centres.dedup();
    centres
}
