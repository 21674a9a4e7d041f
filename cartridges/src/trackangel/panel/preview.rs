//! What acting on the square or the button that is pointed at would do.

use fathom_kit::table::Preview;
use fathom_machine::sheet::Paper;

use super::chart::Chart;
use super::command::Command;
use super::draft::{Draft, Stage};
use super::scene::{Scene, Torpedo};
use crate::trackangel::rules::{Deed, View};

/// Draws it on the chart, and returns it in words. `None` if no order is pointed at.
pub fn show(chart: &mut Chart, draft: &Draft, view: &View, paper: &Paper) -> Option<Preview> {
    let command = if let Some(region) = paper.pointed_region() {
        Command::named(region).filter(|&command| command != Command::Shade)?
    } else {
        let (x, y) = paper.pointed_square()?;
        chart.pointed = view.board.square(x, y);
        Command::Touch(chart.pointed?)
    };
    let next = match draft.after(command, view) {
        Ok(next) => next,
        Err(refusal) => {
            let square = chart.pointed.map_or(String::new(), |at| format!("{at}: "));
            return Some(Preview::note(format!("{square}{refusal}")));
        }
    };
    if command == Command::Fire && draft.shot().is_none() {
        show_tubes(chart, draft, view);
        return Some(Preview::of("Fire one of the three tubes. You then choose where it arms."));
    }
    if next.order() != draft.order() {
        chart.proposal = Some(Scene::default().with_orders(view, &next));
    }
    Some(if next.ends_in_danger(view) {
        Preview::warning(danger(&next))
    } else {
        Preview::of(in_words(&next, view))
    })
}

pub fn danger(draft: &Draft) -> String {
    format!("The enemy torpedo will hit you on {}!", draft.end().at)
}

fn show_tubes(chart: &mut Chart, draft: &Draft, view: &View) {
    let mut proposal = Scene::default();
    for tube in 1..=3 {
        let Ok(loaded) = draft.after(Command::Tube(tube), view) else { continue };
        let Some((shot, armed)) = loaded.shot().zip(loaded.armed()) else { continue };
        let torpedo = Torpedo::fired(view.board, draft.side, draft.end(), shot);
        proposal.torpedoes.push(Torpedo { is_live: false, ..torpedo });
        chart.tubes.push((armed.at, tube));
    }
    chart.proposal = Some(proposal);
}

fn in_words(draft: &Draft, view: &View) -> String {
    let end = draft.end();
    if draft.stage != Stage::Orders {
        return format!("Start on {}, heading {}.", end.at, end.heading);
    }
    if let Some((shot, armed)) = draft.shot().zip(draft.armed()) {
        let blast = if view.fix() == Some(draft.side) { ", and blasts beside it" } else { "" };
        return format!(
            "Tube {} arms at {}, heading {}{blast}.",
            shot.tube, armed.at, armed.heading
        );
    }
    if draft.deed == Some(Deed::Ping) {
        return "Ping: finds an enemy in the wedge for a fix, but shows where you are.".into();
    }
    if end.at != draft.from.at {
        format!("Sail to {}, heading {}.", end.at, end.heading)
    } else if end.heading != draft.from.heading {
        format!("Stay on {}, and turn to {}.", end.at, end.heading)
    } else {
        format!("Lie still on {}.", end.at)
    }
}
