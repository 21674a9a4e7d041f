//! What happens without a key: hand-overs, cursors for a new task, and steps that offer no choice.

use fathom_machine::Viewer;

use super::post::{Post, Task};
use super::{ControlRoom, Controls, Sight, advice};
use crate::captain_sonar::rules::{Action, Deed, Event};

/// Whether even a step with no choice in it waits for GO. Having no choice is a secret.
fn waits_at_every_step(sight: Sight) -> bool {
    sight.options().is("pause", "every")
}

impl ControlRoom {
    /// Brings the screen up to date with the match, and takes the actions that need no choosing.
    pub(super) fn settle(&mut self, controls: &mut Controls) {
        while let Some(post) = self.post(controls.sight()).filter(|_| self.hand_over().is_none()) {
            let task = post.task();
            let sight = post.sight;
            if let Some(seat) = self.flow.rival_to_act(sight) {
                // Once its sonar has been answered, a crew may have nothing to do but end its turn.
                let next = Post::new(sight, Viewer::Seat(seat));
                if !waits_at_every_step(sight)
                    && next.is_some_and(|next| next.legal() == [Action::End])
                    && controls.act(seat, &Action::End).is_ok()
                {
                    continue;
                }
                self.flow.hand_over_to_side_of(seat);
                self.stop_aiming();
                self.settled = None;
                self.early_heading = None;
                return;
            }
            // An announcement starts the task afresh only at the step for using systems.
            let hears_announcements = task == Task::Systems && !post.view.is_realtime;
            let moment = (task, if hears_announcements { post.view.log.len() } else { 0 });
            if self.settled.replace(moment) == Some(moment) {
                return;
            }
            let Some((action, station)) = self.begin(task, &post).zip(post.station()) else {
                return;
            };
            self.flow.refusal = controls.act(station.seat(post.side), &action).err();
        }
    }

    /// Sets the cursors up for a new task, and returns its action if there is no choice to make.
    pub(super) fn begin(&mut self, task: Task, post: &Post) -> Option<Action> {
        if task == Task::Systems && post.view.is_realtime {
            return None;
        }
        let legal = post.crew.as_ref().map(|_| post.legal())?;
        self.stop_aiming();
        if !matches!(task, Task::Wait | Task::Helm) {
            self.end_visit();
        }
        match task {
            Task::Place => {
                self.choice = legal
                    .get(legal.len() / 2 + post.view.map.width as usize / 2)
                    .or(legal.first())
                    .copied();
            }
            Task::Helm => return self.early_heading.take().map(Action::Head),
            Task::Charge | Task::Cross if legal == [Action::Ok] => {
                if !waits_at_every_step(post.sight) {
                    return Some(Action::Ok);
                }
                self.choice = Some(Action::Ok);
            }
            Task::Cross => self.choice = legal.first().copied(),
            Task::Answer => self.choice = advice::best_answer(post),
            Task::Systems => {
                let papers = &mut self.papers[post.side];
                let is_new = |action: &Action| {
                    action.system().is_some_and(|system| !papers.offered[system as usize])
                };
                let has_fired = matches!(
                    post.view.log.last(),
                    Some(Event { deed: Deed::Detonated { .. }, .. })
                );
                let waits = legal.len() > 1
                    && (post.sight.options().is("pause", "always")
                        || has_fired
                        || legal.iter().any(is_new)
                        || advice::fair_shot(post).is_some());
                for system in legal.iter().filter_map(|action| action.system()) {
                    papers.offered[system as usize] = true;
                }
                let called_for = papers.called_for;
                if called_for.is_some_and(|order| self.aim(order, post).is_ok()) {
                    self.papers[post.side].called_for = None;
                } else if !waits && !waits_at_every_step(post.sight) {
                    return Some(Action::End);
                }
            }
            Task::Wait => return None,
            Task::Charge | Task::Trace(_) => {}
        }
        self.early_heading = None;
        None
    }
}
