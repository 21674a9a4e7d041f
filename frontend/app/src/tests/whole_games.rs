//! Each game from the shelf to its end: by taps alone on a phone, and by keys alone in a window.
//! The player is a poor one, who does little but keep the game moving.

use super::user::{PHONE, User};

const MOST_MOVES: usize = 3000;

/// Makes moves until the ending is on show. Each is made when the game is waiting for it.
pub fn play_to_the_end(user: &mut User, make_a_move: impl Fn(&mut User, usize)) {
    for count in 0..MOST_MOVES {
        user.until(|user| user.app.shown().is_ready);
        if user.machine().is_over() {
            user.until(|user| user.region("new-game").is_some());
            let words = user.words();
            assert!(["You won", "You lost", "A draw"].iter().any(|end| words.contains(end)));
            assert!(user.labels().contains(&"Review".into()), "{words}");
            return;
        }
        make_a_move(user, count);
    }
    panic!("the game has not ended: {}", user.words());
}

/// Taps the first of some regions that is drawn, over and over. Where a name is drawn twice it is
/// the button that is tapped, and not the board.
fn by_taps(title: &str, regions: &[&str]) {
    let mut user = User::at_the_shelf();
    user.resize(PHONE);
    user.click(title);
    user.click("Play the computer");
    play_to_the_end(&mut user, |user, _| {
        let drawn = regions.iter().find(|name| user.region(name).is_some());
        let drawn = drawn.unwrap_or_else(|| panic!("no way on: {}", user.words()));
        user.click_region(drawn);
    });
}

/// `place` is the cartridge's on the shelf, from 0. The keys are pressed in turn, over and over.
fn by_keys(place: usize, keys: &[&str]) {
    let mut user = User::at_the_shelf();
    user.press(&format!("{} Enter Enter", "Right ".repeat(place)));
    play_to_the_end(&mut user, |user, count| user.press(keys[count % keys.len()]));
}

#[test]
fn sea_duel() {
    by_taps("Sea Duel", &["fire-n", "go"]);
    by_keys(0, &["Shift+Up", "Shift+Up", "Enter"]);
}

#[test]
fn sector() {
    by_taps("Code Name: Sector", &["chase", "fire-2", "way-n", "recall", "range", "move", "next"]);
    by_keys(1, &["Enter"]);
}

#[test]
fn captain_sonar() {
    by_taps("Captain Sonar", &["head-n", "head-e", "head-s", "head-w", "go", "surface"]);
    by_keys(2, &["Enter", "Up", "Enter", "Right", "Enter", "Down", "Enter", "Left", "Enter", "4"]);
}

#[test]
fn trackangel() {
    by_taps("TrackAngel", &["go"]);
    by_keys(3, &["Enter"]);
}

#[test]
fn starfleet() {
    by_taps("Starfleet Battles", &["go"]);
    by_keys(4, &["Enter"]);
}
