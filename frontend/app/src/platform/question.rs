//! A computer's decision as text, for a thinker that shares no memory with the app.

use fathom_machine::{Machine, Request, Shelf};
use fathom_tools::{Error, Save};
use serde::{Deserialize, Serialize};

/// A saved game, and which of its requests is to be answered. Loading a game brings its requests
/// back as they were posted, so the answer is the one that a thread would give.
#[derive(Serialize, Deserialize)]
pub struct Question {
    save: String,
    /// That of the request, which no other has.
    seed: u64,
}

impl Question {
    /// `None` if the game cannot be saved.
    pub fn new(machine: &Machine, request: &Request) -> Option<Self> {
        Some(Self { save: Save::of(machine)?.text(), seed: request.seed })
    }

    /// Thinks, and returns the actions. The computer is given only its own seat's knowledge.
    pub fn answer(&self, shelf: &Shelf) -> Result<String, Error> {
        let machine = Save::from_text("the question", &self.save)?.resume(shelf)?;
        let thinker = machine.current_match().and_then(|game| {
            let request = game.requests().into_iter().find(|request| request.seed == self.seed)?;
            Some(game.thinker(&request))
        });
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
                    let sent = serde_json::to_string(&Question::new(&machine, &request)).unwrap();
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
