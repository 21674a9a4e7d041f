//! Playing a chase out to its end.
//!
//! Futures that no range has told apart are played together, so no ship acts on what it could not
//! know. In these games each ship ranges, makes the move that most likely gives a shot, and fires if
//! it can. A shot is not rolled for: play goes on with the chance that it missed.

use fathom_machine::Dice;

use super::gunnery::Misses;
use crate::compass::Heading;
use crate::sector::depth::Odds;
use crate::sector::futures::{FUTURES, Futures, Targets, each, tracks};
use crate::sector::heed::Heed;
use crate::sector::plot::Plot;
use crate::sector::rules::chart::TOP_SPEED;
use crate::sector::rules::{Board, Point, View};

/// The turns that are played out. A ship needs five rounds to cross the chart.
const HORIZON: usize = 32;
const ROUND: usize = 4;
/// Play stops once the sub is less likely than this to be afloat.
const SUNK: f32 = 0.03;
/// A sinking counts for this much less for each turn that it is put off.
const HASTE: f32 = 0.998;
/// What a point of nearness is worth, as a chance.
const NEARNESS: f32 = 0.007;
/// A sure shot is worth so many points of distance.
const SHOT: f32 = 14.0;

/// The chance that our ship sinks the sub, in each future.
pub type Chances = [f32; FUTURES];

#[derive(Clone, Copy)]
pub struct Run {
    pub heading: Heading,
    pub speed: i32,
    pub end: Point,
}

pub struct Chase {
    board: Board,
    /// Where the sub is at each turn from now, in each future.
    tracks: Vec<[Point; FUTURES]>,
    targets: Vec<Targets>,
    misses: Misses,
    heed: Heed,
    /// The chance that our ship's next shot has the right depth, if nobody fires before it.
    pub own_aim: f32,
}

/// How one of the imagined games stands.
#[derive(Clone, Copy)]
struct Line {
    /// From 0 for the turn in hand.
    turn: usize,
    ships: [Point; 4],
    misses: Misses,
    has_anyone_fired: bool,
    /// The chance that the sub has not been sunk, and that we have sunk it.
    afloat: f32,
    won: f32,
}

/// What some futures add to the chance over them all.
pub fn total(chances: &Chances, futures: Futures) -> f32 {
    each(futures).map(|future| chances[future]).sum::<f32>() / FUTURES as f32
}

impl Chase {
    pub fn new(view: &View, plot: &Plot, odds: Odds, dice: &mut Dice) -> Self {
        let tracks = tracks(plot, view.board.ship().at, HORIZON + ROUND, dice);
        Self {
            board: view.board,
            targets: tracks[..HORIZON].iter().map(Targets::new).collect(),
            tracks,
            misses: Misses::in_log(&view.log),
            heed: plot.heed,
            own_aim: odds.into_iter().fold(0.0, f64::max) as f32,
        }
    }

    pub fn sub_now(&self) -> &[Point; FUTURES] {
        &self.tracks[0]
    }

    /// The futures in which a shot from a point would be in the right direction.
    pub fn covered(&self, from: Point, aim: Heading) -> Futures {
        let is_covered =
            |future: &usize| from.line_of_fire(aim).any(|at| at == self.tracks[0][*future]);
        (0..FUTURES).filter(is_covered).fold(0, |set, future| set | (1 << future))
    }

    /// Whether the next shot is likely to be by a rival who would heed a miss of ours. Two players who
    /// share the ships have every other one, so the ship two turns on is no rival.
    pub fn has_a_rival_to_mislead(&self) -> bool {
        let heeds = self.heed.chance_for(self.board.turn.ship + 1) > 0.5;
        heeds && matches!(self.next_to_shoot(), Some(1 | 3))
    }

    /// How many turns from now another ship is likely to have a shot, if one will before our next turn.
    fn next_to_shoot(&self) -> Option<usize> {
        (1..ROUND).find(|&turn| {
            let line = Line { turn, ..self.line_from(self.board.ship().at) };
            let shots = self.runs(&line).map(|run| self.targets[turn].shots_from(run.end));
            let reached = shots.fold(0, |all, shots| all | shots);
            self.board.ships[self.mover(&line)].is_manned
                && reached.count_ones() as usize >= FUTURES / 2
        })
    }

    pub fn promising_runs(&self, futures: Futures, count: usize) -> Vec<Run> {
        let line = self.line_from(self.board.ship().at);
        let promise = self.promise(0, futures);
        let mut runs: Vec<Run> = self.runs(&line).collect();
        runs.sort_by(|a, b| promise(b.end).total_cmp(&promise(a.end)));
        runs.truncate(count);
        runs
    }

    /// Our chances in some futures if the ship moves to a point, and then fires if it can.
    pub fn after_moving(&self, to: Point, futures: Futures) -> Chances {
        if self.board.turn.may_fire && self.targets[0].shots_from(to) & futures != 0 {
            self.after_ranging(to, futures)
        } else {
            self.after_holding_fire(to, futures)
        }
    }

    /// The chance and the appeal of a move to a point. The imagined games turn on small accidents,
    /// so plain nearness counts for something in the appeal.
    pub fn judge(&self, to: Point, futures: Futures) -> (f32, f32) {
        let chance = total(&self.after_moving(to, futures), futures);
        (chance, chance + NEARNESS * self.nearness(to, futures))
    }

    /// Less the distance from a point to the sub at our next turn, with something added for a shot
    /// now. It is a sum over some futures, divided by the number of them all.
    fn nearness(&self, at: Point, futures: Futures) -> f32 {
        let shots = (self.targets[0].shots_from(at) & futures).count_ones() as f32;
        let distance: i32 =
            each(futures).map(|future| at.range_to(self.tracks[ROUND][future])).sum();
        (SHOT / 2.0 * shots - distance as f32) / FUTURES as f32
    }

    pub fn after_ranging(&self, at: Point, futures: Futures) -> Chances {
        let shots = if self.board.turn.may_fire { self.targets[0].shots_from(at) } else { 0 };
        let mut chances = [0.0; FUTURES];
        self.range_and_fire(self.line_from(at), futures, shots, &mut chances);
        chances
    }

    pub fn after_firing(&self, at: Point, futures: Futures) -> Chances {
        let mut chances = [0.0; FUTURES];
        self.play_on(self.fired(self.line_from(at)), futures, &mut chances);
        chances
    }

    pub fn after_holding_fire(&self, at: Point, futures: Futures) -> Chances {
        let mut chances = [0.0; FUTURES];
        self.play_on(self.line_from(at), futures, &mut chances);
        chances
    }

    fn line_from(&self, own: Point) -> Line {
        let mut ships = self.board.ships.map(|ship| ship.at);
        ships[self.board.turn.ship] = own;
        Line { turn: 0, ships, misses: self.misses, has_anyone_fired: false, afloat: 1.0, won: 0.0 }
    }

    fn mover(&self, line: &Line) -> usize {
        (self.board.turn.ship + line.turn) % ROUND
    }

    /// Plays the turns after a line's.
    fn play_on(&self, mut line: Line, futures: Futures, chances: &mut Chances) {
        loop {
            line.turn += 1;
            line.afloat *= HASTE;
            if line.turn == HORIZON || line.afloat < SUNK || futures == 0 {
                for future in each(futures) {
                    chances[future] = line.won + line.afloat / ROUND as f32;
                }
                return;
            }
            if self.board.ships[self.mover(&line)].is_manned {
                break;
            }
        }
        let mover = self.mover(&line);
        for part in self.parts(&line, futures) {
            let promise = self.promise(line.turn, part);
            let ends = self.runs(&line).map(|run| (promise(run.end), run.end));
            let (_, end) =
                ends.fold(
                    (f32::MIN, line.ships[mover]),
                    |best, end| if end.0 > best.0 { end } else { best },
                );
            let mut moved = line;
            moved.ships[mover] = end;
            match self.targets[line.turn].shots_from(end) & part {
                0 => self.play_on(moved, part, chances),
                shots => self.range_and_fire(moved, part, shots, chances),
            }
        }
    }

    fn range_and_fire(&self, line: Line, futures: Futures, shots: Futures, chances: &mut Chances) {
        for part in self.parts(&line, futures) {
            self.play_on(if part & shots == 0 { line } else { self.fired(line) }, part, chances);
        }
    }

    fn fired(&self, line: Line) -> Line {
        let own = self.board.turn.ship;
        let firer = self.mover(&line);
        let aim = if firer == own && !line.has_anyone_fired {
            self.own_aim
        } else {
            line.misses.aim_of(firer, own, self.heed)
        };
        Line {
            won: line.won + if firer == own { line.afloat * aim } else { 0.0 },
            afloat: line.afloat * (1.0 - aim),
            misses: line.misses.with(firer),
            has_anyone_fired: true,
            ..line
        }
    }

    /// The futures, parted by the range that the ship to move would read.
    fn parts(&self, line: &Line, mut futures: Futures) -> impl Iterator<Item = Futures> {
        let from = line.ships[self.mover(line)];
        let sub = &self.tracks[line.turn];
        std::iter::from_fn(move || {
            let reading = from.reading_of(sub[each(futures).next()?]);
            let alike = each(futures).filter(|&future| from.reading_of(sub[future]) == reading);
            let part = alike.fold(0, |set, future| set | (1 << future));
            futures &= !part;
            Some(part)
        })
    }

    /// How good a point is to end a turn on: for a shot now, and for nearness at the next turn.
    fn promise(&self, turn: usize, futures: Futures) -> impl Fn(Point) -> f32 {
        let count = futures.count_ones().max(1) as f32;
        let later = &self.tracks[turn + ROUND];
        let (north, east) = each(futures).fold((0, 0), |(north, east), future| {
            (north + later[future].n, east + later[future].e)
        });
        let north = north as f32 / count;
        let east = east as f32 / count;
        let targets = &self.targets[turn];
        move |end: Point| {
            let shots = targets.shots_from(end) & futures;
            let shot = if shots == 0 { 0.0 } else { SHOT * shots.count_ones() as f32 / count };
            let [along, across] = [(end.n as f32 - north).abs(), (end.e as f32 - east).abs()];
            shot - along.max(across) - 0.1 * along.min(across)
        }
    }

    /// Every move of the ship to move that strikes no other.
    fn runs(&self, line: &Line) -> impl Iterator<Item = Run> {
        let mover = self.mover(line);
        let from = line.ships[mover];
        let mut speeds = [TOP_SPEED; 8];
        for (_, &other) in line
            .ships
            .iter()
            .enumerate()
            .filter(|&(ship, &at)| ship != mover && from.range_to(at) <= TOP_SPEED)
        {
            if let Some(heading) = from.bearing_of(other) {
                speeds[heading as usize] = speeds[heading as usize].min(from.range_to(other) - 1);
            }
        }
        let along =
            move |heading: Heading| {
                (1..)
                    .zip(from.path(heading, speeds[heading as usize]))
                    .map(move |(speed, end)| Run { heading, speed, end })
            };
        let stopped = Run { heading: self.board.ships[mover].heading, speed: 0, end: from };
        std::iter::once(stopped).chain(Heading::ALL.into_iter().flat_map(along))
    }
}
