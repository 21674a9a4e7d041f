//! Hints, and the review that marks mistakes.

use std::sync::Arc;

use fathom_cartridges::shelf;
use fathom_machine::sheet::Cue;
use fathom_machine::{Machine, Player, Request, Ticks};
use fathom_tools::analysis::Analysis;
use fathom_tools::{FileAtHand, Save};

use super::layout::{SIZES, check};
use super::linking::Pair;
use super::user::{PHONE, User, launch};
use super::{RESULTS, UNFINISHED};
use crate::Launch;
use crate::line_up;
use crate::pages::Kind;
use crate::platform::{Question, Task};

pub const GAMES: [&str; 5] = ["sea-duel", "sector", "captain-sonar", "trackangel", "starfleet"];

/// A game against level 5, after so many of a person's decisions that are made as level 2 would.
pub fn played(cartridge: &str, settings: &str, decisions: usize) -> Machine {
    let spec = Arc::clone(shelf().find(cartridge).unwrap());
    let mut options = line_up::with_rival(&spec, &spec.options, Player::Cpu(5));
    for setting in settings.split_whitespace() {
        options.assign(setting).unwrap();
    }
    let mut machine = Machine::new(spec, options, 5);
    let game = machine.start_match().unwrap();
    let mut made = 0;
    while game.outcome().is_none() {
        let own = game.awaited().iter().find(|&seat| game.options().player(seat) == Player::Human);
        if let Some(seat) = own {
            if made == decisions {
                break;
            }
            made += 1;
            let actions =
                game.thinker(&Request::new(seat, Player::Cpu(2), made as u64, Ticks(0)))();
            actions.split(' ').try_for_each(|action| game.play(seat, action)).unwrap();
            continue;
        }
        for request in game.requests() {
            let actions = game.thinker(&request)();
            game.answer(request.seat, &actions).unwrap();
        }
        game.skip_ahead();
    }
    let played = game.played();
    // Skipping ahead has left the machine's clock behind its match's.
    let last = game.record().last().map_or(Ticks(0), |line| line.tick);
    let mut ledger = machine.save().unwrap();
    ledger.remove("clock");
    ledger.put("clock", last.0);
    let machine = Machine::load(Arc::clone(machine.spec()), &ledger).unwrap();
    assert_eq!(machine.current_match().unwrap().played(), played);
    machine
}

fn at(machine: &Machine) -> User {
    let mut user = User::at_the_shelf();
    let bytes = Save::of(machine).unwrap().text().into_bytes().into();
    user.app.open_files(&[FileAtHand { name: "game.save".into(), bytes }]);
    user.wait(2);
    user
}

#[test]
fn a_hint_is_drawn_and_legible_in_every_game_at_every_size() {
    for (cartridge, decisions) in GAMES.into_iter().zip([2, 5, 9, 3, 8]) {
        let mut user = at(&played(cartridge, "", decisions));
        user.until(|user| user.machine().seat_to_advise(0).is_some());
        let seat = user.machine().seat_to_advise(0).unwrap();
        let advice = user.machine().current_match().unwrap().adviser(seat)().unwrap();
        let marks = |user: &User| {
            user.app.shown().sheet.panes.iter().map(|pane| pane.marks.len()).sum::<usize>()
        };
        user.press("I");
        user.until(|user| user.app.status().contains(&advice.why));
        assert!(!advice.cues.is_empty() && marks(&user) > 0, "{cartridge}");
        for size in SIZES {
            user.resize(size);
            assert_eq!(user.app.table_faults(), [""; 0], "{cartridge} at {size:?}");
        }
        user.resize(PHONE);
        user.click("Put this away");
        assert!(!user.app.status().contains(&advice.why));
    }
}

#[test]
fn a_hint_lasts_until_its_decision_is_made_and_leaves_the_game_practice_for_good() {
    let mut user = User::playing("sea-duel");
    user.press("Enter I");
    user.until_it_says("Hint");
    user.until(|user| user.app.status().contains("1st segment"));
    user.press("Up Enter");
    assert!(user.region("coach-close").is_some());
    user.press("Enter");
    assert!(user.region("coach-close").is_none());
    user.until(|user| user.app.shown().is_ready);
    user.press("PageUp PageDown");
    user.until_file_has(UNFINISHED, "practice true");

    let mut user = user.kill_and_open(Launch { tape: None, ..launch() });
    user.click("Continue Sea Duel");
    user.press("F10");
    user.click("Resign");
    user.click("Yes, resign");
    user.until_it_says("Practice, so your rating stands");
    assert!(!user.has_file(RESULTS));
}

#[test]
fn there_is_no_hint_in_a_linked_game_or_during_a_hand_over() {
    let mut pair = Pair::playing("Sea Duel");
    pair.host.press("I");
    assert_eq!(pair.host.app.notice(), "A linked game has no hints.");

    let mut user = User::playing("trackangel players=human,human");
    user.press("I");
    user.until(|user| user.app.status().contains("Start on"));
    user.press("Enter Enter");
    user.until(|user| user.machine().seat_to_advise(0).is_none());
    user.press("I");
    assert_eq!(user.app.notice(), "A hint is for a move that you have to make.");
    user.wait(120);
    user.press("Enter I");
    user.until(|user| user.app.status().contains("Start on"));
}

#[test]
fn a_hint_and_a_judgement_are_the_same_when_they_are_thought_about_apart() {
    for (decisions, task) in [(3, Task::Hint(0)), (usize::MAX, Task::Judge(2..5))] {
        let machine = played("trackangel", "", decisions);
        let apart = Question::new(&machine, &task).unwrap().answer(&shelf()).unwrap();
        assert!(apart.contains("\"why\""));
        assert_eq!(apart, task.thinker(&machine).unwrap()());
    }
}

#[test]
fn a_review_goes_to_each_mistake_and_plays_on_from_one_as_practice() {
    let machine = played("sea-duel", "ending=points limit=5", usize::MAX);
    let analysis = Analysis::of(machine.current_match().unwrap()).unwrap();
    let mut user = at(&machine);
    user.press("F7");
    assert!(user.words().contains("Analysing: "));
    user.until(|user| user.labels().contains(&"Next mistake".into()));
    assert!(user.words().contains(&format!("Ship {:.0}%", 100.0 * analysis.chances[0][0])));

    let own = analysis.mistakes.iter().position(|mistake| mistake.decision.seat.0 == 0).unwrap();
    let first = usize::from(analysis.mistakes[0].decision.step == 0);
    for mistake in &analysis.mistakes[first..=own.max(first)] {
        user.press("N");
        assert!(user.app.status().contains(&mistake.judgement.better.why), "{}", user.app.status());
        assert!(mistake.judgement.better.cues.iter().any(|cue| matches!(cue, Cue::Arrow(..))));
    }
    check(&mut user, Kind::Review);

    user.click("Try again from here");
    user.is_in_the_game();
    let record = user.machine().current_match().unwrap().record();
    let before = analysis.mistakes[own.max(first)].decision.actions_before;
    assert_eq!(record[..before], machine.current_match().unwrap().record()[..before]);
    assert!(record.len() < machine.current_match().unwrap().played() && !user.machine().is_over());
    assert!(user.words().contains("practice"));
}
