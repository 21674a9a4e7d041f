//! Sea Duel's animations: the flag, the score pages, a shot's flight and the battle.

use fathom_machine::{Options, Picture};
use fathom_roms::{sea_duel as rom, tunes};

use super::displays;
use crate::duel::{self, Frame};
use crate::sea_duel::rules::{Battle, Both, Fleet, Incident, Shot, Supplies, Vessel};

pub(super) type Reel = duel::Reel<Still>;

const PAGE_TICKS: u64 = 48;
const FINAL_SCORE_TICKS: u64 = 60;
const FINAL_BLANK_TICKS: u64 = 20;
const FLASHES: usize = 2;
const FLASH_TICKS: u64 = 26;
const FLASH_BLANK_TICKS: u64 = 10;
const PLANNED_MOVE_TICKS: u64 = 12;
const OPENING_TICKS: u64 = 30;
const MOVE_TICKS: u64 = 20;
const DEPTH_CHARGE_TICKS: u64 = 22;
const TORPEDO_SQUARE_TICKS: u64 = 4;
const EXPLOSION_TICKS: u64 = 18;
const AFTER_SHOT_TICKS: u64 = 14;
const BETWEEN_SEGMENTS_TICKS: u64 = 16;
const BEFORE_SCORE_TICKS: u64 = 12;

/// A picture for the LCD, and the stage of the battle that it belongs to.
#[derive(Clone, Copy)]
pub(in crate::sea_duel) struct Still {
    pub(super) picture: Picture,
    pub(super) stage: Stage,
}

/// How far a battle has got, for the chart to keep in step with the LCD.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Stage {
    /// How many incidents have begun.
    pub begun: usize,
    /// The squares that the latest shot has covered, while it is on its way.
    pub flight: Option<usize>,
    /// Whether the battle is over, and the score is flashing.
    pub scoring: bool,
}

/// The flag, for as long as the opening bars last.
pub(super) fn flag() -> Reel {
    let ticks = tunes::ANCHORS_AWEIGH_OPENING.iter().map(|note| u64::from(note.ticks)).sum();
    reel(vec![hold(rom::FLAG, ticks)])
}

/// The pages of SKILL/SCORE: scores, ammo, fuel.
pub(super) fn pages(score: Both<u8>, supplies: Option<Supplies>) -> Reel {
    let mut frames = vec![hold(displays::scores(score), PAGE_TICKS)];
    if let Some(supplies) = supplies {
        frames.push(hold(displays::ammo(supplies.ammo), PAGE_TICKS));
        frames.push(hold(displays::fuel(supplies.fuel), PAGE_TICKS));
    }
    reel(frames)
}

pub(super) fn final_score(score: Both<u8>) -> Reel {
    let lit = hold(displays::scores(score), FINAL_SCORE_TICKS);
    reel(vec![lit, hold(Picture::BLANK, FINAL_BLANK_TICKS)]).repeating()
}

pub(super) fn battle(battle: &Battle, options: &Options) -> Reel {
    let incidents = battle.incidents();
    let mut frames = vec![hold(displays::sea(battle.fleet), OPENING_TICKS)];
    let mut segment = 0;
    for (index, incident) in incidents.iter().enumerate() {
        if incident.segment != segment {
            segment = incident.segment;
            linger(&mut frames, BETWEEN_SEGMENTS_TICKS);
        }
        for mut frame in move_or_shot(incident) {
            frame.still.stage.begun = index + 1;
            frames.push(frame);
        }
    }
    linger(&mut frames, BEFORE_SCORE_TICKS);
    for mut frame in flash(displays::scores(battle.aftermath().1)) {
        frame.still.stage = Stage { begun: incidents.len(), flight: None, scoring: true };
        frames.push(frame);
    }
    reel(frames).paced(options)
}

fn move_or_shot(incident: &Incident) -> Vec<Frame<Still>> {
    let sea = displays::sea(incident.fleet);
    let Some(shot) = incident.shot else {
        return vec![hold(sea, MOVE_TICKS).with_sound(rom::ENGINE)];
    };
    let mut frames = flight(shot, incident.fleet, sea);
    if let Some(first) = frames.first_mut() {
        first.sound = if shot.by == Vessel::Ship { rom::DEPTH_CHARGE } else { rom::TORPEDO };
    }
    if shot.hit {
        frames.push(hold(Picture::BLACK, EXPLOSION_TICKS).with_sound(tunes::EXPLOSION));
    }
    frames.push(hold(sea, AFTER_SHOT_TICKS));
    frames
}

/// The sea for a moment, after a move has been ordered.
pub(super) fn planned_move(sea: Picture) -> Vec<Frame<Still>> {
    vec![hold(sea, PLANNED_MOVE_TICKS)]
}

/// A shot's flight over a background: a block all at once, a torpedo square by square.
pub(super) fn flight(shot: Shot, fleet: Fleet, background: Picture) -> Vec<Frame<Still>> {
    let squares = shot.squares(fleet);
    let is_depth_charge = shot.by == Vessel::Ship;
    let at_once = if is_depth_charge { squares.len() } else { 1 };
    let ticks = if is_depth_charge { DEPTH_CHARGE_TICKS } else { TORPEDO_SQUARE_TICKS };
    let mut frames = Vec::new();
    for (index, lit) in squares.chunks(at_once).enumerate() {
        let mut frame = hold(background, ticks);
        for square in lit {
            frame.still.picture.set(square.x, square.y);
        }
        frame.still.stage.flight = Some((index + 1) * at_once);
        frames.push(frame);
    }
    frames
}

pub(super) fn flash(picture: Picture) -> Vec<Frame<Still>> {
    let mut frames = Vec::new();
    for _ in 0..FLASHES {
        frames.push(hold(picture, FLASH_TICKS));
        frames.push(hold(Picture::BLANK, FLASH_BLANK_TICKS));
    }
    frames
}

/// The tick in which an animation starts does not count towards its first frame.
pub(super) fn reel(frames: Vec<Frame<Still>>) -> Reel {
    Reel::new(frames).delayed(1)
}

fn hold(picture: Picture, ticks: u64) -> Frame<Still> {
    Frame::new(Still { picture, stage: Stage::default() }, ticks)
}

fn linger(frames: &mut [Frame<Still>], ticks: u64) {
    if let Some(last) = frames.last_mut() {
        last.ticks += ticks;
    }
}
