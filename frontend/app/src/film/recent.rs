//! The last thirty seconds of what the handset showed, kept as changes.

use std::collections::VecDeque;
use std::sync::Arc;

use fathom_machine::{CartridgeSpec, Outputs, Ticks};

use super::{Shot, TICKS_A_FRAME};
use crate::change::Change;
use crate::look::{Appearance, SceneBuilder, View};

const FRAMES: usize = (Ticks::seconds(30).0 / TICKS_A_FRAME) as usize;

#[derive(Clone, Default)]
pub struct Recent {
    before: Outputs,
    /// Each with the machine's time, which says what is blinked off.
    frames: VecDeque<(Option<Box<Change>>, Ticks)>,
    latest: Outputs,
    ticks: u64,
}

impl Recent {
    /// Call for each tick of play.
    pub fn note(&mut self, outputs: &Outputs, now: Ticks) {
        self.ticks += 1;
        if self.ticks % TICKS_A_FRAME != 1 {
            return;
        }
        self.frames.push_back((Change::between(&self.latest, outputs).map(Box::new), now));
        self.latest.clone_from(outputs);
        if self.frames.len() > FRAMES
            && let Some((Some(change), _)) = self.frames.pop_front()
        {
            change.apply(&mut self.before);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.frames.is_empty()
    }

    pub fn shots(
        self,
        spec: Arc<CartridgeSpec>,
        appearance: Appearance,
        view: View,
    ) -> impl Iterator<Item = Shot> + Send {
        let mut builder = SceneBuilder::new(appearance);
        let mut outputs = self.before;
        let length = Ticks(self.frames.len() as u64 * TICKS_A_FRAME);
        let shots = (0..).zip(self.frames).map(move |(frame, (change, now))| {
            if let Some(change) = change {
                change.apply(&mut outputs);
            }
            (Some(builder.as_in_play(&spec, &outputs, now, view)), Ticks(frame * TICKS_A_FRAME))
        });
        shots.chain([(None, length)])
    }
}

#[cfg(test)]
mod tests {
    use fathom_tools::{Step, Tape};

    use super::*;

    #[test]
    fn it_gives_back_exactly_the_last_thirty_seconds() {
        let shelf = fathom_cartridges::shelf();
        let spec = &shelf.cartridges()[0];
        let mut playback = Tape::from_text("demo", &spec.demo).play(&shelf).unwrap();
        let mut recent = Recent::default();
        let mut builder = SceneBuilder::default();
        let mut scenes = Vec::new();
        while playback.step().unwrap() != Step::End {
            let outputs = playback.machine().outputs_on(0, &View::default().paper());
            let now = playback.machine().now();
            recent.note(&outputs, now);
            scenes.extend(
                (now.0 % 2 == 1)
                    .then(|| builder.as_in_play(spec, &outputs, now, View::default()).layers),
            );
        }
        let mut shots: Vec<Shot> =
            recent.shots(Arc::clone(spec), Appearance::default(), View::default()).collect();
        assert_eq!(shots.pop().unwrap().1, Ticks::seconds(30));
        assert!(
            shots
                .into_iter()
                .map(|shot| shot.0.unwrap().layers)
                .eq(scenes.split_off(scenes.len() - 900))
        );
    }
}
