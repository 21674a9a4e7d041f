//! Each station's decisions, and how they are mixed.

use std::mem::discriminant;
use std::rc::Rc;

use fathom_machine::{Alternative, Weighing};

use super::Network;
use super::bridge::{Bridge, Choices, value_among};
use super::intelligence::Intelligence;
use super::plant::Plant;
use super::reading::Reading;
use super::sea::{Next, Sea};
use super::turn::Turn;
use crate::captain_sonar::rules::{Action, Stage, Station, View};
use crate::duel::search::soft_shares;

/// A choice that is worse by this much score is made about a third as often.
const SOFTNESS: f32 = 0.004;
/// Advice is followed unless another choice is better by this much score.
const WEIGHT_OF_ADVICE: f32 = 0.012;

/// How much a crew gives up so as to be hard to read.
#[derive(Clone, Copy)]
pub struct Secrecy {
    /// The softness of a heading, of a choice that the enemy cannot hear, and of the two marks,
    /// which are made at once and must agree.
    pub heading: f32,
    pub secret: f32,
    pub mark: f32,
    /// What a heading's loss in the places where we are not counts for, beside its loss here.
    pub decoys: f32,
}

pub const SECRECY: Secrecy = Secrecy { heading: 0.013, secret: 0.06, mark: 0.001, decoys: 2.5 };

/// The master's decision, with any network and any intelligence of the enemy.
pub fn weigh_with(
    network: &Network,
    view: &View,
    reading: &Reading,
    intelligence: &Intelligence,
    secrecy: Secrecy,
    advice: Option<Action>,
) -> Option<Weighing<Action>> {
    let mut bridge = bridge(network, view, reading, intelligence)?;
    let (choices, mixing) = choices(&bridge, view)?;
    let mut appeals = choices.clone();
    for (action, appeal) in &mut appeals {
        *appeal += if advice == Some(*action) { WEIGHT_OF_ADVICE } else { 0.0 };
    }
    if mixing == Mixing::Heading && secrecy.decoys > 0.0 {
        for ((_, appeal), loss) in appeals.iter_mut().zip(bridge.losses_elsewhere(&choices)) {
            *appeal -= secrecy.decoys * loss;
        }
    }
    let mut alternatives = match mixing {
        Mixing::Open => mixed(appeals, SOFTNESS),
        Mixing::Heading => mixed(appeals, secrecy.heading),
        Mixing::Secret => mixed(appeals, secrecy.secret),
        Mixing::Mark => mixed(appeals, secrecy.mark),
        Mixing::BySystem => mixed_by_system(&appeals, secrecy),
    };
    for alternative in &mut alternatives {
        alternative.value = value_among(&choices, alternative.actions[0]).max(0.0);
    }
    Some(Weighing::new(alternatives))
}

#[derive(PartialEq)]
enum Mixing {
    Open,
    Heading,
    Secret,
    Mark,
    BySystem,
}

/// What the viewer's station can do now, and how that is to be mixed.
fn choices(bridge: &Bridge, view: &View) -> Option<(Choices, Mixing)> {
    let (side, station) = view.post?;
    let heading = view.crews[side].as_ref()?.heading;
    Some(match (station, view.boats[side].stage, heading) {
        _ if view.sonar_from.is_some() => (bridge.answers(), Mixing::Open),
        (_, Stage::Placing, _) => (bridge.starts(), Mixing::Secret),
        (_, Stage::Surfaced(_), _) => (bridge.only(Action::Trace), Mixing::Open),
        (Station::Mate, Stage::Upkeep { engineer, .. }, _) => {
            (bridge.charges(heading.filter(|_| engineer)), Mixing::Mark)
        }
        (_, Stage::Upkeep { mate, .. }, Some(way)) => (bridge.crossings(way, mate), Mixing::Mark),
        (_, Stage::Upkeep { .. }, None) => (bridge.only(Action::Ok), Mixing::Open),
        (_, Stage::Systems, _) => (bridge.systems(), Mixing::BySystem),
        _ if view.is_realtime => {
            // There is no end of a turn, so to use no system is to go on to the next heading.
            let mut choices = bridge.systems();
            choices.retain(|choice| choice.0 != Action::End);
            choices.extend(bridge.helm());
            (choices, Mixing::BySystem)
        }
        _ => (bridge.helm(), Mixing::Heading),
    })
}

/// The bridge of the viewer's boat.
pub fn bridge<'a>(
    network: &'a Network,
    view: &'a View,
    reading: &Reading,
    intelligence: &'a Intelligence,
) -> Option<Bridge<'a>> {
    let (side, _) = view.post?;
    let crew = view.crews[side].as_ref()?;
    let trails = reading.trails_of(side);
    let sea = Sea {
        at: crew.at(),
        open: crew.open_water(&view.map),
        mines: crew.mines,
        own: Rc::new(trails.picture(&view.map)),
        enemy: Rc::clone(&intelligence.picture),
        next: Next::of(view, side),
    };
    let turn = Turn::new(network, &view.map, view.is_realtime, intelligence, crew.request);
    let mut bridge = Bridge::new(turn, trails, sea, Plant::of(view, side)?);
    bridge.live_mines = crew.live_mines();
    Some(bridge)
}

/// The system is chosen first and then its use, or one with many uses would be chosen too often.
fn mixed_by_system(choices: &[(Action, f32)], secrecy: Secrecy) -> Vec<Alternative<Action>> {
    let groups: Vec<_> =
        choices.chunk_by(|a, b| discriminant(&a.0) == discriminant(&b.0)).collect();
    let bests: Vec<f32> = groups
        .iter()
        .map(|group| group.iter().map(|choice| choice.1).fold(0.0, f32::max))
        .collect();
    let mut alternatives = Vec::new();
    for (group, share) in groups.into_iter().zip(soft_shares(&bests, SOFTNESS)) {
        let is_secret = matches!(group[0].0, Action::Silence(_) | Action::Mine(_));
        let within = mixed(group.to_vec(), if is_secret { secrecy.secret } else { SOFTNESS });
        alternatives.extend(scaled(within, share));
    }
    alternatives
}

pub fn mixed(choices: Choices, softness: f32) -> Vec<Alternative<Action>> {
    let values: Vec<f32> = choices.iter().map(|choice| choice.1).collect();
    let choices = choices.into_iter().zip(soft_shares(&values, softness));
    choices.map(|((action, value), share)| Alternative::new(vec![action], value, share)).collect()
}

fn scaled(mut alternatives: Vec<Alternative<Action>>, share: f32) -> Vec<Alternative<Action>> {
    for alternative in &mut alternatives {
        alternative.share *= share;
    }
    alternatives
}
