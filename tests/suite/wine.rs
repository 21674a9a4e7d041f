//! The Windows build under Wine. `tools/check-windows` makes both, and runs these one at a time.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use fathom_tests::desktop::{Desktop, Process, wait_for};
use fathom_tests::pictures::GifPlayer;
use fathom_tests::sound_card::{self, RATE};
use serde_json::Value;

use crate::window::Game;
use crate::{FATHOM, fixture};

const PLAY: &str = "play sea-duel --seed 3 --mute --tape out.tape";
const SAVE: &str = "home/saves/sea-duel.unfinished-1.save";
const MOVE_WEST_KEY: (usize, usize) = (88, 462);

/// A tape of the same game as [`PLAY`], which ends once the LCD has settled after some keys.
fn after(keys: &str) -> String {
    format!("cartridge sea-duel\nseed 3\npress {keys}\nwait 200")
}

/// A desktop with `fathom.exe` in its folder, once the last test's Wine has ended.
fn windows() -> Result<Desktop> {
    ensure!(Command::new("wineserver").arg("--wait").status()?.success());
    let desktop = Desktop::start()?;
    fs::copy(std::env::var("FATHOM_EXE")?, desktop.path("fathom.exe"))?;
    Ok(desktop)
}

fn open(desktop: Desktop, arguments: &str) -> Result<Game> {
    Game::of(desktop.spawn("wine", arguments)?, desktop)
}

/// Compiles a program of `tests/windows/` into the desktop's folder.
fn compile(desktop: &Desktop, source: &str, flags: &[&str]) -> Result<()> {
    let mut compiler = desktop.command("x86_64-w64-mingw32-gcc");
    compiler.args(["-Wall", "-Wextra", "-Werror"]).arg(fixture("windows").join(source));
    ensure!(compiler.args(flags).status()?.success(), "cannot compile {source}");
    Ok(())
}

/// Starts `fathom.exe` in a console of its own, as a double click does.
fn open_from_explorer(arguments: &str) -> Result<Game> {
    let desktop = windows()?;
    compile(&desktop, "explorer.c", &["-mwindows", "-o", "explorer-mock.exe"])?;
    open(desktop, &format!("explorer-mock.exe fathom.exe {arguments}"))
}

/// With no window manager, Wine gives the keys to the console until another window is clicked. The
/// console takes them back as it opens or closes, so this has to be repeated until it is seen to work.
fn click_and_press(desktop: &Desktop, key: &str) -> Result<()> {
    desktop.xdotool(&format!("mousemove 5 5 click 1 key {key}")).map(drop)
}

/// What `fathom.exe` prints, if it succeeds.
fn output(desktop: &Desktop, arguments: &[&str]) -> Result<String> {
    let mut command = desktop.command("wine");
    command.arg("fathom.exe").args(arguments).stdout(fs::File::create(desktop.path("output"))?);
    let status = Process(command.spawn()?).ended()?;
    let printed = fs::read_to_string(desktop.path("output"))?;
    ensure!(status.success(), "{printed}");
    Ok(printed)
}

#[test]
#[ignore = "it needs Wine"]
fn every_tape_and_every_stored_format_gives_its_golden() -> Result<()> {
    let desktop = windows()?;
    let folders = ["tapes", "formats"].map(|name| fixture(name).display().to_string());
    let printed = output(&desktop, &["test", &folders[0], &folders[1]])?;
    let on_linux = Command::new(FATHOM).arg("test").args(&folders).output()?;
    assert_eq!(printed.lines().last(), String::from_utf8(on_linux.stdout)?.lines().last());
    Ok(())
}

#[test]
#[ignore = "it needs Wine"]
fn keys_and_the_mouse_play_and_the_game_is_there_after_alt_f4() -> Result<()> {
    let mut game = open(windows()?, &format!("fathom.exe {PLAY}"))?;
    game.desktop.xdotool("key Return")?;
    game.wait_for_words("out.tape", "release GO")?;
    let (x, y) = MOVE_WEST_KEY;
    game.desktop.xdotool(&format!("mousemove {x} {y} mousedown 1"))?;
    game.wait_for_words("out.tape", "hold MOVE-W")?;
    game.desktop.xdotool("mouseup 1")?;
    game.wait_for_words("out.tape", "release MOVE-W")?;
    // Alt Gr arrives as Ctrl and Alt, and with Q it must not quit.
    game.desktop.xdotool("mousemove 1360 760 key ctrl+alt+q shift+Up")?;
    game.wait_for_handheld(&after("GO MOVE-W FIRE-N"))?;
    game.desktop.xdotool("key alt+F4")?;
    assert!(game.fathom.ended()?.success());

    let game = open(game.desktop, &format!("fathom.exe play {SAVE} --mute"))?;
    game.desktop.xdotool("key shift+Down")?;
    game.wait_for_handheld(&after("GO MOVE-W FIRE-N FIRE-S"))
}

#[test]
#[ignore = "it needs Wine"]
fn a_game_that_is_killed_is_continued_from_the_shelf() -> Result<()> {
    let game = open(windows()?, &format!("fathom.exe {PLAY}"))?;
    game.desktop.xdotool("key Return Left")?;
    game.wait_for_words(SAVE, "draft move-w")?;
    let game = open(game.kill()?, "fathom.exe play --mute")?;
    game.desktop.xdotool("key Return")?;
    game.wait_for_paper(1075, 300, true)?;
    game.desktop.xdotool("key Up")?;
    game.wait_for_handheld(&after("GO MOVE-W MOVE-N"))
}

#[test]
#[ignore = "it needs Wine"]
fn alt_enter_fills_the_screen_and_gives_it_back() -> Result<()> {
    let game = open(windows()?, &format!("fathom.exe {PLAY}"))?;
    for size in ["1366x768", "1100x688"] {
        // Enter is held for long enough to repeat, which must not count as more presses.
        game.desktop
            .xdotool("keydown alt keydown Return sleep 1.5 keyup alt sleep 0.3 keyup Return")?;
        game.wait_for_size(size)?;
        game.desktop.window()?;
    }
    assert!(!fs::read_to_string(game.desktop.path("out.tape"))?.contains("hold GO"));
    Ok(())
}

#[test]
#[ignore = "it needs Wine"]
fn the_sound_card_gets_the_tune() -> Result<()> {
    let desktop = windows()?;
    let card = sound_card::plug_in(&desktop, 6)?;
    let _game = open(desktop, "fathom.exe play sea-duel --seed 3")?;
    wait_for("six seconds of sound", || Ok(card.is_finished()))?;
    let heard = sound_card::notes(&card.join().unwrap()?.0, RATE);
    assert!(heard.starts_with(&crate::anchors_aweigh()[..4]), "{heard:?}");
    Ok(())
}

#[test]
#[ignore = "it needs Wine"]
fn a_window_joins_a_linux_host_and_plays_to_the_end() -> Result<()> {
    let desktop = windows()?;
    let hosting = "host sea-duel --headless --guests 1 --listen 127.0.0.1:0 --seed 3 \
                   --set limit=1 --set speed=fast";
    let mut host = desktop.command(FATHOM);
    host.args(hosting.split_whitespace()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut host = Process(host.spawn()?);
    let mut lines = BufReader::new(host.0.stdout.take().context("no pipe")?).lines();
    let mut wait_for_event = |name: &str| -> Result<Value> {
        loop {
            let event: Value = serde_json::from_str(&lines.next().context("the host ended")??)?;
            if event["event"] == name {
                return Ok(event);
            }
        }
    };
    let listening = wait_for_event("listening")?;
    let [address, code] = ["address", "code"].map(|field| listening[field].as_str().unwrap());
    let game = open(desktop, &format!("fathom.exe join {address} {code} --seat ship --mute"))?;
    wait_for_event("started")?;
    game.wait_for_paper(354, 14, false)?;
    game.desktop.xdotool("key Left Return Return")?;
    assert_eq!(wait_for_event("over")?["facts"]["fuel.ship"], 17);
    Ok(())
}

#[test]
#[ignore = "it needs Wine"]
fn a_bots_quotes_reach_it_and_it_ends_with_its_shell() -> Result<()> {
    let desktop = windows()?;
    compile(&desktop, "bot.c", &["-o", "my bot.exe"])?;
    let bot = r#"exec:"my bot.exe" "this & that""#;
    let printed = output(&desktop, &["arena", "sea-duel", bot, "cpu1", "--games", "2", "--json"])?;
    let result: Value = serde_json::from_str(&printed)?;
    assert_eq!((&result["games"], &result["forfeits"]), (&2.into(), &[0, 0].into()));
    // Wine stays for as long as any program does, and the bot never leaves by itself.
    let mut waiting = Process(Command::new("wineserver").arg("--wait").spawn()?);
    assert!(waiting.ended()?.success());
    Ok(())
}

#[test]
#[ignore = "it needs Wine"]
fn closing_the_console_finishes_the_gif() -> Result<()> {
    let mut game = open_from_explorer(PLAY)?;
    wait_for("a key to arrive", || {
        click_and_press(&game.desktop, "Left")?;
        Ok(fs::read_to_string(game.desktop.path("out.tape"))
            .is_ok_and(|tape| tape.contains("hold")))
    })?;
    game.desktop.xdotool("key F9 Return")?;
    game.wait_for_words("out.tape", "release GO")?;
    fs::write(game.desktop.path("close"), "")?;
    assert!(game.fathom.ended()?.success());
    GifPlayer::open(&game.desktop.path("fathom-sea-duel-001.gif")).map(drop)
}

#[test]
#[ignore = "it needs Wine"]
fn a_double_click_leaves_no_console_open() -> Result<()> {
    for (arguments, consoles) in [("play", 1), ("", 0)] {
        let mut game = open_from_explorer(arguments)?;
        wait_for("the consoles", || {
            let found = game.desktop.xdotool("search --onlyvisible --class conhost");
            Ok(found.unwrap_or_default().lines().count() == consoles)
        })?;
        wait_for("Ctrl+Q to end the program", || {
            click_and_press(&game.desktop, "ctrl+q")?;
            Ok(game.fathom.0.try_wait()?.is_some())
        })?;
        assert!(game.fathom.ended()?.success());
    }
    Ok(())
}
