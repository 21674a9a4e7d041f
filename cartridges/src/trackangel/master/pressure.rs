//! What a torpedo that has armed and missed is still worth, in hits.

use std::sync::OnceLock;

use crate::dots::Dots;
use crate::trackangel::rules::board::poses;
use crate::trackangel::rules::{Board, Pose};

/// For a boat that cannot get out of its way. That boat still has a round in which to strike back.
const DOOMED: f32 = 0.85;
/// For a boat that can, but only by neither pinging nor firing.
const PINNED: f32 = 0.12;

/// Both lists go by [`Pose::index`].
pub struct Pressure {
    /// For each torpedo, the boats that it presses, and how hard.
    pub of_torpedo: Vec<Vec<(Pose, f32)>>,
    /// For each boat, the torpedoes that press it.
    pub on_boat: Vec<Vec<(Pose, f32)>>,
}

impl Pressure {
    pub fn of(board: Board) -> &'static Self {
        static TABLES: [OnceLock<Pressure>; 2] = [OnceLock::new(), OnceLock::new()];
        TABLES[usize::from(board.0 == 9)].get_or_init(|| Self::new(board))
    }

    fn new(board: Board) -> Self {
        let mut of_torpedo = vec![Vec::new(); Pose::COUNT];
        let mut on_boat = vec![Vec::new(); Pose::COUNT];
        for torpedo in poses(board.squares()) {
            let deadly = board.deadly(torpedo);
            let is_safe = |end: Pose| !deadly.has(end.at);
            for boat in poses(deadly - Dots::from(torpedo.at)) {
                if !board.leads(boat).any(is_safe) {
                    let hits = if board.ends(boat).any(is_safe) { PINNED } else { DOOMED };
                    of_torpedo[torpedo.index()].push((boat, hits));
                    on_boat[boat.index()].push((torpedo, hits));
                }
            }
        }
        Self { of_torpedo, on_boat }
    }

    #[cfg(feature = "study")]
    pub fn between(&self, torpedo: Pose, boat: Pose) -> f32 {
        let pressed = self.of_torpedo[torpedo.index()].iter().find(|pressed| pressed.0 == boat);
        pressed.map_or(0.0, |pressed| pressed.1)
    }
}
