//! A step of a review: one move or shot, beside both vessels' orders and supplies.

use fathom_kit::table::News;
use fathom_machine::{LedPanel, Outputs, Viewer};

use super::moment::{Action, Moment};
use super::report::{Reporter, ordinal};
use super::{controls, displays, table};
use crate::duel::Hindsight;
use crate::sea_duel::SeaDuel;
use crate::sea_duel::rules::{Battle, Both, Event, Vessel};

pub(super) fn step(hindsight: &Hindsight<SeaDuel>, part: usize) -> Option<Outputs> {
    let sight = hindsight.sight;
    let view = sight.view(Viewer::Referee)?;
    let battle = hindsight.events.first().map_or(
        Battle { fleet: view.fleet, score: view.score, orders: Both::default() },
        |Event::Battle(battle)| (**battle).clone(),
    );
    let steps = battle.incidents().len();
    let is_last = part + 1 >= steps;
    let logged = (view.battles as usize).saturating_sub(usize::from(!is_last));
    let moment = Moment::during(Action::until(&battle, part + 1), view, logged);
    let action = moment.action.as_ref()?;

    let mut table = table::showing(action, &moment, sight);
    table.instruction = match action.current() {
        Some(incident) => {
            let segment = ordinal(incident.segment);
            format!("Step {} of {steps} in this battle, in the {segment} segment.", part + 1)
        }
        None if moment.number == 0 => "The vessels take up their places.".into(),
        None => "Neither vessel moves or fires.".into(),
    };
    if moment.number == 0 {
        table.title = "The start".into();
    }
    let reason = Reporter::new(sight).reason(&moment.view).filter(|_| is_last);
    table.news.extend(reason.map(News::plain));
    let left = |vessel: Vessel| {
        controls::supplies(moment.view.programs[vessel].and_then(|program| program.supplies))
    };
    table.controls = Some(controls::for_battle(battle.orders, action, left, None, sight.paper()));

    let mut led = LedPanel::default();
    led.write(0, &format!("{}{}", moment.score.ship, moment.score.sub));
    let sheet = table::finish(table, None, &moment, sight);
    Some(Outputs::still(displays::sea(action.fleet()), led, sheet))
}
