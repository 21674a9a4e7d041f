//! The chart table for an image: its wiring, and while it is halted its registers, RAM and code.

use fathom_kit::Face;
use fathom_kit::palette::{AMBER, BLUE, BODY, CARD, HEADING, INK, NOTE, RULE, TITLE};
use fathom_machine::Sheet;
use fathom_machine::sheet::{Area, Paint, Pane, Point, TextStyle};

use super::slot::{Slot, chip_name};
use super::{Chip, Console};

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
    page.text((0.0, 20.0), slot.card.title.chars().take(36).collect::<String>(), TITLE);
    page.text(
        (674.0, 22.0),
        format!("{} at {} kHz", chip_name(console.image.chip), board.hertz / 1000),
        NOTE.right(),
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
        buttons.into_iter().take(shown).zip(columns(Area::new(0.0, 46.0, 674.0, 30.0), 5))
    {
        chip(&mut page, area, label, is_on);
        page.button(name, area, hover);
    }
    if slot.is_halted {
        section(&mut page, (0.0, 106.0), 390.0, "Registers", "");
        section(&mut page, (0.0, 260.0), 390.0, "RAM", "");
        section(&mut page, (420.0, 106.0), 254.0, "Next instructions", "by offset");
        registers(&mut page, console);
        ram(&mut page, console);
        code(&mut page, console);
    } else {
        section(&mut page, (0.0, 106.0), 674.0, "How to play", "");
        let paragraphs =
            slot.card.manual.split("\n\n").skip(1).take_while(|words| !words.starts_with('#'));
        for (y, words) in [140.0, 200.0].into_iter().zip(paragraphs) {
            page.text((0.0, y), words.replace('\n', " "), TextStyle::new(15.0, INK).wrapped(674.0));
        }
    }
    sheet.panes.push(page);
    sheet
}

fn registers(page: &mut Pane, console: &Console) {
    for (place, (name, value)) in (0_u8..).zip(console.registers()) {
        let area =
            Area::new(98.0 * f32::from(place % 4), 130.0 + 36.0 * f32::from(place / 4), 92.0, 30.0);
        card(page, area, false);
        page.text((area.x + 10.0, area.centre().1), name.to_uppercase(), NOTE.bold());
        page.text((area.right() - 10.0, area.centre().1), format!("{value:X}"), HEADING.right());
    }
}

fn ram(page: &mut Pane, console: &Console) {
    let across = console.ram().len() / 8;
    for (index, &cell) in console.ram().iter().enumerate() {
        let x = 50.0 + 350.0 / across as f32 * (index % across) as f32;
        let y = 296.0 + 33.0 * (index / across) as f32;
        if index % across == 0 {
            page.text((0.0, y), format!("{index:02X}"), NOTE.bold());
        }
        page.text(
            (x, y),
            hexadecimal(console, &[cell]).to_uppercase(),
            if cell == 0 { NOTE } else { HEADING }.centred(),
        );
    }
}

fn code(page: &mut Pane, console: &Console) {
    let chip = console.image.chip;
    let mut address = chip.address(console.offset());
    page.rectangle(Area::new(414.0, 128.0, 260.0, 24.0), 6.0, Paint::fill(AMBER.alpha(150)));
    for y in (0..INSTRUCTIONS).map(|line| 140.0 + 26.0 * f32::from(line)) {
        let (words, length) =
            console.image.instruction(address, |target| format!("${:03X}", chip.offset(target)));
        page.text((420.0, y), format!("{:03X}", chip.offset(address)), NOTE);
        page.text((464.0, y), words, BODY);
        // Each runs round within its own span.
        let span = if chip == Chip::Tms1100 { 64 } else { 2048 };
        address = address / span * span + (address + length) % span;
    }
}

/// A card, ringed if it is the chosen one.
fn card(pane: &mut Pane, area: Area, chosen: bool) {
    pane.rectangle(area, 9.0, Paint::fill(CARD));
    pane.rectangle(
        area,
        9.0,
        if chosen { Paint::stroke(BLUE, 2.5) } else { Paint::stroke(RULE, 1.0) },
    );
}

/// A small button's face, filled in if it is the chosen one.
fn chip(pane: &mut Pane, area: Area, label: &str, is_chosen: bool) {
    let face = if is_chosen { Face::Chosen(INK) } else { Face::Plain };
    face.draw(pane, area);
    pane.text(area.centre(), label, TextStyle::new(11.5, face.ink()).bold().centred());
}

/// A row cut into equal parts with gaps between.
fn columns(row: Area, count: usize) -> impl Iterator<Item = Area> {
    let pitch = (row.width + 4.0) / count as f32;
    (0..count).map(move |index| Area {
        x: (row.x + index as f32 * pitch).round(),
        width: (pitch - 4.0).floor(),
        ..row
    })
}

/// A heading over a rule, with a remark at its right.
fn section(pane: &mut Pane, (left, y): Point, width: f32, heading: &str, remark: &str) {
    pane.text((left, y), heading, HEADING);
    pane.text((left + width, y), remark, NOTE.right());
    pane.rectangle(Area::new(left, y + 13.0, width, 1.0), 0.0, Paint::fill(RULE));
}
