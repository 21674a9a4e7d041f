//! A review as a film.

use std::sync::Arc;

use fathom_kit::screen::Screen;
use fathom_machine::sheet::Area;
use fathom_machine::{CartridgeSpec, Review, Ticks};

use super::Shot;
use crate::look::{Appearance, SceneBuilder, View, status};
use crate::paint::Layer;
use fathom_kit::palette;

/// How long each step is shown.
pub const STEP: Ticks = Ticks(54);
/// The ending is held for this many steps.
const LAST_LOOK: u64 = 4;
/// The size of the slider's knob.
const KNOB: f32 = 14.0;
const TRACK_HEIGHT: f32 = 6.0;
/// The slider's share of the width of a film.
const SLIDER_SHARE: f32 = 0.3;

/// The screen of a review that has controls of some height along its foot. If it is narrow, its
/// table has all the rest.
pub fn screen(frame: Area, is_touch: bool, foot: f32) -> Screen {
    let mut screen = Screen::new(frame, is_touch, true);
    if screen.handheld.is_none() {
        screen.table = Area { height: frame.height - foot, ..frame };
    }
    screen
}

pub fn shots(
    spec: Arc<CartridgeSpec>,
    review: Arc<dyn Review>,
    appearance: Appearance,
    view: View,
) -> impl Iterator<Item = Shot> + Send {
    let mut scenes = SceneBuilder::new(appearance);
    let steps = review.steps();
    let paper = view.paper();
    let shot = move |step: usize| {
        let mut scene = scenes.scene(&spec, &review.step_on(step, &paper), Ticks(0), view);
        let mut layer = Layer::default();
        progress(&mut layer, scene.frame, step, steps);
        scene.layers.extend(matches!(view, View::Screen(_)).then(|| layer.into()));
        (Some(scene), Ticks(step as u64 * STEP.0))
    };
    (0..steps).map(shot).chain([(None, Ticks((steps as u64 - 1 + LAST_LOOK) * STEP.0))])
}

/// How far through its review a film is, at the right of its foot.
fn progress(layer: &mut Layer, frame: Area, step: usize, steps: usize) {
    let foot = status::line(frame);
    let width = SLIDER_SHARE * frame.width;
    slider(layer, Area { x: foot.right() - status::RESERVED - width, width, ..foot }, step, steps);
    let count = format!("{} of {steps}", step + 1);
    layer.text((foot.right(), foot.centre().1), &count, status::KEY.right());
}

/// Draws a slider across the middle of an area.
pub fn slider(layer: &mut Layer, area: Area, step: usize, steps: usize) {
    let track = Area::around(area.centre(), area.width - KNOB, TRACK_HEIGHT);
    let width = track.width * step as f32 / (steps - 1).max(1) as f32;
    layer.fill(track, TRACK_HEIGHT / 2.0, palette::CASE);
    layer.fill(Area { width, ..track }, TRACK_HEIGHT / 2.0, palette::AMBER);
    let knob = Area::around((track.x + width, track.centre().1), KNOB, KNOB);
    layer.fill(knob, KNOB / 2.0, palette::AMBER);
}
