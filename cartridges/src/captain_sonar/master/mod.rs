//! The master crew.
//!
//! Each station searches the rest of its side's turn: the heading, the two marks, and every use of
//! a system or a mine, with each answer that the enemy's plot allows. A fitted network values where
//! that leaves the boat, and the crew draws from the choices that are nearly the best. Both boats are
//! seen as a [`Reading`] sees them, so the master allows for what its own choices
//! give away.
//!
//! In real time the enemy may act between any two orders, so only one order is searched. That
//! is too short a sight on the large maps, so the master then leans towards the choice of level 10,
//! which plans nine moves.

pub(super) mod bridge;
pub(super) mod cache;
pub(super) mod intelligence;
pub(super) mod picture;
pub(super) mod plant;
pub(super) mod reading;
mod record;
pub(super) mod sea;
pub(super) mod stations;
pub(super) mod turn;

use std::sync::{Arc, LazyLock};

use fathom_machine::{Alternative, Dice, Weighing};

use super::computer;
use super::plot::Plots;
use super::rules::{Action, Kind, View};
use crate::duel::{Appraisal, search};
use intelligence::Intelligence;
use reading::Reading;
use stations::{SECRECY, bridge, weigh_with};

pub(super) const WIDTH: usize = 48;
pub(super) type Network = search::Network<WIDTH>;
type Sum = search::Sum<WIDTH>;

/// Where each part's inputs begin. Those of the sea come first.
const BREAKDOWN_INPUTS: usize = 210;
const GAUGE_INPUTS: usize = 290;
const WAY_INPUTS: usize = 345;
pub(super) const INPUTS: usize = 361;

/// The network has seldom seen panels and gauges that a master would not leave, and fears them too
/// much. A mark that seems to cost this much is put at half of it, and a smaller one at less.
const DOUBT_OF_A_MARK: f32 = 0.4;

pub(super) static NETWORK: LazyLock<Network> =
    LazyLock::new(|| Network::read(fathom_roms::captain_sonar::MASTER, INPUTS));

pub(super) fn weigh(view: &View, plots: &Plots, dice: &mut Dice) -> Option<Weighing<Action>> {
    let (reading, intelligence) = knowledge(view)?;
    let advice = view.is_realtime.then(|| computer::decide(view, plots, 10, dice));
    weigh_with(&NETWORK, view, &reading, &intelligence, SECRECY, advice)
}

pub(super) fn appraise(
    view: &View,
    plots: &Plots,
    played: &[Action],
    dice: &mut Dice,
) -> Option<Appraisal<Action>> {
    let played = *played.first()?;
    let (reading, intelligence) = knowledge(view)?;
    let mut weighing = weigh(view, plots, dice)?;
    if let Some(value) = bridge(&NETWORK, view, &reading, &intelligence)?.value_of(played) {
        weighing.alternatives.push(Alternative::new(vec![played], value, 0.0));
    }
    // The radiation symbols of a panel are all alike, so only one of them is weighed.
    let is_radiation =
        |action| matches!(action, Action::Cross(symbol) if symbol.kind() == Kind::Radiation);
    let mut appraisal = Appraisal::among(weighing, |actions| {
        actions == [played] || (is_radiation(played) && is_radiation(actions[0]))
    })?;
    if matches!(played, Action::Cross(_) | Action::Charge(_)) {
        appraisal.cost *= appraisal.cost / (appraisal.cost + DOUBT_OF_A_MARK);
    }
    Some(appraisal)
}

fn knowledge(view: &View) -> Option<(Arc<Reading>, Intelligence)> {
    let (side, _) = view.post?;
    let reading = cache::reading_of(view);
    let intelligence = reading.intelligence_of(1 - side, view.crews[side].as_ref()?.suspect);
    Some((reading, intelligence))
}
