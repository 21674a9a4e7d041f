//! A round's orders in words, and drawn on the board.

use fathom_machine::Advice;
use fathom_machine::sheet::Cue;

use super::belief::Beliefs;
use super::rules::board::arms_on;
use super::rules::{Deed, Order, Pose, View};
use crate::crayon_box::CHART;
use crate::dots::Dots;
use crate::wording::{capitalised, counted, so_many_of};

/// The length of the arrow that shows a heading, in squares.
const BOW: f32 = 0.6;

pub(super) fn explain(view: &View, beliefs: &Beliefs, orders: &[Order]) -> Option<Advice> {
    let side = view.side?;
    let order = *orders.first()?;
    let Some(from) = view.boat(side) else { return explain_a_start(view, order) };
    let end = order.end(from);
    let lead = match (end.at == from.at, end.heading == from.heading) {
        (true, true) => "stay where you are".into(),
        (true, false) => format!("turn to {}", end.heading),
        (false, true) => format!("sail to {}", end.at),
        (false, false) => format!("sail to {}, heading {}", end.at, end.heading),
    };
    let lead = capitalised(&lead);
    let enemy = squares_in_reach(view, beliefs, 1 - side);
    let advice = match order.deed() {
        None => Advice::new(format!("{lead}."), reason_to_sail(view, beliefs, side, from, end)),
        Some(Deed::Ping) => {
            let scanned =
                so_many_of(enemy.filtered(|at| end.scans(at)).count(), enemy.count(), "square");
            let why = format!(
                "The ping covers {scanned} that the enemy can reach, and a find can give you a fix."
            );
            Advice::new(format!("{lead}, and ping."), why).showing([Cue::Region("ping".into())])
        }
        Some(Deed::Fire(shot)) => {
            let armed = shot.arms(view.board, end)?;
            let what =
                format!("{lead}, and fire to arm on {}, heading {}.", armed.at, armed.heading);
            let sight = Cue::Sights(CHART.into(), vec![armed.at.point()]);
            Advice::new(what, reason_to_fire(view, side, armed, enemy))
                .showing([sight, Cue::Region("fire".into())])
        }
    };
    Some(advice.showing(course(from, end)))
}

fn explain_a_start(view: &View, order: Order) -> Option<Advice> {
    let Order::Sail(start) = order else { return None };
    let ways = counted(view.board.ends(start).count(), "way");
    let why = format!(
        "From there you have {ways} to end the first round, and the enemy sees none of them."
    );
    let what = format!("Start on {}, heading {}.", start.at, start.heading);
    Some(Advice::new(what, why).showing(course(start, start)))
}

/// Where a boat can end this round, by the public clues.
fn squares_in_reach(view: &View, beliefs: &Beliefs, side: usize) -> Dots {
    let ends = beliefs.of[side].iter().flat_map(|&(pose, _)| view.board.ends(pose));
    ends.map(|end| end.at).collect()
}

fn course(from: Pose, end: Pose) -> [Cue; 2] {
    let (x, y) = end.at.point();
    let (east, south) = end.heading.offset();
    let bow = (x + BOW * east as f32, y - BOW * south as f32);
    [Cue::Ring(CHART.into(), (x, y)), Cue::Arrow(CHART.into(), vec![from.at.point(), (x, y), bow])]
}

fn reason_to_sail(view: &View, beliefs: &Beliefs, side: usize, from: Pose, end: Pose) -> String {
    let deadly = view.torpedo(1 - side).map_or(Dots::NONE, |torpedo| view.board.deadly(torpedo));
    if deadly.has(from.at) && !deadly.has(end.at) {
        return format!(
            "The enemy's torpedo would hit you on {}, but cannot reach {}.",
            from.at, end.at
        );
    }
    let squares = counted(squares_in_reach(view, beliefs, side).count(), "square");
    format!("Sailing makes no sound, and by the clues so far you could end the round on {squares}.")
}

fn reason_to_fire(view: &View, side: usize, armed: Pose, enemy: Dots) -> String {
    let has_fix = view.fix() == Some(side);
    let struck = enemy.filtered(|at| arms_on(armed.at, at, has_fix));
    if struck.is_empty() {
        let chased =
            so_many_of((view.board.deadly(armed) & enemy).count(), enemy.count(), "square");
        return format!(
            "Its run in the next round threatens {chased} that the enemy can reach in this one."
        );
    }
    let squares = so_many_of(struck.count(), enemy.count(), "square");
    let opening = if has_fix { "With your fix it" } else { "It" };
    format!("{opening} hits at once on {squares} that the enemy can reach.")
}
