//! Animations, as a list of stills with their lengths and sounds.

use fathom_machine::{Note, Options, Picture, Piezo};
use fathom_roms::{sea_duel as rom, tunes};

use super::displays;
use crate::duel::{Redraw, paced};
use crate::sea_duel::rules::{Battle, Both, Fleet, Shot, Supplies, Vessel};

const PAGE_TICKS: u16 = 48;

#[derive(Clone, Copy)]
pub(super) struct Beat {
    pub picture: Picture,
    pub stage: Stage,
    ticks: u16,
    sound: &'static [Note],
}

/// How far a battle has got, for the chart to keep in step with the LCD.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Stage {
    /// How many incidents have begun.
    pub begun: usize,
    /// The squares that the latest shot has covered, while it is on its way.
    pub flight: Option<usize>,
    /// The battle is over, and the score is flashing.
    pub scoring: bool,
}

#[derive(Clone, Default)]
pub(super) struct Reel {
    beats: Vec<Beat>,
    position: usize,
    age: u16,
    repeats: bool,
}

impl Reel {
    /// The flag, for as long as the opening bars last.
    pub fn flag() -> Self {
        let mut reel = Self::default();
        reel.hold(rom::FLAG, tunes::ANCHORS_AWEIGH_OPENING.iter().map(|note| note.ticks).sum());
        reel
    }

    /// The pages of SKILL/SCORE: scores, ammo, fuel.
    pub fn pages(score: Both<u8>, supplies: Option<Supplies>) -> Self {
        let mut reel = Self::default();
        reel.hold(displays::scores(score), PAGE_TICKS);
        if let Some(supplies) = supplies {
            reel.hold(displays::ammo(supplies.ammo), PAGE_TICKS);
            reel.hold(displays::fuel(supplies.fuel), PAGE_TICKS);
        }
        reel
    }

    pub fn final_score(score: Both<u8>) -> Self {
        let mut reel = Self { repeats: true, ..Self::default() };
        reel.hold(displays::scores(score), 60);
        reel.hold(Picture::BLANK, 20);
        reel
    }

    pub fn battle(battle: &Battle, options: &Options) -> Self {
        let mut reel = Self::default();
        reel.hold(displays::sea(battle.fleet), 30);
        let mut segment = 0;
        for (index, incident) in battle.incidents().into_iter().enumerate() {
            if std::mem::replace(&mut segment, incident.segment) != incident.segment {
                reel.linger(16);
            }
            let (picture, first) = (displays::sea(incident.fleet), reel.beats.len());
            match incident.shot {
                None => reel.hold(picture, 20).sound = rom::ENGINE,
                Some(shot) => {
                    reel.preview(shot, incident.fleet, picture);
                    reel.beats[first].sound =
                        if shot.by == Vessel::Ship { rom::DEPTH_CHARGE } else { rom::TORPEDO };
                    if shot.hit {
                        reel.hold(Picture::BLACK, 18).sound = tunes::EXPLOSION;
                    }
                    reel.hold(picture, 14);
                }
            }
            reel.beats[first..].iter_mut().for_each(|beat| beat.stage.begun = index + 1);
        }
        reel.linger(12);
        let (first, begun) = (reel.beats.len(), battle.incidents().len());
        reel.flash(displays::scores(battle.aftermath().1), 2);
        let stage = Stage { begun, flight: None, scoring: true };
        reel.beats[first..].iter_mut().for_each(|beat| beat.stage = stage);
        reel.beats
            .iter_mut()
            .for_each(|beat| beat.ticks = paced(options, beat.ticks.into()).0 as u16);
        reel
    }

    /// Adds a still.
    pub fn hold(&mut self, picture: Picture, ticks: u16) -> &mut Beat {
        self.beats.push_mut(Beat { picture, stage: Stage::default(), ticks, sound: &[] })
    }

    pub fn flash(&mut self, picture: Picture, times: usize) {
        for _ in 0..times {
            self.hold(picture, 26);
            self.hold(Picture::BLANK, 10);
        }
    }

    /// Adds a shot's flight over a background: a block all at once, a torpedo square by square.
    pub fn preview(&mut self, shot: Shot, fleet: Fleet, background: Picture) {
        let squares = shot.squares(fleet);
        let (at_once, ticks) = if shot.by == Vessel::Ship { (squares.len(), 22) } else { (1, 4) };
        for (index, lit) in squares.chunks(at_once).enumerate() {
            let mut picture = background;
            for square in lit {
                picture.set(square.x, square.y);
            }
            self.hold(picture, ticks).stage.flight = Some((index + 1) * at_once);
        }
    }

    fn linger(&mut self, ticks: u16) {
        if let Some(last) = self.beats.last_mut() {
            last.ticks += ticks;
        }
    }

    /// The still that is up, or `None` once the reel has run out.
    pub fn beat(&self) -> Option<&Beat> {
        self.beats.get(self.position)
    }

    /// Not from the first still, so that a GO too many does not cost the whole battle.
    pub fn skip_to_score(&mut self) {
        let score = self.beats.iter().position(|beat| beat.stage.scoring);
        if let Some(score) = score.filter(|&score| (1..score).contains(&self.position)) {
            (self.position, self.age) = (score, 1);
        }
    }

    pub fn is_showing_score(&self) -> bool {
        self.beat().is_some_and(|beat| beat.stage.scoring)
    }

    pub fn tick(&mut self, piezo: &mut Piezo) -> Redraw {
        let Some(&Beat { ticks, stage, .. }) = self.beat() else { return Redraw::Nothing };
        if self.age < ticks {
            self.age += 1;
            return Redraw::Nothing;
        }
        (self.position, self.age) = (self.position + 1, 1);
        if self.repeats {
            self.position %= self.beats.len();
        }
        let Some(next) = self.beat() else { return Redraw::Displays };
        if !next.sound.is_empty() {
            piezo.play(next.sound);
        }
        // Only a battle's stages are drawn on the chart.
        if next.stage != stage && (next.stage.begun > 0 || next.stage.scoring) {
            Redraw::Everything
        } else {
            Redraw::Displays
        }
    }
}
