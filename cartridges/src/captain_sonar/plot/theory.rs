//! One way that a boat's announcements could all be true.

use crate::compass::Direction;
use crate::dots::{Dot, Dots};

/// Older mines than these are only known loosely.
const MOST_MINES: usize = 8;

/// A mine, as the dots round its drop where it can still be.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mine {
    dropped_from: Dot,
    /// A bit for each dot of the 3 by 3 block, in reading order.
    places: u16,
}

impl Mine {
    fn bit(self, dot: Dot) -> u16 {
        let x = dot.x() - self.dropped_from.x() + 1;
        let y = dot.y() - self.dropped_from.y() + 1;
        if self.dropped_from.range_to(dot) <= 1 { 1 << (3 * y + x) } else { 0 }
    }

    pub fn places(self) -> impl Iterator<Item = Dot> {
        let x = self.dropped_from.x() - 1;
        let y = self.dropped_from.y() - 1;
        (0..9)
            .filter(move |bit| (self.places >> bit) & 1 == 1)
            .filter_map(move |bit| Dot::new(x + bit % 3, y + bit / 3))
    }

    pub fn count(self) -> u32 {
        self.places.count_ones()
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Theory {
    pub at: Dot,
    pub route: Dots,
    /// Oldest first, and then blanks.
    mines: [Mine; MOST_MINES],
    /// Where mines that are no longer told apart may be.
    pub loose: Dots,
}

impl Theory {
    pub fn starting(at: Dot) -> Self {
        Self { at, route: at.into(), mines: Default::default(), loose: Dots::NONE }
    }

    pub fn mines(&self) -> &[Mine] {
        &self.mines[..self.mines.iter().position(|mine| mine.places == 0).unwrap_or(MOST_MINES)]
    }

    pub fn stepped(mut self, way: Direction, water: Dots) -> Option<Self> {
        self.at = self.at.step(way);
        if !water.has(self.at) || self.route.has(self.at) {
            return None;
        }
        self.route = self.route | self.at;
        self.loose = self.loose - self.at;
        self.with_no_mine_at(self.at)
    }

    pub fn dropped(mut self, water: Dots) -> Option<Self> {
        if self.mines().len() == MOST_MINES {
            self.loose = self.loose | self.take_mine(0).places().collect::<Dots>();
        }
        let mut mine = Mine { dropped_from: self.at, places: 0 };
        mine.places =
            (self.at.block() & (water - self.route)).iter().map(|dot| mine.bit(dot)).sum();
        self.mines[self.mines().len()] = mine;
        (mine.places != 0 && can_all_lie_apart(self.mines(), Dots::NONE)).then_some(self)
    }

    /// Each way that a mine at this dot could have been blown up. `is_live` is false for a mine that
    /// has had no move since its drop.
    pub fn blown_up(self, at: Dot, newest_is_live: bool) -> impl Iterator<Item = Self> {
        let live = self
            .mines()
            .len()
            .saturating_sub(usize::from(!newest_is_live && self.loose.is_empty()));
        let known = (0..live)
            .filter(move |&index| self.mines[index].places & self.mines[index].bit(at) != 0)
            .map(move |index| {
                let mut rest = self;
                rest.take_mine(index);
                rest
            });
        known
            .chain(self.loose.has(at).then_some(self))
            .filter_map(move |rest| Self { loose: rest.loose - at, ..rest }.with_no_mine_at(at))
    }

    pub fn with_no_mine_at(mut self, at: Dot) -> Option<Self> {
        let count = self.mines().len();
        let mut is_narrowed = false;
        for mine in &mut self.mines[..count] {
            is_narrowed |= mine.places & mine.bit(at) != 0;
            mine.places &= !mine.bit(at);
        }
        (!is_narrowed || can_all_lie_apart(&self.mines[..count], Dots::NONE)).then_some(self)
    }

    /// Allows all that either allows: only the route they share is barred, and only the mines they
    /// share are kept apart.
    pub fn absorb(&mut self, other: &Self) {
        self.route = self.route & other.route;
        self.loose = self.loose | other.loose;
        let shared = self.mines().iter().zip(other.mines()).take_while(|(a, b)| a == b).count();
        let parted = self.mines()[shared..].iter().chain(&other.mines()[shared..]);
        self.loose = self.loose | parted.flat_map(|mine| mine.places()).collect::<Dots>();
        self.mines[shared..].fill(Mine::default());
    }

    fn take_mine(&mut self, index: usize) -> Mine {
        self.mines[index..].rotate_left(1);
        std::mem::take(&mut self.mines[MOST_MINES - 1])
    }
}

/// Whether each mine can have a dot of its own.
fn can_all_lie_apart(mines: &[Mine], taken: Dots) -> bool {
    let Some((last, rest)) = mines.split_last() else { return true };
    last.places().any(|dot| !taken.has(dot) && can_all_lie_apart(rest, taken | dot))
}
