//! Announcements as they reach the control room: their sounds, headlines and pauses.

use fathom_machine::{Note, Piezo, Viewer};
use fathom_roms::{captain_sonar as rom, tunes};

use super::{ControlRoom, SHOCK_FRAME_TICKS, SHOCK_TICKS, Sight};
use crate::captain_sonar::rules::{Call, Deed, Event};
use crate::captain_sonar::side_of;
use crate::duel;

/// Computers wait for this long after an announcement, so that it sinks in.
const HEADLINE_TICKS: u64 = 60;

impl ControlRoom {
    pub(super) fn hear(&mut self, event: Event, sight: Sight, piezo: &mut Piezo) {
        let is_ours =
            matches!(self.flow.viewer(), Viewer::Seat(seat) if side_of(seat) == event.side);
        if let Some(system) = event.deed.system() {
            let papers = &mut self.papers[event.side];
            papers.offered[system as usize] = false;
            papers.used[system as usize] = true;
        }
        self.note_for_the_table(event);
        let Some(tune) = tune(event.deed) else { return };
        piezo.play(duel::closing_tune(sight, &tunes::ANCHORS_AWEIGH).unwrap_or(tune));
        let is_routine = matches!(event.deed, Deed::Headed { .. } | Deed::Traced | Deed::Began)
            || !event.deed.is_announced();
        if matches!(event.deed, Deed::Headed { .. }) && (is_ours || sight.seats().count() == 0) {
            self.headlines.clear();
        } else if !is_routine {
            self.headlines.push(event);
            self.headlines.drain(..self.headlines.len().saturating_sub(2));
            self.flow.set_pause(duel::paced(sight.options(), HEADLINE_TICKS).0);
            self.early_heading = self.early_heading.filter(|_| is_ours);
        }
    }

    fn note_for_the_table(&mut self, event: Event) {
        let talk = &mut self.papers[event.side].talk;
        match event.deed {
            Deed::Headed { .. } | Deed::Surfaced { .. } => talk.clear(),
            Deed::Said { call: Call::Request(_) } => {
                talk.retain(|deed| !matches!(deed, Deed::Said { call: Call::Request(_) }));
                talk.push(event.deed);
            }
            Deed::Said { call: Call::Ready(_) } | Deed::Repaired if !talk.contains(&event.deed) => {
                talk.push(event.deed);
            }
            Deed::Torpedo { .. } | Deed::Detonated { .. } | Deed::Breakdown => {
                self.shock = Some((event, SHOCK_TICKS));
            }
            _ => {}
        }
    }

    /// Runs a tick of the shock. Returns whether the table has to be redrawn.
    pub(super) fn fade_shock(&mut self) -> bool {
        let Some((event, ticks)) = self.shock else { return false };
        self.shock = ticks.checked_sub(1).map(|ticks| (event, ticks));
        ticks.is_multiple_of(SHOCK_FRAME_TICKS)
    }
}

/// Each announcement has its own sound.
fn tune(deed: Deed) -> Option<&'static [Note]> {
    Some(match deed {
        Deed::Upkept | Deed::Ended => return None,
        Deed::Began | Deed::Dived => rom::DIVE,
        Deed::Headed { direction } => rom::HEADINGS[direction as usize],
        Deed::Silence => rom::SILENCE,
        Deed::Breakdown => rom::BREAKDOWN,
        Deed::Stopped => rom::STOP,
        Deed::Torpedo { damage: [0, 0], .. } => rom::TORPEDO,
        Deed::Detonated { damage: [0, 0], .. } => rom::DETONATION,
        Deed::Torpedo { .. } | Deed::Detonated { .. } => tunes::EXPLOSION,
        Deed::Dropped => rom::MINE,
        Deed::Drone { is_there, .. } => rom::DRONE[usize::from(is_there)],
        Deed::Sonar => rom::SONAR,
        Deed::Answered { .. } => rom::ECHO,
        Deed::Surfaced { .. } => rom::SURFACE,
        Deed::Said { call: Call::Ready(_) } | Deed::Traced => tunes::CONFIRM,
        Deed::Said { .. } | Deed::Repaired => tunes::BLIP,
    })
}
