//! What is in a space, and what an order would do, from what the player knows.

use fathom_kit::table::Preview;

use super::chart::{Chart, Marking};
use super::command::{Command, JOIN};
use super::draft::Draft;
use super::outlook::Outlook;
use super::wording::{counted, fleet, income, squadron};
use crate::starfleet::rules::{Action, Class, Empire, Planet, Ship, Space};
use crate::wording::capitalised;

/// The rivals' ships that were left in a space when the player last fought there.
struct Garrison {
    strength: u32,
    turn: usize,
}

/// The space of the board that is pointed at.
pub fn pointed_space(outlook: &Outlook) -> Option<Space> {
    let (x, y) = outlook.paper().pointed_square()?;
    Space::new(x, y)
}

/// What is in a space of a chart, and whose it is. The empire says when a planet was last seen.
pub fn contents(outlook: &Outlook, chart: &Chart, at: Space, empire: Option<&Empire>) -> String {
    let names = &outlook.names;
    let mut words = match chart.planets.iter().find(|planet| planet.at == at) {
        Some(&planet) => {
            let age = empire.map(|empire| age(outlook, empire, at)).unwrap_or_default();
            format!("{at}: {}, {}{age}.", names.planet(planet), income(planet))
        }
        None if chart.fog.has(at) => format!("{at}: unexplored."),
        None => format!("{at}: no planet."),
    };
    for (side, ships) in chart.ships.iter().enumerate() {
        let here = ships.iter().filter(|ship| ship.at == at);
        let classes: Vec<Class> = here.map(|ship| ship.class).collect();
        if !classes.is_empty() {
            let whose = capitalised(&names.possessive(side));
            let strength = outlook.view.costs.total(classes.iter().copied());
            words =
                format!("{words} {whose} ships here: {} (strength {strength}).", fleet(&classes));
        }
    }
    words
}

/// Previews whatever is pointed at, or else the space under the cursor, and marks it on the chart.
pub fn preview(outlook: &Outlook, draft: &Draft, chart: &mut Chart) -> Option<Preview> {
    let paper = outlook.paper();
    match (paper.pointed_region(), draft.joining()) {
        (Some(JOIN), Some((ships, to))) => return Some(aim(outlook, draft, &ships, to, chart)),
        (Some("go"), _) => return Some(end_of_turn(draft)),
        (Some("back"), _) => return draft.last_step().map(undoing),
        _ => {}
    }
    // A finger cannot hover, so it is told what is in a space as it selects there.
    if let (Some(Command::Select(at)), None) = (draft.last_command, &paper.pointed)
        && paper.is_touch
    {
        return Some(Preview::note(selection(outlook, draft, at)));
    }
    let pointed = pointed_space(outlook);
    let is_on_something_else = pointed.is_none() && paper.pointed.is_some();
    let cursor = (draft.is_pointing && !is_on_something_else).then_some(draft.cursor);
    let at = pointed.or(cursor)?;
    let going = draft.going();
    let is_selectable = draft.empire.squadrons().iter().any(|squadron| squadron.1 == at);
    if going.is_empty() || (pointed.is_some() && is_selectable) {
        chart.marks.push((at, Marking::Target));
        let contents = contents(outlook, chart, at, Some(&draft.empire));
        let offer = if is_selectable && pointed.is_some() { " Click to select." } else { "" };
        return Some(Preview::note(contents + offer));
    }
    let mut preview = aim(outlook, draft, &going, at, chart);
    if cursor == Some(at) && draft.empire.explored.has(at) {
        let how = if draft.is_aimed_by_touch() { " Tap again to send." } else { " SEND confirms." };
        preview.words.push_str(how);
    }
    Some(preview)
}

/// It keeps to two lines of a phone, since a third would lie over the buttons that are wanted next.
fn selection(outlook: &Outlook, draft: &Draft, at: Space) -> String {
    const LONGEST_LIST: usize = 40;
    let here = draft.empire.ships.iter().filter(|ship| ship.at == at);
    let classes: Vec<Class> = here.map(|ship| ship.class).collect();
    let stack = match fleet(&classes) {
        _ if classes.len() == 1 => String::new(),
        list if list.len() <= LONGEST_LIST => format!(", of {list}"),
        _ => format!(", of {}", counted(classes.len(), "ship")),
    };
    let place = draft.empire.planet_at(at).map_or("no planet".into(), |seen| {
        format!("{}, {}", outlook.names.planet(seen.planet), income(seen.planet))
    });
    format!("{} selected{stack}. {at}: {place}.", squadron(&draft.going()))
}

fn aim(outlook: &Outlook, draft: &Draft, ships: &[Ship], to: Space, chart: &mut Chart) -> Preview {
    let preview = sending(outlook, draft, ships, to, chart);
    chart.marks.push((to, if preview.is_warning { Marking::BadTarget } else { Marking::Target }));
    if draft.empire.explored.has(to) {
        chart.courses.extend(ships.iter().map(|ship| (ship.at, to)));
        if ships.iter().any(|ship| ship.class == Class::Scout) {
            chart.show_scouting(to);
        }
    }
    preview
}

fn sending(outlook: &Outlook, draft: &Draft, ships: &[Ship], to: Space, chart: &Chart) -> Preview {
    let empire = &draft.empire;
    if !empire.explored.has(to) {
        return Preview::warning(format!(
            "{to} is unexplored. Ships go only to explored space, so send a scout near it first."
        ));
    }
    // The ships that are there already fight too.
    let arriving = ships.iter().filter(|ship| ship.at != to);
    let present = empire.ships.iter().filter(|ship| ship.at == to);
    let classes: Vec<Class> = arriving.chain(present).map(|ship| ship.class).collect();
    let garrison = garrison(outlook, to, draft.side);
    let mut preview = match empire.planet_at(to).map(|seen| seen.planet) {
        Some(planet) if planet.owner.is_some_and(|owner| owner != draft.side) => {
            attack(outlook, empire, planet, &classes, garrison.as_ref())
        }
        planet => {
            let place = planet.map_or(String::new(), |planet| {
                let age = age(outlook, empire, to);
                format!(", {}, {}{age}", outlook.names.planet(planet), income(planet))
            });
            let verb = if ships.iter().all(|ship| ship.at == to) { "to stay at" } else { "to" };
            let order = format!("{} {verb} {to}{place}.", squadron(ships));
            // Ships move anywhere in a turn, so only the last battle says much about open space.
            let last_turn = outlook.archive.reports.len();
            if let Some(Garrison { strength, .. }) = garrison.filter(|seen| seen.turn == last_turn)
            {
                let ours = draft.costs.total(classes.iter().copied());
                let words =
                    format!("{order} Your strength {ours} against {strength} seen last turn.");
                return Preview { is_warning: ours < strength, ..Preview::of(words) };
            }
            Preview::of(
                order + &planet.map(|planet| landing(planet, ships, &classes)).unwrap_or_default(),
            )
        }
    };
    if ships.iter().any(|ship| ship.class == Class::Scout) && !preview.is_warning {
        let is_new =
            |&at: &Space| chart.fog.has(at) && !chart.marks.contains(&(at, Marking::ToBeExplored));
        let new = counted(to.diamond().filter(is_new).count(), "new space");
        preview.words = format!("{} Explores {new}.", preview.words);
    }
    preview
}

/// What cargoes would do on a planet that is free or the player's.
fn landing(planet: Planet, sent: &[Ship], all_there: &[Class]) -> String {
    let cargoes = all_there.iter().filter(|&&class| class == Class::Cargo).count() as u8;
    let wanted = planet.maximum - planet.income;
    if sent.iter().all(|ship| ship.class != Class::Cargo) {
        String::new()
    } else if wanted == 0 {
        " It is full, so no cargo lands.".into()
    } else if cargoes > wanted {
        format!(" Only {wanted} of {cargoes} cargoes can land.")
    } else {
        format!(" That becomes {} of {}.", planet.income + cargoes, planet.maximum)
    }
}

fn attack(
    outlook: &Outlook,
    empire: &Empire,
    planet: Planet,
    classes: &[Class],
    garrison: Option<&Garrison>,
) -> Preview {
    let costs = outlook.view.costs;
    let ours = costs.total(classes.iter().copied());
    let walls = if planet.is_home { costs.home_defence() } else { 0 };
    let known = walls + garrison.map_or(0, |garrison| garrison.strength);
    let defence = match (garrison, planet.is_home) {
        (Some(Garrison { strength, turn }), true) => {
            format!("{known} ({walls}, and ships of {strength} seen on turn {turn})")
        }
        (Some(Garrison { turn, .. }), false) => format!("{known} seen on turn {turn}"),
        (None, true) => format!("{walls}, plus any ships there"),
        (None, false) => "no known ships".into(),
    };
    let can_capture =
        planet.is_home || classes.iter().any(|class| class.can_capture(planet.income));
    let verdict = match Class::least_to_capture(planet.income) {
        Some(least) if !can_capture => format!(" Only a {} or better takes it.", least.name()),
        _ if ours <= known => " Too weak to take it.".into(),
        _ => String::new(),
    };
    let worth = if planet.is_home {
        String::new()
    } else {
        format!(", {}{}", income(planet), age(outlook, empire, planet.at))
    };
    let words = format!(
        "Attack {} at {}{worth}: your strength {ours} against {defence}.{verdict}",
        outlook.names.planet(planet),
        planet.at
    );
    Preview { is_warning: !verdict.is_empty(), ..Preview::of(words) }
}

fn garrison(outlook: &Outlook, at: Space, side: usize) -> Option<Garrison> {
    let (turn, battle) = outlook.archive.turns().find_map(|turn| {
        Some((turn.number, turn.report.battles.iter().find(|battle| battle.at == Some(at))?))
    })?;
    let is_rival = |other: usize| other != side && outlook.view.is_in_the_game[other];
    let rivals = battle.forces.iter().filter(|force| is_rival(force.side));
    let strength = rivals.map(|force| outlook.view.costs.total(force.survivors())).max()?;
    (strength > 0).then_some(Garrison { strength, turn })
}

/// " on turn 4", for a planet that has not been seen since.
fn age(outlook: &Outlook, empire: &Empire, at: Space) -> String {
    match empire.planet_at(at).map(|seen| seen.turn) {
        Some(turn) if turn + 1 >= outlook.view.turn => String::new(),
        Some(0) => " at the start".into(),
        Some(turn) => format!(" on turn {turn}"),
        None => String::new(),
    }
}

fn end_of_turn(draft: &Draft) -> Preview {
    let credits = counted(draft.empire.credits as usize, "credit");
    if draft.empire.ships.is_empty() && draft.empire.credits > 0 {
        return Preview::warning(format!("Ends the turn with no ships, and {credits} unspent."));
    }
    let unmoved = draft.empire.ships.iter().filter(|ship| ship.can_move).count();
    Preview::of(format!(
        "Ends the turn, with {} unmoved and {credits} kept.",
        counted(unmoved, "ship")
    ))
}

fn undoing(step: &[Action]) -> Preview {
    Preview::of(match step {
        [Action::Build(class)] => format!("Takes back the new {}.", class.name()),
        [Action::Move { to, .. }, ..] => format!("Takes back the move to {to}."),
        _ => "Takes back the order to stay.".into(),
    })
}
