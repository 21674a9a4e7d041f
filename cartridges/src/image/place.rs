//! The places in a processor that hold a number: its registers, its ports and its RAM.

use std::fmt;

use super::{Chip, i8021, tms1100};

/// A register or a port.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Register {
    pub name: &'static str,
    /// Its largest value.
    pub most: u16,
    pub role: Role,
    pub meaning: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Inner,
    Input,
    Output,
    /// Both an input and an output.
    Port,
}

impl Register {
    pub const fn new(name: &'static str, most: u16, role: Role, meaning: &'static str) -> Self {
        Self { name, most, role, meaning }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Place {
    Ram(usize),
    Register(&'static Register),
}

/// An instruction's reading or writing of a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Access {
    pub place: Place,
    pub is_write: bool,
}

impl Place {
    pub fn registers(chip: Chip) -> impl Iterator<Item = Self> {
        let all = if chip == Chip::Tms1100 { tms1100::REGISTERS } else { i8021::REGISTERS };
        all.iter().map(Self::Register)
    }

    /// The place that prints as some name.
    pub fn named(name: &str, chip: Chip) -> Option<Self> {
        let Some(digits) = name.strip_prefix("ram-") else {
            let has_the_name =
                |place: &Self| matches!(place, Self::Register(one) if one.name == name);
            return Self::registers(chip).find(has_the_name);
        };
        let cells = if chip == Chip::Tms1100 { 128 } else { 64 };
        usize::from_str_radix(digits, 16).ok().filter(|&cell| cell < cells).map(Self::Ram)
    }

    /// Its name for people.
    pub fn title(self) -> String {
        match self {
            Self::Ram(cell) => format!("RAM ${cell:02X}"),
            Self::Register(register) => register.name.to_uppercase(),
        }
    }

    /// Its largest value, which has every bit set.
    pub fn most(self, chip: Chip) -> u16 {
        match self {
            Self::Ram(_) if chip == Chip::Tms1100 => 15,
            Self::Ram(_) => 255,
            Self::Register(register) => register.most,
        }
    }

    pub fn can_be_set(self) -> bool {
        !matches!(self, Self::Register(Register { role: Role::Input, .. }))
    }

    pub fn read(self) -> Access {
        Access { place: self, is_write: false }
    }

    pub fn written(self) -> Access {
        Access { place: self, is_write: true }
    }

    /// The accesses of it that can be watched for.
    pub fn accesses(self) -> Vec<Access> {
        match self {
            Self::Register(Register { role: Role::Inner, .. }) => Vec::new(),
            Self::Register(Register { role: Role::Input, .. }) => vec![self.read()],
            Self::Register(Register { role: Role::Output, .. }) => vec![self.written()],
            _ => vec![self.written(), self.read()],
        }
    }
}

/// Its name in the names of regions.
impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Ram(cell) => write!(f, "ram-{cell:02x}"),
            Self::Register(register) => f.write_str(register.name),
        }
    }
}
