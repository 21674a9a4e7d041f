//! Saving at random moments. A cartridge that has no saves passes.

use std::sync::Arc;

use fathom_machine::{Dice, Input, Key, Machine, Match, Seat, Viewer};

use super::{Verdict, ensure, monkey};
use crate::Save;
use crate::driver::Driver;

const SAVES: usize = 8;
/// How far each loaded game is played on.
const ACTIONS: usize = 12;
const TICKS: usize = 200;

pub(super) fn durable(machine: &Machine, dice: &mut Dice) -> Verdict {
    let mut driver = Driver::new(machine.clone());
    for _ in 0..SAVES {
        let ticks = dice.below(800);
        monkey::play(&mut driver, ticks, dice)?;
        for handset in 0..machine.options().handsets() {
            for key in Key::ALL {
                driver.input(handset, Input::Release(key));
            }
        }
        monkey::tick_after(&mut driver, &[])?;
        let machine = driver.machine();
        let Some(text) = Save::of(machine).map(|save| save.text()) else { return Ok(()) };
        let name = format!("the save of tick {}", machine.now().0);
        let loaded = Save::from_text(&name, &text)
            .and_then(|save| save.resume_on(Arc::clone(machine.spec())));
        let loaded = loaded.map_err(|error| error.to_string())?;
        let again = Save::of(&loaded).map(|save| save.text()).unwrap_or_default();
        if let Some((before, after)) = text.lines().zip(again.lines()).find(|(a, b)| a != b) {
            return Err(format!("{name} has {before:?}, and once loaded {after:?}"));
        }
        let [original, loaded] =
            [machine.clone(), loaded].map(|machine| future(machine, dice.clone()));
        ensure(original? == loaded?, || format!("{name} plays on differently"))?;
    }
    Ok(())
}

/// What follows from more random play: in its match if it has one, or else at its keys.
fn future(mut machine: Machine, mut dice: Dice) -> Result<Vec<String>, String> {
    if machine.options().seating().sides() > 0 {
        let Some(game) = machine.start_match() else { return Ok(Vec::new()) };
        for _ in 0..ACTIONS {
            play_on(game, &mut dice)?;
        }
        return Ok(vec![format!("{:?}", game.record()), game.view(Viewer::Referee).to_string()]);
    }
    let mut driver = Driver::new(machine);
    let mut seen = Vec::new();
    for _ in 0..TICKS {
        monkey::play(&mut driver, 1, &mut dice)?;
        seen.push(format!("{:?}", driver.machine().facts(0)));
    }
    Ok(seen)
}

/// A person's random action, or else a computer's next.
fn play_on(game: &mut dyn Match, dice: &mut Dice) -> Verdict {
    for request in game.requests() {
        let actions = game.thinker(&request)();
        game.answer(request.seat, &actions).map_err(|refusal| refusal.to_string())?;
    }
    let awaited: Vec<Seat> = game.awaited().iter().collect();
    match dice.pick(&awaited).filter(|&&seat| !game.options().player(seat).is_computer()) {
        Some(&seat) => {
            let action = dice.pick(&game.legal_actions(seat)).cloned().unwrap_or_default();
            game.play(seat, &action).map_err(|refusal| refusal.to_string())?;
        }
        None => game.skip_ahead(),
    }
    Ok(())
}
