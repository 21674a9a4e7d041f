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
    /// The table answers a tap that aims or selects until the next command.
    pub last_command: Option<Command>,
    /// What was in hand before the last command selected other ships.
    put_down: Option<Hand>,
}

#[derive(Clone, Copy)]
struct Hand {
    squadron: Option<(Class, Space)>,
    scope: Scope,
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
            last_command: None,
            put_down: None,
        };
        draft.take_up(0);
        draft
    }

    /// Gives saved orders again. Each can be undone by itself.
    pub fn resume(&mut self, saved: &Ledger) -> Result<(), FileFault> {
        for mut entry in saved.all("draft") {
            match entry.word()? {
                Action::Ok => return Err(entry.fault("a draft does not end the turn")),
                order => self.give_again(order).map_err(|refusal| entry.fault(refusal))?,
            }
        }
        Ok(())
    }

    /// Gives one order as a step of its own.
    pub fn give_again(&mut self, order: Action) -> Result<(), Refusal> {
        self.step(&[order])?;
        self.take_up(0);
        Ok(())
    }

    /// The orders that BACK would take back. Ships that were told to stay are a step with none.
    pub fn last_step(&self) -> Option<&[Action]> {
        self.orders.get(self.earlier.last()?.orders..)
    }

    fn take_up(&mut self, index: usize) {
        let squadrons = self.empire.squadrons();
        self.in_hand = squadrons.get(index).or(squadrons.first()).copied();
        self.cursor = self.in_hand.map_or(self.cursor, |(_, at)| at);
        self.is_pointing = false;
    }

    /// Whether a finger's first tap has put the cursor where it is.
    pub fn is_aimed_by_touch(&self) -> bool {
        matches!(self.last_command, Some(Command::Aim(_)))
    }

    /// The ships that the next move would take.
    pub fn going(&self) -> Vec<Ship> {
        self.going_with(self.scope)
    }

    /// The ships that it would take with another scope.
    pub fn going_with(&self, scope: Scope) -> Vec<Ship> {
        self.ships_of(Hand { squadron: self.in_hand, scope })
    }

    /// The ships that [`Command::Join`] would send, and where.
    pub fn joining(&self) -> Option<(Vec<Ship>, Space)> {
        Some((self.ships_of(self.put_down?), self.in_hand?.1))
    }

    fn ships_of(&self, Hand { squadron, scope }: Hand) -> Vec<Ship> {
        let Some((class, at)) = squadron else { return Vec::new() };
        let goes = |ship: &Ship| match scope {
            Scope::One | Scope::Class => (ship.class, ship.at) == (class, at),
            Scope::Stack => ship.at == at,
            Scope::Fleet => ship.class > Class::Scout,
        };
        let most = if scope == Scope::One { 1 } else { usize::MAX };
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
        let put_down = self.put_down.take();
        self.last_command = Some(command);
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
            (Command::Select(at), _) => self.select(at, put_down)?,
            (Command::Join, _) => self.join(put_down)?,
            (Command::Aim(at), _) => self.point_at(Some(at)),
            (Command::Stay, _) => self.stay()?,
            (Command::Go, None) | (Command::Recall, _) => {}
        }
        Ok(())
    }

    /// The strongest class comes first, since that is the one that the starmap shows.
    fn select(&mut self, at: Space, put_down: Option<Hand>) -> Result<(), Refusal> {
        let squadrons = self.empire.squadrons();
        let here = || squadrons.iter().enumerate().rev().filter(|(_, squadron)| squadron.1 == at);
        let is_from_elsewhere = self.going().iter().any(|ship| ship.at != at);
        let weaker = here().find(|&(_, &squadron)| Some(squadron) < self.in_hand);
        let next = weaker.filter(|_| !is_from_elsewhere).or_else(|| here().next());
        let (index, _) = next.ok_or(Refusal::new("No ship there has a move left."))?;
        let hand = Hand { squadron: self.in_hand, scope: self.scope };
        self.put_down = if is_from_elsewhere { Some(hand) } else { put_down };
        self.scope = Scope::One;
        self.pick(index);
        Ok(())
    }

    fn join(&mut self, put_down: Option<Hand>) -> Result<(), Refusal> {
        let (hand, (_, to)) =
            put_down.zip(self.in_hand).ok_or(Refusal::new("No ships have been put down."))?;
        self.in_hand = hand.squadron;
        self.scope = hand.scope;
        self.send(to)
    }

    fn stay(&mut self) -> Result<(), Refusal> {
        let staying = self.going();
        if staying.is_empty() {
            return Err(Refusal::new("No ship is in hand."));
        }
        self.step(&[])?;
        self.yard = None;
        self.finish_move(staying);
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
        self.point_at(Some(to));
        if going.is_empty() {
            return Err(Refusal::new(if self.in_hand.is_some() {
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
        self.finish_move(going.into_iter().filter(|ship| ship.at == to));
        Ok(())
    }

    /// Uses up the moves of the ships that stay, and takes up the next that can move.
    fn finish_move(&mut self, staying: impl IntoIterator<Item = Ship>) {
        for stays in staying {
            if let Some(ship) = self.empire.ships.iter_mut().find(|ship| **ship == stays) {
                ship.can_move = false;
            }
        }
        self.scope = Scope::One;
        let squadrons = self.empire.squadrons();
        let next = squadrons.iter().position(|&squadron| Some(squadron) >= self.in_hand);
        self.take_up(next.unwrap_or(0));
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
