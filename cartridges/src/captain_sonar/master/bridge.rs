//! What a crew has before it, and the value of each of its choices.

use std::cell::OnceCell;
use std::rc::Rc;

use super::picture::{Picture, Trails};
use super::plant::Plant;
use super::sea::{Next, Sea};
use super::turn::{Node, Scope, Turn};
use crate::captain_sonar::rules::{Action, Breakdowns, Clue, System};
use crate::compass::Direction;
use crate::dots::{Dot, Dots};

/// So many of the answers to sonar that tell least are weighed.
const ANSWERS: usize = 10;
/// A heading is tried from so many of the places that the enemy thinks we may be in. In each, it
/// counts as losing no more than this, even if it is shut there.
const DECOYS: usize = 8;
const MOST_LOSS: f32 = 0.03;

/// Actions, each with its value.
pub type Choices = Vec<(Action, f32)>;

/// It is 0 for an action that is not among them.
pub fn value_among(choices: &Choices, action: Action) -> f32 {
    choices.iter().find(|choice| choice.0 == action).map_or(0.0, |choice| choice.1)
}

pub struct Bridge<'a> {
    turn: Turn<'a>,
    trails: Trails,
    /// The trails after each heading. They are the same wherever the boat really is.
    headings: [OnceCell<(Trails, Rc<Picture>)>; 4],
    pub sea: Sea,
    pub plant: Plant,
    /// The mines that may be set off in this turn.
    pub live_mines: Dots,
}

impl<'a> Bridge<'a> {
    pub fn new(turn: Turn<'a>, trails: Trails, sea: Sea, plant: Plant) -> Self {
        Self { turn, trails, headings: Default::default(), live_mines: sea.mines, sea, plant }
    }

    /// The systems that lack at most so many boxes.
    fn nearly_full(&self, lacking: u8) -> Vec<System> {
        System::ALL
            .into_iter()
            .filter(|&system| self.plant.boxes_lacking(system) <= lacking)
            .collect()
    }

    /// The rest of the turn from where the boat is, with so many boxes still to be marked.
    fn grow_here(&self, boxes: u8, is_thorough: bool) -> Node {
        let systems = if self.plant.may_activate { self.nearly_full(boxes) } else { Vec::new() };
        let scope =
            Scope { systems: &systems, live_mines: self.live_mines, is_thorough, blasts_so_far: 0 };
        self.turn.grow(&self.sea, &self.trails, scope)
    }

    fn value_at(&self, sea: &Sea) -> f32 {
        self.turn.rest(&self.turn.leaf(sea), self.plant)
    }

    pub fn only(&self, action: Action) -> Choices {
        vec![(action, self.value_at(&self.sea))]
    }

    pub fn starts(&self) -> Choices {
        let water = self.turn.map.water;
        let start = |at: Dot| {
            (Action::Start(at), self.value_at(&Sea { at, open: water - at, ..self.sea.clone() }))
        };
        water.iter().map(start).collect()
    }

    pub fn answers(&self) -> Choices {
        let map = self.turn.map;
        let mut answers = self.sea.own.answers(self.sea.at, map);
        answers.sort_by(|a, b| b.1.total_cmp(&a.1));
        let weigh = |&(clues, _): &([Clue; 2], f32)| {
            (Action::answer(clues[0], clues[1]), self.after_answering(clues))
        };
        answers.iter().take(ANSWERS).map(weigh).collect()
    }

    fn after_answering(&self, clues: [Clue; 2]) -> f32 {
        let map = self.turn.map;
        let own = Rc::new(self.sea.own.within(Clue::either(clues, map), map));
        self.value_at(&Sea { own, ..self.sea.clone() })
    }

    /// The value of a blast or an answer that was too poor to be among the choices.
    pub fn value_of(&self, action: Action) -> Option<f32> {
        let systems = self.nearly_full(0);
        let scope = Scope { systems: &systems, live_mines: self.live_mines, ..Scope::NOTHING };
        let used = match action {
            Action::Answer(clues) => return Some(self.after_answering(clues)),
            Action::Torpedo(aim) => self.turn.torpedo(aim, &self.sea, &self.trails, scope),
            Action::Detonate(mine) => self.turn.detonation(mine, &self.sea, &self.trails, scope),
            _ => return None,
        };
        self.turn.worth(&used, self.plant)
    }

    pub fn helm(&self) -> Choices {
        let map = self.turn.map;
        let systems = self.nearly_full(1);
        let scope = Scope { systems: &systems, live_mines: self.sea.mines, ..Scope::NOTHING };
        let under_way = Plant { may_activate: true, ..self.plant };
        let mut choices = Vec::new();
        for way in Direction::ALL {
            let at = self.sea.at.step(way);
            if self.sea.open.has(at) {
                let (trails, own) = self.headings[way as usize].get_or_init(|| {
                    let trails = self.trails.after_heading(way);
                    let picture = Rc::new(trails.picture(map));
                    (trails, picture)
                });
                let sea =
                    Sea { at, open: self.sea.open - at, own: Rc::clone(own), ..self.sea.clone() };
                let node = self.turn.grow(&sea, trails, scope);
                choices
                    .push((Action::Head(way), self.turn.after_upkeep(&node, under_way, Some(way))));
            }
        }
        let sector = map.sector_of(self.sea.at);
        let surfaced = Sea {
            open: map.water - self.sea.mines - Dots::from(self.sea.at),
            own: Rc::new(
                self.sea
                    .own
                    .within(self.sea.own.places.filtered(|dot| map.sector_of(dot) == sector), map),
            ),
            next: Next::EnemyThrice,
            ..self.sea.clone()
        };
        let mended = self.plant.mended();
        choices.push((Action::Surface, self.turn.rest(&self.turn.leaf(&surfaced), mended)));
        choices
    }

    /// What each of some choices at the helm would lose, on average, if we were where the enemy thinks
    /// we may be. One that is good from all those places tells the enemy nothing.
    pub fn losses_elsewhere(&mut self, choices: &Choices) -> Vec<f32> {
        let own = self.sea.clone();
        let decoys = self.trails.spread_evenly(DECOYS);
        let mut losses = vec![0.0; choices.len()];
        for &(at, open) in &decoys {
            self.sea = Sea { at, open: open - own.mines, ..own.clone() };
            let there = self.helm();
            let best = there.iter().map(|choice| choice.1).fold(0.0, f32::max);
            for (loss, &(action, _)) in losses.iter_mut().zip(choices) {
                *loss += (best - value_among(&there, action)).min(MOST_LOSS) / decoys.len() as f32;
            }
        }
        self.sea = own;
        losses
    }

    /// `way` is the panel in which the Engineer has yet to make a mark, if there is one.
    pub fn charges(&self, way: Option<Direction>) -> Choices {
        let node = self.grow_here(1, false);
        let weigh = |system| {
            (
                Action::Charge(system),
                self.turn.after_crossing(&node, self.plant.charged(system), way),
            )
        };
        let choices: Choices = self.turn.charges(self.plant).into_iter().map(weigh).collect();
        if choices.is_empty() { self.only(Action::Ok) } else { choices }
    }

    pub fn crossings(&self, way: Direction, awaits_mate: bool) -> Choices {
        let node = self.grow_here(awaits_mate.into(), false);
        let weigh = |(symbol, plant)| {
            let value = if awaits_mate {
                self.turn.after_upkeep(&node, plant, None)
            } else {
                self.turn.best(&node, plant)
            };
            (Action::Cross(symbol), value)
        };
        self.plant.crossed(way).map(weigh).collect()
    }

    /// Using no system comes first, and then the uses of each in turn.
    pub fn systems(&self) -> Choices {
        let node = self.grow_here(0, true);
        let mut choices = vec![(Action::End, self.turn.rest(&node, self.plant))];
        choices.extend(
            node.uses
                .iter()
                .filter_map(|used| Some((used.action, self.turn.worth(used, self.plant)?))),
        );
        choices
    }

    /// Every silence, for a boat that is known to be making one.
    pub fn silences(&self) -> Choices {
        let uses = self.turn.silences(
            &self.sea,
            &self.trails,
            Scope { is_thorough: true, ..Scope::NOTHING },
        );
        let mut plant = self.plant;
        plant.gauges[System::Silence as usize] = System::Silence.boxes();
        if plant.breakdowns.stops(System::Silence.kind()) {
            plant.breakdowns = Breakdowns::default();
        }
        uses.iter().filter_map(|used| Some((used.action, self.turn.worth(used, plant)?))).collect()
    }
}
