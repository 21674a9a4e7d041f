//! The real window under Xvfb, with real cpal output.

use std::fs;

use anyhow::Result;
use fathom_cartridges::shelf;
use fathom_tests::desktop::{Desktop, Process, wait_for};
use fathom_tests::pictures::{GifPlayer, mean_difference, read_png};
use fathom_tools::{Harness, Playback};

use crate::FATHOM;

const SIZE: (usize, usize) = (1100, 688);
/// The handheld and the table, without the status line where notices appear.
const SCENE: (usize, usize) = (1100, 654);
const GO_KEY: (usize, usize) = (276, 462);
pub const PAPER: u32 = 0xefe8d6;

pub struct Game {
    pub fathom: Process,
    pub window: String,
    pub desktop: Desktop,
}

impl Game {
    pub fn open(arguments: &str) -> Result<Self> {
        Self::open_on(Desktop::start()?, arguments)
    }

    pub fn open_on(desktop: Desktop, arguments: &str) -> Result<Self> {
        Self::of(desktop.spawn(FATHOM, arguments)?, desktop)
    }

    /// Waits for the window of a program that has been started.
    pub fn of(fathom: Process, desktop: Desktop) -> Result<Self> {
        let game = Self { fathom, window: desktop.window()?, desktop };
        wait_for("a first frame", || Ok(game.desktop.pixel(5, 5)? != 0))?;
        Ok(game)
    }

    /// Kills the program outright, and starts it again in the same home.
    pub fn kill_and_open(self, arguments: &str) -> Result<Self> {
        Self::open_on(self.kill()?, arguments)
    }

    pub fn kill(mut self) -> Result<Desktop> {
        self.fathom.0.kill()?;
        self.fathom.0.wait()?;
        wait_for("the window to go", || Ok(self.desktop.pixel(5, 5)? == 0))?;
        Ok(self.desktop)
    }

    pub fn wait_for_words(&self, file: &str, words: &str) -> Result<()> {
        let path = self.desktop.path(file);
        wait_for(words, || Ok(fs::read_to_string(&path).is_ok_and(|text| text.contains(words))))
    }

    /// Each key goes down and up with no pause at all.
    pub fn tap(&self, keys: &str) -> Result<()> {
        self.desktop.xdotool(&format!("key --delay 0 {keys}")).map(drop)
    }

    pub fn wait_for_paper(&self, x: usize, y: usize, is_there: bool) -> Result<()> {
        wait_for("the page to change", || Ok((self.desktop.pixel(x, y)? == PAPER) == is_there))
    }

    pub fn wait_for_message(&self, words: &str) -> Result<()> {
        wait_for(words, || Ok(self.desktop.messages()?.contains(words)))
    }

    pub fn tape(&self) -> Result<String> {
        Ok(fs::read_to_string(self.desktop.path("out.tape"))?)
    }

    /// Quits, and replays the tape that the window wrote.
    pub fn quit(&mut self) -> Result<Harness> {
        self.desktop.xdotool("sleep 0.3 key ctrl+q")?;
        assert!(self.fathom.ended()?.success());
        Ok(Playback::open(&shelf(), &self.desktop.path("out.tape"))?.finish()?)
    }

    /// What `fathom record` paints at the end of a tape.
    pub fn painted(&self, tape: &str) -> Result<Vec<u32>> {
        fs::write(self.desktop.path("wanted.tape"), tape)?;
        self.desktop
            .command(FATHOM)
            .args(["record", "wanted.tape", "-o", "wanted.png"])
            .output()?;
        Ok(read_png(&self.desktop.path("wanted.png"))?.1)
    }

    pub fn wait_for_picture(&self, tape: &str) -> Result<()> {
        let wanted = self.painted(tape)?;
        wait_for(tape, || Ok(wanted.starts_with(&self.desktop.pixels((0, 0), SCENE)?)))
    }
}

#[test]
fn by_keys_from_the_shelf_through_a_battle_and_the_tape_replays_it() -> Result<()> {
    let mut game = Game::open("play --seed 3 --mute --tape out.tape")?;
    assert!(
        game.desktop.xdotool(&format!("getwindowgeometry {}", game.window))?.ends_with("1100x688")
    );
    // The set-up page: level 5 for the sub, and 12 units. Then the letter block, the numeric pad and natural keys.
    game.tap("Return Down Right Down Right Return Return 2 KP_4 shift+Up space Left s Return")?;
    let typed = "cartridge sea-duel\nseed 3\nset players=human,cpu5 skill=12\n\
                 press GO MOVE-E MOVE-W FIRE-N GO MOVE-W FIRE-E GO\nuntil ready\nwait 20";
    game.wait_for_picture(typed)?;
    let (replayed, wanted) = (game.quit()?.show(), Harness::from_tape(&shelf(), typed)?.show());
    assert_eq!(
        (replayed.lcd, replayed.led, replayed.facts),
        (wanted.lcd, wanted.led, wanted.facts)
    );
    assert!(game.tape()?.starts_with("fathom-tape 1\n") && game.tape()?.contains("\ndecide sub "));
    Ok(())
}

#[test]
fn by_mouse_from_the_shelf_through_a_battle_in_a_resized_window() -> Result<()> {
    let mut game = Game::open("play --seed 3 --mute --tape out.tape")?;
    // The cartridge, a person for the sub, and the switch.
    let first = 550 - 104 * (fathom_cartridges::shelf().cartridges().len().min(5) - 1);
    for (x, y) in [(first, 330), (480, 169), (950, 610)] {
        game.desktop.click(x, y)?;
    }
    // At half size, with 225 pixels to spare on each side.
    game.desktop.xdotool(&format!("windowsize --sync {} 1000 344", game.window))?;
    game.wait_for_paper(225 + 535, 100, true)?;
    let (fire_north, sheets_go, pixel_3_4, arrow_east) =
        ((88, 507), (1020, 335), (123, 138), (671, 289));
    for (x, y) in
        [GO_KEY, pixel_3_4, fire_north, GO_KEY, arrow_east, sheets_go, GO_KEY, GO_KEY, GO_KEY]
    {
        game.desktop.click(225 + x / 2, y / 2)?;
    }
    game.desktop.xdotool("click 4")?;
    game.quit()?
        .run("expect fact score.ship 1\nexpect fact ship.x 8\nexpect fact player.sub human")?;
    assert!(game.tape()?.contains("raw pen down lcd 3 4\n") && game.tape()?.contains("knob 136\n"));
    Ok(())
}

/// Types the presses of a tape in which nobody has to wait, and returns the window's own tape.
fn type_without_the_table(tape: &str) -> Result<Harness> {
    let text = fs::read_to_string(crate::fixture(tape))?.replace("hold ", "press ");
    let words = |statement: &'static str| {
        text.lines()
            .filter_map(move |line| line.strip_prefix(statement))
            .flat_map(str::split_whitespace)
    };
    let [name, seed] =
        ["cartridge ", "seed "].map(|statement| words(statement).collect::<String>());
    let settings: Vec<String> = words("set ").map(|setting| format!("--set {setting}")).collect();
    let mut game = Game::open(&format!(
        "play {name} --seed {seed} {} --no-table --mute --tape out.tape",
        settings.join(" ")
    ))?;
    let shelf = shelf();
    let overlay = &shelf.find(&name)?.overlay;
    let pc_key = |name| Ok(char::from(b"123qweasdzxc45"[overlay.find(name)? as usize]).to_string());
    game.desktop.xdotool(&format!(
        "key --delay 2 {}",
        words("press ").map(pc_key).collect::<Result<Vec<_>>>()?.join(" ")
    ))?;
    game.quit()
}

#[test]
fn a_whole_game_of_captain_sonar_with_the_table_hidden() -> Result<()> {
    Ok(type_without_the_table("tapes/captain-sonar/two-people.tape")?.expect("over")?)
}

#[test]
fn a_whole_game_of_trackangel_with_the_table_hidden() -> Result<()> {
    Ok(type_without_the_table("tapes/trackangel/two-people.tape")?.expect("over")?)
}

#[test]
fn a_whole_game_of_starfleet_with_the_table_hidden() -> Result<()> {
    Ok(type_without_the_table("tapes/starfleet/two-people.tape")?.expect("over")?)
}

#[test]
fn turns_of_starfleet_by_mouse() -> Result<()> {
    let settings = "players=human,human system=1";
    let home =
        Harness::from_tape(&shelf(), &format!("cartridge starfleet\nset {settings}\npress GO"))?
            .show()
            .facts;
    let home = home
        .iter()
        .find(|fact| fact.0 == "player1.home")
        .map(|fact| fact.1.to_string())
        .unwrap_or_default();
    let (x, y) = (usize::from(home.as_bytes()[0] - b'A'), home[1..].parse::<usize>()? - 1);
    let mut game = Game::open(&format!(
        "play starfleet --set {} --mute --tape out.tape",
        settings.replace(' ', " --set ")
    ))?;
    let (ok, undo, cargo, scout) = ((1010, 560), (918, 560), (900, 132), (900, 161));
    let (on_the_starmap, on_the_lcd) =
        ((413 + 26 * (x + 1), 53 + 26 * y), (84 + 13 * (x - 1), 86 + 13 * y));
    let take = (608, 402);
    let turns = [
        &[take, cargo, undo, scout, ok, take, ok][..],
        &[take, scout, on_the_starmap, ok, take, ok],
        &[take, on_the_lcd, ok, take, ok],
    ];
    turns.concat().into_iter().try_for_each(|(x, y)| game.desktop.click(x, y))?;
    let harness = game.quit()?;
    let record =
        harness.machine().current_match().map(fathom_machine::Match::record).unwrap_or_default();
    let orders: Vec<String> =
        record.into_iter().map(|line| line.action).filter(|action| action != "ok").collect();
    let scout_to =
        |x: usize| format!("scout-{}-{}{}", home.to_lowercase(), char::from(b'a' + x as u8), y + 1);
    assert_eq!(
        orders,
        ["build-scout".into(), "build-scout".into(), scout_to(x + 1), scout_to(x - 1)]
    );
    Ok(())
}

#[test]
fn auto_repeat_is_one_press_and_losing_focus_releases_it() -> Result<()> {
    let mut game = Game::open("play sea-duel --mute --tape out.tape")?;
    let face = || game.desktop.pixel(240, 402 + 45);
    game.tap("Return")?;
    let at_rest = 0xeac35f;
    wait_for("GO to be up", || Ok(face()? == at_rest))?;
    game.desktop.xdotool("keydown e")?;
    wait_for("GO to go down", || Ok(face()? != at_rest))?;
    let root = game.desktop.xdotool("search --maxdepth 0 --name .*")?;
    game.desktop.xdotool(&format!("sleep 1.2 windowfocus {root} sleep 0.1 keyup e"))?;
    wait_for("GO to come up", || Ok(face()? == at_rest))?;
    game.desktop.xdotool(&format!("windowfocus --sync {}", game.window))?;
    game.quit()?.expect("fact segment 2")?;
    assert_eq!(
        ["hold GO", "release GO"].map(|line| game.tape().unwrap().matches(line).count()),
        [2, 2]
    );
    Ok(())
}

#[test]
fn the_windows_own_keys_do_what_they_say() -> Result<()> {
    let mut game = Game::open("play sea-duel --seed 3 --tape out.tape")?;
    let started = "cartridge sea-duel\nseed 3\npress GO\nwait 20";
    game.wait_for_message("No sound device")?;
    game.tap("F9 Return")?;
    game.wait_for_picture(started)?;
    game.desktop.xdotool("sleep 0.2 key F9 F12")?;
    game.wait_for_message("Saved fathom-sea-duel-001.png")?;
    game.wait_for_message("Saved fathom-sea-duel-001.gif")?;
    assert!(
        read_png(&game.desktop.path("fathom-sea-duel-001.png"))? == (SIZE, game.painted(started)?)
    );
    let mut gif = GifPlayer::open(&game.desktop.path("fathom-sea-duel-001.gif"))?;
    assert!(mean_difference(gif.at(u64::MAX)?, &game.painted(started)?) < 0.5);

    // Help, the hidden table and the shelf each cover the game and give it back.
    for (key, (x, y), is_paper) in
        [("F1", (25, 300), true), ("F2", (1075, 300), false), ("Escape", (1075, 300), false)]
    {
        game.tap(key)?;
        game.wait_for_paper(x, y, is_paper)?;
        game.tap(key)?;
        game.wait_for_picture(started)?;
    }
    // A key pressed during a pause does nothing.
    game.tap("p Up")?;
    wait_for("the pause", || Ok(game.desktop.pixel(40, 38)? == 0xeac35f))?;
    game.tap("p m")?;
    game.wait_for_picture(started)?;
    game.tap("F6 F9")?;
    game.quit()?.expect("fact phase setup")?;
    assert!(game.desktop.path("fathom-sea-duel-002.gif").exists(), "quitting finishes a GIF");
    assert_eq!(
        game.desktop.messages()?.lines().filter(|line| !line.contains("fathom-sea-duel-")).count(),
        1
    );
    Ok(())
}

#[test]
fn a_tape_is_shown_and_then_the_keys_take_over() -> Result<()> {
    let (folder, tape) =
        (tempfile::tempdir()?, "cartridge sea-duel\nseed 2\npress GO MOVE-N\nwait 20");
    fs::write(folder.path().join("a.tape"), tape)?;
    let game = Game::open(&format!("play {} --mute", folder.path().join("a.tape").display()))?;
    game.wait_for_picture(tape)?;
    game.desktop.xdotool("sleep 1 key Left")?;
    game.wait_for_picture(&format!("{tape}\npress MOVE-W\nwait 20"))
}
