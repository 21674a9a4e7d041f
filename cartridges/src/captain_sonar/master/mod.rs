//! The master crew.
//!
//! Each station searches the rest of its side's turn: the heading, the two marks, and every use of
//! a system or a mine, with each answer that the enemy's plot allows. A fitted network values where
//! that leaves the boat, and the crew draws from the choices that are nearly the best. Both boats are
//! seen as a [`Reading`] sees them, so the master allows for what its own choices give away.

pub(super) mod bridge;
pub(super) mod intelligence;
pub(super) mod picture;
pub(super) mod plant;
pub(super) mod reading;
mod record;
pub(super) mod sea;
pub(super) mod stations;
pub(super) mod turn;

use std::sync::LazyLock;

use fathom_machine::Weighing;

use super::rules::{Action, View};
use crate::duel::search;
use reading::Reading;
use stations::weigh_with;

pub(super) const WIDTH: usize = 48;
pub(super) type Network = search::Network<WIDTH>;
type Sum = search::Sum<WIDTH>;

/// Where each part's inputs begin. Those of the sea come first.
const BREAKDOWN_INPUTS: usize = 190;
const GAUGE_INPUTS: usize = 270;
const WAY_INPUTS: usize = 320;
pub(super) const INPUTS: usize = 340;

/// The network is an optimist, since its targets are the best that a search could find. These are the
/// odds that it gives itself in a game between two masters. They are taken out of what it reports.
const ODDS_OF_AN_EVEN_GAME: f32 = 4.2;

pub(super) static NETWORK: LazyLock<Network> =
    LazyLock::new(|| Network::read(fathom_roms::captain_sonar::MASTER, INPUTS));

pub(super) fn weigh(view: &View) -> Option<Weighing<Action>> {
    let (side, _) = view.post?;
    let reading = Reading::of(view);
    let intelligence = reading.intelligence_of(1 - side, view.crews[side].as_ref()?.suspect);
    let mut weighing = weigh_with(&NETWORK, view, &reading, &intelligence)?;
    for alternative in &mut weighing.alternatives {
        alternative.value /= alternative.value + ODDS_OF_AN_EVEN_GAME * (1.0 - alternative.value);
    }
    Some(weighing)
}
