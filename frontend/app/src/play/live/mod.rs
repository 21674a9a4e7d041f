//! A machine in real time, whose computers think in the background.

use fathom_machine::{Input, Machine, Player, Seat};
use fathom_tools::{Error, TapeWriter};

use super::bots::{BotCommands, Bots, Forfeit};
use super::decision_workers::DecisionWorkers;
use super::going_back::{Timelines, Travel};
use super::timeline::Timeline;
use crate::platform::SharedPlatform;

pub struct Live {
    timelines: Timelines,
    workers: DecisionWorkers,
    bots: Bots,
    /// While there is one, the machine stands still.
    pub forfeit: Option<Forfeit>,
}

impl Live {
    pub fn new(platform: &SharedPlatform, machine: Machine, tape: Option<TapeWriter>) -> Self {
        Self {
            timelines: Timelines::new(Timeline::new(machine, tape)),
            workers: DecisionWorkers::new(platform.clone()),
            bots: Bots::new(platform.clone()),
            forfeit: None,
        }
    }

    pub fn seat_bots(&mut self, commands: BotCommands) {
        self.bots.seat(commands);
    }

    pub fn machine(&self) -> &Machine {
        self.timelines.present.machine()
    }

    /// The furthest that redoing can go.
    pub fn future(&self) -> Option<&Machine> {
        self.timelines.future()
    }

    pub fn set_future(&mut self, machine: Option<Machine>) {
        self.timelines.set_future(machine);
    }

    /// The tape so far without its header, if one is being written.
    pub fn tape(&self) -> Option<String> {
        Some(self.timelines.present.tape()?.statements(self.machine()))
    }

    /// Carries on from the same game as it is loaded, on a new tape. The future stays.
    pub fn start_tape(&mut self, loaded: Machine) {
        let tape = TapeWriter::new(&loaded);
        self.timelines.present = Timeline::new(loaded, Some(tape));
    }

    pub fn input(&mut self, handset: usize, input: Input) {
        self.timelines.input(handset, input);
    }

    pub fn power_cycle(&mut self) {
        self.timelines.present.power_cycle();
        self.timelines.set_future(None);
    }

    /// Runs a tick, unless a decision that is due has not been made yet.
    pub fn tick(&mut self) -> Result<(), Error> {
        if self.forfeit.is_some() {
            return Ok(());
        } else if let Err(forfeit) = self.hear_bots() {
            self.bots.dismiss();
            self.forfeit = Some(forfeit);
            return Ok(());
        }
        self.workers.follow(self.timelines.present.machine());
        self.timelines.tick(&mut self.workers)
    }

    /// A bot's answer is never due, so it is given as soon as it comes.
    fn hear_bots(&mut self) -> Result<(), Forfeit> {
        let machine = self.timelines.present.machine();
        let answer = self.bots.poll(&machine.spec().name, machine.current_match())?;
        let Some((seat, actions)) = answer else { return Ok(()) };
        let answered = self.timelines.present.answer(seat, &actions);
        answered.map_err(|refusal| {
            (seat, format!("its answer \"{actions:.60}\" is illegal: {refusal}"))
        })
    }

    pub fn give_seat(&mut self, seat: Seat, computer: Player) {
        self.timelines.present.give_seat(seat, computer);
        self.timelines.set_future(None);
        self.forfeit = None;
    }

    pub fn seat_person(&mut self, seat: Seat) -> Option<usize> {
        self.timelines.set_future(None);
        self.timelines.present.seat_person(seat)
    }

    pub fn stop_remembering(&mut self) {
        self.timelines.present.stop_remembering();
    }

    /// Returns whether there was anywhere to go.
    pub fn travel(&mut self, travel: Travel) -> bool {
        let has_moved = self.timelines.travel(travel);
        if has_moved {
            // The same requests may come again, in a game that has gone another way.
            self.workers.forget();
            self.bots.dismiss();
            self.forfeit = None;
        }
        has_moved
    }
}

#[cfg(test)]
mod tests;
