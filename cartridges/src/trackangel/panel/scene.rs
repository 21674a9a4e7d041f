//! A scene is what is on the board at one moment, for the LCD and the table alike. A round is
//! played out as a run of scenes.

use fathom_machine::Note;
use fathom_roms::{trackangel as rom, tunes};

use super::draft::Draft;
use crate::dots::{Dot, Dots};
use crate::duel::Frame;
use crate::trackangel::rules::board::arms_on;
use crate::trackangel::rules::{Board, Deed, Order, Pose, Round, Shot, Step, View};

#[derive(Clone, Default)]
pub struct Scene {
    /// Each known boat's poses in this round, or in the whole game, ending with the present one.
    pub boats: [Vec<Pose>; 2],
    pub torpedoes: Vec<Torpedo>,
    /// What each side's ping has covered.
    pub sweeps: [Dots; 2],
    /// What each side's torpedo strikes as it arms, with a fix.
    pub bursts: [Dots; 2],
    /// Where torpedoes have hit in this round.
    pub wrecks: Vec<Dot>,
    /// The hits that each boat has taken by this moment.
    pub damage: [usize; 2],
    pub is_sunk: [bool; 2],
}

#[derive(Clone)]
pub struct Torpedo {
    pub side: usize,
    /// The poses that it has run through, ending with the present one.
    pub track: Vec<Pose>,
    /// Whether it has a round to run.
    pub is_live: bool,
}

/// One moment of a round.
#[derive(Clone)]
pub struct Beat {
    pub scene: Scene,
    /// The round that it belongs to.
    pub round: usize,
    pub happening: Happening,
    /// What happened just before it in the same round.
    pub earlier: Option<Happening>,
    /// Whether the round has nothing more to show.
    pub is_last: bool,
}

/// What a beat shows. Each number is the side that acts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Happening {
    ChoosingStarts,
    Started,
    Moves,
    Runs(usize),
    Turns(usize),
    Fires(usize),
    Arms(usize, Pose),
    Pings(usize, Dot),
    /// With the boat that it finds.
    Finds(usize, Pose),
    FindsNothing(usize),
    Hits(usize),
}

fn track(board: Board, from: Pose, steps: &[Step]) -> Vec<Pose> {
    (0..=steps.len()).filter_map(|taken| board.after(from, &steps[..taken])).collect()
}

pub fn burst(board: Board, at: Dot) -> Dots {
    board.squares().filtered(|dot| arms_on(at, dot, true))
}

impl Torpedo {
    /// A shot from its tube to where it arms.
    pub fn fired(board: Board, side: usize, boat: Pose, shot: Shot) -> Self {
        Self { side, track: track(board, shot.launch(boat), shot.course), is_live: true }
    }
}

impl Scene {
    /// The board as the last round left it.
    pub fn standing(view: &View) -> Self {
        let live = |side| Some(Torpedo { side, track: vec![view.torpedo(side)?], is_live: true });
        Self {
            boats: [0, 1].map(|side| view.boat(side).into_iter().collect()),
            torpedoes: (0..2).filter_map(live).collect(),
            damage: [0, 1].map(|side| view.damage(side, usize::MAX)),
            ..Self::default()
        }
    }

    /// All that happened in a round. Round 0 has the boats at their starts.
    pub fn after_round(view: &View, number: usize) -> Self {
        if number == 0 {
            let start = |side: usize| view.log.first().and_then(|round| round[side].boat);
            let boats = [0, 1].map(|side| start(side).into_iter().collect());
            return Self { boats, ..Self::default() };
        }
        frames(view, number).pop().map(|frame| frame.still.scene).unwrap_or_default()
    }

    /// The same with orders drawn in.
    pub fn preview(view: &View, draft: &Draft) -> Self {
        Self::standing(view).with_orders(view, draft)
    }

    pub fn with_orders(mut self, view: &View, draft: &Draft) -> Self {
        let end = draft.end();
        let side = draft.side;
        self.boats[side] = track(view.board, draft.from, &draft.steps);
        match draft.deed {
            Some(Deed::Ping) => {
                self.sweeps[side] = view.board.squares().filtered(|dot| end.scans(dot));
            }
            Some(Deed::Fire(shot)) => {
                let armed = draft.armed().filter(|_| view.fix() == Some(side));
                self.bursts[side] = armed.map_or(Dots::NONE, |armed| burst(view.board, armed.at));
                self.torpedoes.push(Torpedo::fired(view.board, side, end, shot));
            }
            None => {}
        }
        self
    }
}

impl Beat {
    /// The square where it happens, if it has one.
    pub fn place(&self) -> Option<Dot> {
        match self.happening {
            Happening::Runs(side) | Happening::Turns(side) | Happening::Fires(side) => {
                let torpedo = self.scene.torpedoes.iter().find(|torpedo| torpedo.side == side)?;
                torpedo.track.last().map(|pose| pose.at)
            }
            Happening::Arms(_, pose) | Happening::Finds(_, pose) => Some(pose.at),
            Happening::Pings(_, at) => Some(at),
            Happening::Hits(_) => self.scene.wrecks.last().copied(),
            _ => None,
        }
    }
}

/// One round being set out as frames.
struct Director<'a> {
    view: &'a View,
    round: &'a Round,
    number: usize,
    scene: Scene,
    frames: Vec<Frame<Beat>>,
}

/// A round as far as the view knows it. Once the game is over, the boats trail their whole tracks.
pub fn frames(view: &View, number: usize) -> Vec<Frame<Beat>> {
    let round = &view.log[number];
    let damage = [0, 1].map(|side| view.damage(side, number));
    let mut scene = Scene { damage, ..Scene::default() };
    let since = if view.outcome().is_some() { 0 } else { number - 1 };
    for (side, boat) in
        scene.boats.iter_mut().enumerate().filter(|(side, _)| round[*side].order.is_some())
    {
        *boat = view.log[since..=number].iter().filter_map(|round| round[side].boat).collect();
    }
    let running = |side: usize| {
        Some(Torpedo { side, track: round[side].run.as_ref()?.track[..1].to_vec(), is_live: false })
    };
    scene.torpedoes = (0..2).filter_map(running).collect();
    let mut director = Director { view, round, number, scene, frames: Vec::new() };
    director.hold(26, rom::ENGINE, Happening::Moves);
    director.run_old_torpedoes();
    director.launch();
    director.ping();
    director.hit();
    if let Some(last) = director.frames.last_mut() {
        last.still.is_last = true;
    }
    director.frames
}

/// The last round for a review: the end of each thing that happens in it.
pub fn stills(view: &View) -> Vec<Beat> {
    let Some(round @ 1..) = view.log.len().checked_sub(1) else {
        let happening =
            if view.log.is_empty() { Happening::ChoosingStarts } else { Happening::Started };
        let scene = Scene::standing(view);
        return vec![Beat { scene, round: 0, happening, earlier: None, is_last: true }];
    };
    let beats: Vec<Beat> = frames(view, round).into_iter().map(|frame| frame.still).collect();
    let runs = beats.chunk_by(|a, b| a.happening == b.happening);
    runs.filter_map(|run| run.last().cloned()).collect()
}

impl Director<'_> {
    fn hold(&mut self, ticks: u64, sound: &'static [Note], happening: Happening) {
        let mut before = self.frames.iter().rev().map(|frame| frame.still.happening);
        let earlier = before.find(|&earlier| earlier != happening);
        let scene = self.scene.clone();
        let beat = Beat { scene, round: self.number, happening, earlier, is_last: false };
        self.frames.push(Frame::new(beat, ticks).with_sound(sound));
    }

    fn run_old_torpedoes(&mut self) {
        for index in 0..self.scene.torpedoes.len() {
            let side = self.scene.torpedoes[index].side;
            for pair in self.round[side].run.iter().flat_map(|run| run.track.windows(2)) {
                self.scene.torpedoes[index].track.push(pair[1]);
                if pair[0].at == pair[1].at {
                    self.hold(36, rom::LOCK, Happening::Turns(side));
                } else {
                    self.hold(16, rom::RUN, Happening::Runs(side));
                }
            }
        }
    }

    fn launch(&mut self) {
        for (side, entry) in self.round.iter().enumerate() {
            let Some(armed) = entry.armed else { continue };
            let course = match (entry.order.and_then(Order::deed), entry.boat) {
                (Some(Deed::Fire(shot)), Some(boat)) => {
                    track(self.view.board, shot.launch(boat), shot.course)
                }
                _ => Vec::new(),
            };
            self.scene.torpedoes.push(Torpedo { side, track: Vec::new(), is_live: false });
            let last = self.scene.torpedoes.len() - 1;
            for length in 2..course.len() {
                self.scene.torpedoes[last].track = course[..length].to_vec();
                self.hold(12, rom::RUN, Happening::Fires(side));
            }
            self.scene.torpedoes[last] = Torpedo {
                side,
                track: if course.is_empty() { vec![armed] } else { course },
                is_live: !entry.armed_hit,
            };
            if self.view.had_fix(side, self.number) {
                self.scene.bursts[side] = burst(self.view.board, armed.at);
            }
            self.hold(44, rom::ARM, Happening::Arms(side, armed));
        }
    }

    fn ping(&mut self) {
        for (side, entry) in self.round.iter().enumerate() {
            let Some((has_found, boat)) = entry.ping.zip(entry.boat) else { continue };
            self.show_boat(side);
            for range in 0..self.view.board.0 {
                self.scene.sweeps[side] = self
                    .view
                    .board
                    .squares()
                    .filtered(|dot| boat.scans(dot) && boat.at.range_to(dot) <= range);
                self.hold(
                    4,
                    if range == 0 { rom::PING } else { &[] },
                    Happening::Pings(side, boat.at),
                );
            }
            if let Some(enemy) = self.round[1 - side].boat.filter(|_| has_found) {
                self.show_boat(1 - side);
                self.hold(50, rom::ECHO, Happening::Finds(side, enemy));
            } else {
                self.hold(30, &[], Happening::FindsNothing(side));
            }
        }
    }

    fn hit(&mut self) {
        let round = self.round;
        for side in (0..2).filter(|&side| round[side].hits() > 0) {
            let victim = 1 - side;
            let run = round[side].run.as_ref().filter(|run| run.hit);
            let run_end = run.and_then(|run| run.track.last().copied());
            let blast = round[victim].boat.or(run_end).or(round[side].armed);
            self.scene.wrecks.extend(blast.map(|pose| pose.at));
            self.scene.damage[victim] += round[side].hits();
            self.scene.is_sunk[victim] = self.scene.damage[victim] >= self.view.hits_to_sink;
            self.hold(60, tunes::EXPLOSION, Happening::Hits(side));
        }
    }

    fn show_boat(&mut self, side: usize) {
        if self.scene.boats[side].is_empty() {
            self.scene.boats[side].extend(self.round[side].boat);
        }
    }
}
