//! The past: a few copies of the machine, and all that was done to it since the oldest.
//!
//! Any tick is reached by playing on from the copy before it. Copies stand close together near the
//! tick in hand and wide apart elsewhere, so there are never more than about fifty. A match is
//! remembered from its start, and an image for a quarter of an hour.

use std::collections::VecDeque;
use std::rc::Rc;

use fathom_machine::{Machine, Ticks};
use fathom_tools::driver::{Driver, Event, ThinkNow};

const CLOSE_SPACING: Ticks = Ticks::seconds(4);
const MINUTE: Ticks = Ticks::seconds(60);
const REMEMBERED_OF_AN_IMAGE: Ticks = Ticks::seconds(15 * 60);
/// Copies are a minute apart until there would be more than this, and then twice as far.
const MOST_WIDE_COPIES: u64 = 16;

#[derive(Clone)]
pub(super) struct History {
    oldest: Rc<Machine>,
    /// In order, each as a tick left it.
    copies: VecDeque<Rc<Machine>>,
    /// Each with the tick that it came after.
    events: VecDeque<(Ticks, Event)>,
}

impl History {
    pub fn new(machine: &Machine) -> Self {
        Self { oldest: Rc::new(machine.clone()), copies: VecDeque::new(), events: VecDeque::new() }
    }

    pub fn start(&self) -> Ticks {
        self.oldest.now()
    }

    pub fn note(&mut self, now: Ticks, event: Event) {
        self.events.push_back((now, event));
    }

    pub fn ticked(&mut self, machine: &Machine) {
        let now = machine.now();
        if !now.0.is_multiple_of(CLOSE_SPACING.0) {
            return;
        }
        self.copies.push_back(Rc::new(machine.clone()));
        self.thin_out_away_from(now);
        if machine.current_match().is_none() {
            while let Some(copy) =
                self.copies.pop_front_if(|copy| now - copy.now() >= REMEMBERED_OF_AN_IMAGE)
            {
                self.oldest = copy;
            }
            while self.events.pop_front_if(|(at, _)| *at < self.oldest.now()).is_some() {}
        }
    }

    /// The machine as a tick left it, or the oldest there is.
    pub fn machine_at(&mut self, tick: Ticks) -> Machine {
        let mut place = self.copies.partition_point(|copy| copy.now() <= tick);
        let before = place.checked_sub(1).map_or(&self.oldest, |place| &self.copies[place]);
        let mut driver = Driver::new(Machine::clone(before));
        let start = before.now();
        let mut next = self.events.partition_point(|(at, _)| *at < start);
        for now in (start.0..tick.0).map(Ticks) {
            // Each event was accepted the first time, and every decision that is due is among them.
            while let Some((_, event)) = self.events.get(next).filter(|(at, _)| *at == now) {
                driver.replay(event).ok();
                next += 1;
            }
            driver.tick(&mut ThinkNow).ok();
            let machine = driver.machine();
            if machine.now().0.is_multiple_of(CLOSE_SPACING.0) && tick - machine.now() < MINUTE {
                self.copies.insert(place, Rc::new(machine.clone()));
                place += 1;
            }
        }
        self.thin_out_away_from(tick);
        driver.into_machine()
    }

    /// Forgets all that came after the end of a tick.
    pub fn cut(&mut self, tick: Ticks) {
        self.copies.retain(|copy| copy.now() <= tick);
        self.events.truncate(self.events.partition_point(|(at, _)| *at < tick));
    }

    fn thin_out_away_from(&mut self, tick: Ticks) {
        let span = self.copies.back().map_or(Ticks(0), |last| last.now() - self.start());
        let minutes_apart = (span.0 / MINUTE.0).div_ceil(MOST_WIDE_COPIES).next_power_of_two();
        self.copies.retain(|copy| {
            copy.now().0.abs_diff(tick.0) < MINUTE.0
                || copy.now().0.is_multiple_of(minutes_apart * MINUTE.0)
        });
    }
}
