//! The animation player.
//!
//! An animation is a list of [`Frame`]s, made all at once from what has happened. A [`Reel`] steps
//! through them and plays their sounds, and the panel draws whichever frame is up.

use fathom_machine::{Note, Options, Piezo};

use super::paced;

/// One step of an animation.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Frame<Still> {
    /// What it shows, in the game's own terms.
    pub still: Still,
    /// How long it stays up. It always gets at least one tick.
    pub ticks: u64,
    /// What plays as it comes up. If this is empty, the last sound carries on.
    pub sound: &'static [Note],
}

impl<Still> Frame<Still> {
    /// A frame with no sound of its own.
    pub fn new(still: Still, ticks: u64) -> Self {
        Self { still, ticks, sound: &[] }
    }

    /// The same frame with a sound.
    pub fn with_sound(self, sound: &'static [Note]) -> Self {
        Self { sound, ..self }
    }
}

/// An animation, and how far it has got. The default is one that has run out.
#[derive(Clone, Debug)]
pub struct Reel<Still> {
    frames: Vec<Frame<Still>>,
    position: usize,
    /// The ticks for which the current frame has been up.
    age: u64,
    /// The ticks to wait before the first frame's own begin to count.
    delay: u64,
    repeats: bool,
}

impl<Still> Default for Reel<Still> {
    fn default() -> Self {
        Self::new(Vec::new())
    }
}

impl<Still> Reel<Still> {
    /// An animation at its first frame.
    pub fn new(frames: Vec<Frame<Still>>) -> Self {
        Self { frames, position: 0, age: 0, delay: 0, repeats: false }
    }

    /// The same at the speed that the players chose. The game must have the
    /// [`speed_option`](super::speed_option).
    pub fn paced(mut self, options: &Options) -> Self {
        for frame in &mut self.frames {
            frame.ticks = paced(options, frame.ticks).0;
        }
        self
    }

    /// The same, going round until something replaces it.
    pub fn repeating(self) -> Self {
        Self { repeats: true, ..self }
    }

    /// The same, with the first frame held for some more ticks the first time round.
    pub fn delayed(self, ticks: u64) -> Self {
        Self { delay: ticks, ..self }
    }

    /// What is up, or `None` once the reel has run out.
    pub fn still(&self) -> Option<&Still> {
        self.frames.get(self.position).map(|frame| &frame.still)
    }

    /// Whether a frame is up.
    pub fn is_playing(&self) -> bool {
        self.still().is_some()
    }

    /// Which frame is up, counted from 0.
    pub fn position(&self) -> usize {
        self.position
    }

    /// Jumps in silence to the first frame that is wanted, if that is still to come.
    pub fn skip_to(&mut self, is_wanted: impl Fn(&Still) -> bool) {
        let wanted = self.frames.iter().position(|frame| is_wanted(&frame.still));
        if let Some(position) = wanted.filter(|&position| position > self.position) {
            self.position = position;
            self.age = 0;
            self.delay = 0;
        }
    }

    /// Makes the reel run out at once.
    pub fn stop(&mut self) {
        *self = Self::default();
    }

    /// Plays the sound of the frame that is up. [`tick`](Self::tick) does so for all but the first.
    pub fn sound(&self, piezo: &mut Piezo) {
        let frame = self.frames.get(self.position);
        if let Some(frame) = frame.filter(|frame| !frame.sound.is_empty()) {
            piezo.play(frame.sound);
        }
    }

    /// Runs one tick. Returns whether another frame has come up or the reel has just run out.
    pub fn tick(&mut self, piezo: &mut Piezo) -> bool {
        let Some(frame) = self.frames.get(self.position) else { return false };
        if self.delay > 0 {
            self.delay -= 1;
            return false;
        }
        self.age += 1;
        if self.age < frame.ticks {
            return false;
        }
        self.age = 0;
        self.position += 1;
        if self.position == self.frames.len() {
            self.position = 0;
            if !self.repeats {
                self.stop();
            }
        }
        self.sound(piezo);
        true
    }
}

#[cfg(test)]
mod tests {
    use fathom_machine::Seating;

    use super::*;
    use crate::duel::speed_option;

    fn reel() -> Reel<char> {
        Reel::new(vec![Frame::new('a', 2), Frame::new('b', 1), Frame::new('c', 3)])
    }

    /// What is up before each tick, with a dot for nothing.
    fn watch(mut reel: Reel<char>, ticks: usize) -> String {
        let mut seen = String::new();
        for _ in 0..ticks {
            let before = reel.still().copied();
            seen.push(before.unwrap_or('.'));
            let has_moved_on = reel.tick(&mut Piezo::default());
            assert_eq!(has_moved_on, reel.still().copied() != before);
        }
        seen
    }

    #[test]
    fn each_frame_stays_up_for_its_ticks() {
        assert_eq!(watch(reel(), 8), "aabccc..");
    }

    #[test]
    fn a_delay_counts_only_the_first_time_round() {
        assert_eq!(watch(reel().repeating().delayed(1), 14), "aaabcccaabccca");
    }

    #[test]
    fn the_speed_option_stretches_or_shortens_every_frame() {
        let mut options = Options::new(Seating::default(), vec![speed_option()]);
        options.choose("speed", "slow");
        assert_eq!(watch(reel().paced(&options), 11), "aaabbccccc.");
        options.choose("speed", "fast");
        assert_eq!(watch(reel().paced(&options), 5), "abcc.");
    }

    #[test]
    fn a_skip_never_goes_back() {
        let mut reel = reel().delayed(5);
        reel.skip_to(|&still| still == 'c');
        reel.skip_to(|&still| still == 'b');
        assert_eq!(watch(reel, 4), "ccc.");
    }
}
