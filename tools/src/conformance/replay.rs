//! Running the same input twice.

use fathom_machine::{Dice, Input, Machine, Outputs, Shelf};

use super::{Verdict, ensure, monkey};
use crate::{Step, Tape, TapeWriter};

const TICKS: usize = 4000;

fn outputs(machine: &Machine) -> Vec<Outputs> {
    (0..machine.options().handsets()).map(|handset| machine.outputs(handset)).collect()
}

/// A monkey's session, written to a tape, replays tick for tick: with the computers' decisions as
/// recorded, and with the computers deciding again.
pub(super) fn deterministic(machine: &Machine, dice: &mut Dice) -> Verdict {
    let (mut machine, mut seen) = (machine.clone(), Vec::new());
    let mut writer = TapeWriter::new(&machine);
    for _ in 0..TICKS {
        if dice.below(TICKS) == 0 {
            writer.power(&machine);
            machine.power_cycle();
        }
        for (handset, input) in monkey::antics(&machine, dice) {
            writer.input(&machine, handset, &input);
            machine.input(handset, input);
        }
        for (seat, actions) in monkey::answer_requests(&mut machine)? {
            writer.decision(&machine, seat, &actions);
        }
        machine.tick();
        seen.push(outputs(&machine));
    }
    let (shelf, recorded) =
        (Shelf::default().with((**machine.spec()).clone()), writer.text(&machine));
    let undecided: Vec<&str> =
        recorded.lines().filter(|line| !line.starts_with("decide")).collect();
    for text in [&recorded, &undecided.join("\n")] {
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
    fn advance(machine: &mut Machine, inputs: &[(usize, Input)]) -> Result<Vec<Outputs>, String> {
        for (handset, input) in inputs {
            machine.input(*handset, input.clone());
        }
        monkey::answer_requests(machine)?;
        machine.tick();
        Ok(outputs(machine))
    }
    let mut original = machine.clone();
    while original.now().0 < TICKS as u64 {
        let (mut copy, mut session) = (original.clone(), Vec::new());
        let taken_at = copy.now().0;
        for _ in 0..=dice.below(300) {
            let inputs = monkey::antics(&original, dice);
            session.push((advance(&mut original, &inputs)?, inputs));
        }
        for (wanted, inputs) in session {
            let is_same = advance(&mut copy, &inputs)? == wanted;
            ensure(is_same, || {
                format!("a copy taken at tick {taken_at} differs at {}", copy.now().0)
            })?;
        }
    }
    Ok(())
}
