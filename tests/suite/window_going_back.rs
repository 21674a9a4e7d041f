//! Taking back and redoing in the real window, and the keys that a slip must not press.

use std::fs;

use anyhow::Result;
use fathom_cartridges::shelf;
use fathom_machine::{Machine, Match};
use fathom_tests::desktop::{Desktop, wait_for};
use fathom_tools::{Harness, Playback, Save};

use crate::window::Game;

const PLAY: &str = "play sea-duel --seed 3 --mute --set speed=fast --set players=human,random";
const UNFINISHED: &str = "home/saves/sea-duel.unfinished-1.save";

/// The tape of a game up to the orders of its next turn.
fn after(turns: &[&str]) -> String {
    let keys: Vec<String> = turns.iter().map(|order| format!("{order} GO GO")).collect();
    format!(
        "cartridge sea-duel\nseed 3\nset speed=fast players=human,random\n\
         press GO {}\nuntil ready\nwait 20",
        keys.join(" ")
    )
}

fn two_turns(arguments: &str) -> Result<Game> {
    let game = Game::open(arguments)?;
    game.tap("Return")?;
    game.wait_for_picture(&after(&[]))?;
    game.tap("Up Return Return")?;
    game.wait_for_picture(&after(&["MOVE-N"]))?;
    game.tap("Left Return Return")?;
    game.wait_for_picture(&after(&["MOVE-N", "MOVE-W"]))?;
    Ok(game)
}

#[test]
fn a_tap_takes_back_a_turn_a_hold_stops_at_the_start_and_redo_undoes_it_all() -> Result<()> {
    let mut game = two_turns(&format!("{PLAY} --tape out.tape"))?;
    game.tap("Prior")?;
    game.wait_for_picture(&after(&["MOVE-N"]))?;
    game.wait_for_words(UNFINISHED, "practice true")?;
    game.desktop.xdotool("key Next keydown Prior")?;
    game.wait_for_picture(&after(&[]))?;
    game.desktop.xdotool("keyup Prior key Prior Prior keydown Next")?;
    game.wait_for_picture(&after(&["MOVE-N", "MOVE-W"]))?;
    game.desktop.xdotool("keyup Next")?;
    game.wait_for_words(UNFINISHED, "practice false")?;

    game.tap("Prior Down Return Return")?;
    let other_way = after(&["MOVE-N", "MOVE-S"]);
    game.wait_for_picture(&other_way)?;
    game.tap("Next")?;
    assert_eq!(game.quit()?.show().facts, Harness::from_tape(&shelf(), &other_way)?.show().facts);
    Ok(())
}

#[test]
fn a_game_that_is_killed_after_going_back_can_still_be_redone_and_taken_back() -> Result<()> {
    let game = two_turns(PLAY)?;
    game.tap("Prior Prior")?;
    wait_for("the start to be saved", || {
        let saved = fs::read_to_string(game.desktop.path(UNFINISHED)).unwrap_or_default();
        Ok(saved.contains("\nredo.") && !saved.contains("\ngame.act"))
    })?;
    let mut game = game.kill_and_open(&format!("play {UNFINISHED} --mute --tape out.tape"))?;
    game.tap("Next Next")?;
    game.wait_for_picture(&after(&["MOVE-N", "MOVE-W"]))?;
    game.tap("Prior")?;
    game.wait_for_picture(&after(&["MOVE-N"]))?;
    game.quit()?;
    // No tape can follow such a jump, so each has begun another.
    let mut last = Playback::open(&shelf(), &game.desktop.path("out-003.tape"))?.finish()?;
    Ok(last.expect("fact battles 1")?)
}

#[test]
fn an_image_is_rewound_by_time_and_comes_forward_to_where_it_was() -> Result<()> {
    let game = Game::open("play sea-wall --mute")?;
    let clock = || -> Result<u64> {
        let file = game.desktop.path("home/saves/sea-wall.quick.save");
        fs::remove_file(&file).ok();
        game.tap("F5")?;
        wait_for("the save", || Ok(file.exists()))?;
        Ok(Save::read(&file)?.ledger.need("clock")?.word()?)
    };
    wait_for("a second of play", || Ok(clock()? > 60))?;
    game.tap("p")?;
    let latest = clock()?;
    game.desktop.xdotool("keydown Prior")?;
    wait_for("the start", || Ok(clock()? == 0))?;
    game.desktop.xdotool("keyup Prior keydown Next")?;
    wait_for("the way forward", || Ok(clock()? >= latest))?;
    assert_eq!(clock()?, latest);
    Ok(())
}

#[test]
fn keys_that_keep_coming_do_not_skip_the_result() -> Result<()> {
    let mut game =
        Game::open("play sea-duel --mute --set speed=fast --set limit=1 --tape out.tape")?;
    // A burst within a tick, and then three seconds of every key that stands for GO.
    game.tap(&"Return ".repeat(12))?;
    game.desktop.xdotool(&format!("key --delay 200 {}", "Return e space ".repeat(5)))?;
    game.wait_for_words("home/results.txt", "against sea-duel")?;
    Ok(game.quit()?.expect("fact phase over")?)
}

#[test]
fn sectors_finder_and_evasion_ask_before_a_pc_key_presses_them() -> Result<()> {
    let mut game = Game::open("play sector --seed 3 --mute --tape out.tape")?;
    game.tap("5 5 Return 4 Escape KP_Multiply Return Left 4 Right Return")?;
    let replayed = game.quit()?;
    let record = replayed.machine().current_match().map(Match::record).unwrap_or_default();
    assert_eq!(record.into_iter().map(|line| line.action).collect::<Vec<_>>(), ["left", "evasive"]);
    Ok(())
}

#[test]
fn rivals_in_one_window_get_the_pause_that_tells_no_secret() -> Result<()> {
    let pause = |settings: &str| -> Result<String> {
        let arguments = format!("play captain-sonar --mute --tape out.tape {settings}");
        let machine: Machine =
            Game::open_on(Desktop::start()?, &arguments)?.quit()?.machine().clone();
        Ok(machine.options().get("pause").into())
    };
    assert_eq!(pause("--set players=human,human")?, "every");
    assert_eq!(pause("--set players=human,cpu3")?, "smart");
    Ok(())
}

#[test]
fn the_stored_save_with_a_turn_to_redo_redoes_it() -> Result<()> {
    let desktop = Desktop::start()?;
    fs::copy(crate::fixture("formats/save-1-redo.save"), desktop.path("kept.save"))?;
    let game = Game::open_on(desktop, "play kept.save --mute")?;
    game.wait_for_picture(&after(&["MOVE-N"]))?;
    game.tap("Next")?;
    game.wait_for_picture(&after(&["MOVE-N", "MOVE-W"]))
}
