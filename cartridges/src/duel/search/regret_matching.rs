//! Solving a table of payoffs by regret matching.
//!
//! Each side plays its choices in proportion to how much it regrets not having played them. The
//! average of that play tends to an equilibrium. This is the variant called RM+, which forgets
//! negative regrets, with the sides taking turns and later rounds counting for more.

use super::normalise;

/// One player's choice between a few things.
#[derive(Clone)]
pub struct RegretMatcher {
    regrets: Vec<f32>,
    /// How often it plays each in the next round.
    pub shares: Vec<f32>,
    average: Vec<f32>,
}

impl RegretMatcher {
    pub fn new(choices: usize) -> Self {
        let shares = vec![1.0 / choices as f32; choices];
        Self { regrets: vec![0.0; choices], shares, average: vec![0.0; choices] }
    }

    /// Takes in what each choice would have earned. `weight` is what the round counts for in the
    /// average.
    pub fn learn(&mut self, earnings: &[f32], weight: f32) {
        let earned: f32 = earnings.iter().zip(&self.shares).map(|(a, b)| a * b).sum();
        let mut total = 0.0;
        for (regret, earning) in self.regrets.iter_mut().zip(earnings) {
            let more = *regret + earning - earned;
            *regret = if more > 0.0 { more } else { 0.0 };
            total += *regret;
        }
        if total > 0.0 {
            for (share, regret) in self.shares.iter_mut().zip(&self.regrets) {
                *share = regret / total;
            }
        }
        for (average, share) in self.average.iter_mut().zip(&self.shares) {
            *average += weight * share;
        }
    }

    /// Ends the learning: the shares become the average of its play.
    pub fn settle(&mut self) {
        if self.average.iter().any(|&share| share > 0.0) {
            self.shares.copy_from_slice(&self.average);
            normalise(&mut self.shares);
        }
    }
}

/// What a round counts for in the average. The first is round 1.
pub fn weight_of_round(round: usize) -> f32 {
    (round * round) as f32
}

/// A player who is one of several types, all equally likely. Each type has choices of its own.
struct TypedPlayer {
    /// For each type, which of all the choices are its own, and how it mixes them.
    types: Vec<(Vec<usize>, RegretMatcher)>,
    choices: usize,
}

impl TypedPlayer {
    fn new(types: &[usize]) -> Self {
        let count = types.iter().max().map_or(0, |last| last + 1);
        let of_type = |wanted: usize| {
            let own: Vec<usize> =
                (0..types.len()).filter(|&place| types[place] == wanted).collect();
            let matcher = RegretMatcher::new(own.len());
            (own, matcher)
        };
        Self { types: (0..count).map(of_type).collect(), choices: types.len() }
    }

    fn learn(&mut self, earnings: &[f32], weight: f32) {
        for (own, matcher) in &mut self.types {
            let earnings: Vec<f32> = own.iter().map(|&choice| earnings[choice]).collect();
            matcher.learn(&earnings, weight);
        }
    }

    /// How often each choice is made, over all the types.
    fn shares(&self) -> Vec<f32> {
        let mut shares = vec![0.0; self.choices];
        for (own, matcher) in &self.types {
            for (&choice, share) in own.iter().zip(&matcher.shares) {
                shares[choice] = share / self.types.len() as f32;
            }
        }
        shares
    }
}

/// How often to play each row and each column. The rows' player wants a high payoff. `types` says
/// which type of its player may play each row, and each column.
pub fn equilibrium(payoffs: &[Vec<f32>], types: [&[usize]; 2], rounds: usize) -> [Vec<f32>; 2] {
    let column = |column: usize| payoffs.iter().map(|row| -row[column]).collect();
    let by_column: Vec<Vec<f32>> = (0..types[1].len()).map(column).collect();
    let [mut row_player, mut column_player] = types.map(TypedPlayer::new);
    for weight in (1..=rounds).map(weight_of_round) {
        row_player.learn(&earnings(&by_column, &column_player.shares()), weight);
        column_player.learn(&earnings(payoffs, &row_player.shares()), weight);
    }
    [row_player, column_player].map(|mut player| {
        for (_, matcher) in &mut player.types {
            matcher.settle();
        }
        player.shares()
    })
}

/// `losses` has a list for each of the rival's choices, of what each of ours would lose to it.
fn earnings(losses: &[Vec<f32>], rival_shares: &[f32]) -> Vec<f32> {
    let mut earnings = vec![0.0; losses.first().map_or(0, Vec::len)];
    for (losses, &share) in losses.iter().zip(rival_shares).filter(|(_, share)| **share > 0.0) {
        for (earning, loss) in earnings.iter_mut().zip(losses) {
            *earning -= share * loss;
        }
    }
    earnings
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Where rock beating scissors pays double, only a quarter, a half and a quarter leave the rival
    /// with nothing to choose. The fourth row is worse than rock whatever happens.
    #[test]
    fn it_finds_the_equilibrium_of_a_lopsided_rock_paper_scissors() {
        let payoffs = [[0.0, -1.0, 2.0], [1.0, 0.0, -1.0], [-2.0, 1.0, 0.0], [-0.5, -1.5, 1.0]];
        let [rows, columns] = equilibrium(&payoffs.map(Vec::from), [&[0; 4], &[0; 3]], 300);
        let expected = [0.25, 0.5, 0.25, 0.0, 0.25, 0.5, 0.25];
        for (share, expected) in rows.iter().chain(&columns).zip(expected) {
            assert!((share - expected).abs() < 0.01, "{rows:?} {columns:?}");
        }
    }

    /// A bettor holds the winning card or the losing one, and may double the stake of 1. With the
    /// winner it always does. Its rival must be left indifferent between calling and folding, so
    /// it bluffs a third of the time, and is called two times in three.
    #[test]
    fn a_player_who_knows_its_own_type_learns_to_bluff() {
        let payoffs = [[2.0, 1.0], [1.0, 1.0], [-2.0, 1.0], [-1.0, -1.0]];
        let [rows, columns] = equilibrium(&payoffs.map(Vec::from), [&[0, 0, 1, 1], &[0; 2]], 300);
        let expected = [3.0, 0.0, 1.0, 2.0, 4.0, 2.0].map(|sixths| sixths / 6.0);
        for (share, expected) in rows.iter().chain(&columns).zip(expected) {
            assert!((share - expected).abs() < 0.01, "{rows:?} {columns:?}");
        }
    }
}
