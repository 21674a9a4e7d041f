//! The rules of Sea Duel.

mod battle;
mod orders;
#[cfg(test)]
mod tests;
mod vessel;

use std::sync::Arc;

use fathom_machine::{Dice, Facts, Options, Outcome, Refusal, Seat, Seats, Viewer};
use serde::Serialize;

use crate::duel::Rules;
pub(super) use battle::{Battle, Incident, Shot};
pub(super) use orders::{Order, Orders, Program, Segment, Supplies};
pub(super) use vessel::{Axis, Both, Fleet, Pose, Vessel};

pub(super) const HITS_TO_WIN: u8 = 6;

pub(super) const SUB_STARTS: [Pose; 2] =
    [Pose::new(5, 5, Axis::EastWest), Pose::new(6, 6, Axis::EastWest)];
pub(super) const SHIP_STARTS: [Pose; 4] = [
    Pose::new(7, 7, Axis::EastWest),
    Pose::new(8, 8, Axis::NorthSouth),
    Pose::new(9, 9, Axis::EastWest),
    Pose::new(10, 10, Axis::NorthSouth),
];

/// What is agreed before the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(super) struct Terms {
    /// The fuel and the ammo that a vessel starts with.
    pub skill: u8,
    /// Whether the score decides a game that nobody wins outright.
    pub on_points: bool,
    /// The most battles.
    pub limit: u32,
    pub unlimited: Option<Vessel>,
}

/// Why the game stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Cause {
    SixHits,
    OutOfAmmo,
    OutOfBattles,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(super) struct Ending {
    pub winner: Option<Vessel>,
    pub cause: Cause,
}

#[derive(Clone, Debug)]
pub(super) struct State {
    terms: Terms,
    fleet: Fleet,
    score: Both<u8>,
    battles: u32,
    /// As of the last battle; `None` is endless.
    supplies: Both<Option<Supplies>>,
    programs: Both<Program>,
    last_battle: Option<Arc<Battle>>,
    ending: Option<Ending>,
}

#[derive(Clone, Debug, Serialize)]
pub(super) struct View {
    /// The viewer's own vessel.
    pub vessel: Option<Vessel>,
    pub terms: Terms,
    pub fleet: Fleet,
    pub score: Both<u8>,
    pub battles: u32,
    /// Each vessel's turn so far and its supplies, where the viewer may know them.
    pub programs: Both<Option<Program>>,
    /// What each vessel was seen to do in the last battle.
    pub last_orders: Option<Both<Orders>>,
    pub ending: Option<Ending>,
}

#[derive(Clone, Debug)]
pub(super) enum Event {
    Battle(Arc<Battle>),
}

impl Terms {
    fn from_options(options: &Options) -> Self {
        let on_points = options.is("ending", "points");
        Self {
            skill: options.numeric("skill").unwrap_or(18) as u8,
            on_points,
            limit: options.numeric("limit").unwrap_or(if on_points { 20 } else { 100 }),
            unlimited: Vessel::BOTH.into_iter().find(|v| options.is("unlimited", &v.to_string())),
        }
    }

    /// How a game ends after a battle, if it does. `is_armed` is whether a vessel that can run out of
    /// ammo still has some.
    pub fn ending(self, score: Both<u8>, is_armed: bool, was_the_last: bool) -> Option<Ending> {
        let leader = Vessel::BOTH.into_iter().find(|&v| score[v] > score[v.enemy()]);
        let (cause, classic_winner) = if score.ship.max(score.sub) >= HITS_TO_WIN {
            (Cause::SixHits, leader)
        } else if !is_armed {
            (Cause::OutOfAmmo, self.unlimited)
        } else if was_the_last {
            (Cause::OutOfBattles, None)
        } else {
            return None;
        };
        Some(Ending { winner: if self.on_points { leader } else { classic_winner }, cause })
    }

    pub fn starting_supplies(self, vessel: Vessel) -> Option<Supplies> {
        (self.unlimited != Some(vessel)).then_some(Supplies { fuel: self.skill, ammo: self.skill })
    }
}

impl State {
    fn fight(&mut self) -> Arc<Battle> {
        let orders = Both::from_fn(|vessel| self.programs[vessel].orders);
        let battle = Battle { fleet: self.fleet, score: self.score, orders };
        (self.fleet, self.score) = battle.aftermath();
        self.battles += 1;
        self.supplies = Both::from_fn(|vessel| self.programs[vessel].supplies);
        self.programs = Both::from_fn(|vessel| Program::new(self.supplies[vessel]));
        self.ending = self.judge();
        Arc::clone(self.last_battle.insert(Arc::new(battle)))
    }

    /// The score is looked at only when a battle has been played out.
    fn judge(&self) -> Option<Ending> {
        let has_ammo = |vessel| self.supplies[vessel].is_some_and(|left| left.ammo > 0);
        let is_armed = Vessel::BOTH.into_iter().any(has_ammo);
        self.terms.ending(self.score, is_armed, self.battles >= self.terms.limit)
    }
}

impl Rules for State {
    type Action = Order;
    type Event = Event;
    type View = View;

    fn new(options: &Options, dice: &mut Dice) -> Self {
        let terms = Terms::from_options(options);
        let supplies = Both::from_fn(|vessel| terms.starting_supplies(vessel));
        Self {
            terms,
            fleet: Both { ship: SHIP_STARTS[dice.below(4)], sub: SUB_STARTS[dice.below(2)] },
            score: Both::default(),
            battles: 0,
            supplies,
            programs: Both::from_fn(|vessel| Program::new(supplies[vessel])),
            last_battle: None,
            ending: None,
        }
    }

    fn awaited(&self) -> Seats {
        let is_awaited = |&v: &Vessel| self.ending.is_none() && !self.programs[v].is_complete();
        Vessel::BOTH.into_iter().filter(is_awaited).map(Vessel::seat).collect()
    }

    fn apply(&mut self, seat: Seat, order: &Order, _: &mut Dice) -> Result<Vec<Event>, Refusal> {
        let vessel = Vessel::of(seat);
        self.programs[vessel] = self.programs[vessel].with(*order)?;
        let both_complete = self.programs.ship.is_complete() && self.programs.sub.is_complete();
        Ok(both_complete.then(|| Event::Battle(self.fight())).into_iter().collect())
    }

    fn outcome(&self) -> Option<Outcome> {
        Some(self.ending?.winner.map_or(Outcome::Draw, |winner| Outcome::Won(winner as usize)))
    }

    fn view(&self, viewer: Viewer) -> View {
        View {
            vessel: Vessel::BOTH.into_iter().find(|v| viewer == Viewer::Seat(v.seat())),
            terms: self.terms,
            fleet: self.fleet,
            score: self.score,
            battles: self.battles,
            programs: Both::from_fn(|v| viewer.knows(v.seat()).then_some(self.programs[v])),
            last_orders: self.last_battle.as_ref().map(|battle| battle.as_seen_by(viewer).orders),
            ending: self.ending,
        }
    }

    fn project(Event::Battle(battle): &Event, viewer: Viewer) -> Option<Event> {
        Some(Event::Battle(Arc::new(battle.as_seen_by(viewer))))
    }

    fn legal_actions(view: &View) -> Vec<Order> {
        view.vessel.and_then(|v| view.programs[v]).map_or(Vec::new(), |own| own.next_orders())
    }

    fn facts(&self, facts: &mut Facts) {
        for vessel in Vessel::BOTH {
            facts.number(format!("{vessel}.x"), self.fleet[vessel].centre.x);
            facts.number(format!("{vessel}.y"), self.fleet[vessel].centre.y);
            facts.number(format!("score.{vessel}"), self.score[vessel]);
            let left = self.supplies[vessel];
            for (name, units) in [("fuel", left.map(|s| s.fuel)), ("ammo", left.map(|s| s.ammo))] {
                match units {
                    Some(units) => facts.number(format!("{name}.{vessel}"), units),
                    None => facts.text(format!("{name}.{vessel}"), "unlimited"),
                }
            }
        }
        facts.text("ship.axis", if self.fleet.ship.axis == Axis::EastWest { "ew" } else { "ns" });
        facts.number("battles", self.battles);
        match self.ending.map(|ending| ending.winner) {
            Some(Some(winner)) => facts.text("result", winner),
            Some(None) => facts.text("result", "draw"),
            None => facts.text("result", "none"),
        }
    }

    fn redraw_secrets(&mut self, seat: Seat, dice: &mut Dice) {
        let enemy = Vessel::of(seat).enemy();
        if let Some(supplies) = &mut self.supplies[enemy] {
            supplies.fuel = dice.below(usize::from(supplies.fuel) + 1) as u8;
        }
        let mut program = Program::new(self.supplies[enemy]);
        while program.segment < self.programs[enemy].segment {
            let order = dice.pick(&program.next_orders()).copied().unwrap_or(Order::Go);
            program = program.with(order).unwrap_or(program);
        }
        self.programs[enemy] = program;
    }
}
