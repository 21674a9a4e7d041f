//! A turn's orders being given. Nothing reaches the match before GO, so all of it can be undone.

use fathom_machine::{FileFault, Ledger, Refusal};

use super::command::Command;
use crate::starfleet::rules::{Action, Class, Costs, Empire, Ship, Space};

/// Which ships go together.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    One,
    /// Those of its class in its space.
    Class,
    Stack,
    /// Every warship, wherever it is.
    Fleet,
}

impl Scope {
    pub const ALL: [(Self, &str); 4] = [
        (Self::One, "one"),
        (Self::Class, "class"),
        (Self::Stack, "stack"),
        (Self::Fleet, "fleet"),
    ];
}

#[derive(Clone)]
pub struct Draft {
    pub side: usize,
    pub costs: Costs,
    /// With the orders carried out.
    pub empire: Empire,
    pub orders: Vec<Action>,
    /// How things stood before each step.
    earlier: Vec<Before>,
    pub cursor: Space,
    /// Whether the cursor has moved since the ships in hand were taken up.
    pub is_pointing: bool,
    /// The class picked out in the shipyard, while the keys are there.
    pub yard: Option<Class>,
    pub in_hand: Option<(Class, Space)>,
    pub scope: Scope,
}

#[derive(Clone)]
struct Before {
    empire: Empire,
    orders: usize,
    in_hand: Option<(Class, Space)>,
}

impl Draft {
    pub fn new(side: usize, empire: Empire, costs: Costs) -> Self {
        let cursor = empire.home;
        let orders = Vec::new();
        let earlier = Vec::new();
        let mut draft = Self {
            side,
            costs,
            empire,
            orders,
            earlier,
            cursor,
            is_pointing: false,
            yard: None,
            in_hand: None,
            scope: Scope::One,
        };
        draft.take_up(0);
        draft
    }

    /// Gives saved orders again. Each can be undone by itself.
    pub fn resume(&mut self, saved: &Ledger) -> Result<(), FileFault> {
        for mut entry in saved.all("draft") {
            match entry.word()? {
                Action::Ok => return Err(entry.fault("a draft does not end the turn")),
                order => self.step(&[order]).map_err(|refusal| entry.fault(refusal))?,
            }
            self.take_up(0);
        }
        Ok(())
    }

    fn take_up(&mut self, index: usize) {
        let squadrons = self.empire.squadrons();
        self.in_hand = squadrons.get(index).or(squadrons.first()).copied();
        self.cursor = self.in_hand.map_or(self.cursor, |(_, at)| at);
        self.is_pointing = false;
    }

    /// The ships that the next move would take.
    pub fn going(&self) -> Vec<Ship> {
        let Some((class, at)) = self.in_hand else { return Vec::new() };
        let goes = |ship: &Ship| match self.scope {
            Scope::One | Scope::Class => (ship.class, ship.at) == (class, at),
            Scope::Stack => ship.at == at,
            Scope::Fleet => ship.class > Class::Scout,
        };
        let most = if self.scope == Scope::One { 1 } else { usize::MAX };
        self.empire
            .ships
            .iter()
            .copied()
            .filter(|ship| ship.can_move && goes(ship))
            .take(most)
            .collect()
    }

    pub fn take(&mut self, command: Command) -> Result<(), Refusal> {
        let place = self
            .empire
            .squadrons()
            .into_iter()
            .position(|squadron| Some(squadron) == self.in_hand)
            .unwrap_or(0);
        match (command, self.yard) {
            (Command::Yard, _) => self.yard = self.yard.xor(Some(Class::Cargo)),
            (Command::Cursor(way), Some(class)) => {
                self.yard = Some(
                    Class::ALL[(class as i32 + 5 + way.offset().0 + way.offset().1) as usize % 6],
                );
            }
            (Command::Build(class), _) | (Command::Send | Command::Go, Some(class)) => {
                self.step(&[Action::Build(class)])?;
            }
            (Command::Touch(to), _) => self.send(to)?,
            (Command::Send, None) => self.send(self.cursor)?,
            (Command::Back, _) => {
                let before = self.earlier.pop().ok_or(Refusal::new("There is nothing to undo."))?;
                self.orders.truncate(before.orders);
                self.empire = before.empire;
                self.in_hand = before.in_hand;
                self.is_pointing = false;
            }
            (Command::Stack, _) => {
                self.scope = Scope::ALL[(self.scope as usize + 1) % 4].0;
                self.is_pointing = false;
            }
            (Command::Scope(scope), _) => (self.scope, self.is_pointing) = (scope, false),
            (Command::Next, _) => self.pick(place + 1),
            (Command::Pick(index), _) => self.pick(index),
            (Command::Cursor(way), None) => self.point_at(Space::new(
                self.cursor.x() + way.offset().0,
                self.cursor.y() + way.offset().1,
            )),
            (Command::Planet | Command::Home, _) => {
                let stops = self
                    .empire
                    .sightings
                    .iter()
                    .map(|seen| seen.planet)
                    .filter(|planet| planet.is_home || command == Command::Planet);
                self.point_at(
                    stops.map(|planet| planet.at).min_by_key(|&at| (at <= self.cursor, at)),
                );
            }
            (Command::Go, None) => {}
        }
        Ok(())
    }

    fn pick(&mut self, index: usize) {
        self.yard = None;
        self.take_up(index);
    }

    fn point_at(&mut self, space: Option<Space>) {
        self.cursor = space.unwrap_or(self.cursor);
        self.is_pointing = true;
        self.yard = None;
    }

    /// Sending ships to where they are keeps them there, and out of the way.
    fn send(&mut self, to: Space) -> Result<(), Refusal> {
        let going = self.going();
        let from = self.in_hand;
        self.point_at(Some(to));
        if going.is_empty() {
            return Err(Refusal::new(if from.is_some() {
                "No warship has a move left."
            } else {
                "No ship has a move left."
            }));
        }
        let moves: Vec<Action> = going
            .iter()
            .filter(|ship| ship.at != to)
            .map(|ship| Action::Move { class: ship.class, from: ship.at, to })
            .collect();
        self.step(&moves)?;
        for staying in going.iter().filter(|ship| ship.at == to) {
            self.empire
                .ships
                .iter_mut()
                .filter(|ship| **ship == *staying)
                .take(1)
                .for_each(|ship| ship.can_move = false);
        }
        self.scope = Scope::One;
        self.take_up(
            self.empire
                .squadrons()
                .iter()
                .position(|&squadron| Some(squadron) >= from)
                .unwrap_or(0),
        );
        Ok(())
    }

    /// All of them or none.
    fn step(&mut self, actions: &[Action]) -> Result<(), Refusal> {
        let mut after = self.empire.clone();
        actions.iter().try_for_each(|&action| after.obey(action, self.costs))?;
        let empire = std::mem::replace(&mut self.empire, after);
        self.earlier.push(Before { empire, orders: self.orders.len(), in_hand: self.in_hand });
        self.orders.extend(actions);
        Ok(())
    }
}
