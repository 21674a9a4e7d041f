//! The rules of Starfleet Battles.

mod empire;
mod galaxy;
mod starmap;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use fathom_machine::{Dice, Facts, Options, Outcome, Player, Refusal, Seat, Seats, Viewer};
use serde::Serialize;

use crate::duel::{Aside, Rules};
pub use empire::{Action, Class, Costs, Empire, MOST_OF_A_CLASS, Ship, Sighting};
pub use galaxy::{Battle, Force, Galaxy, Report};
pub use starmap::{HOME_INCOME, HOMES_APART, Planet, Space, Spaces};

#[derive(Clone)]
pub struct State {
    costs: Costs,
    limit: u32,
    turn: u32,
    galaxy: Galaxy,
    has_finished: [bool; 4],
    last_turn: Arc<Report>,
}

#[derive(Serialize)]
pub struct View {
    pub costs: Costs,
    pub limit: u32,
    /// From 1.
    pub turn: u32,
    pub is_in_the_game: [bool; 4],
    /// The viewer's side and empire.
    pub side: Option<usize>,
    pub empire: Option<Empire>,
    pub last_turn: Arc<Report>,
    /// For the referee, and for all once the game is over.
    pub galaxy: Option<Galaxy>,
}

impl State {
    fn living(&self) -> impl Iterator<Item = (usize, &Empire)> {
        self.galaxy
            .empires
            .iter()
            .enumerate()
            .filter_map(|(side, empire)| Some((side, empire.as_ref()?)))
    }

    /// Puts an empire back as the turn found it. Nobody else has seen its orders.
    fn recall(&mut self, side: usize) {
        let Some(empire) = &mut self.galaxy.empires[side] else { return };
        if let Some(start) = &self.last_turn.empires[side] {
            empire.clone_from(start);
        } else {
            // The first turn begins with no ships and one income.
            empire.ships.clear();
            empire.credits = empire.income(side);
        }
        self.has_finished[side] = false;
    }
}

impl Rules for State {
    type Action = Action;
    type Event = Arc<Report>;
    type View = View;

    fn new(options: &Options, dice: &mut Dice) -> Self {
        let sides: Vec<usize> =
            (0..4).filter(|&side| options.player(Seat(side)) != Player::None).collect();
        let mut set_dice = options.numeric("system").map(|number| Dice::new(number.into()));
        Self {
            costs: if options.is("costs", "linear") { Costs::Linear } else { Costs::Doubling },
            limit: options.numeric("limit").unwrap_or(60),
            turn: 1,
            galaxy: Galaxy::new(starmap::star_system(&sides, set_dice.as_mut().unwrap_or(dice))),
            has_finished: [false; 4],
            last_turn: Arc::default(),
        }
    }

    fn awaited(&self) -> Seats {
        let is_on = self.outcome().is_none();
        self.living()
            .filter(|&(side, _)| is_on && !self.has_finished[side])
            .map(|(side, _)| Seat(side))
            .collect()
    }

    fn apply(
        &mut self,
        Seat(side): Seat,
        action: &Action,
        _: &mut Dice,
    ) -> Result<Vec<Arc<Report>>, Refusal> {
        if *action == Action::Recall && self.has_finished[side] {
            self.recall(side);
            return Ok(Vec::new());
        }
        self.galaxy.empires[side]
            .as_mut()
            .ok_or(Refusal::new("That player is out."))?
            .obey(*action, self.costs)?;
        self.has_finished[side] = *action == Action::Ok;
        if self.living().any(|(side, _)| !self.has_finished[side]) {
            return Ok(Vec::new());
        }
        self.last_turn = Arc::new(self.galaxy.resolve(self.turn, self.costs));
        self.turn += 1;
        self.has_finished = [false; 4];
        Ok(vec![Arc::clone(&self.last_turn)])
    }

    /// The last player left wins, or at the limit the one with the highest income.
    fn outcome(&self) -> Option<Outcome> {
        (self.living().count() < 2 || self.turn > self.limit).then(|| {
            let most = self.living().map(|(side, empire)| empire.income(side)).max();
            match self
                .living()
                .filter(|&(side, empire)| Some(empire.income(side)) == most)
                .collect::<Vec<_>>()[..]
            {
                [(side, _)] => Outcome::Won(side),
                _ => Outcome::Draw,
            }
        })
    }

    fn is_out(&self, side: usize) -> bool {
        self.living().all(|(other, _)| other != side)
    }

    fn view(&self, viewer: Viewer) -> View {
        let side = if let Viewer::Seat(Seat(side @ 0..4)) = viewer { Some(side) } else { None };
        View {
            costs: self.costs,
            limit: self.limit,
            turn: self.turn,
            is_in_the_game: self.galaxy.empires.each_ref().map(Option::is_some),
            side,
            empire: side.and_then(|side| self.galaxy.empires[side].clone()),
            last_turn: Self::project(&self.last_turn, viewer).unwrap_or_default(),
            galaxy: (viewer == Viewer::Referee || self.outcome().is_some())
                .then(|| self.galaxy.clone()),
        }
    }

    fn project(report: &Arc<Report>, viewer: Viewer) -> Option<Arc<Report>> {
        let knows = |side| viewer.knows(Seat(side));
        let watched = |battle: &Battle| Battle {
            at: battle.at.filter(|_| battle.forces.iter().any(|force| knows(force.side))),
            ..battle.clone()
        };
        let mut battles: Vec<Battle> = report.battles.iter().map(watched).collect();
        // They are resolved in the order of the map, which would hint at where they were.
        battles.sort_by_key(|battle| {
            battle
                .forces
                .iter()
                .map(|force| (force.strength, force.side, force.ships.clone()))
                .collect::<Vec<_>>()
        });
        Some(Arc::new(Report {
            battles,
            captures: report
                .captures
                .iter()
                .copied()
                .filter(|capture| knows(capture.by) || capture.planet.owner.is_some_and(knows))
                .collect(),
            fallen: (0..4)
                .filter_map(|side| report.fallen.iter().copied().find(|fall| fall.0 == side))
                .collect(),
            empires: std::array::from_fn(|side| {
                report.empires[side].as_ref().filter(|_| knows(side)).cloned()
            }),
        }))
    }

    fn legal_actions(view: &View) -> Vec<Action> {
        let Some(empire) = &view.empire else { return Vec::new() };
        let builds = Class::ALL.into_iter().filter(|&class| {
            empire.count(class) < MOST_OF_A_CLASS && view.costs.of(class) <= empire.credits
        });
        let moves = |(class, from)| {
            empire.explored.iter().filter(move |&to| to != from).map(move |to| Action::Move {
                class,
                from,
                to,
            })
        };
        builds
            .map(Action::Build)
            .chain(empire.squadrons().into_iter().flat_map(moves))
            .chain([Action::Ok])
            .collect()
    }

    fn aside(_: Seat, action: &Action) -> Option<Aside> {
        (*action == Action::Recall).then_some(Aside::Switch)
    }

    fn facts(&self, facts: &mut Facts) {
        facts.text(
            "result",
            match self.outcome() {
                Some(Outcome::Won(side)) => format!("player{}", side + 1),
                Some(_) => "draw".into(),
                None => "none".into(),
            },
        );
        facts.number("turn", self.turn.min(self.limit));
        facts.number("stars", self.galaxy.planets.len() as i64);
        for (side, empire) in self.living() {
            let name = |what: &str| format!("player{}.{what}", side + 1);
            facts.text(name("home"), empire.home);
            facts.number(name("credits"), empire.credits);
            facts.number(name("income"), empire.income(side));
            facts.number(name("explored"), empire.explored.count() as i64);
            facts.number(name("ships"), empire.ships.len() as i64);
            facts.number(
                name("strength"),
                self.costs.total(empire.ships.iter().map(|ship| ship.class)),
            );
        }
    }

    fn redraw_secrets(&mut self, seat: Seat, dice: &mut Dice) {
        for planet in self.galaxy.planets.iter_mut().filter(|planet| planet.owner != Some(seat.0)) {
            planet.income = dice.between(0, planet.maximum.into()) as u8;
        }
        for (_, rival) in
            self.galaxy.empires.iter_mut().enumerate().filter(|(side, _)| *side != seat.0)
        {
            let Some(rival) = rival else { continue };
            let at = Space::new(dice.between(0, 15), dice.between(0, 15)).unwrap_or_default();
            rival.credits = dice.below(99) as u32;
            rival.ships = vec![Ship { class: Class::ALL[dice.below(6)], at, can_move: true }];
            rival.explored.extend(at.diamond());
        }
    }
}
