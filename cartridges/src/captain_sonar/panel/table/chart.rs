//! The map as a board: what a tap on it does, and the moments that are shown over it.

use fathom_kit::palette::{ORANGE, RED, ink_on};
use fathom_kit::table::{Board, Main, Preview, Table, label};
use fathom_machine::sheet::{Paint, Pane, Point, Ruler, Stylus, TextStyle};

use super::super::{SHOCK_TICKS, dot_of, orders, track};
use super::figures::figures;
use super::signs::{self, Figure};
use super::{Scene, forecast, history, sea};
use crate::captain_sonar::rules::{Action, Crew, Deed, Map, Station};
use crate::compass::Heading;
use crate::crayon_box::CHART;
use crate::dots::Dot;
use crate::ink;

/// A table with the map on it, its key, and a preview of whatever dot is pointed at.
pub fn table(scene: Scene<'_>) -> Table<'_> {
    let figures = match scene.past {
        Some(index) => {
            let plots = history::plots_after(&scene.post.view, index);
            let post = history::post_after(scene.post, index, &plots);
            figures(Scene { post: &post, ..scene })
        }
        None => figures(scene),
    };
    let key = signs::key(scene, &figures);
    let mut table = scene.table(Main::Board(board(scene, figures)));
    table.section("Key", key);
    table.preview = preview(scene);
    table
}

fn board(scene: Scene<'_>, figures: Vec<Figure>) -> Board<'_> {
    let post = scene.post;
    let map = &post.view.map;
    let crayon_box = &scene.papers().crayon_box;
    let is_live = scene.past.is_none() && !post.view.is_over() && post.crew.is_some();
    let slides = slides_the_track(scene);
    // The sign would be in the way of a Radio Operator, who works on through a stop.
    let is_idle = is_live && scene.aim.is_none() && scene.screen == Station::Captain;
    let is_stopped = is_idle && history::side_that_stopped(&post.view) == Some(1 - post.side);
    let name = if slides { track::PANE } else { CHART };
    let mut board = Board::new(name, sea::extent(map), move |pane| {
        pane.writable = is_live.then(|| sea::extent(map));
        pane.ruler = Some(Ruler::new("{square}", (0, 0)));
        sea::draw(pane, map, !is_stopped);
        sea::edges(pane, map);
        for (sign, places) in &figures {
            sign.draw(pane, places, 1.0);
        }
        crayon_box.crayons.draw(pane);
        shock_waves(pane, scene);
        if is_stopped {
            stop_sign(pane, map);
        }
    });
    board.margin = sea::MARGIN;
    board.stylus = match scene.aim {
        _ if !is_live => Stylus::Previews,
        _ if slides => Stylus::Draws,
        Some(Action::Answer(_)) => crayon_box.stylus(Stylus::Taps),
        _ => crayon_box.stylus(Stylus::Previews),
    };
    let own_place = post.crew.as_ref().and_then(|crew| crew.route.last().copied());
    let focus = scene.aim.and_then(dot_of).or(own_place);
    board.focus = focus.filter(|_| scene.screen != Station::Radio).map(Dot::point);
    board
}

fn slides_the_track(scene: Scene) -> bool {
    scene.screen == Station::Radio
        && scene.post.holds(Station::Radio)
        && scene.papers().crayon_box.tool.is_none()
}

/// The dot that is pointed at, if a tap there would play the game.
pub fn pointed_dot(scene: Scene) -> Option<Dot> {
    let (x, y) = scene.paper.pointed_square()?;
    let is_live = scene.past.is_none() && !scene.post.view.is_over();
    let plays = is_live && !slides_the_track(scene) && scene.papers().crayon_box.tool.is_none();
    Dot::new(x, y).filter(|&dot| plays && scene.post.view.map.dots().has(dot))
}

pub fn pointed_action(scene: Scene, crew: &Crew) -> Option<Action> {
    match scene.paper.pointed_region().map(str::parse) {
        Some(Ok(action @ Action::Head(_))) => Some(action),
        _ => orders::tapped(scene.room.choice, pointed_dot(scene)?, scene.post, crew),
    }
}

fn preview(scene: Scene) -> Option<Preview> {
    let post = scene.post;
    let crew = post.crew.as_ref()?;
    if let Some(action) = pointed_action(scene, crew) {
        return Some(forecast::preview(scene, crew, action));
    }
    let dot = pointed_dot(scene)?;
    let sector = post.view.map.sector_of(dot);
    Some(if !post.view.map.water.has(dot) {
        Preview::note(format!("{dot} is an island."))
    } else if scene.room.choice.is_none() && !post.holds(Station::Radio) {
        Preview::of(format!("Tell the crew that you suspect {} is at {dot}.", scene.enemy()))
    } else {
        Preview::note(format!("{dot} is in sector {sector}."))
    })
}

/// Rings that spread from a blast, or from our own boat when its breakdowns do damage.
fn shock_waves(pane: &mut Pane, scene: Scene) {
    let is_shown = !scene.paper.is_steady && scene.past.is_none();
    let Some((event, ticks)) = scene.room.shock.filter(|_| is_shown) else { return };
    let centre = match (event.deed, &scene.post.view.crews[event.side]) {
        (Deed::Torpedo { at, .. } | Deed::Detonated { at, .. }, _) => at.point(),
        (_, Some(crew)) => crew.at().point(),
        _ => return,
    };
    let left = f32::from(ticks) / f32::from(SHOCK_TICKS);
    let alpha = (255.0 * left) as u8;
    ink::burst(pane, centre, 0.5 + left, alpha);
    for reach in [1.0, 1.7] {
        let radius = (0.4 + reach * (1.0 - left)) * pane.scale.0;
        pane.circle(centre, radius, Paint::stroke(ORANGE.alpha(alpha), 4.0));
    }
}

fn stop_sign(pane: &mut Pane, map: &Map) {
    let water = sea::extent(map);
    let size = 0.14 * water.width.min(water.height);
    let side = |way| ink::turned(&[(1.0, 0.414)], water.centre(), way, size, 1.0);
    let octagon: Vec<Point> = Heading::ALL.into_iter().flat_map(side).collect();
    pane.rectangle(water, 0.0, Paint::stroke(RED, 4.0));
    pane.polygon(octagon, Paint::fill(RED));
    let style = TextStyle::new(0.6 * size * pane.scale.0, ink_on(RED)).bold().centred();
    label(pane, water.centre(), "STOP", style, 1.8 * size);
}
