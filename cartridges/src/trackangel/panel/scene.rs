//! A scene is what is on the board at one moment, for the LCD and the table alike. A round is
//! played out as a run of scenes.

use fathom_machine::Note;
use fathom_roms::{trackangel as rom, tunes};

use super::draft::Draft;
use crate::dots::{Dot, Dots};
use crate::duel::Frame;
use crate::trackangel::rules::board::arms_on;
use crate::trackangel::rules::{Board, Deed, Order, Pose, Round, SIDES, Step, View};

#[derive(Clone, Default)]
pub struct Scene {
    /// Each known boat's poses in this round, or in the whole game, ending with the present one.
    pub boats: [Vec<Pose>; 2],
    pub torpedoes: Vec<Torpedo>,
    /// What each side's ping has covered.
    pub sweeps: [Dots; 2],
    /// What each side's torpedo strikes as it arms, with a fix.
    pub bursts: [Dots; 2],
    pub wrecks: Vec<Dot>,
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
    pub caption: String,
}

fn track(board: Board, from: Pose, steps: &[Step]) -> Vec<Pose> {
    (0..=steps.len()).filter_map(|taken| board.after(from, &steps[..taken])).collect()
}

fn burst(board: Board, at: Dot) -> Dots {
    board.squares().filtered(|dot| arms_on(at, dot, true))
}

impl Scene {
    /// The board as the last round left it.
    pub fn standing(view: &View) -> Self {
        let live = |side| Some(Torpedo { side, track: vec![view.torpedo(side)?], is_live: true });
        Self {
            boats: [0, 1].map(|side| view.boat(side).into_iter().collect()),
            torpedoes: (0..2).filter_map(live).collect(),
            ..Self::default()
        }
    }

    pub fn preview(view: &View, draft: &Draft) -> Self {
        let mut scene = Self::standing(view);
        let end = draft.end();
        let side = draft.side;
        scene.boats[side] = track(view.board, draft.from, &draft.steps);
        match draft.deed {
            Some(Deed::Ping) => {
                scene.sweeps[side] = view.board.squares().filtered(|dot| end.scans(dot));
            }
            Some(Deed::Fire(shot)) => {
                let track = track(view.board, shot.launch(end), shot.course);
                let armed = track.last().filter(|_| view.fix() == Some(side));
                scene.bursts[side] = armed.map_or(Dots::NONE, |armed| burst(view.board, armed.at));
                scene.torpedoes.push(Torpedo { side, track, is_live: true });
            }
            None => {}
        }
        scene
    }
}

/// One round being set out as frames.
struct Director<'a> {
    board: Board,
    round: &'a Round,
    number: usize,
    scene: Scene,
    frames: Vec<Frame<Beat>>,
}

/// A round as far as the view knows it. Once the game is over, the boats trail their whole tracks.
pub fn frames(view: &View, number: usize) -> Vec<Frame<Beat>> {
    let round = &view.log[number];
    let mut scene = Scene::default();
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
    let mut director = Director { board: view.board, round, number, scene, frames: Vec::new() };
    director.hold(26, rom::ENGINE, "The boats move.".into());
    director.run_old_torpedoes();
    director.launch();
    director.ping();
    for side in (0..2).filter(|&side| round[side].hits() > 0) {
        let run_end = round[side]
            .run
            .as_ref()
            .filter(|run| run.hit)
            .and_then(|run| run.track.last().copied());
        let blast = round[1 - side].boat.or(run_end).or(round[side].armed);
        director.scene.wrecks.extend(blast.map(|pose| pose.at));
        let fate =
            if view.damage(1 - side, number + 1) >= view.hits_to_sink { "sunk" } else { "hit" };
        director.hold(60, tunes::EXPLOSION, format!("{} is {fate}!", SIDES[1 - side]));
    }
    director.frames
}

/// The last round for a review: the end of each thing that happens in it.
pub fn stills(view: &View) -> Vec<Beat> {
    let Some(round @ 1..) = view.log.len().checked_sub(1) else {
        let caption = if view.log.is_empty() {
            "The captains choose their secret starts."
        } else {
            "The boats take up their places."
        };
        let scene = Scene::standing(view);
        return vec![Beat { scene, round: 0, caption: caption.into() }];
    };
    let beats: Vec<Beat> = frames(view, round).into_iter().map(|frame| frame.still).collect();
    beats.chunk_by(|a, b| a.caption == b.caption).filter_map(|run| run.last().cloned()).collect()
}

impl Director<'_> {
    fn hold(&mut self, ticks: u64, sound: &'static [Note], caption: String) {
        let beat = Beat { scene: self.scene.clone(), round: self.number, caption };
        self.frames.push(Frame::new(beat, ticks).with_sound(sound));
    }

    fn run_old_torpedoes(&mut self) {
        for index in 0..self.scene.torpedoes.len() {
            let side = self.scene.torpedoes[index].side;
            for pair in self.round[side].run.iter().flat_map(|run| run.track.windows(2)) {
                self.scene.torpedoes[index].track.push(pair[1]);
                let (ticks, sound, what) = if pair[0].at == pair[1].at {
                    (36, rom::LOCK, "has heard something, and turns")
                } else {
                    (16, rom::RUN, "runs on")
                };
                self.hold(ticks, sound, format!("{}'s torpedo {what}.", SIDES[side]));
            }
        }
    }

    fn launch(&mut self) {
        for (side, entry) in self.round.iter().enumerate() {
            let Some(armed) = entry.armed else { continue };
            let course = match (entry.order.and_then(Order::deed), entry.boat) {
                (Some(Deed::Fire(shot)), Some(boat)) => {
                    track(self.board, shot.launch(boat), shot.course)
                }
                _ => Vec::new(),
            };
            self.scene.torpedoes.push(Torpedo { side, track: Vec::new(), is_live: false });
            let last = self.scene.torpedoes.len() - 1;
            for length in 2..course.len() {
                self.scene.torpedoes[last].track = course[..length].to_vec();
                self.hold(12, rom::RUN, format!("{} fires.", SIDES[side]));
            }
            self.scene.torpedoes[last] = Torpedo {
                side,
                track: if course.is_empty() { vec![armed] } else { course },
                is_live: !entry.armed_hit,
            };
            let is_beside = self.round[1 - side].boat.is_some_and(|boat| boat.at != armed.at);
            if entry.armed_hit && is_beside {
                self.scene.bursts[side] = burst(self.board, armed.at);
            }
            self.hold(
                44,
                rom::ARM,
                format!(
                    "{}'s torpedo arms at {}, heading {}.",
                    SIDES[side], armed.at, armed.heading
                ),
            );
        }
    }

    fn ping(&mut self) {
        for (side, entry) in self.round.iter().enumerate() {
            let Some((has_found, boat)) = entry.ping.zip(entry.boat) else { continue };
            self.show_boat(side);
            for range in 0..self.board.0 {
                self.scene.sweeps[side] = self
                    .board
                    .squares()
                    .filtered(|dot| boat.scans(dot) && boat.at.range_to(dot) <= range);
                self.hold(
                    4,
                    if range == 0 { rom::PING } else { &[] },
                    format!("{} pings from {}.", SIDES[side], boat.at),
                );
            }
            if let Some(enemy) = self.round[1 - side].boat.filter(|_| has_found) {
                self.show_boat(1 - side);
                self.hold(
                    50,
                    rom::ECHO,
                    format!(
                        "An echo: {} is at {}, heading {}.",
                        SIDES[1 - side],
                        enemy.at,
                        enemy.heading
                    ),
                );
            } else {
                self.hold(30, &[], format!("{}'s ping finds nothing.", SIDES[side]));
            }
        }
    }

    fn show_boat(&mut self, side: usize) {
        if self.scene.boats[side].is_empty() {
            self.scene.boats[side].extend(self.round[side].boat);
        }
    }
}
