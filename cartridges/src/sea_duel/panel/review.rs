//! A step of a review: one move or shot, beside both vessels' orders and supplies.

use fathom_machine::sheet::Pane;
use fathom_machine::{LedPanel, Outputs, Sheet, Viewer};

use super::table::Moment;
use super::{chart, displays, prompt, sidebar};
use crate::duel::Hindsight;
use crate::ink;
use crate::sea_duel::SeaDuel;
use crate::sea_duel::rules::{Battle, Both, Event};

pub(super) fn step(hindsight: &Hindsight<SeaDuel>, part: usize) -> Option<Outputs> {
    let view = hindsight.sight.view(Viewer::Referee)?;
    let battle = hindsight.events.first().map_or(
        Battle { fleet: view.fleet, score: view.score, orders: Both::default() },
        |Event::Battle(battle)| (**battle).clone(),
    );
    let mut incidents = battle.incidents();
    let ending = view.ending.filter(|_| part + 1 >= incidents.len());
    incidents.truncate(part + 1);
    let mut words = match incidents.last() {
        Some(last) => format!(
            "The {} segment: {}",
            prompt::ordinal(last.segment),
            prompt::action(last, false)
        ),
        None if view.battles == 0 => "The vessels take up their places.".into(),
        None => "Neither vessel moves or fires.".into(),
    };
    words.extend(
        ending.map(|ending| {
            format!(" {}. {}", prompt::verdict(ending), prompt::reason(ending, &view))
        }),
    );
    let score = incidents.last().map_or(battle.score, |last| last.score);
    let moment = Moment {
        number: view.battles,
        logged: 0,
        start: battle.fleet,
        incidents,
        flight: None,
        score,
        view,
    };

    let mut sheet = Sheet::new(words);
    let mut sea = chart::sea();
    let mut page = Pane::new("page", (0.0, 0.0));
    chart::battle(&mut sea, &moment);
    let title =
        if moment.number == 0 { "Start".into() } else { format!("Battle {}", moment.number) };
    page.text((8.0, 20.0), title, ink::TITLE);
    sheet.panes = vec![sea, page, sidebar::for_review(&moment, battle.orders, hindsight.sight)];
    let mut led = LedPanel::default();
    led.write(0, &format!("{}{}", score.ship, score.sub));
    Some(Outputs::still(displays::sea(moment.fleet()), led, sheet))
}
