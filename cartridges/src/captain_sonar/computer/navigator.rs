//! Looking ahead: the cheapest run of headings and breakdowns, found by a beam search.

use super::appraisal::{Appraisal, best_of};
use crate::captain_sonar::plot::Field;
use crate::captain_sonar::rules::{Breakdowns, Kind, Symbol, System, Upshot};
use crate::compass::Direction;
use crate::dots::{Dot, Dots};

const DISCOUNT: f32 = 0.67;
/// The price of having to surface later.
const SURFACING: f32 = 0.62;
/// The price for each move of a mark that only surfacing can wipe.
const REACTOR_MARK: f32 = 0.011;

/// A boat some moves ahead.
#[derive(Clone, Copy)]
pub struct Course {
    pub at: Dot,
    pub open: Dots,
    pub breakdowns: Breakdowns,
    /// Where the enemy could think it is, routes aside.
    pub seeming: Dots,
    pub cost: f32,
}

pub struct Navigator<'a> {
    appraisal: &'a Appraisal<'a>,
    /// The price for each move of being on a dot, and the worth of a torpedo from there.
    berths: Field,
    shots: Field,
    /// The price for each move of a red, a green and a yellow breakdown.
    stoppages: [f32; 3],
}

impl<'a> Navigator<'a> {
    pub fn new(appraisal: &'a Appraisal) -> Self {
        let crew = appraisal.crew;
        let map = &appraisal.view.map;
        let caution = appraisal.skill.caution;
        let minefield = appraisal.minefield();
        let mut berths = [0.0; 256];
        let mut shots = [0.0; 256];
        let readiness = |system: System| {
            let is_ordered = crew.request == Some(system);
            (f32::from(crew.gauges[system as usize]) / f32::from(system.boxes())).max(0.36)
                + if is_ordered { 1.3 } else { 0.0 }
        };
        let edge = appraisal.sharpness * readiness(System::Torpedo).min(1.0)
            - caution * appraisal.exposure;
        for dot in map
            .water
            .iter()
            .filter(|dot| dot.steps_to(crew.at()) as usize <= appraisal.skill.foresight + 5)
        {
            let odds = |enemy: Dot| appraisal.enemy_odds[enemy.index()];
            let near: f32 = appraisal
                .enemy_places
                .iter()
                .filter(|enemy| enemy.steps_to(dot) <= 6)
                .map(odds)
                .sum();
            let distance: f32 = appraisal
                .enemy_places
                .iter()
                .map(|enemy| odds(enemy) * (enemy.steps_to(dot) - 4).abs() as f32)
                .sum();
            berths[dot.index()] = caution
                * (minefield[dot.index()] * (0.067 + 0.59 * appraisal.exposure)
                    + 0.13 * near * appraisal.exposure)
                + 0.019 * distance * (0.26 + edge).max(0.0);
            let best = best_of(map.targets(dot) - dot.block(), |at| appraisal.hits[at.index()]);
            shots[dot.index()] = best.map_or(0.0, |(hit, _)| {
                0.25 * (hit - 0.47).max(0.0) * readiness(System::Torpedo).min(1.0)
            });
        }
        let stoppages = [
            0.047
                + 0.026 * readiness(System::Torpedo).max(readiness(System::Mine))
                + 0.042 * appraisal.sharpness,
            0.035 * appraisal.doubt() * readiness(System::Sonar).max(readiness(System::Drone)),
            (0.0083 + 0.091 * appraisal.exposure) * readiness(System::Silence),
        ];
        Self { appraisal, berths, shots, stoppages }
    }

    /// The boat as it is.
    pub fn here(&self) -> Course {
        let crew = self.appraisal.crew;
        let open = crew.open_water(&self.appraisal.view.map);
        Course {
            at: crew.at(),
            open,
            breakdowns: crew.breakdowns,
            seeming: self.appraisal.own_plot.places(),
            cost: 0.0,
        }
    }

    pub fn stepped(&self, course: Course, way: Direction) -> Option<Course> {
        let at = course.at.step(way);
        let seeming = course.seeming.shifted(way) & self.appraisal.view.map.water;
        course.open.has(at).then_some(Course { at, open: course.open - at, seeming, ..course })
    }

    /// Each way of crossing a symbol out that differs from the others, with `weight` times its price.
    pub fn crossings(
        &self,
        course: Course,
        way: Direction,
        weight: f32,
    ) -> impl Iterator<Item = (Symbol, Course)> {
        let is_first_of_its_sort =
            move |symbol: &Symbol| {
                course.breakdowns.free_in(way).find(|other| {
                    (other.kind(), other.circuit()) == (symbol.kind(), symbol.circuit())
                }) == Some(*symbol)
            };
        course.breakdowns.free_in(way).filter(is_first_of_its_sort).map(move |symbol| {
            let mut next = course;
            let harm = if next.breakdowns.cross(symbol) == Upshot::Damage {
                self.appraisal.harm(1).min(4.8) + 0.84
            } else {
                0.0
            };
            next.cost += weight * (harm + self.price(&next));
            (symbol, next)
        })
    }

    /// The price of one move spent like this.
    fn price(&self, course: &Course) -> f32 {
        let stopped =
            [Kind::Red, Kind::Green, Kind::Yellow].map(|kind| course.breakdowns.stops(kind));
        let stoppage: f32 = stopped
            .into_iter()
            .zip(self.stoppages)
            .filter(|(is_stopped, _)| *is_stopped)
            .map(|(_, price)| price)
            .sum();
        let shot = if stopped[0] { 0.0 } else { self.shots[course.at.index()] };
        let notoriety =
            0.19 * self.appraisal.skill.caution / (course.seeming.count().max(1) as f32).sqrt();
        stoppage
            + REACTOR_MARK * course.breakdowns.in_reactor() as f32
            + self.berths[course.at.index()]
            + notoriety
            - shot
    }

    /// The cost so far and that of the best way on.
    pub fn outlook(&self, start: Course) -> f32 {
        let skill = self.appraisal.skill;
        let mut beam = vec![start];
        let mut weight = 1.0;
        let mut by_surfacing = f32::MAX;
        for left in (1..=skill.foresight).rev() {
            weight *= DISCOUNT;
            let rest = weight * (0..left).fold(0.0, |sum, _| 1.0 + DISCOUNT * sum);
            let afresh = Course { breakdowns: Breakdowns::default(), ..beam[0] };
            let price = (self.price(&afresh) + self.stoppages[0] / 2.1).max(self.price(&start));
            by_surfacing = by_surfacing.min(
                beam[0].cost
                    + weight * SURFACING * (1.0 + 1.6 * self.appraisal.exposure)
                    + rest * price,
            );
            let moves = beam.iter().flat_map(|&course| {
                Direction::ALL
                    .into_iter()
                    .filter_map(move |way| Some((self.stepped(course, way)?, way)))
            });
            beam = moves
                .flat_map(|(course, way)| self.crossings(course, way, weight))
                .map(|(_, course)| course)
                .collect();
            beam.sort_by(|a, b| a.cost.total_cmp(&b.cost));
            beam.dedup_by_key(|course| (course.at, course.breakdowns));
            beam.truncate(skill.breadth);
            if beam.is_empty() {
                return by_surfacing;
            }
        }
        let cramped = |course: &Course| {
            let room = Dots::from(course.at).spread(course.open, 8).count();
            course.cost
                + weight
                    * SURFACING
                    * (4.3 / (3 + room) as f32 + 0.038 * course.breakdowns.in_reactor() as f32)
        };
        beam.iter().map(cramped).fold(by_surfacing, f32::min)
    }
}
