//! Playing by keys and by pointer, and the slips that must cost nothing.

use fathom_cartridges::shelf;
use fathom_machine::{Match, Sound};
use fathom_tools::Tape;

use super::RESULTS;
use super::user::{TAPE, User, by_tape, launch, launch_game};
use crate::fake::FakePlatform;
use crate::look::handheld;
use crate::pages::Kind;
use crate::play::BotCommands;
use crate::{Event, Launch, Opening};

fn actions(user: &User) -> Vec<String> {
    let record = user.machine().current_match().map(Match::record).unwrap_or_default();
    record.into_iter().map(|line| line.action).collect()
}

#[test]
fn by_keys_from_the_shelf_through_a_battle_and_the_tape_replays_it() {
    let mut user = User::at_the_shelf();
    // More options: level 5, and 12 units.
    user.burst("Enter Down Right Enter Right Down Down Down Right Enter");
    // The letter block, the numeric pad and the natural keys.
    user.press("2 Pad4 Shift+Up Space Left S Enter");
    let typed = by_tape(
        "sea-duel",
        "set players=human,cpu5 skill=12\n\
         press GO MOVE-E MOVE-W FIRE-N GO MOVE-W FIRE-E GO\nuntil ready",
    );
    user.until_it_shows(&typed);
    assert_eq!(user.close().show().facts, typed.show().facts);
}

#[test]
fn by_pointer_alone_from_the_shelf_through_a_battle_at_any_size() {
    for size in [(360.0, 640.0), (844.0, 390.0), (1100.0, 688.0), (2560.0, 1440.0)] {
        let mut user = User::at_the_shelf();
        user.resize(size);
        for label in ["Sea Duel", "Play together"] {
            user.click(label);
        }
        for key in ["GO", "FIRE-N", "GO", "GO"] {
            user.click_key(key);
        }
        let mut typed = by_tape("sea-duel", "set players=human,human\npress GO GO FIRE-N GO GO");
        user.until_it_shows(&typed);
        user.click_menu();
        user.click("Take back a move");
        user.is_in_the_game();
        typed = by_tape("sea-duel", "set players=human,human\npress GO");
        assert_eq!(user.machine().facts(0), typed.machine().facts(0), "{size:?}");
    }
}

#[test]
fn the_table_the_lcd_and_the_wheel_reach_the_game() {
    let mut user = User::playing("starfleet players=human,human system=1");
    user.press("Enter");
    for region in ["build-cargo", "back", "build-scout", "go"] {
        user.click_region(region);
    }
    let pitch = handheld::PIXELS.width / 16.0;
    user.click_in_scene((handheld::PIXELS.x + 3.5 * pitch, handheld::PIXELS.y + 4.5 * pitch));
    user.app.event(Event::Wheel(1));
    user.wait(1);
    assert_eq!(actions(&user), ["build-scout", "ok"]);
    user.close();
    let tape = user.platform.disk.text(TAPE);
    assert!(tape.contains("pen down lcd 3 4\n") && tape.contains("knob 136\n"), "{tape}");
}

#[test]
fn whole_games_are_played_by_keys_with_the_table_hidden() {
    let tapes = [
        include_str!("../../../../tests/tapes/captain-sonar/two-people.tape"),
        include_str!("../../../../tests/tapes/trackangel/two-people.tape"),
        include_str!("../../../../tests/tapes/starfleet/two-people.tape"),
    ];
    for tape in tapes.map(|tape| tape.replace("hold ", "press ")) {
        let words = |statement: &str| -> Vec<&str> {
            let lines = tape.lines().filter_map(|line| line.strip_prefix(statement));
            lines.flat_map(str::split_whitespace).collect()
        };
        let mut game = launch_game(&[words("cartridge "), words("set ")].concat().join(" "));
        // A tape's settings are not changed to suit rivals.
        if let crate::Opening::Game(spec, _) = &mut game.opening {
            std::sync::Arc::make_mut(spec).rival_settings.clear();
        }
        let seed = words("seed ").concat().parse().ok();
        let mut user = User::on(&FakePlatform::new(), Launch { seed, hides_table: true, ..game });
        for name in words("press ") {
            let place = user.machine().spec().overlay.find(name).unwrap() as usize;
            user.burst(&"123qweasdzxc45"[place..=place]);
            user.wait(1);
        }
        user.until_it_says("F7: review");
        assert!([" won. ", "A draw. "].iter().any(|verdict| user.words().contains(verdict)));
        user.close().expect("over").unwrap();
    }
}

#[test]
fn keys_that_keep_coming_do_not_skip_the_result() {
    let mut user = User::playing("sea-duel speed=fast limit=1");
    user.burst(&"Enter ".repeat(12));
    for key in ["Enter", "E", "Space"].repeat(10) {
        user.press(key);
        user.wait(12);
    }
    assert!(user.platform.disk.text(RESULTS).contains("against sea-duel"));
    assert!(user.machine().is_over());
    user.wait(100);
    user.press("Enter");
    assert!(!user.machine().is_over());
}

#[test]
fn sectors_finder_and_evasion_ask_before_a_pc_key_presses_them() {
    let mut user = User::playing("sector");
    user.press("5");
    user.is_on(Kind::Question);
    user.press("5 Enter 4 Esc Pad* Enter Left 4 Right Enter");
    assert_eq!(actions(&user), ["left", "evasive"]);
}

#[test]
fn rivals_at_one_screen_get_the_pause_that_tells_no_secret() {
    for (players, pause) in [("human,human", "every"), ("human,cpu3", "smart")] {
        let user = User::playing(&format!("captain-sonar players={players}"));
        assert_eq!(user.machine().options().get("pause"), pause);
    }
}

#[test]
fn a_page_or_a_lost_focus_releases_the_key_that_is_held() {
    let interruptions: [fn(&mut User); 2] =
        [|user| user.app.event(Event::FocusLost), |user| user.press("F1 F1")];
    for interrupt in interruptions {
        let mut user = User::playing("sea-wall");
        user.key_down("X");
        user.wait(1);
        assert_eq!(user.machine().outputs(0).keys_down.len(), 1);
        interrupt(&mut user);
        user.wait(10);
        assert_eq!(user.machine().outputs(0).keys_down, []);
    }
}

#[test]
fn a_pause_takes_no_keys_a_step_is_one_tick_and_fast_forward_is_eight() {
    let mut user = User::playing("sector");
    user.press("P Left");
    assert!(user.words().contains("Paused. P goes on"));
    let paused = user.machine().now().0;
    user.press("O O O");
    assert_eq!(user.machine().now().0, paused + 3);
    user.key_down("PgDn");
    user.wait(5);
    user.key_up("PgDn");
    user.wait(5);
    assert_eq!(actions(&user), [""; 0]);
    assert_eq!(user.close().show().tick, paused + 3 + 5 * 8);
}

#[test]
fn the_shell_gets_the_tune_unless_it_is_muted() {
    let mut user = User::playing("sea-duel");
    user.until(|user| matches!(user.app.sound(), Some((Sound::Tone(_), 100))));
    user.press("F1");
    assert_eq!(user.app.sound(), Some((&Sound::Silence, 100)));
    user.press("M");
    assert_eq!(user.app.sound(), None);
}

#[test]
fn a_tape_is_shown_and_then_the_keys_take_over() {
    let tape = Tape::from_text("a", "cartridge sea-duel\nseed 3\npress GO MOVE-N\nwait 60");
    let opening = Opening::Tape(Box::new(tape.play(&shelf()).unwrap()));
    let mut user = User::on(&FakePlatform::new(), Launch { opening, tape: None, ..launch() });
    user.press("Right");
    user.until_it_says("The keys are yours.");
    user.press("Left");
    user.until_it_shows(&by_tape("sea-duel", "press GO MOVE-N MOVE-W"));
}

#[test]
fn a_bot_that_answers_nonsense_forfeits_and_the_computer_can_play_on() {
    let seats = vec![(fathom_machine::Seat(1), "nonsense".into())];
    let bots = BotCommands { cartridge: "sea-duel".into(), seats, ..BotCommands::default() };
    let launch = Launch { bots, ..launch_game("sea-duel players=human,bot") };
    let mut user = User::on(&FakePlatform::new(), launch);
    user.press("Enter");
    user.until_it_says("its answer \"nonsense\" is illegal");
    user.click("Let the computer play on");
    user.press("Up Enter Enter");
    user.until(|user| actions(user).len() > 4);
    assert!(user.app.close().unwrap_err().to_string().contains("bot forfeits"));
}
