//! How a machine looks: the handheld, the chart table and the status line, as layers to paint.

pub(crate) mod handheld;
pub(crate) mod lcd;
mod led;
pub(crate) mod status;
pub(crate) mod table;
pub(crate) mod theme;

use std::sync::Arc;

use fathom_machine::sheet::Area;
use fathom_machine::{Key, LedPanel, Machine, Sheet};

use crate::paint::{Memo, Scene};
use crate::record::View;
use handheld::KeyLook;

/// The whole window, in points. With its title bar it fits a 1366x768 screen.
pub(crate) const WIDE: Area = Area::new(0.0, 0.0, 1100.0, 688.0);
/// The window without the table.
#[cfg(feature = "window")]
pub(crate) const NARROW: Area = Area::new(0.0, 0.0, 364.0, 688.0);

pub(crate) fn frame(view: View) -> Area {
    match view {
        View::Window => WIDE,
        View::Handheld => Area::new(0.0, 0.0, 364.0, 666.0),
        View::Lcd => handheld::PIXELS.grown(4.0),
    }
}

/// Makes the scenes of a running machine, keeping each layer until its part changes.
#[derive(Default)]
pub(crate) struct Stage {
    /// Shows the LCD without its fade, for a still.
    pub is_still: bool,
    body: Memo<String>,
    lcd: Memo<[u8; 256]>,
    led: Memo<LedPanel>,
    controls: Memo<(String, [KeyLook; 14], u8)>,
    table: Memo<Arc<Sheet>>,
    prompt: Memo<(String, String)>,
    status: Memo<()>,
}

impl Stage {
    pub fn scene(&mut self, machine: &Machine, handset: usize, view: View) -> Scene {
        let (spec, parts, sheet) =
            (machine.spec(), machine.handset(handset), machine.sheet(handset));
        let mut lcd = parts.lcd.clone();
        if self.is_still {
            lcd.settle();
        }
        let looks = Key::ALL.map(|key| KeyLook {
            is_down: parts.keypad().looks_down(key),
            is_lit: sheet.highlights.contains(&key),
        });
        let mut layers = vec![
            self.body.get(spec.name.clone(), |layer, _| handheld::body(layer, spec)),
            self.lcd.get(*lcd.darkness(), |layer, darkness| {
                lcd::pixels(layer, handheld::PIXELS, darkness);
            }),
            self.led.get(
                if self.is_still { parts.led } else { parts.led.at(machine.now()) },
                led::lights,
            ),
            self.controls.get(
                (spec.name.clone(), looks, parts.knob()),
                |layer, (_, looks, knob)| {
                    handheld::controls(layer, &spec.overlay, looks, *knob);
                },
            ),
        ];
        if view == View::Window {
            layers
                .push(self.table.get(Arc::clone(sheet), |layer, sheet| table::sheet(layer, sheet)));
            layers.push(self.prompt.get(
                (spec.name.clone(), sheet.prompt.clone()),
                |layer, (_, prompt)| {
                    table::prompt(layer, prompt, spec.overlay.colour);
                },
            ));
            layers.push(self.status.get((), |layer, ()| status::hints(layer, WIDE, |_| true)));
        }
        Scene { frame: frame(view), layers }
    }
}
