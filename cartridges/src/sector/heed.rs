//! Whether the other ships heed each other's misses when they choose a depth.
//!
//! After a first OFF 1, a ship that heeds it fires at depth 2, and after an OFF 2 it fires at 1 or 3.
//! One that does not fires anywhere. So the second shot of each chase is evidence of which it is.
//! So is a range taken after a move and far from the sub, which helps only the others.

use super::rules::{Event, Shot};

/// The odds that a ship heeds misses, before any evidence, and the limits of those odds.
const FIRST_ODDS: f32 = 1.5;
const LIMITS: [f32; 2] = [0.03, 30.0];
/// How often each kind of ship fires at depth 2, after an OFF 1 and after an OFF 2.
const HEEDING: [f32; 2] = [0.95, 0.03];
const HEEDLESS: [f32; 2] = [0.25, 0.25];
/// A range of more than this can bring no shot.
const FAR: i32 = 5;
/// What the odds are multiplied by, once a ship has given such a range away.
const AFTER_A_GIFT: f32 = 0.05;
/// The chance of depth 2 after someone else's OFF 1.
const MIDDLE_AFTER_OFF_1: f32 = 0.6;

#[derive(Clone, Copy)]
pub struct Heed {
    /// Two players who share the ships have every other one, so opposite ships are judged together.
    odds: [f32; 2],
    has_given_a_range: [bool; 2],
    /// Whether the ship whose turn it is has moved.
    has_moved: bool,
    stage: Stage,
}

#[derive(Clone, Copy)]
enum Stage {
    NoMiss,
    /// `middle` is the chance that the sub is at depth 2.
    OneMiss {
        ship: usize,
        by: u8,
        middle: f32,
    },
    Later,
}

impl Heed {
    pub const UNKNOWN: Self = Self {
        odds: [FIRST_ODDS; 2],
        has_given_a_range: [false; 2],
        has_moved: false,
        stage: Stage::NoMiss,
    };

    /// The chance that a ship heeds the others' misses.
    pub fn chance_for(self, ship: usize) -> f32 {
        let odds =
            self.odds[ship % 2] * if self.has_given_a_range[ship % 2] { AFTER_A_GIFT } else { 1.0 };
        odds / (1.0 + odds)
    }

    pub fn observe(&mut self, event: &Event) {
        match (*event, self.stage) {
            (Event::Chase, _) => *self = Self { stage: Stage::NoMiss, has_moved: false, ..*self },
            (Event::Turn { .. }, _) => self.has_moved = false,
            (Event::Sailed { .. }, _) => self.has_moved = true,
            (Event::Ranged { ship, reading, .. }, _) => {
                self.has_given_a_range[ship % 2] |= self.has_moved && reading.range > FAR;
            }
            (Event::Fired { shot: Shot::Sos, .. }, _) => {}
            (Event::Fired { ship, depth, shot: Shot::Off(by), .. }, Stage::NoMiss) => {
                let middle = match (by, depth) {
                    (1, None) => MIDDLE_AFTER_OFF_1,
                    (1, Some(1 | 3)) => 1.0,
                    _ => 0.0,
                };
                self.stage = Stage::OneMiss { ship, by, middle };
            }
            (Event::Fired { ship, shot, .. }, Stage::OneMiss { ship: first, by, middle }) => {
                if ship != first {
                    let [heeding, heedless] = [HEEDING, HEEDLESS]
                        .map(|habit| chance_of(shot, habit[usize::from(by > 1)], middle));
                    let odds = &mut self.odds[ship % 2];
                    *odds = (*odds * heeding / heedless).clamp(LIMITS[0], LIMITS[1]);
                }
                self.stage = Stage::Later;
            }
            _ => {}
        }
    }
}

/// The chance of a shot's result, given the chances that it and the sub are at depth 2.
fn chance_of(shot: Shot, fired_at_middle: f32, sub_at_middle: f32) -> f32 {
    let both_at_middle = fired_at_middle * sub_at_middle;
    let both_at_ends = (1.0 - fired_at_middle) * (1.0 - sub_at_middle);
    match shot {
        Shot::Off(1) => 1.0 - both_at_middle - both_at_ends,
        Shot::Sub => both_at_middle + both_at_ends / 2.0,
        _ => (both_at_ends / 2.0).max(f32::EPSILON),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::compass::Heading;
    use crate::sector::rules::Point;

    /// Ship 0 misses at depth 2, so it knows that the sub is at 1 or 3. Ship 1 fires next.
    fn after_a_reply(reply: Shot) -> Heed {
        let fired = |ship, depth, shot| Event::Fired {
            ship,
            from: Point::new(50, 50),
            aim: Heading::N,
            depth,
            shot,
        };
        let mut heed = Heed::UNKNOWN;
        heed.observe(&fired(0, Some(2), Shot::Off(1)));
        heed.observe(&fired(1, None, reply));
        heed
    }

    /// The odds of 1.5 are multiplied by 0.95 / 0.25, or by 0.05 / 0.75.
    #[test]
    fn a_ship_that_follows_a_misleading_miss_is_taken_to_heed_misses() {
        assert!((after_a_reply(Shot::Off(1)).chance_for(1) - 5.7 / 6.7).abs() < 1e-4);
        assert!((after_a_reply(Shot::Off(2)).chance_for(3) - 0.1 / 1.1).abs() < 1e-4);
        assert!((after_a_reply(Shot::Off(2)).chance_for(2) - 0.6).abs() < 1e-4);
    }
}
