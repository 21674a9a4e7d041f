//! The Captain's choices, and the Engineer's, which must serve them.

use fathom_machine::Dice;

use super::appraisal::{Appraisal, best_of};
use super::navigator::{Course, Navigator};
use crate::captain_sonar::plot::Field;
use crate::captain_sonar::rules::{Action, Breakdowns, Deed, Kind, Stage, System, View, run};
use crate::compass::Direction;
use crate::dots::{Dot, Dots};

/// What the charge of each system, and a mine in the water, would be worth later.
const TORPEDO: f32 = 0.62;
const SILENCE: f32 = 0.27;
const MINE: f32 = 0.57;
/// The price of surfacing, besides what it gives away.
const LOST_TURNS: f32 = 0.28;

/// Anywhere with open water round it.
pub fn start(view: &View, dice: &mut Dice) -> Option<Action> {
    let water = view.map.water;
    let room = |dot: Dot| Dots::from(dot).spread(water, 3).count();
    let most = water.iter().map(room).max()?;
    dice.pick(&water.iter().filter(|&dot| 3 * room(dot) >= 2 * most).collect::<Vec<_>>())
        .copied()
        .map(Action::Start)
}

/// What the enemy would make of us, and could then do.
struct Exposure {
    odds: Field,
    danger: Field,
    notoriety: f32,
}

impl Exposure {
    fn new(appraisal: &Appraisal, odds: &Field) -> Self {
        Self { odds: *odds, danger: appraisal.danger(odds), notoriety: appraisal.notoriety(odds) }
    }

    fn after(appraisal: &Appraisal, deeds: &[Deed]) -> Self {
        Self::new(appraisal, &appraisal.after(deeds).odds())
    }

    fn cost(&self, at: Dot) -> f32 {
        self.danger[at.index()] + self.notoriety
    }

    /// The worth of a torpedo, less what it tells the enemy.
    fn torpedo(&self, appraisal: &Appraisal, from: Dot) -> Option<(f32, Dot)> {
        let (gain, at) = best_of(appraisal.view.map.targets(from), |at| appraisal.gain(at, from))
            .filter(|shot| shot.0 > 0.27)?;
        let mut odds = [0.0; 256];
        let sources = appraisal.view.map.targets(at);
        let total: f32 = sources.iter().map(|dot| self.odds[dot.index()]).sum();
        sources.iter().for_each(|dot| odds[dot.index()] = self.odds[dot.index()] / total.max(1e-9));
        let lesson = 0.45 * appraisal.doubt() * appraisal.hits[at.index()].min(1.0);
        Some((
            gain + lesson - TORPEDO - Self::new(appraisal, &odds).cost(from) + self.cost(from),
            at,
        ))
    }

    /// What the weapons could do from a dot on this turn, if no breakdown stops them.
    fn attack(&self, appraisal: &Appraisal, from: Dot, has_torpedo: bool) -> f32 {
        let mines = appraisal.crew.mines;
        let torpedo = has_torpedo
            .then(|| self.torpedo(appraisal, from))
            .flatten()
            .map_or(0.0, |shot| shot.0.max(0.0));
        let blasts: f32 =
            mines.iter().map(|mine| (appraisal.gain(mine, from) - MINE).max(0.0)).sum();
        appraisal.salvo(from, mines, has_torpedo).map_or(0.0, |salvo| salvo.0).max(torpedo + blasts)
    }
}

/// Whether a system will be charged once the First Mate has marked a box.
fn is_nearly_full(appraisal: &Appraisal, system: System) -> bool {
    appraisal.crew.gauges[system as usize] + 1 >= system.boxes()
}

/// The worth of each breakdown for a boat that has just gone `way`.
fn breakdowns(
    appraisal: &Appraisal,
    navigator: &Navigator,
    course: Course,
    way: Direction,
    exposure: &Exposure,
) -> Vec<(f32, Action)> {
    let attack = exposure.attack(appraisal, course.at, is_nearly_full(appraisal, System::Torpedo));
    let escape = if is_nearly_full(appraisal, System::Silence) {
        0.85 * exposure.cost(course.at) - SILENCE
    } else {
        0.0
    };
    let worth = |next: Course| {
        let unless = |kind, worth: f32| if next.breakdowns.stops(kind) { 0.0 } else { worth };
        unless(Kind::Red, attack).max(unless(Kind::Yellow, escape))
            - exposure.cost(course.at)
            - navigator.outlook(next)
    };
    navigator
        .crossings(course, way, 1.0)
        .map(|(symbol, next)| (worth(next), Action::Cross(symbol)))
        .collect()
}

pub fn breakdown(appraisal: &Appraisal, dice: &mut Dice) -> Option<Action> {
    let navigator = Navigator::new(appraisal);
    let exposure = Exposure::after(appraisal, &[]);
    appraisal.skill.choose(
        breakdowns(appraisal, &navigator, navigator.here(), appraisal.crew.heading?, &exposure),
        dice,
    )
}

pub fn command(appraisal: &Appraisal, legal: &[Action], dice: &mut Dice) -> Option<Action> {
    let navigator = Navigator::new(appraisal);
    let must_move = appraisal.view.boats[appraisal.side].stage == Stage::Helm;
    let system = appraisal
        .view
        .is_time_to_fire(appraisal.side)
        .then(|| system(appraisal, &navigator, legal, dice))
        .flatten();
    match system {
        Some(Action::End) | None if must_move => helm(appraisal, &navigator, dice),
        other => other,
    }
}

fn helm(appraisal: &Appraisal, navigator: &Navigator, dice: &mut Dice) -> Option<Action> {
    let here = navigator.here();
    let map = &appraisal.view.map;
    let heading = |direction| {
        let course = navigator.stepped(here, direction)?;
        let exposure = Exposure::after(appraisal, &[Deed::Headed { direction }]);
        let best = breakdowns(appraisal, navigator, course, direction, &exposure)
            .into_iter()
            .map(|(worth, _)| worth)
            .reduce(f32::max)?;
        Some((best, Action::Head(direction)))
    };
    let sector = map.sector_of(here.at);
    let exposure = Exposure::after(appraisal, &[Deed::Surfaced { sector }]);
    let open = map.water - appraisal.crew.mines - here.at;
    let afresh = Course {
        open,
        breakdowns: Breakdowns::default(),
        seeming: here.seeming & map.sector(sector),
        ..here
    };
    let price = LOST_TURNS
        + appraisal.skill.misjudgement
        + 2.0 * exposure.danger[here.at.index()]
        + 1.9 * exposure.notoriety;
    let surfacing = (-price - 1.2 * navigator.outlook(afresh), Action::Surface);
    appraisal.skill.choose(Direction::ALL.into_iter().filter_map(heading).chain([surfacing]), dice)
}

/// The best use of the systems and mines, or [`Action::End`] for none.
fn system(
    appraisal: &Appraisal,
    navigator: &Navigator,
    legal: &[Action],
    dice: &mut Dice,
) -> Option<Action> {
    let crew = appraisal.crew;
    let map = &appraisal.view.map;
    let here = navigator.here();
    let has_torpedo = legal.iter().any(|action| matches!(action, Action::Torpedo(_)));
    let live = crew.mines.filtered(|mine| legal.contains(&Action::Detonate(mine)));
    let blast =
        best_of(live, |mine| appraisal.gain(mine, here.at)).filter(|&(gain, _)| gain > MINE);
    if let Some((_, mine)) = appraisal
        .salvo(here.at, live, has_torpedo)
        .filter(|_| appraisal.skill.caution > 0.44)
        .or(blast)
    {
        return Some(Action::Detonate(mine));
    }
    let exposure = Exposure::after(appraisal, &[]);
    let mut choices = vec![(0.0, Action::End)];
    choices.extend(
        exposure
            .torpedo(appraisal, here.at)
            .filter(|_| has_torpedo)
            .map(|(worth, at)| (worth, Action::Torpedo(at))),
    );
    let can_hide = legal.contains(&Action::Silence(None));
    let hidden = can_hide
        .then(|| appraisal.after(&[Deed::Silence]))
        .map(|plot| (Exposure::new(appraisal, &plot.odds()), plot.places()));
    let staying = navigator.outlook(here);
    let covered = crew.mines.widened();
    let worth = |action| match action {
        Action::Mine(at) => {
            let fresh = (at.block() & (map.water - covered)).count() as f32;
            Some(
                0.045 * fresh - 0.052 + 0.66 * appraisal.hits[at.index()] + staying
                    - navigator.outlook(Course { open: here.open - at, ..here }),
            )
        }
        Action::Drone(sector) => {
            let share: f32 =
                map.sector(sector).iter().map(|dot| appraisal.enemy_odds[dot.index()]).sum();
            Some(3.3 * share * (1.0 - share) * appraisal.doubt().sqrt() - 0.12)
        }
        Action::Sonar => Some(0.69 * appraisal.doubt() - 0.16),
        Action::Silence(course) => {
            let (after, seeming) = hidden.as_ref()?;
            let mut end = Course { seeming: *seeming, ..here };
            if let Some((way, dots)) = course {
                run(here.at, way, dots)
                    .for_each(|at| end = Course { at, open: end.open - at, ..end });
                end = navigator
                    .crossings(end, way, 0.3)
                    .map(|(_, next)| next)
                    .min_by(|a, b| a.cost.total_cmp(&b.cost))?;
            }
            Some(
                exposure.cost(here.at) - after.cost(end.at) + staying
                    - navigator.outlook(end)
                    - SILENCE,
            )
        }
        _ => None,
    };
    choices.extend(legal.iter().filter_map(|&action| Some((worth(action)?, action))));
    // Each system is judged at its best, or those with many uses would get many chances to be misjudged.
    choices.sort_by(|a, b| {
        (a.1.system().map(|s| s as u8).cmp(&b.1.system().map(|s| s as u8)))
            .then(b.0.total_cmp(&a.0))
    });
    choices.dedup_by_key(|(_, action)| action.system());
    appraisal.skill.choose(choices, dice)
}
