//! What the app asks of a window: full screen, and how long it can be left alone.

use fathom_machine::Ticks;

use super::user::User;
use crate::keyboard::{Code, PcKey};
use crate::paint::Painter;
use crate::{Chord, Event};

#[test]
fn nothing_is_drawn_or_sounded_in_the_ticks_that_the_app_says_it_can_rest() {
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
                painter.paint(&user.scene());
                for _ in 0..user.app.rest().0 {
                    user.wait(1);
                    assert_eq!(painter.paint(&user.scene()), None, "{game}");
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
