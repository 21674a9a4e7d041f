//! Random keys, clicks, sizes and mishaps over the whole app.

use fathom_cartridges::shelf;
use fathom_machine::Dice;
use fathom_tools::Save;

use super::layout::SIZES;
use super::linking::Pair;
use super::user::User;
use crate::Event;
use crate::pages::Kind;

const STEPS: usize = 1500;
/// The keys that make GIFs are left out, since encoding would take most of the time.
const KEYS: &str = "Enter Enter Enter Enter Space Esc Esc Tab Up Down Left Right Right Home End \
                    Backspace Delete PgUp PgDn 1 2 3 4 5 Q W E A S D Z X C H P O M \
                    F1 F2 F3 F4 F5 F6 F7 F8 F10";
const SLOW_CONTROLS: [&str; 3] =
    ["Start or stop a GIF", "GIF of the last 30 seconds", "Save as a GIF"];

fn act(user: &mut User, dice: &mut Dice) {
    let keys: Vec<&str> = KEYS.split_whitespace().collect();
    let key = keys[dice.below(keys.len())];
    let [from, to] =
        [(); 2].map(|()| (dice.between(-50, 1150) as f32, dice.between(-50, 750) as f32));
    match dice.below(40) {
        0 => user.resize(SIZES[dice.below(SIZES.len())]),
        1 => {
            user.resize([(0.0, 0.0), (1.0, 5000.0), (700.0, 500.0), (632.0, 395.0)][dice.below(4)]);
        }
        2 => user.platform.disk.set_full(dice.below(4) == 0),
        3 => user.platform.network.set_cut(dice.below(4) == 0),
        4 => user.app.event(Event::FocusLost),
        5 => user.app.event(Event::Wheel(dice.between(-9, 9))),
        6 => user.key_down(key),
        7 => user.app.event(Event::PointerMove(to)),
        8 => user.wait(60),
        9 => user.app.event(Event::Pinch { at: from, factor: to.0 / 400.0 }),
        10 | 11 if user.app.top_page().is_none() => user.drag(from, from),
        10..=12 => user.drag(from, to),
        13..=22 => {
            let mut controls = user.app.controls();
            controls.retain(|control| !SLOW_CONTROLS.contains(&control.label.as_str()));
            if !controls.is_empty() {
                let at = controls[dice.below(controls.len())].area.centre();
                user.drag(at, at);
            }
        }
        _ => user.burst(key),
    }
}

/// After any step the page is sound, and something is on show.
fn check(user: &mut User, seen: &mut Vec<Option<Kind>>) {
    assert!(!user.scene().texts().is_empty());
    assert!(user.app.top_page().is_some() || user.app.session().is_some());
    assert_eq!(user.app.page_faults(), [""; 0], "{:?}", user.app.top_page());
    if !seen.contains(&user.app.top_page()) {
        seen.push(user.app.top_page());
    }
}

/// Every save that has been written can be played on, and every tape replays.
fn check_files(user: &mut User) {
    user.platform.disk.set_full(false);
    user.app.close().ok();
    for path in user.platform.disk.paths() {
        let name = path.to_str().unwrap();
        match path.extension().and_then(|extension| extension.to_str()) {
            Some("save") => {
                Save::from_text(name, &user.platform.disk.text(name))
                    .unwrap()
                    .resume(&shelf())
                    .unwrap();
            }
            Some("tape") => drop(user.replay(name)),
            _ => {}
        }
    }
}

#[test]
fn a_monkey_breaks_nothing_and_finds_every_page() {
    let mut seen = Vec::new();
    for seed in 0..4 {
        let mut dice = Dice::new(seed);
        let mut pair = match seed {
            0 => {
                let mut pair = Pair::in_the_lobby("Captain Sonar");
                pair.guest.click("Name");
                pair
            }
            1 => Pair::playing("TrackAngel"),
            _ => {
                let mut host = User::playing("sea-duel players=cpu1,cpu1 limit=1");
                host.press("Enter");
                host.until_it_says("F7: review");
                Pair { host, guest: User::at_the_shelf() }
            }
        };
        for _ in 0..STEPS {
            let user = if dice.below(2) == 0 { &mut pair.host } else { &mut pair.guest };
            act(user, &mut dice);
            check(user, &mut seen);
            pair.wait(dice.below(3));
        }
        check_files(&mut pair.host);
        check_files(&mut pair.guest);
    }
    // The game and the eighteen pages.
    assert_eq!(seen.len(), 19, "{seen:?}");
}
