//! Pictures and GIFs.

use super::user::User;
use crate::pages::Kind;

/// A GIF's width and height, and its length in hundredths of a second.
fn measure(user: &User, path: &str) -> (u16, u16, u32) {
    let bytes = user.platform.disk.bytes(path);
    let mut decoder = gif::DecodeOptions::new().read_info(&bytes[..]).unwrap();
    let mut length = 0;
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        length += u32::from(frame.delay);
    }
    (decoder.width(), decoder.height(), length)
}

#[test]
fn a_gif_lasts_from_one_press_to_the_next_and_closing_finishes_one() {
    let mut user = User::playing("sea-duel");
    for ticks in [60, 30] {
        user.burst("F9 Enter");
        user.wait(ticks);
        user.burst(if ticks == 60 { "F9" } else { "" });
    }
    user.close();
    assert_eq!(measure(&user, "fathom-sea-duel-001.gif"), (1100, 688, 100));
    assert_eq!(measure(&user, "fathom-sea-duel-002.gif"), (1100, 688, 50));
    assert!(user.platform.reports().contains("Saved fathom-sea-duel-002.gif"));
}

#[test]
fn a_picture_has_the_size_of_the_screen_and_replaces_no_file() {
    let mut user = User::at_the_shelf();
    user.platform.disk.put("fathom-shelf-001.png", "mine");
    user.resize((390.0, 844.0));
    user.press("F12");
    let picture =
        image::load_from_memory(&user.platform.disk.bytes("fathom-shelf-002.png")).unwrap();
    assert_eq!((picture.width(), picture.height()), (390, 844));
    assert_eq!(user.platform.disk.text("fathom-shelf-001.png"), "mine");
}

#[test]
fn a_finished_game_is_filmed_after_the_fact_even_once_another_has_begun() {
    let mut user = User::playing("sea-duel limit=1 speed=fast");
    user.press("Enter Up Enter Enter");
    user.until_it_says("F7: review");
    let played = user.machine().now().0 as u32 * 100 / 60;
    user.press("F11 F7 G Esc E F7");
    assert!(!user.machine().is_over());
    user.is_on(Kind::Review);
    user.click("Save as a GIF");

    assert!(measure(&user, "fathom-sea-duel-001.gif").2.abs_diff(played) <= 2);
    let [first, second] = ["001", "002"]
        .map(|number| user.platform.disk.bytes(format!("fathom-sea-duel-review-{number}.gif")));
    assert!(first.starts_with(b"GIF89a") && first == second);
}
