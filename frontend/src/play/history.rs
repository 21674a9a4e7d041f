//! The recent past: a few copies of the machine, and all that was done to it since the oldest.
//!
//! Any tick is reached by playing on from the copy before it. Copies stand close together in the
//! last minute and a minute apart before that, so there are never more than about thirty.

use std::collections::VecDeque;

use fathom_machine::{Input, Machine, Seat, Ticks};

const CLOSE_SPACING: Ticks = Ticks::seconds(4);
const MINUTE: Ticks = Ticks::seconds(60);
const REMEMBERED: Ticks = Ticks::seconds(15 * 60);

pub(super) enum Happening {
    Input(usize, Input),
    Decision(Seat, String),
    Power,
}

pub(super) struct History {
    oldest: Machine,
    /// Each as a tick left it.
    copies: VecDeque<Machine>,
    /// Each with the tick that it came after.
    happenings: VecDeque<(Ticks, Happening)>,
}

impl History {
    pub fn new(machine: &Machine) -> Self {
        Self { oldest: machine.clone(), copies: VecDeque::new(), happenings: VecDeque::new() }
    }

    pub fn note(&mut self, now: Ticks, happening: Happening) {
        self.happenings.push_back((now, happening));
    }

    pub fn ticked(&mut self, machine: &Machine) {
        let now = machine.now();
        if !now.0.is_multiple_of(CLOSE_SPACING.0) {
            return;
        }
        self.copies
            .retain(|copy| now - copy.now() < MINUTE || copy.now().0.is_multiple_of(MINUTE.0));
        self.copies.push_back(machine.clone());
        while let Some(copy) = self.copies.pop_front_if(|copy| now - copy.now() >= REMEMBERED) {
            self.oldest = copy;
        }
        while self.happenings.pop_front_if(|(at, _)| *at < self.oldest.now()).is_some() {}
    }

    /// The machine as a tick left it, or the oldest there is. All that came later is forgotten.
    pub fn go_back(&mut self, to: Ticks) -> Machine {
        let to = to.max(self.oldest.now());
        self.copies.retain(|copy| copy.now() <= to);
        self.happenings.truncate(self.happenings.partition_point(|(at, _)| *at < to));
        let mut machine = self.copies.back().unwrap_or(&self.oldest).clone();
        let mut next = self.happenings.partition_point(|(at, _)| *at < machine.now());
        while machine.now() < to {
            while let Some((_, happening)) =
                self.happenings.get(next).filter(|(at, _)| *at == machine.now())
            {
                happening.befall(&mut machine);
                next += 1;
            }
            machine.tick();
            if machine.now().0.is_multiple_of(CLOSE_SPACING.0) {
                self.copies.push_back(machine.clone());
            }
        }
        machine
    }
}

impl Happening {
    fn befall(&self, machine: &mut Machine) {
        match self {
            Self::Input(handset, input) => machine.input(*handset, input.clone()),
            // It was accepted the first time.
            Self::Decision(seat, actions) => {
                drop(machine.current_match_mut().map(|game| game.answer(*seat, actions)));
            }
            Self::Power => machine.power_cycle(),
        }
    }
}
