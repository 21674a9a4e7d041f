//! What the real window keeps: games, saves, results and settings.

use std::fs;

use anyhow::Result;
use fathom_cartridges::shelf;
use fathom_tests::desktop::{Desktop, wait_for};
use fathom_tests::pictures::{GifPlayer, mean_difference};
use fathom_tools::{Harness, Playback};

use crate::fixture;
use crate::window::Game;

const UNFINISHED: &str = "home/saves/sea-duel.unfinished-1.save";
const OPENING: &str = "cartridge sea-duel\nseed 3\npress GO MOVE-N";

fn with_files(files: &[(&str, &str)]) -> Result<Desktop> {
    let desktop = Desktop::start()?;
    fs::create_dir_all(desktop.path("home/saves"))?;
    files.iter().try_for_each(|(name, text)| fs::write(desktop.path(name), text))?;
    Ok(desktop)
}

#[test]
fn a_killed_game_is_continued_from_the_shelf_and_a_new_one_asks_first() -> Result<()> {
    let game = Game::open("play sea-duel --seed 3 --mute")?;
    game.tap("Return Up Return Return")?;
    game.wait_for_words(UNFINISHED, "ship go")?;
    let game = game.kill_and_open("play --seed 4 --mute")?;
    game.tap("Return")?;
    game.wait_for_picture(&format!("{OPENING} GO GO\nuntil ready\nwait 20"))?;
    game.tap("Left")?;
    game.wait_for_picture(&format!("{OPENING} GO GO MOVE-W\nwait 20"))?;
    game.wait_for_words(UNFINISHED, "practice false\nseed 3")?;
    // Keep it; and then discard the second.
    game.tap("Escape Return Return Return Return")?;
    game.desktop.xdotool("sleep 0.2 key Up")?;
    game.wait_for_words("home/saves/sea-duel.unfinished-2.save", "seed 4")?;
    game.tap("Escape Return Return Right Return")?;
    wait_for("the second to go", || {
        Ok(!game.desktop.path("home/saves/sea-duel.unfinished-2.save").exists())
    })?;
    game.wait_for_words(UNFINISHED, "draft move-w")
}

#[test]
fn taking_back_and_loading_make_practice_and_the_tapes_stay_exact() -> Result<()> {
    let mut game = Game::open("play sea-duel --seed 3 --mute --tape out.tape")?;
    let started = "cartridge sea-duel\nseed 3\npress GO\nwait 20";
    game.tap("Return")?;
    game.wait_for_picture(started)?;
    game.tap("Up")?;
    game.wait_for_words(UNFINISHED, "draft move-n")?;
    game.wait_for_words(UNFINISHED, "practice false")?;
    game.tap("Prior")?;
    game.wait_for_picture(started)?;
    game.desktop.xdotool("key Left sleep 0.2 key F5 Down")?;
    game.wait_for_words(UNFINISHED, "draft move-w move-s")?;
    game.wait_for_words(UNFINISHED, "practice true")?;
    game.tap("F8 Right")?;
    game.wait_for_words(UNFINISHED, "draft move-w move-e")?;
    let [first, second] =
        [game.quit()?, Playback::open(&shelf(), &game.desktop.path("out-001.tape"))?.finish()?]
            .map(|tape| tape.show());
    for (replayed, keys) in [(first, "MOVE-S"), (second, "MOVE-E")] {
        let wanted = Harness::from_tape(
            &shelf(),
            &format!("cartridge sea-duel\nseed 3\npress GO MOVE-W {keys}"),
        )?
        .show();
        assert_eq!((replayed.lcd, replayed.led), (wanted.lcd, wanted.led));
    }
    Ok(())
}

#[test]
fn a_frame_step_is_one_tick_and_fast_forward_is_several() -> Result<()> {
    let mut game = Game::open("play sea-wall --mute --tape out.tape")?;
    let clock = |keys: &str| -> Result<u64> {
        let file = game.desktop.path("home/saves/sea-wall.quick.save");
        fs::remove_file(&file).ok();
        game.desktop.xdotool(&format!("{keys} key F5"))?;
        wait_for("the save", || Ok(file.exists()))?;
        Ok(Playback::from_reader(
            &shelf(),
            "",
            std::io::Cursor::new(format!("load {}", file.display())),
        )?
        .machine()
        .now()
        .0)
    };
    let paused = clock("key p")?;
    assert_eq!(clock("key o o o")?, paused + 3);
    let forwarded = clock("keydown Next sleep 0.5 keyup Next")? - paused - 3;
    assert!(forwarded > 0 && forwarded % 8 == 0, "{forwarded}");
    assert_eq!(game.quit()?.show().tick, paused + 3 + forwarded);
    Ok(())
}

#[test]
fn a_finished_game_is_counted_reviewed_and_filmed_after_the_fact() -> Result<()> {
    let results = fs::read_to_string(fixture("formats/results-1.txt"))?;
    let desktop = with_files(&[("home/results.txt", &results)])?;
    let game =
        Game::open_on(desktop, "play sea-duel --seed 3 --mute --set limit=1 --set speed=fast")?;
    game.tap("Return Up Return Return")?;
    let ended = "cartridge sea-duel\nseed 3\nset limit=1 speed=fast\npress GO MOVE-N GO GO\nuntil over\nuntil ready\nwait 10s";
    game.wait_for_words(
        "home/results.txt",
        &results.replace("sea-duel 4 2 0 1", "sea-duel 4 2 1 1"),
    )?;
    wait_for("the offer of a review", || Ok(game.desktop.pixel(802, 671)? == 0xeac35f))?;
    assert!(!game.desktop.path(UNFINISHED).exists());
    game.tap("F11 F7 End g")?;
    game.wait_for_message("Saved fathom-sea-duel-001.gif")?;
    game.wait_for_message("Saved fathom-sea-duel-review-001.gif")?;
    let last_frame = |name| {
        Ok::<_, anyhow::Error>(GifPlayer::open(&game.desktop.path(name))?.at(u64::MAX)?.to_vec())
    };
    assert!(mean_difference(&last_frame("fathom-sea-duel-001.gif")?, &game.painted(ended)?) < 2.0);
    let (on_screen, filmed) =
        (game.desktop.pixels((0, 0), (1100, 654))?, last_frame("fathom-sea-duel-review-001.gif")?);
    assert!(mean_difference(&filmed[..on_screen.len()], &on_screen) < 1.0);

    // Going on to another game does not cost the review.
    game.desktop.xdotool("key Escape e")?;
    wait_for("the offer to go", || Ok(game.desktop.pixel(802, 671)? != 0xeac35f))?;
    game.tap("F7 End g")?;
    game.wait_for_message("Saved fathom-sea-duel-review-002.gif")?;
    assert!(last_frame("fathom-sea-duel-review-002.gif")? == filmed);
    Ok(())
}

#[test]
fn damaged_files_are_named_and_kept_and_play_goes_on() -> Result<()> {
    let files = [
        ("home/settings.toml", "version = 9"),
        ("home/results.txt", "fathom-results 1\nagainst sea-du"),
        (UNFINISHED, "fathom-save 1\ncartridge sea-d"),
        ("home/saves/sea-duel.quick.save", "fathom-save 7\n"),
    ];
    let mut game = Game::open_on(with_files(&files)?, "play --seed 3 --mute --tape out.tape")?;
    game.tap("Return Down Right Return Return")?;
    game.desktop.xdotool("sleep 0.2 key Up F5")?;
    game.wait_for_words("home/saves/sea-duel.unfinished-2.save", "draft move-n")?;
    game.quit()?.expect("fact player.sub cpu5")?;
    for (name, text) in files {
        assert!(game.desktop.messages()?.contains(name), "{name}");
        assert_eq!(fs::read_to_string(game.desktop.path(name))?, text);
    }
    Ok(())
}

#[test]
fn a_game_on_newer_rules_is_neither_offered_nor_discarded() -> Result<()> {
    let newer = Harness::from_tape(&shelf(), OPENING)?;
    let mut newer = fathom_tools::Save::of(newer.machine()).unwrap();
    let lines =
        std::mem::take(&mut newer.ledger).to_string().replace("game.rules 1", "game.rules 2");
    (1..).zip(lines.lines()).for_each(|(number, line)| newer.ledger.read_line(number, line));
    let game = Game::open_on(with_files(&[(UNFINISHED, &newer.text())])?, "play --seed 3 --mute")?;
    game.wait_for_message("sea-duel.unfinished-1.save")?;
    game.tap("Return Return Return")?;
    game.desktop.xdotool("sleep 0.2 key Left")?;
    game.wait_for_words("home/saves/sea-duel.unfinished-2.save", "draft move-w")?;
    game.wait_for_words(UNFINISHED, "game.rules 2")
}

#[test]
fn a_stopped_game_is_saved_and_taking_back_stops_at_a_power_cycle() -> Result<()> {
    let mut game = Game::open("play sector --seed 3 --mute --tape out.tape")?;
    let [first, second] =
        [1, 2].map(|number| format!("home/saves/sector.unfinished-{number}.save"));
    game.tap("Left")?;
    game.wait_for_words(&first, "ship1 left")?;
    game.desktop.xdotool("key F6 sleep 0.5 key Right")?;
    game.wait_for_words(&second, "ship1 right")?;
    game.desktop.xdotool("key p Prior Prior Prior")?;
    game.wait_for_words(&second, "practice true")?;
    game.quit()?.expect("lamps NE")?;
    assert!(game.tape()?.contains("power"));
    game.wait_for_words(&first, "ship1 left")
}

#[test]
fn switching_off_asks_first_if_the_game_could_not_be_saved() -> Result<()> {
    let desktop = Desktop::start()?;
    fs::write(desktop.path("home"), "")?;
    let mut game = Game::open_on(desktop, "play sector --mute --tape out.tape")?;
    game.tap("Left")?;
    game.wait_for_message("this game is not being saved")?;
    game.tap("F6 Return")?;
    game.quit()?.expect("lamps N")?;
    Ok(())
}

#[test]
fn a_number_can_be_typed_on_the_set_up_page() -> Result<()> {
    let game = Game::open("play --mute")?;
    game.tap("Return Down Down Down Down")?;
    game.desktop.xdotool("sleep 0.2 type --delay 60 37")?;
    game.desktop.xdotool("sleep 0.2 key Return")?;
    game.wait_for_words("home/settings.toml", "limit = \"37\"")
}

#[test]
fn stored_settings_apply_and_a_key_is_rebound_by_pressing_it() -> Result<()> {
    let desktop = with_files(&[(
        "home/settings.toml",
        &fs::read_to_string(fixture("formats/settings-1.toml"))?,
    )])?;
    let game = Game::open_on(desktop, "play --mute")?;
    game.tap("F4 Return Right Return semicolon")?;
    game.wait_for_words("home/settings.toml", "k1 = \"J\"\nk2 = \";\"")?;
    let mut game = game.kill_and_open("play --seed 3 --mute --tape out.tape")?;
    game.tap("Return Return Return j 1 semicolon")?;
    game.quit()?.run("expect fact player.sub cpu7\nexpect led \"001210\"")?;
    assert!(game.tape()?.contains("set speed=fast"));
    assert_eq!(game.desktop.messages()?, "");
    Ok(())
}

#[test]
fn an_images_saves_are_found_by_its_checksum_after_its_folder_is_renamed() -> Result<()> {
    let desktop = Desktop::start()?;
    fs::create_dir(desktop.path("before"))?;
    fs::write(desktop.path("before/game.bin"), fathom_roms::microvision::SEA_WALL)?;
    let mut game = Game::open_on(desktop, "play before/game.bin --mute --tape out.tape")?;
    game.desktop.xdotool("mousemove 500 300 click 4")?;
    game.wait_for_words("out.tape", "knob 136")?;
    game.tap("F5")?;
    game.quit()?;
    fs::rename(game.desktop.path("before"), game.desktop.path("after"))?;
    let mut game = game.kill_and_open("play after/game.bin --mute --tape out.tape")?;
    game.tap("F8")?;
    game.quit()?;
    let loaded = Playback::open(&shelf(), &game.desktop.path("out-001.tape"))?;
    assert_eq!(loaded.machine().handset(0).knob(), 136);
    Ok(())
}
