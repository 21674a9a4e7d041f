//! The invariants that every cartridge keeps, checked by one suite.
//!
//! | Invariant | Meaning |
//! |---|---|
//! | Deterministic | The same seed, options and input give the same outputs, through a tape too |
//! | Cloneable | A copy taken at any tick carries on as the original does |
//! | Secret | Changing what a seat may not know changes nothing it sees, its computer chooses or a hint tells it, and no event tells it more than its view |
//! | Total | No input panics, hangs or leaves no way on; a refusal changes nothing and says why |
//! | Finite | Games between computers end, without an illegal action |
//! | Durable | A game saved at any tick, and loaded with no computer thinking, plays on the same |
//! | Legible | A sheet that is drawn to fit a paper has no text that is clipped, overlaps or is under 12 points, and no control that is out of reach or too small for a finger |

mod legibility;
mod matches;
mod monkey;
mod replay;
mod saves;
mod secrets;

use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use fathom_machine::{CartridgeSpec, Dice, Machine};
use rayon::prelude::*;

/// An invariant that a cartridge breaks.
#[derive(Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Violation {
    /// The invariant's name, in lower case.
    pub invariant: &'static str,
    /// What happened, with the seed and options.
    pub detail: String,
}

type Verdict = Result<(), String>;
type Trial = fn(&Machine, &mut Dice) -> Verdict;

const TRIALS: [(&str, Trial); 8] = [
    ("legible", legibility::tables_are_legible),
    ("deterministic", replay::deterministic),
    ("cloneable", replay::cloneable),
    ("total", monkey::always_a_way_on),
    ("total", matches::refusals_change_nothing),
    ("secret", secrets::are_kept),
    ("finite", matches::games_end),
    ("durable", saves::durable),
];

/// Checks a cartridge with these `NAME=VALUE` settings, once for each seed below `seeds`. Its
/// legibility is checked for half of them.
pub fn check(spec: &Arc<CartridgeSpec>, settings: &[&str], seeds: u64) -> Result<(), Violation> {
    let mut options = spec.options.clone();
    for setting in settings {
        options
            .assign(setting)
            .map_err(|error| Violation { invariant: "options", detail: error.to_string() })?;
    }
    for (invariant, trial) in TRIALS {
        // Laying out is slow, and the sizes already make many looks at each game.
        let seeds = if invariant == "legible" { seeds.div_ceil(2) } else { seeds };
        let violation = (0..seeds).into_par_iter().find_map_first(|seed| {
            let run = || {
                trial(&Machine::new(Arc::clone(spec), options.clone(), seed), &mut Dice::new(seed))
            };
            let (invariant, detail) = match catch_unwind(AssertUnwindSafe(run)) {
                Ok(verdict) => (invariant, verdict.err()?),
                Err(_) => ("total", "it panicked".into()),
            };
            Some(Violation { invariant, detail: format!("{detail} (seed {seed}, {settings:?})") })
        });
        violation.map_or(Ok(()), Err)?;
    }
    Ok(())
}

fn ensure(holds: bool, otherwise: impl FnOnce() -> String) -> Verdict {
    if holds { Ok(()) } else { Err(otherwise()) }
}

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "not {}: {}", self.invariant, self.detail)
    }
}

impl fmt::Debug for Violation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Violation {}
