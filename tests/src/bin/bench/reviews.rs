//! `--long`: whether a review's chances come true, and whether it marks a bad decision.

use std::sync::Arc;

use anyhow::{Context, Result};
use cpu_time::ThreadTime;
use fathom_machine::{CartridgeSpec, Dice, Machine, Match, Outcome, Player, Request, Seat};
use fathom_tools::analysis::Analysis;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::series::{Series, Sum};
use crate::{judge, note};

const GAMES: u64 = 200;
const PLANTS: u64 = 300;
/// A position counts as given one of these if its chance is within 5 points of it.
const GIVEN: [f64; 5] = [0.1, 0.3, 0.5, 0.7, 0.9];
/// The game's own confidence is also tried at these multiples.
const MULTIPLES: [f64; 7] = [0.5, 0.7, 0.85, 1.0, 1.2, 1.5, 2.0];
const OWN_MULTIPLE: usize = 3;
/// Playouts are by this level, in sets of so many for each of the two decisions. A planted decision
/// is bad if it scores less by so much in each set in turn. The early sets only save time.
const PLAYOUT_LEVEL: Player = Player::Cpu(6);
const SETS: [(u32, f64); 3] = [(16, 0.06), (32, 0.12), (96, 0.15)];

#[derive(Default, Serialize, Deserialize)]
struct Forecasts {
    /// For each chance that is given: how many positions were, and what they scored in all.
    given: [(f64, f64); GIVEN.len()],
    /// The sums of squared errors, at each multiple and for equal chances throughout.
    errors: [f64; MULTIPLES.len()],
    errors_of_a_constant: f64,
    seconds: Vec<f64>,
}

#[derive(Default, Serialize, Deserialize)]
struct Plants {
    bad: u64,
    marked: u64,
}

impl Sum for Forecasts {
    fn plus(mut self, more: Self) -> Self {
        for (own, more) in self.given.iter_mut().zip(more.given) {
            *own = (own.0 + more.0, own.1 + more.1);
        }
        for (own, more) in self.errors.iter_mut().zip(more.errors) {
            *own += more;
        }
        self.errors_of_a_constant += more.errors_of_a_constant;
        self.seconds.extend(more.seconds);
        self
    }
}

impl Sum for Plants {
    fn plus(self, more: Self) -> Self {
        Self { bad: self.bad + more.bad, marked: self.marked + more.marked }
    }
}

pub fn measure(spec: &Arc<CartridgeSpec>) -> Result<()> {
    println!("\nreview: {}", spec.name);
    let mut series = Series::open(&spec.name)?;
    let forecasts = series
        .play("forecasts", GAMES, |games, first| over(first, games, |seed| forecast(spec, seed)))?;
    for (given, (positions, scored)) in GIVEN.into_iter().zip(forecasts.given) {
        let came_true = scored / positions;
        let figure = format!("{:.1}% of {positions}", 100.0 * came_true);
        judge(
            &format!("positions given {:.0}%", 100.0 * given),
            &figure,
            "within 10 points",
            (came_true - given).abs() <= 0.1,
        );
    }
    let gain = 1.0 - forecasts.errors[OWN_MULTIPLE] / forecasts.errors_of_a_constant;
    judge(
        "Brier score, against a constant's",
        &format!("{:.1}% better", 100.0 * gain),
        "10% or more",
        gain >= 0.1,
    );
    let best = MULTIPLES.into_iter().zip(forecasts.errors).min_by(|a, b| a.1.total_cmp(&b.1));
    note("the confidence that fits best", &format!("{} times its own", best.unwrap_or_default().0));
    let slowest = forecasts.seconds.iter().copied().fold(0.0, f64::max);
    let usual = crate::median(forecasts.seconds);
    judge(
        "analysing a game",
        &format!("median {usual:.2} s, slowest {slowest:.2}"),
        "10 s at most",
        usual <= 10.0,
    );

    let plants = series
        .play("plants", PLANTS, |games, first| over(first, games, |seed| plant(spec, seed)))?;
    let share = plants.marked as f64 / plants.bad as f64;
    let figure = format!("{} of the {} bad ones in {PLANTS}", plants.marked, plants.bad);
    judge("planted decisions that are marked", &figure, "70% or more", share >= 0.7);
    Ok(())
}

fn over<T: Sum + Send>(
    first: u64,
    games: u64,
    play: impl Fn(u64) -> Result<T> + Sync,
) -> Result<T> {
    (first..first + games)
        .into_par_iter()
        .map(&play)
        .try_reduce(T::default, |all, more| Ok(all.plus(more)))
}

/// A game between players of level 10, on every side that must have one.
fn start(spec: &Arc<CartridgeSpec>, settings: &[String], seed: u64) -> Result<Machine> {
    let mut options = spec.options.clone();
    let sides = if spec.arena_fills_sides { options.seating().sides() } else { 2 };
    options.set("players", &vec!["cpu10"; sides].join(","))?;
    settings.iter().try_for_each(|setting| options.assign(setting))?;
    let mut machine = Machine::new(Arc::clone(spec), options, seed);
    machine.start_match();
    Ok(machine)
}

fn game(machine: &mut Machine) -> Result<&mut dyn Match> {
    machine.current_match_mut().context("it has no match")
}

/// Answers every request, as `alter` changes it, and plays the next action.
fn play_on(game: &mut dyn Match, mut alter: impl FnMut(Request) -> Request) -> Result<()> {
    for request in game.requests() {
        let actions = game.thinker(&alter(request))();
        game.answer(request.seat, &actions)?;
    }
    game.skip_ahead();
    Ok(())
}

fn play_out(game: &mut dyn Match, mut alter: impl FnMut(Request) -> Request) -> Result<Outcome> {
    loop {
        match game.outcome() {
            Some(outcome) => return Ok(outcome),
            None => play_on(game, &mut alter)?,
        }
    }
}

fn forecast(spec: &Arc<CartridgeSpec>, seed: u64) -> Result<Forecasts> {
    let mut machine = start(spec, &[], seed)?;
    let game = game(&mut machine)?;
    play_out(game, |request| request)?;
    let clock = ThreadTime::now();
    let analysis = Analysis::of(game).context("it has no analysis")?;
    let mut forecasts =
        Forecasts { seconds: vec![clock.elapsed().as_secs_f64()], ..Forecasts::default() };
    let (result, rows) = analysis.chances.split_last().context("it has no steps")?;
    for row in rows {
        let sides: Vec<usize> = (0..row.len()).filter(|&side| row[side] > 0.0).collect();
        for &side in &sides {
            let score = f64::from(result[side]);
            let raised = |side: usize, power: f64| f64::from(row[side]).powf(power);
            for (errors, power) in forecasts.errors.iter_mut().zip(MULTIPLES) {
                let total: f64 = sides.iter().map(|&other| raised(other, power)).sum();
                *errors += (raised(side, power) / total - score).powi(2);
            }
            forecasts.errors_of_a_constant += (1.0 / sides.len() as f64 - score).powi(2);
            if let Some(place) =
                GIVEN.iter().position(|given| (raised(side, 1.0) - given).abs() <= 0.05)
            {
                forecasts.given[place].0 += 1.0;
                forecasts.given[place].1 += score;
            }
        }
    }
    Ok(forecasts)
}

/// Puts random legal actions in place of one of a game's decisions, which is drawn evenly from all
/// that have a choice.
fn plant(spec: &Arc<CartridgeSpec>, seed: u64) -> Result<Plants> {
    let mut dice = Dice::new(seed);
    let mut machine = start(spec, &spec.arena_settings, seed)?;
    let mut moments = Vec::new();
    while !machine.is_over() {
        let before = machine.clone();
        let game = game(&mut machine)?;
        let requests = game.requests().into_iter();
        let choices = requests.filter(|request| game.legal_actions(request.seat).len() > 1);
        moments.extend(choices.map(|request| (before.clone(), request)));
        play_on(game, |request| request)?;
    }
    let (before, request) = dice.pick(&moments).context("it had no decisions")?;
    let seat = request.seat;
    let own = game(&mut before.clone())?.thinker(request)();
    let random = any_decision(before, seat, &mut dice)?;
    let after = |actions: &str| -> Result<Machine> {
        let mut after = before.clone();
        game(&mut after)?.answer(seat, actions)?;
        Ok(after)
    };
    for (playouts, least_loss) in SETS {
        let good = mean_score(&after(&own)?, seat, playouts, &mut dice)?;
        if good - mean_score(&after(&random)?, seat, playouts, &mut dice)? < least_loss {
            return Ok(Plants::default());
        }
    }

    let mut planted = after(&random)?;
    let planted = game(&mut planted)?;
    let place = planted.decided(seat);
    play_out(planted, |request| request)?;
    let decisions = planted.review().context("it is not over")?.decisions();
    let decision = decisions.iter().filter(|decision| decision.seat == seat).nth(place);
    let mistakes = Analysis::of(planted).context("it has no analysis")?.mistakes;
    Ok(Plants {
        bad: 1,
        marked: mistakes.iter().any(|mistake| Some(&mistake.decision) == decision).into(),
    })
}

fn any_decision(machine: &Machine, seat: Seat, dice: &mut Dice) -> Result<String> {
    let mut trial = machine.clone();
    let game = game(&mut trial)?;
    let decided = game.decided(seat);
    let mut actions = Vec::new();
    while game.decided(seat) == decided {
        let action = dice.pick(&game.legal_actions(seat)).context("it has no action")?.clone();
        game.play(seat, &action)?;
        actions.push(action);
    }
    Ok(actions.join(" "))
}

/// Every later decision, and any that a rival makes at the same time, is rolled anew.
fn mean_score(machine: &Machine, seat: Seat, playouts: u32, dice: &mut Dice) -> Result<f64> {
    let side = machine.options().seating().seats[seat.0].side;
    let mut total = 0.0;
    for _ in 0..playouts {
        let anew =
            |request: Request| Request::new(request.seat, PLAYOUT_LEVEL, dice.word(), request.due);
        total += match play_out(game(&mut machine.clone())?, anew)? {
            Outcome::Won(winner) => f64::from(u8::from(winner == side)),
            _ => 0.5,
        };
    }
    Ok(total / f64::from(playouts))
}
