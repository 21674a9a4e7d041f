//! Code Name: Sector's yardsticks. The bots know the game only from a seat's view.

use std::sync::Arc;

use anyhow::{Context, Result};
use fathom_machine::Player;
use fathom_tools::arena::Entrant;
use rayon::prelude::*;
use serde_json::Value;

use crate::ladder::{FIRST_SEED, GAMES, Ladder, cpu};
use crate::note;

/// Clockwise, with each one's step north and east.
const COMPASS: [(&str, i64, i64); 8] = [
    ("N", 1, 0),
    ("NE", 1, 1),
    ("E", 0, 1),
    ("SE", -1, 1),
    ("S", -1, 0),
    ("SW", -1, -1),
    ("W", 0, -1),
    ("NW", 1, -1),
];

type Point = (i64, i64);

pub fn yardsticks(ladder: &mut Ladder) -> Result<()> {
    let against_three = |rival: Entrant| vec![cpu(10), rival.clone(), rival.clone(), rival];
    ladder.pairing("cpu10 against three cpu1", against_three(cpu(1)), Some(50))?;
    ladder.pairing(
        "cpu10 against three random",
        against_three(Entrant::Player(Player::Random)),
        Some(95),
    )?;
    ladder.pairing("cpu10 against a scripted commander", vec![cpu(10), commander(None)], None)?;
    let posts = [35, 42, 50, 58].into_iter().flat_map(|n| [35, 42, 50, 58].map(|e| (n, e)));
    let score =
        |post| Ok((ladder.play(vec![commander(Some(post)), cpu(10)], 60, 0)?.wins[0], post));
    let (_, post) =
        posts.map(score).collect::<Result<Vec<_>>>()?.into_iter().max().context("no plans")?;
    let plan = format!("cpu10 against lying in wait at {}N {}E", post.0, post.1);
    ladder.pairing(&plan, vec![cpu(10), commander(Some(post))], None)?;
    let turns: u64 = (0..GAMES)
        .into_par_iter()
        .map(|game| turns_to_sink(ladder, FIRST_SEED + game))
        .sum::<Result<_>>()?;
    note("turns for four cpu10 to sink a sub", &format!("mean {:.1}", turns as f64 / GAMES as f64));
    Ok(())
}

/// The players of a fixed style, for the master to meet.
pub fn scripted_players() -> Vec<(&'static str, Entrant)> {
    vec![("a scripted commander", commander(None))]
}

fn turns_to_sink(ladder: &Ladder, seed: u64) -> Result<u64> {
    let end = ladder.play_out(&["players=cpu10,cpu10,cpu10,cpu10", "target=1"], seed)?;
    end["turn"]["number"].as_u64().context("no turn")
}

fn point(value: &Value) -> Point {
    (value["n"].as_i64().unwrap_or(0), value["e"].as_i64().unwrap_or(0))
}

fn range(a: Point, b: Point) -> i64 {
    (a.0 - b.0).abs().max((a.1 - b.1).abs())
}

fn step(from: Point, heading: usize, distance: i64) -> Point {
    (from.0 + COMPASS[heading].1 * distance, from.1 + COMPASS[heading].2 * distance)
}

/// Plots as the rulebook teaches: the points that fit the ranges, grown by one at each move.
fn plot(log: &[Value]) -> Vec<Point> {
    let mut fits = [[true; 41]; 41];
    let all = || (0..41_usize).flat_map(|n| (0..41_usize).map(move |e| (n, e)));
    let place = |(n, e): (usize, usize)| (n as i64 + 30, e as i64 + 30);
    for event in &log[log.len().saturating_sub(30)..] {
        if event["event"] == "ranged" {
            let from = point(&event["from"]);
            let read = event["reading"]["range"].as_i64();
            all().for_each(|(n, e)| fits[n][e] &= Some(range(from, place((n, e)))) == read);
        } else if event["event"] == "sub_moved" {
            let before = std::mem::replace(&mut fits, [[false; 41]; 41]);
            for (n, e) in all().filter(|&(n, e)| before[n][e]) {
                (n.saturating_sub(1)..41.min(n + 2))
                    .for_each(|n| fits[n][e.saturating_sub(1)..41.min(e + 2)].fill(true));
            }
        }
    }
    all().filter(|&(n, e)| fits[n][e]).map(place).collect()
}

/// Takes both ranges, sails as near the plot as it can, or to its post, and fires on any F.
fn commander(post: Option<Point>) -> Entrant {
    Entrant::Bot(Arc::new(move |view, legal, _| {
        let may = |action: &str| legal.iter().any(|legal| legal == action);
        if may("range") {
            return "range".into();
        }
        let log = view["log"].as_array().map_or(&[][..], Vec::as_slice);
        let me = &view["turn"]["ship"];
        let ship = &view["ships"][me.as_u64().unwrap_or(0) as usize];
        let at = point(&ship["at"]);
        let places = plot(log);
        if may("fire-n-1") && view["turn"]["reading"]["can_fire"] == true {
            let aim = (0..8).max_by_key(|&aim| {
                (0..3).filter(|&far| places.contains(&step(at, aim, far))).count()
            });
            let own_miss =
                log.iter().find(|event| event["ship"] == *me && event["shot"]["off"].is_u64());
            let depth = 1 + own_miss.and_then(|event| event["shot"]["off"].as_u64()).unwrap_or(0);
            return format!("fire-{}-{depth}", COMPASS[aim.unwrap_or(0)].0);
        }
        if may("next") {
            return "next".into();
        }
        let is_taken = |end| (0..4).any(|other| point(&view["ships"][other]["at"]) == end);
        let runs = (0..8).flat_map(|heading| {
            (1..=9)
                .take_while(move |&speed| !is_taken(step(at, heading, speed)))
                .map(move |speed| (heading, speed))
        });
        let cost = |&(heading, speed): &(usize, i64)| {
            let end = step(at, heading, speed);
            let miss = |&sub: &Point| {
                if (0..8).any(|aim| (0..3).any(|far| step(end, aim, far) == sub)) {
                    0
                } else {
                    range(end, sub)
                }
            };
            post.map_or_else(|| places.iter().map(miss).sum(), |post| range(end, post))
        };
        let (heading, speed) = runs.chain([(0, 0)]).min_by_key(cost).unwrap_or_default();
        let now = COMPASS.iter().position(|point| ship["heading"] == point.0).unwrap_or(0);
        let change = speed - ship["speed"].as_i64().unwrap_or(0);
        let throttle =
            (if change < 0 { "slower " } else { "faster " }).repeat(change.unsigned_abs() as usize);
        format!("{}{throttle}move", "right ".repeat((heading + 8 - now) % 8))
    }))
}
