//! A machine in real time, whose computers think on other threads.

use fathom_machine::{Input, Machine, Player, Seat};
use fathom_tools::{Error, TapeWriter};

use super::bots::{Bots, Commands, Forfeit};
use super::going_back::{Timelines, Travel};
use super::minds::Minds;
use super::timeline::Timeline;

pub(crate) struct Live {
    timelines: Timelines,
    minds: Minds,
    bots: Bots,
    /// While there is one, the machine stands still.
    pub forfeit: Option<Forfeit>,
}

impl Live {
    pub fn new(machine: Machine, tape: Option<TapeWriter>) -> Self {
        Self {
            timelines: Timelines::new(Timeline::new(machine, tape)),
            minds: Minds::default(),
            bots: Bots::default(),
            forfeit: None,
        }
    }

    pub fn seat_bots(&mut self, commands: Commands) {
        self.bots = Bots::new(commands);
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
        Some(self.timelines.present.tape.as_ref()?.statements(self.machine()))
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
        self.minds.consider(self.timelines.present.machine().current_match());
        while let Some(request) = self.machine().due_request() {
            let Some(actions) = self.minds.answer(&request)? else { return Ok(()) };
            self.answer(request.seat, &actions)
                .map_err(|reason| Error::failed(format!("{}: {reason}", request.player)))?;
        }
        self.timelines.tick();
        Ok(())
    }

    fn hear_bots(&mut self) -> Result<(), Forfeit> {
        let machine = self.timelines.present.machine();
        let answer = self.bots.poll(&machine.spec().name, machine.current_match())?;
        answer.map_or(Ok(()), |(seat, actions)| {
            self.answer(seat, &actions).map_err(|reason| (seat, reason))
        })
    }

    fn answer(&mut self, seat: Seat, actions: &str) -> Result<(), String> {
        let answered = self.timelines.present.answer(seat, actions);
        answered.map_err(|refusal| format!("its answer \"{actions:.60}\" is illegal: {refusal}"))
    }

    pub fn give_seat(&mut self, seat: Seat, computer: Player) {
        self.timelines.present.give_seat(seat, computer);
        self.timelines.set_future(None);
        self.forfeit = None;
    }

    pub fn stop_remembering(&mut self) {
        self.timelines.present.stop_remembering();
    }

    /// Returns whether there was anywhere to go.
    pub fn travel(&mut self, travel: Travel) -> bool {
        let has_moved = self.timelines.travel(travel);
        if has_moved {
            // The same requests may come again, in a game that has gone another way.
            self.minds.forget();
            self.bots.dismiss();
            self.forfeit = None;
        }
        has_moved
    }
}

#[cfg(test)]
mod tests;
