//! A step of a review: one announcement, with both boats, their mines and their gauges in sight.

use fathom_machine::sheet::{Area, Paint, Pane};
use fathom_machine::{Outputs, Sheet, Viewer};

use super::post::Post;
use super::{ControlRoom, board, chart, displays, prompt, sidebar};
use crate::captain_sonar::CaptainSonar;
use crate::captain_sonar::rules::{Crew, Deed, Event, SIDES, System};
use crate::dots::Dots;
use crate::duel::Hindsight;
use crate::ink;

/// `None` for what is not worth a step.
pub fn caption(event: Event) -> Option<String> {
    let words = match event.deed {
        Deed::Began => {
            return Some(
                "Both boats dive. The shading is where each can be, by what it has said.".into(),
            );
        }
        Deed::Headed { direction } => format!("heading {direction}"),
        Deed::Stopped | Deed::Sonar => return None,
        _ => prompt::announcement(event)?,
    };
    Some(format!("{}: {words}.", SIDES[event.side]))
}

pub fn step(hindsight: &Hindsight<CaptainSonar>) -> Option<Outputs> {
    let room = ControlRoom::new(hindsight.sight);
    let post = Post::new(hindsight.sight, Viewer::Referee)?;
    let mut words: Vec<String> =
        hindsight.events.iter().filter_map(|&event| caption(event)).collect();
    words.extend(hindsight.played.is_none().then(|| "The crews look over the map.".into()));
    words.extend(post.view.is_over().then(|| format!("{}.", prompt::verdict(&post))));
    let mut sheet = Sheet::new(words.join(" "));
    let mut page = Pane::new("page", (26.0, 462.0));
    for (side, crew) in post.view.crews.iter().enumerate() {
        gauges(&mut page, 204.0 * side as f32, side, crew.as_ref()?);
    }
    sheet.panes = vec![chart::pane(&room, &post), page, sidebar::pane(&room, &post)];
    let routes = post.view.crews.iter().flatten().flat_map(|crew| crew.route.iter().copied());
    let picture =
        displays::on_the_map(&post.view.map, post.view.map.islands() | routes.collect::<Dots>());
    Some(Outputs::still(picture, displays::led(&room, &post), sheet))
}

fn gauges(page: &mut Pane, left: f32, side: usize, crew: &Crew) {
    ink::card(page, Area::new(left, 0.0, 196.0, 98.0), false);
    page.text((left + 10.0, 15.0), SIDES[side], ink::BODY.bold().coloured(chart::COLOURS[side]));
    for (y, system) in (0_u8..).map(|row| 15.0 + 17.0 * f32::from(row)).zip(System::ALL) {
        let colour = board::colour(system.kind());
        let is_broken = crew.breakdowns.stops(system.kind());
        page.text((left + 48.0, y), system.title(), ink::NOTE);
        if is_broken {
            page.line([(left + 46.0, y), (left + 98.0, y)], Paint::stroke(ink::RED, 1.5));
            page.hover(Area::new(left + 46.0, y - 8.0, 52.0, 16.0), "Stopped by a breakdown");
        }
        for place in 0..system.boxes() {
            let is_marked = place < crew.gauges[system as usize];
            let paint = if is_marked { Paint::fill(colour) } else { Paint::stroke(colour, 1.2) };
            page.rectangle(
                Area::around((left + 112.0 + 14.0 * f32::from(place), y), 11.0, 11.0),
                3.0,
                paint,
            );
        }
    }
}
