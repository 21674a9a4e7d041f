//! One try at a lesson.

use fathom_kit::palette::{GREEN, PURPLE, RED};
use fathom_machine::sheet::Coaching;
use fathom_machine::{CartridgeSpec, Input, Machine, Match};
use fathom_tools::lesson::Lesson;

use super::CoachButton;
use crate::storage::{Progress, Storage};

pub struct LessonRun {
    lesson: Lesson,
    /// From 1.
    pub number: usize,
    /// The place in the solution of the tap to point at. `None` if none is pointed at.
    guide: Option<usize>,
    /// The place of the answer that has been given, and how many actions had been played by then.
    answer: Option<(usize, usize)>,
    /// How many actions had been played at the last look, and whether the game was ready.
    last_look: (usize, bool),
}

impl LessonRun {
    /// A try that follows a wrong one is shown the way.
    pub fn new(lesson: Lesson, number: usize, is_a_retry: bool) -> Self {
        let guide = (lesson.is_guided || is_a_retry).then_some(0);
        Self { lesson, number, guide, answer: None, last_look: (0, false) }
    }

    pub fn has_answered(&self) -> bool {
        self.answer.is_some()
    }

    /// The guide knows only taps, so it leaves someone who uses the keys to themselves.
    pub fn note_input(&mut self, input: &Input) {
        let next = self.guide.and_then(|place| self.lesson.solution().get(place));
        if next.is_some_and(|tap| tap.input == *input) {
            self.guide = self.guide.map(|place| place + 1);
        } else if matches!(input, Input::Press(_)) {
            self.guide = None;
        }
    }

    pub fn follow(&mut self, machine: &Machine, storage: &Storage) {
        let look = (machine.current_match().map_or(0, Match::played), machine.is_ready(0));
        let has_changed = std::mem::replace(&mut self.last_look, look) != look;
        // A try that has been taken back has no answer.
        self.answer.take_if(|(_, played)| look.0 < *played);
        if self.answer.is_some() || !(has_changed || machine.is_over()) {
            return;
        }
        self.answer = self.lesson.answer_to(machine).map(|answer| (answer, look.0));
        if self.answer.is_some_and(|(answer, _)| self.lesson.answers[answer].is_right) {
            let for_job = storage.clone();
            let name = machine.spec().name.clone();
            let number = self.number;
            storage.keep(move || {
                Progress::change(&for_job, &name, |career| career.lessons.insert(number)).map(drop)
            });
        }
    }

    pub fn card(&self, spec: &CartridgeSpec) -> Coaching {
        let Some((answer, _)) = self.answer else { return self.task_card(spec) };
        let answer = &self.lesson.answers[answer];
        let (title, colour, way_on) = match (answer.is_right, self.number < spec.lessons.len()) {
            (false, _) => ("Not this time", RED, CoachButton::Retry.labelled("Try again")),
            (true, true) => ("Well done", GREEN, CoachButton::NextLesson.labelled("Next lesson")),
            (true, false) => {
                ("Well done", GREEN, CoachButton::NextGame.labelled("Play a full game"))
            }
        };
        let mut card = Coaching::new(title, &answer.words, colour);
        card.instruction = Some(format!("Press {} to go on.", way_on.0));
        card.buttons = vec![CoachButton::Lessons.labelled("All lessons"), way_on];
        card
    }

    fn task_card(&self, spec: &CartridgeSpec) -> Coaching {
        let Lesson { title, idea, task, .. } = &self.lesson;
        let title = format!("Lesson {} of {}: {title}", self.number, spec.lessons.len());
        let mut card = Coaching::new(title, idea, PURPLE);
        card.task.clone_from(task);
        let next = self.guide.and_then(|place| self.lesson.solution().get(place));
        card.cues = next.iter().flat_map(|tap| tap.cues()).map(|cue| (cue, PURPLE)).collect();
        card
    }
}
