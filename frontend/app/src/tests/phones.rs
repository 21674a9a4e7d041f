//! What is particular to phones: sleeping, signals, buzzing, and what their pages are sent.

use std::time::Duration;

use serde_json::json;

use super::party::Party;
use crate::Buzz;
use crate::browser::{Gesture, Mirror, View};
use crate::link::{Hosting, Phase};
use crate::pages::Kind;

fn view() -> View {
    serde_json::from_value(json!({"width": 390, "height": 844, "is_touch": true})).unwrap()
}

#[test]
fn a_sleeping_phone_holds_up_a_game_of_turns_only_when_it_is_awaited() {
    let mut party = Party::playing("sea-duel", &["Ship", "Sub"]);
    party.guests[1].press("Enter Enter");
    party.guests[1].app.set_away(true);
    party.wait(60);
    party.headless().dismiss_absent(Duration::ZERO);
    assert!(!party.guests[0].words().contains("away"));

    party.guests[0].press("Enter Enter");
    party.until(|party| party.guests[0].words().contains("Battle 2"));
    party.sees(0, "Waiting for Bo, who is away.");
    party.guests[0].is_in_the_game();
    party.headless().dismiss_absent(Duration::ZERO);
    party.wait(3);
    assert_eq!(party.seats(), ["Ann", "Computer 4"]);
}

#[test]
fn a_sleeping_phone_pauses_a_game_in_real_time() {
    let mut party = Party::playing("captain-sonar mode=realtime", &["Blue Captain", "Red Radio"]);
    party.guests[1].app.set_away(true);
    party.until_phase(Phase::Paused);
    party.sees(0, "Waiting for Bo");
    party.guests[1].app.set_away(false);
    party.until_phase(Phase::Playing);
}

#[test]
fn a_signal_takes_one_tap_and_reaches_only_its_own_side() {
    let mut party =
        Party::playing("captain-sonar", &["Blue Captain", "Blue Engineer", "Red Captain"]);
    let watcher = party.phone("Di");
    party.click(watcher, "Watch the game");
    party.guests[0].app.take_buzz();
    party.click(1, "Signal: Go east");
    assert_eq!(party.guests[0].app.notice(), "Bo: Go east");
    assert_eq!(party.guests[0].app.take_buzz(), Some(Buzz::Signal));

    let before = party.guests[0].app.shown().led;
    party.click(0, "Signal: point");
    let at = party.guests[0].on_the_board((2.0, 3.0));
    party.guests[0].click_at(at);
    party.wait(3);
    assert_eq!(party.guests[1].app.notice(), "Ann: Look at C4");
    assert_eq!(party.guests[0].app.shown().led, before);
    for other in [2, watcher] {
        assert_eq!(party.guests[other].app.notice(), "");
        assert!(party.guests[other].labels().iter().all(|label| !label.starts_with("Signal")));
    }
}

#[test]
fn a_phone_buzzes_on_its_turn_and_on_a_hit() {
    let mut party = Party::playing("sea-duel", &["Ship", "Sub"]);
    assert_eq!(party.guests[0].app.take_buzz(), Some(Buzz::Turn));
    // The sub stays where it starts, which is under a depth charge thrown to the north.
    party.guests[0].press("Enter Shift+Up Enter");
    party.guests[1].press("Enter Enter");
    party.guests[1].app.take_buzz();
    let mut buzzes = Vec::new();
    while buzzes.last() != Some(&Buzz::Turn) {
        party.wait(1);
        buzzes.extend(party.guests[1].app.take_buzz());
    }
    assert_eq!(buzzes, [Buzz::Hit, Buzz::Turn]);
}

#[test]
fn a_phone_is_offered_nothing_of_the_hosts_and_no_game_of_its_own() {
    let mut party = Party::playing("sea-duel", &["Ship"]);
    party.click(0, "Menu");
    let room = "The room: people, seats and score";
    assert_eq!(
        party.guests[0].labels(),
        [
            "Help",
            "Hide or show the table",
            "Settings",
            "Resign",
            "Pause",
            "Sound off or on",
            room,
            "Back"
        ]
    );
    let phone = &mut party.guests[0];
    phone.press("Esc F3 F5 F6 F8 F9 F11 F12 Ctrl+Q");
    phone.is_in_the_game();
    assert!(phone.platform.disk.paths().is_empty());
    for label in ["Room", "Leave", "Yes, leave"] {
        party.click(0, label);
    }
    assert_eq!((party.guests[0].app.is_linked(), party.guests[0].app.top_page()), (false, None));
}

#[test]
fn a_phone_sees_a_review_at_once_and_is_sent_each_step_as_it_looks() {
    let mut party = Party::playing("captain-sonar speed=fast limit=12", &["Blue Radio"]);
    party.until(|party| party.machine().is_over());
    party.guests[0].press("F7");
    party.wait(3);
    party.guests[0].is_on(Kind::Review);
    assert!(!party.guests[0].words().contains("headed"));
    party.guests[0].press("End");
    party.wait(3);
    let steps = party.machine().current_match().unwrap().review().unwrap().steps();
    party.sees(0, &format!("{steps} of {steps}"));
    party.sees(0, "headed");
}

/// All that the first seat's page and the shared screen are shown while the second seat plays.
fn shown(words: &str, seats: [&str; 2], seed: u64, keys: &str) -> [Vec<String>; 2] {
    let mut party = Party::host(words, seed, Hosting::InPerson("Host".into()));
    party.host_clicks("Be the shared screen");
    party.seat_phones(&seats);
    party.host_clicks("Start the game");
    let mut mirrors = [Mirror::default(), Mirror::default()];
    let mut shown = [Vec::new(), Vec::new()];
    let mut keys = keys.split(' ');
    for tick in 0..300 {
        if tick % 20 == 0 {
            party.guests[1].burst(&keys.next().unwrap_or("-").replace('-', ""));
        }
        party.wait(1);
        let apps = [&mut party.guests[0].app, &mut party.window.as_mut().unwrap().app];
        for ((app, mirror), shown) in apps.into_iter().zip(&mut mirrors).zip(&mut shown) {
            shown.push(serde_json::to_string(&mirror.update(app, view())).unwrap());
        }
    }
    shown
}

#[test]
fn games_that_differ_only_in_secrets_show_a_phone_and_the_shared_screen_the_same_bytes_at_each_tick()
 {
    for (words, seats, [one, other]) in [
        (
            "sea-duel",
            ["Ship", "Sub"],
            [(1, "Up Shift+Right - Enter Enter"), (1, "Shift+Left Shift+Left Enter Down Enter")],
        ),
        // Its secret is the sub, which the seed places.
        ("sector players=human,human", ["Ship 1", "Ship 2"], [(1, "-"), (2, "-")]),
        (
            "captain-sonar",
            ["Red Captain", "Blue Captain"],
            [(1, "- - Enter"), (1, "Up Left Enter")],
        ),
        ("trackangel", ["South", "North"], [(1, "- Enter - Enter"), (1, "Left Enter Right Enter")]),
        (
            "starfleet system=1",
            ["Player 1", "Player 2"],
            [(1, "- - - Enter"), (1, "B Space B Enter")],
        ),
    ] {
        let [one, other] = [one, other].map(|(seed, keys)| shown(words, seats, seed, keys));
        assert!(one.iter().all(|ticks| ticks[0].len() > 1000));
        let pairs = one.iter().flatten().zip(other.iter().flatten());
        assert_eq!(pairs.enumerate().find(|(_, (one, other))| one != other), None, "{words}");
    }
    let seats = ["Ship", "Sub"];
    assert!(shown("sea-duel", seats, 1, "Enter Enter") != shown("sea-duel", seats, 1, "-"));
}

#[test]
fn no_gesture_and_no_size_of_page_panics() {
    let mut party = Party::playing("captain-sonar", &["Blue Captain", "Blue Radio"]);
    let mut dice = fathom_machine::Dice::new(1);
    let mut mirror = Mirror::default();
    let mut updates = 0;
    for _ in 0..1500 {
        let mut number = || [-1e38, -3.0, 0.0, 1e38, dice.below(850) as f64][dice.below(9).min(4)];
        let [x, y, z] = [number(), number(), number()];
        let gestures = [
            json!({"down": [x, y]}),
            json!({"move": [x, y]}),
            json!({"up": [x, y]}),
            json!({"wheel": z as i32}),
            json!({"pinch": {"at": [x, y], "factor": z}}),
            json!({"scroll": {"at": [x, y], "by": [z, x]}}),
            json!({"text": {"label": "Name", "text": "\u{202e}<b>"}}),
        ];
        let gesture: Gesture = serde_json::from_value(gestures[dice.below(7)].clone()).unwrap();
        gesture.give_to(&mut party.guests[0].app);
        party.wait(1);
        let odd = serde_json::from_value(json!({"width": x, "height": y, "is_touch": false}));
        let view = if dice.below(20) == 0 { odd.unwrap() } else { view() };
        updates += usize::from(mirror.update(&mut party.guests[0].app, view).is_some());
    }
    assert!(updates > 100, "{updates}");
}
