//! What is running in the window: a tape, or a game at the keys.

use std::sync::Arc;

use fathom_machine::{CartridgeSpec, Input, Machine, Outputs, Ticks};
use fathom_tools::{Error, Playback, Step};

use crate::play::Game;

pub(super) enum Session {
    Watching(Box<Playback>),
    /// On the first handset, unless it has taken over from a tape that addressed another.
    Playing(Box<Game>, usize),
}

impl Session {
    pub fn machine(&self) -> &Machine {
        match self {
            Self::Watching(playback) => playback.machine(),
            Self::Playing(game, _) => game.machine(),
        }
    }

    pub fn handset(&self) -> usize {
        match self {
            Self::Watching(playback) => playback.harness().handset(),
            Self::Playing(_, handset) => *handset,
        }
    }

    pub fn game(&self) -> Option<&Game> {
        if let Self::Playing(game, _) = self { Some(game) } else { None }
    }

    pub fn game_mut(&mut self) -> Option<&mut Game> {
        if let Self::Playing(game, _) = self { Some(game) } else { None }
    }

    pub fn spec(&self) -> &Arc<CartridgeSpec> {
        self.machine().spec()
    }

    pub fn outputs(&self) -> Outputs {
        self.machine().outputs(self.handset())
    }

    pub fn now(&self) -> Ticks {
        self.machine().now()
    }

    pub fn input(&mut self, input: Input) {
        if let Self::Playing(game, handset) = self {
            game.input(*handset, input);
        }
    }

    /// Runs a tick if it can. Returns false once a tape has ended.
    pub fn tick(&mut self) -> Result<bool, Error> {
        match self {
            Self::Playing(game, _) => game.tick().map(|()| true),
            Self::Watching(playback) => loop {
                match playback.step()? {
                    Step::Tick => return Ok(true),
                    Step::End => return Ok(false),
                    _ => {}
                }
            },
        }
    }
}
