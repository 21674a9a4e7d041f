//! The map, in dots.

use fathom_machine::Colour;
use fathom_machine::sheet::{Area, Paint, Pane, Ruler, TextStyle};

use super::post::{Post, Task};
use super::{ControlRoom, dot_of};
use crate::captain_sonar::plot::Plot;
use crate::captain_sonar::rules::{Action, Clue, Crew, Deed, Map, SIDES, Station, run};
use crate::compass::{Heading, Square};
use crate::dots::{Dot, Dots, column_letter};
use crate::{crayon_box, ink};

pub const COLOURS: [Colour; 2] = [ink::BLUE, ink::RED];
const SIZE: f32 = 400.0;

/// The dots that a choice is about.
pub fn covered(choice: Action, post: &Post) -> Dots {
    let map = &post.view.map;
    let at = post.crew.as_ref().map(Crew::at).unwrap_or_default();
    match choice {
        Action::Drone(sector) => map.sector(sector),
        Action::Answer(clues) => Clue::either(clues, map),
        Action::Silence(Some((way, dots))) => {
            run(at, way, dots).take_while(|&dot| map.dots().has(dot)).collect()
        }
        _ => dot_of(choice).into_iter().collect(),
    }
}

pub fn pane(room: &ControlRoom, post: &Post) -> Pane {
    let map = &post.view.map;
    let papers = &room.papers[post.side];
    let cell = SIZE / map.width.max(map.height) as f32;
    let mut pane =
        Pane::scaled(crayon_box::CHART, (26.0 + cell / 2.0, 50.0 + cell / 2.0), (cell, cell));
    let sea = Area::new(-0.5, -0.5, map.width as f32, map.height as f32);
    pane.writable = Some(sea);
    pane.ruler = Some(Ruler::new("{square}", (0, 0)));
    paper(&mut pane, map, sea);
    if !post.view.is_over() {
        deductions(&mut pane, room, post);
    }
    last_blasts(&mut pane, post);
    for (side, crew) in post.view.crews.iter().enumerate() {
        if let Some(crew) = crew {
            boat(&mut pane, crew, side, post.crew.is_none() || post.view.is_over());
        }
    }
    if let Some(suspect) =
        post.crew.as_ref().and_then(|crew| crew.suspect).filter(|_| !post.view.is_over())
    {
        let (x, y) = suspect.point();
        pane.text(
            (x + 0.3, y - 0.28),
            "?",
            ink::HEADING.coloured(COLOURS[1 - post.side]).centred(),
        );
        pane.hover(
            Area::around((x, y), 1.0, 1.0),
            format!("{suspect}: where we suspect the enemy is"),
        );
    }
    papers.crayon_box.crayons.draw(&mut pane);
    targets(&mut pane, room, post);
    pane
}

fn paper(pane: &mut Pane, map: &Map, sea: Area) {
    let cell = pane.scale.0;
    pane.rectangle(sea, 0.0, Paint::fill(ink::WATER));
    for number in 1..=map.sectors() {
        let (x, y) = map.sector(number).iter().next().unwrap_or_default().point();
        pane.text(
            (x + 2.0, y + 2.0),
            number.to_string(),
            TextStyle::new(2.6 * cell, ink::DEEP_WATER).bold().centred(),
        );
    }
    pane.grid(sea, 5.0, Colour::hex(0x7fa5ad));
    let label = TextStyle::new(11.0, ink::GREY).centred();
    (0..map.width).for_each(|x| pane.text((x as f32, -0.5 - 10.0 / cell), column_letter(x), label));
    (0..map.height)
        .for_each(|y| pane.text((-0.5 - 12.0 / cell, y as f32), (y + 1).to_string(), label));
    map.water
        .iter()
        .for_each(|dot| pane.circle(dot.point(), 1.8, Paint::fill(Colour::hex(0x6f949c))));
    let islands = map.islands();
    for (width, colour) in [(0.86, Colour::hex(0xdcc892)), (0.58, Colour::hex(0x86a566))] {
        for dot in islands.iter() {
            pane.circle(dot.point(), width * cell / 2.0, Paint::fill(colour));
            for next in islands.iter().filter(|&next| next > dot && next.steps_to(dot) == 1) {
                pane.line([dot.point(), next.point()], Paint::stroke(colour, 0.8 * width * cell));
            }
        }
    }
}

fn deductions(pane: &mut Pane, room: &ControlRoom, post: &Post) {
    let enemy = 1 - post.side;
    let plots = &post.plots.0;
    if !post.has_computer_radio() {
        if post.holds(Station::Radio) {
            transparency(pane, room, post);
        }
    } else if post.crew.is_none() {
        (0..2).for_each(|side| shade(pane, &plots[side], &post.view.map, COLOURS[side]));
    } else if room.shows_us {
        shade(pane, &plots[post.side], &post.view.map, COLOURS[post.side]);
    } else {
        shade(pane, &plots[enemy], &post.view.map, COLOURS[enemy]);
        let odds = plots[enemy].mine_odds();
        let cell = pane.scale.0;
        for dot in post.view.map.water.iter().filter(|dot| odds[dot.index()] > 0.04) {
            let (x, y) = dot.point();
            let strength = (70.0 + 500.0 * odds[dot.index()]).min(255.0) as u8;
            mine(
                pane,
                (x - 0.24, y + 0.24),
                (0.1 * cell).max(3.5),
                COLOURS[enemy].alpha(strength & 0xf0),
            );
        }
    }
}

/// Darker where the boat is likelier. Nothing is drawn while it could be anywhere.
fn shade(pane: &mut Pane, plot: &Plot, map: &Map, colour: Colour) {
    let odds = plot.odds();
    let places = plot.places();
    for dot in places.iter().filter(|_| places != map.water) {
        let strength = 32 + 8 * (20.0 * odds[dot.index()].sqrt()) as u8;
        pane.rectangle(
            Area::around(dot.point(), 0.86, 0.86),
            5.0,
            Paint::fill(colour.alpha(strength)),
        );
    }
}

/// The last two pieces, with a cross wherever one runs aground.
fn transparency(pane: &mut Pane, room: &ControlRoom, post: &Post) {
    let map = &post.view.map;
    let colour = COLOURS[1 - post.side];
    let is_in =
        |dots: Dots, square: &Square| Dot::new(square.x, square.y).is_some_and(|dot| dots.has(dot));
    let on_the_edge = |square: &Square| {
        (
            (square.x as f32).clamp(-0.45, map.width as f32 - 0.55),
            (square.y as f32).clamp(-0.45, map.height as f32 - 0.55),
        )
    };
    for (piece, alpha) in
        room.papers[post.side].transparency.pieces(post).iter().rev().zip([200, 80])
    {
        let points: Vec<_> = piece.iter().map(on_the_edge).collect();
        pane.circle(points[0], 4.0, Paint::fill(colour.alpha(alpha)));
        pane.circle(points[points.len() - 1], 9.0, Paint::stroke(colour.alpha(alpha), 3.0));
        pane.line(points, Paint::stroke(colour.alpha(alpha), 3.0));
        let end = on_the_edge(&piece[piece.len() - 1]);
        pane.hover(
            Area::around(end, 1.0, 1.0),
            "The enemy's track, as you have placed it. Drag it until it fits",
        );
        for square in piece.iter().filter(|square| !is_in(map.water, square)) {
            ink::cross(
                pane,
                on_the_edge(square),
                0.18,
                Paint::stroke(ink::BLACK.alpha(alpha), 2.0),
            );
        }
    }
}

/// Those of the last round or so.
fn last_blasts(pane: &mut Pane, post: &Post) {
    let mut moves = 0;
    for event in post.view.log.iter().rev() {
        moves += usize::from(matches!(event.deed, Deed::Headed { .. }));
        if moves > 2 {
            return;
        } else if let Deed::Torpedo { at, .. } | Deed::Detonated { at, .. } = event.deed {
            // It pales as the boats move on, since it does no more harm.
            let (x, y) = at.point();
            let alpha = [255, 150, 80][moves];
            let colour = COLOURS[event.side].alpha(alpha);
            ink::burst(pane, (x, y), 0.46, alpha);
            let inside = |(x, y): (f32, f32)| {
                (
                    x.clamp(-0.5, post.view.map.width as f32 - 0.5),
                    y.clamp(-0.5, post.view.map.height as f32 - 0.5),
                )
            };
            pane.rectangle(
                Area::between(inside((x - 1.4, y - 1.4)), inside((x + 1.4, y + 1.4))),
                12.0,
                Paint::dashed(colour, 1.5),
            );
        }
    }
}

fn mine(pane: &mut Pane, at: (f32, f32), radius: f32, colour: Colour) {
    let spike = 1.6 * radius / pane.scale.0;
    let star = Heading::ALL
        .into_iter()
        .flat_map(|way| ink::turned(&[(0.6, -0.14), (1.0, 0.0), (0.6, 0.14)], at, way, spike, 1.0));
    pane.polygon(star.collect::<Vec<_>>(), Paint::fill(colour));
}

/// Where both are shown, each has its letter, and red's route is dashed and its mines hollow.
fn boat(pane: &mut Pane, crew: &Crew, side: usize, shows_both: bool) {
    let colour = COLOURS[side];
    let is_dashed = shows_both && side == 1;
    let Some(start) = crew.route.first() else { return };
    pane.circle(start.point(), 4.5, Paint::fill(colour));
    pane.line(
        crew.route.iter().map(|dot| dot.point()).collect::<Vec<_>>(),
        if is_dashed { Paint::dashed(colour, 3.0) } else { Paint::stroke(colour, 3.5) },
    );
    for dot in crew.mines.iter() {
        mine(pane, dot.point(), 0.2 * pane.scale.0, colour);
        if is_dashed {
            pane.circle(dot.point(), 0.11 * pane.scale.0, Paint::fill(ink::CARD));
        }
    }
    let heading = crew.heading.map_or(Heading::E, |way| Heading::ALL[2 * way as usize]);
    ink::submarine(pane, crew.at().point(), heading, 0.4, colour);
    if shows_both {
        let (x, y) = crew.at().point();
        ink::tag(pane, (x + [-0.38, 0.38][side], y - 0.38), &SIDES[side][..1], colour);
    }
}

/// Rings on the dots that can be chosen, and the choice in hand.
fn targets(pane: &mut Pane, room: &ControlRoom, post: &Post) {
    let cell = pane.scale.0;
    let at = post.crew.as_ref().map(Crew::at).unwrap_or_default();
    let end = |action| match (action, room.choice) {
        (Action::Head(way), None) if post.task() == Task::Helm => Some(at.step(way)),
        (Action::Silence(course), Some(Action::Silence(_))) => {
            course.map_or(Some(at), |(way, dots)| run(at, way, dots).last())
        }
        (Action::Start(_), _) | (_, None) => None,
        (_, Some(choice)) => dot_of(action)
            .filter(|_| std::mem::discriminant(&action) == std::mem::discriminant(&choice)),
    };
    for dot in post.legal().into_iter().filter_map(end) {
        pane.circle(dot.point(), 0.22 * cell, Paint::stroke(COLOURS[post.side].alpha(190), 1.5));
    }
    let chosen = room.choice.map_or(Dots::NONE, |choice| covered(choice, post));
    for dot in chosen.iter() {
        pane.rectangle(
            Area::around(dot.point(), 1.0, 1.0),
            0.0,
            Paint::fill(ink::AMBER.alpha(110)),
        );
    }
    if let Some(dot) = room.choice.and_then(dot_of) {
        pane.rectangle(Area::around(dot.point(), 0.94, 0.94), 5.0, Paint::stroke(ink::BLACK, 2.5));
    }
}
