//! From the piezo's ticks to samples.
//!
//! A square wave sampled naively folds its high harmonics back as a whine. Here each edge is a
//! band-limited step, placed between samples where it truly falls, and a tone fades in and out
//! over a few milliseconds so that it does not click.

use std::f32::consts::{PI, TAU};

use fathom_machine::{Sound, Ticks};

/// The samples that one step is spread over.
const TAPS: usize = 32;
/// The places between two samples for which a step is worked out beforehand.
const PHASES: usize = 64;
const LOUDNESS: f32 = 0.18;
const HIGHEST_HERTZ: f32 = 8000.0;
/// Below this the disc does not hold a position.
const LOWEST_HERTZ: f32 = 20.0;
const FADE_SECONDS: f32 = 0.005;

pub struct Synth {
    rate: u32,
    ticks: u64,
    steps: Vec<[f32; TAPS]>,
    /// The change at each coming sample.
    changes: Vec<f32>,
    level: f32,
    position: f32,
    /// The tone that is sounding or fading.
    hertz: Option<u16>,
    /// The part of a half wave left until the next edge.
    until_edge: f64,
    gain: f32,
    is_open: bool,
}

impl Synth {
    pub fn new(rate: u32) -> Self {
        let cutoff = (HIGHEST_HERTZ / rate as f32).min(0.4);
        let steps = (0..=PHASES).map(|phase| step(phase as f32 / PHASES as f32, cutoff)).collect();
        Self {
            rate,
            ticks: 0,
            steps,
            changes: Vec::new(),
            level: 0.0,
            position: 0.0,
            hertz: None,
            until_edge: 0.0,
            gain: 0.0,
            is_open: false,
        }
    }

    /// Appends the samples of one tick.
    pub fn render(&mut self, sound: &Sound, samples: &mut Vec<f32>) {
        let [from, to] = [self.ticks, self.ticks + 1]
            .map(|tick| tick * u64::from(self.rate) / Ticks::PER_SECOND);
        let count = (to - from) as usize;
        self.ticks += 1;
        self.changes.resize(count + TAPS + 1, 0.0);
        match sound {
            Sound::Tone(hertz) => (self.hertz, self.is_open) = (Some(*hertz), true),
            Sound::Levels(changes) => {
                self.hertz = None;
                self.is_open = true;
                for change in changes {
                    self.move_to(
                        change.level.signum().into(),
                        f64::from(change.at) / 65536.0 * count as f64,
                    );
                }
            }
            // A disc driven by levels is left to settle; a tone is faded.
            _ => self.is_open &= self.hertz.is_none() && self.position.abs() > 1e-5,
        }
        if !self.is_open && self.gain <= 0.0 {
            self.hertz = None;
            self.position = 0.0;
            self.level = 0.0;
            self.changes.clear();
            return samples.resize(samples.len() + count, 0.0);
        }
        if let Some(hertz) = self.hertz {
            self.oscillate(hertz, count);
        }
        let fade = if self.is_open { 1.0 } else { -1.0 } / (FADE_SECONDS * self.rate as f32);
        let hold = 1.0 - TAU * LOWEST_HERTZ / self.rate as f32;
        for change in self.changes.drain(..count) {
            self.position = self.position * hold + change;
            self.gain = (self.gain + fade).clamp(0.0, 1.0);
            samples
                .push(self.position * self.gain * self.gain * (3.0 - 2.0 * self.gain) * LOUDNESS);
        }
    }

    fn oscillate(&mut self, hertz: u16, count: usize) {
        let half_wave = f64::from(self.rate) / (2.0 * f64::from(hertz.max(1)));
        let mut at = self.until_edge * half_wave;
        while at < count as f64 {
            self.move_to(if self.level > 0.0 { -1.0 } else { 1.0 }, at);
            at += half_wave;
        }
        self.until_edge = (at - count as f64) / half_wave;
    }

    /// `at` is in samples from the start of the tick.
    fn move_to(&mut self, level: f32, at: f64) {
        let rise = level - std::mem::replace(&mut self.level, level);
        let phase = at.fract() * PHASES as f64;
        let early = self.steps[phase as usize];
        let late = self.steps[phase as usize + 1];
        let between = phase.fract() as f32;
        for ((change, early), late) in self.changes[at as usize..].iter_mut().zip(early).zip(late) {
            *change += rise * (early + (late - early) * between);
        }
    }
}

/// The slope of a unit step that comes `delay` of a sample late: a Blackman-windowed sinc.
fn step(delay: f32, cutoff: f32) -> [f32; TAPS] {
    let taps: [f32; TAPS] = std::array::from_fn(|tap| {
        let time = tap as f32 - (TAPS / 2 - 1) as f32 - delay;
        let wave = TAU * cutoff * time;
        let window = PI * time / (TAPS / 2) as f32;
        let sinc = if wave.abs() < 1e-6 { 1.0 } else { wave.sin() / wave };
        sinc * (0.42 + 0.5 * window.cos() + 0.08 * (2.0 * window).cos())
    });
    let sum: f32 = taps.iter().sum();
    taps.map(|tap| tap / sum)
}

#[cfg(test)]
mod tests {
    use fathom_machine::LevelChange;

    use super::*;

    fn render(rate: u32, sounds: impl IntoIterator<Item = Sound>) -> Vec<f32> {
        let mut synth = Synth::new(rate);
        let mut samples = Vec::new();
        for sound in sounds {
            synth.render(&sound, &mut samples);
        }
        samples
    }

    /// The power at a whole number of hertz in one second of samples.
    fn power(second: &[f32], hertz: usize) -> f64 {
        let angle = |n: usize| std::f64::consts::TAU * (n * hertz) as f64 / second.len() as f64;
        let project = |wave: fn(f64) -> f64| {
            second
                .iter()
                .enumerate()
                .map(|(n, &sample)| f64::from(sample) * wave(angle(n)))
                .sum::<f64>()
        };
        2.0 * (project(f64::sin).powi(2) + project(f64::cos).powi(2))
            / (second.len() as f64).powi(2)
    }

    #[test]
    fn a_tone_has_nothing_but_its_odd_harmonics() {
        for rate in [8000, 22050, 44100, 48000, 96000] {
            let samples = render(rate, vec![Sound::Tone(1319); 120]);
            let second = &samples[rate as usize..];
            assert_eq!(second.len(), rate as usize);
            let all = second.iter().map(|&sample| f64::from(sample).powi(2)).sum::<f64>()
                / f64::from(rate);
            let harmonics: f64 =
                (1319..rate as usize / 2).step_by(2 * 1319).map(|hertz| power(second, hertz)).sum();
            assert!(all > 0.01 && (all - harmonics) / all < 1e-6, "{rate}: {harmonics} of {all}");
        }
    }

    #[test]
    fn a_tone_fades_in_and_out_to_true_silence() {
        let samples = render(48000, [Sound::Tone(880), Sound::Silence, Sound::Silence]);
        let peak = |part: &[f32]| part.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
        assert!(peak(&samples[..24]) < 0.01 && peak(&samples[400..800]) > 0.15);
        assert!(peak(&samples[1016..]) < 0.01 && peak(&samples[1050..]) <= 0.0);
    }

    #[test]
    fn timed_level_changes_sound_at_their_own_pitch() {
        let edges =
            (0..16).map(|edge| LevelChange { at: edge * 4096, level: 1 - 2 * (edge % 2) as i8 });
        let samples = render(44100, vec![Sound::Levels(edges.collect()); 120]);
        let square_wave = 8.0 / std::f64::consts::PI.powi(2) * f64::from(LOUDNESS).powi(2);
        assert!((power(&samples[44100..], 480) / square_wave - 1.0).abs() < 0.02);
    }
}
