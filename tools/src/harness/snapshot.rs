//! What `show` sees.

use fathom_machine::{Facts, Machine, Outputs, Ticks};
use serde::Serialize;

/// One handset's outputs and the referee's facts. It serialises as `fathom run` prints it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Snapshot {
    /// The ticks run so far.
    pub tick: u64,
    /// Whether the cartridge is waiting for a person.
    pub ready: bool,
    /// Whether the match has a result.
    pub over: bool,
    /// Sixteen rows of `#` and `.`.
    pub lcd: Vec<String>,
    /// The six characters of the LED panel, blinking or not.
    pub led: String,
    /// The lit lamps, in the order N, S, E, W.
    pub lamps: String,
    /// The sheet's prompt.
    pub prompt: String,
    /// The referee's facts.
    pub facts: Facts,
}

impl Snapshot {
    /// A handset of a machine as it is now.
    pub fn of(machine: &Machine, handset: usize) -> Self {
        Self::of_outputs(&machine.outputs(handset), machine.now(), machine.facts(handset))
    }

    pub(super) fn of_outputs(outputs: &Outputs, now: Ticks, facts: Facts) -> Self {
        Self {
            tick: now.0,
            ready: outputs.is_ready,
            over: outputs.is_over,
            lcd: outputs.picture.to_art(),
            led: outputs.led.text(),
            lamps: outputs.led.lamps.to_string(),
            prompt: outputs.sheet.prompt.clone(),
            facts,
        }
    }
}

/// Two columns, with a mark at each row that is not the `same`. A long row shows only if it
/// differs, on two lines.
pub(crate) fn side_by_side(
    expected: &[String],
    found: &[String],
    same: impl Fn(&str, &str) -> bool,
) -> String {
    const COLUMN: usize = 26;
    let mut table = vec![format!("  {:COLUMN$}  found", "expected")];
    for row in 0..expected.len().max(found.len()) {
        let [left, right] = [expected, found].map(|rows| rows.get(row).map_or("", String::as_str));
        match (left.len() <= COLUMN, same(left, right)) {
            (true, true) => table.push(format!("  {left:COLUMN$}  {right}")),
            (true, false) => table.push(format!("  {left:COLUMN$}  {right}  <")),
            (false, true) => {}
            (false, false) => table.push(format!("  {left}\n  {:COLUMN$}  {right}  <", "")),
        }
    }
    table.join("\n")
}
