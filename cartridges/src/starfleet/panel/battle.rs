//! A battle, for everyone to watch: the fleets firing, and then their losses.

use fathom_kit::palette::{BODY, HEADING};
use fathom_kit::table::{Main, News, Part};
use fathom_kit::{column, drawing, row, text};
use fathom_machine::sheet::{Area, Paint, Pane, Point};

use super::art::{self, LIGHTS, SPACE, STARLIGHT};
use super::reports;
use super::wording::Names;
use crate::ink;
use crate::starfleet::rules::{Battle, Costs, Force};

/// The least height for a fleet, and the most width for one of its ships, in points.
const LEAST_FLEET_HEIGHT: f32 = 30.0;
const MOST_PITCH: f32 = 96.0;
/// A ship's place is this many times as tall as it is wide.
const SHIP_PROPORTIONS: f32 = 0.7;
const STARS: u16 = 26;

/// How far a battle has got for one side.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Firing,
    Losses,
    HomeLost,
}

pub fn scene<'a>(battle: &Battle, shows_losses: bool, names: &Names, costs: Costs) -> Main<'a> {
    let strongest = battle.forces.iter().map(|force| force.strength).max().unwrap_or(1);
    let side = |(place, force): (usize, &Force)| {
        let lost = if shows_losses { costs.total(force.losses.iter().copied()) } else { 0 };
        let fleet = force.clone();
        let facing = if place % 2 == 0 { 1.0 } else { -1.0 };
        let stage = match shows_losses {
            false => Stage::Firing,
            true if force.is_at_home && battle.fall().is_some() => Stage::HomeLost,
            true => Stage::Losses,
        };
        let picture = drawing(move |pane, area| {
            stars(pane, area);
            draw_fleet(pane, area, &fleet, facing, stage);
        });
        let bar = strength_bar(force, lost, strongest);
        column([heading(force, lost, names), bar, picture.min_height(LEAST_FLEET_HEIGHT).stretch()])
            .gap(3.0)
            .grow()
    };
    let sides = column(battle.forces.iter().enumerate().map(side));
    Main::Panel(sides.gap(6.0).padding(12.0, 10.0).filled(SPACE, 8.0))
}

/// What has happened and why.
pub fn commentary(battle: &Battle, shows_losses: bool, names: &Names) -> Vec<News> {
    let rule = News::plain("The weaker side loses ships worth up to the difference.");
    if !shows_losses {
        return vec![rule];
    }
    let words = reports::losses(battle, names);
    let own = battle.forces.iter().find(|force| names.is_own(force.side));
    let has_losses = battle.forces.iter().any(|force| !force.losses.is_empty());
    let result = match own {
        Some(force) if !force.losses.is_empty() => News::bad(words),
        Some(_) if has_losses => News::good(words),
        _ => News::plain(words),
    };
    let Some(fall) = battle.fall() else { return vec![rule, result] };
    let words = format!("A home falls to any greater strength. {}.", reports::fall(fall, names));
    let fall =
        if names.is_own(fall.0) { News::bad(words) } else { News { words, colour: result.colour } };
    vec![result, fall]
}

fn heading(force: &Force, lost: u32, names: &Names) -> Part {
    let place = if force.is_at_home { ", at home" } else { "" };
    let name = format!("{}{place}", names.subject(force.side));
    let strength = match lost {
        0 => format!("Strength {}", force.strength),
        _ => format!("Lost {lost} of {}", force.strength),
    };
    let name = text(name, HEADING.coloured(LIGHTS[force.side])).grow();
    row([name, text(strength, BODY.bold().coloured(STARLIGHT))]).aligned().gap(8.0)
}

fn strength_bar(force: &Force, lost: u32, strongest: u32) -> Part {
    let colour = LIGHTS[force.side];
    let shares = [(force.strength, colour.alpha(70)), (force.strength - lost, colour)];
    let bar = drawing(move |pane, area| {
        for (strength, colour) in shares.into_iter().filter(|share| share.0 > 0) {
            let width = area.width * strength as f32 / strongest as f32;
            pane.rectangle(Area { width, ..area }, 2.0, Paint::fill(colour));
        }
    });
    bar.height(5.0)
}

fn stars(pane: &mut Pane, area: Area) {
    for star in 1..=STARS {
        let across = f32::from(star * 157 % 409) / 409.0;
        let down = f32::from(star * star * 37 % 443) / 443.0;
        let at = (area.x + across * area.width, area.y + down * area.height);
        pane.circle(at, 0.8, Paint::fill(STARLIGHT.alpha(90)));
    }
}

/// On a pane in points. `facing` is 1 for the right and -1 for the left.
pub fn draw_fleet(pane: &mut Pane, area: Area, force: &Force, facing: f32, stage: Stage) {
    let colour = LIGHTS[force.side];
    let (pitch, places) = formation(area, force.ships.len() + usize::from(force.is_at_home));
    let mut places = places.into_iter();
    if force.is_at_home
        && let Some(at) = places.next()
    {
        art::globe(pane, at, 0.33 * pitch, colour, true);
        if stage == Stage::HomeLost {
            ink::burst(pane, at, 0.42 * pitch, 235);
        }
    }
    let mut losses = force.losses.iter().peekable();
    for (class, (x, y)) in force.ships.iter().zip(places) {
        let is_lost = losses.next_if_eq(&class).is_some() && stage != Stage::Firing;
        if stage == Stage::Firing {
            let beam = [0.2, 0.5].map(|reach| (x + facing * reach * pitch, y));
            pane.line(beam, Paint::stroke(art::GOLD, (0.03 * pitch).max(1.0)));
        }
        let hull = if is_lost { colour.alpha(110) } else { colour };
        art::ship(pane, (x, y), *class, facing * 0.38 * pitch, hull);
        if is_lost {
            ink::burst(pane, (x, y), 0.24 * pitch, 235);
        }
    }
}

/// The width of each of so many places, as large as they all fit, and their middles.
fn formation(area: Area, count: usize) -> (f32, Vec<Point>) {
    let pitch_for = |across: usize| {
        let rows = count.div_ceil(across) as f32;
        (area.width / across as f32).min(area.height / rows / SHIP_PROPORTIONS).min(MOST_PITCH)
    };
    let across = (1..=count).max_by(|&a, &b| pitch_for(a).total_cmp(&pitch_for(b))).unwrap_or(1);
    let pitch = pitch_for(across);
    let rows = count.div_ceil(across);
    let (x, y) = area.centre();
    let offset = |place: usize, places: usize| pitch * (place as f32 - (places - 1) as f32 / 2.0);
    let place = |index: usize| {
        (x + offset(index % across, across), y + SHIP_PROPORTIONS * offset(index / across, rows))
    };
    (pitch, (0..count).map(place).collect())
}
