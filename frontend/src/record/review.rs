//! A review as a film.

use std::sync::Arc;

use fathom_machine::sheet::Area;
use fathom_machine::{CartridgeSpec, Review, Ticks};

use super::{Shot, View};
use crate::look::{Dressing, Stage, status, theme};
use crate::paint::Layer;

/// How long each step is shown.
pub(crate) const STEP: Ticks = Ticks(54);
/// The ending is held for this many steps.
const LAST_LOOK: u64 = 4;
pub(crate) const SLIDER: Area = Area::new(640.0, status::MIDDLE - 3.0, 330.0, 6.0);

pub(crate) fn shots(
    spec: Arc<CartridgeSpec>,
    review: Arc<dyn Review>,
    dressing: Dressing,
    view: View,
) -> impl Iterator<Item = Shot> + Send {
    let (mut stage, steps) = (Stage::new(dressing), review.steps());
    let shot = move |step: usize| {
        let (mut scene, mut layer) =
            (stage.scene(&spec, &review.step(step), Ticks(0), view), Layer::default());
        slider(&mut layer, step, steps);
        scene.layers.extend((view == View::Window).then(|| Arc::new(layer)));
        (Some(scene), Ticks(step as u64 * STEP.0))
    };
    (0..steps).map(shot).chain([(None, Ticks((steps as u64 - 1 + LAST_LOOK) * STEP.0))])
}

/// How far through a review a step is, at the foot of the window.
pub(crate) fn slider(layer: &mut Layer, step: usize, steps: usize) {
    let width = SLIDER.width * step as f32 / (steps - 1).max(1) as f32;
    layer.fill(SLIDER, 3.0, theme::CASE);
    layer.fill(Area { width, ..SLIDER }, 3.0, theme::AMBER);
    layer.fill(Area::around((SLIDER.x + width, status::MIDDLE), 14.0, 14.0), 7.0, theme::AMBER);
    layer.text((1078.0, status::MIDDLE), &format!("{} of {steps}", step + 1), status::KEY.right());
}
