//! From clicks on the table's regions to actions.

use fathom_machine::{Piezo, Refusal};

use super::lesson::Lesson;
use super::{Centre, Controls, Readout, regions};
use crate::compass::Heading;
use crate::sector::rules::{Action, Board};

type Taken = Result<(), Refusal>;

impl Centre {
    /// `None` for a click that neither wakes the display nor can be refused.
    pub(super) fn click(
        &mut self,
        name: &str,
        board: &Board,
        controls: &mut Controls,
        piezo: &mut Piezo,
    ) -> Option<Taken> {
        let was_offered = std::mem::take(&mut self.offers_lesson);
        let is_between_chases = board.is_over() || board.sunk_by.is_some();
        if let Some(key) = regions::key_of(name) {
            return Some(self.press_aloud(key, board, controls, piezo));
        }
        if controls.sight().seat_to_act().is_some()
            && let Some(taken) = self.click_in_own_turn(name, board, controls)
        {
            return Some(taken);
        }
        Some(match name {
            regions::CHASE if is_between_chases => self.go_on(Action::Chase, board, controls),
            regions::PORT if is_between_chases => self.go_on(Action::Port, board, controls),
            regions::LESSON if was_offered => {
                self.crayon_box.crayons.wipe();
                self.lesson = Lesson::begin(controls);
                Ok(())
            }
            regions::PLAY_ON => Ok(()),
            _ if self.lesson.is_some() => Err(Refusal::new("The lesson does the plotting.")),
            _ => {
                self.choose_plotting(name.strip_prefix(regions::PLOT).unwrap_or_default());
                return None;
            }
        })
    }

    /// `None` if the region is not one of those that steer or shoot.
    fn click_in_own_turn(
        &mut self,
        name: &str,
        board: &Board,
        controls: &mut Controls,
    ) -> Option<Taken> {
        if let Some(way) = regions::heading_in(name, regions::AIM) {
            return Some(self.aim_or_fire(way, board, controls));
        }
        let may_fire = board.allows(Action::Fire { aim: Heading::N, depth: 1 });
        let taken = if let Some(way) = regions::heading_in(name, regions::WAY) {
            may_fire.map(|()| self.aim(way))
        } else if let Some(depth) = regions::depth_in(name) {
            may_fire.and_then(|()| self.fire_at(depth, board, controls))
        } else {
            match name {
                regions::STEER => board.allows(Action::Move).map(|()| self.has_steered = true),
                regions::CLOSE_UP => may_fire.map(|()| self.is_close_up_open = true),
                regions::STAND_DOWN => {
                    self.stand_down();
                    Ok(())
                }
                _ => return None,
            }
        };
        self.has_had_a_key = true;
        Some(taken)
    }

    fn fire_at(&mut self, depth: u8, board: &Board, controls: &mut Controls) -> Taken {
        let aim = match (self.readout, board.turn.reading) {
            (Readout::Aiming { aim, .. }, _) => aim,
            // From right above the sub, any aim will do.
            (_, Some(reading)) if reading.range == 0 => Heading::N,
            _ => return Err(Refusal::new("AIM comes before FIRE.")),
        };
        self.act(Action::Fire { aim, depth }, controls)
    }

    fn stand_down(&mut self) {
        self.is_close_up_open = false;
        if matches!(self.readout, Readout::Aiming { .. }) {
            self.readout = Readout::Position;
        }
    }
}
