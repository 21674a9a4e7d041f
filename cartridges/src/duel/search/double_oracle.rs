//! Solving a turn that both sides make at once, when there are too many plans to list.
//!
//! This is the double oracle method. It solves the small game between the plans found so far, adds
//! each side's best response to that solution, and goes on until neither response gains anything.
//!
//! A side with secrets is one of several *types*, all equally likely. It knows which, and its rival
//! does not. Each type has plans of its own.

use super::normalise;
use super::regret_matching::equilibrium;

/// The rounds of regret matching while plans are being added, and for the result.
const ROUGH_ROUNDS: usize = 60;
const FINAL_ROUNDS: usize = 400;
/// A smaller share than this is what regret matching has not yet worn away.
const LEAST_SHARE: f32 = 0.004;

/// Plans, each with how often it is played.
pub type Mixture<'a, Plan> = [(&'a Plan, f32)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Own,
    Enemy,
}

/// A turn in which one side's gain is the other's loss.
pub trait SimultaneousTurn {
    /// All that one side does in the turn.
    type Plan: Clone + PartialEq;

    /// Our expected score when two plans meet.
    fn value(&mut self, own: &Self::Plan, enemy: &Self::Plan) -> f32;

    /// The type whose plan it is, from 0.
    fn type_of(_: &Self::Plan) -> usize {
        0
    }

    /// The best plan that can be found for one type of a side, against the other side's mixture.
    fn best_response(
        &mut self,
        role: Role,
        of_type: usize,
        against: &Mixture<Self::Plan>,
    ) -> Self::Plan;
}

/// When to stop.
#[derive(Clone, Copy)]
pub struct Effort {
    /// The most best responses for each type.
    pub responses: usize,
    /// A gain in score that is too small to go on for.
    pub tolerance: f32,
}

/// A plan that was weighed.
pub struct Weighed<Plan> {
    pub plan: Plan,
    /// The shares of all the types of a side add up to 1.
    pub share: f32,
    /// Our expected score when it meets the other side's mixture.
    pub value: f32,
}

pub struct Solution<Plan> {
    pub own: Vec<Weighed<Plan>>,
    /// What the enemy plays when it is not following a habit.
    #[cfg_attr(not(feature = "study"), allow(dead_code, reason = "only self-play reads it"))]
    pub enemy: Vec<Weighed<Plan>>,
}

/// Solves a turn, beginning from at least one plan for each type of each side.
///
/// `habits` are plans that the enemy is taken to play whatever we do, with shares that add up to
/// less than 1. For the rest it plays its best. A small share of habits gives up little against a
/// perfect enemy, and gains much from one that does have them.
pub fn solve<Turn: SimultaneousTurn>(
    turn: &mut Turn,
    [own, enemy]: [Vec<Turn::Plan>; 2],
    habits: &Mixture<Turn::Plan>,
    effort: Effort,
) -> Solution<Turn::Plan> {
    let freedom = 1.0 - habits.iter().map(|habit| habit.1).sum::<f32>();
    let mut table = Table {
        turn,
        habits,
        freedom,
        own: Vec::new(),
        enemy,
        against_habits: Vec::new(),
        payoffs: Vec::new(),
    };
    for plan in own {
        table.add_own(plan);
    }
    for _ in 0..effort.responses {
        if table.grow() < effort.tolerance {
            break;
        }
    }
    let [own_shares, enemy_shares] = table.shares(FINAL_ROUNDS);
    let own_values = table.row_values(&enemy_shares);
    let enemy_values = table.column_values(&own_shares);
    Solution {
        own: weighed(table.own, own_shares, own_values),
        enemy: weighed(table.enemy, enemy_shares, enemy_values),
    }
}

/// The small game between the plans found so far.
struct Table<'a, Turn: SimultaneousTurn> {
    turn: &'a mut Turn,
    habits: &'a Mixture<'a, Turn::Plan>,
    /// The share of the enemy's play that is no habit.
    freedom: f32,
    own: Vec<Turn::Plan>,
    enemy: Vec<Turn::Plan>,
    /// The part of each row's payoffs that comes from the habits.
    against_habits: Vec<f32>,
    /// A row for each of our plans.
    payoffs: Vec<Vec<f32>>,
}

impl<Turn: SimultaneousTurn> Table<'_, Turn> {
    /// Adds a best response for each type, and returns how far apart the two sides' values are.
    fn grow(&mut self) -> f32 {
        let [mut own_shares, mut enemy_shares] = self.shares(ROUGH_ROUNDS);
        let mut expected = mixture(&self.enemy, &enemy_shares, self.freedom);
        expected.extend(self.habits);
        let ours = mixture(&self.own, &own_shares, 1.0);
        let mut responses = |role, plans: &[Turn::Plan], against: &Mixture<Turn::Plan>| {
            let types = 0..count_types::<Turn>(plans);
            types.map(|of_type| self.turn.best_response(role, of_type, against)).collect::<Vec<_>>()
        };
        let own = responses(Role::Own, &self.own, &expected);
        let enemy = responses(Role::Enemy, &self.enemy, &ours);
        let plans_before = self.own.len() + self.enemy.len();
        for plan in own {
            self.add_own(plan);
        }
        for plan in enemy {
            self.add_enemy(plan);
        }
        if self.own.len() + self.enemy.len() == plans_before {
            return 0.0;
        }
        own_shares.resize(self.own.len(), 0.0);
        enemy_shares.resize(self.enemy.len(), 0.0);
        let best = mean_of_picks::<Turn>(&self.own, &self.row_values(&enemy_shares), f32::max);
        let worst = mean_of_picks::<Turn>(&self.enemy, &self.column_values(&own_shares), f32::min);
        best - worst
    }

    fn add_own(&mut self, plan: Turn::Plan) {
        if self.own.contains(&plan) {
            return;
        }
        let habits = self.habits.iter();
        let from_habits: f32 =
            habits.map(|(habit, share)| share * self.turn.value(&plan, habit)).sum();
        let payoff = |enemy| from_habits + self.freedom * self.turn.value(&plan, enemy);
        self.payoffs.push(self.enemy.iter().map(payoff).collect());
        self.against_habits.push(from_habits);
        self.own.push(plan);
    }

    fn add_enemy(&mut self, plan: Turn::Plan) {
        if self.enemy.contains(&plan) {
            return;
        }
        for (row, own) in self.own.iter().enumerate() {
            let payoff = self.against_habits[row] + self.freedom * self.turn.value(own, &plan);
            self.payoffs[row].push(payoff);
        }
        self.enemy.push(plan);
    }

    fn shares(&self, rounds: usize) -> [Vec<f32>; 2] {
        let [own, enemy] = [&self.own, &self.enemy]
            .map(|plans| plans.iter().map(Turn::type_of).collect::<Vec<_>>());
        equilibrium(&self.payoffs, [&own, &enemy], rounds).map(|mut shares| {
            for share in shares.iter_mut().filter(|share| **share < LEAST_SHARE) {
                *share = 0.0;
            }
            normalise(&mut shares);
            shares
        })
    }

    fn row_values(&self, enemy_shares: &[f32]) -> Vec<f32> {
        let value = |row: &Vec<f32>| row.iter().zip(enemy_shares).map(|(a, b)| a * b).sum();
        self.payoffs.iter().map(value).collect()
    }

    fn column_values(&self, own_shares: &[f32]) -> Vec<f32> {
        let rows = || self.payoffs.iter().zip(own_shares);
        let value = |column: usize| rows().map(|(row, share)| row[column] * share).sum();
        (0..self.enemy.len()).map(value).collect()
    }
}

fn count_types<Turn: SimultaneousTurn>(plans: &[Turn::Plan]) -> usize {
    plans.iter().map(|plan| Turn::type_of(plan) + 1).max().unwrap_or(0)
}

/// A side's value if each of its types plays the plan that `pick` prefers.
fn mean_of_picks<Turn: SimultaneousTurn>(
    plans: &[Turn::Plan],
    values: &[f32],
    pick: fn(f32, f32) -> f32,
) -> f32 {
    let types = count_types::<Turn>(plans);
    let mut total = 0.0;
    for of_type in 0..types {
        let own = plans.iter().zip(values).filter(|(plan, _)| Turn::type_of(plan) == of_type);
        total += own.map(|(_, &value)| value).reduce(pick).unwrap_or(0.0);
    }
    total / types as f32
}

/// The plans that are played at all, with shares that add up to `total`.
fn mixture<'a, Plan>(plans: &'a [Plan], shares: &[f32], total: f32) -> Vec<(&'a Plan, f32)> {
    let played = plans.iter().zip(shares).filter(|(_, share)| **share > 0.0);
    played.map(|(plan, share)| (plan, share * total)).collect()
}

fn weighed<Plan>(plans: Vec<Plan>, shares: Vec<f32>, values: Vec<f32>) -> Vec<Weighed<Plan>> {
    let all = plans.into_iter().zip(shares).zip(values);
    all.map(|((plan, share), value)| Weighed { plan, share, value }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const EFFORT: Effort = Effort { responses: 20, tolerance: 0.001 };

    /// The enemy hides in box 1, 2 or 4, and finding it scores the inverse of the box's number.
    struct HideAndSeek;

    impl SimultaneousTurn for HideAndSeek {
        type Plan = u8;

        fn value(&mut self, own: &u8, enemy: &u8) -> f32 {
            if own == enemy { 1.0 / f32::from(*own) } else { 0.0 }
        }

        fn best_response(&mut self, role: Role, _: usize, against: &Mixture<u8>) -> u8 {
            let sign = if role == Role::Own { 1.0 } else { -1.0 };
            let worth = |plan: &u8| -> f32 {
                against.iter().map(|(other, share)| sign * share * Self.value(plan, other)).sum()
            };
            [1, 2, 4].into_iter().max_by(|a, b| worth(a).total_cmp(&worth(b))).unwrap()
        }
    }

    /// Each box must pay the same, so the shares are 1, 2 and 4 sevenths, and the value one seventh.
    #[test]
    fn it_finds_every_plan_that_the_equilibrium_needs() {
        let solution = solve(&mut HideAndSeek, [vec![1], vec![1]], &[], EFFORT);
        assert_eq!((solution.own.len(), solution.enemy.len()), (3, 3));
        for weighed in solution.own.iter().chain(&solution.enemy) {
            assert!((weighed.share - f32::from(weighed.plan) / 7.0).abs() < 0.01);
            assert!((weighed.value - 1.0 / 7.0).abs() < 0.01);
        }
    }

    /// The habit alone pays 0.3 at box 1, and no other box can pay more than 0.7 / 6.
    #[test]
    fn a_strong_habit_is_punished() {
        let solution = solve(&mut HideAndSeek, [vec![2], vec![2]], &[(&1, 0.3)], EFFORT);
        let at_the_habit = solution.own.iter().find(|weighed| weighed.plan == 1).unwrap();
        assert!(at_the_habit.share > 0.99);
        assert!((at_the_habit.value - 0.3).abs() < 0.01);
    }
}
