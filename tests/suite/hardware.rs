//! The parts of the hardware, through a bare cartridge with no match.

use std::sync::Arc;

use fathom_machine::{
    Cartridge, CartridgeSpec, Colour, Handset, Input, Key, Lcd, Overlay, Sheet, Shelf, Ticks,
};
use fathom_tools::{Harness, conformance};

/// Its prompt lists its input. It shows the knob on the LED panel, and drives one pixel while K1
/// is held.
#[derive(Clone, Default)]
struct Probe(Vec<String>);

impl Cartridge for Probe {
    fn power_on(&mut self, _: Ticks, _: &mut [Handset]) {}

    fn tick(&mut self, _: Ticks, handsets: &mut [Handset]) {
        let handset = &mut handsets[0];
        for input in handset.take_inputs() {
            self.0.push(match input {
                Input::Pen(pen) => format!("{:?}({} {} {})", pen.stroke, pen.pane, pen.x, pen.y),
                other => format!("{other:?}"),
            });
            self.0.drain(..self.0.len().saturating_sub(9));
            handset.sheet_changed();
        }
        handset.led.write(3, &format!("{:3}", handset.knob()));
        handset.lcd.drive(
            0x4000,
            u16::from(handset.keypad().is_held(Key::K1)),
            Lcd::WHOLE_TICK / 16,
        );
    }

    fn sheet(&self, _: usize) -> Sheet {
        Sheet::new(self.0.join(" "))
    }

    fn duplicate(&self) -> Box<dyn Cartridge> {
        Box::new(self.clone())
    }
}

fn shelf() -> Shelf {
    Shelf::default().with(CartridgeSpec::new(
        "probe",
        "Probe",
        Overlay::new(Colour::hex(0)),
        |_, _| Box::new(Probe::default()),
    ))
}

fn play(statements: &str) -> Harness {
    Harness::from_tape(&shelf(), &format!("cartridge probe\n{statements}")).unwrap()
}

#[test]
fn taps_inside_one_tick_all_arrive_in_order_and_repeats_do_not() {
    let harness =
        play("hold K1\nhold K1\nhold P2\nrelease K1\nhold K1\nrelease K1\nrelease K5\nwait 1");
    assert_eq!(harness.show().prompt, "Press(K1) Press(P2) Release(K1) Press(K1) Release(K1)");
}

#[test]
fn the_knob_and_the_stylus_reach_the_cartridge() {
    let shown = play("knob 7\ntap 15 0\npen move lcd 3 4").show();
    assert_eq!(shown.prompt, "Knob(7) Down(lcd 15 0) Up(lcd 15 0) Move(lcd 3 4)");
    assert_eq!(shown.led, "     7");
}

#[test]
fn a_driven_pixel_shows_while_it_is_driven() {
    let mut harness = play("hold K1\nwait 5");
    assert_eq!(harness.show().lcd[1], "...............#");
    harness.run("release K1\nwait 10").unwrap();
    assert_eq!(harness.show().lcd[1], "................");
}

#[test]
fn power_resets_the_cartridge_and_leaves_the_knob() {
    let shown = play("knob 9\npress K2\npower\nwait 1").show();
    assert_eq!((shown.prompt.as_str(), shown.led.as_str(), shown.tick), ("", "     9", 3));
}

#[test]
fn the_sheet_is_rebuilt_only_on_change() {
    let mut harness = play("wait 1");
    let sheet = Arc::clone(harness.machine().sheet(0));
    harness.run("wait 100").unwrap();
    assert!(Arc::ptr_eq(&sheet, harness.machine().sheet(0)));
    harness.press("K1").unwrap();
    assert!(!Arc::ptr_eq(&sheet, harness.machine().sheet(0)));
}

#[test]
fn a_cartridge_without_a_match_conforms() {
    conformance::check(&shelf().cartridges()[0], &[], 1).unwrap();
}
