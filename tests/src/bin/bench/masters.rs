//! `--long`: each master against the levels, the scripted players, and an exploiter.

use std::sync::Arc;

use anyhow::Result;
use fathom_cartridges::study::{self, Exploit};
use fathom_machine::{CartridgeSpec, Player};
use fathom_tools::arena::Entrant;
use rayon::prelude::*;

use crate::ladder::{Ladder, cpu};
use crate::series::{Series, Sum, Tally};
use crate::{captain_sonar, judge, note, sea_duel, sector, starfleet, trackangel};

const MASTER: Entrant = Entrant::Player(Player::Master);
/// The games of the main pairing, of each other pairing, and of each other mode.
const MAIN_GAMES: u64 = 600;
const GAMES: u64 = 200;
const GAMES_OF_A_MODE: u64 = 50;
const TEETH: f64 = 72.0;
const MOST_EXPLOITED: f64 = 58.0;
const SLOWEST_MS: f64 = 250.0;
const MOST_SECONDS_A_GAME: f64 = 3.0;

/// What is measured for one game.
struct Trial {
    settings: &'static [&'static str],
    /// The least score against level 10, in percent.
    target: f64,
    scripted: Vec<(&'static str, Entrant)>,
    other_modes: Vec<Mode>,
}

struct Mode {
    settings: &'static [&'static str],
    /// How many of level 10 the master plays.
    rivals: usize,
    slowest_ms: f64,
}

fn trial(cartridge: &str) -> Option<Trial> {
    let mode = |settings| Mode { settings, rivals: 1, slowest_ms: SLOWEST_MS };
    let trial =
        |target, scripted, other_modes| Trial { settings: &[], target, scripted, other_modes };
    Some(match cartridge {
        "sea-duel" => Trial {
            settings: &["ending=points"],
            ..trial(
                60.0,
                sea_duel::scripted_players(),
                vec![mode(&["ending=classic"]), mode(&["unlimited=sub"])],
            )
        },
        "sector" => trial(
            58.0,
            sector::scripted_players(),
            vec![mode(&["evasive=on", "scoring=points", "target=15"])],
        ),
        "captain-sonar" => {
            let real_time = Mode { slowest_ms: 50.0, ..mode(&["mode=realtime"]) };
            trial(70.0, captain_sonar::scripted_players(), vec![real_time])
        }
        "trackangel" => {
            trial(62.0, trackangel::scripted_players(), vec![mode(&["board=9", "hits=1"])])
        }
        "starfleet" => {
            let crowded = Mode { rivals: 3, ..mode(&[]) };
            trial(90.0, starfleet::scripted_players(), vec![mode(&["costs=linear"]), crowded])
        }
        _ => return None,
    })
}

pub fn measure(spec: &Arc<CartridgeSpec>) -> Result<()> {
    let Some(trial) = trial(&spec.name) else { return Ok(()) };
    println!("\nmaster: {}", spec.name);
    let mut series = Series::open(&spec.name)?;
    let mut pairing = |name: &str, settings, entrants: Vec<Entrant>, games| {
        let ladder = Ladder::new(spec, settings);
        series.play(name, games, |games, seed| {
            Ok(Tally::of(&ladder.play(entrants.clone(), games, seed)?))
        })
    };

    let main = pairing("master against cpu10", trial.settings, vec![MASTER, cpu(10)], MAIN_GAMES)?;
    judge(
        "against cpu10",
        &main.in_words(),
        &format!("{}% or more", trial.target),
        main.score() >= trial.target,
    );
    let mut all = main;
    for (name, weaker) in [("cpu1", cpu(1)), ("cpu5", cpu(5))].into_iter().chain(trial.scripted) {
        let ours = pairing(
            &format!("master against {name}"),
            trial.settings,
            vec![MASTER, weaker.clone()],
            GAMES,
        )?;
        let peers = pairing(
            &format!("cpu10 against {name}"),
            trial.settings,
            vec![cpu(10), weaker],
            GAMES,
        )?;
        let target = format!("cpu10's {}", peers.in_words());
        judge(&format!("against {name}"), &ours.in_words(), &target, ours.score() >= peers.score());
        all = all.plus(ours);
    }
    judge_time(all, SLOWEST_MS);
    for mode in &trial.other_modes {
        let name = format!("against {} cpu10 {}", mode.rivals, mode.settings.join(" "));
        let entrants = [MASTER].into_iter().chain(vec![cpu(10); mode.rivals]).collect();
        let tally = pairing(&name, mode.settings, entrants, GAMES_OF_A_MODE)?;
        note(&format!("{name} "), &tally.in_words());
        judge_time(tally, mode.slowest_ms);
    }

    let Some(exploit) = study::exploiter(&spec.name) else { return Ok(()) };
    let mut exploiting = |opponent: Player, games| {
        let play = |games, seed| {
            exploiter_tally(spec, trial.settings, exploit, opponent, seed..seed + games)
        };
        series.play(&format!("exploiter against {opponent}"), games, play)
    };
    let teeth = exploiting(Player::Cpu(10), GAMES)?;
    judge(
        "the exploiter against cpu10",
        &teeth.in_words(),
        &format!("{TEETH}% or more"),
        teeth.score() >= TEETH,
    );
    let bite = exploiting(Player::Master, GAMES)?;
    let target = format!("{MOST_EXPLOITED}% at most");
    judge(
        "the exploiter against master",
        &bite.in_words(),
        &target,
        bite.score() <= MOST_EXPLOITED,
    );
    Ok(())
}

fn judge_time(tally: Tally, slowest_ms: f64) {
    let figure = format!("{:.1} ms", tally.slowest_ms);
    judge(
        "  its slowest decision",
        &figure,
        &format!("{slowest_ms} ms at most"),
        tally.slowest_ms <= slowest_ms,
    );
    let seconds = tally.thinking_seconds / tally.games as f64;
    let target = format!("{MOST_SECONDS_A_GAME} s at most");
    judge(
        "  its thinking in a game",
        &format!("mean {seconds:.3} s"),
        &target,
        seconds <= MOST_SECONDS_A_GAME,
    );
}

/// The exploiter has the first side on even seeds, and the second on odd ones.
fn exploiter_tally(
    spec: &CartridgeSpec,
    settings: &[&str],
    exploit: Exploit,
    opponent: Player,
    seeds: std::ops::Range<u64>,
) -> Result<Tally> {
    let play = |seed: u64| {
        let mut players = [Player::Bot, opponent].map(|player| player.to_string());
        players.rotate_left((seed % 2) as usize);
        let mut options = spec.options.clone();
        options.set("players", &players.join(","))?;
        settings.iter().try_for_each(|setting| options.assign(setting))?;
        let score = exploit(options, seed)?;
        let is_a_win = score > 0.75;
        Ok(Tally {
            games: 1,
            wins: is_a_win.into(),
            draws: (!is_a_win && score > 0.25).into(),
            ..Tally::default()
        })
    };
    seeds.into_par_iter().map(play).try_reduce(Tally::default, |all, more| Ok(all.plus(more)))
}
