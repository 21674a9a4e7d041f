//! Keeps a game's result on show until it has been seen.
//!
//! The key that passes a turn or skips a battle also begins the next game, so one is often on its
//! way when a game ends. Presses are held back until the player has stopped for a moment.

use fathom_machine::Ticks;

const LONG_ENOUGH: Ticks = Ticks(90);

#[derive(Default)]
pub(super) struct Ending {
    /// For how long the result has been in view with nothing pressed. `None` while there is none.
    quiet_for: Option<Ticks>,
}

impl Ending {
    /// Lets a tick pass.
    pub fn tick(&mut self, has_a_result: bool, is_in_view: bool) {
        let quiet_for = self.quiet_for.unwrap_or_default() + Ticks(is_in_view.into());
        self.quiet_for = has_a_result.then_some(quiet_for);
    }

    /// Whoever asks for the review has seen the result.
    pub fn note_seen(&mut self) {
        self.quiet_for = self.quiet_for.map(|_| LONG_ENOUGH);
    }

    /// Whether a press is to be dropped. Each one that is starts the wait again.
    pub fn holds_back(&mut self) -> bool {
        let is_unseen = self.quiet_for.is_some_and(|quiet_for| quiet_for < LONG_ENOUGH);
        if is_unseen {
            self.quiet_for = Some(Ticks(0));
        }
        is_unseen
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wait(ending: &mut Ending, ticks: u64, is_in_view: bool) {
        for _ in 0..ticks {
            ending.tick(true, is_in_view);
        }
    }

    #[test]
    fn no_rhythm_of_presses_gets_through_and_time_behind_a_page_does_not_count() {
        let mut ending = Ending::default();
        assert!(!ending.holds_back());
        for _ in 0..20 {
            wait(&mut ending, 70, true);
            assert!(ending.holds_back());
        }
        wait(&mut ending, 600, false);
        assert!(ending.holds_back());
        wait(&mut ending, 90, true);
        assert!(!ending.holds_back() && !ending.holds_back());
    }
}
