//! Captain Sonar's yardsticks. The bots know the game only from a seat's view.

use std::sync::Arc;

use anyhow::{Context, Result};
use fathom_machine::Dice;
use fathom_tools::arena::Entrant;
use serde_json::Value;

use crate::ladder::{Ladder, cpu};

type Dot = (i64, i64);

const EVERY_WEAPON: &[&str] = &["torpedo", "mine", "drone", "silence"];

pub fn yardsticks(ladder: &mut Ladder) -> Result<()> {
    ladder.pairing("cpu10 against cpu1", vec![cpu(10), cpu(1)], Some(85))?;
    ladder.mirror(10)?;
    ladder.pairing(
        "cpu10 against a scripted crew",
        vec![cpu(10), crew(EVERY_WEAPON, 0.5)],
        None,
    )?;
    let plans: [&[&str]; 4] =
        [&["torpedo"], &["mine"], &["torpedo", "silence"], &["torpedo", "drone"]];
    let plans = plans.into_iter().flat_map(|systems| [0.1, 0.5, 1.0].map(|nerve| (systems, nerve)));
    let score = |(systems, nerve)| {
        Ok((ladder.play(vec![crew(systems, nerve), cpu(10)], 40, 0)?.wins[0], (systems, nerve)))
    };
    let scored = plans.map(score).collect::<Result<Vec<_>>>()?;
    let (_, (systems, nerve)) = scored.into_iter().max_by_key(|plan| plan.0).context("no plans")?;
    ladder.pairing(
        &format!("cpu10 against only {}", systems.join(" and ")),
        vec![cpu(10), crew(systems, nerve)],
        None,
    )
}

/// The players of a fixed style, for the master to meet.
pub fn scripted_players() -> Vec<(&'static str, Entrant)> {
    vec![
        ("a scripted crew", crew(EVERY_WEAPON, 0.5)),
        ("only torpedo and drone", crew(&["torpedo", "drone"], 0.5)),
    ]
}

fn dot(name: &str) -> Dot {
    (i64::from(name.to_lowercase().as_bytes()[0] - b'a'), name[1..].parse().unwrap_or(1) - 1)
}

fn dots(list: &Value) -> Vec<Dot> {
    list.as_array().into_iter().flatten().filter_map(Value::as_str).map(dot).collect()
}

fn step((x, y): Dot, way: &str, far: i64) -> Dot {
    match &way[..1] {
        "n" => (x, y - far),
        "e" => (x + far, y),
        "s" => (x, y + far),
        _ => (x - far, y),
    }
}

fn blast(at: Dot, boat: Dot) -> i64 {
    (2 - (at.0 - boat.0).abs().max((at.1 - boat.1).abs())).max(0)
}

/// Slides the enemy's track over the map, as a person would: it minds the islands, not the route.
fn track(view: &Value, water: &[Dot], enemy: usize) -> Vec<Dot> {
    let mut places = water.to_vec();
    for event in view["log"].as_array().into_iter().flatten() {
        let in_sector = |&(x, y): &Dot| event["sector"] == y / 5 * 2 + x / 5 + 1;
        match (event["event"].as_str().unwrap_or_default(), event["side"] == enemy) {
            ("headed", true) => places
                .iter_mut()
                .for_each(|at| *at = step(*at, event["direction"].as_str().unwrap_or("n"), 1)),
            ("silence", true) => {
                let runs = |at| {
                    ["n", "e", "s", "w"]
                        .into_iter()
                        .flat_map(move |way| (0..=4).map(move |far| step(at, way, far)))
                };
                places = places.into_iter().flat_map(runs).collect();
                places.sort_unstable();
                places.dedup();
            }
            ("surfaced", true) => places.retain(in_sector),
            ("drone", false) => places.retain(|at| event["is_there"] == in_sector(at)),
            ("torpedo" | "detonated", _) => places.retain(|&at| {
                event["damage"][enemy] == blast(dot(event["at"].as_str().unwrap_or("a1")), at)
            }),
            _ => {}
        }
        places.retain(|at| water.binary_search(at).is_ok());
    }
    places
}

/// Charges its systems in order, keeps the weapons unbroken, surfaces rather than take damage,
/// closes on the enemy, and fires when it expects `nerve` damage.
fn crew(systems: &'static [&'static str], nerve: f64) -> Entrant {
    Entrant::Bot(Arc::new(move |view, legal, dice: &mut Dice| {
        let side = view["post"][0].as_u64().unwrap_or(0) as usize;
        let own = &view["crews"][side];
        let mut water = dots(&view["map"]["water"]);
        water.sort_unstable();
        let at = dots(&own["route"]).last().copied().unwrap_or_default();
        let places =
            if view["post"][1] == "captain" { track(view, &water, 1 - side) } else { Vec::new() };
        let mean = |of: &dyn Fn(Dot) -> i64| {
            places.iter().map(|&place| of(place)).sum::<i64>() as f64 / places.len().max(1) as f64
        };
        let crossed: Vec<&str> =
            own["breakdowns"].as_array().into_iter().flatten().filter_map(Value::as_str).collect();
        let radiation = ["w5", "w6", "n6", "s5", "e4", "e6"];
        let worth = |action: &str| match action.split_once('-').unwrap_or((action, "")) {
            ("head", way) => {
                let marks = crossed.iter().filter(|symbol| symbol.starts_with(way)).count();
                let to = step(at, way, 1);
                -(if marks == 5 { 99.0 } else { marks as f64 })
                    - mean(&|place| ((place.0 - to.0).abs() + (place.1 - to.1).abs() - 3).abs())
            }
            ("surface", _) => -50.0,
            ("charge", system) => systems
                .iter()
                .position(|wanted| *wanted == system)
                .map_or(-9.0, |rank| -(rank as f64)),
            ("cross", "w1" | "n2" | "s3" | "e3") => -2.0,
            ("cross", "n5" | "s4") => -3.0,
            ("cross", symbol)
                if radiation.contains(&symbol)
                    && radiation.iter().filter(|s| crossed.contains(s)).count() == 5 =>
            {
                -9.0
            }
            ("cross", symbol) => {
                if symbol.ends_with(['1', '2', '3']) {
                    0.0
                } else {
                    -1.5
                }
            }
            ("torpedo" | "detonate", target) => {
                10.0 * (mean(&|place| blast(dot(target), place))
                    - blast(dot(target), at) as f64
                    - nerve)
            }
            ("mine" | "drone" | "silence", _)
                if systems.iter().any(|system| action.starts_with(system)) =>
            {
                0.5
            }
            ("end", _) => 0.0,
            _ => -1.0,
        };
        let judged =
            legal.iter().map(|action| (worth(action) + dice.below(400) as f64 / 1000.0, action));
        judged
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(_, action)| action.clone())
            .unwrap_or_default()
    }))
}
