//! The real window's sound, through ALSA into a pipe.

use std::fs::File;

use anyhow::Result;
use fathom_tests::desktop::{Desktop, wait_for};
use fathom_tests::sound_card::{self, RATE};

use crate::window::Game;

const PLAY: &str = "play sea-duel --seed 3";

/// Switches off and on, which plays the tune, until the card has heard some notes of it.
fn wait_for_the_tune(game: &Game, card: &File) -> Result<()> {
    wait_for("the sound to come back", || {
        game.tap("F6")?;
        let (samples, _) = sound_card::listen(card.try_clone()?, 3)?;
        let heard = sound_card::notes(&samples, RATE);
        Ok(heard.windows(3).any(|notes| notes == &crate::anchors_aweigh()[..3]))
    })
}

/// Waits while the mouse stirs, since a window that is left alone does not look for a card.
fn play_until(game: &Game, what: &str, mut holds: impl FnMut() -> Result<bool>) -> Result<()> {
    wait_for(what, || {
        game.desktop
            .xdotool("mousemove_relative 1 0 sleep 0.1 mousemove_relative -- -1 0")
            .and_then(|_| holds())
    })
}

fn wait_for_the_notice(game: &Game) -> Result<()> {
    let has_gone = || Ok(game.desktop.messages()?.contains("The sound device has gone"));
    play_until(game, "the notice", has_gone)
}

#[test]
fn the_sound_card_gets_the_tune_and_gets_it_again_after_a_stall() -> Result<()> {
    let desktop = Desktop::start()?;
    let card = sound_card::plug_in(&desktop, 8)?;
    let game = Game::open_on(desktop, PLAY)?;
    wait_for("eight seconds of sound", || Ok(card.is_finished()))?;
    let (samples, stalled_card) = card.join().unwrap()?;
    assert_eq!(sound_card::notes(&samples, RATE), crate::anchors_aweigh()[..10]);
    game.tap("Return")?;
    wait_for_the_notice(&game)?;
    game.wait_for_picture("cartridge sea-duel\nseed 3\npress GO\nwait 20")?;
    wait_for_the_tune(&game, &stalled_card)?;
    assert_eq!(game.desktop.messages()?.lines().count(), 1);
    Ok(())
}

#[test]
fn a_closed_pipe_gets_one_notice_and_the_next_card_gets_the_sound() -> Result<()> {
    let desktop = Desktop::start()?;
    let card = sound_card::plug_in(&desktop, 1)?;
    let game = Game::open_on(desktop, PLAY)?;
    drop(card.join().unwrap()?);
    wait_for_the_notice(&game)?;
    let next = sound_card::install(&game.desktop, "next")?;
    let opening = std::thread::spawn(move || File::open(next));
    play_until(&game, "the next card to be opened", || Ok(opening.is_finished()))?;
    wait_for_the_tune(&game, &opening.join().unwrap()?)?;
    assert_eq!(game.desktop.messages()?.lines().count(), 1);
    Ok(())
}

#[test]
fn the_sound_card_is_let_go_in_silence_and_taken_up_again_without_a_notice() -> Result<()> {
    let desktop = Desktop::start()?;
    let card = sound_card::plug_in(&desktop, 3600)?;
    let game = Game::open_on(desktop, PLAY)?;
    wait_for("the card to be closed", || Ok(card.is_finished()))?;
    drop(card.join().unwrap()?);
    let next = sound_card::install(&game.desktop, "next")?;
    let next = std::thread::spawn(move || sound_card::listen(File::open(next)?, 3600));
    game.tap("F6")?;
    wait_for("the next card to be closed", || Ok(next.is_finished()))?;
    let (samples, _) = next.join().unwrap()?;
    assert_eq!(sound_card::notes(&samples, RATE), crate::anchors_aweigh()[..10]);
    assert_eq!(game.desktop.messages()?, "");
    Ok(())
}
