//! Taking back, rewinding and redoing.

use std::sync::Arc;

use fathom_tools::Harness;

use super::user::{TAPE, User, by_tape, launch};
use super::{SECOND_UNFINISHED, UNFINISHED};
use crate::fake::FakePlatform;
use crate::{Launch, Opening};

/// A game up to the orders of its next turn.
fn after(turns: &[&str]) -> Harness {
    let keys: Vec<String> = turns.iter().map(|order| format!("{order} GO GO")).collect();
    let settings = "set speed=fast players=human,random";
    by_tape("sea-duel", &format!("{settings}\npress GO {}\nuntil ready", keys.join(" ")))
}

fn two_turns() -> User {
    let mut user = User::playing("sea-duel speed=fast players=human,random");
    user.press("Enter Up Enter Enter");
    user.until_it_shows(&after(&["MOVE-N"]));
    user.press("Left Enter Enter");
    user.until_it_shows(&after(&["MOVE-N", "MOVE-W"]));
    user
}

fn launch_save(path: &str) -> Launch {
    let spec = Arc::clone(launch().shelf.find("sea-duel").unwrap());
    Launch { opening: Opening::Save(spec, path.into()), ..launch() }
}

#[test]
fn a_tap_takes_back_a_turn_a_hold_stops_at_the_start_and_redo_undoes_it_all() {
    let mut user = two_turns();
    user.press("PgUp");
    user.until_it_shows(&after(&["MOVE-N"]));
    user.until_file_has(UNFINISHED, "practice true");

    user.press("PgDn");
    user.key_down("PgUp");
    user.wait(150);
    user.key_up("PgUp");
    user.until_it_shows(&after(&[]));
    user.press("PgUp");
    assert_eq!(user.app.notice(), "There is nothing more to take back. PgDn redoes.");

    user.key_down("PgDn");
    user.until_it_shows(&after(&["MOVE-N", "MOVE-W"]));
    user.key_up("PgDn");
    user.until_file_has(UNFINISHED, "practice false");

    user.press("PgUp Down Enter Enter");
    let other_way = after(&["MOVE-N", "MOVE-S"]);
    user.until_it_shows(&other_way);
    user.press("PgDn");
    assert_eq!(user.close().show().facts, other_way.show().facts);
}

#[test]
fn a_game_that_is_killed_after_going_back_can_still_be_redone_and_taken_back() {
    let mut user = two_turns();
    user.press("PgUp PgUp");
    user.wait(30);
    let mut user = user.kill_and_open(launch_save(UNFINISHED));
    user.until_it_shows(&after(&[]));
    user.press("PgDn PgDn");
    user.until_it_shows(&after(&["MOVE-N", "MOVE-W"]));
    user.press("PgUp");
    user.until_it_shows(&after(&["MOVE-N"]));
    user.close();
    // No tape can follow such a jump, so each has begun another.
    user.replay("out-003.tape").expect("fact battles 1").unwrap();
    assert!(!user.has_file(SECOND_UNFINISHED));
}

#[test]
fn the_stored_save_with_a_turn_to_redo_redoes_it() {
    let platform = FakePlatform::new();
    platform.disk.put("kept.save", include_str!("../../../../tests/formats/save-1-redo.save"));
    let mut user = User::on(&platform, launch_save("kept.save"));
    user.until_it_shows(&after(&["MOVE-N"]));
    user.press("PgDn");
    user.until_it_shows(&after(&["MOVE-N", "MOVE-W"]));
}

#[test]
fn an_image_is_rewound_by_time_and_comes_forward_to_where_it_was() {
    let mut user = User::playing("sea-wall");
    user.wait(100);
    user.press("P PgUp");
    assert_eq!(user.app.notice(), "Hold it to rewind.");
    let latest = user.machine().now();
    user.key_down("PgUp");
    user.until(|user| user.machine().now().0 == 0);
    user.key_up("PgUp");
    user.key_down("PgDn");
    user.wait(200);
    assert_eq!(user.machine().now(), latest);
}

#[test]
fn a_stopped_game_is_saved_and_taking_back_stops_at_a_power_cycle() {
    let [first, second] =
        [1, 2].map(|number| format!("home/saves/sector.unfinished-{number}.save"));
    let mut user = User::playing("sector");
    user.press("Left F6 Right");
    user.until_file_has(&second, "ship1 right");
    user.press("P PgUp PgUp PgUp");
    user.until_file_has(&second, "practice true");
    user.close().expect("lamps NE").unwrap();
    assert!(user.platform.disk.text(TAPE).contains("power"));
    assert!(user.platform.disk.text(&first).contains("ship1 left"));
}
