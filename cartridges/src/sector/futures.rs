//! A sample of the sub's futures, drawn from a plot.

use fathom_machine::Dice;

use super::plot::Plot;
use super::rules::chart::CHART;
use super::rules::{Point, Sub};
use crate::compass::Heading;

/// A set of futures, with a bit for each.
pub type Futures = u128;
pub const FUTURES: usize = Futures::BITS as usize;

/// Where the sub is at each of so many turns from now, in each future. It is `otherwise` throughout
/// if nothing fits the plot.
pub fn tracks(
    plot: &Plot,
    otherwise: Point,
    turns: usize,
    dice: &mut Dice,
) -> Vec<[Point; FUTURES]> {
    let mut fixes: Vec<_> = plot.fixes().collect();
    dice.shuffle(&mut fixes);
    let mut tracks = vec![[otherwise; FUTURES]; turns];
    for (future, &(at, course)) in (0..FUTURES).zip(fixes.iter().cycle()) {
        let mut sub = Sub { at, course, depth: 1 };
        for track in &mut tracks {
            track[future] = sub.at;
            sub.advance(dice);
        }
    }
    tracks
}

/// For each point of the chart, the futures in which it is a firing position on one turn.
pub struct Targets(Vec<Futures>);

impl Targets {
    pub fn new(sub: &[Point; FUTURES]) -> Self {
        let mut shots = vec![0; CHART.count().pow(2)];
        for (future, at) in sub.iter().enumerate() {
            let positions = Heading::ALL.into_iter().flat_map(|aim| at.line_of_fire(aim));
            positions.filter_map(Self::index).for_each(|index| shots[index] |= 1 << future);
        }
        Self(shots)
    }

    fn index(at: Point) -> Option<usize> {
        let (low, high) = CHART.into_inner();
        at.is_in(&CHART).then(|| ((at.n - low) * (high - low + 1) + at.e - low) as usize)
    }

    pub fn shots_from(&self, at: Point) -> Futures {
        Self::index(at).map_or(0, |index| self.0[index])
    }
}

pub fn each(set: Futures) -> impl Iterator<Item = usize> {
    let rests = std::iter::successors(Some(set), |rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
}

/// The futures, parted by what a range would read.
pub fn readings(from: Point, sub: &[Point; FUTURES]) -> Vec<Futures> {
    let mut parts = [0; 200];
    for (future, &at) in sub.iter().enumerate() {
        let reading = from.reading_of(at);
        parts[2 * reading.range as usize + usize::from(reading.can_fire)] |= 1 << future;
    }
    parts.into_iter().filter(|&part| part != 0).collect()
}
