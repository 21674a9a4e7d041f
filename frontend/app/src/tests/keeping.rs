//! What is kept between runs: games, saves, results and settings.

use super::user::{TAPE, User, by_tape, launch};
use super::{QUICK_SAVE, RESULTS, SECOND_UNFINISHED, SETTINGS, UNFINISHED};
use crate::fake::FakePlatform;
use crate::pages::Kind;

#[test]
fn a_killed_game_is_continued_from_the_shelf_and_a_new_one_asks_first() {
    let mut user = User::playing("sea-duel");
    user.press("Enter Up Enter Enter");
    user.until_file_has(UNFINISHED, "ship go");

    let mut user = user.kill_and_open(launch());
    user.press("Enter");
    user.until_it_shows(&by_tape("sea-duel", "press GO MOVE-N GO GO\nuntil ready"));
    user.press("Left");
    user.until_file_has(UNFINISHED, "draft move-w");
    assert!(user.platform.disk.text(UNFINISHED).contains("practice false"));

    user.press("Esc Enter Enter");
    user.click("Keep it, and start");
    user.press("Up");
    user.until_file_has(SECOND_UNFINISHED, "draft move-n");
    user.press("Esc Enter Enter");
    user.click("Discard it, and start");
    assert!(!user.has_file(SECOND_UNFINISHED));
    assert!(user.platform.disk.text(UNFINISHED).contains("draft move-w"));
}

#[test]
fn a_key_waits_for_the_shelf_to_be_read_and_then_means_what_it_would_have() {
    let mut user = User::playing("sea-duel");
    user.press("Enter Up");
    user.until_file_has(UNFINISHED, "draft move-n");
    let platform = user.platform.clone();
    drop(user);
    platform.run_jobs();

    platform.disk.set_stalled(true);
    let mut user = User::on(&platform, launch());
    user.press("Enter Left");
    user.is_on(Kind::Shelf);
    platform.disk.set_stalled(false);
    user.until_it_shows(&by_tape("sea-duel", "press GO MOVE-N MOVE-W"));
}

#[test]
fn taking_back_and_loading_make_practice_and_the_tapes_stay_exact() {
    let mut user = User::playing("sea-duel");
    user.press("F8");
    assert_eq!(user.app.notice(), "There is no quick save yet; F5 makes one");
    user.press("Enter Up");
    user.until_file_has(UNFINISHED, "practice false");
    user.press("PgUp Left F5 Down");
    user.until_file_has(UNFINISHED, "draft move-w move-s");
    assert!(user.platform.disk.text(UNFINISHED).contains("practice true"));
    user.press("F8 Right");
    user.until_file_has(UNFINISHED, "draft move-w move-e");

    user.close();
    for (tape, key) in [(TAPE, "MOVE-S"), ("out-001.tape", "MOVE-E")] {
        let wanted = by_tape("sea-duel", &format!("press GO MOVE-W {key}")).show();
        let replayed = user.replay(tape).show();
        assert_eq!((replayed.lcd, replayed.led), (wanted.lcd, wanted.led));
    }
    assert!(user.has_file(QUICK_SAVE) && !user.has_file(SECOND_UNFINISHED));
}

#[test]
fn a_finished_game_is_added_to_the_stored_results_and_the_shelf_shows_them() {
    let results = include_str!("../../../../tests/formats/results-1.txt");
    let platform = FakePlatform::new();
    platform.disk.put(RESULTS, results);
    let mut user = User::on(&platform, super::user::launch_game("sea-duel limit=1 speed=fast"));
    user.press("Enter Up Enter Enter");
    user.until_it_says("F7: review");
    assert_eq!(
        platform.disk.text(RESULTS),
        "fathom-results 2\nagainst sea-duel cpu4 2 1 1\nagainst starfleet cpu10 0 0 3\nend 2\n"
    );
    assert!(!user.has_file(UNFINISHED));
    user.press("Esc");
    assert!(user.words().contains("Level 4: 2 won, 1 drawn, 1 lost"));
}

#[test]
fn a_game_against_the_master_is_counted_apart_from_the_levels() {
    let results = include_str!("../../../../tests/formats/results-2.txt");
    let platform = FakePlatform::new();
    platform.disk.put(RESULTS, results);
    let launch = super::user::launch_game("sea-duel limit=1 speed=fast players=human,master");
    let mut user = User::on(&platform, launch);
    user.press("Enter Up Enter Enter");
    user.until_it_says("F7: review");
    assert_eq!(platform.disk.text(RESULTS), results.replace("master 1 0 5", "master 1 1 5"));
    user.press("Esc");
    assert!(user.words().contains("Level 4: 2 won, 1 lost"));
    assert!(user.words().contains("Master: 1 won, 1 drawn, 5 lost"));
}

#[test]
fn stored_settings_apply_and_a_key_is_rebound_by_pressing_it() {
    let platform = FakePlatform::new();
    platform.disk.put(SETTINGS, include_str!("../../../../tests/formats/settings-1.toml"));
    let mut user = User::on(&platform, launch());
    user.press("F4 Enter Right Enter ;");
    user.until_file_has(SETTINGS, "k1 = \"J\"\nk2 = \";\"");

    let mut user = user.kill_and_open(launch());
    user.press("Enter Enter J 1 ;");
    assert_eq!(user.app.sound().map(|(_, volume)| volume), Some(60));
    user.close().run("expect fact player.sub cpu7\nexpect led \"001210\"").unwrap();
    assert!(platform.disk.text(TAPE).contains("set speed=fast"));
    assert_eq!(platform.reports(), "");
}
