//! How a machine looks: the handheld, the chart table and the status line, as layers to paint.

pub mod handheld;
pub mod icon;
pub mod lcd;
mod lcd_filter;
mod led;
pub mod status;
pub mod table;

use std::sync::Arc;

use fathom_machine::sheet::Area;
use fathom_machine::{CartridgeSpec, Key, LedPanel, Outputs, Sheet, Ticks};

use crate::keyboard::{Command, Keyboard};
use crate::paint::{Memo, Placed, Scene, Shared};
use handheld::KeyLook;
pub use lcd_filter::LcdFilter;

/// The whole window, in points. With its title bar it fits a 1366x768 screen.
pub const WIDE: Area = Area::new(0.0, 0.0, 1100.0, 688.0);
/// The window without the table.
pub const NARROW: Area = Area::new(0.0, 0.0, 364.0, 688.0);

/// How much of the window a scene shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    /// The handheld and the chart table.
    Window,
    Handheld,
    Lcd,
}

pub fn frame(view: View) -> Area {
    match view {
        View::Window => WIDE,
        View::Handheld => Area::new(0.0, 0.0, 364.0, 666.0),
        View::Lcd => handheld::PIXELS.grown(4.0),
    }
}

/// What the user's settings change in a scene.
#[derive(Clone, Default, PartialEq)]
pub struct Appearance {
    pub keyboard: Keyboard,
    /// Whether what would blink stays lit, and is marked.
    pub is_steady: bool,
}

/// Makes the scenes of one handset, keeping each layer until its part changes.
#[derive(Default)]
pub struct SceneBuilder {
    appearance: Appearance,
    body: Memo<String>,
    lcd: Memo<[u8; 256]>,
    led: Memo<LedPanel>,
    controls: Memo<(String, [KeyLook; 14], u8)>,
    table: Memo<Shared<Sheet>>,
    prompt: Memo<(String, String)>,
    hints: Memo<(Area, Vec<Command>)>,
}

impl SceneBuilder {
    pub fn new(appearance: Appearance) -> Self {
        Self { appearance, ..Self::default() }
    }

    pub fn appearance(&self) -> &Appearance {
        &self.appearance
    }

    /// `now` says what is blinked off. At 0 nothing is.
    pub fn scene(
        &mut self,
        spec: &CartridgeSpec,
        outputs: &Outputs,
        now: Ticks,
        view: View,
    ) -> Scene {
        let Appearance { keyboard, is_steady } = &self.appearance;
        let sheet = &outputs.sheet;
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
    pub fn hints(&mut self, frame: Area, commands: Vec<Command>) -> Placed {
        let keyboard = &self.appearance.keyboard;
        self.hints.get((frame, commands), |layer, (_, commands)| {
            status::hints(layer, frame, keyboard, commands);
        })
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
            scene.layers.push(self.hints(WIDE, status::in_play(is_a_game, false).into()));
        }
        scene
    }
}
