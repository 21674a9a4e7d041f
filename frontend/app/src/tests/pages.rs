//! What each page does, by pointer and by keys. Joining and the room are in `linking`.

use fathom_cartridges::shelf;

use super::user::User;
use super::{SETTINGS, UNFINISHED};
use crate::Event;
use crate::look;
use crate::pages::Kind;

const PHONE: (f32, f32) = (360.0, 640.0);

/// Runs the same errand by keys in a window and by pointer on a phone, with the same check.
fn both_ways(start: impl Fn() -> User, keys: &str, clicks: &[&str], check: impl Fn(&mut User)) {
    let mut user = start();
    user.press(keys);
    check(&mut user);

    let mut user = start();
    user.resize(PHONE);
    for click in clicks {
        user.click(click);
    }
    check(&mut user);
}

fn with_a_draft() -> User {
    let mut user = User::playing("sea-duel");
    user.press("Enter Up");
    user.until_file_has(UNFINISHED, "draft move-n");
    user
}

#[test]
fn the_shelf_reaches_its_last_cartridge() {
    let keys = "Right Right Right Right Right Right Enter Enter";
    both_ways(User::at_the_shelf, keys, &["Sea Wall", "Play"], |user| {
        user.is_in_the_game();
        assert_eq!(user.app.window().title, "Sea Wall - Fathom");
    });
    let mut user = User::at_the_shelf();
    user.click("Sea Wall");
    user.is_on(Kind::Play);
}

#[test]
fn set_up_takes_a_number_that_is_not_on_offer_and_remembers_it() {
    let clicks =
        ["Sea Duel", "More options", "Battles at most: 50", "Battles at most: one more", "Play"];
    let keys = "Enter Down Right Enter Down Down Down Down Down 5 1 Enter";
    both_ways(User::at_the_shelf, keys, &clicks, |user| {
        assert_eq!(user.machine().options().get("limit"), "51");
        user.until_file_has(SETTINGS, "limit = \"51\"");
    });
}

#[test]
fn two_taps_start_each_game_against_the_computer_or_together() {
    for spec in shelf().cartridges().iter().filter(|spec| look::is_a_duel(spec)) {
        for (way, has_rivals) in [("Play the computer", false), ("Play together", true)] {
            let mut user = User::at_the_shelf();
            user.resize(PHONE);
            user.click(&spec.title);
            user.click(way);
            user.is_in_the_game();
            assert!(user.machine().current_match().is_some(), "{way} in {}", spec.name);
            assert_eq!(user.machine().options().has_rival_people(), has_rivals, "{}", spec.name);
        }
    }
}

#[test]
fn the_level_under_more_options_is_kept_for_the_next_game() {
    let mut user = User::at_the_shelf();
    for label in ["Captain Sonar", "More options", "Level: 8", "Play"] {
        user.click(label);
    }
    let options = user.machine().options();
    let players: Vec<String> =
        options.seating().iter().map(|(seat, _)| options.player(seat).to_string()).collect();
    // The player's own crew stays at its best.
    assert_eq!(players.join(" "), "human cpu10 cpu10 cpu10 cpu8 cpu8 cpu8 cpu8");
    user.press("Esc Enter");
    assert!(user.words().contains("Level 8 of 10"));
}

#[test]
fn help_is_about_the_cartridge_in_hand() {
    both_ways(User::at_the_shelf, "Right Enter F1", &["Code Name: Sector", "Help"], |user| {
        user.is_on(Kind::Help);
        assert!(user.words().starts_with("Code Name: Sector"));
    });
}

#[test]
fn a_long_page_scrolls_by_wheel_keys_drag_and_bar_without_being_drawn_again() {
    let ways: [fn(&mut User); 4] = [
        |user| user.app.event(Event::Wheel(-1000)),
        |user| user.press("Down PgDn End"),
        |user| user.drag((100.0, 500.0), (100.0, -9000.0)),
        |user| user.drag((350.0, 100.0), (350.0, 600.0)),
    ];
    for scroll in ways {
        let mut user = User::playing("captain-sonar");
        user.resize(PHONE);
        user.press("F1");
        let last_line = |user: &mut User| {
            let scene = user.scene();
            let line =
                scene.texts().into_iter().find(|text| text.0.ends_with("them.") && text.1 < 13.0);
            (line.unwrap().2.bottom(), scene.layers[2].clone())
        };
        let (depth, before) = last_line(&mut user);
        assert!(depth > 2000.0);
        scroll(&mut user);
        let (depth, after) = last_line(&mut user);
        assert!(after.clip.unwrap().contains((100.0, depth)));
        assert!(std::sync::Arc::ptr_eq(&before.layer, &after.layer));
    }
}

#[test]
fn a_drag_that_starts_on_a_button_and_a_press_that_slides_off_one_press_nothing() {
    let mut user = User::at_the_shelf();
    user.resize(PHONE);
    let (x, y) = user.control("Captain Sonar").area.centre();
    user.drag((x, y), (x, y - 30.0));
    let settings = user.control("Settings").area.centre();
    user.drag(settings, (x, y));
    user.wait(2);
    user.is_on(Kind::Shelf);
}

#[test]
fn the_focus_is_scrolled_into_view() {
    let mut user = User::playing("sea-duel");
    user.resize(PHONE);
    user.press(&format!("F10 {}", "Down ".repeat(18)));
    let quit = user.control("Quit");
    assert!(quit.window.contains(quit.area.centre()));
    user.press("Enter");
    assert!(user.app.window().wants_to_close);
}

#[test]
fn the_menu_gives_a_command_and_goes_back_to_the_game() {
    both_ways(with_a_draft, "F10 Right Enter", &["Menu", "Hide or show the table"], |user| {
        user.is_in_the_game();
        assert_eq!(user.app.window().frame, crate::look::NARROW);
    });
}

#[test]
fn settings_take_effect_and_are_stored() {
    let clicks = ["Settings", "Volume: 80", "Window size: 1.25", "Reduced flashing: on", "Back"];
    let keys = "F4 Left Down Right Down Down Down Right Esc";
    both_ways(User::at_the_shelf, keys, &clicks, |user| {
        user.is_on(Kind::Shelf);
        assert_eq!(user.app.window().scale.to_string(), "1.25");
        assert_eq!(user.app.sound().map(|(_, volume)| volume), Some(80));
        user.until_file_has(SETTINGS, "reduced_flashing = true");
    });
}

#[test]
fn a_key_is_exchanged_refused_and_reset() {
    let mut user = User::at_the_shelf();
    for label in ["Settings", "Change the keys", "Pause"] {
        user.click(label);
    }
    user.press("Enter");
    assert!(user.words().contains("Enter cannot be used there."));
    user.press("W");
    assert!(user.words().contains("“Key 5” had W, and now has P."));
    user.until_file_has(SETTINGS, "pause = \"W\"");
    user.click("Back to the usual keys");
    assert!(!user.platform.disk.text(SETTINGS).contains("pause = \"W\""));
}

#[test]
fn a_slot_is_saved_and_loaded_as_practice() {
    let clicks = ["Menu", "Saved games", "Slot 1: Save", "Slot 1: Load"];
    both_ways(with_a_draft, "F3 Right Enter Left Enter", &clicks, |user| {
        user.is_in_the_game();
        assert!(user.has_file("home/saves/sea-duel.slot-1.save"));
        user.until_file_has(UNFINISHED, "practice true");
    });
}

#[test]
fn a_save_is_deleted_only_after_a_yes() {
    let start = || {
        let mut user = with_a_draft();
        user.press("F5 F3");
        user
    };
    let no = ["Quick save: Delete", "No, keep it"];
    both_ways(start, "Right Right Enter Enter", &no, |user| {
        assert!(user.has_file(super::QUICK_SAVE));
    });
    let yes = ["Quick save: Delete", "Yes, delete it"];
    both_ways(start, "Right Right Enter Right Enter", &yes, |user| {
        user.is_on(Kind::Saves);
        assert!(!user.has_file(super::QUICK_SAVE));
    });
}

#[test]
fn a_review_steps_slides_and_plays_to_its_end() {
    let start = || {
        let mut user = User::playing("sea-duel players=cpu1,cpu1 limit=4 speed=fast");
        user.press("Enter");
        user.until_it_says("F7: review");
        user.click_hint("F7: review");
        user
    };
    let steps = start().machine().current_match().unwrap().review().unwrap().steps();
    let is_at =
        |step: usize| move |user: &mut User| user.until_it_says(&format!(" {step} of {steps}"));
    both_ways(start, "Right Right Left", &["Later", "Later", "Earlier"], is_at(2));
    let to_the_middle = "Right ".repeat(steps / 2);
    both_ways(start, &to_the_middle, &["Step"], is_at(steps / 2 + 1));
    both_ways(start, "Enter", &["Play"], is_at(steps));
    both_ways(start, "Esc", &["Close"], User::is_in_the_game);
}
