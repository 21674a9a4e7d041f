//! The 16 by 16 starmap, and the star systems on it.

use std::fmt;

use fathom_machine::Dice;
use serde::{Serialize, Serializer};

use crate::dots::column_letter;

pub const HOME_INCOME: u8 = 3;
pub const HOMES_APART: i32 = 8;
/// How many skies, and placings of the homes under each, are tried for the fairest.
const SKIES: usize = 12;
const PLACINGS: usize = 25;

/// Named like `C12`, from the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Space(u8);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spaces([u16; 16]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Planet {
    pub at: Space,
    pub owner: Option<usize>,
    pub income: u8,
    pub maximum: u8,
    /// Whether it is its owner's home.
    pub is_home: bool,
}

impl Space {
    pub fn new(x: i32, y: i32) -> Option<Self> {
        ((0..16).contains(&x) && (0..16).contains(&y)).then(|| Self((16 * y + x) as u8))
    }

    pub fn named(name: &str) -> Option<Self> {
        let (column, row) = name.split_at_checked(1)?;
        Self::new(
            i32::from(column.as_bytes()[0].to_ascii_lowercase()) - i32::from(b'a'),
            i32::from(row.parse::<u8>().ok()?) - 1,
        )
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..=255).map(Self)
    }

    pub fn x(self) -> i32 {
        (self.0 % 16).into()
    }

    pub fn y(self) -> i32 {
        (self.0 / 16).into()
    }

    pub fn point(self) -> (f32, f32) {
        (self.x() as f32, self.y() as f32)
    }

    /// The distance in king's moves.
    pub fn range_to(self, other: Self) -> i32 {
        (self.x() - other.x()).abs().max((self.y() - other.y()).abs())
    }

    /// What a scout here explores.
    pub fn diamond(self) -> impl Iterator<Item = Self> {
        let offsets =
            (-2..=2_i32).flat_map(|dy| (dy.abs() - 2..=2 - dy.abs()).map(move |dx| (dx, dy)));
        offsets.filter_map(move |(dx, dy)| Self::new(self.x() + dx, self.y() + dy))
    }
}

impl fmt::Display for Space {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", column_letter(self.x()), self.y() + 1)
    }
}

impl Serialize for Space {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl Spaces {
    pub fn has(&self, space: Space) -> bool {
        (self.0[space.y() as usize] >> space.x()) & 1 == 1
    }

    pub fn count(&self) -> usize {
        self.0.iter().map(|row| row.count_ones() as usize).sum()
    }

    pub fn iter(self) -> impl Iterator<Item = Space> {
        Space::all().filter(move |&space| self.has(space))
    }
}

impl Extend<Space> for Spaces {
    fn extend<I: IntoIterator<Item = Space>>(&mut self, spaces: I) {
        spaces.into_iter().for_each(|space| self.0[space.y() as usize] |= 1 << space.x());
    }
}

impl Serialize for Spaces {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

/// 15 to 45 stars, in reading order, with a home for each of the sides. The set systems are made by
/// this from their numbers, so it must never change.
pub fn star_system(sides: &[usize], dice: &mut Dice) -> Vec<Planet> {
    let stars = dice.between(15, 45) as usize - sides.len();
    let skies = std::iter::repeat_with(|| sky(stars, sides.len(), dice)).take(SKIES);
    let (mut homes, mut planets) =
        skies.min_by_key(|(homes, planets)| unfairness(homes, planets)).unwrap_or_default();
    dice.shuffle(&mut homes);
    let home = |(at, &side)| Planet {
        at,
        owner: Some(side),
        income: HOME_INCOME,
        maximum: HOME_INCOME,
        is_home: true,
    };
    planets.extend(homes.into_iter().zip(sides).map(home));
    planets.sort_by_key(|planet| planet.at);
    planets
}

/// Planets at random, and the fairest homes found among them.
fn sky(stars: usize, homes: usize, dice: &mut Dice) -> (Vec<Space>, Vec<Planet>) {
    let mut spaces: Vec<Space> = Space::all().collect();
    dice.shuffle(&mut spaces);
    let (stars, empty) = spaces.split_at(stars);
    let planet = |&at: &Space| Planet {
        at,
        owner: None,
        income: 0,
        maximum: dice.between(1, 3) as u8,
        is_home: false,
    };
    let planets: Vec<Planet> = stars.iter().map(planet).collect();
    let sites: Vec<Space> = empty
        .iter()
        .copied()
        .filter(|at| (1..15).contains(&at.x()) && (1..15).contains(&at.y()))
        .collect();
    let placings =
        std::iter::repeat_with(|| place_homes(&sites, homes, dice)).flatten().take(PLACINGS);
    (placings.min_by_key(|homes| unfairness(homes, &planets)).unwrap_or_default(), planets)
}

fn place_homes(sites: &[Space], count: usize, dice: &mut Dice) -> Option<Vec<Space>> {
    let mut homes = Vec::new();
    let mut sites = sites.to_vec();
    while homes.len() < count {
        let home = *homes.push_mut(*dice.pick(&sites)?);
        sites.retain(|site| site.range_to(home) >= HOMES_APART);
    }
    Some(homes)
}

/// How far the homes differ in the worth of the planets within one, three, five and seven spaces.
fn unfairness(homes: &[Space], planets: &[Planet]) -> u32 {
    let gap = |(range, weight): (i32, u32)| {
        let worth = |home: &Space| {
            planets
                .iter()
                .filter(|planet| planet.at.range_to(*home) <= range)
                .map(|planet| u32::from(planet.maximum))
                .sum::<u32>()
        };
        weight
            * (homes.iter().map(worth).max().unwrap_or(0)
                - homes.iter().map(worth).min().unwrap_or(0))
    };
    [(1, 6), (3, 4), (5, 2), (7, 1)].into_iter().map(gap).sum()
}
