//! The real window on desktops that differ from the usual one.

use anyhow::{Result, ensure};
use fathom_tests::desktop::{Desktop, Process, SCREEN, wait_for};

use crate::FATHOM;
use crate::window::{Game, PAPER};

const PLAY: &str = "play sea-duel --mute --tape out.tape";

fn output_of(desktop: &Desktop, program: &str, arguments: &[&str]) -> Result<String> {
    let output = desktop.command(program).args(arguments).output()?;
    ensure!(output.status.success(), "{program}: {}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?)
}

/// The keys of the handheld that were pressed, once the window has been told to quit.
fn keys_held(mut game: Game) -> Result<String> {
    assert!(game.fathom.ended()?.success());
    let tape = game.tape()?;
    Ok(tape.lines().filter_map(|line| line.strip_prefix("hold ")).collect::<Vec<_>>().join(" "))
}

fn with_layout(arguments: &[&str]) -> Result<Game> {
    let desktop = Desktop::start()?;
    // The layout is the device's, and the test keyboard is only attached once it has been used.
    desktop.xdotool("key Shift_L")?;
    output_of(&desktop, "setxkbmap", arguments)?;
    Game::open_on(desktop, PLAY)
}

#[test]
fn an_input_method_that_is_not_running_does_no_harm() -> Result<()> {
    let desktop = Desktop::start()?;
    let fathom =
        desktop.command(FATHOM).args(PLAY.split(' ')).env("XMODIFIERS", "@im=ibus").spawn()?;
    let game = Game::of(Process(fathom), desktop)?;
    game.tap("Return ctrl+q")?;
    assert_eq!(keys_held(game)?, "GO");
    Ok(())
}

#[test]
fn a_display_of_few_colours_gets_one_line() -> Result<()> {
    for depth in [8, 16] {
        let desktop = Desktop::with_screen(SCREEN, depth)?;
        assert_eq!(desktop.spawn(FATHOM, "play --mute")?.ended()?.code(), Some(1));
        let messages = desktop.messages()?;
        assert!(
            messages.lines().count() == 1 && messages.contains(&format!("{depth}-bit colour")),
            "{messages}"
        );
    }
    Ok(())
}

#[test]
fn at_thirty_bits_the_paper_is_the_same_colour() -> Result<()> {
    let game = Game::open_on(Desktop::with_screen(SCREEN, 30)?, PLAY)?;
    wait_for("the paper", || {
        let pixel = game.desktop.pixel(1075, 300)?;
        let top_eight_bits = [22, 12, 2].map(|shift| (pixel >> shift) as u8);
        Ok(top_eight_bits == PAPER.to_be_bytes()[1..])
    })
}

#[test]
fn the_window_fits_its_screen_and_follows_the_desktops_scale() -> Result<()> {
    let dpi = ["-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", "Xft.dpi: 144"];
    let panels = ["-f", "_NET_WORKAREA", "32c", "-set", "_NET_WORKAREA", "0,0,1366,384"];
    for (screen, property, size) in [
        ((640, 480), None, "632x395"),
        ((1920, 1200), Some(dpi), "1650x1032"),
        (SCREEN, Some(panels), "550x344"),
    ] {
        let desktop = Desktop::with_screen(screen, 24)?;
        if let Some(property) = property {
            output_of(&desktop, "xprop", &[&["-root"], &property[..]].concat())?;
        }
        let game = Game::open_on(desktop, PLAY)?;
        let geometry = game.desktop.xdotool(&format!("getwindowgeometry {}", game.window))?;
        assert!(geometry.ends_with(size), "{geometry}");
    }
    Ok(())
}

#[test]
fn the_window_has_a_class_and_an_icon() -> Result<()> {
    let game = Game::open(PLAY)?;
    let properties =
        output_of(&game.desktop, "xprop", &["-id", &game.window, "WM_CLASS", "_NET_WM_ICON"])?;
    assert!(properties.contains(r#""fathom", "Fathom""#) && properties.contains("Icon (32 x 32)"));
    Ok(())
}

#[test]
fn the_keypad_keeps_its_place_and_pause_keeps_a_key_on_every_layout() -> Result<()> {
    // With each, the keycodes of the keys that pause and that Ctrl quits with.
    for (layout, pause, quit) in [
        (&["fr"][..], 33, 38),
        (&["de"], 33, 24),
        (&["ru"], 33, 24),
        (&["fr", "-variant", "bepo"], 32, 58),
        (&["us", "-variant", "dvorak"], 27, 53),
    ] {
        let game = with_layout(layout)?;
        // Where an American keyboard has E, 1, Q, Z, A and S; and, during a pause, W.
        game.tap(&format!("26 10 24 52 38 39 {pause} 25 ctrl+{quit}"))?;
        assert_eq!(keys_held(game)?, "GO MOVE-N MOVE-W FIRE-W FIRE-N FIRE-E", "{layout:?}");
    }
    Ok(())
}

#[test]
fn the_keyboard_group_in_use_names_the_keys() -> Result<()> {
    let game = with_layout(&["ru,gr,fr"])?;
    // Only the third group has these letters. Its A and Q are each in the other's American place.
    game.tap("e a ctrl+q")?;
    assert_eq!(keys_held(game)?, "GO MOVE-W");
    Ok(())
}

#[test]
fn under_a_window_manager_alt_enter_fills_the_screen_and_gives_it_back() -> Result<()> {
    let desktop = Desktop::start()?;
    let _manager = desktop.spawn("openbox", "--sm-disable")?;
    wait_for("the window manager", || Ok(desktop.xdotool("get_num_desktops").is_ok()))?;
    let fathom = desktop.spawn(FATHOM, PLAY)?;
    let window = desktop.xdotool("search --sync --onlyvisible --name Fathom")?;
    desktop.xdotool(&format!("windowactivate --sync {window}"))?;
    let game = Game { fathom, window, desktop };
    game.wait_for_paper(1208, 400, true)?;
    game.tap("alt+Return")?;
    game.wait_for_size("1366x768")?;
    game.wait_for_paper(1338, 400, true)?;
    game.tap("alt+Return")?;
    game.wait_for_size("1100x688")?;
    game.tap("ctrl+q")?;
    assert_eq!(keys_held(game)?, "");
    Ok(())
}
