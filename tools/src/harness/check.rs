//! Whether a check holds, and what to say when it does not.

use fathom_machine::{Digit, Machine, UnknownName};

use super::side_by_side;
use crate::Error;
use crate::tape::Check;

impl Check {
    pub(super) fn holds(&self, machine: &Machine, handset: usize) -> bool {
        let outputs = machine.handset(handset);
        match self {
            Self::Ready => machine.is_ready(handset),
            Self::Over => machine.is_over(),
            Self::Led(pattern) => pattern.chars().zip(outputs.led.digits).all(|(wanted, digit)| {
                wanted == '?' || Digit::segments(wanted) == Digit::segments(digit.character)
            }),
            Self::Lamps(lamps) => outputs.led.lamps == *lamps,
            Self::Fact { name, value } => machine.facts(handset).iter().any(|(known, fact)| {
                known.eq_ignore_ascii_case(name) && fact.to_string().eq_ignore_ascii_case(value)
            }),
            Self::Lcd(rows) => {
                let picture = outputs.lcd.picture();
                (0..).zip(rows).all(|(y, row)| {
                    (0..)
                        .zip(row.chars())
                        .all(|(x, pixel)| pixel == '?' || (pixel == '#') == picture.get(x, y))
                })
            }
        }
    }

    pub(super) fn expect(&self, machine: &Machine, handset: usize) -> Result<(), Error> {
        if self.holds(machine, handset) {
            Ok(())
        } else {
            Err(Error::failed(self.mismatch(machine, handset)))
        }
    }

    pub(super) fn timed_out(&self, machine: &Machine, handset: usize) -> Error {
        Error::failed(format!("after an hour of machine time, {}", self.mismatch(machine, handset)))
    }

    fn mismatch(&self, machine: &Machine, handset: usize) -> String {
        let outputs = machine.handset(handset);
        let or_dash = |lamps: String| if lamps.is_empty() { "-".into() } else { lamps };
        match self {
            Self::Ready => "expected ready, but the cartridge is not waiting for a person".into(),
            Self::Over => "expected over, but no match has a result".into(),
            Self::Led(pattern) => {
                format!("expected led {pattern:?}, found {:?}", outputs.led.text())
            }
            Self::Lamps(lamps) => {
                format!(
                    "expected lamps {}, found {}",
                    or_dash(lamps.to_string()),
                    or_dash(outputs.led.lamps.to_string())
                )
            }
            Self::Fact { name, value } => {
                match UnknownName::look_up("fact", name, machine.facts(handset).iter()) {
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
                    side_by_side(rows, &outputs.lcd.picture().to_art(), same)
                )
            }
        }
    }
}
