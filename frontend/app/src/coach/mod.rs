//! What is laid on the table to teach: a lesson, a hint, or what to play next.

mod analyst;
mod ending;
mod hint;
mod lesson;

use std::sync::Arc;

use fathom_machine::sheet::Coaching;
use fathom_machine::{Input, Machine};

use crate::play::Game;
use crate::storage::Storage;
pub use analyst::Analyst;
pub use ending::Ending;
use hint::Hint;
pub use lesson::LessonRun;

/// A button on a coach's card. The game never hears of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CoachButton {
    CloseHint,
    Retry,
    NextLesson,
    /// The page with the cartridge's lessons.
    Lessons,
    /// A game against the level that is suggested.
    NextGame,
    Share,
}

impl CoachButton {
    const ALL: [Self; 6] = [
        Self::CloseHint,
        Self::Retry,
        Self::NextLesson,
        Self::Lessons,
        Self::NextGame,
        Self::Share,
    ];

    fn region(self) -> &'static str {
        match self {
            Self::CloseHint => "coach-close",
            Self::Retry => "coach-retry",
            Self::NextLesson => "coach-next",
            Self::Lessons => "coach-lessons",
            Self::NextGame => "coach-play",
            Self::Share => "coach-share",
        }
    }

    pub fn of_region(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|button| button.region() == name)
    }

    fn labelled(self, label: impl Into<String>) -> (String, &'static str) {
        (label.into(), self.region())
    }
}

/// The coach of one session.
#[derive(Default)]
pub struct Coach {
    pub lesson: Option<LessonRun>,
    pub ending: Option<Ending>,
    hint: Option<Hint>,
    /// It stays the same `Arc` until it changes.
    card: Option<Arc<Coaching>>,
}

impl Coach {
    pub fn card(&self) -> Option<&Arc<Coaching>> {
        self.card.as_ref()
    }

    pub fn teach(&mut self, lesson: LessonRun) {
        self.lesson = Some(lesson);
    }

    /// Starts on a hint. Returns false if the holder of the handset has nothing to decide.
    pub fn ask_for_a_hint(&mut self, storage: &Storage, machine: &Machine, handset: usize) -> bool {
        self.hint = Hint::ask(storage.platform(), machine, handset);
        self.hint.is_some()
    }

    /// Returns whether there was one.
    pub fn close_hint(&mut self) -> bool {
        self.hint.take().is_some()
    }

    pub fn note_input(&mut self, input: &Input) {
        if let Some(lesson) = &mut self.lesson {
            lesson.note_input(input);
        }
    }

    /// Whether a lesson has given its answer. The game then takes no more input.
    pub fn has_answered(&self) -> bool {
        self.lesson.as_ref().is_some_and(LessonRun::has_answered)
    }

    /// The last button on the card.
    pub fn way_on(&self) -> Option<CoachButton> {
        CoachButton::of_region(self.card.as_ref()?.buttons.last()?.1)
    }

    /// Keeps up with the game.
    pub fn follow(&mut self, game: &mut Game, handset: usize, storage: &Storage) {
        if let Some(report) = game.report.take() {
            self.ending = Some(Ending::new(report, game.machine().spec()));
        }
        let machine = game.machine();
        self.ending.take_if(|_| !machine.is_over());
        self.hint.take_if(|hint| !hint.follow(machine, handset));
        if let Some(lesson) = &mut self.lesson {
            lesson.follow(machine, storage);
        }

        let card = if let Some(hint) = &self.hint {
            Some(hint.card())
        } else if let Some(lesson) = &self.lesson {
            Some(lesson.card(machine.spec()))
        } else {
            // The result is not told before the game has played it out.
            self.ending.as_ref().filter(|_| machine.is_ready(handset)).map(Ending::card)
        };
        if card.as_ref() != self.card.as_deref() {
            self.card = card.map(Arc::new);
        }
    }
}
