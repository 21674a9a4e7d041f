//! Who plays, for the two usual ways of starting a game.

use fathom_machine::{CartridgeSpec, Options, Player};

/// The computer's level, where nothing has chosen another.
const USUAL_LEVEL: Player = Player::Cpu(3);

/// The level of the first computer that opposes a person, or failing that of any.
pub fn level(options: &Options) -> Player {
    let seats = || options.seating().iter().map(|(seat, spec)| (spec.side, options.player(seat)));
    let own_side = seats().find(|seat| seat.1 == Player::Human).map(|seat| seat.0);
    let level_of = |(_, player): (usize, Player)| player.is_a_level().then_some(player);
    let opposing = seats().filter(|seat| Some(seat.0) != own_side).find_map(level_of);
    opposing.or_else(|| seats().find_map(level_of)).unwrap_or(USUAL_LEVEL)
}

/// Gives that level to every computer that is not in a person's crew.
pub fn set_level(options: &mut Options, level: Player) {
    let before = options.clone();
    let seats =
        || before.seating().iter().map(|(seat, spec)| (seat, spec.side, before.player(seat)));
    for (seat, side, player) in seats() {
        let has_a_person = seats().any(|other| other.1 == side && other.2 == Player::Human);
        if player.is_a_level() && !has_a_person {
            options.set_player(seat, level).ok();
        }
    }
}

/// The options as they were last chosen, if those had one side of people and a computer to play.
/// Otherwise the same with such a line-up.
pub fn against_the_computer(spec: &CartridgeSpec, last: &Options) -> Options {
    let seats = || last.seating().iter().map(|(seat, spec)| (spec.side, last.player(seat)));
    let own_side = seats().find(|seat| seat.1 == Player::Human).map(|seat| seat.0);
    let has_an_opponent =
        seats().any(|(side, player)| Some(side) != own_side && player.is_computer());
    if own_side.is_some() && has_an_opponent && !last.has_rival_people() {
        return last.clone();
    }
    let any_computer = last.seating().iter().any(|(seat, _)| last.player(seat).is_computer());
    with_rival(spec, last, level(if any_computer { last } else { &spec.options }))
}

/// The same for rival people. A cartridge's own default does not count as a choice.
pub fn together(spec: &CartridgeSpec, last: &Options) -> Options {
    let is_chosen =
        last.seating().iter().any(|(seat, _)| last.player(seat) != spec.options.player(seat));
    if is_chosen && last.has_rival_people() {
        last.clone()
    } else {
        with_rival(spec, last, Player::Human)
    }
}

/// A person on the first side, and a rival on the next, or on all the rest if none may be empty.
pub fn with_rival(spec: &CartridgeSpec, last: &Options, rival: Player) -> Options {
    let mut options = spec.options.clone();
    for option in last.specs() {
        options.set(&option.name, last.get(&option.name)).ok();
    }
    let seating = last.seating();
    let sides = if seating.sides_may_be_empty { seating.sides().min(2) } else { seating.sides() };
    let players: Vec<String> =
        (0..sides).map(|side| if side == 0 { Player::Human } else { rival }.to_string()).collect();
    options.set("players", &players.join(",")).ok();
    options
}

/// "Level 4", or "Master".
pub fn level_title(level: Player) -> String {
    match level {
        Player::Cpu(number) => format!("Level {number}"),
        other => other.title(),
    }
}
