//! The computer crew. Every station works from the same appraisal, in one currency: expected damage.
//!
//! Every level plots exactly. Low levels look fewer moves ahead, misjudge more, and think less of
//! what the enemy can know and do.

mod appraisal;
mod captain;
mod navigator;

use fathom_machine::Dice;

use super::plot::Plots;
use super::rules::{Action, Kind, Stage, Station, System, View};
use appraisal::Appraisal;

struct Skill {
    /// The moves that it looks ahead.
    foresight: usize,
    /// The courses that it keeps in mind while it does.
    breadth: usize,
    /// How much it may misjudge a choice by, in damage.
    misjudgement: f32,
    /// How much of the enemy's threat it heeds.
    caution: f32,
}

impl Skill {
    fn at(level: u8) -> Self {
        let index = usize::from(level - 1);
        Self {
            foresight: [0, 1, 1, 2, 3, 3, 4, 5, 7, 9][index],
            breadth: [1, 1, 2, 2, 3, 4, 4, 6, 10, 14][index],
            misjudgement: [0.9, 0.75, 0.6, 0.5, 0.4, 0.3, 0.22, 0.12, 0.05, 0.004][index],
            caution: [0.0, 0.1, 0.2, 0.3, 0.45, 0.6, 0.7, 0.85, 1.0, 1.0][index],
        }
    }

    /// The best of some choices, as this level judges them.
    fn choose(
        &self,
        choices: impl IntoIterator<Item = (f32, Action)>,
        dice: &mut Dice,
    ) -> Option<Action> {
        let judged = choices.into_iter().map(|(worth, action)| {
            (worth + self.misjudgement * dice.below(1000) as f32 / 1000.0, action)
        });
        judged.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, action)| action)
    }
}

pub(super) fn decide(view: &View, plots: &Plots, level: u8, dice: &mut Dice) -> Action {
    let Some((side, station)) = view.post else { return Action::Ok };
    let skill = Skill::at(level);
    let legal = view.legal_actions(side, station);
    let (Some(crew), [first, _, ..]) = (&view.crews[side], &legal[..]) else {
        return legal.first().copied().unwrap_or(Action::Ok);
    };
    let appraisal = || Appraisal::new(view, side, crew, plots, &skill);
    let choice = match (station, view.boats[side].stage) {
        _ if view.sonar_from.is_some() => {
            skill.choose(legal.iter().map(|&answer| (plots.0[side].cover(answer), answer)), dice)
        }
        (_, Stage::Placing) => captain::start(view, dice),
        (Station::Mate, _) => charge(&appraisal(), &legal, dice),
        (Station::Engineer, _) => captain::breakdown(&appraisal(), dice),
        _ => captain::command(&appraisal(), &legal, dice),
    };
    choice.unwrap_or(*first)
}

/// The standing order if there is one, and otherwise what is wanted most for each box it lacks.
fn charge(appraisal: &Appraisal, legal: &[Action], dice: &mut Dice) -> Option<Action> {
    let crew = appraisal.crew;
    let worth = |system: System| {
        let want = match system {
            System::Torpedo => 0.32 + 3.3 * appraisal.sharpness,
            System::Mine => 0.58,
            System::Drone | System::Sonar => 0.17 + 0.33 * appraisal.doubt(),
            System::Silence => 0.37 + 1.3 * appraisal.exposure,
        };
        let is_stopped = system.kind() != Kind::Red && crew.breakdowns.stops(system.kind());
        let lacking = system.boxes() - crew.gauges[system as usize];
        4.7 * want * if is_stopped { 0.65 } else { 1.0 } / f32::from(2 + lacking)
    };
    let ordered = crew.request.map(Action::Charge).filter(|order| legal.contains(order));
    let open = System::ALL.into_iter().filter(|&system| !crew.is_full(system));
    ordered.or_else(|| {
        appraisal.skill.choose(open.map(|system| (worth(system), Action::Charge(system))), dice)
    })
}
