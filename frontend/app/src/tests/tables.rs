//! Looking at a table: zooming, previews, the log, the dark theme, and resigning.

use fathom_kit::palette;
use fathom_machine::sheet::Point;
use fathom_machine::{Match, Outcome, Player, Seat};

use super::RESULTS;
use super::linking::Pair;
use super::user::{PHONE, TAPE, User};
use crate::Event;
use crate::link::Phase;
use crate::pages::Kind;

/// A dot of Captain Sonar's first map that is not an island.
const OPEN_WATER: Point = (4.0, 4.0);

/// How far apart two neighbouring squares of the board are on the screen.
fn pitch(user: &User) -> f32 {
    user.on_the_board((1.0, 0.0)).0 - user.on_the_board((0.0, 0.0)).0
}

/// Closes the app, and counts the clicks and strokes that reached the game.
fn taps_heard(user: &mut User) -> usize {
    user.close();
    let tape = user.platform.disk.text(TAPE);
    tape.matches("raw click").count() + tape.matches("raw pen down").count()
}

fn is_near(one: Point, other: Point) -> bool {
    (one.0 - other.0).hypot(one.1 - other.1) < 2.0
}

#[test]
fn the_wheel_and_a_pinch_zoom_about_the_pointer_a_drag_pans_and_the_game_hears_nothing() {
    let ways: [fn(Point) -> Event; 2] =
        [|_| Event::Wheel(4), |at| Event::Pinch { at, factor: 1.25_f32.powi(4) }];
    for zoom_in in ways {
        let mut user = User::playing("captain-sonar");
        let whole = pitch(&user);
        let at = user.on_the_board(OPEN_WATER);
        user.app.event(Event::PointerMove(at));
        user.app.event(zoom_in(at));
        assert!((pitch(&user) / whole - 2.44).abs() < 0.01);
        assert!(is_near(user.on_the_board(OPEN_WATER), at));

        let to = (at.0 - 40.0, at.1 + 25.0);
        user.drag(at, to);
        assert!(is_near(user.on_the_board(OPEN_WATER), to));

        user.click("Whole");
        assert!(is_near(user.on_the_board(OPEN_WATER), at));
        assert_eq!(taps_heard(&mut user), 0);
    }
}

#[test]
fn a_finger_previews_and_then_confirms_where_a_mouse_needs_one_click() {
    for (size, taps, heard) in [(PHONE, 1, 0), (PHONE, 2, 1), ((1100.0, 688.0), 1, 1)] {
        let mut user = User::playing("captain-sonar");
        user.resize(size);
        let before = user.words();
        for _ in 0..taps {
            user.click_at(user.on_the_board(OPEN_WATER));
        }
        assert_ne!(user.words(), before);
        assert_eq!(taps_heard(&mut user), heard, "{taps} taps at {size:?}");
    }
}

#[test]
fn a_second_tap_elsewhere_only_previews_again() {
    let mut user = User::playing("captain-sonar");
    user.resize(PHONE);
    for dot in [OPEN_WATER, (0.0, 0.0), OPEN_WATER] {
        user.click_at(user.on_the_board(dot));
    }
    assert_eq!(taps_heard(&mut user), 0);
}

#[test]
fn on_a_phone_a_row_of_the_log_shows_its_turn_until_now_is_pressed() {
    let mut user = User::playing("sea-duel speed=fast");
    user.resize(PHONE);
    for battles in ["1", "2"] {
        user.press(if battles == "1" { "Enter Up Enter Enter" } else { "Left Enter Enter" });
        user.until(|user| user.machine().is_ready(0) && !user.app.shown().sheet.news.is_empty());
    }
    let now = user.app.shown().sheet.clone();
    user.click("Key, log");
    user.click("Show turn 1");
    assert_ne!(user.app.shown().sheet.panes[0], now.panes[0]);
    user.click("Now");
    assert_eq!(user.app.shown().sheet, now);
    assert_eq!(taps_heard(&mut user), 0);
}

#[test]
fn the_dark_theme_changes_the_paper_and_is_stored() {
    let mut user = User::playing("trackangel");
    user.resize(PHONE);
    let paper_in = |user: &mut User, name: &str| {
        user.press("F12");
        let picture = image::load_from_memory(&user.platform.disk.bytes(name)).unwrap();
        let [red, green, blue] = picture.into_rgb8().get_pixel(3, 400).0;
        u32::from_be_bytes([0, red, green, blue])
    };
    assert_eq!(paper_in(&mut user, "fathom-trackangel-001.png"), palette::PAPER.rgb);
    for label in ["Menu", "Settings", "Dark theme: on", "Back"] {
        user.click(label);
    }
    user.until_file_has(super::SETTINGS, "dark_theme = true");
    assert_eq!(paper_in(&mut user, "fathom-trackangel-002.png"), 0x222a35);
}

fn resign(user: &mut User) {
    user.click_menu();
    user.click("Resign");
    user.is_on(Kind::Question);
    user.click("Yes, resign");
}

#[test]
fn resigning_loses_each_game_and_its_ending_offers_a_review_and_another_game() {
    for title in
        ["Sea Duel", "Code Name: Sector", "Captain Sonar", "TrackAngel", "Starfleet Battles"]
    {
        let mut user = User::at_the_shelf();
        user.resize(PHONE);
        user.click(title);
        user.click("Play the computer");
        resign(&mut user);
        user.until_it_says("You lost");
        assert_eq!(user.machine().current_match().and_then(Match::outcome), Some(Outcome::Won(1)));
        user.until_file_has(RESULTS, " 0 0 1\n");

        user.click("Review");
        user.is_on(Kind::Review);
        user.click("Close");
        user.click("Play again");
        assert!(!user.machine().is_over(), "{title}");
    }
}

#[test]
fn with_three_sides_a_computer_plays_on_for_whoever_resigns() {
    let mut user = User::playing("starfleet players=human,cpu1,cpu1 limit=30");
    resign(&mut user);
    assert!(!user.machine().is_over());
    let game = user.machine().current_match().unwrap();
    assert_eq!(game.options().player(Seat(0)), Player::Cpu(5));
    assert!(user.words().contains("You have resigned"));
    user.click("Go on");
    user.until_file_has(RESULTS, "against starfleet cpu1 0 0 1\n");
}

#[test]
fn a_guest_who_has_resigned_to_the_computer_can_leave_without_holding_the_others_up() {
    let mut pair = Pair::in_the_lobby("Captain Sonar");
    pair.guest.click_starting("Blue First Mate");
    pair.wait(2);
    pair.host.click("Start the game");
    pair.until_both(Phase::Playing);
    resign(&mut pair.guest);
    pair.wait(5);
    let Pair { mut host, guest } = pair;
    drop(guest);
    host.until_it_says("Guest has left");
    host.is_in_the_game();
}

#[test]
fn a_guest_gets_a_table_and_a_review_for_its_own_screen() {
    let mut pair = Pair::playing("TrackAngel");
    pair.guest.resize(PHONE);
    pair.wait(5);
    assert_eq!(pair.guest.app.shown().sheet.size, Some((390.0, 792.0)));
    assert_eq!(pair.host.app.shown().sheet.size, Some((718.0, 640.0)));

    resign(&mut pair.host);
    pair.wait(5);
    assert!(pair.guest.words().contains("You won"));
    pair.guest.click("Review");
    pair.wait(30);
    pair.guest.is_on(Kind::Review);
    assert!(!pair.guest.words().contains("Whole"));
    pair.guest.app.event(Event::Pinch { at: (195.0, 400.0), factor: 2.0 });
    pair.wait(5);
    assert!(pair.guest.words().contains("Whole"));
}

#[test]
fn a_pointer_that_rests_on_a_button_does_not_go_on_describing_it_once_it_has_gone() {
    let mut user = User::playing("sea-duel");
    user.press("Enter");
    let at = user.region("fire-n").unwrap().area.centre();
    user.app.event(Event::PointerMove(at));
    user.wait(1);
    let prompt = |user: &User| user.app.shown().sheet.prompt.clone();
    assert!(!user.words().contains(&prompt(&user)));
    user.press("Enter Enter");
    user.until_it_says("Watch the");
}

#[test]
fn go_does_not_throw_away_a_square_that_a_finger_has_only_previewed() {
    let mut user = User::playing("trackangel");
    user.resize(PHONE);
    let go = user.region("go").unwrap().area.centre();
    user.click_at(user.on_the_board((4.0, 2.0)));
    user.click_at(go);
    assert!(user.words().contains("That square needs a second tap."));
    user.click_at(go);
    assert_eq!(taps_heard(&mut user), 1);
}
