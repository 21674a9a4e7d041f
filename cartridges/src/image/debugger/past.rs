//! The last few seconds of a program, for stepping backwards and for looking at what it has done.
//!
//! Nothing is noted for each instruction, so running costs no more. A copy of the console is kept
//! each second, and whenever anything outside the processor changes. From one copy to the next the
//! processor is on its own, so that stretch can be run again exactly.

use std::collections::VecDeque;
use std::sync::Arc;

use fathom_machine::{FileFault, Ledger};

use crate::image::Console;
use crate::image::snapshot::Snapshot;

const MOST_COPIES: usize = 8;
/// No instruction takes more clocks than this.
pub const LONGEST_INSTRUCTION: u64 = 60;

#[derive(Clone)]
pub struct Past {
    /// In order of time. There is at least one.
    copies: VecDeque<Arc<Console>>,
}

impl Past {
    pub fn new(console: &Console) -> Self {
        let mut past = Self { copies: VecDeque::new() };
        past.keep(console);
        past
    }

    /// Call it before the console runs.
    pub fn follow(&mut self, console: &Console) {
        let is_up_to_date = self.copies.back().is_some_and(|last| {
            last.board.has_the_inputs_of(&console.board)
                && console.board.now - last.board.now < console.board.hertz
        });
        if !is_up_to_date {
            self.keep(console);
        }
    }

    /// Call it when the console has been changed by hand.
    pub fn keep(&mut self, console: &Console) {
        self.copies.retain(|copy| copy.board.now < console.board.now);
        if self.copies.len() == MOST_COPIES {
            self.copies.pop_front();
        }
        let mut copy = console.clone();
        copy.drives = Vec::new();
        self.copies.push_back(Arc::new(copy));
    }

    pub fn is_empty(&self, present: &Console) -> bool {
        self.copies.iter().all(|copy| copy.board.now >= present.board.now)
    }

    /// Shows `visit` the console before each instruction of the last so many clocks.
    pub fn replay(&self, present: &Console, clocks: u64, mut visit: impl FnMut(&Console)) {
        let start = present.board.now.saturating_sub(clocks);
        let ends = self.copies.iter().skip(1).map(|next| next.board.now).chain([present.board.now]);
        for (copy, end) in self.copies.iter().zip(ends).filter(|&(_, end)| end > start) {
            let mut console = Console::clone(copy);
            console.run_unseen(start);
            while console.board.now < end {
                visit(&console);
                console.run_unseen(console.board.now + 1);
            }
        }
    }

    /// Undoes the last instruction, and any edit since. The keys and the wiring stay as they are.
    pub fn step_back(&mut self, console: &mut Console) {
        let mut earlier = None;
        self.replay(console, LONGEST_INSTRUCTION, |before| earlier = Some(before.clone()));
        let Some(mut earlier) = earlier else { return };
        earlier.board.take_inputs_of(&console.board);
        if earlier.drives.is_empty() {
            earlier.drives = std::mem::take(&mut console.drives);
        }
        *console = earlier;
        self.copies.retain(|copy| copy.board.now <= console.board.now);
    }

    pub fn save(&self, ledger: &mut Ledger) {
        for (number, copy) in (1..).zip(&self.copies) {
            let mut part = Ledger::default();
            Console::clone(copy).snapshot(&mut Snapshot::Saving(&mut part)).ok();
            ledger.put_part(&format!("past-{number}"), part);
        }
    }

    /// A save that holds no past has its present for one.
    pub fn load(saved: &Ledger, present: &Console) -> Result<Self, FileFault> {
        let mut copies = VecDeque::new();
        let mut later = present.board.now;
        for number in (1..=MOST_COPIES).rev() {
            let part = saved.part(&format!("past-{number}"));
            let Some(mut clocks) = part.find("clocks") else { continue };
            later = clocks.number(later.saturating_sub(2 * present.board.hertz)..=later)?;
            let mut copy = present.clone();
            copy.snapshot(&mut Snapshot::Loading(&part))?;
            copies.push_front(Arc::new(copy));
        }
        Ok(if copies.is_empty() { Self::new(present) } else { Self { copies } })
    }
}
