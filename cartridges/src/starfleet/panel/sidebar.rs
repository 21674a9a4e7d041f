//! Beside the starmap: the treasury, the shipyard and the ships that can still move.

use fathom_machine::sheet::{Area, Paint, Pane, TextStyle};
use fathom_machine::{Player, Seat};

use super::art::{self, INKS};
use super::draft::{Draft, Scope};
use super::{Sight, prompt};
use crate::ink;
use crate::starfleet::rules::{Action, Class, Galaxy, MOST_OF_A_CLASS, Ship, View};

const WIDTH: f32 = 234.0;
const ROWS: usize = 6;

fn blank(view: &View, turn: u32) -> Pane {
    let mut pane = Pane::new("sidebar", (454.0, 0.0));
    pane.text((0.0, 16.0), format!("Turn {}", turn.min(view.limit)), ink::TITLE);
    pane.text((WIDTH, 18.0), format!("of {} at most", view.limit), ink::NOTE.right());
    pane
}

/// Who is playing, while nobody here is giving orders.
pub fn players(view: &View, turn: u32, sight: Sight, button: Option<&str>) -> Pane {
    let mut pane = blank(view, turn);
    ink::section(&mut pane, (0.0, 56.0), WIDTH, "Players", "");
    let seated = (0..4).filter(|&side| sight.options().player(Seat(side)) != Player::None);
    for (y, side) in (0_u8..).map(|row| 88.0 + 26.0 * f32::from(row)).zip(seated) {
        pane.text((0.0, y), format!("Player {}", side + 1), ink::HEADING.coloured(INKS[side]));
        pane.text((68.0, y), sight.who(Seat(side)), ink::NOTE);
        let income = view.galaxy.as_ref().and_then(|galaxy| {
            Some(format!("income {}", galaxy.empires[side].as_ref()?.income(side)))
        });
        let is_thinking = button.is_none() && sight.awaited().contains(Seat(side));
        let state = match (view.is_in_the_game[side], is_thinking) {
            (false, _) => "out",
            (_, true) => "to move",
            _ => "",
        };
        pane.text((WIDTH, y), income.unwrap_or(state.into()), ink::BODY.right());
    }
    if let Some(galaxy) = &view.galaxy {
        holdings(&mut pane, galaxy, view);
    }
    if let Some(label) = button {
        ink::main_button(&mut pane, "go", Area::new(0.0, 518.0, WIDTH, 42.0), label);
    }
    pane
}

/// What each empire has, once nothing is secret.
fn holdings(pane: &mut Pane, galaxy: &Galaxy, view: &View) {
    ink::section(pane, (0.0, 214.0), WIDTH, "Empires", "");
    let columns = [60.0, 118.0, 170.0, WIDTH];
    for (x, title) in columns.into_iter().zip(["planets", "credits", "ships", "strength"]) {
        pane.text((x, 242.0), title, ink::NOTE.right());
    }
    let living = galaxy
        .empires
        .iter()
        .enumerate()
        .filter_map(|(side, empire)| Some((side, empire.as_ref()?)));
    for (y, (side, empire)) in (0_u8..).map(|row| 266.0 + 24.0 * f32::from(row)).zip(living) {
        let planets = galaxy.planets.iter().filter(|planet| planet.owner == Some(side)).count();
        let strength = view.costs.total(empire.ships.iter().map(|ship| ship.class));
        pane.text((0.0, y), (side + 1).to_string(), ink::HEADING.coloured(INKS[side]));
        for (x, figure) in columns.into_iter().zip([
            planets as u32,
            empire.credits,
            empire.ships.len() as u32,
            strength,
        ]) {
            pane.text((x, y), figure.to_string(), ink::BODY.right());
        }
    }
}

pub fn orders(view: &View, draft: &Draft) -> Pane {
    let mut pane = blank(view, view.turn);
    let colour = INKS[draft.side];
    pane.text(
        (0.0, 46.0),
        format!(
            "{} credit{}",
            draft.empire.credits,
            if draft.empire.credits == 1 { "" } else { "s" }
        ),
        TextStyle::new(16.0, colour).bold(),
    );
    pane.text(
        (WIDTH, 47.0),
        format!("income {}", draft.empire.income(draft.side)),
        ink::BODY.right(),
    );
    shipyard(&mut pane, draft);
    squadrons(&mut pane, draft);
    let hovers = [
        "One ship",
        "All of its class in its space",
        "All in its space",
        "Every warship, wherever it is",
    ];
    let labels = ["One", "Class", "Stack", "Fleet"].into_iter().zip(hovers);
    for (((scope, name), (label, hover)), area) in
        Scope::ALL.into_iter().zip(labels).zip(ink::columns(Area::new(0.0, 486.0, WIDTH, 26.0), 4))
    {
        ink::chip(&mut pane, area, label, scope == draft.scope);
        pane.button(format!("scope-{name}"), area, hover);
    }
    let buttons = [
        ("next", "Next", "Take up the next ship that can move"),
        ("back", "Back", "Take back the last move or build"),
    ];
    for ((name, label, hover), area) in
        buttons.into_iter().zip(ink::columns(Area::new(0.0, 518.0, WIDTH, 42.0), 4))
    {
        ink::chip(&mut pane, area, label, false);
        pane.button(name, area, hover);
    }
    ink::main_button(&mut pane, "go", Area::new(119.0, 518.0, 115.0, 42.0), "GO");
    pane
}

fn shipyard(pane: &mut Pane, draft: &Draft) {
    ink::section(pane, (0.0, 78.0), WIDTH, "Shipyard", "click to build");
    for (row, class) in (0_u8..).zip(Class::ALL) {
        let area = Area::new(0.0, 97.0 + 29.0 * f32::from(row), WIDTH, 26.0);
        let cost = draft.costs.of(class);
        let count = draft.empire.count(class);
        let y = area.centre().1;
        let alpha = if cost <= draft.empire.credits && count < MOST_OF_A_CLASS { 255 } else { 110 };
        ink::card(pane, area, draft.yard == Some(class));
        art::ship(pane, (22.0, y), class, 15.0, Paint::fill(INKS[draft.side].alpha(alpha)));
        let name = class.name()[..1].to_uppercase() + &class.name()[1..];
        pane.text((44.0, y), name, ink::BODY.bold().coloured(ink::BLACK.alpha(alpha)));
        pane.text(
            (160.0, y),
            cost.to_string(),
            ink::BODY.coloured(ink::BLACK.alpha(alpha)).right(),
        );
        for slot in 0..MOST_OF_A_CLASS {
            pane.circle(
                (174.0 + 10.0 * slot as f32, y),
                3.4,
                Paint::fill(if slot < count { INKS[draft.side] } else { ink::RULE }),
            );
        }
        let role = match class {
            Class::Cargo => "Adds 1 to the income of a free planet or one of yours".into(),
            Class::Scout => "Explores 2 spaces round it".into(),
            _ => format!("Captures a planet whose income is under {}", class as u8),
        };
        pane.button(
            Action::Build(class).to_string(),
            area,
            format!("Cost and strength {cost}. {role}"),
        );
    }
}

/// The rows round the ships in hand.
fn squadrons(pane: &mut Pane, draft: &Draft) {
    let all = draft.empire.squadrons();
    let going = draft.going();
    let waiting = draft.empire.ships.iter().filter(|ship| ship.can_move).count();
    ink::section(
        pane,
        (0.0, 292.0),
        WIDTH,
        "To move",
        &match (waiting, all.len().saturating_sub(ROWS)) {
            (0, _) => String::new(),
            (_, 0) => format!("{waiting} left"),
            _ => format!("{waiting} left; Next shows more"),
        },
    );
    if all.is_empty() {
        pane.text(
            (0.0, 324.0),
            "No ship has a move left. New ships guard your home now, and move next turn.",
            ink::NOTE.wrapped(WIDTH),
        );
    }
    let place = all.iter().position(|&squadron| Some(squadron) == draft.in_hand).unwrap_or(0);
    let first = place.saturating_sub(2).min(all.len().saturating_sub(ROWS));
    for (row, (index, &(class, at))) in (0_u8..).zip(all.iter().enumerate().skip(first).take(ROWS))
    {
        let area = Area::new(0.0, 311.0 + 28.0 * f32::from(row), WIDTH, 26.0);
        let ship = Ship { class, at, can_move: true };
        if going.contains(&ship) {
            pane.rectangle(area, 7.0, Paint::fill(ink::AMBER.alpha(150)));
        }
        art::ship(pane, (22.0, area.centre().1), class, 15.0, Paint::fill(INKS[draft.side]));
        pane.text(
            (44.0, area.centre().1),
            prompt::ships(class, draft.empire.ships.iter().filter(|&&other| other == ship).count()),
            ink::BODY,
        );
        pane.text((WIDTH - 8.0, area.centre().1), format!("at {at}"), ink::NOTE.right());
        pane.button(format!("pick-{index}"), area, "");
    }
}
