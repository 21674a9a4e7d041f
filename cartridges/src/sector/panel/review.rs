//! A step of a review: one range, run or shot, with the sub and its wake in plain sight.

use fathom_kit::table::{Main, News};
use fathom_machine::{Outputs, Piezo, Viewer};

use super::scene::Scene;
use super::{Centre, chart, controls, displays, news, table};
use crate::duel::Hindsight;
use crate::sector::Sector;
use crate::sector::rules::Event;

pub fn is_worth_a_step(event: &Event) -> bool {
    matches!(
        event,
        Event::Chase | Event::Ranged { .. } | Event::Sailed { .. } | Event::Fired { .. }
    )
}

pub fn step(hindsight: &Hindsight<Sector>) -> Option<Outputs> {
    let sight = hindsight.sight;
    let events = hindsight.events;
    let mut centre = Centre::new();
    for &event in events {
        centre.hear(event, sight, &mut Piezo::default());
    }
    centre.is_lost = false;
    centre.blast_ticks = 0;
    let scene = Scene { view: sight.view(Viewer::Referee)?, ..Scene::of(&centre, sight)? };
    let sub = scene.view.sub?;

    let past = table::chosen_turn(&scene);
    let board = chart::board(past.as_ref().unwrap_or(&scene));
    let mut table = table::begin(&scene, Main::Board(board));
    let truth = format!("The sub is at {}, depth {}, heading {}.", sub.at, sub.depth, sub.course);
    table.news.push(News::plain(truth));
    if scene.view.board.is_over() {
        table.news.push(News::plain(news::why_it_ended(&scene)));
    }
    let pieces = events.iter().filter_map(|&event| news::piece(&scene, event));
    table.instruction = match events.first() {
        None => "The ships are in port.".into(),
        Some(Event::Chase) => "A new chase begins.".into(),
        Some(_) => pieces.map(|piece| piece.words).collect::<Vec<_>>().join(" "),
    };
    if let Some(past) = &past {
        table::show_turn(&mut table, past);
    }
    table.controls = controls::view_button(&scene);
    table::add_log_and_legend(&mut table, &scene);

    let mut led = displays::led(&scene);
    for digit in &mut led.digits {
        digit.blink = false;
    }
    Some(Outputs::still(displays::lcd(&scene), led, table.on(sight.paper())))
}
