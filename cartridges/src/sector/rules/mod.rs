//! The rules of Code Name: Sector.

mod action;
pub mod chart;
#[cfg(test)]
mod tests;
mod view;

use fathom_machine::{Dice, Facts, Options, Outcome, Player, Refusal, Seat, Seats, Viewer};
use serde::Serialize;

use crate::compass::Heading;
use crate::duel::{Aside, Rules};
pub use action::{Action, Event, Shot};
pub use chart::{Point, Reading};
pub use view::{Board, Ship, Turn, View};

pub const PORTS: [Point; 4] =
    [Point::new(35, 25), Point::new(30, 25), Point::new(25, 30), Point::new(25, 35)];
const LESSON_SUB: Sub = Sub { at: Point::new(35, 35), course: Heading::NE, depth: 1 };

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Sub {
    pub at: Point,
    pub course: Heading,
    pub depth: u8,
}

impl Sub {
    fn random(dice: &mut Dice) -> Self {
        let [n, e] =
            [(); 2].map(|()| dice.between(*chart::OPEN_WATER.start(), *chart::OPEN_WATER.end()));
        Self {
            at: Point::new(n, e),
            course: Heading::ALL[dice.below(8)],
            depth: dice.between(1, 3) as u8,
        }
    }

    pub fn advance(&mut self, dice: &mut Dice) {
        if !self.at.is_in(&chart::OPEN_WATER) {
            let courses: Vec<_> = chart::next_courses(self.at, self.course).collect();
            self.course = dice.pick(&courses).copied().unwrap_or(self.course);
        }
        self.at = self.at.towards(self.course, 1);
    }
}

#[derive(Clone)]
pub struct State {
    board: Board,
    sub: Sub,
    wake: Vec<Point>,
    log: Vec<Event>,
}

impl State {
    fn ship(&mut self) -> &mut Ship {
        &mut self.board.ships[self.board.turn.ship]
    }

    fn begin_turn(&mut self, ship: usize, number: u32) -> Event {
        self.board.turn = Turn { ship, number, may_fire: true, ..Turn::default() };
        Event::Turn { ship }
    }

    fn steer(&mut self, turn: i32, throttle: i32) -> Vec<Event> {
        let ship = self.ship();
        ship.heading = ship.heading.turned(turn);
        ship.speed += throttle;
        vec![Event::Steered]
    }

    fn range(&mut self) -> Vec<Event> {
        let ship = self.board.turn.ship;
        let from = self.board.ship().at;
        let reading = *self.board.turn.reading.insert(from.reading_of(self.sub.at));
        vec![Event::Ranged { ship, from, reading }]
    }

    fn sail(&mut self, dice: &mut Dice) -> Vec<Event> {
        let ship = self.board.turn.ship;
        let Ship { at: from, heading, speed, .. } = self.board.ship();
        let mut to = from;
        let mut struck = None;
        for at in from.path(heading, speed) {
            to = at;
            struck = self.board.ship_at(at, ship);
            if struck.is_some() {
                break;
            }
        }
        self.arrive(to);
        let mut events = vec![Event::Sailed { ship, from, to, struck }];
        if struck.is_some() {
            self.board.turn.may_fire = false;
            events.push(self.knock(Heading::SE, dice));
        }
        events
    }

    fn arrive(&mut self, at: Point) {
        if std::mem::replace(&mut self.ship().at, at) != at {
            self.board.turn.reading = None;
        }
        self.board.turn.has_moved = true;
    }

    /// A run at the ship's own speed on any clear course. The lesson always takes the same one.
    fn knock(&mut self, in_lesson: Heading, dice: &mut Dice) -> Event {
        let ship = self.board.turn.ship;
        let Ship { at: from, speed, .. } = self.board.ship();
        let run = |heading| {
            let path = || from.path(heading, speed.max(1));
            let is_clear = path().all(|at| self.board.ship_at(at, ship).is_none());
            Some((heading, path().last().filter(|_| is_clear)?))
        };
        let runs: Vec<_> = Heading::ALL.into_iter().filter_map(run).collect();
        let taught = run(in_lesson).filter(|_| self.board.is_lesson);
        let (heading, to) = taught
            .or_else(|| dice.pick(&runs).copied())
            .unwrap_or((self.board.ship().heading, from));
        self.ship().heading = heading;
        self.arrive(to);
        Event::Knocked { ship, from, to }
    }

    fn fire(&mut self, aim: Heading, depth: u8, dice: &mut Dice) -> Vec<Event> {
        let ship = self.board.turn.ship;
        let from = self.board.ship().at;
        let shot = match self.sub.depth.abs_diff(depth) {
            _ if from.line_of_fire(aim).all(|at| at != self.sub.at) => Shot::Sos,
            0 => Shot::Sub,
            by => Shot::Off(by),
        };
        self.board.turn.may_fire = false;
        self.ship().score += match (shot, self.board.on_points) {
            (Shot::Sub, false) => 1,
            (Shot::Sub, true) => 10,
            (Shot::Off(1), true) => 5,
            (Shot::Off(_), true) => 3,
            _ => 0,
        };
        let mut events = vec![Event::Fired { ship, from, aim, depth: Some(depth), shot }];
        if shot == Shot::Sub {
            self.board.sunk_by = Some(ship);
        } else if self.board.is_evasive {
            self.sub.course = self.sub.course.turned(dice.between(-1, 1));
        }
        if shot == Shot::Sos {
            events.push(self.knock(Heading::NE, dice));
        }
        events
    }

    /// The sub moves for each ship that is passed over, too.
    fn next(&mut self, dice: &mut Dice) -> Vec<Event> {
        let next = self.board.next_ship();
        let turn = self.board.turn;
        let steps = (next + 3 - turn.ship) % 4 + 1;
        for _ in 0..steps {
            self.sub.advance(dice);
            self.wake.push(self.sub.at);
        }
        let mut events = vec![Event::SubMoved; steps];
        events.push(self.begin_turn(next, turn.number + 1));
        events
    }

    fn new_chase(&mut self, from_port: bool, dice: &mut Dice) -> Vec<Event> {
        let was_lesson = std::mem::take(&mut self.board.is_lesson);
        for (ship, port) in self.board.ships.iter_mut().zip(PORTS) {
            if from_port {
                *ship = Ship { at: port, heading: Heading::NE, speed: 0, ..*ship };
            }
            if was_lesson {
                ship.score = 0;
            }
        }
        self.board.chase += u32::from(!was_lesson);
        self.board.sunk_by = None;
        self.board.is_assisted = false;
        self.sub = Sub::random(dice);
        self.wake = vec![self.sub.at];
        self.log = Vec::new();
        vec![Event::Chase, self.begin_turn(self.board.next_ship(), 1)]
    }
}

impl Rules for State {
    type Action = Action;
    type Event = Event;
    type View = View;

    fn new(options: &Options, dice: &mut Dice) -> Self {
        let ship = |index| Ship {
            at: PORTS[index],
            heading: Heading::NE,
            speed: 0,
            is_manned: options.player(Seat(index)) != Player::None,
            score: 0,
        };
        let is_lesson = options.is_on("lesson");
        let on_points = options.is("scoring", "points");
        let board = Board {
            ships: std::array::from_fn(ship),
            turn: Turn { ship: 3, ..Turn::default() },
            chase: 1,
            sunk_by: None,
            is_evasive: options.is_on("evasive"),
            is_assisted: false,
            is_lesson,
            on_points,
            target: options.numeric("target").unwrap_or(if on_points { 15 } else { 3 }),
            limit: options.numeric("limit").unwrap_or(400),
        };
        let sub = if is_lesson { LESSON_SUB } else { Sub::random(dice) };
        let mut state = Self { board, sub, wake: vec![sub.at], log: Vec::new() };
        state.log = vec![state.begin_turn(board.next_ship(), 1)];
        state
    }

    fn awaited(&self) -> Seats {
        let ship = if self.board.sunk_by.is_some() {
            self.board.next_ship()
        } else {
            self.board.turn.ship
        };
        (!self.board.is_over()).then_some(Seat(ship)).into_iter().collect()
    }

    fn apply(
        &mut self,
        seat: Seat,
        action: &Action,
        dice: &mut Dice,
    ) -> Result<Vec<Event>, Refusal> {
        self.board.allows(*action)?;
        let events = match *action {
            Action::Left => self.steer(-1, 0),
            Action::Right => self.steer(1, 0),
            Action::Slower => self.steer(0, -1),
            Action::Faster => self.steer(0, 1),
            Action::Move => self.sail(dice),
            Action::Range => self.range(),
            Action::Fire { aim, depth } => self.fire(aim, depth, dice),
            Action::Next => self.next(dice),
            Action::Chase => self.new_chase(false, dice),
            Action::Port => self.new_chase(true, dice),
            Action::Evasive => {
                self.board.is_evasive = true;
                vec![Event::Evasive]
            }
            Action::Finder => {
                self.board.is_assisted = true;
                vec![Event::Found { ship: seat.0, sub: Some(self.sub) }]
            }
        };
        self.log.extend(
            events.iter().filter(|event| !matches!(event, Event::Steered | Event::Found { .. })),
        );
        Ok(events)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.board.is_over().then(|| self.board.winner().map_or(Outcome::Draw, Outcome::Won))
    }

    fn view(&self, viewer: Viewer) -> View {
        let is_revealed =
            viewer == Viewer::Referee || self.board.sunk_by.is_some() || self.board.is_over();
        View {
            board: self.board,
            log: self.log.iter().filter_map(|event| Self::project(event, viewer)).collect(),
            sub: is_revealed.then_some(self.sub),
            wake: if is_revealed { self.wake.clone() } else { Vec::new() },
        }
    }

    fn project(event: &Event, viewer: Viewer) -> Option<Event> {
        let mut event = *event;
        match &mut event {
            Event::Fired { ship, depth, .. } if !viewer.knows(Seat(*ship)) => *depth = None,
            Event::Found { ship, sub } if !viewer.knows(Seat(*ship)) => *sub = None,
            _ => {}
        }
        Some(event)
    }

    fn legal_actions(view: &View) -> Vec<Action> {
        Action::all()
            .filter(|action| {
                Self::aside(Seat(0), action).is_none() && view.board.allows(*action).is_ok()
            })
            .collect()
    }

    fn aside(_: Seat, action: &Action) -> Option<Aside> {
        match action {
            Action::Evasive => Some(Aside::Switch),
            Action::Finder => Some(Aside::Assist),
            _ => None,
        }
    }

    fn facts(&self, facts: &mut Facts) {
        let board = &self.board;
        facts.number("turn", board.turn.ship as i64 + 1);
        facts.number("turns", board.turn.number);
        facts.number("chase", board.chase);
        facts.number("sub.n", self.sub.at.n);
        facts.number("sub.e", self.sub.at.e);
        facts.number("sub.depth", self.sub.depth);
        facts.text("sub.course", self.sub.course);
        for (name, is_on) in [
            ("evasive", board.is_evasive),
            ("assisted", board.is_assisted),
            ("sunk", board.sunk_by.is_some()),
        ] {
            facts.text(name, if is_on { "yes" } else { "no" });
        }
        let undecided = if board.is_over() { "draw" } else { "none" };
        facts.text(
            "result",
            board.winner().map_or(undecided.into(), |ship| format!("ship{}", ship + 1)),
        );
        for (number, ship) in (1..).zip(board.ships) {
            facts.number(format!("ship{number}.n"), ship.at.n);
            facts.number(format!("ship{number}.e"), ship.at.e);
            facts.number(format!("ship{number}.speed"), ship.speed);
            facts.text(format!("ship{number}.heading"), ship.heading);
            facts.number(format!("score.ship{number}"), ship.score);
        }
    }

    fn redraw_secrets(&mut self, seat: Seat, dice: &mut Dice) {
        if self.board.sunk_by.is_none() {
            self.sub = Sub::random(dice);
        }
        for event in &mut self.log {
            if let Event::Fired { ship, depth, .. } = event
                && *ship != seat.0
            {
                *depth = Some(dice.between(1, 3) as u8);
            }
        }
    }
}
