//! What the rest of the game is worth after this turn.
//!
//! Fuel decides the long game: a vessel that cannot move is hit four times a turn. So each vessel
//! is credited with the hits it still needs, scaled by its fuel against the enemy's once it has
//! paid to get into range. The constants were tuned by self-play.

use super::HIT;
use crate::compass::Square;
use crate::sea_duel::routes::Stop;
use crate::sea_duel::rules::{Axis, Both, HITS_TO_WIN, Pose, Supplies, Vessel, View};

/// What a hit still needed is worth to a hunter with every advantage, in percent.
const THREAT: Both<i64> = Both { ship: 124, sub: 188 };
/// How much each unit of the prey's fuel blunts a hunter, against 100 for a unit of its own.
const EVASION: Both<i64> = Both { ship: 500, sub: 240 };
/// The hunter's edge when it arrives with no fuel, in the same units.
const DRY_EDGE: i64 = 240;
/// The threat lost for each move of the approach, in thousandths.
const DISTANCE_DISCOUNT: i64 = 14;
/// The worth of a round, when there are just enough for the hits still needed.
const ROUND: Both<i64> = Both { ship: 126, sub: 390 };
const FUEL: i64 = 15;
/// What a move nearer the shot gains for each battle in which nobody has fired.
const IMPATIENCE: i64 = 28;
/// The worth of a lead that is safe in a corner.
const SAFE_LEAD: i64 = 19_500;
/// What each move to the corner risks, for each hit that the ship can still use.
const RUNNING_RISK: i64 = 40;

pub(super) struct Outlook {
    supplies: Both<Supplies>,
    /// The hits that each vessel could still use.
    potential: Both<i64>,
    /// How far the sub leads, if the score will decide an unfinished game.
    sub_lead: Option<i64>,
    /// After this one.
    battles_left: i64,
    /// What each vessel would give to be one move nearer its shot.
    eagerness: Both<i64>,
    foresight: i64,
}

impl Outlook {
    /// `quiet` is the number of battles since anyone fired.
    pub fn new(view: &View, supplies: Both<Supplies>, quiet: usize, foresight: i64) -> Self {
        let battles_left = i64::from(view.terms.limit.saturating_sub(view.battles + 1));
        let potential = Both::from_fn(|vessel| {
            let needed = HITS_TO_WIN.saturating_sub(view.score[vessel]).max(3);
            i64::from(needed.min(supplies[vessel].ammo)).min(2 * battles_left)
        });
        let lead =
            |vessel: Vessel| i64::from(view.score[vessel]) - i64::from(view.score[vessel.enemy()]);
        let eagerness = Both::from_fn(|vessel| {
            let is_content =
                supplies[vessel].ammo == 0 || (view.terms.on_points && lead(vessel) > 0);
            let impatience =
                quiet.min(8) as i64 + if view.terms.unlimited == Some(vessel) { 4 } else { 0 };
            if is_content { 0 } else { IMPATIENCE * impatience }
        });
        let sub_lead = view.terms.on_points.then(|| lead(Vessel::Sub));
        Self { supplies, potential, sub_lead, battles_left, eagerness, foresight }
    }

    pub fn ammo(&self, vessel: Vessel) -> usize {
        self.supplies[vessel].ammo.into()
    }

    /// The least chance of a hit, out of [`HIT`], that is worth a shot.
    pub fn shot_price(&self, vessel: Vessel) -> i64 {
        let ammo = i64::from(self.supplies[vessel].ammo).max(1);
        (ROUND[vessel] * self.potential[vessel] / ammo).clamp(1, HIT / 2)
    }

    /// The worth to `vessel` of ending the turn at `own`, with the enemy at `enemy`.
    pub fn worth(&self, vessel: Vessel, own: Stop, enemy: Stop) -> i32 {
        let (ship, sub) = if vessel == Vessel::Ship { (own, enemy) } else { (enemy, own) };
        let stops = Both { ship, sub };
        let fuel = Both::from_fn(|v| i64::from(self.supplies[v].fuel - stops[v].burnt));
        let approach = Both {
            ship: ship_approach(ship.pose, sub.pose.centre),
            sub: Some(sub_approach(sub.pose.centre, ship.pose)),
        };
        let threat = Both::from_fn(|hunter| {
            approach[hunter].map_or(0, |moves| self.threat(hunter, moves, fuel))
        });
        let fighting = threat.sub - threat.ship;
        let for_sub =
            self.hiding(sub.pose.centre, fuel.sub).map_or(fighting, |hiding| hiding.max(fighting));
        let standing =
            if vessel == Vessel::Sub { for_sub } else { -for_sub } - FUEL * i64::from(own.burnt);
        let dawdling = self.eagerness[vessel] * approach[vessel].unwrap_or(0);
        (standing * self.foresight / 100 - dawdling) as i32
    }

    /// The hits that a hunter can hope for, `approach` moves from its shot.
    fn threat(&self, hunter: Vessel, approach: i64, fuel: Both<i64>) -> i64 {
        let spare = fuel[hunter] - approach;
        if spare < 0 || approach > 4 * self.battles_left {
            return 0;
        }
        let at_best = HIT * self.potential[hunter] * THREAT[hunter] / 100;
        let upper_hand = 100 * spare + DRY_EDGE;
        let evasion = EVASION[hunter] * fuel[hunter.enemy()];
        at_best * upper_hand / (upper_hand + evasion) * 1000 / (1000 + DISTANCE_DISCOUNT * approach)
    }

    /// The worth to a leading sub of running for a corner, where the score stands for good.
    fn hiding(&self, sub: Square, fuel: i64) -> Option<i64> {
        let distance = corner_distance(sub);
        let can_hide = self.sub_lead? > 0 && distance <= fuel;
        can_hide.then(|| SAFE_LEAD - RUNNING_RISK * distance * self.potential.ship)
    }
}

/// The moves that the sub needs to line up on the hull.
fn sub_approach(sub: Square, ship: Pose) -> i64 {
    let off_line = ship.hull().map(|part| (part.x - sub.x).abs().min((part.y - sub.y).abs()));
    off_line.into_iter().min().unwrap_or(0).into()
}

/// About the moves that the ship needs to reach the sub, unless the sub is in a corner.
fn ship_approach(ship: Pose, sub: Square) -> Option<i64> {
    if corner_distance(sub) == 0 {
        return None;
    }
    let dx = (ship.centre.x - sub.x).abs();
    let dy = (ship.centre.y - sub.y).abs();
    let (along, across) = if ship.axis == Axis::EastWest { (dx, dy) } else { (dy, dx) };
    let as_it_lies =
        (along <= 1 && (1..=3).contains(&across)) || (across <= 1 && (2..=4).contains(&along));
    let closing = (dx.max(dy) - 4).max(0) + (dx.min(dy) - 1).max(0);
    Some(if as_it_lies { 0 } else { closing.max(1).into() })
}

fn corner_distance(sub: Square) -> i64 {
    let (low, high) = Vessel::Sub.waters();
    let to_edge = |at: i32| (at - low).min(high - at);
    (to_edge(sub.x) + to_edge(sub.y)).into()
}
