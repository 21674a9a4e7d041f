//! The real window when its desktop lets it down.

use std::fs;

use anyhow::Result;
use fathom_cartridges::shelf;
use fathom_tests::desktop::{Desktop, Process, wait_for};
use fathom_tests::pictures::{GifPlayer, mean_difference};
use fathom_tools::Playback;

use crate::FATHOM;
use crate::window::Game;

const PLAY: &str = "play sea-duel --seed 3 --mute --tape out.tape";
const OPENING: &str = "cartridge sea-duel\nseed 3\npress GO MOVE-N\nwait 20";

fn drafts(desktop: &Desktop) -> Result<usize> {
    let entries = fs::read_dir(desktop.path("."))?.flatten();
    Ok(entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(".fathom-")).count())
}

fn filming() -> Result<Game> {
    let game = Game::open(PLAY)?;
    game.tap("F9 Return Up")?;
    game.wait_for_picture(OPENING)?;
    wait_for("the GIF's draft", || Ok(drafts(&game.desktop)? > 0))?;
    Ok(game)
}

#[test]
fn no_ending_that_can_be_caught_loses_the_gif_or_the_tape() -> Result<()> {
    let endings: [fn(&mut Game) -> Result<()>; 4] = [
        |game| game.desktop.end_server(),
        |game| game.desktop.xdotool(&format!("windowkill {}", game.window)).map(drop),
        |game| game.desktop.xdotool(&format!("windowclose {}", game.window)).map(drop),
        // A logout sends both.
        |game| game.fathom.signal("HUP").and_then(|()| game.fathom.signal("TERM")),
    ];
    for (index, end) in endings.into_iter().enumerate() {
        let mut game = filming()?;
        end(&mut game)?;
        game.fathom.ended()?;
        let mut gif = GifPlayer::open(&game.desktop.path("fathom-sea-duel-001.gif"))?;
        assert!(
            mean_difference(gif.at(u64::MAX)?, &game.painted(OPENING)?) < 1.0,
            "ending {index}"
        );
        Playback::open(&shelf(), &game.desktop.path("out.tape"))?.finish()?.expect("lamps N")?;
        assert_eq!(drafts(&game.desktop)?, 0, "ending {index}");
    }
    Ok(())
}

#[test]
fn nohup_still_keeps_the_window_open() -> Result<()> {
    let desktop = Desktop::start()?;
    let fathom = desktop.command("nohup").arg(FATHOM).args(PLAY.split(' ')).spawn()?;
    let game = Game::of(Process(fathom), desktop)?;
    game.fathom.signal("HUP")?;
    game.tap("Return Up")?;
    game.wait_for_picture(OPENING)
}

#[test]
fn what_a_kill_leaves_is_cleared_at_the_next_start() -> Result<()> {
    let desktop = filming()?.kill()?;
    assert!(drafts(&desktop)? > 0);
    let game = Game::open_on(desktop, "play --mute")?;
    wait_for("the draft to go", || Ok(drafts(&game.desktop)? == 0))
}
