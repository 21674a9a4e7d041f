//! What the plots mean for one crew: where it can do harm, and where it can come to harm.

use super::Skill;
use crate::captain_sonar::plot::{Field, Plot, Plots};
use crate::captain_sonar::rules::{Crew, Deed, SINKING_DAMAGE, View, blast};
use crate::dots::{Dot, Dots};

/// What a sure sinking is worth beyond its damage.
const KILL: f32 = 5.4;
/// The expected damage at which the enemy is thought to fire a torpedo, and to set off a mine.
const ENEMY_FIRES_AT: f32 = 0.42;
const ENEMY_DETONATES_AT: f32 = 0.22;
/// How much likelier the enemy is thought to be where the Radio Operator suspects.
const HUNCH: f32 = 6.1;

pub struct Appraisal<'a> {
    pub view: &'a View,
    pub side: usize,
    pub crew: &'a Crew,
    pub skill: &'a Skill,
    pub own_plot: &'a Plot,
    pub enemy_odds: Field,
    pub enemy_places: Dots,
    /// The enemy's expected damage from a blast on each dot.
    pub hits: Field,
    mine_odds: Field,
    /// How well we know where the enemy is, and it where we are, from 0 to 1.
    pub sharpness: f32,
    pub exposure: f32,
    /// The chance that the enemy can fire a torpedo on its next move.
    enemy_readiness: f32,
}

/// The expected damage of a blast on each dot, to a boat with these odds.
pub fn blasts(odds: &Field, water: Dots) -> Field {
    let mut hits = [0.0; 256];
    for dot in water.iter().filter(|dot| odds[dot.index()] > 0.0) {
        (dot.block() & water)
            .iter()
            .for_each(|at| hits[at.index()] += odds[dot.index()] * f32::from(blast(at, dot)));
    }
    hits
}

fn peak(field: &Field) -> f32 {
    field.iter().copied().fold(0.0, f32::max)
}

pub fn best_of(dots: Dots, worth: impl Fn(Dot) -> f32) -> Option<(f32, Dot)> {
    dots.iter().map(|dot| (worth(dot), dot)).max_by(|a, b| a.0.total_cmp(&b.0))
}

impl<'a> Appraisal<'a> {
    pub fn new(
        view: &'a View,
        side: usize,
        crew: &'a Crew,
        plots: &'a Plots,
        skill: &'a Skill,
    ) -> Self {
        let own_plot = &plots.0[side];
        let enemy_plot = &plots.0[1 - side];
        let water = view.map.water;
        let mut enemy_odds = enemy_plot.odds();
        if let Some(suspect) = crew.suspect {
            suspect.block().iter().for_each(|dot| enemy_odds[dot.index()] *= HUNCH);
            let total: f32 = enemy_odds.iter().sum();
            enemy_odds = enemy_odds.map(|odds| odds / total);
        }
        let hits = blasts(&enemy_odds, water);
        let enemy_deeds =
            view.log.iter().rev().filter(|event| event.side != side).map(|event| event.deed);
        let reloading = enemy_deeds.take_while(|deed| !matches!(deed, Deed::Torpedo { .. }));
        let boxes = reloading
            .filter(|deed| matches!(deed, Deed::Headed { .. } | Deed::Silence))
            .take(2)
            .count();
        Self {
            view,
            side,
            crew,
            skill,
            own_plot,
            enemy_odds,
            enemy_places: enemy_plot.places(),
            hits,
            mine_odds: enemy_plot.mine_odds(),
            sharpness: peak(&hits) / 2.0,
            exposure: peak(&blasts(&own_plot.odds(), water)) / 2.0,
            enemy_readiness: [0.07, 0.18, 1.0][boxes],
        }
    }

    /// How much there is still to learn of the enemy's place, from 0 to 1.
    pub fn doubt(&self) -> f32 {
        1.0 - self.sharpness
    }

    pub fn life(&self, side: usize) -> u8 {
        SINKING_DAMAGE.saturating_sub(self.view.boats[side].damage)
    }

    /// The price of taking some damage.
    pub fn harm(&self, damage: u8) -> f32 {
        1.5 * f32::from(damage) + if damage >= self.life(self.side) { 2.1 * KILL } else { 0.0 }
    }

    /// The worth of one blast, to a boat at `from`.
    pub fn gain(&self, at: Dot, from: Dot) -> f32 {
        self.hits[at.index()] + KILL * self.kill_chance(&[at]) - self.harm(blast(at, from))
    }

    fn kill_chance(&self, blasts: &[Dot]) -> f32 {
        let reached = blasts.iter().copied().collect::<Dots>().widened() & self.enemy_places;
        let sinks = |&dot: &Dot| {
            blasts.iter().map(|&at| blast(at, dot)).sum::<u8>() >= self.life(1 - self.side)
        };
        reached.iter().filter(sinks).map(|dot| self.enemy_odds[dot.index()]).sum()
    }

    /// The worth of trying to sink the enemy in one turn with every useful mine and perhaps a torpedo,
    /// and the mine to begin with.
    pub fn salvo(&self, from: Dot, mines: Dots, has_torpedo: bool) -> Option<(f32, Dot)> {
        let useful = mines.filtered(|mine| {
            self.hits[mine.index()] > 0.0 && blast(mine, from) < self.life(self.side)
        });
        let (_, first) = best_of(useful, |mine| self.hits[mine.index()])?;
        let worth = |torpedo: Option<Dot>| {
            let blasts: Vec<Dot> = useful.iter().chain(torpedo).collect();
            let chance = self.kill_chance(&blasts);
            let harm = blasts.iter().map(|&at| blast(at, from)).sum();
            if harm < self.life(self.side) && chance > 0.4 {
                KILL * chance - (1.0 - chance) * self.harm(harm)
            } else {
                0.0
            }
        };
        let targets = self
            .view
            .map
            .targets(from)
            .iter()
            .filter(|at| has_torpedo && self.hits[at.index()] > 0.0);
        Some((targets.map(Some).chain([None]).map(worth).fold(0.0, f32::max), first))
            .filter(|salvo| salvo.0 > 0.0)
    }

    /// The expected damage from mines on each dot, if the enemy knew when to set them off.
    pub fn minefield(&self) -> Field {
        blasts(&self.mine_odds, self.view.map.water)
    }

    /// Our plot once the enemy has heard these.
    pub fn after(&self, deeds: &[Deed]) -> Plot {
        let mut plot = self.own_plot.clone();
        for &deed in deeds {
            plot.hear(deed);
        }
        plot
    }

    /// What the enemy's next turn would cost us on each dot, if it then gave us these odds.
    pub fn danger(&self, own_odds: &Field) -> Field {
        let water = self.view.map.water;
        let mut danger = [0.0; 256];
        if self.skill.caution == 0.0 {
            return danger;
        }
        let aims = blasts(own_odds, water);
        let mut land = |at: Dot, chance: f32| {
            for dot in at.block().iter() {
                danger[dot.index()] +=
                    self.skill.caution * chance * self.harm(blast(at, dot)).min(5.0) / 1.6;
            }
        };
        let tempting = water.filtered(|dot| aims[dot.index()] >= ENEMY_FIRES_AT);
        for enemy in self.enemy_places.iter().filter(|_| !tempting.is_empty()) {
            let reach = Dots::from(enemy).spread(water, 5) & tempting;
            if let Some((_, at)) = best_of(reach, |dot| aims[dot.index()]) {
                land(at, self.enemy_readiness * self.enemy_odds[enemy.index()]);
            }
        }
        for mine in water.iter().filter(|dot| aims[dot.index()] >= ENEMY_DETONATES_AT) {
            land(mine, 0.75 * self.mine_odds[mine.index()]);
        }
        danger
    }

    /// What being this well known costs over the turns to come.
    pub fn notoriety(&self, own_odds: &Field) -> f32 {
        self.skill.caution * 0.4 * peak(&blasts(own_odds, self.view.map.water))
    }
}
