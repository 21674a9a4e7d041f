//! An image is saved as a snapshot of its chips. Each lists its state once, for both directions.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use fathom_machine::{Entry, FileFault, Ledger};

/// Of the lines that the chips list.
pub const VERSION: u32 = 1;

pub type Listed = Result<(), FileFault>;

pub enum Snapshot<'a> {
    Saving(&'a mut Ledger),
    Loading(&'a Ledger),
}

impl Snapshot<'_> {
    pub fn flag(&mut self, name: &str, flag: &mut bool) -> Listed {
        self.number(name, flag, false..=true)
    }

    pub fn number<T>(&mut self, name: &str, number: &mut T, range: RangeInclusive<T>) -> Listed
    where
        T: Copy + Display + FromStr + PartialOrd,
    {
        self.cells(name, std::slice::from_mut(number), range)
    }

    pub fn cells<T>(&mut self, name: &str, cells: &mut [T], range: RangeInclusive<T>) -> Listed
    where
        T: Copy + Display + FromStr + PartialOrd,
    {
        match self {
            Self::Saving(ledger) => ledger.put_list(name, cells.iter()),
            Self::Loading(saved) => {
                let mut entry = saved.need(name)?;
                for cell in cells {
                    *cell = entry.number(range.clone())?;
                }
            }
        }
        Ok(())
    }

    /// A line for each pair.
    pub fn pairs<A: Display, B: Display>(
        &mut self,
        name: &str,
        pairs: &mut Vec<(A, B)>,
        mut read: impl FnMut(&mut Entry) -> Result<(A, B), FileFault>,
    ) -> Listed {
        match self {
            Self::Saving(ledger) => {
                for (a, b) in pairs {
                    ledger.put(name, format_args!("{a} {b}"));
                }
            }
            Self::Loading(saved) => {
                *pairs =
                    saved.all(name).map(|mut entry| read(&mut entry)).collect::<Result<_, _>>()?;
            }
        }
        Ok(())
    }
}
