//! What a crew knows of the enemy as it makes a decision.

use std::rc::Rc;

use super::picture::{Picture, blasts};
use super::record::Record;
use crate::captain_sonar::plot::{Field, Plot};
use crate::captain_sonar::rules::Map;
use crate::dots::Dot;

/// How much likelier the enemy is thought to be where the Radio Operator suspects.
const HUNCH: f32 = 6.0;
/// So many theories are enough to place the mines.
const THEORIES_OF_MINES: usize = 24;

pub struct Intelligence {
    pub picture: Rc<Picture>,
    /// The damage that its mines would do on each dot, if they all went off.
    pub minefield: Field,
    pub mines: f32,
    /// The most boxes that it can have marked: in all, for a torpedo, and for a silence.
    pub charge: u8,
    pub torpedo: u8,
    pub silence: u8,
    /// The chance that it can have no red breakdown after its next move.
    pub armed: f32,
    /// The chance that it can fire a torpedo without moving first.
    pub aiming: f32,
}

impl Intelligence {
    pub(super) fn new(
        odds: &Field,
        plot: &Plot,
        record: &Record,
        suspect: Option<Dot>,
        map: &Map,
    ) -> Self {
        let weights = map.water.iter().filter(|dot| odds[dot.index()] > 0.0).map(|dot| {
            let is_suspected = suspect.is_some_and(|suspect| suspect.range_to(dot) <= 1);
            (dot, odds[dot.index()] * if is_suspected { HUNCH } else { 1.0 })
        });
        let mine_odds = plot.thinned(THEORIES_OF_MINES).mine_odds();
        Self {
            picture: Rc::new(Picture::new(weights, map)),
            minefield: blasts(&mine_odds),
            mines: mine_odds.iter().sum(),
            charge: record.charge,
            torpedo: record.torpedo(),
            silence: record.silence(),
            armed: record.chance_of_weapons_next(),
            aiming: record.chance_of_a_torpedo_now(),
        }
    }
}
