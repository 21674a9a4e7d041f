//! Every page, game and image, with a gamepad alone.

use std::collections::{HashSet, VecDeque};

use fathom_machine::Key;
use fathom_machine::sheet::Area;

use super::SETTINGS;
use super::layout::check;
use super::user::{PHONE, User, launch};
use super::whole_games::play_to_the_end;
use crate::fake::FakePlatform;
use crate::keyboard::PadButton::{self, A, B, Down, LB, LT, Left, RB, Right, Start, Up, X, Y};
use crate::pages::{Kind, distance};
use crate::{Event, Launch, Opening, PadEvent};

const CROSS: [PadButton; 4] = [Up, Down, Left, Right];

impl User {
    fn pad(&mut self, event: PadEvent) {
        self.app.event(Event::Pad(event));
    }

    fn push(&mut self, buttons: &[PadButton]) {
        for &button in buttons {
            self.pad(PadEvent::Down(button));
            self.pad(PadEvent::Up(button));
            self.wait(2);
        }
    }

    /// Steers the ring to a control by the shortest way, and presses it.
    #[track_caller]
    fn choose(&mut self, label: &str) {
        for _ in 0..40 {
            let controls = self.app.controls();
            let ring = self.app.ring().unwrap();
            let is_ringed =
                |area: Area| area.contains(ring.centre()) && ring.contains(area.centre());
            let from = controls.iter().rposition(|control| is_ringed(control.area)).unwrap();
            if controls[from].label == label {
                return self.push(&[A]);
            }
            let mut seen = HashSet::from([from]);
            let mut ways = VecDeque::from([(from, None)]);
            let first_step = loop {
                let (at, first) = ways.pop_front().unwrap_or_else(|| panic!("no way to {label:?}"));
                if controls[at].label == label {
                    break first;
                }
                for button in CROSS {
                    let way = |to: usize| {
                        distance(controls[at].area, controls[to].area, button.direction()?)
                    };
                    let ahead = (0..controls.len()).filter_map(|to| Some((way(to)?, to)));
                    let next =
                        ahead.min_by(|a, b| a.0.total_cmp(&b.0)).filter(|next| seen.insert(next.1));
                    ways.extend(next.map(|next| (next.1, first.or(Some(button)))));
                }
            };
            self.push(&[first_step.unwrap()]);
        }
        panic!("the ring never came to {label:?}");
    }
}

#[test]
fn each_game_is_played_from_the_shelf_to_its_end() {
    let games: [&[PadButton]; 5] =
        [&[Up, Up, A], &[A], &[A, Up, A, Right, A, Down, A, Left, A, RB], &[A], &[A]];
    for (place, buttons) in games.into_iter().enumerate() {
        let mut user = User::at_the_shelf();
        user.push(&vec![Right; place]);
        user.push(&[A, A]);
        // With Shift, Sea Duel's cross fires. The other games have no use for it.
        user.pad(PadEvent::Down(X));
        play_to_the_end(&mut user, |user, count| match buttons[count % buttons.len()] {
            RB => {
                user.push(&[RB]);
                let cap = user.machine().spec().overlay.cap(Key::P1).unwrap().label.clone();
                user.choose(&cap);
                user.push(&[B]);
            }
            button => user.push(&[button]),
        });
    }
}

#[test]
fn the_ring_types_on_a_page_changes_a_setting_and_presses_the_table() {
    let mut user = User::at_the_shelf();
    user.push(&[Down]);
    user.choose("Join a linked game");
    for key in ["1", ".", "Z"] {
        user.choose(key);
    }
    assert!(user.words().contains("1.z"));
    user.push(&[B]);
    user.choose("Settings");
    let label =
        user.labels().into_iter().find(|label| label.contains("Dark") && label.ends_with("on"));
    user.choose(&label.unwrap());
    user.until_file_has(SETTINGS, "dark_theme = true");

    user.push(&[B]);
    user.choose("Sea Duel");
    user.choose("Play the computer");
    user.until(|user| user.app.shown().is_ready);
    user.push(&[RB]);
    let go = user.region("go").unwrap().label;
    let before = user.words();
    user.choose(&go);
    assert_ne!(user.words(), before);
}

#[test]
fn every_control_of_the_commonest_pages_can_be_reached() {
    for (keys, size) in
        [("F10", PHONE), ("F4", (1100.0, 688.0)), ("F3", (1100.0, 688.0)), ("Esc Enter", PHONE)]
    {
        let mut user = User::playing("starfleet");
        user.resize(size);
        user.press(keys);
        let mut reached = HashSet::new();
        let mut dice = fathom_machine::Dice::new(1);
        for _ in 0..3000 {
            let button = CROSS[dice.below(4)];
            user.pad(PadEvent::Down(button));
            user.pad(PadEvent::Up(button));
            let ring = user.app.ring().unwrap();
            reached.extend(
                user.app.controls().into_iter().filter(|one| one.area == ring).map(|one| one.label),
            );
        }
        assert_eq!(reached, user.labels().into_iter().collect(), "{keys}");
    }
}

#[test]
fn an_images_twelve_keys_have_buttons_and_the_left_stick_is_its_knob() {
    let image = fathom_tools::images::from_bytes("a.bin", &[0; 1024], None).unwrap().remove(0);
    let opening = Opening::Game(image.clone().into(), image.options);
    let mut user = User::on(&FakePlatform::new(), Launch { opening, tape: None, ..launch() });
    let held = |user: &User| -> Vec<Key> {
        Key::ALL
            .into_iter()
            .filter(|&key| user.machine().handset(0).keypad().is_held(key))
            .collect()
    };
    let chords: [&[PadButton]; 12] = [
        &[X, Up],
        &[Up],
        &[X, Right],
        &[Left],
        &[LB],
        &[Right],
        &[X, Left],
        &[Down],
        &[X, Down],
        &[B],
        &[A],
        &[Y],
    ];
    for (chord, key) in chords.into_iter().zip(Key::ALL) {
        for &button in chord {
            user.pad(PadEvent::Down(button));
        }
        assert_eq!(held(&user), [key]);
        assert!(user.words().contains("X+↑"));
        user.pad(PadEvent::Disconnected);
        assert_eq!(held(&user), []);
    }
    for (across, knob) in [(-1.0, 0), (0.5, 192), (1.0, 255), (0.03, 128)] {
        user.pad(PadEvent::Stick { is_left: true, lean: (across, 0.0) });
        user.wait(1);
        assert_eq!(user.app.shown().knob, knob);
    }
    // A flick that is over within one tick leaves the knob in the middle.
    for across in [1.0, 0.0] {
        user.pad(PadEvent::Stick { is_left: true, lean: (across, 0.0) });
    }
    user.wait(1);
    assert_eq!(user.app.shown().knob, 128);
    user.pad(PadEvent::Stick { is_left: false, lean: (0.1, -0.9) });
    assert_eq!(held(&user), [Key::K2]);
}

#[test]
fn a_button_is_rebound_and_kept_and_hints_name_whatever_was_used_last() {
    let mut user = User::playing("sea-duel");
    user.pad(PadEvent::Connected);
    assert!(user.app.notice().contains("Start button"));
    user.push(&[A, Up, A, A, LT]);
    assert!(user.app.notice().contains("RT redoes"), "{}", user.app.notice());
    assert!(user.words().contains("Start menu") && !user.words().contains("F10"));

    user.push(&[Start]);
    user.choose("Settings");
    user.choose("Gamepad");
    check(&mut user, Kind::PadButtons);
    user.choose("Menu");
    user.push(&[Y]);
    user.until_file_has(SETTINGS, "menu = \"Y\"");
    assert!(user.platform.disk.text(SETTINGS).contains("act = \"Start\""));

    let mut user = user.kill_and_open(launch());
    user.push(&[Y]);
    user.is_on(Kind::Menu);
    user.press("Esc");
    assert!(user.words().contains("F4 settings"));
}
