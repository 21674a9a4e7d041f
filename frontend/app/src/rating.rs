//! Ratings on Elo's scale, against levels whose own ratings follow from their cartridge's ladder.

use fathom_machine::{CartridgeSpec, Player};

const OF_LEVEL_1: f32 = 1000.0;
/// A lead of so many points makes the odds ten to one.
const TENFOLD: f32 = 400.0;
/// A newcomer is taken to have drawn so many games against level 1.
const ASSUMED_DRAWS: f32 = 2.0;
/// The most that one game moves a settled rating, and what is added to that while it is new.
const STEP: f32 = 24.0;
const EARLY_STEP: f32 = 240.0;
const LIMITS: [f32; 2] = [100.0, 3000.0];

/// Games won, drawn and lost.
pub type Tally = [u32; 3];

/// A person's rating in one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    pub points: u32,
    /// The games that it rests on.
    pub games: u32,
}

/// The rating of a level. `None` if the cartridge has no ladder.
pub fn of_level(spec: &CartridgeSpec, level: Player) -> Option<f32> {
    let rank =
        |level: Player| Player::levels().position(|known| known == level).map(|rank| rank as f32);
    let wanted = rank(level)?;
    let mut below = (0.0, OF_LEVEL_1);
    for &(rung, percent) in &spec.ladder {
        let above = (rank(rung)?, below.1 + TENFOLD * (percent / (100.0 - percent)).log10());
        if wanted <= above.0 {
            return Some(below.1 + (above.1 - below.1) * (wanted - below.0) / (above.0 - below.0));
        }
        below = above;
    }
    None
}

/// The share of its games that one rating should win against so many rivals of another.
fn expected(own: f32, rival: f32, rivals: usize) -> f32 {
    1.0 / (1.0 + rivals as f32 * 10.0_f32.powf((rival - own) / TENFOLD))
}

/// What a win, a draw and a loss are worth against so many rivals.
pub fn scores(rivals: usize) -> [f32; 3] {
    [1.0, 1.0 / (1.0 + rivals as f32), 0.0]
}

impl Rating {
    /// The rating at which some results were to be expected, each against so many rivals.
    pub fn of_results(
        spec: &CartridgeSpec,
        against: impl Fn(Player) -> Tally,
        rivals: usize,
    ) -> Self {
        let surplus = |points: f32| {
            let mut surplus = ASSUMED_DRAWS * (0.5 - expected(points, OF_LEVEL_1, 1));
            for level in Player::levels() {
                let Some(rival) = of_level(spec, level) else { continue };
                for (count, score) in against(level).into_iter().zip(scores(rivals)) {
                    surplus += count as f32 * (score - expected(points, rival, rivals));
                }
            }
            surplus
        };
        let [mut low, mut high] = LIMITS;
        while high - low > 0.1 {
            let middle = low.midpoint(high);
            *(if surplus(middle) > 0.0 { &mut low } else { &mut high }) = middle;
        }
        let games = Player::levels().flat_map(against).fold(0, u32::saturating_add);
        Self { points: low.round() as u32, games }
    }

    /// The rating after one more game.
    pub fn after(self, rival: f32, rivals: usize, score: f32) -> Self {
        let points = self.points as f32;
        let step = STEP + EARLY_STEP / (self.games as f32 + 2.0);
        let moved = points + step * (score - expected(points, rival, rivals));
        Self {
            points: moved.clamp(LIMITS[0], LIMITS[1]).round() as u32,
            games: self.games.saturating_add(1),
        }
    }

    /// The level whose rating is nearest.
    pub fn even_level(self, spec: &CartridgeSpec) -> Option<Player> {
        let gaps = Player::levels()
            .filter_map(|level| Some((level, (of_level(spec, level)? - self.points as f32).abs())));
        gaps.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(level, _)| level)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Odds of ten to one are 400 points, and even odds are none.
    fn spec() -> CartridgeSpec {
        let spec = fathom_cartridges::shelf().find("sea-duel").unwrap().as_ref().clone();
        spec.with_ladder([1000.0 / 11.0, 50.0, 1000.0 / 11.0, 1000.0 / 11.0])
    }

    #[test]
    fn levels_between_the_rungs_are_spaced_evenly() {
        let ratings =
            Player::levels().map(|level| of_level(&spec(), level).unwrap().round() as u32);
        let expected = [1000, 1133, 1267, 1400, 1400, 1400, 1400, 1533, 1667, 1800, 2200];
        assert_eq!(ratings.collect::<Vec<_>>(), expected);
    }

    #[test]
    fn ten_wins_for_each_loss_put_a_rating_400_above_the_level() {
        let against = |level| if level == Player::Cpu(4) { [10_000, 0, 1000] } else { [0; 3] };
        assert_eq!(Rating::of_results(&spec(), against, 1), Rating { points: 1800, games: 11_000 });
        assert_eq!(Rating::of_results(&spec(), |_| [0; 3], 1), Rating { points: 1000, games: 0 });
    }

    /// With 10 games behind it the step is 44. An equal wins one game in two, or one in four of a race.
    #[test]
    fn a_win_gains_what_was_not_expected() {
        let rating = Rating { points: 1400, games: 10 };
        assert_eq!(rating.after(1400.0, 1, 1.0).points, 1422);
        assert_eq!(rating.after(1400.0, 3, 1.0).points, 1433);
        assert_eq!(rating.after(1400.0, 3, 0.0).points, 1389);
    }
}
