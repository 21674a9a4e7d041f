//! The real window under Xvfb. These prove the shell; the app has its own tests, in process.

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
const HANDHELD: (usize, usize) = (360, 654);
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

    /// The size is such as `1100x688`. The window may be a new one by then.
    pub fn wait_for_size(&self, size: &str) -> Result<()> {
        wait_for(size, || {
            let geometry =
                self.desktop.xdotool("search --onlyvisible --name Fathom getwindowgeometry");
            Ok(geometry.is_ok_and(|geometry| geometry.ends_with(size)))
        })
    }

    pub fn wait_for_message(&self, words: &str) -> Result<()> {
        wait_for(words, || Ok(self.desktop.messages()?.contains(words)))
    }

    pub fn tape(&self) -> Result<String> {
        Ok(fs::read_to_string(self.desktop.path("out.tape"))?)
    }

    /// Quits, and replays the tape that the window wrote.
    pub fn quit(&mut self) -> Result<Harness> {
        self.desktop.xdotool("key ctrl+q")?;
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

    /// Waits until the handheld looks as it does at the end of a tape.
    pub fn wait_for_handheld(&self, tape: &str) -> Result<()> {
        let painted = self.painted(tape)?;
        let rows = painted.chunks(SIZE.0).take(HANDHELD.1);
        let wanted: Vec<u32> = rows.flat_map(|row| &row[..HANDHELD.0]).copied().collect();
        wait_for(tape, || Ok(self.desktop.pixels((0, 0), HANDHELD)? == wanted))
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
    // More options: level 5, and 12 units.
    game.tap("Return Down Right Return Right Down Down Down Right Return")?;
    // The letter block, the numeric pad and natural keys.
    game.tap("2 KP_4 shift+Up space Left s Return")?;
    let typed = "cartridge sea-duel\nseed 3\nset players=human,cpu5 skill=12\n\
                 press GO MOVE-E MOVE-W FIRE-N GO MOVE-W FIRE-E GO\nuntil ready\nwait 20";
    game.wait_for_picture(typed)?;
    let replayed = game.quit()?.show();
    let wanted = Harness::from_tape(&shelf(), typed)?.show();
    assert_eq!(
        (replayed.lcd, replayed.led, replayed.facts),
        (wanted.lcd, wanted.led, wanted.facts)
    );
    assert!(game.tape()?.starts_with("fathom-tape 1\n") && game.tape()?.contains("\ndecide sub "));
    Ok(())
}

#[test]
fn clicks_and_the_wheel_land_in_a_resized_window() -> Result<()> {
    let desktop = Desktop::with_screen((1920, 1080), 24)?;
    let mut game = Game::open_on(desktop, "play sea-duel --seed 3 --mute --tape out.tape")?;
    // Half as large again.
    game.desktop.xdotool(&format!("windowsize --sync {} 1650 1032", game.window))?;
    game.wait_for_paper(1615, 500, true)?;
    let pixel_3_4 = (123, 138);
    for (x, y) in [GO_KEY, pixel_3_4] {
        game.desktop.click(x * 3 / 2, y * 3 / 2)?;
    }
    game.desktop.xdotool("click 4")?;
    game.wait_for_words("out.tape", "knob 136\n")?;
    game.quit()?.expect("fact segment 1")?;
    assert!(game.tape()?.contains("raw pen down lcd 3 4\n"));
    Ok(())
}

#[test]
fn a_page_is_laid_out_again_for_a_narrow_window() -> Result<()> {
    let game = Game::open("play --mute")?;
    game.tap("F4")?;
    game.wait_for_paper(1000, 500, true)?;
    game.desktop.xdotool(&format!("windowsize --sync {} 360 640", game.window))?;
    // A picture that was only scaled would leave the top of the window dark.
    game.wait_for_paper(8, 60, true)
}

#[test]
fn auto_repeat_is_one_press_and_losing_focus_releases_it() -> Result<()> {
    let mut game = Game::open("play sea-duel --mute --tape out.tape")?;
    let face = || game.desktop.pixel(240, 402 + 45);
    let at_rest = 0xeac35f;
    // While a GIF is being made, its seconds are counted at the foot of the window.
    let seconds = || game.desktop.pixels((1040, 660), (40, 22));
    game.tap("F9 Return")?;
    wait_for("GO to be up", || Ok(face()? == at_rest))?;
    game.desktop.xdotool("keydown e")?;
    wait_for("GO to go down", || Ok(face()? != at_rest))?;
    game.wait_for_words("out.tape", "hold GO")?;
    for _ in 0..3 {
        let before = seconds()?;
        wait_for("the key to have repeated", || Ok(seconds()? != before))?;
    }
    let root = game.desktop.xdotool("search --maxdepth 0 --name .*")?;
    game.desktop.xdotool(&format!("windowfocus {root}"))?;
    wait_for("GO to come up", || Ok(face()? == at_rest))?;
    game.desktop.xdotool(&format!("keyup e windowfocus --sync {}", game.window))?;
    game.quit()?.expect("fact segment 2")?;
    let tape = game.tape()?;
    assert_eq!(["hold GO", "release GO"].map(|line| tape.matches(line).count()), [2, 2]);
    Ok(())
}

#[test]
fn a_picture_and_a_gif_are_what_the_window_shows() -> Result<()> {
    let game = Game::open("play sea-duel --seed 3")?;
    let started = "cartridge sea-duel\nseed 3\npress GO\nwait 20";
    game.wait_for_message("No sound device")?;
    game.tap("Return")?;
    game.wait_for_picture(started)?;
    game.tap("F9 F9 F12")?;
    game.wait_for_message("Saved fathom-sea-duel-001.png")?;
    game.wait_for_message("Saved fathom-sea-duel-001.gif")?;
    let painted = game.painted(started)?;
    let mut gif = GifPlayer::open(&game.desktop.path("fathom-sea-duel-001.gif"))?;
    assert!(mean_difference(gif.at(u64::MAX)?, &painted) < 0.5);
    assert!(read_png(&game.desktop.path("fathom-sea-duel-001.png"))? == (SIZE, painted));
    Ok(())
}

#[test]
fn a_named_size_lays_the_window_out_as_the_recorder_does() -> Result<()> {
    let game = Game::open("play sea-duel --seed 3 --size 390x700 --mute")?;
    fs::write(game.desktop.path("a.tape"), "cartridge sea-duel\nseed 3\npress GO\nwait 20")?;
    let arguments = ["record", "a.tape", "--size", "390x700", "-o", "a.png"];
    game.desktop.command(FATHOM).args(arguments).output()?;
    let (size, wanted) = read_png(&game.desktop.path("a.png"))?;
    assert_eq!(size, (390, 700));
    game.tap("Return")?;
    // The bar at the foot also has a sign for the muting.
    wait_for("the table", || Ok(wanted.starts_with(&game.desktop.pixels((0, 0), (390, 648))?)))
}

#[test]
fn a_narrow_window_widens_for_the_table() -> Result<()> {
    let game = Game::open("play sea-duel --no-table --mute")?;
    let size = || game.desktop.xdotool("search --onlyvisible --name Fathom getwindowgeometry");
    assert!(size()?.ends_with("364x688"));
    game.tap("F2")?;
    wait_for("a wider window", || Ok(size().is_ok_and(|size| size.ends_with("1100x688"))))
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

    let game = game.kill_and_open("play after/game.bin --mute --tape out.tape")?;
    game.tap("F8")?;
    game.wait_for_words("out-001.tape", "load")?;
    let loaded = Playback::open(&shelf(), &game.desktop.path("out-001.tape"))?;
    assert_eq!(loaded.machine().handset(0).knob(), 136);
    Ok(())
}

#[test]
fn a_source_is_assembled_again_when_its_include_is_saved() -> Result<()> {
    let desktop = Desktop::start()?;
    fs::write(desktop.path("game.asm"), "cpu 8021\ninclude part.inc")?;
    fs::write(desktop.path("part.inc"), "nop")?;
    let game = Game::open_on(desktop, "play game.asm --mute --tape out.tape")?;
    fs::write(game.desktop.path("part.inc"), " nopp")?;
    game.wait_for_message("part.inc:1: unknown instruction")?;
    fs::write(game.desktop.path("part.inc"), "inc a")?;
    // Each build has a tape of its own.
    game.wait_for_words("out-001.tape", "game.asm")
}
