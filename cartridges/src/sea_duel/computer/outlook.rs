//! What the rest of the game is worth after this turn.
//!
//! Fuel decides the long game: a vessel that cannot move is hit four times a turn. So each vessel
//! is credited with the hits it still needs, scaled by its fuel against the enemy's once it has
//! paid to get into range. The constants were tuned by self-play.

use super::HIT;
use super::routes::Stop;
use crate::compass::Square;
use crate::sea_duel::rules::{Axis, Both, HITS_TO_WIN, Pose, Supplies, Vessel, View};

thread_local! { pub(crate) static P: std::cell::Cell<[i64; 12]> = const { std::cell::Cell::new([60, 60, 100, 100, 200, 5, 250, 250, 10, 80, 30, 4]) }; }

pub(super) struct Outlook {
    supplies: Both<Supplies>,
    /// The hits that each vessel could still use.
    potential: Both<i64>,
    /// How far the sub leads, if the score will decide an unfinished game.
    sub_lead: Option<i64>,
    /// After this one.
    battles_left: i64,
    foresight: i64,
    p: [i64; 12],
}

impl Outlook {
    pub fn new(view: &View, supplies: Both<Supplies>, foresight: i64) -> Self {
        let battles_left = i64::from(view.terms.limit.saturating_sub(view.battles + 1));
        let potential = Both::from_fn(|vessel| {
            let needed = HITS_TO_WIN.saturating_sub(view.score[vessel]).max(3);
            i64::from(needed.min(supplies[vessel].ammo)).min(2 * battles_left)
        });
        let lead = i64::from(view.score.sub) - i64::from(view.score.ship);
        let sub_lead = view.terms.on_points.then_some(lead);
        Self { supplies, potential, sub_lead, battles_left, foresight, p: P.get() }
    }

    pub fn ammo(&self, vessel: Vessel) -> usize {
        self.supplies[vessel].ammo.into()
    }

    /// The least chance of a hit, out of [`HIT`], that is worth a shot.
    pub fn shot_price(&self, vessel: Vessel) -> i64 {
        let ammo = i64::from(self.supplies[vessel].ammo).max(1);
        let scarcity = self.p[6 + vessel as usize] * 3 * self.potential[vessel] / ammo;
        (scarcity * (100 + self.foresight) / 200).clamp(1, HIT / 2)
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
            let Some(approach) = approach[hunter] else { return 0 };
            let spare = fuel[hunter] - approach;
            if spare < 0 || approach > 4 * self.battles_left {
                return 0;
            }
            let p = &self.p;
            let upper_hand = 100 * spare + p[4];
            let full = HIT * self.potential[hunter] * p[hunter as usize] / 100;
            full * upper_hand / (upper_hand + p[2 + hunter as usize] * fuel[hunter.enemy()]) * 100
                / (100 + p[5] * approach)
        });
        let mut for_sub = threat.sub - threat.ship;
        let to_corner = corner_distance(sub.pose.centre);
        if let Some(lead) = self.sub_lead
            && to_corner <= fuel.sub
            && self.battles_left > 0
        {
            // In a corner the score stands for good.
            let hiding = if lead > 0 {
                HIT * self.p[11] - HIT * lead
            } else {
                -HIT * self.p[10] / 100 + HIT * lead
            } - self.p[8] * to_corner * self.potential.ship * 3;
            for_sub = for_sub.max(hiding);
        }
        let worth = for_sub * self.foresight / 100;
        (if vessel == Vessel::Sub { worth } else { -worth }) as i32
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
    let (dx, dy) = ((ship.centre.x - sub.x).abs(), (ship.centre.y - sub.y).abs());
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
