//! Two real windows, linked.

use anyhow::{Context, Result};
use fathom_tests::desktop::wait_for;

use crate::window::Game;

const SAVE: &str = "home/saves/sea-duel.unfinished-1.save";
/// A place that is paper on the lobby's page, and the backdrop in play.
const MARGIN: (usize, usize) = (354, 300);

#[test]
fn two_windows_link_from_the_shelf_and_play_through_a_drop() -> Result<()> {
    let (host, guest) = (Game::open("play --seed 3 --mute")?, Game::open("play --mute")?);
    host.tap("Return h")?;
    host.wait_for_message("fathom join")?;
    let messages = host.desktop.messages()?;
    let (address, code) = messages
        .split("fathom join ")
        .nth(1)
        .and_then(|rest| rest.trim().split_once(' '))
        .context("no address")?;
    guest.desktop.click(446, 628)?;
    guest.desktop.xdotool(&format!("type --delay 40 {address}"))?;
    guest
        .desktop
        .xdotool(&format!("sleep 0.2 key Tab sleep 0.2 type --delay 40 {}", code.to_lowercase()))?;
    guest.desktop.xdotool("sleep 0.2 key Return")?;
    wait_for("the lobby", || Ok(guest.desktop.pixel(140, 385)? != 0xefe8d6))?;
    host.tap("Return")?;
    let in_play = |window: &Game, is_on: bool| window.wait_for_paper(MARGIN.0, MARGIN.1, !is_on);
    in_play(&host, true).and_then(|()| in_play(&guest, true))?;

    // Both write their orders at once. Rewinding and loading do nothing.
    host.tap("Left Return Prior F5 F8")?;
    guest.tap("Up shift+Right")?;
    host.wait_for_words(SAVE, "handset2.draft move-w go\ngame.handset3.draft move-n fire-e\n")?;
    let guest = guest.kill_and_open("play --mute")?;
    in_play(&host, false)?;
    // The page offers the last game.
    guest.desktop.click(446, 628)?;
    guest.tap("Return")?;
    in_play(&host, true).and_then(|()| in_play(&guest, true))?;
    guest.tap("F9 Return Return")?;
    host.tap("Return")?;
    let unlinked = "cartridge sea-duel\nseed 3\nset players=human,human handset.sub=2\npress GO MOVE-W GO GO\n\
        handset 2\npress MOVE-N FIRE-E GO GO\nuntil ready\nwait 20";
    guest.wait_for_picture(unlinked)?;
    host.wait_for_picture(&format!("{unlinked}\nhandset 1"))?;
    guest.tap("F9")?;
    guest.wait_for_message("Saved fathom-sea-duel-001.gif")?;
    assert!(!host.desktop.path("home/saves/sea-duel.quick.save").exists());

    // The guest comes back by the command line too. Then it goes for good,
    // and the host gives its seat to the computer.
    let guest = guest.kill_and_open("play --mute")?;
    in_play(&host, false)?;
    let guest = guest.kill_and_open(&format!("join {address} {code} --mute"))?;
    in_play(&host, true).and_then(|()| in_play(&guest, true))?;
    let _gone = guest.kill_and_open("play --mute")?;
    in_play(&host, false)?;
    host.tap("Return Right Return")?;
    host.wait_for_words(SAVE, "set seat.sub=cpu4")?;
    in_play(&host, true)
}
