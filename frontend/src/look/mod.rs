//! How a machine looks: the handheld, the chart table and the status line, as layers to paint.

mod comfort;
pub(crate) mod handheld;
#[cfg(target_os = "linux")]
pub(crate) mod icon;
pub(crate) mod lcd;
mod led;
pub(crate) mod status;
pub(crate) mod table;
pub(crate) mod theme;

use std::sync::Arc;

use fathom_machine::sheet::Area;
use fathom_machine::{CartridgeSpec, Key, LedPanel, Outputs, Sheet, Ticks};

use crate::keyboard::{Command, Keyboard};
use crate::paint::{Layer, Memo, Scene, Shared};
use crate::record::View;
pub(crate) use comfort::Comfort;
use handheld::KeyLook;

/// The whole window, in points. With its title bar it fits a 1366x768 screen.
pub(crate) const WIDE: Area = Area::new(0.0, 0.0, 1100.0, 688.0);
/// The window without the table.
pub(crate) const NARROW: Area = Area::new(0.0, 0.0, 364.0, 688.0);

pub(crate) fn frame(view: View) -> Area {
    match view {
        View::Window => WIDE,
        View::Handheld => Area::new(0.0, 0.0, 364.0, 666.0),
        View::Lcd => handheld::PIXELS.grown(4.0),
    }
}

/// What the user's settings change in a scene.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Dressing {
    pub keyboard: Keyboard,
    /// Whether what would blink stays lit, and is marked.
    pub is_steady: bool,
}

/// Makes the scenes of one handset, keeping each layer until its part changes.
#[derive(Default)]
pub(crate) struct Stage {
    dressing: Dressing,
    body: Memo<String>,
    lcd: Memo<[u8; 256]>,
    led: Memo<LedPanel>,
    controls: Memo<(String, [KeyLook; 14], u8)>,
    table: Memo<Shared<Sheet>>,
    prompt: Memo<(String, String)>,
    hints: Memo<(Area, &'static [Command])>,
}

impl Stage {
    pub fn new(dressing: Dressing) -> Self {
        Self { dressing, ..Self::default() }
    }

    pub fn dressing(&self) -> &Dressing {
        &self.dressing
    }

    /// `now` says what is blinked off. At 0 nothing is.
    pub fn scene(
        &mut self,
        spec: &CartridgeSpec,
        outputs: &Outputs,
        now: Ticks,
        view: View,
    ) -> Scene {
        let (Dressing { keyboard, is_steady }, sheet) = (&self.dressing, &outputs.sheet);
        let looks = Key::ALL.map(|key| KeyLook {
            is_down: outputs.keys_down.contains(&key),
            is_lit: sheet.highlights.contains(&key),
        });
        let mut layers = vec![
            self.body.get(spec.name.clone(), |layer, _| handheld::body(layer, spec)),
            self.lcd.get(outputs.darkness, |layer, darkness| {
                lcd::pixels(layer, handheld::PIXELS, darkness);
            }),
            self.led.get(
                if *is_steady { outputs.led } else { outputs.led.at(now) },
                |layer, panel| {
                    led::lights(layer, panel);
                    if *is_steady {
                        led::blink_marks(layer, panel);
                    }
                },
            ),
            self.controls.get(
                (spec.name.clone(), looks, outputs.knob),
                |layer, (_, looks, knob)| {
                    handheld::controls(layer, &spec.overlay, keyboard, looks, *knob);
                },
            ),
        ];
        if view == View::Window {
            layers.push(
                self.table.get(Shared(Arc::clone(sheet)), |layer, _| table::sheet(layer, sheet)),
            );
            layers.push(self.prompt.get(
                (spec.name.clone(), sheet.prompt.clone()),
                |layer, (_, prompt)| {
                    table::prompt(layer, prompt, spec.overlay.colour);
                },
            ));
        }
        Scene { frame: frame(view), layers }
    }

    /// The line at the foot of the window.
    pub fn hints(&mut self, frame: Area, commands: &'static [Command]) -> Arc<Layer> {
        let keyboard = &self.dressing.keyboard;
        self.hints
            .get((frame, commands), |layer, _| status::hints(layer, frame, keyboard, commands))
    }

    /// A scene as the window would show it during play.
    pub fn as_in_play(
        &mut self,
        spec: &CartridgeSpec,
        outputs: &Outputs,
        now: Ticks,
        view: View,
    ) -> Scene {
        let mut scene = self.scene(spec, outputs, now, view);
        if view == View::Window {
            let is_a_game = spec.options.seating().sides() > 0;
            scene.layers.push(self.hints(WIDE, status::in_play(is_a_game, false)));
        }
        scene
    }
}
