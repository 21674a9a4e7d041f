//! Every page can be read and used at every size.

use fathom_cartridges::shelf;
use fathom_kit::palette::SMALLEST_TYPE;
use fathom_machine::sheet::Point;

use super::linking::Pair;
use super::user::{User, launch};
use super::{QUICK_SAVE, RESULTS};
use crate::Launch;
use crate::fake::FakePlatform;
use crate::link::Phase;
use crate::pages::Kind;

pub const SIZES: [Point; 6] = [
    (360.0, 640.0),
    (390.0, 844.0),
    (844.0, 390.0),
    (1100.0, 688.0),
    (1920.0, 1080.0),
    (2560.0, 1440.0),
];

/// No text is clipped, runs into other text or is too small, and every control can be scrolled
/// wholly onto the screen.
#[track_caller]
pub fn check(user: &mut User, page: Kind) {
    user.is_on(page);
    // Ten keys in a row cannot each be as wide as a finger, on any phone's keyboard.
    let has_typing_keys = matches!(page, Kind::Join | Kind::Name | Kind::KeyLabels);
    for size in SIZES {
        user.resize(size);
        assert_eq!(user.app.page_faults(), [""; 0], "{page:?} at {size:?}");
        let scene = user.scene();
        assert!(scene.frame.width <= size.0, "{page:?} at {size:?} is shrunk");
        // The boards of these two are pictures of the handheld and its table.
        if !matches!(page, Kind::Saves | Kind::Review) {
            for (words, points, area) in scene.texts() {
                let is_across = area.x >= 0.0 && area.right() <= scene.frame.width;
                assert!(is_across && points >= SMALLEST_TYPE, "{words:?} on {page:?} at {size:?}");
            }
        }
        for label in user.labels() {
            let area = user.scroll_to(&label).area;
            let is_for_a_finger = area.width.min(area.height) >= 43.0 || has_typing_keys;
            assert!(is_for_a_finger || size.0 > 900.0, "{label:?} on {page:?} at {size:?}");
            let is_on_screen = area.y >= 0.0 && area.bottom() <= size.1 && area.right() <= size.0;
            assert!(is_on_screen, "{label:?} on {page:?} at {size:?}");
        }
    }
    user.resize(SIZES[3]);
}

fn games() -> impl Iterator<Item = (String, String)> {
    let all = shelf().cartridges().to_vec();
    let games = all.into_iter().filter(|spec| spec.options.seating().sides() > 0);
    games.map(|spec| (spec.name.clone(), spec.title.clone()))
}

#[test]
fn the_shelf_with_games_to_continue_results_and_many_long_titles() {
    let platform = FakePlatform::new();
    let results: Vec<String> = fathom_machine::Player::levels()
        .map(|level| format!("against sea-duel {level} 120 30 450\n"))
        .collect();
    platform.disk.put(RESULTS, format!("fathom-results 2\n{}end 11\n", results.concat()));
    let mut crowded = shelf();
    for number in 0..14 {
        let mut image = (**crowded.find("sea-wall").unwrap()).clone();
        image.name = format!("image-{number}");
        image.title = format!("Super_Block_Buster_Homebrew_Edition_(1982)(Europe) 海戦 {number}");
        crowded = crowded.with(image);
    }
    let mut user = User::on(&platform, Launch { shelf: crowded, ..launch() });
    check(&mut user, Kind::Shelf);
    user.press("Enter Enter Up Esc Right Enter Enter Left Esc Left");
    assert_eq!(user.labels().iter().filter(|label| label.starts_with("Continue")).count(), 2);
    check(&mut user, Kind::Shelf);
    user.press(&"Right ".repeat(14));
    check(&mut user, Kind::Shelf);
    user.press("Enter");
    check(&mut user, Kind::Play);
    user.click("More options");
    check(&mut user, Kind::SetUp);
}

#[test]
fn the_set_up_and_help_of_every_cartridge() {
    let mut user = User::at_the_shelf();
    for _ in shelf().cartridges() {
        user.press("Enter");
        check(&mut user, Kind::Play);
        user.click("More options");
        check(&mut user, Kind::SetUp);
        user.press("F1");
        check(&mut user, Kind::Help);
        user.press("Esc Esc Esc Right");
    }
}

#[test]
fn the_menu_settings_keys_and_a_question() {
    let mut user = User::playing("sector");
    for (keys, page) in [
        ("F10", Kind::Menu),
        ("F4", Kind::Settings),
        ("Enter", Kind::Keys),
        ("Enter", Kind::Keys),
        ("PadEnter", Kind::Keys),
        ("Esc Esc Esc 5", Kind::Question),
        ("Esc Left Esc Enter Enter", Kind::Question),
    ] {
        user.press(keys);
        check(&mut user, page);
    }
}

#[test]
fn saves_that_are_empty_full_and_damaged() {
    let mut user = User::playing("sea-duel");
    user.press("F3");
    check(&mut user, Kind::Saves);
    user.platform.disk.put(QUICK_SAVE, "fathom-save 7\n");
    user.press(&format!("Esc {} Enter Up PgUp F3", "Enter Up F6 ".repeat(6)));
    user.click("Slot 1: Save");
    assert!(user.words().contains("Unfinished: 1 of 2"));
    check(&mut user, Kind::Saves);
    user.click("Quick save: Delete");
    check(&mut user, Kind::Question);
}

#[test]
fn the_review_of_every_game() {
    for (name, _) in games() {
        let spec = shelf().find(&name).unwrap().clone();
        let tape = fathom_tools::Tape::from_text("demo", &spec.demo).play(&shelf()).unwrap();
        let opening = crate::Opening::Tape(Box::new(tape));
        let mut user = User::on(&FakePlatform::new(), Launch { opening, tape: None, ..launch() });
        user.key_down("PgDn");
        user.until(|user| user.machine().is_over());
        user.press("F7 End");
        check(&mut user, Kind::Review);
    }
}

#[test]
fn joining_and_the_room_of_every_game() {
    for (_, title) in games() {
        let mut pair = Pair::in_the_lobby(&title);
        pair.host.click("Open to the local network");
        pair.guest.click("Name");
        pair.guest.type_text(&"W".repeat(20));
        check(&mut pair.guest, Kind::Name);
        pair.guest.press("Enter");
        pair.wait(3);
        check(&mut pair.host, Kind::Room);
        check(&mut pair.guest, Kind::Room);

        pair.host.click("Start the game");
        pair.until_both(Phase::Playing);
        pair.host.platform.network.set_cut(true);
        pair.until_both(Phase::Paused);
        check(&mut pair.host, Kind::Room);
        check(&mut pair.guest, Kind::Room);

        let mut guest = pair.guest.kill_and_open(launch());
        guest.click("Join a linked game");
        check(&mut guest, Kind::Join);
        guest.type_text(&"m".repeat(100));
        guest.press("Enter 1 Enter");
        guest.until_it_says("that can be found");
        check(&mut guest, Kind::Join);
    }
}
