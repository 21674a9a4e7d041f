//! The words that say what has happened and what to do next.

use fathom_machine::{Outcome, Seat, Viewer};

use super::command::Command;
use super::draft::{Draft, Scope};
use super::turns::Volley;
use super::{Bridge, Sight};
use crate::duel::Phase;
use crate::starfleet::rules::{Battle, Class, Force, MOST_OF_A_CLASS, Report, View};

pub fn ships(class: Class, count: usize) -> String {
    let ending = if class == Class::Cargo { "es" } else { "s" };
    format!("{count} {}{}", class.name(), if count == 1 { "" } else { ending })
}

/// The prompt, and the command that it suggests.
pub fn prompt(bridge: &Bridge, view: &View, sight: Sight) -> (String, Option<Command>) {
    if let Some(&volley) = bridge.flow.still() {
        return (commentary(volley, view, sight), None);
    }
    match bridge.flow.phase() {
        Phase::Orders(draft) => {
            let (advice, command) = orders(draft, view);
            match &bridge.flow.refusal {
                Some(refusal) => (format!("{refusal} {advice}"), command),
                None => (advice, command),
            }
        }
        Phase::HandOver(Seat(side)) => {
            (crate::ink::hand_over_prompt(&format!("player {}", side + 1), "GO"), Some(Command::Go))
        }
        Phase::Final => (
            format!("{}{}. Press GO for a new game.", fate(sight), verdict(view, sight)),
            Some(Command::Go),
        ),
        _ if sight.seats().iter().all(|seat| !view.is_in_the_game[seat.0]) => {
            (format!("{}The others fight on, and their battles are shown.", fate(sight)), None)
        }
        _ => ("Your orders are given. Stand by for the others.".into(), None),
    }
}

fn commentary(volley: Volley, view: &View, sight: Sight) -> String {
    let battles = &view.last_turn.battles;
    let result = battles
        .get(volley.index)
        .filter(|_| volley.shows_losses)
        .map_or(String::new(), |battle| format!(" {}.", outcome(battle, view)));
    // A fall is not told before its battle has been shown.
    let is_falling = view.last_turn.fallen.iter().any(|fall| Some(fall.0) == view.side);
    let fate = if is_falling { String::new() } else { fate(sight) };
    format!("{fate}Battle {} of {}.{result} GO skips ahead.", volley.index + 1, battles.len())
}

/// How this handset's one player went out, as a sentence and a space.
fn fate(sight: Sight) -> String {
    let seat = sight.sole_seat();
    let reports = sight.tracker(Viewer::Public).into_iter().flat_map(|archive| &archive.0);
    let mut falls = (1..)
        .zip(reports)
        .flat_map(|(turn, report)| report.fallen.iter().map(move |&(side, by)| (turn, side, by)));
    let own = falls.find(|&(_, side, _)| seat == Some(Seat(side)));
    own.map(|(turn, _, by)| {
        format!("You are out: player {} took your home on turn {turn}. ", by + 1)
    })
    .unwrap_or_default()
}

pub fn verdict(view: &View, sight: Sight) -> String {
    match (sight.outcome(), view.is_in_the_game.into_iter().filter(|&is_in| is_in).count()) {
        (Some(Outcome::Won(side)), 1) => format!("Player {} wins by conquest", side + 1),
        (Some(Outcome::Won(side)), _) => format!("Player {} wins on income", side + 1),
        (_, 0) => "A draw: the last homes fell together".into(),
        _ => "A draw on income".into(),
    }
}

fn orders(draft: &Draft, view: &View) -> (String, Option<Command>) {
    let going = draft.going();
    let empire = &draft.empire;
    let who = format!("Player {}:", draft.side + 1);
    let can_build = Class::ALL.into_iter().any(|class| {
        draft.costs.of(class) <= empire.credits && empire.count(class) < MOST_OF_A_CLASS
    });
    let words = match (draft.yard, draft.in_hand) {
        (Some(class), _) => format!(
            "{who} the arrows pick a class, and GO builds a {}. BUILD goes back to the map, where GO ends the turn.",
            class.name()
        ),
        (_, Some((class, _)))
            if going.iter().all(|ship| ship.class == class) && !going.is_empty() =>
        {
            let hint = match class {
                Class::Cargo => "On a free planet or yours, each adds 1 income.",
                Class::Scout => "It explores most from the edge of the fog.",
                _ => "Its class must exceed a planet's income to take it.",
            };
            format!(
                "{who} click the map, or use the arrows and SEND, to move {}. {hint} GO leaves the rest.",
                ships(class, going.len())
            )
        }
        (_, Some(_)) => {
            let kind = if draft.scope == Scope::Fleet { "warship" } else { "ship" };
            let strength = draft.costs.total(going.iter().map(|ship| ship.class));
            format!(
                "{who} click the map, or use the arrows and SEND, to move {} {kind}{} of strength {strength}. A home defends with {} and its ships.",
                going.len(),
                if going.len() == 1 { "" } else { "s" },
                draft.costs.home_defence()
            )
        }
        _ if can_build && view.turn == 1 => {
            return (
                format!(
                    "{who} build first: a scout to explore, cargoes to colonise. Click their names, or press BUILD. Then GO."
                ),
                Some(Command::Yard),
            );
        }
        _ if can_build => format!(
            "{who} click a ship's name to build it, or press BUILD. GO ends the turn, and credits are kept."
        ),
        _ => {
            return (
                format!("{who} press GO to end the turn, or BACK to think again."),
                Some(Command::Go),
            );
        }
    };
    (words, None)
}

fn outcome(battle: &Battle, view: &View) -> String {
    let losses = battle.forces.iter().filter(|force| !force.losses.is_empty());
    let losses: Vec<String> = losses
        .map(|force| {
            format!(
                "Player {} loses strength {}",
                force.side + 1,
                view.costs.total(force.losses.iter().copied())
            )
        })
        .collect();
    if losses.is_empty() { "No ship is lost".into() } else { losses.join(". ") }
}

/// The last turn in a few lines, the gravest first.
pub fn reports(report: &Report, view: &View) -> Vec<String> {
    let fallen = report
        .fallen
        .iter()
        .map(|(side, by)| format!("Player {}'s home has fallen to player {}.", side + 1, by + 1));
    let places = |taker: usize| {
        let captures = report.captures.iter().filter(|capture| capture.by == taker);
        let places: Vec<String> = captures.map(|capture| capture.planet.at.to_string()).collect();
        let (named, more) = places.split_at(places.len().min(10));
        let (who, whose) = match view.side {
            Some(side) if side == taker => ("You".into(), ""),
            side => (format!("Player {}", taker + 1), side.map_or("", |_| " from you")),
        };
        let more = if more.is_empty() { "" } else { " and more" };
        (!named.is_empty()).then(|| format!("{who} took {}{more}{whose}.", named.join(", ")))
    };
    let battles = report.battles.iter().rev().map(|battle| {
        let force = |force: &Force| {
            let is_ours = view.side == Some(force.side);
            let who = if is_ours { "you".into() } else { format!("player {}", force.side + 1) };
            match view.costs.total(force.losses.iter().copied()) {
                0 => format!("{who} had strength {}", force.strength),
                lost => format!("{who} lost {lost} of {}", force.strength),
            }
        };
        let forces: Vec<String> = battle.forces.iter().take(2).map(force).collect();
        let place = battle.at.map_or(String::new(), |at| format!(" at {at}"));
        let others = if battle.forces.len() > 2 { "; and others" } else { "" };
        format!("Battle{place}: {}{others}.", forces.join("; "))
    });
    fallen.chain((0..4).filter_map(places)).chain(battles).collect()
}
