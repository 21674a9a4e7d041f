//! Two real windows, linked over TCP.

use anyhow::{Context, Result};

use crate::window::Game;

/// A place that is paper on the lobby's page, and the backdrop in play.
const MARGIN: (usize, usize) = (354, 14);

#[test]
fn two_windows_link_and_play_on_after_a_kill() -> Result<()> {
    let host = Game::open("host sea-duel --listen 127.0.0.1:0 --seed 3 --mute")?;
    let messages = host.desktop.messages()?;
    let join =
        messages.split("with: fathom ").nth(1).context("no invitation")?.to_owned() + " --mute";
    let guest = Game::open(&join)?;
    let in_play = |window: &Game, is_on: bool| window.wait_for_paper(MARGIN.0, MARGIN.1, !is_on);
    in_play(&guest, false)?;
    host.tap("Return")?;
    in_play(&guest, true)?;

    host.tap("Left Return")?;
    guest.tap("Up shift+Right")?;
    host.wait_for_words(
        "home/saves/sea-duel.unfinished-1.save",
        "handset2.draft move-w go\ngame.handset3.draft move-n fire-e\n",
    )?;
    let desktop = guest.kill()?;
    in_play(&host, false)?;
    let guest = Game::open_on(desktop, &join)?;
    in_play(&host, true)?;
    in_play(&guest, true)?;

    guest.tap("Return Return")?;
    host.tap("Return")?;
    let unlinked = "cartridge sea-duel\nseed 3\nset players=human,human handset.sub=2\n\
                    press GO MOVE-W GO GO\nhandset 2\npress MOVE-N FIRE-E GO GO\nuntil ready\nwait 20";
    // The tables have the people's names, which a tape does not.
    guest.wait_for_handheld(unlinked)?;
    host.wait_for_handheld(&format!("{unlinked}\nhandset 1"))
}
