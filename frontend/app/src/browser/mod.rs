//! The app as a page in a browser has it. The page's own half is in `frontend/page/`.
//!
//! ```text
//! page ── Gesture ──> Mirror ──> App
//!      <── Update ───        <── scene, controls, status, sound
//! ```
//!
//! Both halves come from one build, so these messages have no version, and are not promised.

mod gesture;
mod kept;

use fathom_machine::sheet::Area;
use fathom_machine::{LevelChange, Sound, Ticks};
use serde::Serialize;

use crate::paint::{Scene, SceneChange};
use crate::{App, Buzz, ControlPlace, Place, Viewport};
pub use gesture::{Gesture, View};
pub use kept::Kept;

/// What a page has been told, so that it is sent only what changes. A new page needs a new one.
#[derive(Default)]
pub struct Mirror {
    scene: Scene,
    controls: Vec<Control>,
    status: String,
    tone: Tone,
    kept: Option<Kept>,
    place: Option<Place>,
}

/// The parts that are not as they were.
#[derive(Default, Serialize)]
pub struct Update {
    #[serde(skip_serializing_if = "Option::is_none")]
    scene: Option<SceneChange>,
    #[serde(skip_serializing_if = "Option::is_none")]
    controls: Option<Vec<Control>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    status: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tone: Option<Tone>,
    #[serde(skip_serializing_if = "Option::is_none")]
    buzz: Option<Buzz>,
    #[serde(skip_serializing_if = "Option::is_none")]
    kept: Option<Kept>,
    #[serde(skip_serializing_if = "Option::is_none")]
    place: Option<Place>,
}

/// A button, or a field for text. Its places are in the page's whole points.
#[derive(Clone, PartialEq, Serialize)]
struct Control {
    label: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    region: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<String>,
    area: [i32; 4],
    /// What it is seen through, and scrolls in.
    window: [i32; 4],
}

/// The piezo's note. At 0 hertz it is silent.
#[derive(Clone, Copy, Default, PartialEq, Serialize)]
struct Tone {
    hertz: u32,
    /// In percent.
    volume: u8,
}

impl Mirror {
    /// What the page has yet to be told. `None` if there is nothing.
    pub fn update(&mut self, app: &mut App, view: View) -> Option<Update> {
        let scene = app.scene(Viewport::from(view));
        let mut update = Update {
            scene: SceneChange::between(&self.scene, &scene),
            tone: replaced(&mut self.tone, Tone::of(app)),
            buzz: app.take_buzz(),
            ..Update::default()
        };
        // These change only with the picture, and take longer to work out.
        if update.scene.is_some() {
            update.controls = replaced(&mut self.controls, controls_of(app));
            update.status = replaced(&mut self.status, app.status());
            update.place = replaced(&mut self.place, Some(app.place())).flatten();
            update.kept = replaced(&mut self.kept, Some(Kept::of(app.settings()))).flatten();
        }
        self.scene = scene;
        (update.scene.is_some() || update.tone.is_some() || update.buzz.is_some()).then_some(update)
    }
}

/// A board can have hundreds of places, so those come after the buttons. One that does just what a
/// button does is left out.
fn controls_of(app: &mut App) -> Vec<Control> {
    let (mut places, buttons): (Vec<_>, Vec<_>) =
        app.controls().into_iter().partition(|control| control.is_on_a_board);
    places.retain(|place| buttons.iter().all(|button| button.region != place.region));
    buttons.into_iter().chain(places).map(Control::from).collect()
}

/// Returns the new value if it differs.
fn replaced<T: Clone + PartialEq>(known: &mut T, new: T) -> Option<T> {
    (*known != new).then(|| {
        known.clone_from(&new);
        new
    })
}

impl From<ControlPlace> for Control {
    fn from(place: ControlPlace) -> Self {
        let whole =
            |area: Area| [area.x, area.y, area.width, area.height].map(|at| at.round() as i32);
        let ControlPlace { label, region, text, area, window, .. } = place;
        Self { label, region, text, area: whole(area), window: whole(window) }
    }
}

impl Tone {
    fn of(app: &App) -> Self {
        let (sound, volume) = app.sound().unwrap_or((&Sound::Silence, 0));
        let hertz = match sound {
            Sound::Tone(hertz) => (*hertz).into(),
            Sound::Levels(changes) => pitch_of(changes),
            _ => 0,
        };
        if hertz > 0 { Self { hertz, volume } } else { Self::default() }
    }
}

/// The note of a disc that a program moves by hand: two changes make one wave.
fn pitch_of(changes: &[LevelChange]) -> u32 {
    const PARTS_OF_A_SECOND: u64 = Ticks::PER_SECOND << 16;
    let span = changes.last().zip(changes.first()).map(|(last, first)| last.at.abs_diff(first.at));
    let half_waves = changes.len().saturating_sub(1) as u64;
    (half_waves * PARTS_OF_A_SECOND / 2).checked_div(span.unwrap_or(0).into()).unwrap_or(0) as u32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_disc_that_moves_every_tenth_of_a_tick_sounds_300_hertz() {
        let changes: Vec<_> =
            (0..6).map(|step| LevelChange { at: step * 6553, level: (step % 2) as i8 }).collect();
        assert_eq!([pitch_of(&changes), pitch_of(&changes[..1]), pitch_of(&[])], [300, 0, 0]);
    }
}
