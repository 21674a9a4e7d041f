//! The real window with a gamepad that umockdev imitates, down to the kernel's own events.

use std::fs;

use anyhow::Result;
use fathom_tests::desktop::{Desktop, wait_for};

use crate::FATHOM;
use crate::window::Game;

const NODE: &str = "/dev/input/event9";
const DEVICE: &str = "P: /devices/virtual/input/input9/event9
N: input/event9
E: DEVNAME=/dev/input/event9
E: ID_INPUT=1
E: ID_INPUT_JOYSTICK=1
E: MAJOR=13
E: MINOR=73
E: SUBSYSTEM=input
A: dev=13:73
";

/// The kernel's type and code for each.
const BUTTON_A: &str = "0001 0130";
const BUTTON_Y: &str = "0001 0134";
const STICK_ACROSS: &str = "0003 0000";
const REPORT: &str = "0000 0000 0";

/// What an Xbox 360 controller with four buttons and one stick answers when it is asked what it is.
fn answers() -> String {
    let zeros = |count| "0".repeat(count);
    let from_least_to_greatest = "000000000080FFFFFF7F0000000000000000000000000000";
    [
        format!("@DEV {NODE}"),
        "EVIOCGID 0 03005E048E021401".into(),
        format!("EVIOCGNAME 4 506164{}", zeros(250)),
        format!("EVIOCGBIT(1) 96 {}1B{}", zeros(76), zeros(114)),
        "EVIOCGBIT(3) 8 0300000000000000".into(),
        format!("EVIOCGABS 0 {from_least_to_greatest}"),
        format!("EVIOCGABS(1) 0 {from_least_to_greatest}\n"),
    ]
    .join("\n")
}

/// Each control goes to a value and back to rest. The first is used two seconds after the device has
/// been opened, and the others a tenth of a second apart.
fn events(strokes: &[(&str, i32)]) -> String {
    let changes = strokes.iter().flat_map(|&(control, value)| [(control, value), (control, 0)]);
    let mut lines = vec![format!("E: 0.000000 {REPORT}")];
    for (tenths, (control, value)) in (20..).zip(changes) {
        let time = format!("{}.{}00000", tenths / 10, tenths % 10);
        lines.push(format!("E: {time} {control} {value}\nE: {time} {REPORT}"));
    }
    lines.join("\n") + "\n"
}

#[test]
fn a_gamepads_buttons_and_its_stick_play_the_game() -> Result<()> {
    let desktop = Desktop::start()?;
    let strokes = [(BUTTON_A, 1), (STICK_ACROSS, 32767), (STICK_ACROSS, -32768), (BUTTON_Y, 1)];
    fs::write(desktop.path("pad.device"), DEVICE)?;
    fs::write(desktop.path("pad.answers"), answers())?;
    fs::write(desktop.path("pad.events"), events(&strokes))?;
    let arguments = format!(
        "-d pad.device -i {NODE}=pad.answers -e {NODE}=pad.events -- \
         {FATHOM} play sea-duel --seed 3 --mute --tape out.tape"
    );
    let mut game = Game::of(desktop.spawn("umockdev-run", &arguments)?, desktop)?;
    let held = || -> Result<Vec<String>> {
        let tape = game.tape().unwrap_or_default();
        Ok(tape.lines().filter_map(|line| line.strip_prefix("hold ")).map(Into::into).collect())
    };
    wait_for("four presses", || Ok(held()?.len() == 4))?;
    assert_eq!(held()?, ["GO", "MOVE-E", "MOVE-W", "GO"]);
    game.quit()?.expect("fact segment 2")?;
    Ok(())
}
