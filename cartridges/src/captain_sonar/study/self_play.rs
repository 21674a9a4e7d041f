//! Fitting the network by temporal differences. The target for the end of a turn is what the same
//! crew's search finds at its next turn, corrected by how the game went from there.

use fathom_machine::{Dice, FileReader, Outcome, Viewer, Weighing};
use fathom_roms::captain_sonar::MAPS;

use crate::captain_sonar::master::bridge::Bridge;
use crate::captain_sonar::master::intelligence::Intelligence;
use crate::captain_sonar::master::plant::{GoodWays, breakdown_inputs};
use crate::captain_sonar::master::reading::Reading;
use crate::captain_sonar::master::sea::Next;
use crate::captain_sonar::master::stations::{bridge, weigh_with};
use crate::captain_sonar::master::{INPUTS, Network};
use crate::captain_sonar::rules::map::tidy;
use crate::captain_sonar::rules::{Action, Stage, State, System, View};
use crate::captain_sonar::{CaptainSonar, options, side_of};
use crate::duel::search::Inputs;
use crate::duel::study::{self, Course, Progress, Sample};
use crate::duel::{Game, Rules};

const COURSE: Course =
    Course { inputs: INPUTS, rounds: 700, games_in_a_round: 50, memory: 400_000, repeats: 8 };
/// How much of the next turn's error is passed back to this one's target.
const HINDSIGHT: f32 = 0.8;
/// One decision in so many is any of those weighed that is not much worse, to widen what is seen.
const WHIM: usize = 30;
const WORST_WHIM: f32 = 0.06;
/// This share of the games is against level 10, from a quarter of the way through. Both seats are
/// learnt from.
const SPARRING: f32 = 0.5;
/// A result counts for this much less for each turn that it is put off. Without that, two masters
/// learn to keep out of each other's way.
const PATIENCE: f32 = 0.995;
/// For this share of the course, while the policy means little, boats are seen by their plain plots.
const PLAIN_PLOTS_UNTIL: f32 = 0.3;
/// A game is stopped after so many moves a side, and each point of damage then costs this much.
const LONGEST_GAME: &str = "limit=70";
const PRICE_OF_DAMAGE: f32 = 0.12;

pub fn fit(report: &mut dyn FnMut(Progress)) {
    study::fit(
        &COURSE,
        |network, done, dice| play(network, done, dice).unwrap_or_default(),
        report,
    );
}

/// The end of one side's turn.
struct Step {
    inputs: Inputs,
    value: f32,
    /// What that side's search found at its next turn, if it had one.
    searched_next: Option<f32>,
}

/// Every game is played by turns, and some are on the large maps of real time.
fn any_game(dice: &mut Dice) -> Option<State> {
    let mut options = options();
    options.assign(LONGEST_GAME).ok()?;
    let map = dice.pick(&MAPS)?;
    let value = match dice.below(8) {
        0 => FileReader::new(tidy).read(&map.large.lines().collect::<Vec<_>>()).ok()?,
        1 | 2 => "random".into(),
        3 | 4 => MAPS[0].name.into(),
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
    while let Some(seat) = game.awaited().iter().next() {
        let side = side_of(seat);
        let view = game.view(Viewer::Seat(seat));
        let heard = view.log.len();
        let intelligence = reading.intelligence_of(1 - side, None);
        let weighing = weigh_with(network, &view, &reading, &intelligence)?;
        let best =
            weighing.alternatives.iter().map(|alternative| alternative.value).fold(0.0, f32::max);
        if let Some(last) = steps[side].last_mut().filter(|_| view.boats[side].stage == Stage::Helm)
        {
            last.searched_next = Some(best);
        }
        let action = match styles[side] {
            Style::Sparring => CaptainSonar::decide(&view, reading.plots(), 10, dice).pop()?,
            style => choose(weighing, best, style, dice)?,
        };
        let next =
            if action == Action::Surface { Next::EnemyThrice } else { Next::of(&view, side) };
        drop(view);
        game.apply(seat, &action, dice).ok()?;
        hear_from(heard, &game, &mut reading, network);
        if matches!(action, Action::End | Action::Surface) {
            steps[side].push(step(
                network,
                &game.view(Viewer::Seat(seat)),
                &reading,
                &intelligence,
                next,
            )?);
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

fn hear_from(heard: usize, game: &State, reading: &mut Reading, network: &Network) {
    for &event in &game.truth().log[heard..] {
        reading.hear(network, event);
    }
}

fn choose(
    mut weighing: Weighing<Action>,
    best: f32,
    style: Style,
    dice: &mut Dice,
) -> Option<Action> {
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

fn step(
    network: &Network,
    view: &View,
    reading: &Reading,
    intelligence: &Intelligence,
    next: Next,
) -> Option<Step> {
    let Bridge { mut sea, plant, .. } = bridge(network, view, reading, intelligence)?;
    sea.next = next;
    let inputs = Inputs::joined([
        sea.inputs(&view.map, intelligence),
        breakdown_inputs(plant.breakdowns),
        plant.gauge_inputs(),
        GoodWays::of(plant.breakdowns).inputs(sea.open_ways()),
    ]);
    Some(Step { value: network.value(&network.sum(&inputs)), inputs, searched_next: None })
}

fn samples(steps: Vec<Step>, score: f32) -> Vec<Sample> {
    let mut surprise = 0.0;
    let mut samples = Vec::new();
    for step in steps.into_iter().rev() {
        let target = step
            .searched_next
            .map_or(score, |searched| PATIENCE * (searched + HINDSIGHT * surprise));
        surprise = target - step.value;
        samples.push(Sample { inputs: step.inputs, target: target.clamp(0.0, 1.0) });
    }
    samples
}
