//! A step of a review: one battle, or the whole galaxy as a turn left it.

use fathom_kit::table::News;
use fathom_machine::{LedPanel, Outputs, Picture, Viewer};

use super::outlook::Outlook;
use super::{displays, prompt, table};
use crate::duel::{Hindsight, tables};
use crate::starfleet::Starfleet;
use crate::starfleet::archive::PastTurn;
use crate::starfleet::rules::Galaxy;

pub fn step(hindsight: &Hindsight<Starfleet>, part: usize) -> Option<Outputs> {
    let sight = hindsight.sight;
    let view = sight.view(Viewer::Referee)?;
    let outlook = &Outlook::new(sight, &view)?;
    let galaxy = view.galaxy.as_ref()?;
    let number = view.turn as usize - 1;
    let mut led = LedPanel::default();
    if let Some(battle) = view.last_turn.battles.get(part) {
        let mut table = table::battle_table(outlook, battle, true);
        table.instruction = format!("Turn {number}: the battle at {}.", battle.at?);
        let picture = displays::battle(battle, true, &view, &mut led);
        return Some(Outputs::still(picture, led, table.on(sight.paper())));
    }

    let turn = PastTurn { number, report: &view.last_turn, side: None, before: None, after: None };
    let title = if number == 0 { "The start".into() } else { format!("After turn {number}") };
    let mut table = table::galaxy_table(outlook, &title, Some(turn));
    if let Some(verdict) = tables::verdict(sight, |side| outlook.names.name(side).into()) {
        table.news.push(News::plain(prompt::reason(outlook)));
        table.instruction = format!("{verdict}.");
    } else if number == 0 {
        table.instruction = "The galaxy before the first turn.".into();
    } else {
        table.news = outlook.news(turn);
        table.instruction = format!("The galaxy after turn {number}.");
    }
    led.write(2, &format!("{number:>4}"));
    Some(Outputs::still(planets(galaxy), led, table.on(sight.paper())))
}

fn planets(galaxy: &Galaxy) -> Picture {
    let mut picture = Picture::BLANK;
    for planet in &galaxy.planets {
        picture.set(planet.at.x(), planet.at.y());
    }
    picture
}
