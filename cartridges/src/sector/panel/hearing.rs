//! What each event puts on the display and the table, and how it sounds.

use fathom_machine::{Piezo, Seat, Ticks};
use fathom_roms::{sector as rom, tunes};

use super::{BLAST_TICKS, Centre, Readout, Sight, sound};
use crate::duel;
use crate::sector::rules::{Event, Shot};

/// Computers wait for this long after a sinking, so that its flash can be read.
const SINKING_TICKS: u64 = Ticks::seconds(4).0;
/// They wait for this long after a ship that is played elsewhere has been knocked.
const KNOCK_TICKS: u64 = 100;

impl Centre {
    pub(super) fn hear(&mut self, event: Event, sight: Sight, piezo: &mut Piezo) {
        self.update_table(event);
        let is_watched = |ship| !sight.seats().contains(Seat(ship));
        let (readout, tune) = match event {
            Event::Chase => return self.clear_for_a_chase(),
            Event::SubMoved | Event::Found { sub: None, .. } => return,
            Event::Turn { .. } => {
                self.is_lost = false;
                (Readout::Position, tunes::CONFIRM)
            }
            Event::Steered => (Readout::Position, tunes::BLIP),
            Event::Ranged { reading, .. } => {
                (Readout::Range(reading), if reading.can_fire { rom::CONTACT } else { rom::PING })
            }
            Event::Sailed { struck: None, .. } => (Readout::Position, rom::ENGINES),
            Event::Sailed { .. } => (Readout::Collision, tunes::EXPLOSION),
            Event::Fired { aim, depth, shot, .. } => {
                if shot == Shot::Sub {
                    self.awaits_range =
                        sight.options().handsets() == 1 && sight.seats().count() > 0;
                    self.flow.set_pause(SINKING_TICKS);
                }
                let tune = match shot {
                    Shot::Sub if sight.outcome().is_some() => &tunes::ANCHORS_AWEIGH,
                    Shot::Sub => rom::SINKING,
                    Shot::Off(_) => rom::NEAR_MISS,
                    Shot::Sos => rom::SOS,
                };
                (Readout::Shot { aim, depth, shot }, tune)
            }
            Event::Knocked { ship, .. } => {
                self.is_lost = true;
                let pause = if is_watched(ship) { KNOCK_TICKS } else { 0 };
                self.flow.set_pause(duel::paced(sight.options(), pause).0);
                return;
            }
            Event::Evasive => (self.readout, tunes::CONFIRM),
            Event::Found { sub: Some(sub), .. } => (Readout::Finder(sub), rom::CONTACT),
        };
        self.readout = readout;
        sound(tune, sight, piezo);
    }

    /// Follows an event in what only the table shows.
    fn update_table(&mut self, event: Event) {
        match event {
            Event::Ranged { reading, .. } => self.is_close_up_open = reading.can_fire,
            Event::Fired { .. } | Event::Sailed { struck: Some(_), .. } => {
                self.blast_ticks = BLAST_TICKS;
            }
            Event::Steered | Event::Sailed { .. } | Event::Turn { .. } => {
                self.has_steered = event == Event::Steered;
                self.is_close_up_open = false;
            }
            _ => {}
        }
    }

    pub(super) fn clear_for_a_chase(&mut self) {
        self.has_steered = false;
        self.is_close_up_open = false;
        self.readout = Readout::Position;
        self.is_lost = false;
        self.let_computers_go_on();
        // The lesson starts its chase again to take back a slip.
        if self.lesson.is_none() {
            self.crayon_box.crayons.wipe();
        }
    }
}
