//! The chart table for an image: its wiring, and while it is halted its registers, RAM and code.

use fathom_machine::Sheet;
use fathom_machine::sheet::{Area, Paint, Pane, TextStyle};

use super::slot::{Slot, chip_name};
use super::{Chip, Console};
use crate::ink;

const INSTRUCTIONS: u8 = 16;

pub fn hexadecimal(console: &Console, cells: &[u8]) -> String {
    let width = if console.image.chip == Chip::Tms1100 { 1 } else { 2 };
    cells.iter().map(|cell| format!("{cell:0width$x}")).collect::<Vec<_>>().concat()
}

pub fn sheet(slot: &Slot) -> Sheet {
    let console = &slot.console;
    let board = &slot.console.board;
    let mut page = Pane::new("page", (8.0, 0.0));
    let knob = if board.paddle.is_some() {
        "Turn the knob with the arrows, the wheel or a drag. "
    } else {
        ""
    };
    let mut sheet = Sheet::new(if slot.is_halted {
        "Halted. STEP runs an instruction, Frame a sixtieth of a second, and HALT runs on.".into()
    } else {
        format!(
            "{knob}Press {} to play. HALT stops the processor for a look inside.",
            slot.card.keys
        )
    });
    page.text((0.0, 20.0), slot.card.title.chars().take(36).collect::<String>(), ink::TITLE);
    page.text(
        (674.0, 22.0),
        format!("{} at {} kHz", chip_name(console.image.chip), board.hertz / 1000),
        ink::NOTE.right(),
    );
    let buttons = [
        ("halt", "Halt", "Halt the processor, or run on", slot.is_halted),
        ("step", "Step", "Run one instruction", false),
        ("frame", "Frame", "Run a sixtieth of a second", false),
        ("paddle", "Paddle", "Wire the knob, or not", board.paddle.is_some()),
        (
            "pla",
            "Output table 1",
            "If the picture is scrambled, click here",
            board.has_straight_outputs,
        ),
    ];
    let shown = if console.image.chip == Chip::Tms1100 { 5 } else { 4 };
    for ((name, label, hover, is_on), area) in
        buttons.into_iter().take(shown).zip(ink::columns(Area::new(0.0, 46.0, 674.0, 30.0), 5))
    {
        ink::chip(&mut page, area, label, is_on);
        page.button(name, area, hover);
    }
    if slot.is_halted {
        ink::section(&mut page, (0.0, 106.0), 390.0, "Registers", "");
        ink::section(&mut page, (0.0, 260.0), 390.0, "RAM", "");
        ink::section(&mut page, (420.0, 106.0), 254.0, "Next instructions", "by offset");
        registers(&mut page, console);
        ram(&mut page, console);
        code(&mut page, console);
    } else {
        ink::section(&mut page, (0.0, 106.0), 674.0, "How to play", "");
        let paragraphs =
            slot.card.manual.split("\n\n").skip(1).take_while(|words| !words.starts_with('#'));
        for (y, words) in [140.0, 200.0].into_iter().zip(paragraphs) {
            page.text(
                (0.0, y),
                words.replace('\n', " "),
                TextStyle::new(15.0, ink::BLACK).wrapped(674.0),
            );
        }
    }
    sheet.panes.push(page);
    sheet
}

fn registers(page: &mut Pane, console: &Console) {
    for (place, (name, value)) in (0_u8..).zip(console.registers()) {
        let area =
            Area::new(98.0 * f32::from(place % 4), 130.0 + 36.0 * f32::from(place / 4), 92.0, 30.0);
        ink::card(page, area, false);
        page.text((area.x + 10.0, area.centre().1), name.to_uppercase(), ink::NOTE.bold());
        page.text(
            (area.right() - 10.0, area.centre().1),
            format!("{value:X}"),
            ink::HEADING.right(),
        );
    }
}

fn ram(page: &mut Pane, console: &Console) {
    let across = console.ram().len() / 8;
    for (index, &cell) in console.ram().iter().enumerate() {
        let x = 50.0 + 350.0 / across as f32 * (index % across) as f32;
        let y = 296.0 + 33.0 * (index / across) as f32;
        if index % across == 0 {
            page.text((0.0, y), format!("{index:02X}"), ink::NOTE.bold());
        }
        page.text(
            (x, y),
            hexadecimal(console, &[cell]).to_uppercase(),
            if cell == 0 { ink::NOTE } else { ink::HEADING }.centred(),
        );
    }
}

fn code(page: &mut Pane, console: &Console) {
    let chip = console.image.chip;
    let mut address = chip.address(console.offset());
    page.rectangle(Area::new(414.0, 128.0, 260.0, 24.0), 6.0, Paint::fill(ink::AMBER.alpha(150)));
    for y in (0..INSTRUCTIONS).map(|line| 140.0 + 26.0 * f32::from(line)) {
        let (words, length) =
            console.image.instruction(address, |target| format!("${:03X}", chip.offset(target)));
        page.text((420.0, y), format!("{:03X}", chip.offset(address)), ink::NOTE);
        page.text((464.0, y), words, ink::BODY);
        // Each runs round within its own span.
        let span = if chip == Chip::Tms1100 { 64 } else { 2048 };
        address = address / span * span + (address + length) % span;
    }
}
