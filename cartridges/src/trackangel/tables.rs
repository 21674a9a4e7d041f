//! Geometry that is worked out once.

use std::sync::OnceLock;

use crate::compass::Heading;
use crate::dots::{Dot, Dots};
use crate::trackangel::rules::board::poses;
use crate::trackangel::rules::{Board, Pose, Shot};

/// Everything is by [`Pose::index`].
pub struct Tables {
    /// The shots from a boat's pose that arm differently, with where.
    pub shots: Vec<Vec<(Shot, Pose)>>,
    /// For a torpedo that has just armed: the boats that cannot get out of its way.
    pub dooms: Vec<Vec<Pose>>,
    /// Between two boats in open water, by [`Tables::duel`].
    duels: Vec<Duel>,
}

/// What one boat could do to another in the next round, if it knew where that was.
#[derive(Clone, Copy, Default)]
pub struct Duel {
    pub with_fix: Chance,
    pub without: Chance,
}

#[derive(Clone, Copy, Default)]
pub struct Chance {
    /// How many of the prey's five squares the best shot covers.
    pub squares: u8,
    /// Whether some shot covers each of them.
    pub is_cornered: bool,
}

/// Offsets run from -8 to 8.
const SPAN: usize = 17;
pub const PAIRS: usize = 8 * SPAN * SPAN * 8;

impl Tables {
    pub fn of(board: Board) -> &'static Self {
        static TABLES: [OnceLock<Tables>; 2] = [OnceLock::new(), OnceLock::new()];
        TABLES[usize::from(board.0 == 9)].get_or_init(|| Self::new(board))
    }

    fn new(board: Board) -> Self {
        let mut tables = Self {
            shots: vec![Vec::new(); Pose::COUNT],
            dooms: vec![Vec::new(); Pose::COUNT],
            duels: vec![Duel::default(); PAIRS],
        };
        let boats: Vec<(Pose, Dots)> = poses(board.squares())
            .map(|pose| (pose, board.ends(pose).map(|end| end.at).collect()))
            .collect();
        for &(pose, _) in &boats {
            let mut shots: Vec<_> =
                Shot::all().filter_map(|shot| Some((shot, shot.arms(board, pose)?))).collect();
            shots.sort_by_key(|&(shot, armed)| (armed, shot.course.len()));
            shots.dedup_by_key(|(_, armed)| *armed);
            let deadly = board.deadly(pose);
            tables.shots[pose.index()] = shots;
            tables.dooms[pose.index()] = boats
                .iter()
                .filter(|(_, ends)| (*ends - deadly).is_empty())
                .map(|boat| boat.0)
                .collect();
        }
        tables.fill_duels();
        tables
    }

    fn fill_duels(&mut self) {
        let ocean = Board(15);
        let middle = Dot::new(7, 7).unwrap_or_default();
        let blasts = [0, 1].map(|fix| {
            (0..256)
                .map(|index| {
                    Dot::new(index % 16, index / 16)
                        .map_or(Dots::NONE, |at| Dots::from(at).spread(at.block(), fix))
                })
                .collect::<Vec<_>>()
        });
        let preys: Vec<(Pose, Dots)> = poses(ocean.squares())
            .map(|prey| (prey, ocean.ends(prey).map(|end| end.at).collect()))
            .collect();
        for hunter in Heading::ALL.map(|heading| Pose { at: middle, heading }) {
            let arming: Dots = ocean
                .leads(hunter)
                .flat_map(|lead| {
                    Shot::all().filter_map(move |shot| Some(shot.arms(ocean, lead)?.at))
                })
                .collect();
            for &(prey, ends) in &preys {
                let [without, with_fix] = blasts.each_ref().map(|blasts| {
                    let hits = (arming & ends.widened()).iter().map(|at| blasts[at.index()] & ends);
                    let (most, all) = hits.fold((0, Dots::NONE), |(most, all), hit| {
                        (hit.count().max(most), all | hit)
                    });
                    Chance { squares: most as u8, is_cornered: all.count() == 5 }
                });
                self.duels[place(hunter, prey)] = Duel { with_fix, without };
            }
        }
    }

    pub fn duel(&self, hunter: Pose, prey: Pose) -> Duel {
        self.duels[place(hunter, prey)]
    }
}

/// Where a pair of boats is in a table of [`PAIRS`], which goes by their headings and their offset.
pub fn place(first: Pose, second: Pose) -> usize {
    first_place(first) + second_place(second)
}

pub fn first_place(pose: Pose) -> usize {
    ((pose.heading as usize * SPAN + 8 - pose.at.y() as usize) * SPAN + 8 - pose.at.x() as usize)
        * 8
}

pub fn second_place(pose: Pose) -> usize {
    (pose.at.y() as usize * SPAN + pose.at.x() as usize) * 8 + pose.heading as usize
}

/// A pair of boats for each place.
pub fn all_pairs() -> impl Iterator<Item = (Pose, Pose)> {
    let along = |offset: usize| ((8 - offset as i32).max(0), (offset as i32 - 8).max(0));
    (0..PAIRS).filter_map(move |place| {
        let (x, other_x) = along(place / 8 % SPAN);
        let (y, other_y) = along(place / 8 / SPAN % SPAN);
        let first = Pose { at: Dot::new(x, y)?, heading: Heading::ALL[place / 8 / SPAN / SPAN] };
        Some((first, Pose { at: Dot::new(other_x, other_y)?, heading: Heading::ALL[place % 8] }))
    })
}
