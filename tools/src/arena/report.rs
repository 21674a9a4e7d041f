//! The results of a series.

use std::time::Duration;

/// So many forfeits are told of.
const MOST_REASONS: usize = 10;

/// The results. Lists follow the order of the entrants.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Report {
    /// The games played.
    pub games: u64,
    /// Each entrant's wins.
    pub wins: Vec<u64>,
    /// The games that nobody won.
    pub draws: u64,
    /// The games forfeited by an illegal action.
    pub illegal: u64,
    /// The games that each entrant forfeited, for any reason.
    pub forfeits: Vec<u64>,
    /// The first few of those: the game's seed, the entrant, and the reason.
    pub reasons: Vec<(u64, usize, String)>,
    /// Each entrant's longest decision: in thread CPU time, or for a program by the clock.
    pub slowest_decision: Vec<Duration>,
    /// Each entrant's time over all its decisions, measured likewise.
    pub thinking: Vec<Duration>,
    /// The wins of each side, whoever played it.
    pub side_wins: Vec<u64>,
}

impl Report {
    /// An entrant's share of the games, with draws split evenly.
    pub fn score(&self, entrant: usize) -> f64 {
        let drawn = self.draws as f64 / self.wins.len() as f64;
        (self.wins.get(entrant).copied().unwrap_or(0) as f64 + drawn) / self.games.max(1) as f64
    }

    /// Wilson's 95% interval for that share. Draws make it a little wider than it need be.
    pub fn interval(&self, entrant: usize) -> (f64, f64) {
        const Z: f64 = 1.96;
        let (share, games) = (self.score(entrant), self.games.max(1) as f64);
        let centre = share + Z * Z / (2.0 * games);
        let spread = Z * (share * (1.0 - share) / games + Z * Z / (4.0 * games * games)).sqrt();
        let scale = 1.0 + Z * Z / games;
        (((centre - spread) / scale).max(0.0), ((centre + spread) / scale).min(1.0))
    }

    pub(super) fn merged(mut self, other: &Self) -> Self {
        self.games += other.games;
        self.draws += other.draws;
        self.illegal += other.illegal;
        self.reasons.extend(other.reasons.iter().take(MOST_REASONS - self.reasons.len()).cloned());
        let counts = self.wins.iter_mut().chain(&mut self.side_wins).chain(&mut self.forfeits);
        counts
            .zip(other.wins.iter().chain(&other.side_wins).chain(&other.forfeits))
            .for_each(|(all, more)| *all += more);
        for (slowest, other) in self.slowest_decision.iter_mut().zip(&other.slowest_decision) {
            *slowest = (*slowest).max(*other);
        }
        for (thinking, more) in self.thinking.iter_mut().zip(&other.thinking) {
            *thinking += *more;
        }
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_draw_counts_half_and_the_interval_is_wilsons() {
        let report = Report { games: 100, wins: vec![70, 10], draws: 20, ..Report::default() };
        let (low, high) = report.interval(0);
        // The roots of (0.8 - p)^2 = 1.96^2 p (1 - p) / 100.
        assert_eq!(format!("{:.3} {low:.4} {high:.4}", report.score(0)), "0.800 0.7112 0.8666");
    }
}
