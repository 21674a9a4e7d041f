//! Where the boat lies as its turn ends, and how that is described to the network.

use std::rc::Rc;

use super::BREAKDOWN_INPUTS;
use super::intelligence::Intelligence;
use super::picture::{Picture, best_of};
use crate::captain_sonar::rules::map::TORPEDO_RANGE;
use crate::captain_sonar::rules::{Map, Stage, System, View, blast, run};
use crate::compass::Direction;
use crate::dots::{Dot, Dots};
use crate::duel::search::Inputs;

/// A move and then a torpedo's run.
const REACH: usize = 1 + TORPEDO_RANGE;
const COVER_SCALE: [f32; 7] = [1.0, 2.0, 4.0, 8.0, 16.0, 32.0, 90.0];
const DAMAGE_SCALE: [f32; 6] = [0.0, 0.3, 0.6, 1.0, 1.5, 2.0];

/// Who moves once this turn is over.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Next {
    Enemy,
    /// We have surfaced.
    EnemyThrice,
    /// The enemy has surfaced.
    WeOnce,
    WeTwice,
}

#[derive(Clone)]
pub struct Sea {
    pub at: Dot,
    pub open: Dots,
    pub mines: Dots,
    /// How the enemy sees us, and we it.
    pub own: Rc<Picture>,
    pub enemy: Rc<Picture>,
    pub next: Next,
}

impl Next {
    pub fn of(view: &View, side: usize) -> Self {
        match (view.boats[1 - side].stage, view.turns_in_hand) {
            (Stage::Surfaced(0 | 1), _) | (Stage::Waiting, 3) => Self::WeTwice,
            (Stage::Surfaced(_), _) | (Stage::Waiting, 2) => Self::WeOnce,
            _ => Self::Enemy,
        }
    }
}

impl Sea {
    /// The headings that the boat can take, as a bit for each.
    pub fn open_ways(&self) -> u8 {
        let open = Direction::ALL.into_iter().filter(|&way| self.open.has(self.at.step(way)));
        open.map(|way| 1 << way as u8).sum()
    }

    pub fn inputs(&self, map: &Map, is_realtime: bool, intelligence: &Intelligence) -> Inputs {
        let mut inputs = Inputs::starting_at(0);
        inputs.one_of(self.next as u8 + 4 * u8::from(is_realtime), 8);
        inputs.flag(is_realtime);
        self.describe_room(map, &mut inputs);
        self.describe_chances(map, &mut inputs);
        self.describe_dangers(map, intelligence, &mut inputs);
        inputs.ending_before(BREAKDOWN_INPUTS)
    }

    fn describe_room(&self, map: &Map, inputs: &mut Inputs) {
        let near = Dots::from(self.at).spread(self.open, 3);
        let far = near.spread(self.open, 5);
        inputs.on_scale(near.count() as f32, &[1.0, 4.0, 8.0, 14.0, 24.0]);
        inputs.on_scale(far.count() as f32, &[1.0, 3.0, 6.0, 12.0, 30.0, 70.0]);
        for way in Direction::ALL {
            let clear = run(self.at, way, 4).take_while(|&dot| self.open.has(dot)).count();
            inputs.one_of(clear as u8, 5);
        }
        inputs.amount(self.at.x() as f32 / map.width as f32);
        inputs.amount(self.at.y() as f32 / map.height as f32);
        inputs.amount((map.water - self.open).count() as f32 / 20.0);
        inputs.flag(map.width * map.height > 100);
    }

    fn describe_chances(&self, map: &Map, inputs: &mut Inputs) {
        let enemy = &self.enemy;
        inputs.on_scale(enemy.cover, &COVER_SCALE);
        inputs.on_scale(enemy.sharpness(), &DAMAGE_SCALE);
        let mut by_distance = [0.0; 10];
        for (dot, odds) in enemy.weights() {
            by_distance[(dot.steps_to(self.at) as usize).min(by_distance.len() - 1)] += odds;
        }
        for chance in by_distance {
            inputs.amount(chance);
        }
        let best_hit = |dots| best_of(dots, &enemy.hits).map_or(0.0, |dot| enemy.hits[dot.index()]);
        let in_range = Dots::from(self.at).spread(map.water, TORPEDO_RANGE) - self.at.block();
        inputs.on_scale(best_hit(in_range), &DAMAGE_SCALE);
        inputs.on_scale(best_hit(in_range.spread(map.water, 1) - self.at.block()), &DAMAGE_SCALE);

        inputs.one_of(self.mines.count().min(6) as u8, 7);
        inputs.on_scale(best_hit(self.mines), &DAMAGE_SCALE);
        inputs.amount(self.mines.iter().map(|mine| enemy.hits[mine.index()]).sum());
        let mut round_mines = self.mines;
        for _ in 0..3 {
            round_mines = round_mines.widened() & map.water;
            inputs.amount(enemy.chance_of(round_mines));
        }
        inputs.amount((self.mines.widened() & map.water).count() as f32 / 30.0);
        inputs.flag(self.mines.widened().has(self.at));
    }

    fn describe_dangers(&self, map: &Map, intelligence: &Intelligence, inputs: &mut Inputs) {
        let own = &self.own;
        inputs.on_scale(own.cover, &COVER_SCALE);
        inputs.on_scale(own.sharpness(), &DAMAGE_SCALE);
        inputs.amount(own.odds[self.at.index()]);
        inputs.amount(own.hits[self.at.index()]);
        let struck = blast(own.best_aim, self.at);
        inputs.one_of(struck, 3);

        let in_reach = Dots::from(self.at).spread(map.water, REACH);
        let direct = self.enemy.chance_of(in_reach);
        let glancing = self.enemy.chance_of(in_reach.spread(map.water, 2));
        let is_loaded = intelligence.torpedo + 1 >= System::Torpedo.boxes();
        let readiness = if is_loaded { intelligence.armed } else { 0.0 };
        let exposure =
            own.hits[self.at.index()].midpoint(own.sharpness() * f32::from(struck) / 2.0);
        for chance in [direct, glancing] {
            inputs.amount(chance);
            inputs.amount(chance * exposure);
            inputs.on_scale(chance * exposure * readiness, &DAMAGE_SCALE);
            inputs.amount(chance * exposure * intelligence.aiming);
        }
        inputs.amount(intelligence.armed);
        inputs.amount(readiness);
        inputs.one_of(intelligence.torpedo, 4);
        inputs.one_of(intelligence.silence, 7);
        inputs.on_scale(intelligence.charge.into(), &[0.0, 3.0, 6.0, 10.0, 16.0]);

        let mined = |dot: Dot| intelligence.minefield[dot.index()];
        let ways_out = Dots::from(self.at).spread(self.open, 1) - self.at;
        let safest_way_out = ways_out.iter().map(mined).reduce(f32::min).unwrap_or(mined(self.at));
        inputs.amount(intelligence.mines / 3.0);
        for damage in [mined(self.at), safest_way_out] {
            inputs.amount(damage);
            inputs.on_scale(damage * exposure / 2.0, &DAMAGE_SCALE[..4]);
        }
        inputs.amount(own.weights().map(|(dot, odds)| odds * mined(dot)).sum());
    }
}
