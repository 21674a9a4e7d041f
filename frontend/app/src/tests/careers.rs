//! The history, ratings and the day's challenge.

use std::path::Path;
use std::time::Duration;

use fathom_cartridges::shelf;
use fathom_machine::{Player, Seat};
use fathom_tools::Save;

use super::coaching::played;
use super::layout::check;
use super::user::{User, launch};
use super::{PROGRESS, RESULTS};
use crate::Launch;
use crate::fake::FakePlatform;
use crate::pages::Kind;
use crate::platform::Files;
use crate::rating::Rating;
use crate::storage::{Ending, Progress};

const DAY: Duration = Duration::from_hours(24);
/// 2 January 2026, a Friday, is the day of challenge 2.
const A_FRIDAY: u32 = 20_455;
const KEPT_SAMPLE: &str = include_str!("../../../../tests/formats/kept-game-1.kept");
const PROGRESS_SAMPLE: &str = include_str!("../../../../tests/formats/progress-1.txt");

fn plain_launch() -> Launch {
    Launch { tape: None, seed: None, ..launch() }
}

fn resign(user: &mut User) {
    user.press("F10");
    user.click("Resign");
    user.click("Yes, resign");
    user.until(|user| user.region("coach-play").is_some());
}

fn kept(user: &User) -> usize {
    let entries = user.platform.disk.list(Path::new("home/history"));
    entries.iter().filter(|entry| entry.path.extension().is_some_and(|last| last == "save")).count()
}

#[test]
fn a_finished_game_outlasts_a_kill_and_can_be_reviewed_and_exported() {
    let mut user = User::playing("trackangel players=human,cpu4");
    user.press("Enter Enter");
    resign(&mut user);
    let mut user = user.kill_and_open(plain_launch());
    user.click("TrackAngel");
    user.click("Finished games");
    let words = user.words();
    assert!(words.contains("Lost Against Level 4. Hits: South 0, North 0"), "{words}");
    check(&mut user, Kind::History);

    user.click("Game 1: Save");
    user.click("Game 1: GIF");
    user.until(|user| user.has_file("fathom-trackangel-review-001.gif"));
    let exported = user.platform.reports().lines().find_map(|line| {
        Some(line.strip_prefix("Saved ")?.to_owned()).filter(|name| name.contains(".save"))
    });
    let save = Save::from_text("", &user.platform.disk.text(exported.unwrap())).unwrap();
    assert!(save.resume(&shelf()).unwrap().is_over());
    user.click("Game 1: Review");
    user.is_on(Kind::Review);
}

#[test]
fn the_oldest_of_5000_games_makes_way_and_a_start_reads_none_of_them() {
    let platform = FakePlatform::new();
    platform.pass_time(DAY);
    for date in 0..5000 {
        platform.disk.put(format!("home/history/{date:010}-0.sea-duel.save"), "damaged");
    }
    let mut user = User::on(&platform, plain_launch());
    assert_eq!(platform.reports(), "");
    user.click("Sea Duel");
    user.click("Play the computer");
    resign(&mut user);
    assert_eq!(kept(&user), 5000);
    assert!(!user.has_file("home/history/0000000000-0.sea-duel.save"));

    user.press("F10");
    user.click("Finished games");
    assert!(user.words().contains("Games 1 to 10 of 5000.") && user.words().contains("Lost"));
    user.click("Older →");
    assert!(user.words().contains("Games 11 to 20 of 5000."));
}

#[test]
fn two_fathoms_at_once_each_add_to_the_history_and_the_rating() {
    let platform = FakePlatform::new();
    let mut users = [0, 1].map(|_| User::on(&platform, plain_launch()));
    for user in &mut users {
        user.click("Sea Duel");
        user.click("Play the computer");
    }
    for user in &mut users {
        resign(user);
    }
    assert_eq!(kept(&users[0]), 2);
    let career = Progress::read(&platform.storage()).unwrap().career("sea-duel");
    assert_eq!(career.rating.unwrap().games, 2);
}

/// Level 4 beats level 1 in 71.2% of games, which is 157 points. An even score against it is the same.
#[test]
fn released_results_give_a_first_rating_and_a_loss_suggests_an_easier_level() {
    let platform = FakePlatform::new();
    platform.disk.put(RESULTS, "fathom-results 1\nagainst sea-duel 4 5000 0 5000\nend 1\n");
    let mut user = User::on(&platform, plain_launch());
    assert!(user.words().contains("Rating 1157 · beat Level 4"), "{}", user.words());

    // A settled rating that loses to its equal drops by half of 24.
    let mut user = User::on(&platform, super::user::launch_game("sea-duel players=human,cpu4"));
    user.press("Enter");
    resign(&mut user);
    assert!(user.words().contains("Rating 1145 (-12)"), "{}", user.words());
    user.click("Next: Level 4");
    assert!(!user.machine().is_over());

    let mut user = User::on(&platform, super::user::launch_game("sea-duel players=human,cpu9"));
    user.press("Enter");
    resign(&mut user);
    user.click("Next: Level 8");
    assert_eq!(user.machine().options().player(Seat(1)), Player::Cpu(8));
}

#[test]
fn the_days_challenge_is_the_same_for_everyone_counts_once_and_makes_a_streak() {
    let begin = |platform| {
        let mut user = User::on(platform, plain_launch());
        user.click("Starfleet Battles");
        user.click("Today's challenge");
        user
    };
    let platforms = [FakePlatform::new(), FakePlatform::new()];
    platforms[0].pass_time(A_FRIDAY * DAY);
    platforms[1].pass_time(A_FRIDAY * DAY + DAY / 2);
    let [user, other] = platforms.each_ref().map(begin);
    assert_eq!(user.machine().facts(0), other.machine().facts(0));

    // It is still the challenge after a kill.
    let mut user = user.kill_and_open(plain_launch());
    user.click("Continue Starfleet Battles");
    user.press("Enter");
    user.until(|user| user.app.shown().is_ready);
    resign(&mut user);
    let line = "Fathom, Starfleet Battles #2: lost to Level 6 in 1 move. Streak: 1.";
    user.click("Copy that");
    assert_eq!(platforms[0].copied(), line);

    let mut again = begin(&platforms[0]);
    resign(&mut again);
    assert!(again.words().contains("Practice") && again.region("coach-share").is_none());

    for (days, streak) in [(1, "Streak: 2."), (2, "Streak: 1.")] {
        platforms[0].pass_time(days * DAY);
        let mut later = begin(&platforms[0]);
        assert_ne!(later.machine().seed(), other.machine().seed());
        resign(&mut later);
        assert!(later.app.status().contains(streak), "{}", later.app.status());
        later.press("Esc Enter");
        check(&mut later, Kind::Play);
    }
}

#[test]
fn a_save_shows_its_opponent_and_its_score() {
    let platform = FakePlatform::new();
    let machine = played("sea-duel", "", 4);
    platform.disk.put(super::QUICK_SAVE, Save::of(&machine).unwrap().text());
    let facts = machine.facts(0);
    let score = |name: &str| facts.iter().find(|fact| fact.0 == name).unwrap().1.to_string();
    let mut user = User::on(&platform, plain_launch());
    user.click("Saved games");
    let about = format!("Against Level 5 Ship {}, Sub {}", score("score.ship"), score("score.sub"));
    assert!(user.words().contains(&about), "{}", user.words());
}

#[test]
fn the_samples_of_version_1_open_whole() {
    let platform = FakePlatform::new();
    platform.disk.put(PROGRESS, PROGRESS_SAMPLE);
    platform.disk.put("home/history/1798675200-0.sea-duel.save", KEPT_SAMPLE);
    let storage = platform.storage();
    let progress = Progress::read(&storage).unwrap();
    let career = progress.career("sea-duel");
    assert_eq!(career.rating, Some(Rating { points: 1184, games: 17 }));
    assert_eq!(Vec::from_iter(career.lessons.clone()), [1, 2, 5]);
    assert_eq!(career.streak_on(20_818), 3);
    assert_eq!(
        career.challenge.unwrap().ending,
        Some(Ending { column: 0, moves: 9, had_help: false })
    );
    assert_eq!(progress.career("starfleet").challenge.unwrap().ending, None);

    let spec = shelf().find("sea-duel").unwrap().clone();
    let game = storage.history().read(&storage.history().of(&spec)[0], &spec).unwrap();
    assert!(game.machine.is_over());
}

#[test]
fn progress_that_cannot_be_read_is_named_and_left_alone() {
    for (damaged, cause) in [
        (PROGRESS_SAMPLE.replace("progress 1", "progress 2"), "reads version 1"),
        (PROGRESS_SAMPLE.replace("1184", "high"), "high"),
        (PROGRESS_SAMPLE.replace("end 2", ""), "end"),
    ] {
        let platform = FakePlatform::new();
        platform.disk.put(PROGRESS, &damaged);
        let mut user = User::on(&platform, plain_launch());
        assert!(platform.reports().contains("progress.txt") && platform.reports().contains(cause));
        user.click("Sea Duel");
        user.click("Play the computer");
        user.press("F10");
        user.click("Resign");
        user.click("Yes, resign");
        user.until_file_has(RESULTS, "against sea-duel");
        assert_eq!(platform.disk.text(PROGRESS), damaged);
    }
}
