//! What is on the map: deductions, the last turn, the boats, and the choice in hand.

use fathom_machine::sheet::Point;

use super::super::dot_of;
use super::super::post::{Post, Task};
use super::chart::{pointed_action, pointed_dot};
use super::forecast::{self, Risk};
use super::signs::{Figure, Sign};
use super::{Scene, history, radio};
use crate::captain_sonar::plot::Plot;
use crate::captain_sonar::rules::{Action, Crew, Deed, Map, SINKING_DAMAGE, Station, run};
use crate::compass::Direction;
use crate::dots::{Dot, Dots};

/// An enemy mine that is less likely than this on a dot is not drawn.
const LEAST_MINE_CHANCE: f32 = 0.04;

/// From the bottom up.
pub fn figures(scene: Scene) -> Vec<Figure> {
    let post = scene.post;
    let view = &post.view;
    let is_over = view.is_over() && scene.past.is_none();
    let mut figures = Vec::new();
    if !is_over {
        deductions(&mut figures, scene);
    }
    let first = scene.past.unwrap_or_else(|| history::start_of_news(view));
    for index in first..view.log.len() {
        announcement(&mut figures, post, index);
    }
    if let Some(dot) = history::report(post).filter(|_| !is_over) {
        figures.push((Sign::Report(1 - post.side), vec![dot.point()]));
    }
    for (side, crew) in view.crews.iter().enumerate() {
        let Some(crew) = crew.as_ref().filter(|crew| !crew.route.is_empty()) else { continue };
        boat(&mut figures, side, &crew.route);
        figures.push((Sign::Mine(side), places(crew.mines)));
        if is_over && view.boats[side].damage >= SINKING_DAMAGE {
            figures.push((Sign::Wreck, vec![crew.at().point()]));
        }
    }
    let is_choosing = scene.past.is_none() && scene.screen == Station::Captain;
    if let Some(crew) = post.crew.as_ref().filter(|_| is_choosing) {
        options(&mut figures, scene, crew);
        choice(&mut figures, scene, crew);
    }
    figures
}

pub fn places(dots: Dots) -> Vec<Point> {
    dots.iter().map(Dot::point).collect()
}

/// The first and the last of a block of dots.
fn corners(dots: Dots) -> Vec<Point> {
    dots.iter().next().into_iter().chain(dots.iter().last()).map(Dot::point).collect()
}

pub fn boat(figures: &mut Vec<Figure>, side: usize, route: &[Dot]) {
    let Some(at) = route.last() else { return };
    let before = route.iter().rev().nth(1);
    let way =
        Direction::ALL.into_iter().find(|&way| before.is_some_and(|dot| dot.step(way) == *at));
    figures.push((Sign::Route(side), route.iter().map(|dot| dot.point()).collect()));
    figures.push((Sign::Boat(side, way.unwrap_or(Direction::East)), vec![at.point()]));
}

pub fn reach(map: &Map, at: Dot) -> Figure {
    (Sign::Reach, corners(at.block() & map.dots()))
}

/// A shortest way through water. It is empty if the target is out of range.
pub fn torpedo_run(map: &Map, from: Dot, to: Dot) -> Figure {
    let mut dots = Vec::new();
    if map.targets(from).has(to) {
        let within = |steps| Dots::from(to).spread(map.water, steps);
        let length = (0..map.water.count()).find(|&steps| within(steps).has(from)).unwrap_or(0);
        dots.push(from);
        for left in (0..length).rev() {
            let neighbours = Direction::ALL.map(|way| dots[dots.len() - 1].step(way));
            dots.extend(neighbours.into_iter().find(|&dot| within(left).has(dot)));
        }
    }
    (Sign::TorpedoRun, dots.into_iter().map(Dot::point).collect())
}

fn deductions(figures: &mut Vec<Figure>, scene: Scene) {
    let post = scene.post;
    let map = &post.view.map;
    let enemy = 1 - post.side;
    let plots = &post.plots.0;
    if post.holds(Station::Radio) && post.view.crews[enemy].is_none() {
        radio::track(figures, scene);
    } else if post.crew.is_none() {
        for (side, plot) in plots.iter().enumerate() {
            shade(figures, map, side, plot);
        }
    } else if post.has_computer_radio() && scene.room.shows_us {
        shade(figures, map, post.side, &plots[post.side]);
    } else if post.has_computer_radio() {
        shade(figures, map, enemy, &plots[enemy]);
        let odds = plots[enemy].mine_odds();
        for dot in map.water.iter().filter(|dot| odds[dot.index()] > LEAST_MINE_CHANCE) {
            let strength = (70.0 + 500.0 * odds[dot.index()]).min(255.0) as u8 & 0xf0;
            figures.push((Sign::MineChance { side: enemy, strength }, vec![dot.point()]));
        }
    }
}

/// Nothing is drawn while the boat could be anywhere.
fn shade(figures: &mut Vec<Figure>, map: &Map, side: usize, plot: &Plot) {
    let odds = plot.odds();
    let places = plot.places();
    for dot in places.iter().filter(|_| places != map.water) {
        let strength = 28 + 7 * (20.0 * odds[dot.index()].sqrt()) as u8;
        figures.push((Sign::Chance { side, strength }, vec![dot.point()]));
    }
}

fn announcement(figures: &mut Vec<Figure>, post: &Post, index: usize) {
    let map = &post.view.map;
    let event = post.view.log[index];
    match event.deed {
        Deed::Torpedo { at, .. } | Deed::Detonated { at, .. } => {
            figures.push(reach(map, at));
            let firer = post.view.crews[event.side].as_ref();
            let from = firer.and_then(|crew| history::place_after(crew, index));
            if let (Deed::Torpedo { .. }, Some(from)) = (event.deed, from) {
                figures.push(torpedo_run(map, from, at));
            }
            figures.push((Sign::Blast, vec![at.point()]));
        }
        Deed::Drone { sector, is_there } => {
            let sought = 1 - event.side;
            let sign = if is_there { Sign::Named(sought) } else { Sign::RuledOut(sought) };
            figures.push((sign, corners(map.sector(sector))));
        }
        Deed::Answered { clues } => {
            figures.extend(clues.map(|clue| (Sign::Named(event.side), corners(clue.dots(map)))));
        }
        Deed::Surfaced { sector } => {
            figures.push((Sign::Named(event.side), corners(map.sector(sector))));
        }
        _ => {}
    }
}

/// The dots that can be picked. Each kind of order has a sign of its own.
fn options(figures: &mut Vec<Figure>, scene: Scene, crew: &Crew) {
    let post = scene.post;
    let at = crew.at();
    for action in post.legal() {
        let (sign, dot) = match (action, scene.aim) {
            (Action::Head(way), None) if post.task() == Task::Helm => {
                let is_harmful = Risk::of(crew.breakdowns, way) == Risk::Damage;
                let sign =
                    if is_harmful { Sign::HarmfulMove(way) } else { Sign::Move(post.side, way) };
                (sign, at.step(way))
            }
            (Action::Silence(course), Some(Action::Silence(_))) => {
                let end = course.and_then(|(way, dots)| run(at, way, dots).last());
                (Sign::Ring, end.unwrap_or(at))
            }
            (Action::Mine(dot), Some(Action::Mine(_))) => (Sign::Ring, dot),
            (Action::Torpedo(dot), Some(Action::Torpedo(_)))
            | (Action::Detonate(dot), Some(Action::Detonate(_))) => (Sign::Target, dot),
            _ => continue,
        };
        figures.push((sign, vec![dot.point()]));
    }
}

/// What is pointed at, or else what the cursor is on.
fn choice(figures: &mut Vec<Figure>, scene: Scene, crew: &Crew) {
    let post = scene.post;
    let map = &post.view.map;
    let is_allowed = |&action: &Action| forecast::permission(post, action).is_ok();
    let action = pointed_action(scene, crew).filter(is_allowed).or(scene.aim);
    if let Some(action) = action {
        let covered = match action {
            Action::Head(way) => crew.at().step(way).into(),
            _ => post.covered(action),
        };
        figures.insert(0, (Sign::Chosen, places(covered)));
        if let Action::Torpedo(at) | Action::Detonate(at) = action {
            figures.push(reach(map, at));
        }
        if let Action::Torpedo(at) = action {
            figures.push(torpedo_run(map, crew.at(), at));
        }
    }
    let cursor = pointed_dot(scene).or(scene.aim.and_then(dot_of));
    figures.extend(cursor.map(|dot| (Sign::Cursor, vec![dot.point()])));
}
