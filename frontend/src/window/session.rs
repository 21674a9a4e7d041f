//! A cartridge running in the window, from a tape or from the keys.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use fathom_machine::{Input, Key, Machine};
use fathom_tools::{Error, Playback, Step, TapeWriter};

/// How long a frame waits for a late decision before it holds the machine's clock.
const GRACE: Duration = Duration::from_millis(4);

pub(super) enum Session {
    Watching(Box<Playback>),
    Playing(Box<Live>),
}

pub(super) struct Live {
    machine: Machine,
    handset: usize,
    writer: Option<TapeWriter>,
    /// Decisions being worked out on other threads, by the seed of their request.
    thinking: Vec<(u64, Receiver<String>)>,
}

impl Session {
    pub fn play(machine: Machine, write_tape: bool) -> Self {
        let writer = write_tape.then(|| TapeWriter::new(&machine));
        Self::Playing(Box::new(Live { machine, handset: 0, writer, thinking: Vec::new() }))
    }

    pub fn machine(&self) -> &Machine {
        match self {
            Self::Watching(playback) => playback.machine(),
            Self::Playing(live) => &live.machine,
        }
    }

    pub fn handset(&self) -> usize {
        match self {
            Self::Watching(playback) => playback.harness().handset(),
            Self::Playing(live) => live.handset,
        }
    }

    /// The tape so far, if one is being written.
    pub fn tape(&self) -> Option<String> {
        match self {
            Self::Watching(_) => None,
            Self::Playing(live) => Some(live.writer.as_ref()?.text(&live.machine)),
        }
    }

    /// Runs a tick if it can. When a tape ends or fails, the keys take over from it.
    pub fn tick(&mut self) -> Result<(), Error> {
        let playback = match self {
            Self::Playing(live) => return live.tick(),
            Self::Watching(playback) => playback,
        };
        let ending = loop {
            match playback.step() {
                Ok(Step::Tick) => return Ok(()),
                Ok(Step::End) => break Ok(()),
                Ok(_) => {}
                Err(error) => break Err(error),
            }
        };
        let (machine, handset) = (self.machine().clone(), self.handset());
        let mut live = Live { machine, handset, writer: None, thinking: Vec::new() };
        for key in Key::ALL {
            live.input(Input::Release(key));
        }
        *self = Self::Playing(Box::new(live));
        ending
    }
}

impl Live {
    pub fn machine(&self) -> &Machine {
        &self.machine
    }

    pub fn input(&mut self, input: Input) {
        if let Some(writer) = &mut self.writer {
            writer.input(&self.machine, self.handset, &input);
        }
        self.machine.input(self.handset, input);
    }

    pub fn power_cycle(&mut self) {
        if let Some(writer) = &mut self.writer {
            writer.power(&self.machine);
        }
        self.machine.power_cycle();
    }

    fn tick(&mut self) -> Result<(), Error> {
        self.start_thinking();
        while let Some(request) = self.machine.due_request() {
            let Some((_, answer)) = self.thinking.iter().find(|(asked, _)| *asked == request.seed)
            else {
                return Ok(());
            };
            let actions = match answer.recv_timeout(GRACE) {
                Ok(actions) => actions,
                Err(RecvTimeoutError::Timeout) => return Ok(()),
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(Error::failed(format!("{} gave no answer", request.player)));
                }
            };
            if let Some(writer) = &mut self.writer {
                writer.decision(&self.machine, request.seat, &actions);
            }
            let answered = self
                .machine
                .current_match_mut()
                .map_or(Ok(()), |game| game.answer(request.seat, &actions));
            answered.map_err(|refusal| {
                Error::failed(format!("{} chose {actions}: {refusal}", request.player))
            })?;
        }
        self.machine.tick();
        Ok(())
    }

    fn start_thinking(&mut self) {
        let Some(game) = self.machine.current_match() else { return self.thinking.clear() };
        let requests = game.requests();
        self.thinking.retain(|(asked, _)| requests.iter().any(|request| request.seed == *asked));
        for request in requests {
            if self.thinking.iter().all(|(asked, _)| *asked != request.seed) {
                let (think, (sender, answer)) = (game.thinker(&request), mpsc::channel());
                std::thread::spawn(move || sender.send(think()));
                self.thinking.push((request.seed, answer));
            }
        }
    }
}
