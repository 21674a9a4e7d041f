//! A room whose people sleep, lose their lines and leave.

use std::time::Duration;

use super::party::Party;
use crate::link::{Hosting, Lead, Phase, RoomRequest, Visitor};
use crate::pages::Kind;

/// In ticks: a little over the 90 s after which a room stops waiting.
const LONG: usize = 92 * 60;

fn break_every_line(party: &mut Party) {
    party.network.set_cut(true);
    party.wait(10 * 60);
    party.network.set_cut(false);
    party.until(|party| party.the_host().room().people().len() == party.guests.len());
    party.wait(3 * 60);
}

#[test]
fn a_pause_ends_when_nobody_is_left_who_can_end_it() {
    let mut party = Party::host("sea-duel", 3, Hosting::OneGame(1));
    party.join("Old", Visitor::Tape).unwrap();
    let watcher = party.phone("Ann");
    party.click(watcher, "Pause");
    assert_eq!(party.the_host().phase(), Phase::Paused);
    party.guests.pop();
    party.until_phase(Phase::Playing);
}

#[test]
fn a_sleeping_phone_is_not_replaced_because_another_player_holds_the_game_up() {
    let mut party = Party::host("sea-duel", 3, Hosting::OneGame(2));
    party.seat_phones(&["Ship"]);
    party.join("Old", Visitor::Tape).unwrap();
    party.until_phase(Phase::Playing);
    party.guests[0].press("Enter Enter");
    party.guests[0].app.set_away(true);
    party.wait(LONG);
    party.guests.pop();
    party.until_phase(Phase::Paused);
    party.headless().dismiss_absent(Duration::from_mins(1));
    party.wait(3);
    assert_eq!(party.seats(), ["Ann", "Old"]);
}

#[test]
fn a_clock_stops_for_a_sleeping_phone() {
    let mut party = Party::playing("trackangel clock=30", &["South", "North"]);
    party.guests[1].app.set_away(true);
    party.until_phase(Phase::Paused);
}

#[test]
fn a_broken_line_keeps_a_lobbys_seats_and_who_is_away() {
    let mut party = Party::host("captain-sonar", 3, Hosting::Room(8));
    party.seat_phones(&["Red Radio", "Blue Engineer"]);
    party.guests[1].app.set_away(true);
    break_every_line(&mut party);
    assert_eq!((party.seats()[7], party.seats()[2]), ("Ann", "Bo"));
    assert!(party.the_host().room().seats[2].is_absent);
}

#[test]
fn the_only_player_gets_the_seat_back_on_another_device() {
    let mut party = Party::host("sea-duel", 3, Hosting::OneGame(1));
    party.seat_phones(&["Ship"]);
    party.guests[0].app.set_away(true);
    let again = party.phone("Again");
    party.request(again, RoomRequest::Sit { seat: 0, keeps_others: false });
    assert_eq!(party.seats()[0], "Ann");
    party.wait(LONG);
    party.click(again, "Ship");
    assert_eq!(party.seats()[0], "Again");
}

#[test]
fn a_lobby_neither_waits_for_nor_deals_in_those_who_have_gone() {
    let mut party = Party::host("sector", 3, Hosting::Room(1));
    let [ann, bo, cy] = ["Ann", "Bo", "Cy"].map(|name| party.phone(name));
    party.request(bo, RoomRequest::Sit { seat: 1, keeps_others: false });
    party.guests[bo].app.set_away(true);
    party.guests[cy].app.set_away(true);
    party.click(ann, "Ready");
    party.sees(ann, "Waiting for Bo (away).");
    party.until_phase(Phase::Playing);
    assert!(!party.seats().contains(&"Bo"));
}

#[test]
fn a_leader_who_watches_keeps_the_lobby_although_old_guests_are_always_ready() {
    let mut party = Party::host("sea-duel", 3, Hosting::Room(1));
    let ann = party.phone("Ann");
    party.click(ann, "Only watch");
    party.join("Old", Visitor::Tape).unwrap();
    party.wait(30);
    assert_eq!(party.the_host().phase(), Phase::Lobby);
    party.click(ann, "Start now");
    assert_eq!(party.the_host().phase(), Phase::Playing);
}

#[test]
fn a_lobby_can_be_drawn_at_the_moment_that_its_seats_become_fewer() {
    let mut party = Party::host("captain-sonar", 3, Hosting::Room(2));
    let ann = party.phone("Ann");
    party.guests[ann].app.request(RoomRequest::Lead(Lead::Cartridge("sea-duel".into())));
    party.headless().tick().unwrap();
    party.guests[ann].app.poll();
    party.guests[ann].resize((844.0, 390.0));
    party.sees(ann, "Sea Duel: lobby");
}

#[test]
fn whoever_resigned_from_a_crew_sees_the_result_and_the_others_are_told_who_is_awaited() {
    let mut party = Party::playing("captain-sonar", &["Blue Captain", "Blue Engineer"]);
    for label in ["Menu", "Resign", "Yes, resign"] {
        party.click(0, label);
    }
    party.sees(0, "You have resigned");
    party.resign(1);
    party.sees(0, "The game has been resigned");

    let mut party = Party::playing("sea-duel", &["Ship", "Sub"]);
    party.resign(1);
    party.wait(3 * 60);
    party.click(0, "Play again");
    assert_eq!(party.guests[0].app.notice(), "Waiting for Bo.");
    assert_eq!(party.guests[1].app.notice(), "Another player wants to play again.");
}

#[test]
fn pages_that_are_opened_in_turn_do_not_pile_up() {
    let mut party = Party::playing("sea-duel", &["Ship"]);
    party.guests[0].press(&"F1 F4 ".repeat(20));
    assert_eq!(party.guests[0].app.top_page(), Some(Kind::Settings));
    party.guests[0].press("F4 F1");
    party.guests[0].is_in_the_game();
}
