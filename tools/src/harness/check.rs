//! Whether a check holds, and what to say when it does not.

use fathom_machine::{Digit, UnknownName};

use super::operator::Station;
use super::snapshot::side_by_side;
use crate::Error;
use crate::tape::Check;

impl Check {
    pub(super) fn holds(&self, station: &impl Station) -> bool {
        match self {
            Self::Ready => station.is_ready(),
            Self::Over => station.is_over(),
            Self::Led(pattern) => {
                pattern.chars().zip(station.led().digits).all(|(wanted, digit)| {
                    wanted == '?' || Digit::segments(wanted) == Digit::segments(digit.character)
                })
            }
            Self::Lamps(lamps) => station.led().lamps == *lamps,
            Self::Fact { name, value } => station.facts().iter().any(|(known, fact)| {
                known.eq_ignore_ascii_case(name) && fact.to_string().eq_ignore_ascii_case(value)
            }),
            Self::Lcd(rows) => {
                let picture = station.picture();
                (0..).zip(rows).all(|(y, row)| {
                    (0..)
                        .zip(row.chars())
                        .all(|(x, pixel)| pixel == '?' || (pixel == '#') == picture.get(x, y))
                })
            }
        }
    }

    pub(super) fn expect(&self, station: &impl Station) -> Result<(), Error> {
        if self.holds(station) { Ok(()) } else { Err(Error::failed(self.mismatch(station))) }
    }

    pub(super) fn timed_out(&self, station: &impl Station) -> Error {
        Error::failed(format!("after an hour of machine time, {}", self.mismatch(station)))
    }

    fn mismatch(&self, station: &impl Station) -> String {
        let or_dash = |lamps: String| if lamps.is_empty() { "-".into() } else { lamps };
        match self {
            Self::Ready => "expected ready, but the cartridge is not waiting for a person".into(),
            Self::Over => "expected over, but no match has a result".into(),
            Self::Led(pattern) => {
                format!("expected led {pattern:?}, found {:?}", station.led().text())
            }
            Self::Lamps(lamps) => {
                format!(
                    "expected lamps {}, found {}",
                    or_dash(lamps.to_string()),
                    or_dash(station.led().lamps.to_string())
                )
            }
            Self::Fact { name, value } => {
                match UnknownName::look_up("fact", name, station.facts().iter()) {
                    Ok(fact) => format!("expected fact {name} {value}, found {fact}"),
                    Err(unknown) => unknown.to_string(),
                }
            }
            Self::Lcd(rows) => {
                let same = |wanted: &str, found: &str| {
                    wanted.chars().zip(found.chars()).all(|(w, f)| w == '?' || w == f)
                };
                format!(
                    "expected another lcd\n{}",
                    side_by_side(rows, &station.picture().to_art(), same)
                )
            }
        }
    }
}
