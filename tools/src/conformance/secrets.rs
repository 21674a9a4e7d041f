//! The search for leaks. A game gets a twin that differs only in what one seat may not know, and
//! that seat must not be able to tell them apart.

use fathom_kit::screen::Screen;
use fathom_machine::sheet::Pointed;
use fathom_machine::{Dice, Machine, Match, Player, Request, Seat, Viewer};

use super::matches::{ACTIONS, a_handset_each, play_on};
use super::{Verdict, ensure};

/// After an action, the handsets are compared when each of these spans of ticks has passed, so
/// that what is played out is seen too.
const LOOKS: [usize; 4] = [1, 15, 45, 120];

/// A master is slow, so it makes only one in so many of the choices that are compared.
const MASTER_RARITY: usize = 25;
/// The same for hints, which are a master's too.
const HINT_RARITY: usize = 30;

pub(super) fn are_kept(machine: &Machine, dice: &mut Dice) -> Verdict {
    let mut machine = a_handset_each(machine)?;
    let seats = machine.options().seating().seats.len();
    let mut redrawn_at_all = false;
    for _ in 0..ACTIONS {
        let Some(game) = machine.start_match() else { return Ok(()) };
        play_on(game, dice)?;
        run(&mut machine, [1, 20, 600][dice.below(3)]);
        if machine.is_over() && redrawn_at_all {
            break;
        } else if machine.is_over() {
            // It was too short to have had a secret.
            machine.power_cycle();
            continue;
        }
        let seat = Seat(dice.below(seats));
        let mut twin = machine.clone();
        if let Some((game, other)) = machine.current_match().zip(twin.current_match_mut()) {
            other.redraw_secrets(seat, dice);
            redrawn_at_all |= game.view(Viewer::Referee) != other.view(Viewer::Referee);
            for viewer in [Viewer::Seat(seat), Viewer::Public] {
                ensure(game.view(viewer) == other.view(viewer), || {
                    format!("the view of {viewer:?} holds a secret")
                })?;
            }
            ensure(choose_alike(game, other, seat, dice), || {
                format!("the choices of seat {} depend on a secret", seat.0)
            })?;
            ensure(are_advised_alike(game, other, seat, dice), || {
                format!("the hint for seat {} depends on a secret", seat.0)
            })?;
        }
        machine.tick();
        twin.tick();
        let is_same = look_alike(&machine, &twin, seat, dice);
        ensure(is_same, || format!("the handset of seat {} shows a secret", seat.0))?;
        events_tell_no_more([machine.clone(), twin], seat, dice)?;
    }
    ensure(redrawn_at_all, || "redrawing the secrets never changed the referee's view".into())
}

/// A preview or an old turn must give away no more than the table itself does.
fn look_alike(machine: &Machine, twin: &Machine, seat: Seat, dice: &mut Dice) -> bool {
    let usual = machine.outputs(seat.0);
    let regions: Vec<&str> = usual.sheet.clickable().collect();
    let mut pointed = Pointed::default();
    pointed.region = dice.pick(&regions).map(|&name| name.into());
    pointed.square = Some((dice.between(0, 15), dice.between(0, 15)));
    let mut paper = Screen::default().paper();
    paper.pointed = Some(pointed);
    paper.turn = (dice.below(3) == 0).then(|| dice.below(8));
    usual == twin.outputs(seat.0)
        && machine.outputs_on(seat.0, &paper) == twin.outputs_on(seat.0, &paper)
}

fn run(machine: &mut Machine, ticks: usize) {
    for _ in 0..ticks {
        machine.tick();
    }
}

fn choose_alike(game: &dyn Match, other: &dyn Match, seat: Seat, dice: &mut Dice) -> bool {
    let quick = [Player::Random, Player::Cpu(1), Player::Cpu(5), Player::Cpu(10)][dice.below(4)];
    let player = if dice.below(MASTER_RARITY) == 0 { Player::Master } else { quick };
    let request = Request::new(seat, player, dice.word(), fathom_machine::Ticks(0));
    game.legal_actions(seat) == other.legal_actions(seat)
        && (!game.awaited().contains(seat) || game.thinker(&request)() == other.thinker(&request)())
}

fn are_advised_alike(game: &dyn Match, other: &dyn Match, seat: Seat, dice: &mut Dice) -> bool {
    dice.below(HINT_RARITY) != 0 || game.adviser(seat)() == other.adviser(seat)()
}

/// Plays an action in both twins, which is what sets events off. An action may rightly tell a
/// seat something, and then its views differ. While they do not, nothing else of its may: not its
/// handset, which hears the events, nor its computer or its hint, whose tracker does.
fn events_tell_no_more(mut twins: [Machine; 2], seat: Seat, dice: &mut Dice) -> Verdict {
    let Some(action) = act_in_both(&mut twins, seat, dice) else { return Ok(()) };
    let leak = |place: &str| {
        format!("the events of {action} tell the {place} of seat {} what its view does not", seat.0)
    };
    for ticks in LOOKS {
        for twin in &mut twins {
            run(twin, ticks);
        }
        let [Some(game), Some(other)] = twins.each_ref().map(Machine::current_match) else { break };
        // A result ends all secrecy. A panel that has acted by itself has made the games differ.
        let can_tell_them_apart = game.view(Viewer::Seat(seat)) != other.view(Viewer::Seat(seat))
            || game.awaited() != other.awaited()
            || game.outcome().is_some()
            || game.played() != other.played();
        if can_tell_them_apart {
            break;
        }
        ensure(look_alike(&twins[0], &twins[1], seat, dice), || leak("handset"))?;
        if ticks == LOOKS[0] {
            ensure(choose_alike(game, other, seat, dice), || leak("computer"))?;
            ensure(are_advised_alike(game, other, seat, dice), || leak("hint"))?;
        }
    }
    Ok(())
}

/// A rival's action may be the secret, so half the time it is another one in the second twin.
/// Returns the action in the first.
fn act_in_both(twins: &mut [Machine; 2], seat: Seat, dice: &mut Dice) -> Option<String> {
    let [first, second] = twins;
    let game = first.current_match_mut()?;
    let other = second.current_match_mut()?;
    let awaited: Vec<Seat> = game.awaited().iter().collect();
    let actor = *dice.pick(&awaited)?;
    let action = dice.pick(&game.legal_actions(actor))?.clone();
    let seats = &game.options().seating().seats;
    let is_varied = seats[actor.0].side != seats[seat.0].side && dice.below(2) == 0;
    let in_twin =
        if is_varied { dice.pick(&other.legal_actions(actor))?.clone() } else { action.clone() };
    game.play(actor, &action).and(other.play(actor, &in_twin)).ok()?;
    Some(action)
}
