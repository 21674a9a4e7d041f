//! Maps: built in, generated, or typed by a user.

use fathom_machine::{Dice, FileFault, FileReader};
use fathom_roms::captain_sonar::MAPS;
use serde::Serialize;

use super::map_text;
use crate::compass::Direction;
use crate::dots::{Dot, Dots};

const SECTOR: i32 = 5;
pub const TORPEDO_RANGE: usize = 4;
const LEAST_WATER: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Map {
    pub width: i32,
    pub height: i32,
    pub water: Dots,
}

impl Map {
    /// From the `map` option, which has been checked.
    pub fn chosen(value: &str, is_large: bool, dice: &mut Dice) -> Self {
        let built_in = MAPS
            .iter()
            .find(|map| map.name == value)
            .map(|map| if is_large { map.large } else { map.small });
        let lines =
            built_in.map(|text| text.lines().collect()).or_else(|| FileReader::lines_in(value));
        lines
            .and_then(|lines| Self::read(&lines).ok())
            .unwrap_or_else(|| Self::generated(if is_large { 15 } else { 10 }, dice))
    }

    /// Lone dots and small clumps, about one dot in eleven, that never cut the water in two.
    pub fn generated(side: i32, dice: &mut Dice) -> Self {
        let mut map = Self { width: side, height: side, water: Dots::NONE };
        map.water = map.dots();
        let wanted = (side * side * dice.between(70, 105) / 1000) as usize;
        let mut last = None;
        while map.islands().count() < wanted {
            let anywhere =
                Dot::new(dice.between(0, side - 1), dice.between(0, side - 1)).unwrap_or_default();
            let beside = last.map(|last: Dot| last.step(Direction::ALL[dice.below(4)]));
            let dot = beside.filter(|_| dice.below(3) == 0).unwrap_or(anywhere);
            let water = map.water - dot;
            if water != map.water && cut_off(water).is_none() {
                map.water = water;
                last = Some(dot);
            }
        }
        map
    }

    pub fn read(lines: &[&str]) -> Result<Self, FileFault> {
        let mut map = Self { width: 0, height: 0, water: Dots::NONE };
        let mut row_lines = Vec::new();
        let mut may_be_titled = true;
        for (line, text) in (1..).zip(lines) {
            let fault = |cause| FileFault { line, cause };
            let row = match map_text::row(text) {
                Err(_) if may_be_titled && map.height == 0 && map_text::is_words(text) => {
                    may_be_titled = false;
                    continue;
                }
                row => row.map_err(fault)?,
            };
            match row.len() as i32 {
                0 => continue,
                _ if map.height == 15 => return Err(fault("a map has at most 15 rows".into())),
                width @ (5 | 10 | 15) if map.height == 0 => map.width = width,
                width if map.height == 0 => {
                    return Err(fault(format!("a row has 5, 10 or 15 dots, not {width}")));
                }
                width if width != map.width => {
                    return Err(fault(format!(
                        "this row has {width} dots, and the first has {}",
                        map.width
                    )));
                }
                _ => {}
            }
            let water = (0..)
                .zip(row)
                .filter(|&(_, is_water)| is_water)
                .filter_map(|(x, _)| Dot::new(x, map.height));
            map.water = map.water | water.collect::<Dots>();
            map.height += 1;
            row_lines.push(line);
        }
        let at_the_end =
            |cause| Err(FileFault { line: row_lines.last().copied().unwrap_or(1), cause });
        if map.height == 0 || map.height % SECTOR != 0 {
            return at_the_end(format!("a map has 5, 10 or 15 rows, not {}", map.height));
        } else if map.water.count() < LEAST_WATER {
            return at_the_end(format!("a map needs at least {LEAST_WATER} dots of water"));
        }
        cut_off(map.water).map_or(Ok(map), |dot| {
            Err(FileFault {
                line: row_lines[dot.y() as usize],
                cause: format!("islands cut the water at {dot} off from the rest"),
            })
        })
    }

    pub fn dots(&self) -> Dots {
        (0..self.height).flat_map(|y| (0..self.width).filter_map(move |x| Dot::new(x, y))).collect()
    }

    pub fn islands(&self) -> Dots {
        self.dots() - self.water
    }

    pub fn sectors(&self) -> u8 {
        (self.width * self.height / SECTOR / SECTOR) as u8
    }

    /// From 1, in reading order.
    pub fn sector_of(&self, dot: Dot) -> u8 {
        (dot.y() / SECTOR * (self.width / SECTOR) + dot.x() / SECTOR + 1) as u8
    }

    pub fn sector(&self, number: u8) -> Dots {
        self.dots().filtered(|dot| self.sector_of(dot) == number)
    }

    /// Where a torpedo can go from a dot, and so also where one can have come from.
    pub fn targets(&self, from: Dot) -> Dots {
        Dots::from(from).spread(self.water, TORPEDO_RANGE) - from
    }
}

/// A dot outside the largest body of water.
fn cut_off(water: Dots) -> Option<Dot> {
    let body = |dot| Dots::from(dot).spread(water, usize::MAX);
    let first = body(water.iter().next()?);
    (if 2 * first.count() > water.count() { water - first } else { first }).iter().next()
}

/// A user's map as plain rows.
pub fn tidy(lines: &[&str]) -> Result<Vec<String>, FileFault> {
    let map = Map::read(lines)?;
    let mark = |x, y| if Dot::new(x, y).is_some_and(|dot| map.water.has(dot)) { '.' } else { 'x' };
    Ok((0..map.height).map(|y| (0..map.width).map(|x| mark(x, y)).collect()).collect())
}
