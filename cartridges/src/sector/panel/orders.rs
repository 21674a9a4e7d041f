//! From keys and taps on the chart to actions.

use fathom_machine::{Key, Options, Piezo, Refusal};
use fathom_roms::tunes;

use super::helm::Run;
use super::lesson::Lesson;
use super::{Centre, Controls, Page, Readout, board, keys, sound};
use crate::compass::Heading;
use crate::sector::rules::{Action, Board, Point};

impl Centre {
    pub(super) fn press_aloud(
        &mut self,
        key: Key,
        board: &Board,
        controls: &mut Controls,
        piezo: &mut Piezo,
    ) -> Result<(), Refusal> {
        sound(tunes::BLIP, controls.sight(), piezo);
        self.press(key, board, controls)
    }

    fn press(&mut self, key: Key, board: &Board, controls: &mut Controls) -> Result<(), Refusal> {
        let is_first_key = !std::mem::replace(&mut self.has_had_a_key, true);
        let sight = controls.sight();
        match key {
            keys::CHART => self.page = [Page::Close, Page::Scores, Page::Whole][self.page as usize],
            keys::RECALL => self.recall(),
            keys::TEACH => return self.teach(is_first_key, controls),
            keys::RANGE if board.is_over() || board.sunk_by.is_some() => {
                return self.go_on(Action::Chase, board, controls);
            }
            keys::EVASIVE => return self.act(Action::Evasive, controls),
            keys::FINDER => return self.act(Action::Finder, controls),
            _ if sight.seat_to_act().is_some() && board.sunk_by.is_none() => {
                return self.command(key, board, controls);
            }
            _ => {}
        }
        Ok(())
    }

    pub(super) fn recall(&mut self) {
        self.readout = Readout::Position;
        self.is_lost = false;
        if let Some(lesson) = &mut self.lesson {
            lesson.recalled();
        }
    }

    /// A key on this handset's own turn.
    fn command(&mut self, key: Key, board: &Board, controls: &mut Controls) -> Result<(), Refusal> {
        let steps_depth = controls.sight().options().is("depth", "keys");
        match (key, &mut self.readout) {
            (keys::AIM, Readout::Aiming { aim, .. }) => *aim = aim.turned(1),
            (keys::AIM, _) => {
                board.allows(Action::Fire { aim: Heading::N, depth: 1 })?;
                self.readout = Readout::Aiming { aim: Heading::N, depth: 1, age: 0 };
            }
            (keys::FASTER, Readout::Aiming { depth, .. }) if steps_depth => *depth = *depth % 3 + 1,
            (keys::SLOWER, Readout::Aiming { depth, .. }) if steps_depth => {
                *depth = (*depth + 1) % 3 + 1;
            }
            (keys::FIRE, &mut Readout::Aiming { aim, depth, .. }) => {
                self.act(Action::Fire { aim, depth }, controls)?;
            }
            (keys::FIRE, _) => {
                board.allows(Action::Fire { aim: Heading::N, depth: 1 })?;
                return Err(Refusal::new("AIM comes before FIRE."));
            }
            (keys::RANGE, _) => match board.turn.reading {
                Some(reading) => self.readout = Readout::Range(reading),
                None => self.act(Action::Range, controls)?,
            },
            (keys::LEFT, _) => self.act(Action::Left, controls)?,
            (keys::RIGHT, _) => self.act(Action::Right, controls)?,
            (keys::SLOWER, _) => self.act(Action::Slower, controls)?,
            (keys::FASTER, _) => self.act(Action::Faster, controls)?,
            (keys::MOVE, _) => self.act(Action::Move, controls)?,
            (keys::NEXT, _) => self.act(Action::Next, controls)?,
            _ => {}
        }
        Ok(())
    }

    /// A click aims, and a second on the same way fires.
    pub(super) fn aim_or_fire(
        &mut self,
        way: Heading,
        board: &Board,
        controls: &mut Controls,
    ) -> Result<(), Refusal> {
        board.allows(Action::Fire { aim: way, depth: 1 })?;
        match self.readout {
            Readout::Aiming { aim, depth, .. } if aim == way => {
                return self.act(Action::Fire { aim, depth }, controls);
            }
            _ => self.aim(way),
        }
        Ok(())
    }

    pub(super) fn aim(&mut self, way: Heading) {
        match &mut self.readout {
            Readout::Aiming { aim, .. } => *aim = way,
            other => *other = Readout::Aiming { aim: way, depth: 1, age: 0 },
        }
    }

    pub(super) fn act(&mut self, action: Action, controls: &mut Controls) -> Result<(), Refusal> {
        let sight = controls.sight();
        let seat = sight.seat_to_act().or(sight.seats().iter().next());
        let seat = seat.ok_or(Refusal::new("Only a commander may do that."))?;
        self.flow.act(seat, &action, controls)
    }

    /// Starts the next chase, or the next game.
    pub(super) fn go_on(
        &mut self,
        how: Action,
        board: &Board,
        controls: &mut Controls,
    ) -> Result<(), Refusal> {
        self.let_computers_go_on();
        let set_aside = self.lesson.take().and_then(Lesson::options_set_aside);
        if board.is_over() || set_aside.is_some() {
            start_a_real_game(set_aside, controls);
        } else if controls.sight().seat_to_act().is_some() {
            self.act(how, controls)?;
        }
        Ok(())
    }

    fn teach(&mut self, is_first_key: bool, controls: &mut Controls) -> Result<(), Refusal> {
        match &self.lesson {
            Some(lesson) if lesson.has_strayed() => lesson.take_back(controls),
            Some(_) => {}
            None if is_first_key => self.lesson = Lesson::begin(controls),
            None => {
                self.offers_lesson = controls.sight().options().handsets() == 1;
                return Err(Refusal::new("TEACH MODE works only as the first key after power-on."));
            }
        }
        Ok(())
    }

    /// A tap sets the helm for the nearest point in reach, and a second tap there moves.
    pub(super) fn steer_for(
        &mut self,
        target: Point,
        board: &Board,
        controls: &mut Controls,
    ) -> Result<(), Refusal> {
        let ship = board.ship();
        let Some(Run { heading, speed, .. }) = Run::nearest(board, target) else {
            let range = ship.at.range_to(target);
            return Err(Refusal::new(format!(
                "{target} is {range} away. A ship sails up to 9, along a line of the compass."
            )));
        };
        self.has_had_a_key = true;
        if (heading, speed) == (ship.heading, ship.speed) {
            return self.act(Action::Move, controls);
        }
        for action in ship.helm_to(heading, speed) {
            self.act(action, controls)?;
        }
        Ok(())
    }
}

/// Starts a game without the lesson, on the options that it set aside. An evasive sub stays so.
pub(super) fn start_a_real_game(set_aside: Option<Options>, controls: &mut Controls) {
    let mut options = set_aside.unwrap_or_else(|| controls.sight().options().clone());
    options.choose("lesson", "off");
    if board(controls.sight()).is_some_and(|board| board.is_evasive) {
        options.choose("evasive", "on");
    }
    controls.start_match_with(options);
}
