//! A lesson: a real position, one thing to do in it, and an answer to each kind of try.
//!
//! `docs/learning.md` describes the text that one is read from.

mod condition;
mod parser;

use std::sync::Arc;

use fathom_machine::{CartridgeSpec, Machine, Match, Player, Seat};

use crate::Error;
use condition::Condition;
pub use parser::Tap;

/// One lesson of a cartridge.
#[derive(Clone, Default)]
pub struct Lesson {
    /// A few words.
    pub title: String,
    /// The one idea.
    pub idea: String,
    /// The one thing to do.
    pub task: String,
    /// Whether each tap of the right try is pointed at from the start, and not only after a wrong try.
    pub is_guided: bool,
    /// Whether a try is answered before the game has played it out.
    pub answers_at_once: bool,
    /// The first that fits a try is the one that is given.
    pub answers: Vec<Answer>,
    seed: u64,
    settings: Vec<String>,
    /// The actions that lead to the position, each with its line.
    opening: Vec<(usize, String)>,
}

/// What a lesson says to one kind of try.
#[derive(Clone, Default)]
pub struct Answer {
    /// Whether the try passes the lesson.
    pub is_right: bool,
    /// What it says.
    pub words: String,
    /// One such try. A whole game has none.
    pub example: Vec<Tap>,
    /// A try must meet all of them.
    conditions: Vec<Condition>,
}

impl Lesson {
    /// A cartridge's lesson by its number, from 1.
    pub fn numbered(spec: &CartridgeSpec, number: usize) -> Result<Self, Error> {
        let Some(text) = number.checked_sub(1).and_then(|index| spec.lessons.get(index)) else {
            return Err(Error::bad_input(match spec.lessons.len() {
                0 => format!("{} has no lessons", spec.name),
                count => format!("{} has lessons 1 to {count}", spec.name),
            }));
        };
        parser::parse(text)
            .map_err(|error| error.in_file(format!("lesson {number} of {}", spec.name)))
    }

    /// All of a cartridge's lessons.
    pub fn all(spec: &CartridgeSpec) -> Result<Vec<Self>, Error> {
        (1..=spec.lessons.len()).map(|number| Self::numbered(spec, number)).collect()
    }

    /// A machine at the lesson's position. It is loaded there, so nothing is left to play out.
    pub fn set_out(&self, spec: &Arc<CartridgeSpec>) -> Result<Machine, Error> {
        let mut options = spec.options.clone();
        for setting in &self.settings {
            options.assign(setting).map_err(Error::bad_input)?;
        }
        let mut machine = Machine::new(Arc::clone(spec), options, self.seed);
        let game = machine.start_match().ok_or_else(|| Error::bad_input("it has no match"))?;
        for (line, action) in &self.opening {
            play(game, action).map_err(|error| error.on_line(*line))?;
        }
        let played = game.played();
        machine.earlier(played).ok_or_else(|| Error::bad_input("its position cannot be saved"))
    }

    /// The taps of a right try.
    pub fn solution(&self) -> &[Tap] {
        self.answers.iter().find(|answer| answer.is_right).map_or(&[], |answer| &answer.example)
    }

    /// The place of the answer to what has been played from the position, once there is one to give.
    pub fn answer_to(&self, machine: &Machine) -> Option<usize> {
        if !self.answers_at_once && !machine.is_ready(0) {
            return None;
        }
        let game = machine.current_match()?;
        let record = game.record().into_iter().skip(self.opening.len());
        let own = record.filter(|line| game.options().player(line.seat) == Player::Human);
        let played: Vec<String> = own.map(|line| line.action.to_lowercase()).collect();
        if played.is_empty() && !machine.is_over() {
            return None;
        }
        let facts = machine.facts(0);
        let holds = |condition: &Condition| condition.holds(&played, &facts, machine.is_over());
        self.answers.iter().position(|answer| answer.conditions.iter().all(holds))
    }
}

/// An action is played by the seat that is named before a colon, or else by the first that can.
fn play(game: &mut dyn Match, text: &str) -> Result<(), Error> {
    let (seats, action): (Vec<Seat>, &str) = match text.split_once(':') {
        Some((seat, action)) => {
            (vec![game.options().seating().find(seat).map_err(Error::bad_input)?], action)
        }
        None => (game.awaited().iter().collect(), text),
    };
    let mut cause = "the game is over".to_owned();
    for seat in seats {
        match game.play(seat, action) {
            Ok(()) => return Ok(()),
            Err(refusal) => cause = refusal.to_string(),
        }
    }
    Err(Error::bad_input(format!("{action}: {cause}")))
}
