//! The computer admiral.
//!
//! Each turn it builds, decides whether to strike at a home, and otherwise sends out its cargoes and
//! scouts, keeps a garrison for the fleet that it thinks the enemy has, and raids or guards with the
//! rest. The weights were tuned by play against itself and against scripted plans. Low levels keep fewer scouts, place them worse, raid less and guess worse.

mod expansion;
mod intelligence;
mod war;

use std::sync::Arc;

use fathom_machine::Dice;

use super::rules::{Action, Class, Costs, Empire, Report, Ship, Space, View};
use intelligence::Rival;

struct Skill {
    scouts: usize,
    /// How many new spaces it may misjudge a scout's move by.
    misjudgement: f32,
    /// The share of its spare warships that it thinks to use.
    enterprise: f32,
    /// How far out its guess at a fleet may be, as a share.
    error: f32,
}

impl Skill {
    fn at(level: u8) -> Self {
        let index = usize::from(level - 1);
        Self {
            scouts: [2, 2, 3, 3, 4, 5, 5, 6, 6, 6][index],
            misjudgement: [9.0, 8.0, 7.0, 6.0, 4.5, 3.0, 2.0, 1.5, 1.0, 0.1][index],
            enterprise: [0.15, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0][index],
            error: [0.6, 0.55, 0.5, 0.42, 0.35, 0.28, 0.2, 0.12, 0.05, 0.0][index],
        }
    }
}

/// A turn's orders being worked out.
struct Staff<'a> {
    me: usize,
    turn: u32,
    turns_left: u32,
    costs: Costs,
    skill: Skill,
    rivals: Vec<Rival>,
    dice: &'a mut Dice,
    /// With the orders so far carried out.
    empire: Empire,
    /// The ships that have no orders yet, weakest first.
    idle: Vec<Ship>,
    orders: Vec<Action>,
}

impl Staff<'_> {
    /// From 0 up to 1.
    fn chance(&mut self) -> f32 {
        self.dice.below(1000) as f32 / 1000.0
    }

    fn give(&mut self, order: Action) -> bool {
        let is_obeyed = self.empire.obey(order, self.costs).is_ok();
        self.orders.extend(is_obeyed.then_some(order));
        is_obeyed
    }

    /// Sends the weakest idle ship that suits, or keeps it there. Returns its strength.
    fn send(&mut self, suits: impl Fn(Class) -> bool, to: Space) -> Option<f32> {
        let ship = self.idle.remove(self.idle.iter().position(|ship| suits(ship.class))?);
        self.give(Action::Move { class: ship.class, from: ship.at, to });
        Some(self.costs.of(ship.class) as f32)
    }

    fn strength<'s>(&self, ships: impl Iterator<Item = &'s Ship>) -> f32 {
        self.costs.total(ships.map(|ship| ship.class)) as f32
    }
}

pub(super) fn decide(
    view: &View,
    reports: &[Arc<Report>],
    level: u8,
    dice: &mut Dice,
) -> Vec<Action> {
    let (Some(me), Some(empire)) = (view.side, &view.empire) else { return vec![Action::Ok] };
    let mut idle: Vec<Ship> = empire.ships.iter().copied().filter(|ship| ship.can_move).collect();
    idle.sort_by_key(|ship| ship.class);
    let mut staff = Staff {
        me,
        turn: view.turn,
        turns_left: view.limit.saturating_sub(view.turn),
        costs: view.costs,
        skill: Skill::at(level),
        rivals: intelligence::rivals(view, me, empire, reports),
        dice,
        empire: empire.clone(),
        idle,
        orders: Vec::new(),
    };
    let error = 1.0 + staff.skill.error * (staff.chance() - staff.chance());
    staff.rivals.iter_mut().for_each(|rival| rival.fleet *= error);
    staff.build();
    staff.strike();
    let landings = staff.colonise();
    staff.scout();
    staff.raid_and_guard(&landings);
    while staff.send(|_| true, empire.home).is_some() {}
    staff.orders.push(Action::Ok);
    staff.orders
}
