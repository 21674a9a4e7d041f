//! Resigning: who can, what follows, and what a save keeps of it.

use fathom::machine::{Match, Outcome, Player, Seat, Sheet};
use fathom::tools::Harness;

use crate::saves::saved_and_loaded;
use crate::tables::{after, sheet_on, wide, words};

const GAMES: [&str; 5] = ["sea-duel", "sector", "captain-sonar", "trackangel", "starfleet"];

fn can_resign(harness: &Harness) -> bool {
    sheet_on(harness, &wide()).clickable().any(|name| name == Sheet::RESIGN)
}

fn game(harness: &Harness) -> &dyn Match {
    harness.machine().current_match().unwrap()
}

#[test]
fn a_game_that_is_resigned_before_its_first_move_is_lost_and_can_be_saved() {
    for name in GAMES {
        let start = if name == "sea-duel" { "press GO" } else { "" };
        let harness =
            after(&format!("cartridge {name}\nset players=human,cpu1\n{start}\nclick resign"));
        let mut loaded = saved_and_loaded(&harness);
        assert_eq!(game(&loaded).outcome(), Some(Outcome::Won(1)), "{name}");
        assert_eq!(loaded.show().lcd, harness.show().lcd, "{name}");
        assert!(words(&sheet_on(&loaded, &wide())).contains("You lost"), "{name}");
        loaded.run("click new-game\nuntil ready").unwrap();
        assert!(can_resign(&loaded), "{name}");
    }
}

#[test]
fn nobody_can_resign_for_the_rival_that_a_handset_is_on_its_way_to() {
    for name in ["sea-duel", "captain-sonar", "trackangel", "starfleet"] {
        let mut harness = after(&format!("cartridge {name}\nset players=human,human"));
        while !words(&sheet_on(&harness, &wide())).contains("Over to") {
            harness.press("GO").unwrap();
        }
        assert!(!can_resign(&harness), "{name}");
        let next = game(&harness).awaited();
        harness.run("press GO\nclick resign").unwrap();
        let seats = &harness.machine().options().seating().seats;
        let side = seats[next.iter().next().unwrap().0].side;
        assert_eq!(game(&harness).outcome(), Some(Outcome::Won(1 - side)), "{name}");
    }
}

#[test]
fn the_rival_who_is_left_on_a_handset_is_not_uncovered_until_it_is_pressed() {
    let tape = "cartridge starfleet\nset players=human,human,cpu1\npress GO\nclick resign";
    let mut harness = saved_and_loaded(&after(tape));
    let has_a_starmap = |harness: &Harness| {
        sheet_on(harness, &wide()).panes.iter().any(|pane| pane.name == "chart")
    };
    assert!(!has_a_starmap(&harness));
    harness.expect("led \"      \"").unwrap();
    harness.run("click go\nexpect fact phase orders").unwrap();
    assert!(has_a_starmap(&harness));
}

#[test]
fn a_resigned_seat_comes_back_for_the_next_game_unless_it_has_been_given_away() {
    let tape = "cartridge starfleet\nset players=human,cpu1,cpu1 limit=2\nclick resign\nuntil over";
    for (is_given_away, next) in [(false, Player::Human), (true, Player::Cpu(2))] {
        let mut machine = after(tape).machine().clone();
        if is_given_away {
            machine.give_seat(Seat(0), Player::Cpu(2));
        }
        let mut harness = Harness::new(machine);
        harness.run("click go\nclick new-game").unwrap();
        assert_eq!(game(&harness).options().player(Seat(0)), next);
    }
}

#[test]
fn sectors_lesson_cannot_be_resigned() {
    assert!(!can_resign(&after("cartridge sector\nset players=human,cpu1\npress TEACH")));
}
