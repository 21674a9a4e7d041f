//! A computer's thinking as text, for a thinker that shares no memory with the app.

use std::ops::Range;

use fathom_machine::{Machine, Match, Seat, Shelf, Thinker};
use fathom_tools::{Error, Save};
use serde::{Deserialize, Serialize};

/// Something for a computer to think about.
#[derive(Clone, Serialize, Deserialize)]
pub enum Task {
    /// The request that has this seed, which no other has. The answer is its actions.
    Decide(u64),
    /// A hint for a seat. The answer is the advice, or null, as JSON.
    Hint(usize),
    /// Some decisions of a finished game. The answer is a list of their judgements, as JSON.
    Judge(Range<usize>),
}

impl Task {
    /// The work of it, for any thread. `None` if the game has no such task.
    pub(crate) fn thinker(&self, machine: &Machine) -> Option<Thinker> {
        let game = machine.current_match()?;
        Some(match self.clone() {
            Self::Decide(seed) => {
                game.thinker(game.requests().iter().find(|one| one.seed == seed)?)
            }
            Self::Hint(seat) => {
                let adviser = game.adviser(Seat(seat));
                Box::new(|| serde_json::to_string(&adviser()).unwrap_or_default())
            }
            Self::Judge(decisions) => {
                let machine = machine.clone();
                Box::new(move || {
                    let review = machine.current_match().and_then(Match::review);
                    let judge = |decision| review.as_ref()?.judge(decision);
                    serde_json::to_string(&decisions.map(judge).collect::<Vec<_>>())
                        .unwrap_or_default()
                })
            }
        })
    }
}

/// A saved game, and a task in it. Loading a game brings its requests back as they were posted, so
/// the answer is the one that a thread would give.
#[derive(Serialize, Deserialize)]
pub struct Question {
    save: String,
    task: Task,
}

impl Question {
    /// `None` if the game cannot be saved.
    pub fn new(machine: &Machine, task: &Task) -> Option<Self> {
        Some(Self { save: Save::of(machine)?.text(), task: task.clone() })
    }

    /// Thinks, and returns the answer. The computer is given only its own seat's knowledge.
    pub fn answer(&self, shelf: &Shelf) -> Result<String, Error> {
        let machine = Save::from_text("the question", &self.save)?.resume(shelf)?;
        let thinker = self.task.thinker(&machine);
        thinker.map(|think| think()).ok_or_else(|| Error::failed("the game has no such request"))
    }
}

#[cfg(test)]
mod tests {
    use fathom_tools::Harness;

    use super::*;

    #[test]
    fn a_question_gets_the_answer_that_its_own_thinker_gives_in_every_game() {
        let shelf = fathom_cartridges::shelf();
        for game in [
            "sea-duel",
            "sector",
            "captain-sonar",
            "captain-sonar\nset mode=realtime",
            "trackangel",
            "starfleet",
        ] {
            let tape = format!("cartridge {game}\nseed 2\nset players=cpu6,cpu3 speed=fast");
            let mut machine = Harness::from_tape(&shelf, &tape).unwrap().machine().clone();
            machine.start_match();
            let mut asked = 0;
            while asked < 40 && !machine.is_over() {
                while let Some(request) = machine.due_request() {
                    let sent = serde_json::to_string(&Question::new(
                        &machine,
                        &Task::Decide(request.seed),
                    ))
                    .unwrap();
                    let question: Question = serde_json::from_str(&sent).unwrap();
                    let in_play = machine.current_match_mut().unwrap();
                    let actions = in_play.thinker(&request)();
                    assert_eq!(question.answer(&shelf).unwrap(), actions, "{game}");
                    in_play.answer(request.seat, &actions).unwrap();
                    asked += 1;
                }
                machine.tick();
            }
            assert!(asked > 4, "{game}");
        }
    }
}
