//! The invariants that concern the match. A cartridge without one passes them.

use std::collections::BTreeSet;
use std::sync::Arc;

use fathom_machine::{Dice, Machine, Match, Player, Seat, Viewer};

use super::{Verdict, ensure};
use crate::arena::{Arena, Entrant};

pub(super) const ACTIONS: usize = 150;

/// The same game with a person in every seat, each on a handset of their own.
pub(super) fn a_handset_each(machine: &Machine) -> Result<Machine, String> {
    let mut options = machine.options().clone();
    for (seat, spec) in machine.options().seating().iter() {
        if options.player(seat) != Player::None {
            options.set_player(seat, Player::Human).map_err(|error| error.to_string())?;
        }
        options
            .assign(&format!("handset.{}={}", spec.name, seat.0 + 1))
            .map_err(|error| error.to_string())?;
    }
    Ok(Machine::new(Arc::clone(machine.spec()), options, machine.seed()))
}

/// Plays a random legal action. Returns false if the game is over.
pub(super) fn play_on(game: &mut dyn Match, dice: &mut Dice) -> Result<bool, String> {
    let awaited: Vec<Seat> = game.awaited().iter().collect();
    let Some(&seat) = dice.pick(&awaited) else {
        return ensure(game.outcome().is_some(), || {
            "nobody may act, yet there is no result".into()
        })
        .map(|()| false);
    };
    let legal = game.legal_actions(seat);
    let action = dice.pick(&legal).ok_or("an awaited seat has no legal action")?;
    game.play(seat, action)
        .map_err(|refusal| format!("the legal action {action} was refused: {refusal}"))?;
    Ok(true)
}

/// Actions that were legal at some point are tried wherever they are not.
pub(super) fn refusals_change_nothing(machine: &Machine, dice: &mut Dice) -> Verdict {
    let mut machine = a_handset_each(machine)?;
    let seats = machine.options().seating().seats.len();
    let Some(game) = machine.start_match() else { return Ok(()) };
    let mut known = BTreeSet::from([String::new(), "nonsense".to_owned()]);
    for _ in 0..ACTIONS {
        let goes_on = play_on(game, dice)?;
        let before = (game.view(Viewer::Referee), game.record());
        for seat in (0..=seats).map(Seat) {
            let legal: BTreeSet<String> = game.legal_actions(seat).into_iter().collect();
            for action in known.difference(&legal) {
                let has_reason = game.is_aside(seat, action)
                    || game
                        .play(seat, action)
                        .is_err_and(|refusal| !refusal.to_string().is_empty());
                ensure(has_reason, || {
                    format!("{action:?} is not legal, yet was not refused with a reason")
                })?;
            }
            known.extend(legal);
        }
        ensure((game.view(Viewer::Referee), game.record()) == before, || {
            "a refusal changed the game".into()
        })?;
        if !goes_on {
            break;
        }
    }
    Ok(())
}

pub(super) fn games_end(machine: &Machine, dice: &mut Dice) -> Verdict {
    let sides = machine.options().seating().sides();
    if sides == 0 {
        return Ok(());
    }
    let any_level = Player::Cpu(dice.between(1, 10) as u8);
    for pair in [[Player::Random; 2], [Player::Random, any_level], [any_level, Player::Cpu(10)]] {
        let entrants = pair.into_iter().cycle().take(sides).map(Entrant::Player).collect();
        let mut arena =
            Arena::new(Arc::clone(machine.spec()), entrants).map_err(|error| error.to_string())?;
        arena.options = machine.options().clone();
        arena.games = 2;
        arena.seed = dice.word();
        for (seat, _) in machine
            .options()
            .seating()
            .iter()
            .filter(|&(seat, _)| machine.options().player(seat) == Player::Human)
        {
            arena.options.set_player(seat, pair[0]).map_err(|error| error.to_string())?;
        }
        let report = arena.run(|| ()).map_err(|error| error.to_string())?;
        ensure(report.illegal == 0, || format!("one of {pair:?} played an illegal action"))?;
    }
    Ok(())
}
