//! Fitting the network. Each solved round gives targets for many pairs of poses from its ranges:
//! what the pair goes on to, when both play the solution.

use fathom_machine::{Dice, Seat, Viewer};

use crate::dots::Dots;
use crate::duel::Rules;
use crate::duel::study::{self, Course, Progress, Sample};
use crate::trackangel::master::captain::{Beginning, Captain, Ending};
use crate::trackangel::master::habits::Kind;
use crate::trackangel::master::pressure::Pressure;
use crate::trackangel::master::round::{Effort, SolvedRound};
use crate::trackangel::master::situation::Situation;
use crate::trackangel::master::valuer::{Contact, INPUTS, Network, Valuer, all_inputs};
use crate::trackangel::rules::board::arms_on;
use crate::trackangel::rules::{Order, Pose, State};

const COURSE: Course =
    Course { inputs: INPUTS, rounds: 200, games_in_a_round: 6, memory: 200_000, repeats: 6 };
/// A game of the course is so many real ones, which share a [`Valuer`].
const GAMES_TOGETHER: usize = 10;
const EFFORT: Effort = Effort { pairs: 20_000, steps: 6_000 };
/// The most pairs of poses taken from a round, and the orders drawn for each.
const PAIRS: usize = 24;
const DRAWS: usize = 6;
/// One round in so many, a boat makes any ending, to widen what is seen.
const WHIM: usize = 10;

pub fn fit(report: &mut dyn FnMut(Progress)) {
    let play_several = |network: &Network, _, dice: &mut Dice| {
        let valuer = Valuer::new(network.clone());
        (0..GAMES_TOGETHER).flat_map(|_| play(&valuer, dice).unwrap_or_default()).collect()
    };
    study::fit(&COURSE, play_several, report);
}

fn any_game(dice: &mut Dice) -> Option<State> {
    let mut options = crate::trackangel::options();
    let settings = ["board=9", "hits=1", "deaf=south", "limit=6"].into_iter().zip([6, 6, 15, 4]);
    for (setting, one_in) in settings {
        if dice.below(one_in) == 0 {
            options.assign(setting).ok()?;
        }
    }
    Some(State::new(&options, dice))
}

fn play(valuer: &Valuer, dice: &mut Dice) -> Option<Vec<Sample>> {
    let mut game = any_game(dice)?;
    let unplaced = Situation::before_the_start(&game.view(Viewer::Public));
    let mut contacts = [0, 1].map(|side| Contact::at_the_start(&unplaced, side));
    let mut situation = unplaced.started(valuer);
    for (side, range) in situation.ranges.iter().enumerate() {
        let (start, _) = range[dice.weighted(range.iter().map(|start| start.1))?];
        game.apply(Seat(side), &Order::Sail(start), dice).ok()?;
    }
    let mut samples = Vec::new();
    while game.outcome().is_none() {
        let truth = game.view(Viewer::Referee);
        let boats = [truth.boat(0)?, truth.boat(1)?];
        for side in 0..2 {
            situation.allow_for(side, &boats[side..=side]);
        }
        let solved = SolvedRound::new(valuer, &situation, [0.0; 2], EFFORT);
        samples.extend(Lesson::new(valuer, &situation, &solved).samples(&contacts, dice)?);

        let mut rounds = Vec::new();
        for (side, captain) in solved.captains.iter().enumerate() {
            let beginning =
                captain.beginnings.iter().find(|beginning| beginning.pose == boats[side])?;
            let (ending, shot) = draw(captain, beginning, dice.below(WHIM) == 0, dice)?;
            rounds = game.apply(Seat(side), &ending.order(boats[side], shot), dice).ok()?;
        }
        let round = rounds.pop()?;
        let next = situation.after(&round, Some(&solved));
        contacts = [0, 1].map(|side| Contact {
            kinds: [side, 1 - side].map(|side| Kind::of(&round[side])),
            lives: [side, 1 - side].map(|side| next.lives[side]),
            ..Contact::quiet(&situation, side)
        });
        situation = next;
    }
    Some(samples)
}

/// An ending, and a place in its shots.
fn draw<'a>(
    captain: &'a Captain,
    beginning: &Beginning,
    has_whim: bool,
    dice: &mut Dice,
) -> Option<(&'a Ending, usize)> {
    let shares = beginning.choice.shares.iter().map(|&share| if has_whim { 1.0 } else { share });
    let ending = &captain.endings[beginning.endings[dice.weighted(shares)?]];
    Some((ending, dice.weighted(ending.aim.shares.iter().copied()).unwrap_or(0)))
}

/// A solved round, to be learnt from.
struct Lesson<'a> {
    valuer: &'a Valuer,
    situation: &'a Situation,
    solved: &'a SolvedRound,
    quiet: Contact,
    deadly: [Dots; 2],
}

impl<'a> Lesson<'a> {
    fn new(valuer: &'a Valuer, situation: &'a Situation, solved: &'a SolvedRound) -> Self {
        let deadly = [0, 1].map(|side| situation.deadly_to(side));
        Self { valuer, situation, solved, quiet: Contact::quiet(situation, 0), deadly }
    }

    /// `contacts` is how each side would describe the round that led here.
    fn samples(&self, contacts: &[Contact; 2], dice: &mut Dice) -> Option<Vec<Sample>> {
        let [south, north] = self.solved.captains.each_ref().map(|captain| &captain.beginnings);
        let mut samples = Vec::new();
        for _ in 0..PAIRS.min(4 * south.len() * north.len()) {
            let mut any =
                |all: &'a Vec<Beginning>| all.get(dice.weighted(all.iter().map(|one| one.chance))?);
            let pair = [any(south)?, any(north)?];
            let boats = pair.map(|beginning| beginning.pose);
            let total: f32 = (0..DRAWS).filter_map(|_| self.play_out(pair, dice)).sum();
            let souths = total / DRAWS as f32 - self.pressure(self.situation.torpedoes, boats);
            for (side, target) in [(0, souths), (1, 1.0 - souths)] {
                let poses = [boats[side], boats[1 - side]];
                let contact = Contact { scans: scans(poses), ..contacts[side] };
                samples.push(Sample {
                    inputs: all_inputs(self.situation.board, poses, &contact),
                    target: target.clamp(0.0, 1.0),
                });
            }
        }
        Some(samples)
    }

    /// South's value after one draw of both sides' orders.
    fn play_out(&self, pair: [&Beginning; 2], dice: &mut Dice) -> Option<f32> {
        let [south, north] =
            [0, 1].map(|side| draw(&self.solved.captains[side], pair[side], false, dice));
        let orders = [south?, north?];
        let boats = orders.map(|(ending, _)| ending.pose);
        let mut lives = self.situation.lives;
        let mut torpedoes = [None; 2];
        for (side, (ending, shot)) in orders.into_iter().enumerate() {
            let prey = boats[1 - side].at;
            let armed = ending.shots.get(shot).map(|shot| shot.1);
            let has_hit = armed
                .is_some_and(|armed| arms_on(armed.at, prey, self.situation.fix == Some(side)));
            let hits = usize::from(has_hit) + usize::from(self.deadly[1 - side].has(prey));
            lives[1 - side] = lives[1 - side].saturating_sub(hits);
            torpedoes[side] = armed.filter(|_| !has_hit);
        }
        let contact = Contact {
            kinds: orders.map(|(ending, _)| ending.kind),
            scans: scans(boats),
            lives,
            ..self.quiet
        };
        let board = self.situation.board;
        let value = self.valuer.value(
            &self.valuer.own_boat(board, boats[0]),
            &self.valuer.enemy_boat(board, boats[1]),
            &self.valuer.contact(&contact),
        );
        let goes_on = !lives.contains(&0) && contact.rounds_left > 0;
        Some(value + if goes_on { self.pressure(torpedoes, boats) } else { 0.0 })
    }

    /// What the torpedoes that have a round to run are worth to south.
    fn pressure(&self, torpedoes: [Option<Pose>; 2], boats: [Pose; 2]) -> f32 {
        let table = Pressure::of(self.situation.board);
        let [south, north] = [0, 1].map(|side| {
            torpedoes[side].map_or(0.0, |torpedo| table.between(torpedo, boats[1 - side]))
        });
        let stakes = self.solved.stakes(0);
        stakes.gain * south - stakes.loss * north
    }
}

fn scans([own, enemy]: [Pose; 2]) -> [bool; 2] {
    [own.scans(enemy.at), enemy.scans(own.at)]
}
