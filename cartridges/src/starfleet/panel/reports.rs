//! A past turn in plain words: as a few pieces of news, and in full as a row of the log.

use fathom_kit::palette::NOTE;
use fathom_kit::table::{News, Part};
use fathom_kit::{column, log_row, text};

use super::outlook::Outlook;
use super::wording::{Names, counted, fleet, income, list};
use crate::starfleet::archive::PastTurn;
use crate::starfleet::rules::{Battle, Class, Costs, Force, Sighting};

/// News names no more spaces than this in a row.
const MOST_PLACES: usize = 3;
/// The log lists this many turns, round the one that is chosen.
const LOG_ROWS: usize = 60;

/// The gravest first: homes, battles, planets, and then what the scouts saw.
pub fn news(outlook: &Outlook, turn: PastTurn) -> Vec<News> {
    let names = &outlook.names;
    let battles = battles_in_brief(turn, names, outlook.view.costs);
    let planets = planets(turn, names, MOST_PLACES);
    let mut battles_and_planets = [battles, planets];
    if !turn.report.battles.iter().any(|battle| battle.at.is_some()) {
        battles_and_planets.reverse();
    }
    let pieces = [homes(turn, names)].into_iter().chain(battles_and_planets);
    let mut news: Vec<News> = pieces.flatten().collect();
    if news.len() < 2 {
        news.extend(exploration(turn).map(News::plain));
    }
    if news.is_empty() {
        let what = if turn.after.is_some() { "nothing to report" } else { "no battles" };
        news.push(News::plain(format!("Turn {} brought {what}.", turn.number)));
    }
    news
}

/// Every turn's report, the latest first.
pub fn log(outlook: &Outlook) -> Option<Part> {
    let paper = outlook.paper();
    let latest = outlook.archive.reports.len();
    let ahead = paper.turn.map_or(0, |chosen| latest.saturating_sub(chosen));
    let skipped = ahead.saturating_sub(LOG_ROWS / 2).min(latest.saturating_sub(LOG_ROWS));
    let row = |turn: PastTurn| {
        log_row(paper, turn.number, turn.number.to_string(), in_full(outlook, turn))
    };
    let mut rows: Vec<Part> =
        outlook.archive.turns().skip(skipped).take(LOG_ROWS).map(row).collect();
    if skipped + LOG_ROWS < latest {
        rows.push(text("Choose the last row to list earlier turns.", NOTE));
    }
    (latest > 0).then(|| column(rows).gap(3.0))
}

pub fn in_full(outlook: &Outlook, turn: PastTurn) -> String {
    let names = &outlook.names;
    let mut sentences: Vec<String> =
        homes(turn, names).into_iter().map(|news| news.words).collect();
    for battle in &turn.report.battles {
        sentences.push(format!("{} {}", line_up(battle, names), losses(battle, names)));
    }
    sentences.extend(planets(turn, names, usize::MAX).map(|news| news.words));
    sentences.extend(exploration(turn));
    if sentences.is_empty() { "Nothing to report.".into() } else { sentences.join(" ") }
}

/// "Battle at C6: your strength 8 against Ann's 4."
pub fn line_up(battle: &Battle, names: &Names) -> String {
    let mut forces: Vec<&Force> = battle.forces.iter().collect();
    forces.sort_by_key(|force| !names.is_own(force.side));
    let side = |(place, force): (usize, &&Force)| {
        let unit = if place == 0 { "strength " } else { "" };
        format!("{} {unit}{}", names.possessive(force.side), force.strength)
    };
    let sides: Vec<String> = forces.iter().enumerate().map(side).collect();
    let place = battle.at.map_or("A distant battle".into(), |at| format!("Battle at {at}"));
    format!("{place}: {}.", sides.join(" against "))
}

/// Who lost what, or why nobody did.
pub fn losses(battle: &Battle, names: &Names) -> String {
    let losers = battle.forces.iter().filter(|force| !force.losses.is_empty());
    let loss = |force: &Force| {
        let is_one_class = force.losses.first() == force.losses.last();
        let ships =
            if is_one_class { fleet(&force.losses) } else { counted(force.losses.len(), "ship") };
        format!("{} lost {ships}.", names.subject(force.side))
    };
    let sentences: Vec<String> = losers.map(loss).collect();
    if !sentences.is_empty() {
        sentences.join(" ")
    } else if battle.forces.windows(2).all(|pair| pair[0].strength == pair[1].strength) {
        "A tie costs nothing.".into()
    } else {
        "No ship was lost.".into()
    }
}

/// "Ann took your home"
pub fn fall((side, by): (usize, usize), names: &Names) -> String {
    format!("{} took {} home", names.subject(by), names.possessive(side))
}

fn homes(turn: PastTurn, names: &Names) -> Option<News> {
    let fallen = &turn.report.fallen;
    let mut sentences: Vec<String> =
        fallen.iter().map(|&one| format!("{}.", fall(one, names))).collect();
    for home in turn.planets_found().into_iter().filter(|planet| planet.is_home) {
        sentences.push(format!("You found {} at {}!", names.planet(home), home.at));
    }
    let words = Some(sentences.join(" ")).filter(|words| !words.is_empty())?;
    Some(match fallen[..] {
        _ if fallen.iter().any(|fall| names.is_own(fall.0)) => News::bad(words),
        [(_, by), ..] if !names.is_own(by) => News::plain(words),
        _ => News::good(words),
    })
}

fn battles_in_brief(turn: PastTurn, names: &Names, costs: Costs) -> Option<News> {
    let all = &turn.report.battles;
    let placed: Vec<&Battle> = all.iter().filter(|battle| battle.at.is_some()).collect();
    let lost = |is_own: bool| {
        let forces = placed.iter().flat_map(|battle| &battle.forces);
        let forces = forces.filter(|force| names.is_own(force.side) == is_own);
        costs.total(forces.flat_map(|force| force.losses.iter().copied()))
    };
    let places = list(placed.iter().filter_map(|battle| battle.at), MOST_PLACES);
    let count = counted(placed.len(), "battle");
    let words = match (&placed[..], &all[..]) {
        (_, []) => return None,
        (&[battle], _) | ([], [battle]) if battle.forces.len() == 2 => {
            format!("{} {}", line_up(battle, names), losses(battle, names))
        }
        ([], _) => format!("Turn {} had {}.", turn.number, counted(all.len(), "distant battle")),
        _ if turn.side.is_none() => format!("{count}, at {places}."),
        _ if lost(true) + lost(false) == 0 => format!("{count}, at {places}, with no losses."),
        _ => format!(
            "{count}, at {places}: you lost strength {}, and your rivals {}.",
            lost(true),
            lost(false)
        ),
    };
    Some(match lost(true).cmp(&lost(false)) {
        std::cmp::Ordering::Greater => News::bad(words),
        std::cmp::Ordering::Less if turn.side.is_some() => News::good(words),
        _ => News::plain(words),
    })
}

fn planets(turn: PastTurn, names: &Names, most: usize) -> Option<News> {
    let Some(side) = turn.side else {
        let places = turn.report.captures.iter().map(|capture| capture.planet.at);
        let words = format!("Planets changed hands at {}.", list(places, most));
        return (!turn.report.captures.is_empty()).then(|| News::plain(words));
    };
    let (before, after) = turn.before.zip(turn.after)?;
    let lost = turn.planets_lost();
    let won = turn.planets_won();
    let mut sentences = Vec::new();
    match turn.report.captures.iter().find(|capture| capture.by != side) {
        Some(capture) if lost.len() == 1 => {
            sentences.push(format!("{} took {} from you.", names.name(capture.by), lost[0]));
        }
        Some(_) => sentences.push(format!("Rivals took {} from you.", list(&lost, most))),
        None => {}
    }
    if !won.is_empty() {
        sentences.push(format!("You took {}.", list(&won, most)));
    }
    // News has room for two of these sentences, and the income.
    let room = if most == MOST_PLACES { 2 } else { usize::MAX };
    sentences.extend(resistance(turn));
    match turn.planets_colonised()[..] {
        [] => {}
        [planet] => sentences.push(format!("Cargo raised {} to {}.", planet.at, income(planet))),
        ref several => {
            let places = list(several.iter().map(|planet| planet.at), most);
            sentences.push(format!("Cargoes landed at {places}."));
        }
    }
    sentences.truncate(room);
    if after.income(side) != before.income(side) {
        sentences.push(format!("You now earn {}.", after.income(side)));
    }
    let words = Some(sentences.join(" ")).filter(|words| !words.is_empty())?;
    Some(match (lost.is_empty(), won.is_empty() && after.income(side) <= before.income(side)) {
        (false, _) => News::bad(words),
        (true, true) => News::plain(words),
        (true, false) => News::good(words),
    })
}

/// Why ships that met nobody at a rival's planet have not taken it.
fn resistance(turn: PastTurn) -> Option<String> {
    let after = turn.after?;
    let has_held_out = |seen: &&Sighting| {
        let at = seen.planet.at;
        seen.planet.owner.is_some_and(|owner| Some(owner) != turn.side)
            && after.ships.iter().any(|ship| ship.at == at)
            && turn.report.battles.iter().all(|battle| battle.at != Some(at))
    };
    let planet = after.sightings.iter().find(has_held_out)?.planet;
    let least = Class::least_to_capture(planet.income)?;
    Some(format!("{} held out: only a {} or better takes it.", planet.at, least.name()))
}

fn exploration(turn: PastTurn) -> Option<String> {
    let (before, after) = turn.before.zip(turn.after)?;
    let explored = after.explored.count().saturating_sub(before.explored.count());
    let found = match turn.planets_found().len() {
        0 => "no planet".into(),
        count => counted(count, "planet"),
    };
    let words = format!("Scouts explored {} and found {found}.", counted(explored, "space"));
    (explored > 0).then_some(words)
}
