//! A careless captain: one who pings and fires as often as it has so far, and steers at random.

use super::situation::Situation;
use crate::dots::Dots;
use crate::trackangel::rules::{Board, Entry, Pose};
use crate::trackangel::tables::Tables;

/// How much less often a careless captain sails into a torpedo's path.
const WARINESS: f32 = 0.1;

/// What a boat does besides moving. The other side always learns which.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Sail,
    Ping,
    Fire,
}

/// How often a side has done each [`Kind`] of thing.
#[derive(Clone, Copy, Default)]
pub struct Habits([f32; 3]);

impl Kind {
    pub const ALL: [Self; 3] = [Self::Sail, Self::Ping, Self::Fire];

    pub fn of(entry: &Entry) -> Self {
        match entry {
            Entry { ping: Some(_), .. } => Self::Ping,
            Entry { armed: Some(_), .. } => Self::Fire,
            _ => Self::Sail,
        }
    }

    /// Where a boat can end a round in which it does this.
    fn ends(self, board: Board, from: Pose) -> Vec<Pose> {
        match self {
            Self::Sail => board.ends(from).collect(),
            Self::Ping => board.leads(from).collect(),
            Self::Fire => {
                let shots = &Tables::of(board).shots;
                board.leads(from).filter(|lead| !shots[lead.index()].is_empty()).collect()
            }
        }
    }
}

impl Habits {
    pub fn after(mut self, kind: Kind) -> Self {
        self.0[kind as usize] += 1.0;
        self
    }

    /// The chance of each kind of thing in this round.
    pub fn rates(self, situation: &Situation, side: usize) -> [f32; 3] {
        const AT_FIRST: [f32; 3] = [1.0, 0.6, 0.3];
        /// With a fix, firing is this many times as likely as all the rest.
        const EAGERNESS: f32 = 2.0;
        let [sail, mut ping, mut fire] = [0, 1, 2].map(|kind| self.0[kind] + AT_FIRST[kind]);
        if situation.deaf == Some(side) {
            ping = 0.0;
        }
        if situation.is_reloading[side] {
            fire = 0.0;
        } else if situation.fix == Some(side) {
            fire += EAGERNESS * (sail + ping);
        }
        [sail, ping, fire].map(|rate| rate / (sail + ping + fire))
    }

    /// Each end from which habit could have made an entry in the log, with the chance of that.
    pub fn ways_to(
        self,
        situation: &Situation,
        side: usize,
        from: Pose,
        entry: &Entry,
        deadly: Dots,
    ) -> impl Iterator<Item = (Pose, f32)> {
        let kind = Kind::of(entry);
        let rate = self.rates(situation, side)[kind as usize];
        let shots = &Tables::of(situation.board).shots;
        let ends = careless_ends(situation.board, from, kind, deadly).into_iter();
        ends.filter_map(move |(end, share)| match entry.armed {
            None => Some((end, rate * share)),
            Some(armed) => {
                let shots = &shots[end.index()];
                shots
                    .iter()
                    .any(|shot| shot.1 == armed)
                    .then(|| (end, rate * share / shots.len() as f32))
            }
        })
    }
}

/// Where a careless captain ends a round in which it does one kind of thing, each with its share.
pub fn careless_ends(board: Board, from: Pose, kind: Kind, deadly: Dots) -> Vec<(Pose, f32)> {
    let ends = kind.ends(board, from);
    let weight = |end: &Pose| if deadly.has(end.at) { WARINESS } else { 1.0 };
    let total: f32 = ends.iter().map(weight).sum();
    ends.iter().map(|end| (*end, weight(end) / total)).collect()
}
