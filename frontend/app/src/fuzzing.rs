//! The ways in for `tools/fuzz`. No other build has them.

use fathom_kit::palette;
use fathom_machine::{CartridgeSpec, Input, Outputs, Shelf, Ticks};

use crate::link::protocol::{FromGuest, FromHost};
use crate::look::{self, SceneBuilder, View};
use crate::paint::Painter;
use crate::storage::{Settings, settings_file};

/// Reads settings, and uses them as the set-up page does.
pub fn settings(text: &str, spec: &CartridgeSpec) {
    let shelf = Shelf::default().with(spec.clone());
    if let Ok((settings, _)) = settings_file::read_over(Settings::default(), text, &shelf) {
        crate::keyboard::Keyboard::new(crate::keyboard::QWERTY, &[], &settings.keys);
        settings.last_options(spec);
    }
}

/// Reads a guest's message, and returns its input.
pub fn from_guest(json: &str) -> Option<Input> {
    if let Ok(FromGuest::Input(input)) = serde_json::from_str(json) { Some(input) } else { None }
}

/// Reads a host's message, and paints and plays it as a guest does.
pub fn from_host(json: &str, spec: &CartridgeSpec) {
    if let Ok(FromHost::Update { change, .. }) = serde_json::from_str(json) {
        let mut outputs = Outputs::default();
        change.apply(&mut outputs);
        let mut scene = SceneBuilder::default().scene(spec, &outputs, Ticks(0), View::default());
        // The case and the keys are the guest's own, and slow to paint.
        scene.layers.drain(..4);
        Painter::for_frame(look::WIDE, 0.25, palette::BACKDROP).paint(&scene);
        crate::synth::Synth::new(8000).render(&outputs.sound, &mut Vec::new());
    }
}
