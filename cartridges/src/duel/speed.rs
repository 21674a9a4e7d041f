//! The `speed` option, for what is played out while people watch.

use fathom_machine::{OptionSpec, Options, Ticks};

/// The option `speed`: slow, normal or fast.
pub fn speed_option() -> OptionSpec {
    OptionSpec::new("speed", "Battle speed", "normal")
        .choice("slow", "Play takes half as long again to show.")
        .choice("normal", "Time to follow each step.")
        .choice("fast", "Play takes half as long to show.")
}

/// A span at the chosen speed. The game must have the [`speed_option`].
pub fn paced(options: &Options, ticks: u64) -> Ticks {
    if options.is("speed", "slow") {
        Ticks((ticks * 3).div_ceil(2))
    } else if options.is("speed", "fast") {
        Ticks(ticks.div_ceil(2))
    } else {
        Ticks(ticks)
    }
}
