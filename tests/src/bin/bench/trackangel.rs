//! TrackAngel's play-test. The bots know the game only from a seat's view.

use std::sync::Arc;

use anyhow::{Context, Result};
use fathom_machine::Dice;
use fathom_tools::arena::Entrant;
use rayon::prelude::*;
use serde_json::Value;

use crate::ladder::{FIRST_SEED, GAMES, Ladder, cpu};
use crate::{judge, median};

const COMPASS: [(&str, i64, i64); 8] = [
    ("N", 0, 1),
    ("NE", 1, 1),
    ("E", 1, 0),
    ("SE", 1, -1),
    ("S", 0, -1),
    ("SW", -1, -1),
    ("W", -1, 0),
    ("NW", -1, 1),
];

/// A file, a rank, and an index into [`COMPASS`].
type Pose = (i64, i64, usize);

#[derive(Clone, Copy, PartialEq)]
enum Plan {
    /// Pings now and then, more when it is near; fires when it has seen the enemy or has a fix.
    Scripted,
    NeverMove,
    AlwaysFire,
    AlwaysPing,
    Corner,
}

pub fn yardsticks(ladder: &mut Ladder) -> Result<()> {
    let report = ladder.mirror(25)?;
    let south = 100.0 * report.side_wins[0] as f64 / (report.games - report.draws) as f64;
    judge(
        "south's share of the decided games",
        &format!("{south:.1}%"),
        "45 to 55%",
        (45.0..=55.0).contains(&south),
    );
    let length = |game| {
        Ok(ladder.play_out(&["players=cpu10,cpu10"], FIRST_SEED + game)?["log"]
            .as_array()
            .context("no log")?
            .len() as f64
            - 1.0)
    };
    let rounds = median((0..GAMES).into_par_iter().map(length).collect::<Result<_>>()?);
    judge(
        "their median length",
        &format!("{rounds} rounds"),
        "6 to 20",
        (6.0..=20.0).contains(&rounds),
    );
    let deaf = |game: u64| {
        let side = game as usize % 2;
        let end = ladder.play_out(
            &["players=cpu10,cpu10", ["deaf=south", "deaf=north"][side]],
            FIRST_SEED + game,
        )?;
        let log = end["log"].as_array().context("no log")?;
        let hits = |entry: &Value| {
            u8::from(entry["armed_hit"] == true) + u8::from(entry["run"]["hit"] == true)
        };
        let sinks =
            |side: usize| f64::from(log.iter().map(|round| hits(&round[side])).sum::<u8>() >= 2);
        Ok(50.0 + 50.0 * (sinks(side) - sinks(1 - side)))
    };
    let score = (0..GAMES).into_par_iter().map(deaf).sum::<Result<f64>>()? / GAMES as f64;
    judge(
        "a cpu10 that may not ping, against cpu10",
        &format!("{score:.1}%"),
        "45% at most",
        score <= 45.0,
    );
    for (place, (name, bot)) in scripted_players().into_iter().enumerate() {
        // The first is a sensible player, and has no target.
        ladder.pairing(
            &format!("cpu10 against {name}"),
            vec![cpu(10), bot],
            (place > 0).then_some(60),
        )?;
    }
    Ok(())
}

/// The players of a fixed style, for the master to meet.
pub fn scripted_players() -> Vec<(&'static str, Entrant)> {
    let bot =
        |plan| Entrant::Bot(Arc::new(move |view, legal, dice| orders(plan, view, legal, dice)));
    vec![
        ("a scripted captain", bot(Plan::Scripted)),
        ("never moving", bot(Plan::NeverMove)),
        ("firing whenever loaded", bot(Plan::AlwaysFire)),
        ("pinging every round", bot(Plan::AlwaysPing)),
        ("sitting in a corner", bot(Plan::Corner)),
    ]
}

/// Applies the squares and headings in some notation to a pose.
fn read(text: &str, from: Pose) -> Pose {
    text.split(',').fold(from, |pose, word| {
        match (COMPASS.iter().position(|point| point.0 == word), word.as_bytes()) {
            (Some(heading), _) => (pose.0, pose.1, heading),
            (_, &[file, rank]) => (i64::from(file - b'A'), i64::from(rank - b'1'), pose.2),
            _ => pose,
        }
    })
}

fn ahead((x, y, heading): Pose, far: i64) -> Pose {
    (x + far * COMPASS[heading].1, y + far * COMPASS[heading].2, heading)
}

fn scans(from: Pose, at: Pose) -> bool {
    let (_, east, north) = COMPASS[from.2];
    let dx = at.0 - from.0;
    let dy = at.1 - from.1;
    dx * east + dy * north >= (dx * north - dy * east).abs()
}

fn armed(shot: &str, boat: Pose) -> Pose {
    let digit = |place: usize| usize::from(shot.as_bytes()[place] - b'0');
    let straight = "F".repeat(digit(3));
    shot.get(5..).unwrap_or(&straight).chars().fold(
        (boat.0, boat.1, (boat.2 + digit(1) + 6) % 8),
        |pose, counter| match counter {
            'F' => ahead(pose, 1),
            turn => (pose.0, pose.1, (pose.2 + if turn == 'L' { 7 } else { 1 }) % 8),
        },
    )
}

/// Every plan dodges torpedoes if it may move, and aims at where the enemy was last heard of. The
/// one that always pings does fire on a fix, or it could never win.
fn orders(plan: Plan, view: &Value, legal: &[String], dice: &mut Dice) -> String {
    let side = view["side"].as_u64().unwrap_or(0) as usize;
    let log = view["log"].as_array().map_or(&[][..], Vec::as_slice);
    let pose = |value: &Value| value.as_str().map(|text| read(text, (0, 0, 0)));
    let Some((last, boat)) = log.last().and_then(|last| Some((last, pose(&last[side]["boat"])?)))
    else {
        let corner = ["A1,NE", "H8,SW"][side].to_owned();
        return if plan == Plan::Corner { corner } else { legal[dice.below(legal.len())].clone() };
    };
    let heard = |round: &Value| {
        pose(&round[1 - side]["boat"])
            .map(|seen| ahead(seen, 1))
            .or(pose(&round[1 - side]["armed"]).map(|armed| ahead(armed, -2)))
    };
    let (age, enemy) = log
        .iter()
        .rev()
        .enumerate()
        .find_map(|(age, round)| Some((age, heard(round)?)))
        .unwrap_or((9, (3, [5, 2][side], 0)));
    let has_fix = last[side]["ping"] == true && last[1 - side]["ping"] != true;
    let torpedo = pose(&last[1 - side]["armed"]);
    let whim = dice.below(3) == 0;
    let worth = |order: &str| {
        let end = read(order, boat);
        let deed = order.rsplit(',').next().unwrap_or_default();
        let range = (end.0 - enemy.0).abs().max((end.1 - enemy.1).abs());
        let is_in_its_path = torpedo.is_some_and(|at| {
            scans(at, end) && (end.0 - at.0).abs().max((end.1 - at.1).abs()) <= 3
        });
        let is_rooted = matches!(plan, Plan::NeverMove | Plan::Corner);
        let deed = if deed.starts_with('T') {
            let at = armed(deed, end);
            let miss = (at.0 - enemy.0).abs() + (at.1 - enemy.1).abs();
            let is_wanted = plan == Plan::AlwaysFire
                || (miss <= 1 && (has_fix || (age == 0 && plan != Plan::AlwaysPing)));
            if is_wanted { 600 - 30 * miss } else { -100 }
        } else if deed == "Ping" {
            let is_wanted = plan == Plan::AlwaysPing
                || (plan != Plan::AlwaysFire
                    && scans(end, enemy)
                    && (whim || (age < 2 && range <= 4)));
            if is_wanted { 200 } else { -100 }
        } else {
            0
        };
        deed + 20 * i64::from(scans(end, enemy))
            - 5 * (range - 3).abs()
            - 300 * i64::from(is_in_its_path)
            - 9000 * i64::from(is_rooted && (end.0, end.1) != (boat.0, boat.1))
    };
    legal
        .iter()
        .max_by_key(|order| worth(order) + dice.below(12) as i64)
        .cloned()
        .unwrap_or_default()
}
