//! The plotter: exactly the places, courses and depths that fit what a viewer has seen.

use std::ops::RangeInclusive;

use super::heed::Heed;
use super::rules::chart::{self, OPEN_WATER, WATER};
use super::rules::{Event, Point, Shot, State, View};
use crate::compass::Heading;
use crate::duel::Tracker;

const SOUTH: i32 = *WATER.start();
const ROWS: usize = (*WATER.end() - SOUTH + 1) as usize;

/// A set of points in the water: a row for each northing, a bit for each easting.
#[derive(Clone, Copy)]
struct Points([u64; ROWS]);

#[derive(Clone)]
pub(super) struct Plot {
    /// Where the sub may be on each course.
    by_course: [Points; 8],
    /// Whether it may be at depth 1, 2 and 3.
    pub depths: [bool; 3],
    is_evasive: bool,
    /// This alone lasts from one chase to the next.
    pub heed: Heed,
}

impl Points {
    const NONE: Self = Self([0; ROWS]);

    /// The part of a square that is in the water.
    fn block(northings: &RangeInclusive<i32>, eastings: &RangeInclusive<i32>) -> Self {
        let row = WATER.filter(|e| eastings.contains(e)).fold(0, |row, e| row | (1 << (e - SOUTH)));
        Self(std::array::from_fn(|n| if northings.contains(&(SOUTH + n as i32)) { row } else { 0 }))
    }

    fn within(range: i32, of: Point) -> Self {
        Self::block(&(of.n - range..=of.n + range), &(of.e - range..=of.e + range))
    }

    fn of(points: impl Iterator<Item = Point>) -> Self {
        let mut set = Self::NONE;
        points.for_each(|at| set.add(at));
        set
    }

    fn add(&mut self, at: Point) {
        if at.is_in(&WATER) {
            self.0[(at.n - SOUTH) as usize] |= 1 << (at.e - SOUTH);
        }
    }

    fn merged(self, other: Self, rule: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|n| rule(self.0[n], other.0[n])))
    }

    fn and(self, other: Self) -> Self {
        self.merged(other, |a, b| a & b)
    }

    fn or(self, other: Self) -> Self {
        self.merged(other, |a, b| a | b)
    }

    fn without(self, other: Self) -> Self {
        self.merged(other, |a, b| a & !b)
    }

    /// One point on. None may be on the limit line.
    fn shifted(self, course: Heading) -> Self {
        let (east, south) = course.offset();
        let row = |n: usize| self.0.get((n as i32 + south) as usize).copied().unwrap_or(0);
        Self(std::array::from_fn(|n| (row(n) << (1 + east)) >> 1))
    }

    fn iter(self) -> impl Iterator<Item = Point> {
        WATER.zip(self.0).flat_map(|(n, row)| {
            let rest = std::iter::successors(Some(row), |row| Some(row & row.wrapping_sub(1)));
            rest.take_while(|&row| row != 0)
                .map(move |row| Point::new(n, SOUTH + row.trailing_zeros() as i32))
        })
    }
}

impl Plot {
    fn anywhere_in(bounds: &RangeInclusive<i32>, is_evasive: bool) -> Self {
        Self {
            by_course: [Points::block(bounds, bounds); 8],
            depths: [true; 3],
            is_evasive,
            heed: Heed::UNKNOWN,
        }
    }

    /// Every place that the sub may be, from the south, row by row.
    pub fn points(&self) -> impl Iterator<Item = Point> {
        self.by_course.into_iter().fold(Points::NONE, Points::or).iter()
    }

    /// Every place with each course that the sub may have there.
    pub fn fixes(&self) -> impl Iterator<Item = (Point, Heading)> {
        Heading::ALL
            .into_iter()
            .zip(self.by_course)
            .flat_map(|(course, points)| points.iter().map(move |at| (at, course)))
    }

    #[cfg(test)]
    pub fn allows(&self, sub: super::rules::Sub) -> bool {
        let row = self.by_course[sub.course as usize].0[(sub.at.n - SOUTH) as usize];
        (row >> (sub.at.e - SOUTH)) & 1 == 1 && self.depths[usize::from(sub.depth) - 1]
    }

    fn narrow(&mut self, rule: impl Fn(Points) -> Points) {
        self.by_course = self.by_course.map(rule);
    }

    fn advance(&mut self) {
        let open = Points::block(&OPEN_WATER, &OPEN_WATER);
        let mut moved =
            Heading::ALL.map(|course| self.by_course[course as usize].and(open).shifted(course));
        for at in self.by_course.into_iter().fold(Points::NONE, Points::or).without(open).iter() {
            chart::next_courses(at, Heading::N)
                .for_each(|course| moved[course as usize].add(at.towards(course, 1)));
        }
        self.by_course = moved;
    }
}

impl Tracker<State> for Plot {
    /// The lesson reasons as the rulebook does, which allows a start on the line.
    fn new(view: &View) -> Self {
        Self::anywhere_in(
            if view.board.is_lesson { &WATER } else { &OPEN_WATER },
            view.board.is_evasive,
        )
    }

    fn observe(&mut self, event: &Event) {
        self.heed.observe(event);
        match *event {
            Event::Chase => {
                *self = Self { heed: self.heed, ..Self::anywhere_in(&OPEN_WATER, self.is_evasive) }
            }
            Event::Evasive => self.is_evasive = true,
            Event::SubMoved => self.advance(),
            Event::Ranged { from, reading, .. } => {
                let ring = Points::within(reading.range, from)
                    .without(Points::within(reading.range - 1, from));
                let fitting = Points::of(ring.iter().filter(|&at| from.reading_of(at) == reading));
                self.narrow(|points| points.and(fitting));
            }
            Event::Fired { from, aim, depth, shot, .. } => {
                let covered = Points::of(from.line_of_fire(aim));
                self.narrow(|points| {
                    if shot == Shot::Sos { points.without(covered) } else { points.and(covered) }
                });
                if let Shot::Off(by) = shot {
                    for (is_possible, actual) in self.depths.iter_mut().zip(1..=3_u8) {
                        *is_possible &= (1..=3).any(|fired| {
                            depth.is_none_or(|d| d == fired) && actual.abs_diff(fired) == by
                        });
                    }
                }
                if self.is_evasive && shot != Shot::Sub {
                    let on = |course: Heading| self.by_course[course as usize];
                    self.by_course = Heading::ALL.map(|course| {
                        on(course).or(on(course.turned(1))).or(on(course.turned(-1)))
                    });
                }
            }
            _ => {}
        }
    }
}
