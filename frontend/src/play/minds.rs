//! The computers' decisions, each worked out on a thread of its own as soon as it is asked for.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use fathom_machine::{Match, Player, Request};
use fathom_tools::Error;

/// How long a frame waits for a late decision before it holds the machine's clock.
const GRACE: Duration = Duration::from_millis(4);

/// By the seed of their request.
#[derive(Default)]
pub(super) struct Minds(Vec<(u64, Receiver<String>)>);

impl Minds {
    /// Starts on the new requests, and gives up on those that have gone.
    pub fn consider(&mut self, game: Option<&dyn Match>) {
        let Some(game) = game else { return self.forget() };
        let requests = game.requests();
        self.0.retain(|(asked, _)| requests.iter().any(|request| request.seed == *asked));
        for request in requests.into_iter().filter(|request| request.player != Player::Bot) {
            if self.0.iter().all(|(asked, _)| *asked != request.seed) {
                let (think, (sender, answer)) = (game.thinker(&request), mpsc::channel());
                std::thread::spawn(move || sender.send(think()));
                self.0.push((request.seed, answer));
            }
        }
    }

    pub fn forget(&mut self) {
        self.0.clear();
    }

    /// `None` if it is still being worked out.
    pub fn answer(&self, request: &Request) -> Result<Option<String>, Error> {
        let Some((_, answer)) = self.0.iter().find(|(asked, _)| *asked == request.seed) else {
            return Ok(None);
        };
        match answer.recv_timeout(GRACE) {
            Ok(actions) => Ok(Some(actions)),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => {
                Err(Error::failed(format!("{} gave no answer", request.player)))
            }
        }
    }
}
