//! The masters. How strong they are is measured by `tools/bench --long`.

use std::collections::BTreeSet;
use std::sync::Arc;

use fathom_cartridges::{shelf, study};
use fathom_machine::{Dice, Machine, Match, Outcome, Player, Request, Seat, Ticks, Weighing};
use fathom_tools::Harness;

const GAMES: [&str; 5] = ["sea-duel", "sector", "captain-sonar", "trackangel", "starfleet"];

pub fn machine(cartridge: &str, settings: &str, seed: u64) -> Machine {
    let spec = Arc::clone(shelf().find(cartridge).unwrap());
    let mut options = spec.options.clone();
    for setting in settings.split_whitespace() {
        options.assign(setting).unwrap();
    }
    let mut machine = Machine::new(spec, options, seed);
    machine.start_match().unwrap();
    machine
}

/// Answers every request, and plays the next action.
fn play_on(game: &mut dyn Match) {
    for request in game.requests() {
        let actions = game.thinker(&request)();
        assert_eq!(game.answer(request.seat, &actions), Ok(()), "{actions}");
    }
    game.skip_ahead();
}

fn play_out(machine: &mut Machine) -> Outcome {
    let game = machine.current_match_mut().unwrap();
    loop {
        match game.outcome() {
            Some(outcome) => return outcome,
            None => play_on(game),
        }
    }
}

fn weigh(game: &dyn Match, seat: Seat) -> Weighing<String> {
    game.weigher(&Request::new(seat, Player::Master, 1, Ticks(0)))().unwrap()
}

#[test]
fn a_master_plays_every_seat_mode_and_option_to_the_end() {
    for (cartridge, settings) in [
        ("sea-duel", "players=master,master skill=12 limit=4"),
        ("sea-duel", "players=master,random ending=points unlimited=ship limit=3"),
        ("sea-duel", "players=cpu3,master unlimited=sub limit=1"),
        ("sector", "players=master,random,none,master evasive=on scoring=points target=12"),
        ("sector", "players=none,none,master lesson=on target=1"),
        ("captain-sonar", "players=master,master mode=realtime map=random limit=25"),
        ("captain-sonar", "players=random,master map=text:...../.x.../...../...../....."),
        (
            "captain-sonar",
            "players=random,cpu2 seat.blue-engineer=master seat.red-mate=master limit=20",
        ),
        ("captain-sonar", "players=random,random seat.blue-captain=master"),
        ("trackangel", "players=master,master board=9 hits=1 deaf=north limit=3"),
        ("trackangel", "players=random,master limit=6"),
        ("starfleet", "players=master,random,master,cpu10 costs=linear system=7 limit=14"),
        ("starfleet", "players=none,master,none,master limit=1"),
        ("starfleet", "players=master"),
    ] {
        let mut machine = machine(cartridge, settings, 1);
        play_out(&mut machine);
        assert_eq!(machine.current_match().unwrap().requests(), [], "{settings}");
    }
}

#[test]
fn a_master_beats_random_moves_from_either_side() {
    for cartridge in GAMES {
        for (side, players) in
            ["players=master,random", "players=random,master"].into_iter().enumerate()
        {
            let terms = match cartridge {
                "sea-duel" => "ending=points",
                "sector" => "target=1",
                _ => "",
            };
            let outcome = play_out(&mut machine(cartridge, &format!("{players} {terms}"), 2));
            assert_eq!(outcome, Outcome::Won(side), "{cartridge}");
        }
    }
}

#[test]
fn sea_duels_master_hunts_down_a_person_who_never_moves() {
    for (players, winner) in [("human,master", "sub"), ("master,human", "ship")] {
        let tape =
            format!("cartridge sea-duel\nseed 1\nset players={players} speed=fast\npress GO");
        let mut harness = Harness::from_tape(&shelf(), &tape).unwrap();
        for _ in 0..8 {
            if !harness.show().over {
                harness.run("press GO GO\nuntil ready").unwrap();
            }
        }
        assert_eq!(harness.expect(&format!("fact result {winner}")), Ok(()), "{players}");
    }
}

/// At every few actions of a game between lesser players, any awaited seat can ask.
#[test]
fn a_weighing_is_of_legal_alternatives_and_needs_no_secret() {
    for (cartridge, stride) in GAMES.into_iter().zip([7, 11, 13, 3, 17]) {
        let mut machine = machine(cartridge, "players=cpu5,cpu5", 3);
        let mut weighed = 0;
        while weighed < 8 && !machine.is_over() {
            let game = machine.current_match().unwrap();
            let seat = game.awaited().iter().last().unwrap();
            let weighing = weigh(game, seat);
            let shares: f32 =
                weighing.alternatives.iter().map(|alternative| alternative.share).sum();
            assert!((shares - 1.0).abs() < 1e-3, "{cartridge}: {weighing:?}");
            for alternative in &weighing.alternatives {
                let mut tried = machine.clone();
                for action in &alternative.actions {
                    assert_eq!(
                        tried.current_match_mut().unwrap().play(seat, action),
                        Ok(()),
                        "{action}"
                    );
                }
            }
            let mut twin = machine.clone();
            twin.current_match_mut().unwrap().redraw_secrets(seat, &mut Dice::new(weighed));
            assert_eq!(weigh(twin.current_match().unwrap(), seat), weighing, "{cartridge}");
            weighed += 1;
            for _ in 0..stride {
                play_on(machine.current_match_mut().unwrap());
            }
        }
        assert!(weighed >= 3, "{cartridge}");
    }
}

#[test]
fn a_masters_value_ends_up_on_the_winners_side() {
    for cartridge in GAMES {
        let terms = if cartridge == "sector" { "target=2" } else { "" };
        let endless = if cartridge == "sea-duel" { "unlimited=ship" } else { "" };
        let mut machine = machine(cartridge, &format!("players=cpu10,random {terms} {endless}"), 4);
        let game = machine.current_match_mut().unwrap();
        let mut last_request = None;
        while game.outcome().is_none() {
            if let Some(request) = game.requests().iter().find(|request| request.seat == Seat(0)) {
                last_request = Some(game.weigher(request));
            }
            play_on(game);
        }
        assert_eq!(game.outcome(), Some(Outcome::Won(0)), "{cartridge}");
        let value = last_request.unwrap()().unwrap().value();
        assert!(value > 0.7, "{cartridge}: {value}");
    }
}

#[test]
fn a_master_mixes_its_opening() {
    for cartridge in ["sea-duel", "captain-sonar", "trackangel"] {
        let machine = machine(cartridge, "players=master,master", 5);
        let game = machine.current_match().unwrap();
        for seat in game.awaited().iter() {
            let weighing = weigh(game, seat);
            let drawn: BTreeSet<_> =
                (0..30).map(|seed| weighing.clone().choose(&mut Dice::new(seed))).collect();
            assert!(drawn.len() >= 4, "{cartridge}: {drawn:?}");
        }
    }
}

#[test]
fn a_master_gets_half_a_second_of_notice_but_keeps_level_10s_pace_in_captain_sonar() {
    let first_due = |cartridge, settings: &str| {
        let machine = machine(cartridge, &format!("{settings} speed=fast"), 0);
        machine.current_match().unwrap().requests()[0].due
    };
    for cartridge in ["sea-duel", "sector", "trackangel", "starfleet"] {
        assert!(first_due(cartridge, "players=master,master") >= Ticks(30), "{cartridge}");
    }
    let ticks_of_two_moves = |players: &str| {
        let mut machine =
            machine("captain-sonar", &format!("players={players} mode=realtime limit=2"), 0);
        play_out(&mut machine);
        machine.current_match().unwrap().record().last().unwrap().tick
    };
    assert_eq!(ticks_of_two_moves("master,master"), ticks_of_two_moves("cpu10,cpu10"));
}

/// Captain Sonar's master remembers its readings of logs. Other games crowd them out here.
#[test]
fn what_a_master_has_thought_before_changes_nothing() {
    let record = |seed| {
        let mut machine = machine("captain-sonar", "players=master,cpu3 limit=20", seed);
        play_out(&mut machine);
        machine.current_match().unwrap().record()
    };
    let in_one_go = record(1);
    let mut machine = machine("captain-sonar", "players=master,cpu3 limit=20", 1);
    for crowd in 2..5 {
        for _ in 0..30 {
            play_on(machine.current_match_mut().unwrap());
        }
        record(crowd);
    }
    play_out(&mut machine);
    assert_eq!(machine.current_match().unwrap().record(), in_one_go);
}

#[test]
fn each_exploiter_plays_a_short_game_against_both_opponents() {
    let shelf = shelf();
    for cartridge in GAMES.into_iter().filter(|&cartridge| cartridge != "sector") {
        for players in ["bot,cpu2", "master,bot"] {
            let mut options = shelf.find(cartridge).unwrap().options.clone();
            options.set("players", players).unwrap();
            options.set("limit", "2").unwrap();
            assert!(study::exploiter(cartridge).unwrap()(options, 0).is_ok(), "{cartridge}");
        }
    }
}
