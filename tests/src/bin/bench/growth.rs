//! Costs that must keep in step with the size of what users gather: strokes, images and saves.

use std::fmt::Write;
use std::fs;
use std::path::Path;
use std::time::Instant;

use anyhow::{Context, Result};
use fathom_tests::desktop::{Desktop, SCREEN, wait_for};
use fathom_tools::{Harness, Save};

use crate::process::{run, run_in_turn, timed};
use crate::{judge, median};

const KEPT_GAMES: u32 = 5000;
/// How many times as much ten times the size may cost.
const MOST_GROWTH: f64 = 12.0;
const RUNS: usize = 11;

pub fn measure(fathom: &Path) -> Result<()> {
    println!("\ngrowth");
    strokes(fathom)?;
    start_up(fathom)?;
    start_with_a_history(fathom)?;
    large_gif(fathom)
}

fn judge_growth(what: &str, small_seconds: f64, large_seconds: f64) {
    let growth = large_seconds / small_seconds;
    let figure = format!(
        "{:.0} ms, then {:.0}: {growth:.1} times",
        small_seconds * 1000.0,
        large_seconds * 1000.0
    );
    judge(what, &figure, "12 times at most", growth <= MOST_GROWTH);
}

fn strokes(fathom: &Path) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let draw = |count: usize| -> Result<_> {
        let mut tape = String::from("cartridge sector\nseed 1\nset plotting=hand\n");
        for stroke in 0..count {
            let x = 20 + stroke % 50;
            let y = 20 + stroke / 50;
            writeln!(tape, "pen down chart {x} {y}")?;
            writeln!(tape, "pen move chart {} {}", x + 3, y + 1)?;
            writeln!(tape, "pen up chart {} {}", x + 5, y + 4)?;
        }
        let path = folder.path().join(format!("{count}.tape"));
        fs::write(&path, tape)?;
        let mut command = timed(fathom);
        command.arg("run").arg(path);
        Ok(command)
    };
    let [(few, _), (many, _)] = run_in_turn([&mut draw(300)?, &mut draw(3000)?], RUNS)?;
    judge_growth("300 crayon strokes, and 3,000", few, many);
    Ok(())
}

fn start_up(fathom: &Path) -> Result<()> {
    let small = desktop_with(60, 500)?;
    let large = desktop_with(600, 5000)?;
    let mut few = Vec::new();
    let mut many = Vec::new();
    for _ in 0..RUNS {
        few.push(seconds_to_the_shelf(fathom, &small)?);
        many.push(seconds_to_the_shelf(fathom, &large)?);
    }
    judge_growth("start with 60 images, 500 saves; ten times", median(few), median(many));
    Ok(())
}

fn start_with_a_history(fathom: &Path) -> Result<()> {
    let empty = desktop_with(0, 0)?;
    let full = desktop_with(0, 0)?;
    fs::create_dir_all(full.path("home/history"))?;
    for number in 0..KEPT_GAMES {
        let file =
            format!("home/history/{:010}-{number:016x}.sea-duel.save", 1_800_000_000 + number);
        fs::write(full.path(&file), include_str!("../../../formats/kept-game-1.kept"))?;
    }
    let mut without = Vec::new();
    let mut with = Vec::new();
    for _ in 0..RUNS {
        without.push(1000.0 * seconds_to_the_shelf(fathom, &empty)?);
        with.push(1000.0 * seconds_to_the_shelf(fathom, &full)?);
    }
    let (without, with) = (median(without), median(with));
    let figure = format!("{without:.0} ms, {with:.0} ms");
    judge(
        "start with no kept games; with 5,000",
        &figure,
        "a fifth more at most",
        with <= 1.2 * without,
    );
    Ok(())
}

/// Every image is different, and the saves are shared among the five games.
fn desktop_with(images: u16, saves: usize) -> Result<Desktop> {
    let desktop = Desktop::start()?;
    fs::create_dir_all(desktop.path("home/cartridges"))?;
    fs::create_dir_all(desktop.path("home/saves"))?;
    for number in 0..images {
        let mut rom = fathom_roms::microvision::SEA_WALL.to_vec();
        rom.truncate(rom.len() - 2);
        rom.extend(number.to_le_bytes());
        fs::write(desktop.path(&format!("home/cartridges/game-{number}.bin")), rom)?;
    }
    let shelf = fathom_cartridges::shelf();
    let games: Vec<_> =
        shelf.cartridges().iter().filter(|spec| spec.options.seating().sides() > 0).collect();
    for spec in &games {
        let begun = Harness::from_tape(&shelf, &format!("cartridge {}\npress K6", spec.name))?;
        let text = Save::of(begun.machine()).context("no save")?.text();
        for number in 1..=saves / games.len() {
            let file = format!("home/saves/{}.unfinished-{number}.save", spec.name);
            fs::write(desktop.path(&file), &text)?;
        }
    }
    Ok(desktop)
}

fn seconds_to_the_shelf(fathom: &Path, desktop: &Desktop) -> Result<f64> {
    // A row near the foot of the centred window, so the whole first frame has arrived.
    let is_painted = || Ok(desktop.pixel(SCREEN.0 / 2, SCREEN.1 / 2 + 342)? != 0);
    wait_for("the last window to close", || is_painted().map(|painted: bool| !painted))?;
    let started = Instant::now();
    let _window = desktop.spawn(fathom, "play --mute")?;
    wait_for("the shelf", is_painted)?;
    Ok(started.elapsed().as_secs_f64())
}

fn large_gif(fathom: &Path) -> Result<()> {
    let folder = tempfile::tempdir()?;
    fs::write(folder.path().join("short.tape"), "cartridge sea-duel\nwait 2")?;
    let mut command = timed(fathom);
    command.current_dir(folder.path());
    command.args("record short.tape -o short.gif --view lcd --scale 20".split(' '));
    let (_, megabytes) = run(&mut command, 3)?;
    let figure = format!("{megabytes:.0} MB");
    judge("a two-tick GIF of the LCD at scale 20", &figure, "under 200 MB", megabytes < 200.0);
    Ok(())
}
