//! What a boat's announcements tell of its gauges and its breakdowns.

use super::plant::crossings;
use crate::captain_sonar::rules::{Breakdowns, Deed, Kind, System, Upshot};
use crate::compass::Direction;

/// So many of the likeliest Engineer's boards are followed.
const BOARDS: usize = 8;

#[derive(Clone)]
pub struct Record {
    /// The boxes that it has marked and not spent.
    pub charge: u8,
    /// The boxes that it has marked since it last fired a torpedo, and since its last silence.
    since_torpedo: u8,
    since_silence: u8,
    /// Whether it has moved, and has not yet been heard to use a system or known not to.
    pub may_yet_fire: bool,
    /// The likeliest first, each with a weight. It is empty if none that was followed fits.
    boards: Vec<(Breakdowns, f32)>,
}

impl Record {
    pub fn new() -> Self {
        Self {
            charge: 0,
            since_torpedo: 0,
            since_silence: 0,
            may_yet_fire: false,
            boards: vec![(Breakdowns::default(), 1.0)],
        }
    }

    /// Each move marks a box and a symbol, and each use of a system shows that its colour was clear.
    pub fn hear(&mut self, deed: Deed) {
        let system = deed.system();
        let is_a_blast = matches!(deed, Deed::Detonated { .. });
        if let Some(kind) = system.map(System::kind).or(is_a_blast.then_some(Kind::Red)) {
            self.boards.retain(|(board, _)| !board.stops(kind));
        }
        self.charge = self.charge.saturating_sub(system.map_or(0, System::boxes));
        if system.is_some() || matches!(deed, Deed::Surfaced { .. }) {
            self.may_yet_fire = false;
        }
        match deed {
            Deed::Headed { direction } => {
                self.may_yet_fire = true;
                self.mark(&[direction]);
            }
            Deed::Silence => {
                self.since_silence = 0;
                self.mark(&Direction::ALL);
            }
            Deed::Torpedo { .. } => self.since_torpedo = 0,
            Deed::Surfaced { .. } | Deed::Breakdown => self.boards = Self::new().boards,
            _ => {}
        }
    }

    fn mark(&mut self, ways: &[Direction]) {
        let all_boxes = System::ALL.into_iter().map(System::boxes).sum();
        for count in [&mut self.charge, &mut self.since_torpedo, &mut self.since_silence] {
            *count = (*count + 1).min(all_boxes);
        }
        self.boards = after_a_mark(&self.boards, ways);
    }

    /// The most boxes that it can have marked for a torpedo.
    pub fn torpedo(&self) -> u8 {
        self.since_torpedo.min(self.charge).min(System::Torpedo.boxes())
    }

    /// The same for a silence.
    pub fn silence(&self) -> u8 {
        self.since_silence.min(self.charge).min(System::Silence.boxes())
    }

    pub fn likeliest_board(&self) -> Breakdowns {
        self.boards.first().map(|board| board.0).unwrap_or_default()
    }

    /// The chance that it could fire a torpedo before it moves again, if it has charged one.
    pub fn chance_of_a_torpedo_now(&self) -> f32 {
        if !self.may_yet_fire || self.torpedo() < System::Torpedo.boxes() {
            return 0.0;
        }
        self.mean(|board| f32::from(u8::from(!board.stops(Kind::Red))))
    }

    /// The chance that it can have no red breakdown after its next move.
    pub fn chance_of_weapons_next(&self) -> f32 {
        /// By the number of headings that would do. Where there is only one, it may be shut.
        const CHANCES: [f32; 5] = [0.0, 0.6, 0.9, 1.0, 1.0];
        self.mean(|board| {
            let would_do =
                |&way: &Direction| crossings(board, way).any(|(_, next, _)| !next.stops(Kind::Red));
            CHANCES[Direction::ALL.into_iter().filter(would_do).count()]
        })
    }

    fn mean(&self, chance: impl Fn(Breakdowns) -> f32) -> f32 {
        const UNKNOWN: f32 = 0.6;
        let total: f32 = self.boards.iter().map(|board| board.1).sum();
        let sum: f32 = self.boards.iter().map(|&(board, weight)| weight * chance(board)).sum();
        if total > 0.0 { sum / total } else { UNKNOWN }
    }
}

/// An Engineer is taken to prefer a mark that can be repaired, and one that leaves the weapons working.
fn after_a_mark(boards: &[(Breakdowns, f32)], ways: &[Direction]) -> Vec<(Breakdowns, f32)> {
    let mut after: Vec<(Breakdowns, f32)> = Vec::new();
    for &(board, chance) in boards {
        for (symbol, next, upshot) in ways.iter().flat_map(|&way| crossings(board, way)) {
            let appeal = match (upshot, symbol.kind(), symbol.circuit()) {
                (Upshot::Damage, ..) => continue,
                (Upshot::Repair, ..) | (_, Kind::Green, Some(_)) => 1.0,
                (_, Kind::Red, None) => 0.02,
                (_, Kind::Red, Some(_)) | (_, _, None) => 0.3,
                (_, _, Some(_)) => 0.6,
            };
            match after.iter_mut().find(|known| known.0 == next) {
                Some(known) => known.1 += chance * appeal,
                None => after.push((next, chance * appeal)),
            }
        }
    }
    after.sort_by(|a, b| b.1.total_cmp(&a.1));
    after.truncate(BOARDS);
    let likeliest = after.first().map_or(1.0, |board| board.1);
    after.into_iter().map(|(board, chance)| (board, chance / likeliest)).collect()
}
