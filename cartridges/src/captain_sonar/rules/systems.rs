//! The First Mate's gauges and the Engineer's board.

use std::fmt;

use serde::{Serialize, Serializer};

use crate::compass::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum System {
    Torpedo,
    Mine,
    Drone,
    Sonar,
    Silence,
}

/// The colour of a symbol, and of the systems that it stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Red,
    Green,
    Yellow,
    Radiation,
}

impl System {
    pub const ALL: [Self; 5] = [Self::Torpedo, Self::Mine, Self::Drone, Self::Sonar, Self::Silence];

    pub fn boxes(self) -> u8 {
        [3, 3, 4, 3, 6][self as usize]
    }

    pub fn kind(self) -> Kind {
        [Kind::Red, Kind::Red, Kind::Green, Kind::Green, Kind::Yellow][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["torpedo", "mine", "drone", "sonar", "silence"][self as usize]
    }

    pub fn title(self) -> &'static str {
        ["Torpedo", "Mine", "Drone", "Sonar", "Silence"][self as usize]
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|system| system.name() == name)
    }
}

/// One of the 24: six to a panel, of which the first three are on circuits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symbol(u8);

/// The symbols that are crossed out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Breakdowns(u32);

/// What crossing a symbol out led to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Upshot {
    Nothing,
    Repair,
    Damage,
}

pub const PANELS: [Direction; 4] =
    [Direction::West, Direction::North, Direction::South, Direction::East];
const KINDS: &[u8; 24] = b"RYGGXXYRYGRXGYRRXYGYRXGX";
/// Yellow, orange and grey: the west, north and south panels' first three, and one each of the east's.
const CIRCUITS: [u32; 3] = [0b111 | (1 << 20), (0b111 << 6) | (1 << 18), (0b111 << 12) | (1 << 19)];
const OF_KIND: [u32; 4] = {
    let mut masks = [0; 4];
    let mut index = 0;
    while index < 24 {
        masks[Symbol(index).kind() as usize] |= 1 << index;
        index += 1;
    }
    masks
};

impl Symbol {
    pub fn in_panel(direction: Direction) -> impl Iterator<Item = Self> {
        let first = [6, 18, 12, 0][direction as usize];
        (first..first + 6).map(Self)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..24).map(Self)
    }

    pub fn panel(self) -> Direction {
        PANELS[usize::from(self.0 / 6)]
    }

    /// From 0 to 5 within its panel.
    pub fn place(self) -> usize {
        (self.0 % 6).into()
    }

    pub const fn kind(self) -> Kind {
        match KINDS[self.0 as usize] {
            b'R' => Kind::Red,
            b'G' => Kind::Green,
            b'Y' => Kind::Yellow,
            _ => Kind::Radiation,
        }
    }

    pub fn circuit(self) -> Option<usize> {
        CIRCUITS.iter().position(|circuit| (circuit >> self.0) & 1 == 1)
    }
}

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.panel().letter(), self.place() + 1)
    }
}

impl Breakdowns {
    pub fn has(self, symbol: Symbol) -> bool {
        (self.0 >> symbol.0) & 1 == 1
    }

    pub fn count(self, kind: Kind) -> u32 {
        (self.0 & OF_KIND[kind as usize]).count_ones()
    }

    pub fn stops(self, kind: Kind) -> bool {
        self.count(kind) > 0
    }

    /// How many can never repair themselves.
    pub fn in_reactor(self) -> u32 {
        (self.0 & !(CIRCUITS[0] | CIRCUITS[1] | CIRCUITS[2])).count_ones()
    }

    pub fn free_in(self, direction: Direction) -> impl Iterator<Item = Symbol> {
        Symbol::in_panel(direction).filter(move |&symbol| !self.has(symbol))
    }

    /// A repair comes first, so it can save a panel that the same mark would fill.
    pub fn cross(&mut self, symbol: Symbol) -> Upshot {
        self.0 |= 1 << symbol.0;
        if let Some(circuit) = CIRCUITS.into_iter().find(|circuit| circuit & !self.0 == 0) {
            self.0 &= !circuit;
            Upshot::Repair
        } else if self.free_in(symbol.panel()).next().is_none() || self.count(Kind::Radiation) == 6
        {
            *self = Self::default();
            Upshot::Damage
        } else {
            Upshot::Nothing
        }
    }
}

impl Serialize for Breakdowns {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(
            Symbol::all().filter(|&symbol| self.has(symbol)).map(|symbol| symbol.to_string()),
        )
    }
}
