//! Running the same input twice.

use fathom_machine::{Dice, Machine, Outputs, Shelf};

use super::{Verdict, ensure, monkey};
use crate::driver::Driver;
use crate::{Step, Tape, TapeWriter};

const TICKS: usize = 4000;

fn outputs(machine: &Machine) -> Vec<Outputs> {
    (0..machine.options().handsets()).map(|handset| machine.outputs(handset)).collect()
}

/// A monkey's session, written to a tape, replays tick for tick: with the computers' decisions as
/// recorded, and with the computers deciding again.
pub(super) fn deterministic(machine: &Machine, dice: &mut Dice) -> Verdict {
    let mut driver = Driver::recording(machine.clone(), TapeWriter::new(machine));
    let mut seen = Vec::new();
    for _ in 0..TICKS {
        if dice.below(TICKS) == 0 {
            driver.power_cycle();
        }
        monkey::play(&mut driver, 1, dice)?;
        seen.push(outputs(driver.machine()));
    }
    let machine = driver.machine();
    let shelf = Shelf::default().with((**machine.spec()).clone());
    let recorded = driver.recorder.text(machine);
    let undecided: String =
        recorded.split_inclusive('\n').filter(|line| !line.starts_with("decide")).collect();
    let mut texts = vec![recorded, undecided];
    // They are the same where no computer plays.
    texts.dedup();
    for text in &texts {
        let mut playback =
            Tape::from_text("the recorded tape", text).play(&shelf).map_err(|e| e.to_string())?;
        for (tick, wanted) in (1..).zip(&seen) {
            let step = playback.step().map_err(|error| error.to_string())?;
            let is_same = step == Step::Tick && outputs(playback.machine()) == *wanted;
            ensure(is_same, || format!("a replay differs at tick {tick}"))?;
        }
        ensure(playback.machine().facts(0) == machine.facts(0), || {
            "a replay ends with other facts".into()
        })?;
    }
    Ok(())
}

/// A copy is taken now and then, and made to follow the original only once that has moved on, so
/// that any state they share shows.
pub(super) fn cloneable(machine: &Machine, dice: &mut Dice) -> Verdict {
    let mut original = Driver::new(machine.clone());
    while original.machine().now().0 < TICKS as u64 {
        let mut copy = original.clone();
        let taken_at = copy.machine().now().0;
        let mut session = Vec::new();
        for _ in 0..=dice.below(300) {
            let inputs = monkey::random_inputs(original.machine(), dice);
            monkey::tick_after(&mut original, &inputs)?;
            session.push((inputs, outputs(original.machine())));
        }
        for (inputs, wanted) in session {
            monkey::tick_after(&mut copy, &inputs)?;
            ensure(outputs(copy.machine()) == wanted, || {
                format!("a copy taken at tick {taken_at} differs at {}", copy.machine().now().0)
            })?;
        }
    }
    Ok(())
}
