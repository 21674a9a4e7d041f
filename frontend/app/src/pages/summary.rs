//! A game or a career in a few words.

use fathom_machine::{CartridgeSpec, Machine, Outcome, Player};

use crate::line_up;
use crate::play::rating_in;
use crate::storage::{Career, Results, Standing};

/// "Against Level 4", or who else plays. It is empty for a cartridge with no sides.
pub fn opponent(machine: &Machine) -> String {
    let options = machine.current_match().map_or(machine.options(), |game| game.options());
    let has = |wanted: fn(Player) -> bool| {
        options.seating().iter().any(|(seat, _)| wanted(options.player(seat)))
    };
    if options.has_rival_people() {
        "Between people".into()
    } else if options.sides_taken().len() < 2 {
        String::new()
    } else if has(|player| player == Player::Bot) {
        "Against a bot".into()
    } else if has(|player| player == Player::Random) {
        "Against random moves".into()
    } else {
        format!("Against {}", line_up::level_title(line_up::level(options)))
    }
}

/// "Won", "Drawn" or "Lost" against the computer, and otherwise who won.
pub fn result(machine: &Machine) -> String {
    let Some(game) = machine.current_match() else { return String::new() };
    match (Standing::in_game(game), game.outcome()) {
        (Some(standing), _) => ["Won", "Drawn", "Lost"][standing.column].into(),
        (None, Some(Outcome::Won(side))) => {
            format!("{} won", game.options().seating().side_title(side))
        }
        (None, Some(_)) => "Drawn".into(),
        (None, None) => "Unfinished".into(),
    }
}

/// The rating, the highest level beaten and the streak, as far as there are any.
pub fn career(spec: &CartridgeSpec, career: &Career, results: &Results, today: u32) -> Vec<String> {
    let rating = rating_in(career, spec, results);
    let streak = career.streak_on(today);
    let mut parts = Vec::new();
    parts.extend(
        (rating.games > 0 && !spec.ladder.is_empty()).then(|| format!("Rating {}", rating.points)),
    );
    parts.extend(
        results
            .highest_beaten(&spec.name)
            .map(|level| format!("beat {}", line_up::level_title(level))),
    );
    parts.extend((streak > 0).then(|| format!("{streak}-day streak")));
    if parts.is_empty() && !career.lessons.is_empty() {
        parts.push(format!("{} of {} lessons", career.lessons.len(), spec.lessons.len()));
    }
    parts
}
