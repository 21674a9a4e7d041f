//! The app when its platform lets it down, or can do little.

use fathom_tools::Save;

use super::user::{User, by_tape, launch, launch_game};
use super::{QUICK_SAVE, RESULTS, SECOND_UNFINISHED, SETTINGS, UNFINISHED};
use crate::fake::{FakePlatform, Network};
use crate::pages::Kind;
use crate::platform::Abilities;
use crate::{Event, Launch};

#[test]
fn damaged_files_are_named_and_kept_and_play_goes_on() {
    let files = [
        (SETTINGS, "version = 9"),
        (RESULTS, "fathom-results 1\nagainst sea-du"),
        (UNFINISHED, "fathom-save 1\ncartridge sea-d"),
        (QUICK_SAVE, "fathom-save 7\n"),
    ];
    let platform = FakePlatform::new();
    for (path, text) in files {
        platform.disk.put(path, text);
    }
    let mut user = User::on(&platform, launch());
    user.press("Enter Down Right Enter Right Enter Up F5");
    user.until_file_has(SECOND_UNFINISHED, "draft move-n");
    user.close().expect("fact player.sub cpu5").unwrap();
    for (path, text) in files {
        assert!(platform.reports().contains(path), "{path}");
        assert_eq!(platform.disk.text(path), text);
    }
}

#[test]
fn a_game_on_newer_rules_is_neither_offered_nor_discarded() {
    let mut newer = Save::of(by_tape("sea-duel", "press GO MOVE-N").machine()).unwrap();
    let lines =
        std::mem::take(&mut newer.ledger).to_string().replace("game.rules 1", "game.rules 2");
    for (number, line) in (1..).zip(lines.lines()) {
        newer.ledger.read_line(number, line);
    }
    let platform = FakePlatform::new();
    platform.disk.put(UNFINISHED, newer.text());
    let mut user = User::on(&platform, launch());
    assert!(platform.reports().contains(UNFINISHED));
    user.press("Enter Enter Left");
    user.until_file_has(SECOND_UNFINISHED, "draft move-w");
    assert_eq!(platform.disk.text(UNFINISHED), newer.text());
}

#[test]
fn a_full_disk_is_told_once_spoils_no_file_and_is_caught_up_with() {
    let mut user = User::on(&FakePlatform::new(), Launch { tape: None, ..launch_game("sector") });
    let save = "home/saves/sector.unfinished-1.save";
    user.press("Left F5");
    user.until_file_has(save, "ship1 left");
    let disk = user.platform.disk.clone();
    let contents = || disk.paths().iter().map(|path| disk.bytes(path)).collect::<Vec<_>>();
    let before = contents();

    disk.set_full(true);
    user.press("Left Up Up F5 F12 F9 F4 Left Esc");
    let reports = user.platform.reports();
    assert_eq!(reports.matches("this game is not being saved").count(), 1, "{reports}");
    for file in ["quick.save", "001.png", "001.gif", "settings.toml"] {
        assert!(reports.contains(&format!("{file}: cannot write it: no space left")), "{reports}");
    }
    assert!(!user.words().contains('●'), "the recording has stopped");
    assert_eq!(contents(), before);

    user.press("F6");
    assert!(user.words().contains("It could not be saved, so leaving ends it."));
    user.press("Enter");
    disk.set_full(false);
    user.press("Up");
    user.until(|_| disk.text(save).matches("ship1 faster").count() == 3);
}

#[test]
fn a_whole_game_is_played_on_a_stalled_disk_and_kept_once_that_answers() {
    let mut user = User::playing("sea-duel limit=1 speed=fast");
    user.platform.disk.set_stalled(true);
    // The draft, a quick save, a setting, the shelf and the battle all want the disk.
    user.press("Enter Up F5 F4 Left Esc Esc Esc Enter Enter");
    user.until_it_says("The disk is slow to answer.");
    user.until_it_says("F7: review");
    assert!(!user.has_file(RESULTS));

    user.platform.disk.set_stalled(false);
    user.until_file_has(RESULTS, "against sea-duel cpu4");
    user.until_file_has(SETTINGS, "volume = 80");
    user.until_file_has(QUICK_SAVE, "draft move-n");
}

#[test]
fn a_platform_that_can_do_nothing_is_asked_for_nothing() {
    let platform = FakePlatform::with(Abilities::default(), Network::default());
    let launch = Launch { tape: None, ..launch_game("sea-duel players=human,bot limit=1") };
    let mut user = User::on(&platform, launch);
    let mut offered = String::new();
    for (keys, page) in [
        ("F10", Kind::Menu),
        ("F4", Kind::Settings),
        ("Left Esc Esc Esc", Kind::Shelf),
        ("Enter H", Kind::Play),
        ("Esc Esc Enter F3 F5 F8 F9 F11 F12 Ctrl+Q Enter Enter Enter F7 G", Kind::Review),
    ] {
        user.press(keys);
        user.is_on(page);
        offered += &user.words();
    }
    for absent in ["Saved games", "Quick", "GIF", "picture", "Join", "Host", "Quit", "Window size"]
    {
        assert!(!offered.contains(absent), "{absent}");
    }
    assert!(!user.app.window().wants_to_close);
    user.app.close().unwrap();
    assert_eq!(platform.disk.paths(), [""; 0].map(std::path::PathBuf::from));
}

#[test]
fn the_loss_of_sound_is_reported_and_its_return_only_shown() {
    let mut user = User::at_the_shelf();
    user.app.event(Event::SoundLost("It has gone."));
    assert!(user.words().contains("It has gone."));
    user.app.event(Event::SoundBack);
    assert!(user.words().contains("The sound is back."));
    assert_eq!(user.platform.reports(), "It has gone.");
}
