//! The viewer's treasury, and the list of players.

use fathom_kit::palette::{BODY, HEADING, NOTE};
use fathom_kit::table::{self, Part};
use fathom_kit::{column, row, text};
use fathom_machine::Seat;
use fathom_machine::sheet::TextStyle;

use super::art::INKS;
use super::outlook::Outlook;
use super::wording::{counted, seated};
use crate::starfleet::rules::{Empire, Galaxy};

/// Credits and income. Where rivals share the handset, it says whose they are.
pub fn treasury(outlook: &Outlook, empire: &Empire, side: usize) -> Part {
    let is_small = table::is_small(outlook.paper());
    let large = TextStyle::new(if is_small { 14.0 } else { 21.0 }, INKS[side]).bold();
    let credits = text(counted(empire.credits as usize, "credit"), large).stretch();
    let mut remark = format!("+{} a turn", empire.income(side));
    let left = empire.ships.iter().filter(|ship| ship.can_move).count();
    let is_writing = outlook.sight.awaited().contains(Seat(side));
    if is_small && is_writing && left > 0 && !outlook.sight.is_shared() {
        remark = format!("{remark} · {} to move", counted(left, "ship"));
    }
    let owner = outlook.sight.is_shared().then(|| text(outlook.names.name(side), HEADING));
    let figures = [credits, text(remark, BODY)];
    if is_small {
        row(owner.into_iter().chain(figures)).aligned().gap(10.0)
    } else {
        column(owner.into_iter().chain([row(figures).aligned()]))
    }
}

/// Who is playing, and who is awaited. Once nothing is secret, it says what each has.
pub fn list(outlook: &Outlook) -> Part {
    let player = |side: usize| {
        let name = format!("{}  {}", side + 1, outlook.names.subject(side));
        let state = match &outlook.view.galaxy {
            _ if !outlook.view.is_in_the_game[side] => "Out".into(),
            Some(galaxy) => holdings(outlook, galaxy, side),
            None if outlook.sight.awaited().contains(Seat(side)) => "Giving orders".into(),
            None => "Ready".into(),
        };
        let name = text(name, BODY.bold().coloured(INKS[side])).stretch();
        row([name, text(state, NOTE)]).wrapping().aligned()
    };
    column(seated(outlook.sight).map(player)).gap(3.0)
}

fn holdings(outlook: &Outlook, galaxy: &Galaxy, side: usize) -> String {
    let Some(empire) = &galaxy.empires[side] else { return String::new() };
    let planets = galaxy.planets.iter().filter(|planet| planet.owner == Some(side)).count();
    format!(
        "Income {} from {}. {} of strength {}, and {}.",
        empire.income(side),
        counted(planets, "planet"),
        counted(empire.ships.len(), "ship"),
        outlook.view.costs.total(empire.ships.iter().map(|ship| ship.class)),
        counted(empire.credits as usize, "credit")
    )
}
