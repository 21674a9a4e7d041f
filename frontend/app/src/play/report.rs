//! What a finished game does to the history, the results and the progress.

use std::sync::Arc;

use fathom_machine::{CartridgeSpec, Machine, Player, Seat};
use fathom_tools::Save;

use crate::challenge::Challenge;
use crate::jobs::Pending;
use crate::line_up;
use crate::rating::{self, Rating};
use crate::storage::{Career, Ending, Progress, Results, Standing, Storage};

/// What there is to tell of a game against the computer, once it has been filed.
pub struct Report {
    pub standing: Standing,
    /// Before and after the game. `None` if it was not rated.
    pub rating: Option<[Rating; 2]>,
    /// If it was the day's challenge, the line to share.
    pub line: Option<String>,
}

/// Keeps a game that a person has played in.
pub fn keep(storage: &Storage, machine: &Machine, is_practice: bool) {
    let Some((game, mut save)) = machine.current_match().zip(Save::of(machine)) else { return };
    let options = game.options();
    let is_a_persons = |seat| options.player(seat) == Player::Human || game.has_stood_down(seat);
    if options.seating().iter().any(|(seat, _)| is_a_persons(seat)) {
        save.is_practice = is_practice;
        let history = storage.history();
        let seed = game.seed();
        storage.keep(move || history.add(save, seed));
    }
}

/// Counts and rates a game against the computer, unless it was practice. The day's challenge is
/// noted either way.
pub fn file(storage: &Storage, machine: &Machine, is_practice: bool) -> Pending<Report> {
    let (sender, pending) = Pending::channel();
    let Some(standing) = machine.current_match().and_then(Standing::in_game) else {
        return pending;
    };
    let spec = Arc::clone(machine.spec());
    let machine = machine.clone();
    let for_job = storage.clone();
    storage.keep(move || {
        let storage = for_job;
        // The first rating comes from the results before this game.
        let results = Results::read(&storage);
        let counted =
            if is_practice { Ok(()) } else { Results::count(&storage, &spec.name, standing) };
        if spec.ladder.is_empty() {
            return counted;
        }
        let results = results?;
        let report = Progress::change(&storage, &spec.name, |career| Report {
            standing,
            rating: (!is_practice).then(|| rate(career, &spec, &results, standing)).flatten(),
            line: finish_challenge(career, &machine, standing, is_practice),
        })?;
        sender.send(report).ok();
        counted
    });
    pending
}

/// A career's rating, or else the one that follows from results that were counted before there
/// were ratings. Those are taken to have had the usual number of rivals.
pub fn rating_in(career: &Career, spec: &CartridgeSpec, results: &Results) -> Rating {
    career.rating.unwrap_or_else(|| {
        let usual = line_up::with_rival(spec, &spec.options, Player::Master);
        let seats =
            usual.seating().iter().filter(|&(seat, _)| usual.player(seat) == Player::Master);
        let mut rivals: Vec<usize> = seats.map(|(_, seat)| seat.side).collect();
        rivals.dedup();
        Rating::of_results(spec, |level| results.against(&spec.name, level), rivals.len())
    })
}

fn rate(
    career: &mut Career,
    spec: &CartridgeSpec,
    results: &Results,
    standing: Standing,
) -> Option<[Rating; 2]> {
    let Standing { level, rivals, column } = standing;
    let before = rating_in(career, spec, results);
    let after =
        before.after(rating::of_level(spec, level)?, rivals, rating::scores(rivals)[column]);
    career.rating = Some(after);
    Some([before, after])
}

/// Only the first ending of the latest challenge counts, on whatever day it comes.
fn finish_challenge(
    career: &mut Career,
    machine: &Machine,
    standing: Standing,
    had_help: bool,
) -> Option<String> {
    let attempt = career.challenge.as_mut().filter(|attempt| attempt.ending.is_none())?;
    let challenge = Challenge::played_on(machine, attempt.day)?;
    let game = machine.current_match()?;
    let moves = game.decided(Seat(0));
    attempt.ending = Some(Ending { column: standing.column, moves, had_help });
    attempt.streak = attempt.streak.saturating_add(1);
    challenge.in_a_line(*attempt)
}
