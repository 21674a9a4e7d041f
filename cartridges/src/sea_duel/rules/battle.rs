//! Playing two turns out together.

use fathom_machine::Viewer;

use super::{Both, Fleet, Orders, Vessel};
use crate::compass::{Direction, Square};

/// Both vessels' orders, and how things stood before them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Battle {
    pub fleet: Fleet,
    pub score: Both<u8>,
    pub orders: Both<Orders>,
}

/// One step of a battle, and how things stand after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Incident {
    pub segment: usize,
    pub fleet: Fleet,
    pub score: Both<u8>,
    /// `None` if the vessels moved.
    pub shot: Option<Shot>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shot {
    pub by: Vessel,
    pub direction: Direction,
    pub hit: bool,
}

impl Battle {
    /// In each segment: both first moves, both second moves, then shots in turn, the ship's first.
    pub fn incidents(&self) -> Vec<Incident> {
        let mut fleet = self.fleet;
        let mut score = self.score;
        let mut incidents = Vec::new();
        for segment in 0..2 {
            for slot in 0..2 {
                let before = fleet;
                for vessel in Vessel::BOTH {
                    if let Some(direction) = self.orders[vessel][segment].moves[slot] {
                        fleet[vessel] = vessel.moved(fleet[vessel], direction);
                    }
                }
                if fleet != before {
                    incidents.push(Incident { segment, fleet, score, shot: None });
                }
            }
            for (slot, by) in (0..2).flat_map(|slot| Vessel::BOTH.map(|by| (slot, by))) {
                if let Some(direction) = self.orders[by][segment].shots[slot] {
                    let hit = by.hits(fleet[by], direction, fleet[by.enemy()]);
                    score[by] += u8::from(hit);
                    let shot = Some(Shot { by, direction, hit });
                    incidents.push(Incident { segment, fleet, score, shot });
                }
            }
        }
        incidents
    }

    /// The fleet and the score when it is over.
    pub fn aftermath(&self) -> (Fleet, Both<u8>) {
        self.incidents().last().map_or((self.fleet, self.score), |last| (last.fleet, last.score))
    }

    /// A move into the edge that changes nothing cannot be seen, so the fuel it burns is a secret.
    pub fn as_seen_by(&self, viewer: Viewer) -> Self {
        let mut seen = self.clone();
        for vessel in Vessel::BOTH.into_iter().filter(|vessel| !viewer.knows(vessel.seat())) {
            let mut pose = self.fleet[vessel];
            for slot in seen.orders[vessel].iter_mut().flat_map(|segment| &mut segment.moves) {
                let next = slot.map_or(pose, |direction| vessel.moved(pose, direction));
                if std::mem::replace(&mut pose, next) == next {
                    *slot = None;
                }
            }
        }
        seen
    }
}

impl Shot {
    pub fn squares(self, fleet: Fleet) -> Vec<Square> {
        self.by.shot_squares(fleet[self.by], self.direction, fleet[self.by.enemy()])
    }
}
