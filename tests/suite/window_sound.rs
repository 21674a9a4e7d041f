//! The real window's sound, through ALSA into a pipe.

use std::fs::File;

use anyhow::Result;
use fathom_tests::desktop::{Desktop, wait_for};
use fathom_tests::sound_card::{self, RATE};

use crate::window::Game;

const PLAY: &str = "play sea-duel --seed 3";

/// Switches off and on, which plays the tune, until the card has heard some notes of it.
fn wait_for_the_tune(game: &Game, mut card: File) -> Result<()> {
    for _ in 0..8 {
        game.tap("F6")?;
        let (samples, same_card) = sound_card::listen(card, 3)?;
        let heard = sound_card::notes(&samples, RATE);
        if heard.windows(3).any(|notes| notes == &crate::anchors_aweigh()[..3]) {
            return Ok(());
        }
        card = same_card;
    }
    anyhow::bail!("the sound never came back")
}

#[test]
fn the_sound_card_gets_the_tune_and_gets_it_again_after_a_stall() -> Result<()> {
    let desktop = Desktop::start()?;
    let card = sound_card::plug_in(&desktop, 8)?;
    let game = Game::open_on(desktop, PLAY)?;
    wait_for("eight seconds of sound", || Ok(card.is_finished()))?;
    let (samples, stalled_card) = card.join().unwrap()?;
    assert_eq!(sound_card::notes(&samples, RATE), crate::anchors_aweigh()[..10]);
    game.wait_for_message("The sound device has gone")?;
    game.tap("Return")?;
    game.wait_for_picture("cartridge sea-duel\nseed 3\npress GO\nwait 20")?;
    wait_for_the_tune(&game, stalled_card)?;
    assert_eq!(game.desktop.messages()?.lines().count(), 1);
    Ok(())
}

#[test]
fn a_closed_pipe_gets_one_notice_and_the_next_card_gets_the_sound() -> Result<()> {
    let desktop = Desktop::start()?;
    let card = sound_card::plug_in(&desktop, 1)?;
    let game = Game::open_on(desktop, PLAY)?;
    drop(card.join().unwrap()?);
    game.wait_for_message("The sound device has gone")?;
    let next = sound_card::install(&game.desktop, "next")?;
    let opening = std::thread::spawn(move || File::open(next));
    wait_for("the next card to be opened", || Ok(opening.is_finished()))?;
    wait_for_the_tune(&game, opening.join().unwrap()?)?;
    assert_eq!(game.desktop.messages()?.lines().count(), 1);
    Ok(())
}
