//! The play-test of Starfleet Battles. The bots know the game only from a seat's view.

use std::collections::BTreeSet;
use std::sync::Arc;

use anyhow::{Context, Result};
use fathom_machine::Dice;
use fathom_tools::arena::Entrant;
use rayon::prelude::*;
use serde_json::Value;

use crate::ladder::{FIRST_SEED, GAMES, Ladder, cpu};
use crate::{judge, median, note};

const CLASSES: [(&str, u64); 6] = [
    ("cargo", 1),
    ("scout", 2),
    ("destroyer", 4),
    ("cruiser", 8),
    ("battlecruiser", 16),
    ("battleship", 32),
];

#[derive(Clone, Copy, Debug)]
struct Plan {
    scouts: usize,
    colonises: bool,
    builds_warships: bool,
    /// The strength at which everything is thrown at the enemy's home, turn after turn.
    strikes_at: u64,
    /// How many cruisers raid meanwhile.
    raiders: usize,
}

const GROWER: Plan =
    Plan { scouts: 6, colonises: true, builds_warships: true, strikes_at: u64::MAX, raiders: 0 };

/// The players of a fixed style, for the master to meet.
pub fn scripted_players() -> Vec<(&'static str, Entrant)> {
    vec![
        ("a scripted admiral", bot(Plan { strikes_at: 150, raiders: 6, ..GROWER })),
        ("a rush", bot(Plan { scouts: 4, colonises: false, strikes_at: 33, ..GROWER })),
        ("colonising and then rushing", bot(Plan { strikes_at: 96, ..GROWER })),
        ("a turtle", bot(GROWER)),
    ]
}

pub fn yardsticks(ladder: &mut Ladder) -> Result<()> {
    let play = |game| ladder.play_out(&["players=cpu10,cpu10"], FIRST_SEED + game);
    let ends: Vec<Value> = (0..GAMES).into_par_iter().map(play).collect::<Result<_>>()?;
    let conquests =
        ends.iter().filter(|end| end["is_in_the_game"][0] != end["is_in_the_game"][1]).count()
            as f64
            * 100.0
            / GAMES as f64;
    judge(
        "two cpu10: won by conquest",
        &format!("{conquests:.1}%"),
        "75% or more",
        conquests >= 75.0,
    );
    let turns = median(ends.iter().map(|end| end["turn"].as_f64().unwrap_or(0.0) - 1.0).collect());
    judge(
        "their median length",
        &format!("{turns} turns"),
        "10 to 30",
        (10.0..=30.0).contains(&turns),
    );
    for players in 2..=4 {
        let report = ladder.play(vec![cpu(10); players], GAMES, FIRST_SEED)?;
        let shares: Vec<f64> = report.side_wins[..players]
            .iter()
            .map(|&wins| 100.0 * wins as f64 / (GAMES - report.draws) as f64)
            .collect();
        let what = format!("the seats' shares with {players} players");
        let figure = format!("{shares:.1?}%, {} drawn", report.draws);
        if players == 2 {
            judge(&what, &figure, "45 to 55%", (45.0..=55.0).contains(&shares[0]));
        } else {
            note(&what, &figure);
        }
    }
    let rushes = |colonises, strengths: &[u64]| {
        let plans = strengths.iter().flat_map(|&strikes_at| {
            [2, 4, 6].map(|scouts| Plan { scouts, colonises, strikes_at, ..GROWER })
        });
        plans.collect::<Vec<_>>()
    };
    for (name, plans, target) in [
        (
            "a scripted admiral",
            [100, 150, 200].map(|strikes_at| Plan { strikes_at, raiders: 6, ..GROWER }).to_vec(),
            None,
        ),
        ("the best rush", rushes(false, &[33, 48]), Some(65)),
        ("the best colonise-then-rush", rushes(true, &[33, 48, 64, 96, 128, 192]), Some(65)),
        ("a turtle", vec![GROWER], Some(65)),
        ("cargoes only", vec![Plan { builds_warships: false, ..GROWER }], Some(65)),
    ] {
        let score =
            |&plan: &Plan| Ok((ladder.play(vec![bot(plan), cpu(10)], 100, 0)?.score(0), plan));
        let scored = plans.iter().map(score).collect::<Result<Vec<_>>>()?;
        let (_, best) =
            scored.into_iter().max_by(|a, b| a.0.total_cmp(&b.0)).context("no plans")?;
        ladder.pairing(&format!("cpu10 against {name}"), vec![cpu(10), bot(best)], target)?;
    }
    Ok(())
}

fn items(list: &Value) -> impl Iterator<Item = &Value> + Clone {
    list.as_array().into_iter().flatten()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn place(name: &str) -> (i64, i64) {
    (name.as_bytes()[0].into(), name[1..].parse().unwrap_or(0))
}

fn diamond((x, y): (i64, i64)) -> impl Iterator<Item = (i64, i64)> {
    let all = (-2..=2_i64)
        .flat_map(move |dx| (dx.abs() - 2..=2 - dx.abs()).map(move |dy| (x + dx, y + dy)));
    all.filter(|&(x, y)| (65..81).contains(&x) && (1..=16).contains(&y))
}

fn bot(plan: Plan) -> Entrant {
    Entrant::Bot(Arc::new(move |view, _, dice: &mut Dice| {
        let empire = &view["empire"];
        let me = &view["side"];
        let planets = items(&empire["sightings"]);
        let number = |value: &Value| value.as_u64().unwrap_or(0);
        let cost = |ship: &Value| {
            CLASSES.iter().find(|class| ship["class"] == class.0).map_or(0, |class| class.1)
        };
        let strength: u64 = items(&empire["ships"]).map(cost).sum();
        let target = planets
            .clone()
            .find(|planet| planet["is_home"] == true && planet["owner"] != *me)
            .filter(|_| strength >= plan.strikes_at);
        let open = planets.clone().filter(|planet| {
            plan.colonises && (planet["owner"].is_null() || planet["owner"] == *me)
        });
        let mut berths: Vec<&str> = open
            .flat_map(|p| {
                vec![text(&p["at"]); (number(&p["maximum"]) - number(&p["income"])) as usize]
            })
            .collect();
        let mut prizes: Vec<&str> = planets
            .filter(|p| p["owner"].is_u64() && p["owner"] != *me && p["is_home"] == false)
            .map(|p| text(&p["at"]))
            .collect();
        dice.shuffle(&mut prizes);
        prizes.truncate(plan.raiders);
        let mut explored: BTreeSet<_> =
            items(&empire["explored"]).map(|space| place(text(space))).collect();
        let mut orders = Vec::new();
        let wanted_cargoes =
            (berths.len() + 2 * usize::from(plan.colonises && explored.len() > 9)).min(6);
        for ship in items(&empire["ships"]) {
            let fresh =
                |to: &&str| diamond(place(to)).filter(|space| !explored.contains(space)).count();
            let to = match text(&ship["class"]) {
                _ if target.is_some() => target.map(|home| text(&home["at"])),
                "cargo" => berths.pop(),
                "scout" => items(&empire["explored"])
                    .map(text)
                    .max_by_key(fresh)
                    .filter(|to| fresh(to) > 0)
                    .inspect(|to| explored.extend(diamond(place(to)))),
                "cruiser" => prizes.pop(),
                _ => None,
            };
            let to = to.unwrap_or(text(&empire["home"]));
            orders.extend(
                (ship["at"] != to)
                    .then(|| format!("{}-{}-{to}", text(&ship["class"]), text(&ship["at"]))),
            );
        }
        let mut credits = number(&empire["credits"]);
        let mut counts = CLASSES
            .map(|class| items(&empire["ships"]).filter(|ship| ship["class"] == class.0).count());
        let warships = [3, 2, 5, 4].map(|class| (class, 6 * usize::from(plan.builds_warships)));
        for (class, wanted) in
            [(1, 1), (0, wanted_cargoes), (1, plan.scouts)].into_iter().chain(warships)
        {
            while counts[class] < wanted && credits >= CLASSES[class].1 {
                counts[class] += 1;
                credits -= CLASSES[class].1;
                orders.push(format!("build-{}", CLASSES[class].0));
            }
        }
        orders.push("ok".into());
        orders.join(" ")
    }))
}
