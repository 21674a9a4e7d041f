//! How a machine looks: the handheld, the chart table and the status line, as layers to paint.

mod bar;
pub mod handheld;
mod handheld_place;
pub mod icon;
pub mod lcd;
mod lcd_filter;
mod led;
pub mod marks;
pub mod qr;
pub mod status;
mod table;
mod table_place;
mod words;

use std::sync::Arc;

use fathom_kit::screen::{HANDHELD, Screen, USUAL};
use fathom_machine::sheet::{Area, Paper};
use fathom_machine::{CartridgeSpec, Key, LedPanel, Outputs, Sheet, Ticks};

use crate::keyboard::{Command, Keyboard};
use crate::paint::{Memo, Placed, Scene, Shared, Transform};
pub use bar::{Bar, StripButton};
use handheld::KeyLook;
pub use handheld_place::HandheldPlace;
pub use lcd_filter::LcdFilter;
use table::TableLayers;
pub use table_place::{Scrolls, TablePlace};

/// The usual window, in points.
pub const WIDE: Area = Area::new(0.0, 0.0, USUAL.0, USUAL.1);
/// The window that opens without the table.
pub const NARROW: Area = Area::new(0.0, 0.0, HANDHELD.0, USUAL.1);

/// What a scene shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum View {
    /// All that a screen of some size does.
    Screen(Screen),
    Handheld,
    Lcd,
}

impl Default for View {
    /// The usual window.
    fn default() -> Self {
        Self::Screen(Screen::default())
    }
}

impl View {
    pub fn frame(self) -> Area {
        match self {
            Self::Screen(screen) => screen.frame,
            Self::Handheld => Area::new(0.0, 0.0, HANDHELD.0, HANDHELD.1),
            Self::Lcd => handheld::PIXELS.grown(4.0),
        }
    }

    /// The paper that its sheet is to be drawn for.
    pub fn paper(self) -> Paper {
        if let Self::Screen(screen) = self { screen.paper() } else { Paper::default() }
    }
}

/// Whether a cartridge is played from seats, unlike an image.
pub fn is_a_duel(spec: &CartridgeSpec) -> bool {
    spec.options.seating().sides() > 0
}

/// What the user's settings change in a scene.
#[derive(Clone, Default, PartialEq)]
pub struct Appearance {
    pub keyboard: Keyboard,
    /// Whether what would blink stays lit, and is marked.
    pub is_steady: bool,
    /// Whether pages and tables are light on dark.
    pub is_dark: bool,
}

/// Makes the scenes of one handset, keeping each layer until its part changes.
#[derive(Default)]
pub struct SceneBuilder {
    appearance: Appearance,
    /// How far the table has been scrolled and panned.
    pub scrolls: Scrolls,
    body: Memo<(String, HandheldPlace)>,
    lcd: Memo<([u8; 256], Transform)>,
    led: Memo<(LedPanel, Transform)>,
    controls: Memo<(String, [KeyLook; 14], u8, Transform)>,
    table: TableLayers,
    words: Memo<(Shared<Sheet>, Area)>,
    hints: Memo<(Area, Vec<Command>)>,
    bar: Memo<(Screen, Option<Command>)>,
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
        let View::Screen(screen) = view else {
            let layers = self.handheld(spec, outputs, now, HandheldPlace::UNMOVED);
            return Scene { frame: view.frame(), layers };
        };
        let sheet = &outputs.sheet;
        let colour = spec.overlay.colour;
        let is_dark = self.appearance.is_dark;
        let mut layers = Vec::new();
        if let Some(place) = HandheldPlace::on(&screen, is_a_duel(spec)) {
            layers = self.handheld(spec, outputs, now, place);
            if let Some(area) = place.words {
                layers.push(self.words.get((Shared(Arc::clone(sheet)), area), |layer, _| {
                    words::draw(layer, sheet, area, colour);
                    layer.darken_if(is_dark);
                }));
            }
        }
        if screen.shows_table {
            layers.extend(self.table.get(sheet, &self.scrolls, screen.table, colour, is_dark));
        }
        Scene { frame: screen.frame, layers }
    }

    fn handheld(
        &mut self,
        spec: &CartridgeSpec,
        outputs: &Outputs,
        now: Ticks,
        place: HandheldPlace,
    ) -> Vec<Placed> {
        let Appearance { keyboard, is_steady, .. } = &self.appearance;
        let looks = Key::ALL.map(|key| KeyLook {
            is_down: outputs.keys_down.contains(&key),
            is_lit: outputs.sheet.highlights.contains(&key),
        });
        let lights = if *is_steady { outputs.led } else { outputs.led.at(now) };

        let body = self
            .body
            .get((spec.name.clone(), place), |layer, _| handheld::body(layer, spec, place));
        let lcd = self.lcd.get((outputs.darkness, place.displays), |layer, _| {
            *layer = lcd::layer(handheld::PIXELS, &outputs.darkness, place.displays);
        });
        let led = self.led.get((lights, place.displays), |layer, _| {
            layer.draw_through(place.displays, |layer| {
                led::lights(layer, &lights);
                if *is_steady {
                    led::blink_marks(layer, &lights);
                }
            });
        });
        let controls =
            self.controls.get((spec.name.clone(), looks, outputs.knob, place.keys), |layer, _| {
                layer.draw_through(place.keys, |layer| {
                    handheld::controls(layer, &spec.overlay, keyboard, &looks, outputs.knob);
                });
            });
        vec![body, lcd, led, controls]
    }

    /// The line at the foot of the window.
    pub fn hints(&mut self, frame: Area, commands: Vec<Command>) -> Placed {
        let keyboard = &self.appearance.keyboard;
        self.hints.get((frame, commands), |layer, (_, commands)| {
            status::hints(layer, frame, keyboard, commands);
        })
    }

    /// The screen's bar of buttons, or if it has none, the line that names these commands' keys.
    pub fn bar_or_hints(
        &mut self,
        screen: Screen,
        extra: Option<Command>,
        commands: Vec<Command>,
    ) -> Placed {
        if screen.bar.is_none() {
            return self.hints(screen.frame, commands);
        }
        self.bar.get((screen, extra), |layer, _| {
            if let Some(bar) = Bar::on(&screen, extra) {
                bar.draw(layer);
            }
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
        if let View::Screen(screen) = view {
            scene.layers.push(self.bar_or_hints(
                screen,
                (!spec.lessons.is_empty()).then_some(Command::Hint),
                status::in_play(is_a_duel(spec), false).into(),
            ));
        }
        scene
    }
}
