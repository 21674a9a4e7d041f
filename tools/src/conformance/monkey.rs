//! Random input, and the search for dead ends.

use fathom_machine::{Dice, Input, Key, Machine, Pen, Stroke, Ticks};

use super::{Verdict, ensure};
use crate::driver::{Driver, Recorder, ThinkNow};

/// Ten minutes of frantic input should get any game a step further.
const PATIENCE: Ticks = Ticks::seconds(600);

/// What a monkey does before one tick: often nothing, sometimes several things at once.
pub(super) fn random_inputs(machine: &Machine, dice: &mut Dice) -> Vec<(usize, Input)> {
    let mut inputs = Vec::new();
    while dice.below(4) == 0 {
        let handset = dice.below(machine.options().handsets());
        let key = Key::ALL[dice.below(Key::ALL.len())];
        let mut send = |input| inputs.push((handset, input));
        match dice.below(16) {
            0 => send(Input::Press(key)),
            1 => send(Input::Release(key)),
            2 => send(Input::Knob(dice.word() as u8)),
            3 | 4 => {
                // A monkey that resigned as often as it pressed anything else would never get far.
                let may_resign = dice.below(50) == 0;
                let sheet = machine.sheet(handset);
                let regions: Vec<&str> = sheet
                    .clickable()
                    .filter(|&name| may_resign || name != fathom_machine::Sheet::RESIGN)
                    .chain(["no such region"])
                    .collect();
                send(Input::Click(regions[dice.below(regions.len())].into()));
            }
            5 | 6 => {
                let sheet = machine.sheet(handset);
                let panes: Vec<&str> =
                    sheet.panes.iter().map(|pane| &*pane.name).chain([Pen::LCD]).collect();
                let reach = [15, 100, Pen::REACH][dice.below(3)];
                send(Input::Pen(Pen {
                    stroke: [Stroke::Down, Stroke::Move, Stroke::Up][dice.below(3)],
                    pane: panes[dice.below(panes.len())].into(),
                    x: dice.between(-reach / 8, reach),
                    y: dice.between(-reach / 8, reach),
                }));
            }
            _ => {
                send(Input::Press(key));
                send(Input::Release(key));
            }
        }
    }
    inputs
}

/// Sends some input and runs a tick.
pub(super) fn tick_after(driver: &mut Driver<impl Recorder>, inputs: &[(usize, Input)]) -> Verdict {
    for (handset, input) in inputs {
        driver.input(*handset, input.clone());
    }
    driver.tick(&mut ThinkNow).map_err(|error| error.to_string())?;
    Ok(())
}

/// Runs some ticks, with random input before each.
pub(super) fn play(driver: &mut Driver<impl Recorder>, ticks: usize, dice: &mut Dice) -> Verdict {
    for _ in 0..ticks {
        let inputs = random_inputs(driver.machine(), dice);
        tick_after(driver, &inputs)?;
    }
    Ok(())
}

/// From wherever random input leads, more of it moves the match on, or starts another.
pub(super) fn always_a_way_on(machine: &Machine, dice: &mut Dice) -> Verdict {
    let mut driver = Driver::new(machine.clone());
    let has_matches = machine.options().seating().sides() > 0;
    let progress = |machine: &Machine| machine.current_match().map(|game| game.record().len());
    for _ in 0..PATIENCE.0 / 200 {
        let before = progress(driver.machine());
        let since = driver.machine().now();
        loop {
            play(&mut driver, 100, dice)?;
            let machine = driver.machine();
            let prompt = &machine.sheet(0).prompt;
            ensure(!has_matches || !prompt.is_empty(), || "a screen has no prompt".into())?;
            if !has_matches || progress(machine) != before {
                break;
            }
            ensure(machine.now() - since < PATIENCE, || {
                format!("there is no way on from {prompt:?}")
            })?;
        }
    }
    Ok(())
}
