//! Fitting the network by temporal differences. The target for a position is a blend of the values of
//! the same crew's later positions, and of the result.

use fathom_machine::{Dice, FileReader, Outcome, Viewer, Weighing};
use fathom_roms::captain_sonar::MAPS;

use crate::captain_sonar::master::bridge::Bridge;
use crate::captain_sonar::master::plant::{GoodWays, breakdown_inputs};
use crate::captain_sonar::master::reading::Reading;
use crate::captain_sonar::master::sea::Next;
use crate::captain_sonar::master::stations::{Secrecy, bridge, weigh_with};
use crate::captain_sonar::master::{INPUTS, Network};
use crate::captain_sonar::rules::map::tidy;
use crate::captain_sonar::rules::{Action, Stage, State, System, View};
use crate::captain_sonar::{CaptainSonar, effort, options, side_of};
use crate::duel::search::Inputs;
use crate::duel::study::{self, Course, Progress, Sample};
use crate::duel::{Game, Rules};

const COURSE: Course =
    Course { inputs: INPUTS, rounds: 1200, games_in_a_round: 50, memory: 600_000, repeats: 6 };
/// How much of a target comes from the next position's target, and not from that position's value.
const HINDSIGHT: f32 = 0.7;
/// One decision in so many is any of those weighed that is not much worse, to widen what is seen.
const WHIM: usize = 40;
const WORST_WHIM: f32 = 0.06;
/// This share of the games is against level 10, from a quarter of the way through. Both seats are
/// learnt from.
const SPARRING: f32 = 0.5;
/// A result counts for this much less for each turn that it is put off. Without that, two masters
/// learn to keep out of each other's way.
const PATIENCE: f32 = 0.998;
/// For this share of the course, while the policy means little, boats are seen by their plain plots.
const PLAIN_PLOTS_UNTIL: f32 = 0.3;
/// A game is stopped after so many moves a side, and each point of damage then costs this much.
const LONGEST_GAME: &str = "limit=70";
const PRICE_OF_DAMAGE: f32 = 0.12;
/// Nobody reads a master in these games, so it plays closer to its best.
const OPENNESS: Secrecy = Secrecy { heading: 0.004, secret: 0.015, mark: 0.0005, decoys: 0.0 };

pub fn fit(report: &mut dyn FnMut(Progress)) {
    study::fit(
        &COURSE,
        |network, done, dice| play(network, done, dice).unwrap_or_default(),
        report,
    );
}

/// The end of one side's turn or, in real time, of one of its orders.
struct Step {
    inputs: Inputs,
    value: f32,
}

/// Three games in ten are in real time. A few of the others are on its large maps.
fn any_game(dice: &mut Dice) -> Option<State> {
    let mut options = options();
    options.assign(LONGEST_GAME).ok()?;
    if dice.below(10) < 3 {
        options.assign("mode=realtime").ok()?;
    }
    let map = dice.pick(&MAPS)?;
    let value = match dice.below(20) {
        0 => FileReader::new(tidy).read(&map.large.lines().collect::<Vec<_>>()).ok()?,
        1..5 => "random".into(),
        5..12 => MAPS[0].name.into(),
        _ => map.name.into(),
    };
    options.set("map", &value).ok()?;
    Some(State::new(&options, dice))
}

/// How one side plays a game.
#[derive(Clone, Copy, PartialEq)]
enum Style {
    Master,
    /// A master that often charges and uses one system, so that every system gets tried.
    FondOf(System),
    /// Level 10, so that the network also meets a crew that does not think as it does.
    Sparring,
}

fn any_styles(done: f32, dice: &mut Dice) -> [Style; 2] {
    let mut master = || match dice.below(10) {
        0 | 1 => Style::FondOf(System::Mine),
        2 => Style::FondOf(System::Sonar),
        3 => Style::FondOf(System::Drone),
        _ => Style::Master,
    };
    let first = master();
    let second = master();
    [
        first,
        if dice.fraction() < SPARRING * (4.0 * done).min(1.0) { Style::Sparring } else { second },
    ]
}

fn play(network: &Network, done: f32, dice: &mut Dice) -> Option<Vec<Sample>> {
    let mut game = any_game(dice)?;
    let styles = any_styles(done, dice);
    let mut reading = Reading::new(game.truth());
    if done < PLAIN_PLOTS_UNTIL {
        reading.places_tried = 0;
    }
    let mut steps: [Vec<Step>; 2] = Default::default();
    // In real time, the side whose order falls due sooner acts first.
    let mut due = [0; 2];
    while let Some(seat) = game.awaited().iter().min_by_key(|&seat| due[side_of(seat)]) {
        let side = side_of(seat);
        let view = game.view(Viewer::Seat(seat));
        let heard = view.log.len();
        let next = Next::of(&view, side);
        let action = match styles[side] {
            Style::Sparring => CaptainSonar::decide(&view, reading.plots(), 10, dice).pop()?,
            style => {
                let intelligence = reading.intelligence_of(1 - side, None);
                choose(
                    weigh_with(network, &view, &reading, &intelligence, OPENNESS, None)?,
                    style,
                    dice,
                )?
            }
        };
        drop(view);
        game.apply(seat, &action, dice).ok()?;
        hear_from(heard, &game, &mut reading, network);
        let stage = game.truth().boats[side].stage;
        if !is_half_done(stage) && !matches!(action, Action::Answer(_)) {
            due[side] += effort(stage);
        }
        if ends_a_step(game.truth(), side, action) {
            let next = if action == Action::Surface { Next::EnemyThrice } else { next };
            steps[side].push(step(network, &game.view(Viewer::Seat(seat)), &reading, next)?);
        }
    }
    let damage = game.truth().boats.map(|boat| f32::from(boat.damage));
    let blues = match game.outcome()? {
        Outcome::Won(side) => f32::from(u8::from(side == 0)),
        _ => 0.5 + PRICE_OF_DAMAGE * (damage[1] - damage[0]),
    };
    let [blue, red] = steps;
    Some(samples(blue, blues).into_iter().chain(samples(red, 1.0 - blues)).collect())
}

/// The two marks are made at once, so the second takes no time of its own.
fn is_half_done(stage: Stage) -> bool {
    matches!(stage, Stage::Upkeep { mate, engineer } if mate != engineer)
}

/// Whether a side that has just acted is now in a position of the kind that its search values.
fn ends_a_step(game: &View, side: usize, action: Action) -> bool {
    match action {
        _ if game.is_over() => false,
        Action::End | Action::Surface => true,
        Action::Start(_) | Action::Trace | Action::Sonar | Action::Answer(_) => false,
        _ => game.is_realtime && game.boats[side].stage == Stage::Helm,
    }
}

fn hear_from(heard: usize, game: &State, reading: &mut Reading, network: &Network) {
    for &event in &game.truth().log[heard..] {
        reading.hear(network, event);
    }
}

fn choose(mut weighing: Weighing<Action>, style: Style, dice: &mut Dice) -> Option<Action> {
    let best = weighing.alternatives.iter().map(|one| one.value).fold(0.0, f32::max);
    if let Style::FondOf(system) = style {
        let is_fond_of =
            |action: &Action| *action == Action::Charge(system) || action.system() == Some(system);
        let liked = weighing.alternatives.iter().filter(|one| one.actions.iter().any(is_fond_of));
        let liked = liked.max_by(|a, b| a.value.total_cmp(&b.value));
        if let Some(liked) =
            liked.filter(|liked| liked.value >= best - WORST_WHIM && dice.below(3) == 0)
        {
            return liked.actions.first().copied();
        }
    }
    if dice.below(WHIM) == 0 {
        for alternative in &mut weighing.alternatives {
            alternative.share = f32::from(u8::from(alternative.value >= best - WORST_WHIM));
        }
    }
    weighing.choose(dice).pop()
}

fn step(network: &Network, view: &View, reading: &Reading, next: Next) -> Option<Step> {
    let (side, _) = view.post?;
    let intelligence = reading.intelligence_of(1 - side, None);
    let Bridge { mut sea, mut plant, .. } = bridge(network, view, reading, &intelligence)?;
    sea.next = next;
    if next == Next::EnemyThrice {
        plant = plant.mended();
    }
    let inputs = Inputs::joined([
        sea.inputs(&view.map, view.is_realtime, &intelligence),
        breakdown_inputs(plant.breakdowns),
        plant.gauge_inputs(),
        GoodWays::of(plant.breakdowns).inputs(sea.open_ways()),
    ]);
    Some(Step { value: network.value(&network.sum(&inputs)), inputs })
}

fn samples(steps: Vec<Step>, score: f32) -> Vec<Sample> {
    let mut target = score;
    let mut samples = Vec::new();
    for step in steps.into_iter().rev() {
        samples.push(Sample { inputs: step.inputs, target });
        target = PATIENCE * (HINDSIGHT * target + (1.0 - HINDSIGHT) * step.value);
    }
    samples
}
