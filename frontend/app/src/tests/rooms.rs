//! A room through an evening: its lobby, its leader, its score and its shared screen.

use super::layout::check;
use super::party::Party;
use crate::link::{Hosting, Lead, Phase, RoomRequest, Visitor};
use crate::pages::Kind;

fn lead(order: Lead) -> RoomRequest {
    RoomRequest::Lead(order)
}

fn set(name: &str, value: &str) -> RoomRequest {
    lead(Lead::Set { name: name.into(), value: value.into() })
}

#[test]
fn a_headless_host_waits_for_ready_and_says_for_whom() {
    let mut party = Party::host("sea-duel", 3, Hosting::OneGame(2));
    let [ann, bo] = ["Ann", "Bo"].map(|name| party.phone(name));
    party.click(ann, "Sub");
    party.click(ann, "Ready");
    party.sees(ann, "Waiting for Bo.");
    // Nobody leads a host of one game.
    party.request(ann, lead(Lead::Start));
    party.wait(60);
    assert_eq!(party.the_host().phase(), Phase::Lobby);

    party.click(bo, "Ready");
    assert_eq!((party.the_host().phase(), party.seats()), (Phase::Playing, vec!["Bo", "Ann"]));
    party.guests[ann].is_in_the_game();
}

#[test]
fn a_tap_moves_you_unless_you_ask_to_hold_several() {
    let mut party = Party::host("captain-sonar", 3, Hosting::Room(2));
    let ann = party.phone("Ann");
    let held = |party: &Party| -> Vec<usize> {
        (0..8).filter(|&seat| party.room(ann).seats[seat].is_you).collect()
    };
    for (label, seats) in [
        ("Blue Captain", &[0][..]),
        ("Blue Engineer", &[2]),
        ("Hold several", &[2]),
        ("Blue Radio", &[2, 3]),
        ("Blue Engineer", &[3]),
        ("Red Captain", &[4]),
        ("Only watch", &[]),
    ] {
        party.click(ann, label);
        assert_eq!(held(&party), seats, "{label}");
    }
}

#[test]
fn the_leader_changes_the_game_between_games_and_nobody_is_sent_away() {
    let mut party = Party::playing("sea-duel", &["Ship", "Sub"]);
    let code = party.the_host().code().to_owned();
    party.resign(1);
    party.click(0, "Room");
    check(&mut party.guests[0], Kind::Room);
    party.click(0, "New game");
    party.sees(1, "Wins tonight, after 1 game Ann: 1  ·  Bo: 0");
    assert_eq!(party.seats(), ["Ann", "Bo"]);
    assert!(!party.guests[1].labels().contains(&"Change the game".into()));

    for label in [
        "Change the game",
        "Game: Captain Sonar",
        "Mode: realtime",
        "Map: reef",
        "Red Captain's level: 9",
    ] {
        party.click(0, label);
    }
    check(&mut party.guests[0], Kind::Terms);
    party.click(0, "Done");
    for (guest, seat) in [(0, "Blue Engineer"), (1, "Blue Captain")] {
        party.click(guest, seat);
        party.click(guest, "Ready");
    }
    let options = party.machine().options();
    assert_eq!((options.get("mode"), options.get("map")), ("realtime", "reef"));
    assert_eq!(party.seats()[..5], ["Bo", "Computer 10", "Ann", "Computer 10", "Computer 9"]);
    assert_eq!(party.the_host().code(), code);
    party.sees(1, "Choose a secret start");
}

#[test]
fn only_the_leader_leads_and_can_set_only_what_a_page_offers() {
    let mut party = Party::host("captain-sonar", 3, Hosting::Room(2));
    let [ann, bo] = ["Ann", "Bo"].map(|name| party.phone(name));
    party.click(ann, "Blue Captain");
    let before = party.room(ann).clone();
    for order in
        [Lead::Start, Lead::Cartridge("sector".into()), Lead::Free(0), Lead::Remove("Ann".into())]
    {
        party.request(bo, lead(order));
    }
    party.request(bo, set("map", "reef"));
    for (name, value) in [
        ("map", "/etc/hostname"),
        ("players", "exec:true,cpu1"),
        ("players", "bot,bot"),
        ("seat.red-captain", "bot"),
        ("handset.red-captain", "2"),
        ("limit", "0"),
    ] {
        party.request(ann, set(name, value));
    }
    party.request(ann, lead(Lead::Cartridge("sea-wall".into())));
    party.request(ann, lead(Lead::Free(99)));
    party.request(bo, RoomRequest::Sit { seat: 99, keeps_others: false });
    assert_eq!(party.room(ann), &before);
}

#[test]
fn the_lead_passes_on_while_the_first_guest_is_long_away() {
    let mut party = Party::host("sea-duel", 3, Hosting::Room(2));
    let [ann, bo] = ["Ann", "Bo"].map(|name| party.phone(name));
    party.click(ann, "Ship");
    party.guests[ann].app.set_away(true);
    party.wait(60 * 60);
    party.click(bo, "Ship");
    assert!(!party.room(bo).leads() && party.seats()[0] == "Ann");
    party.until(|party| party.room(bo).leads());
    party.guests[ann].app.set_away(false);
    party.wait(3);
    assert!(party.room(ann).leads() && party.seats()[0] == "Ann");
}

#[test]
fn a_guest_that_knows_no_rooms_counts_as_ready_and_is_told_when_the_cartridge_changes() {
    let mut party = Party::host("sea-duel", 3, Hosting::Room(2));
    let old = party.join("Old", Visitor::Tape).unwrap();
    let ann = party.phone("Ann");
    assert!(party.room(old).details.is_none() && party.room(ann).leads());
    party.click(ann, "Ready");
    assert_eq!(party.the_host().phase(), Phase::Playing);

    party.request(ann, lead(Lead::Lobby));
    assert_eq!(party.room(old).phase, Phase::Lobby);
    party.request(ann, lead(Lead::Cartridge("trackangel".into())));
    assert_eq!(
        party.guests[old].app.notice(),
        "The link has ended: the game has changed to TrackAngel; join again with the same code"
    );
    party.join("Old", Visitor::Tape).unwrap();
    assert_eq!(party.seats()[0], "Old");
}

#[test]
fn a_room_outlives_its_players_and_keeps_their_score() {
    let mut party = Party::playing("sea-duel", &["Ship", "Sub"]);
    party.resign(0);
    party.guests.clear();
    party.until_phase(Phase::Lobby);
    let cy = party.phone("Cy");
    assert!(party.room(cy).leads());
    party.sees(cy, "Bo: 1  ·  Ann: 0");
}

#[test]
fn a_removed_guest_is_replaced_and_stays_out_even_when_the_host_comes_back() {
    let mut party = Party::playing("sea-duel", &["Ship", "Sub"]);
    for label in ["Room", "Remove Bo", "Yes, remove"] {
        party.click(0, label);
    }
    assert_eq!(party.seats(), ["Ann", "Computer 4"]);
    assert!(!party.guests[1].app.is_linked());
    party.kill_and_bring_back();
    let refusal = party.join("Bo", Visitor::Phone(format!("{:0<16}", "Bo"))).unwrap_err();
    assert!(refusal.ends_with("the host has removed you from this room"), "{refusal}");
}

#[test]
fn the_score_outlasts_the_host() {
    let mut party = Party::playing("sea-duel", &["Ship", "Sub"]);
    party.resign(0);
    party.wait(100);
    for guest in [0, 1] {
        party.click(guest, "Play again");
    }
    party.kill_and_bring_back();
    party.until(|party| party.the_host().guests() == 2);
    let details = party.room(0).details.clone().unwrap();
    assert_eq!((details.games, details.score), (1, vec![("Bo".into(), 1), ("Ann".into(), 0)]));
}

#[test]
fn anyone_can_pause_and_anyone_can_go_on() {
    let mut party = Party::playing("captain-sonar mode=realtime", &["Blue Captain", "Red Captain"]);
    party.guests[1].press("P");
    party.wait(3);
    let stopped_at = party.machine().now();
    party.wait(30);
    assert_eq!(party.machine().now(), stopped_at);
    party.sees(0, "Bo has paused the game.");
    party.click(0, "Go on");
    assert!(party.machine().now() > stopped_at);
    party.guests[1].is_in_the_game();
}

#[test]
fn a_host_without_a_seat_shows_what_is_public_and_then_the_review() {
    let mut party = Party::in_person("trackangel");
    party.host_clicks("Be the shared screen");
    party.seat_phones(&["South", "North"]);
    party.host_clicks("Start the game");
    let code = party.the_host().code().to_owned();
    let screen = party.window.as_mut().unwrap();
    screen.press("Enter");
    let words = screen.words();
    assert!(words.contains("Waiting for Ann, Bo.") && words.contains(&code), "{words}");
    assert_eq!(party.machine().current_match().unwrap().played(), 0);

    party.resign(1);
    party.until(|party| party.window.as_ref().unwrap().app.top_page() == Some(Kind::Review));
    for guest in [0, 1] {
        party.click(guest, "Play again");
    }
    party.window.as_mut().unwrap().is_in_the_game();
}

#[test]
fn a_full_room_can_be_read_at_every_size_and_takes_nobody_more() {
    let mut party = Party::in_person("captain-sonar");
    for number in 1..16 {
        party.join(&"W".repeat(20), Visitor::Phone(format!("{number:016}"))).unwrap();
    }
    assert!(party.join("", Visitor::Person).unwrap_err().ends_with("the room is full"));
    party.host_clicks("Start the game");
    party.click(14, "Room");
    check(&mut party.guests[14], Kind::Room);
    party.window.as_mut().unwrap().press("Esc");
    check(party.window.as_mut().unwrap(), Kind::Room);
}
