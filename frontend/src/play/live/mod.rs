//! A machine in real time: its computers think on other threads, and all that is done to it is
//! noted, for the tape and for going back.

use fathom_machine::{Input, Machine, Player, Seat, Ticks};
use fathom_tools::{Error, TapeWriter};

use super::bots::{Bots, Commands, Forfeit};
use super::history::{Happening, History};
use super::minds::Minds;

pub(crate) struct Live {
    machine: Machine,
    minds: Minds,
    bots: Bots,
    /// While there is one, the machine stands still.
    pub forfeit: Option<Forfeit>,
    remembers: bool,
    history: Option<History>,
    writer: Option<TapeWriter>,
}

impl Live {
    pub fn new(machine: Machine, writer: Option<TapeWriter>) -> Self {
        Self {
            remembers: true,
            history: Some(History::new(&machine)),
            minds: Minds::default(),
            bots: Bots::default(),
            forfeit: None,
            machine,
            writer,
        }
    }

    pub fn seat_bots(&mut self, commands: Commands) {
        self.bots = Bots::new(commands);
    }

    pub fn machine(&self) -> &Machine {
        &self.machine
    }

    /// The tape so far, if one is being written.
    pub fn tape(&self) -> Option<String> {
        Some(self.writer.as_ref()?.text(&self.machine))
    }

    pub fn input(&mut self, handset: usize, input: Input) {
        self.writer.iter_mut().for_each(|writer| writer.input(&self.machine, handset, &input));
        self.note(Happening::Input(handset, input.clone()));
        self.machine.input(handset, input);
    }

    pub fn power_cycle(&mut self) {
        self.writer.iter_mut().for_each(|writer| writer.power(&self.machine));
        self.note(Happening::Power);
        self.machine.power_cycle();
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
        self.minds.consider(self.machine.current_match());
        while let Some(request) = self.machine.due_request() {
            let Some(actions) = self.minds.answer(&request)? else { return Ok(()) };
            self.answer(request.seat, actions)
                .map_err(|reason| Error::failed(format!("{}: {reason}", request.player)))?;
        }
        self.machine.tick();
        match &mut self.history {
            Some(history) => history.ticked(&self.machine),
            None => self.history = self.remembers.then(|| History::new(&self.machine)),
        }
        Ok(())
    }

    fn hear_bots(&mut self) -> Result<(), Forfeit> {
        let answer = self.bots.poll(&self.machine.spec().name, self.machine.current_match())?;
        answer.map_or(Ok(()), |(seat, actions)| {
            self.answer(seat, actions).map_err(|reason| (seat, reason))
        })
    }

    fn answer(&mut self, seat: Seat, actions: String) -> Result<(), String> {
        let answered =
            self.machine.current_match_mut().map_or(Ok(()), |game| game.answer(seat, &actions));
        answered
            .map_err(|refusal| format!("its answer \"{actions:.60}\" is illegal: {refusal}"))?;
        self.writer.iter_mut().for_each(|writer| writer.decision(&self.machine, seat, &actions));
        self.note(Happening::Decision(seat, actions));
        Ok(())
    }

    /// No tape or rewind can cross this, so the tape ends here and the past is forgotten.
    pub fn give_seat(&mut self, seat: Seat, computer: Player) {
        self.machine.give_seat(seat, computer);
        (self.writer, self.forfeit) = (None, None);
        self.forget();
    }

    /// Rewind will reach back only to the end of the next tick.
    pub fn forget(&mut self) {
        self.history = None;
    }

    pub fn stop_remembering(&mut self) {
        (self.remembers, self.history) = (false, None);
    }

    fn note(&mut self, happening: Happening) {
        if let Some(history) = &mut self.history {
            history.note(self.machine.now(), happening);
        }
    }

    /// Goes back to the end of a tick, or to the earliest that is remembered.
    pub fn rewind(&mut self, to: Ticks) {
        let Some(history) = &mut self.history else { return };
        self.machine = history.go_back(to);
        self.writer.iter_mut().for_each(|writer| writer.rewind(self.machine.now()));
        // The same requests may come again, in a game that has gone another way.
        self.minds.forget();
        self.bots.dismiss();
        self.forfeit = None;
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use fathom_machine::{Dice, Key};
    use fathom_tools::Harness;

    use super::*;

    fn play(live: &mut Live, ticks: u64, dice: &mut Dice) {
        let end = live.machine.now() + Ticks(ticks);
        while live.machine.now() < end {
            if dice.below(10) == 0 {
                let key = Key::ALL[dice.below(12)];
                live.input(
                    0,
                    if dice.below(2) == 0 { Input::Press(key) } else { Input::Release(key) },
                );
            }
            let before = live.machine.now();
            while live.machine.now() == before {
                live.tick().unwrap();
            }
        }
    }

    #[test]
    fn rewinding_gives_back_the_very_machine_and_the_tape_stays_exact() {
        let shelf = fathom_cartridges::shelf();
        for spec in shelf.cartridges() {
            let (machine, mut dice) =
                (Machine::new(Arc::clone(spec), spec.options.clone(), 5), Dice::new(5));
            let mut live = Live::new(machine.clone(), Some(TapeWriter::new(&machine)));
            for span in [1, 250, 7, 4000, 90] {
                play(&mut live, 300, &mut dice);
                let then = live.machine.clone();
                play(&mut live, span, &mut dice);
                live.rewind(then.now());
                assert!(live.machine.outputs(0) == then.outputs(0), "{} after {span}", spec.name);
                assert_eq!(live.machine.facts(0), then.facts(0));
            }
            play(&mut live, 300, &mut dice);
            let replayed = Harness::from_tape(&shelf, &live.tape().unwrap()).unwrap();
            assert!(replayed.machine().outputs(0) == live.machine.outputs(0), "{}", spec.name);
            assert_eq!(
                replayed.machine().save().unwrap().to_string(),
                live.machine.save().unwrap().to_string()
            );
        }
    }

    #[test]
    fn a_quarter_of_an_hour_is_remembered_and_no_more_than_a_minute_beyond() {
        let spec = Arc::clone(&fathom_cartridges::shelf().cartridges()[0]);
        let mut live = Live::new(Machine::new(Arc::clone(&spec), spec.options.clone(), 0), None);
        (0..Ticks::seconds(20 * 60 + 30).0).for_each(|_| live.tick().unwrap());
        live.rewind(Ticks(0));
        assert_eq!(live.machine.now(), Ticks::seconds(5 * 60));
    }
}
