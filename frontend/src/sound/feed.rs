//! From ticks of sound to as many samples as the device asks for.

use std::collections::VecDeque;
use std::sync::mpsc::Receiver;

use fathom_machine::Sound;

use fathom_app::synth::Synth;

pub(super) const QUEUED_TICKS: usize = 30;
/// A tone is stretched by this many ticks while the next one is late, and then fades.
const STRETCH_TICKS: u8 = 3;

/// Matches the window's clock to the device's: silence is skipped when ticks pile up, and a tone
/// is stretched when they run short.
pub(super) struct Feed {
    synth: Synth,
    samples: Vec<f32>,
    backlog: VecDeque<Sound>,
    last: Sound,
    stretched: u8,
    tick_frames: usize,
}

impl Feed {
    pub fn new(rate: u32) -> Self {
        let backlog = VecDeque::new();
        let tick_frames = (rate as usize / 60).max(1);
        Self {
            synth: Synth::new(rate.max(60)),
            samples: Vec::new(),
            backlog,
            last: Sound::Silence,
            stretched: 0,
            tick_frames,
        }
    }

    pub fn take(&mut self, queue: &Receiver<Sound>, frames: usize) -> impl Iterator<Item = f32> {
        self.backlog.extend(queue.try_iter().take(QUEUED_TICKS - self.backlog.len()));
        let enough = frames / self.tick_frames + 5;
        while self.backlog.len() > enough
            && self.last == Sound::Silence
            && self.backlog[0] == Sound::Silence
        {
            self.backlog.pop_front();
        }
        while self.samples.len() < frames {
            match self.backlog.pop_front() {
                Some(sound) => (self.last, self.stretched) = (sound, 0),
                None if matches!(self.last, Sound::Tone(_)) && self.stretched < STRETCH_TICKS => {
                    self.stretched += 1;
                }
                None => self.last = Sound::Silence,
            }
            self.synth.render(&self.last, &mut self.samples);
        }
        self.samples.drain(..frames)
    }
}
