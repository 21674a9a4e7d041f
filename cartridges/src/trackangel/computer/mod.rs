//! The computer captain.
//!
//! All clues are public, so both sides hold the same beliefs about both boats. The captain plays the
//! round out by fictitious play: each side, in every pose that it might have, picks its best orders
//! against all that the other has picked so far. It then draws one of the picks for its true pose.
//! Low levels stop early and misjudge.

mod prospects;
mod standoff;

use fathom_machine::Dice;

use super::belief::Beliefs;
use super::rules::board::poses;
use super::rules::{Order, Pose, View};
use prospects::{Plans, Prospects};

/// Poses less likely than this are left to their habits.
const NEGLIGIBLE: f32 = 0.0005;
/// Pings are weighed anew in a pass only once this many pairs of poses have been paid for.
const PAIRS_A_PASS: usize = 120_000;

/// How much each side is taken to misjudge by.
const SLOPPINESS: f32 = 0.078;

struct Skill {
    /// How many times each side answers the other.
    passes: usize,
    /// How much it may misjudge orders by; 1 is a hit.
    misjudgement: f32,
}

impl Skill {
    fn at(level: u8) -> Self {
        let index = usize::from(level - 1);
        Self {
            passes: [0, 0, 0, 0, 0, 0, 1, 2, 5, 8][index],
            misjudgement: [1.0, 0.8, 0.6, 0.45, 0.35, 0.27, 0.2, 0.12, 0.06, 0.03][index],
        }
    }
}

pub(super) fn decide(view: &View, beliefs: &Beliefs, level: u8, dice: &mut Dice) -> Option<Order> {
    let me = view.side?;
    let skill = Skill::at(level);
    let Some(boat) = view.boat(me) else {
        let has_sea_room = |&pose: &Pose| view.board.ends(pose).count() == 11;
        return dice
            .pick(&poses(view.board.home(me)).filter(has_sea_room).collect::<Vec<_>>())
            .copied()
            .map(Order::Sail);
    };
    let mut plans = [0, 1].map(|side| Plans::habitual(view, side, &beliefs.of[side]));
    let kinds = [0, 1].map(|side| {
        let likely = beliefs.of[side]
            .iter()
            .filter(|&&(pose, chance)| chance > NEGLIGIBLE || (side == me && pose == boat));
        likely.copied().collect::<Vec<_>>()
    });
    let standoffs = standoff::standoffs(view);
    let mut prospects = [0, 1].map(|side| {
        Prospects::new(view, side, &kinds[side], beliefs.squares(side).count(), &standoffs)
    });
    let mut choice = None;
    let mut credit = usize::MAX;
    for pass in 0..=skill.passes {
        let pairs = prospects[0].ends.len() * prospects[1].ends.len();
        let weighs_pings = credit >= pairs;
        credit = PAIRS_A_PASS + if weighs_pings { 0 } else { credit };
        for side in [me, 1 - me] {
            prospects[side].face(&plans[1 - side], weighs_pings);
            if side == me {
                // Later passes know more, so they count for more.
                let order = prospects[me].best_order(boat, skill.misjudgement, dice);
                choice = if dice.below(pass + 2) < 2 { order } else { choice };
                if pass == skill.passes {
                    break;
                }
            }
            for &(pose, chance) in &kinds[side] {
                let order = prospects[side].best_order(pose, SLOPPINESS, dice)?;
                plans[side].add(view.board, pose, order, chance * (pass + 1) as f32);
            }
        }
    }
    choice
}
