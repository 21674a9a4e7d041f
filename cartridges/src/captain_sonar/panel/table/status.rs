//! What is in view on every screen: the stations' tabs, the damage, and the Radio's guess.

use fathom_kit::palette::{BODY, GREY, INK, RED, ink_on};
use fathom_kit::table::Part;
use fathom_kit::{Button, Face, column, gauge, grid, row, space, text};

use super::super::post::Task;
use super::{COLOURS, GAP, Scene, TALL_PHONE, history, news};
use crate::captain_sonar::rules::{SIDES, SINKING_DAMAGE, Station};

const TABS: [&str; 4] = ["Captain", "First Mate", "Engineer", "Radio"];

pub fn status(scene: Scene) -> Part {
    let boats = [scene.post.side, 1 - scene.post.side].map(|side| boat(scene, side));
    let remark = match alarm(scene) {
        Some(words) => row([text(words, BODY.bold().coloured(ink_on(RED)))])
            .centred()
            .padding(8.0, 0.0)
            .filled(RED, 5.0),
        None => row([text(guess(scene).unwrap_or_default(), BODY)]),
    };
    let score = if scene.is_small() {
        row(boats.into_iter().chain([space().grow(), remark])).gap(8.0)
    } else {
        column(boats.into_iter().chain([remark.min_height(19.0)])).gap(2.0)
    };
    column(has_tabs(scene).then(|| tabs(scene)).into_iter().chain([score])).gap(GAP)
}

pub fn has_tabs(scene: Scene) -> bool {
    let post = scene.post;
    let is_cramped = scene.is_small() && scene.paper.height < TALL_PHONE;
    let is_at_sea = post.crew.is_some() && !post.view.is_over();
    let shows_captains_map = scene.screen == Station::Captain || scene.past.is_some();
    is_at_sea && !matches!(post.task(), Task::Trace(_)) && !(is_cramped && shows_captains_map)
}

pub fn tab_region(station: Station) -> String {
    format!("station-{}", station.name())
}

/// The tab of a station here that is awaited is lit.
fn tabs(scene: Scene) -> Part {
    let tabs = Station::ALL.map(|station| {
        let face = if station == scene.screen {
            Face::Chosen(INK)
        } else if scene.post.station() == Some(station) {
            Face::Main
        } else {
            Face::Plain
        };
        let is_locked = scene.aim.is_some() && station != scene.screen;
        let why_not = is_locked.then_some("The choice on the map comes first.");
        Button::new(TABS[station as usize]).small().face(face).unless(why_not, tab_region(station))
    });
    grid(if scene.is_small() { 4 } else { 2 }, GAP, tabs)
}

fn boat(scene: Scene, side: usize) -> Part {
    let damage = scene.post.view.boats[side].damage.min(SINKING_DAMAGE);
    let boxes = gauge(damage.into(), SINKING_DAMAGE.into(), COLOURS[side]).width(66.0);
    let style = BODY.bold().coloured(COLOURS[side]);
    let parts = if scene.is_small() {
        vec![text(if scene.is_ours(side) { "You" } else { SIDES[side] }, style), boxes]
    } else {
        let captain = scene.post.sight.name(Station::Captain.seat(side));
        let who = if scene.is_ours(side) { "You".into() } else { captain };
        vec![text(SIDES[side], style).width(32.0), text(who, BODY.coloured(GREY)).grow(), boxes]
    };
    let hint = format!("{} has taken {damage} damage. {SINKING_DAMAGE} sinks a boat.", SIDES[side]);
    row(parts).aligned().gap(GAP).hint(hint)
}

fn alarm(scene: Scene) -> Option<&'static str> {
    let view = &scene.post.view;
    let is_hit = |(event, _)| news::damage_of(event) != [0, 0];
    if view.boats.iter().any(|boat| boat.damage >= SINKING_DAMAGE) {
        Some("SUNK")
    } else if history::side_that_stopped(view).is_some() {
        Some("STOP")
    } else {
        scene.room.shock.is_some_and(is_hit).then_some("DAMAGE")
    }
}

/// Where the Radio Operator puts the enemy.
fn guess(scene: Scene) -> Option<String> {
    let post = scene.post;
    post.crew.as_ref().filter(|_| !post.view.is_over())?;
    let places = post.plots.0[1 - post.side].places();
    let place = match (post.has_computer_radio(), places.iter().next()) {
        (false, _) => history::report(post).map_or("no report".into(), |dot| format!("at {dot}?")),
        (true, Some(dot)) if places.count() == 1 => format!("at {dot}"),
        _ if places == post.view.map.water => "anywhere".into(),
        _ => format!("{} places", places.count()),
    };
    Some(if scene.is_small() {
        format!("Radio: {place}")
    } else {
        format!("Radio on {}: {place}", scene.enemy())
    })
}
