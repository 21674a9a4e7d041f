//! What a hint says comes true, and what an analysis gives is in order. How good the analysis is, is
//! measured by `tools/bench --long reviews`.

use fathom_machine::{Advice, Machine, Match, Player, Request, Seat, Ticks, Viewer};
use fathom_tools::Save;
use fathom_tools::analysis::Analysis;
use serde_json::Value;

use crate::command_line::Folder;
use crate::masters::machine;

/// One decision of the first side, made as its hint said.
struct Followed {
    advice: Advice,
    /// The seat's view before it, and when the side is next to move.
    before: Value,
    after: Value,
}

/// Plays games in which the first side follows its hints, and the others play as level 3.
fn follow_hints(cartridge: &str, settings: &str, seeds: u64) -> Vec<Followed> {
    let mut followed = Vec::new();
    for seed in 0..seeds {
        let mut machine = machine(cartridge, settings, seed);
        let game = machine.current_match_mut().unwrap();
        while let Some(seat) = wait_for_the_first_side(game, seed) {
            let advice = game.adviser(seat)().unwrap();
            let before = game.view(Viewer::Seat(seat));
            play(game, seat, &advice.actions);
            wait_for_the_first_side(game, seed);
            followed.push(Followed { advice, before, after: game.view(Viewer::Seat(seat)) });
        }
    }
    followed
}

fn wait_for_the_first_side(game: &mut dyn Match, seed: u64) -> Option<Seat> {
    loop {
        let seat = game.awaited().iter().next()?;
        if game.options().seating().seats[seat.0].side == 0 {
            return Some(seat);
        }
        let dice = 1000 * seed + game.played() as u64;
        let actions = game.thinker(&Request::new(seat, Player::Cpu(3), dice, Ticks(0)))();
        play(game, seat, &actions);
    }
}

fn play(game: &mut dyn Match, seat: Seat, actions: &str) {
    for action in actions.split(' ') {
        game.play(seat, action).unwrap();
    }
}

/// The hints whose reasons have some words. There must be some.
fn saying<'a>(followed: &'a [Followed], words: &str) -> Vec<&'a Followed> {
    let found: Vec<_> = followed.iter().filter(|one| one.advice.why.contains(words)).collect();
    assert!(!found.is_empty(), "no hint said {words:?}");
    found
}

fn number_after(words: &str, advice: &Advice) -> usize {
    let rest = advice.why.split_once(words).unwrap().1;
    rest.split_whitespace().next().unwrap().parse().unwrap()
}

fn length(list: &Value) -> usize {
    list.as_array().unwrap().len()
}

#[test]
fn in_sea_duel_a_ship_that_is_told_it_is_safe_is_not_hit() {
    let followed = follow_hints("sea-duel", "players=human,human ending=points limit=12", 8);
    for Followed { advice, before, after } in saying(&followed, "no shot at you") {
        assert_eq!(after["score"]["sub"].as_u64().unwrap(), before["score"]["sub"], "{advice:?}");
    }
}

#[test]
fn in_sector_a_range_leaves_no_more_points_than_was_promised() {
    let followed = follow_hints("sector", "players=human,none,none,none target=1", 3);
    let mut compared = 0;
    for pair in followed.windows(2).filter(|pair| pair[0].advice.actions == "range") {
        let is_the_same_turn = pair[0].before["turn"]["number"] == pair[1].before["turn"]["number"];
        if is_the_same_turn && pair[1].advice.why.contains(" of the ") {
            let left = number_after(" of the ", &pair[1].advice);
            assert!(left <= number_after("leaves ", &pair[0].advice), "{:?}", pair[1].advice);
            compared += 1;
        }
    }
    assert!(compared > 0);
}

#[test]
fn in_captain_sonar_a_gauge_fills_and_a_symbol_stays_crossed_as_was_said() {
    let followed = follow_hints("captain-sonar", "players=human,human limit=40", 2);
    for Followed { advice, after, .. } in saying(&followed, "fills the torpedo's gauge") {
        assert_eq!(after["crews"][0]["gauges"][0], 3, "{advice:?}");
    }
    let broken = |view: &Value| length(&view["crews"][0]["breakdowns"]);
    for Followed { advice, before, after } in saying(&followed, "can repair it") {
        assert_eq!(broken(after), broken(before) + 1, "{advice:?}");
    }
}

#[test]
fn in_trackangel_a_start_has_as_many_ways_on_as_was_said() {
    let mut machine = machine("trackangel", "players=human,human", 0);
    let game = machine.current_match_mut().unwrap();
    let advice = game.adviser(Seat(0))().unwrap();
    play(game, Seat(0), &advice.actions);
    wait_for_the_first_side(game, 0);
    let is_quiet = |order: &&String| !order.contains("Ping") && !order.contains('T');
    let legal = game.legal_actions(Seat(0));
    assert_eq!(legal.iter().filter(is_quiet).count(), number_after("have ", &advice), "{legal:?}");
}

#[test]
fn in_starfleet_scouts_explore_as_much_as_was_said() {
    let followed = follow_hints("starfleet", "players=human,human,none,none limit=4", 3);
    let explored = |view: &Value| length(&view["empire"]["explored"]);
    for Followed { advice, before, after } in saying(&followed, "explores ") {
        let found = explored(after) - explored(before);
        assert_eq!(found, number_after("explores ", advice), "{advice:?}");
    }
}

fn finished_game(cartridge: &str, settings: &str) -> Machine {
    let mut machine = machine(cartridge, settings, 1);
    while !machine.is_over() {
        while let Some(request) = machine.due_request() {
            let game = machine.current_match_mut().unwrap();
            game.answer(request.seat, &game.thinker(&request)()).unwrap();
        }
        machine.tick();
    }
    machine
}

#[test]
fn an_analysis_has_chances_for_every_step_and_a_few_mistakes_for_each_side() {
    for (cartridge, settings) in [
        ("sea-duel", "players=random,cpu5 limit=6"),
        ("sector", "players=random,cpu5,none,none target=1"),
        ("captain-sonar", "players=random,cpu5"),
        ("trackangel", "players=random,cpu5"),
        ("starfleet", "players=random,cpu5,none,none limit=8"),
    ] {
        let machine = finished_game(cartridge, settings);
        let game = machine.current_match().unwrap();
        let Analysis { chances, mistakes, .. } = Analysis::of(game).unwrap();
        assert_eq!(chances.len(), game.review().unwrap().steps(), "{cartridge}");
        for row in &chances {
            assert!((row.iter().sum::<f32>() - 1.0).abs() < 1e-4, "{cartridge}: {row:?}");
        }
        let seats = &game.options().seating().seats;
        let count = |side| {
            mistakes.iter().filter(|mistake| seats[mistake.decision.seat.0].side == side).count()
        };
        assert!((1..=3).contains(&count(0)) && count(1) <= 3, "{cartridge}");
        for mistake in &mistakes {
            let mut then = machine.earlier(mistake.decision.actions_before).unwrap();
            let better = &mistake.judgement.better.actions;
            play(then.current_match_mut().unwrap(), mistake.decision.seat, better);
            assert_ne!(*better, mistake.judgement.played.actions, "{cartridge}");
        }
    }
}

#[test]
fn the_command_analyses_a_finished_game_and_refuses_any_other() {
    let finished = Save::of(&finished_game("trackangel", "players=random,cpu5")).unwrap().text();
    let folder = Folder::with(&[("over.save", &finished), ("on.tape", "cartridge trackangel")]);
    let analysis = folder.json("fathom analyse over.save --json");
    let last = analysis["chances"].as_array().unwrap().last().unwrap();
    assert_eq!(*last, serde_json::json!([0.0, 1.0]));
    let mistake = &analysis["mistakes"][0];
    assert!(mistake["step"].is_u64() && mistake["cost"].as_f64().unwrap() > 0.0, "{mistake}");
    assert!(["seat", "played", "better"].iter().all(|field| mistake[field].is_string()));
    assert!(folder.run("fathom analyse over.save").1.contains(mistake["why"].as_str().unwrap()));

    for (line, words) in [
        ("fathom analyse on.tape", "on.tape: its game is not over"),
        ("fathom analyse sector", "give a tape or a save"),
        ("fathom play sector --lesson 5", "sector has lessons 1 to 4"),
        ("fathom play sector --lesson 0", "sector has lessons 1 to 4"),
        ("fathom play on.tape --lesson 1", "--lesson needs a cartridge"),
    ] {
        let (status, _, message) = folder.run(line);
        assert!(status == 2 && message.contains(words), "{line}: {message}");
    }
    let listed = folder.run("fathom list sector --json").1;
    assert!(listed.contains("\"lessons\"") && listed.contains("Read the ranges"), "{listed}");
}
