//! A step of a review: one battle, or the whole galaxy as a turn left it.

use fathom_machine::sheet::Pane;
use fathom_machine::{LedPanel, Outputs, Picture, Sheet, Viewer};

use super::{battle_sheet, displays, prompt, sidebar, starmap, table};
use crate::duel::Hindsight;
use crate::starfleet::Starfleet;
use crate::starfleet::rules::Galaxy;

pub fn step(hindsight: &Hindsight<Starfleet>, part: usize) -> Option<Outputs> {
    let sight = hindsight.sight;
    let view = hindsight.sight.view(Viewer::Referee)?;
    let galaxy = view.galaxy.as_ref()?;
    let turn = view.turn - 1;
    let mut led = LedPanel::default();
    let players = sidebar::players(&view, turn, sight, None);
    if let Some(battle) = view.last_turn.battles.get(part) {
        let mut sheet = Sheet::new(format!("Turn {turn}: the battle at {}.", battle.at?));
        sheet.panes = vec![battle_sheet::pane(battle, true), players];
        let picture = displays::battle(battle, true, &view, &mut led);
        return Some(Outputs::still(picture, led, sheet));
    }
    let mut sheet = Sheet::new(match (turn, sight.outcome()) {
        (0, _) => "The galaxy before the first turn.".into(),
        (_, None) => format!("The galaxy after turn {turn}."),
        (_, Some(_)) => format!("{}.", prompt::verdict(&view, sight)),
    });
    let mut page = Pane::new("page", (0.0, 0.0));
    table::report(&mut page, &view);
    sheet.panes = vec![starmap::revealed(galaxy), players, page];
    led.write(2, &format!("{turn:>4}"));
    Some(Outputs::still(planets(galaxy), led, sheet))
}

fn planets(galaxy: &Galaxy) -> Picture {
    let mut picture = Picture::BLANK;
    galaxy.planets.iter().for_each(|planet| picture.set(planet.at.x(), planet.at.y()));
    picture
}
