//! What the app asks of a window: full screen, and how long it can be left alone.

use fathom_machine::Ticks;

use super::user::User;
use crate::keyboard::{Code, PcKey};
use crate::paint::{Painter, Scene};
use crate::{Chord, Event};

fn all_but_the_lcd(user: &mut User) -> Scene {
    let mut scene = user.scene();
    scene.layers.retain(|placed| placed.layer.lcd.is_none());
    scene
}

#[test]
fn only_steps_of_a_blink_are_missed_in_the_ticks_that_the_app_says_it_can_rest() {
    for game in [
        "sea-duel",
        "sector",
        "captain-sonar mode=realtime",
        "trackangel clock=1",
        "starfleet",
        "sea-wall",
    ] {
        let mut user = User::playing(game);
        let mut painter = Painter::new(275, 172, fathom_kit::palette::BACKDROP);
        let mut rested = 0;
        for keys in ["Enter", "Up Enter Enter", "F10", "Esc"] {
            user.press(keys);
            assert_eq!(user.app.rest(), Ticks(0));
            for _ in 0..60 {
                painter.paint(&all_but_the_lcd(&mut user));
                let darkness = user.app.shown().darkness;
                let is_a_waiting_duel = game != "sea-wall" && user.app.shown().is_ready;
                for ticks_left in (0..user.app.rest().0).rev() {
                    user.wait(1);
                    assert_eq!(painter.paint(&all_but_the_lcd(&mut user)), None, "{game}");
                    let may_lag = is_a_waiting_duel && ticks_left < 3;
                    assert!(may_lag || user.app.shown().darkness == darkness, "{game}");
                    assert_eq!(user.app.sound().unwrap().0, &fathom_machine::Sound::Silence);
                    rested += 1;
                }
                user.wait(1);
            }
        }
        assert!(rested > 200, "{game} rests for {rested} ticks");
    }
}

#[test]
fn a_window_that_is_left_alone_still_shows_each_blink_fully_on_and_fully_off() {
    let mut user = User::playing("sector");
    user.press("Enter");
    user.wait(600);
    let mut frames = Vec::new();
    let mut ticks = 0;
    while ticks < 600 {
        let rest = user.app.rest().0 + 1;
        user.wait(rest as _);
        ticks += rest;
        frames.push(user.app.shown().darkness);
    }
    assert!(frames.len() < 80, "it wakes {} times in ten seconds", frames.len());
    let blinks = |pixel: usize| {
        let mut extremes: Vec<u8> = frames.iter().map(|frame| frame[pixel]).collect();
        extremes.retain(|darkness| [0, 255].contains(darkness));
        extremes.dedup();
        extremes.len() / 2
    };
    assert!((0..256).map(blinks).max() >= Some(8));
}

#[test]
fn the_app_stays_awake_to_end_a_tune_that_it_plays_by_itself() {
    let mut user = User::playing("sea-duel");
    let mut last_sounded = 0;
    for tick in 0..600 {
        user.wait(1);
        if *user.app.sound().unwrap().0 != fathom_machine::Sound::Silence {
            last_sounded = tick;
        }
        assert!(tick > last_sounded + 10 || user.app.rest() == Ticks(0), "it rests at {tick}");
    }
    assert!(last_sounded > 60, "the tune is too short to tell");
}

#[test]
fn alt_with_enter_is_full_screen_and_with_f4_quits_and_alt_gr_does_not() {
    let mut user = User::playing("sea-duel");
    let press = |user: &mut User, key, control| {
        user.app.event(Event::KeyDown(Chord { key, shift: false, control, alt: true }));
        user.app.window()
    };
    assert!(press(&mut user, PcKey::Named(Code::Enter), false).is_full_screen);
    user.press("F10");
    user.click("Full screen, or a window");
    assert!(!user.app.window().is_full_screen);
    assert!(!press(&mut user, PcKey::Symbol('Q'), true).wants_to_close);
    assert!(press(&mut user, PcKey::Named(Code::F4), false).wants_to_close);
    user.is_in_the_game();
}
