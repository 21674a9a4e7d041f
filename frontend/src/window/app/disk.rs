//! The window's dealings with the disk, none of which holds up a frame.
//!
//! What a key means can depend on something that is still being read, such as whether the shelf
//! has a game to continue. So input waits for such a read, unless the disk has stalled.

use std::collections::VecDeque;

use super::{App, context};
use crate::storage::Answer;
use crate::window::events::Event;
use crate::window::pages::Context;

type Sequel = Box<dyn FnOnce(&mut App) + Send>;

#[derive(Default)]
pub(super) struct DiskWork {
    /// In order, each with whether input waits for it.
    sequels: VecDeque<(Answer<Sequel>, bool)>,
    /// Each with the window's scale.
    waiting_events: VecDeque<(Event, f32)>,
    was_stalled: bool,
}

impl App {
    /// Gives the disk a job, and carries on with its result when that comes.
    pub(super) fn after_disk<T: Send + 'static>(
        &mut self,
        job: impl FnOnce() -> T + Send + 'static,
        sequel: impl FnOnce(&mut Self, T) + Send + 'static,
    ) {
        let answer = self.home.disk().ask(move || -> Sequel {
            let result = job();
            Box::new(move |app| sequel(app, result))
        });
        self.disk_work.sequels.push_back((answer, false));
    }

    /// Makes input wait for the job that was given last.
    pub(super) fn hold_input_for_disk(&mut self) {
        if let Some((_, holds_input)) = self.disk_work.sequels.back_mut() {
            *holds_input = true;
        }
    }

    /// `scale` is the window's, for screenshots.
    pub fn take_event(&mut self, event: Event, scale: f32) {
        self.disk_work.waiting_events.push_back((event, scale));
        self.hear_disk();
    }

    /// Acts on what the disk has done, and then on any input that was waiting for it.
    pub(super) fn hear_disk(&mut self) {
        while let Some((answer, _)) = self.disk_work.sequels.front_mut() {
            let sequel = answer.take();
            if answer.is_awaited() {
                break;
            }
            self.disk_work.sequels.pop_front();
            if let Some(sequel) = sequel {
                sequel(self);
            }
        }
        if let Some(troubles) = self.pages.last_mut().and_then(|page| page.receive(context!(self)))
        {
            self.page_changes += 1;
            self.complain_once(troubles);
        }
        for trouble in self.home.disk().troubles() {
            self.complain(&trouble);
        }
        let is_stalled = self.home.disk().is_stalled();
        if is_stalled && !self.disk_work.was_stalled {
            self.notify("The disk is slow to answer. Saving and loading will catch up.");
        }
        self.disk_work.was_stalled = is_stalled;
        while (is_stalled || !self.is_reading())
            && let Some((event, scale)) = self.disk_work.waiting_events.pop_front()
        {
            self.handle(event, scale);
        }
    }

    pub(super) fn is_reading(&self) -> bool {
        self.disk_work.sequels.iter().any(|&(_, holds_input)| holds_input)
            || self.pages.last().is_some_and(|page| page.is_reading())
    }
}
