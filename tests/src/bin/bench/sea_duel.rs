//! Sea Duel's yardsticks. They know the game only from a seat's view, as an outside bot would.

use std::sync::Arc;

use anyhow::Result;
use fathom_machine::Dice;
use fathom_tools::arena::Entrant;
use rayon::prelude::*;
use serde_json::Value;

use crate::ladder::{Ladder, cpu};
use crate::note;

const COMPASS: [(&str, i64, i64); 4] = [("n", 0, -1), ("e", 1, 0), ("s", 0, 1), ("w", -1, 0)];

pub fn yardsticks(ladder: &mut Ladder) -> Result<()> {
    ladder.pairing(
        "cpu10 against a scripted captain",
        vec![cpu(10), Entrant::Bot(Arc::new(scripted))],
        None,
    )?;
    let plans = [best_plan(ladder, 0)?, best_plan(ladder, 1)?];
    for (vessel, plan) in ["ship", "sub"].iter().zip(&plans) {
        note(
            &format!("best fixed plan found for the {vessel}"),
            &format!("{:?}", plan.map(|turn| keys(turn, 9, 9))),
        );
    }
    let both = move |view: &Value, _: &[String], _: &mut Dice| {
        follow(&plans[usize::from(view["vessel"] == "sub")], view)
    };
    ladder.pairing(
        "cpu10 against those plans",
        vec![cpu(10), Entrant::Bot(Arc::new(both))],
        Some(50),
    )
}

/// The players of a fixed style, for the master to meet.
pub fn scripted_players() -> Vec<(&'static str, Entrant)> {
    vec![("a scripted captain", Entrant::Bot(Arc::new(scripted)))]
}

/// Indices into [`COMPASS`]: for each segment, two moves and two shots.
type Turn = [Option<usize>; 8];
/// The opening turn, and two that alternate ever after.
type Plan = [Turn; 3];

fn keys(turn: Turn, mut fuel: i64, mut ammo: i64) -> String {
    let mut keys = Vec::new();
    for (slot, direction) in turn.into_iter().enumerate() {
        let (verb, left) = if slot % 4 < 2 { ("move", &mut fuel) } else { ("fire", &mut ammo) };
        if let Some(direction) = direction.filter(|_| *left > 0) {
            *left -= 1;
            keys.push(format!("{verb}-{}", COMPASS[direction].0));
        }
        if slot % 4 == 3 {
            keys.push("go".into());
        }
    }
    keys.join(" ")
}

fn number(value: &Value) -> i64 {
    value.as_i64().unwrap_or(99)
}

fn affordable(turn: Turn, view: &Value) -> String {
    let supplies = &view["programs"][view["vessel"].as_str().unwrap_or_default()]["supplies"];
    keys(turn, number(&supplies["fuel"]), number(&supplies["ammo"]))
}

fn follow(plan: &Plan, view: &Value) -> String {
    let battles = number(&view["battles"]) as usize;
    affordable(plan[if battles == 0 { 0 } else { 2 - battles % 2 }], view)
}

/// An evolutionary search against cpu10, from random plans, sitting still, and firing on the run
/// to the nearest corner. The games per plan grow as the field shrinks.
fn best_plan(ladder: &Ladder, side: usize) -> Result<Plan> {
    let mut dice = Dice::new(side as u64);
    let slot = |dice: &mut Dice| Some(dice.below(6)).filter(|&direction| direction < 4);
    let mut field: Vec<Plan> =
        (0..90).map(|_| [(); 3].map(|()| [(); 8].map(|()| slot(&mut dice)))).collect();
    for (first, second) in
        (0..4).flat_map(|first| (0..4).map(move |second| (Some(first), Some(second))))
    {
        field.push([[None, None, first, first, None, None, second, second]; 3]);
        field.push([[Some(0), Some(3), first, first, Some(0), Some(3), second, second]; 3]);
    }
    for (round, (games, kept, children)) in
        (0..).zip([(6, 16, 3), (12, 10, 3), (24, 6, 3), (40, 5, 0), (150, 1, 0)])
    {
        let score = |plan: Plan| {
            let mut entrants =
                vec![Entrant::Bot(Arc::new(move |view, _, _| follow(&plan, view))), cpu(10)];
            entrants.rotate_left(side);
            let scores = (0..games)
                .map(|game| Ok(ladder.play(entrants.clone(), 1, 1000 * round + game)?.score(side)));
            Ok((scores.sum::<Result<f64>>()?, plan))
        };
        let mut scored = field.into_par_iter().map(score).collect::<Result<Vec<_>>>()?;
        scored.sort_by(|a, b| b.0.total_cmp(&a.0));
        field = scored.into_iter().take(kept).map(|(_, plan)| plan).collect();
        for parent in 0..kept * children {
            let mut child = field[parent % kept];
            (0..3).for_each(|_| child[dice.below(3)][dice.below(8)] = slot(&mut dice));
            field.push(child);
        }
    }
    Ok(field[0])
}

/// A centre, and whether a hull there lies east to west.
type Pose = (i64, i64, bool);

fn aim(is_ship: bool, (x, y, lies_east): Pose, enemy: Pose) -> Option<usize> {
    COMPASS.iter().position(|&(_, dx, dy)| {
        let reach = if (dx != 0) == lies_east { 3 } else { 2 };
        let on_hull = |(ax, ay): (i64, i64)| {
            if enemy.2 { ay == 0 && ax.abs() <= 1 } else { ax == 0 && ay.abs() <= 1 }
        };
        if is_ship {
            (x + reach * dx - enemy.0).abs() <= 1 && (y + reach * dy - enemy.1).abs() <= 1
        } else {
            (1..16).any(|run| on_hull((x + run * dx - enemy.0, y + run * dy - enemy.1)))
        }
    })
}

/// A sensible person's play: get out of the line of fire and into a firing position as cheaply as
/// possible, with some variety; fire both rounds; and as a sub that leads, run for a corner.
fn scripted(view: &Value, _: &[String], dice: &mut Dice) -> String {
    let is_ship = view["vessel"] == "ship";
    let (me, them) = if is_ship { ("ship", "sub") } else { ("sub", "ship") };
    let pose = |vessel: &str| {
        let pose = &view["fleet"][vessel];
        (number(&pose["x"]), number(&pose["y"]), pose["axis"] == "ew")
    };
    let mut at = pose(me);
    let enemy = pose(them);
    let edge = if is_ship { 3 } else { 1 };
    let is_running = !is_ship && number(&view["score"][me]) > number(&view["score"][them]);
    let sail = |from: Pose, moves: [Option<usize>; 2]| {
        moves.into_iter().flatten().map(|direction| COMPASS[direction]).fold(
            from,
            |(x, y, _), (_, dx, dy)| {
                ((x + dx).clamp(edge, 15 - edge), (y + dy).clamp(edge, 15 - edge), dx != 0)
            },
        )
    };
    let mut turn = Turn::default();
    let mut fuel = number(&view["programs"][me]["supplies"]["fuel"]);
    for segment in turn.chunks_mut(4) {
        let options = (0..25)
            .map(|pair| [pair / 5, pair % 5].map(|direction| Some(direction).filter(|&d| d < 4)));
        let cost = |moves: &[Option<usize>; 2]| moves.iter().flatten().count() as i64;
        let worth = |&moves: &[Option<usize>; 2]| {
            let to = sail(at, moves);
            let has_shot = aim(is_ship, to, enemy).is_some();
            let exposed = aim(!is_ship, enemy, to).is_some();
            let aim_of_the_run = if is_running {
                -10 * (to.0.min(15 - to.0) + to.1.min(15 - to.1))
            } else {
                30 * i64::from(has_shot)
                    - 4 * ((to.0 - enemy.0).abs() + (to.1 - enemy.1).abs() - 4).max(0)
            };
            aim_of_the_run - 40 * i64::from(exposed) - 4 * cost(&moves)
                + i64::from(dice.between(0, 6))
        };
        let moves =
            options.filter(|moves| cost(moves) <= fuel).max_by_key(worth).unwrap_or_default();
        at = sail(at, moves);
        fuel -= cost(&moves);
        let shot = aim(is_ship, at, enemy);
        segment.copy_from_slice(&[moves[0], moves[1], shot, shot]);
    }
    affordable(turn, view)
}
