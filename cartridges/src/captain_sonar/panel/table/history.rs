//! What the log says of the past, and of the present.

use std::sync::Arc;

use super::super::post::Post;
use crate::captain_sonar::plot::Plots;
use crate::captain_sonar::rules::{Crew, Deed, Event, Stage, View};
use crate::compass::Square;
use crate::dots::{Dot, Dots};
use crate::duel::Tracker;

/// In real time, no more announcements than these are news.
const MOST_RECENT: usize = 8;

pub fn is_a_move(event: &Event) -> bool {
    matches!(event.deed, Deed::Headed { .. } | Deed::Surfaced { .. })
}

/// The place in the log from which announcements are still news: each side's last move and what
/// followed it. Moves come faster in real time, so there it is the last two.
pub fn start_of_news(view: &View) -> usize {
    let start = |side: usize| {
        let log = view.log.iter().enumerate().rev();
        let mut moves = log.filter(|(_, event)| event.side == side && is_a_move(event));
        moves.nth(view.is_realtime.into()).map_or(0, |(index, _)| index)
    };
    let start = start(0).min(start(1));
    // In real time one crew may lie still while the other sails on.
    if view.is_realtime { start.max(view.log.len().saturating_sub(MOST_RECENT)) } else { start }
}

/// The side that has halted both crews, in real time.
pub fn side_that_stopped(view: &View) -> Option<usize> {
    let side = view.boats.iter().position(|boat| boat.stage == Stage::Systems);
    side.filter(|_| view.is_realtime && !view.is_over())
}

/// The dot that was last reported to the crew, moved on by each heading that the enemy has given
/// since. `None` if that has taken it off the map.
pub fn report(post: &Post) -> Option<Dot> {
    let crew = post.crew.as_ref()?;
    let map = &post.view.map;
    let mut at = crew.suspect.map(|dot| Square::new(dot.x(), dot.y()))?;
    for event in post.view.log.get(crew.suspected_at..)? {
        if let Deed::Headed { direction } = event.deed
            && event.side != post.side
        {
            at = at.towards(direction, 1);
        }
    }
    Dot::new(at.x, at.y).filter(|&dot| map.dots().has(dot))
}

/// Where a boat was just after an announcement.
pub fn place_after(crew: &Crew, index: usize) -> Option<Dot> {
    crew.trail.iter().rev().find(|step| step.0 <= index).map(|step| step.1)
}

/// What could be deduced just after an announcement.
pub fn plots_after(view: &View, index: usize) -> Plots {
    let mut plots = Plots::new(view);
    for event in view.log.iter().take(index + 1) {
        plots.observe(event);
    }
    plots
}

/// The log and the routes as they were just after an announcement. Mines are left out.
pub fn post_after<'a>(post: &Post<'a>, index: usize, plots: &'a Plots) -> Post<'a> {
    let mut view = post.view.clone();
    view.log = Arc::new(view.log.iter().take(index + 1).copied().collect());
    for (side, crew) in view.crews.iter_mut().enumerate() {
        let Some(crew) = crew else { continue };
        let surfaces =
            |event: &Event| event.side == side && matches!(event.deed, Deed::Surfaced { .. });
        let since = view.log.iter().rposition(surfaces).unwrap_or(0);
        let later = crew.trail.iter().filter(|step| since < step.0 && step.0 <= index);
        crew.route = place_after(crew, since).into_iter().chain(later.map(|step| step.1)).collect();
        crew.mines = Dots::NONE;
    }
    let crew = post.crew.as_ref().and(view.crews[post.side].clone());
    Post { sight: post.sight, view, plots, side: post.side, crew }
}
