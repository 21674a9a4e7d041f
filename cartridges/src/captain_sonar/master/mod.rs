//! The master crew.
//!
//! Each station searches the rest of its side's turn: the heading, the two marks, and every use of
//! a system or a mine, with each answer that the enemy's plot allows. A fitted network values where
//! that leaves the boat, and the crew draws from the choices that are nearly the best. Both boats are
//! seen as a [`Reading`](reading::Reading) sees them, so the master allows for what its own choices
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

use std::sync::LazyLock;

use fathom_machine::{Dice, Weighing};

use super::computer;
use super::plot::Plots;
use super::rules::{Action, View};
use crate::duel::search;
use stations::weigh_with;

pub(super) const WIDTH: usize = 48;
pub(super) type Network = search::Network<WIDTH>;
type Sum = search::Sum<WIDTH>;

/// Where each part's inputs begin. Those of the sea come first.
const BREAKDOWN_INPUTS: usize = 210;
const GAUGE_INPUTS: usize = 290;
const WAY_INPUTS: usize = 345;
pub(super) const INPUTS: usize = 361;

pub(super) static NETWORK: LazyLock<Network> =
    LazyLock::new(|| Network::read(fathom_roms::captain_sonar::MASTER, INPUTS));

pub(super) fn weigh(view: &View, plots: &Plots, dice: &mut Dice) -> Option<Weighing<Action>> {
    let (side, _) = view.post?;
    let reading = cache::reading_of(view);
    let intelligence = reading.intelligence_of(1 - side, view.crews[side].as_ref()?.suspect);
    let advice = view.is_realtime.then(|| computer::decide(view, plots, 10, dice));
    weigh_with(&NETWORK, view, &reading, &intelligence, advice)
}
