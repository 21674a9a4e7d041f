//! Seats that change hands during a game.

use fathom_machine::{Player, Seat};

use super::party::Party;
use crate::link::{Lead, Phase, RoomRequest};
use crate::pages::Kind;

/// Asks for a seat, and has the first guest agree.
fn take_over(party: &mut Party, guest: usize, seat: &str) {
    party.click(guest, seat);
    for label in ["Room", "Say yes", "Back to the game"] {
        party.click(0, label);
    }
}

#[test]
fn a_latecomer_takes_over_from_the_computer_in_every_game_and_plays_on() {
    for (words, own, other, seat, keys) in [
        ("sea-duel players=human,random", "Ship", "Sub", 1, "Up Enter Enter"),
        ("sector players=human,cpu3", "Ship 1", "Ship 2", 1, "Space Enter Enter"),
        ("captain-sonar", "Blue Captain", "Red Captain", 4, "Enter Up Enter Left Enter Down Enter"),
        ("trackangel", "South", "North", 1, "Enter Enter"),
        ("starfleet", "Player 1", "Player 2", 1, "Enter"),
    ] {
        let mut party = Party::playing(&format!("{words} speed=fast"), &[own]);
        party.guests[0].press(keys);
        party.wait(200);
        let bo = party.phone("Bo");
        party.guests[bo].is_on(Kind::Room);
        take_over(&mut party, bo, other);
        party.guests[bo].is_in_the_game();
        assert_eq!(party.machine().options().player(Seat(seat)), Player::Human, "{words}");

        // It holds across a save, and the seat's next moves are the latecomer's.
        party.kill_and_bring_back();
        party.until(|party| party.the_host().guests() == 2);
        let moves = |party: &Party| {
            let record = party.machine().current_match().unwrap().record();
            record.iter().filter(|line| line.seat == Seat(seat)).count()
        };
        party.guests[0].press(keys);
        party.wait(400);
        let before = moves(&party);
        party.wait(400);
        assert_eq!(moves(&party), before, "{words}");
        for _ in 0..6 {
            let has_moved = moves(&party) > before;
            for guest in [bo, 0].into_iter().filter(|_| !has_moved) {
                party.guests[guest].press(keys);
                party.wait(200);
            }
        }
        assert!(moves(&party) > before, "{words}: {}", party.guests[bo].words());
    }
}

#[test]
fn a_latecomer_watches_until_the_leader_agrees() {
    let mut party = Party::playing("captain-sonar", &["Blue Captain"]);
    let bo = party.phone("Bo");
    party.click(bo, "Red Captain");
    party.sees(0, "Bo asks for a seat");
    party.request(bo, RoomRequest::Lead(Lead::Answer { name: "Bo".into(), agrees: true }));
    party.click(0, "Room");
    party.click(0, "Say no");
    party.click(0, "Back to the game");
    assert!(!party.room(bo).has_a_seat());

    assert_eq!(party.machine().options().get("pause"), "smart");
    take_over(&mut party, bo, "Red Captain");
    // They are rivals now, so no wait may tell a secret.
    assert_eq!(party.machine().current_match().unwrap().options().get("pause"), "every");
}

#[test]
fn nobody_gets_a_seat_on_a_second_side_in_one_game() {
    let mut party = Party::playing("captain-sonar", &["Blue Captain", "Red Captain"]);
    for label in ["Room", "Red Captain", "Yes, give it", "Back to the game"] {
        party.click(0, label);
    }
    let open_seats = |party: &Party, guest| party.room(guest).details.clone().unwrap().open_seats;
    assert_eq!(open_seats(&party, 1), [4, 5, 6, 7]);

    // Neither coming again nor the host's coming back makes the room forget.
    party.guests.pop();
    party.kill_and_bring_back();
    party.until(|party| party.the_host().guests() == 1);
    let bo = party.phone("Bo");
    assert_eq!(open_seats(&party, bo), [4, 5, 6, 7]);
    party.request(bo, RoomRequest::Sit { seat: 1, keeps_others: false });
    party.request(0, RoomRequest::Lead(Lead::Answer { name: "Bo".into(), agrees: true }));
    assert!(!party.room(bo).has_a_seat());

    take_over(&mut party, bo, "Red Engineer");
    assert_eq!(party.seats()[6], "Bo");
}

#[test]
fn a_player_on_another_device_gets_the_seat_with_its_draft() {
    let mut party = Party::playing("sea-duel", &["Ship", "Sub"]);
    party.guests[1].press("Up Left");
    party.wait(5);
    let drafted = party.guests[1].app.shown().led;
    let other = party.phone("Bob");
    assert!(party.room(other).details.as_ref().unwrap().open_seats.is_empty());

    party.guests[1].app.set_away(true);
    party.wait(3);
    take_over(&mut party, other, "Sub");
    assert_eq!(party.guests[other].app.shown().led, drafted);
    assert!(!party.room(1).has_a_seat() && party.guests[1].app.shown().led != drafted);
}

#[test]
fn a_captain_with_every_station_hands_them_all_to_the_computer() {
    let mut party =
        Party::playing("captain-sonar stations=all speed=fast limit=4", &["Blue Captain"]);
    party.request(0, RoomRequest::Lead(Lead::Free(0)));
    party.until(|party| party.machine().is_over());
    assert_eq!(party.the_host().phase(), Phase::Playing);
}
