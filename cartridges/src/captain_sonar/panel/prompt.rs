//! The words that say what has been announced and what to do next.

use fathom_machine::Outcome;
use fathom_roms::captain_sonar::HULL;

use super::command::{Command, Order};
use super::post::{Post, Task};
use super::{ControlRoom, Page, hull};
use crate::captain_sonar::rules::{Action, Clue, Crew, Deed, Event, SIDES, Stage, Station, System};

/// What each system is for, in the order of [`System::ALL`].
pub const LESSONS: [&str; 5] = [
    "It runs up to 4 dots, and does 2 damage on its dot and 1 all round it",
    "It is dropped next to us, and set off any time after we have moved on",
    "It asks whether the enemy is in one sector",
    "It makes the enemy give a row, column or sector: one true and one false",
    "It runs 0 to 4 dots in a line, unannounced, to shake off pursuit",
];

/// An announcement in a few words, without its side.
pub fn announcement(Event { side, deed }: Event) -> Option<String> {
    let blast = |weapon, at, damage: [u8; 2]| {
        let own = if damage[side] > 0 { ", own damage" } else { "" };
        format!(
            "{weapon} {at}: {}{own}",
            ["clear", "indirect hit", "direct hit"][usize::from(damage[1 - side])]
        )
    };
    Some(match deed {
        Deed::Torpedo { at, damage } => blast("torpedo", at, damage),
        Deed::Detonated { at, damage } => blast("mine", at, damage),
        Deed::Silence => "silence".into(),
        Deed::Breakdown => "breakdown, 1 damage".into(),
        Deed::Stopped => "stop".into(),
        Deed::Dropped => "mine dropped".into(),
        Deed::Drone { sector, is_there } => {
            format!("drone to sector {sector}: {}", if is_there { "yes" } else { "no" })
        }
        Deed::Sonar => "sonar".into(),
        Deed::Answered { clues: [a, b] } => format!("{a} or {b}"),
        Deed::Surfaced { sector } => format!("surfacing in sector {sector}"),
        Deed::Dived => "diving".into(),
        _ => return None,
    })
}

pub fn verdict(post: &Post) -> String {
    match post.sight.outcome() {
        Some(Outcome::Won(side)) => format!("{} wins", SIDES[side]),
        _ => "A draw".into(),
    }
}

/// The prompt, and the command that it suggests.
pub fn prompt(room: &ControlRoom, post: &Post) -> (String, Option<Command>) {
    let (advice, command) = match (room.hand_over(), &post.crew) {
        (Some(side), _) => (crate::ink::hand_over_prompt(SIDES[side], "GO"), Some(Command::Go)),
        _ if post.view.is_over() => {
            (format!("{}. Press GO for a new game.", verdict(post)), Some(Command::Go))
        }
        (_, Some(crew)) => room.choice.map_or_else(
            || duty(room, post, crew),
            |choice| (aiming(choice, post, crew), Some(Command::Go)),
        ),
        _ => ("Two computer crews are at sea. The shading shows where each can be.".into(), None),
    };
    let said = |&event: &Event| Some(format!("{}: {}. ", SIDES[event.side], announcement(event)?));
    let mut news: Vec<String> = room.flow.refusal.as_ref().map_or_else(
        || room.headlines.iter().filter_map(said).collect(),
        |refusal| vec![format!("{refusal} ")],
    );
    // The prompt has two lines, and the log keeps what does not fit.
    while news.concat().len() + advice.len() > 185 && !news.is_empty() {
        news.remove(0);
    }
    (news.concat() + &advice, command)
}

fn aiming(choice: Action, post: &Post, crew: &Crew) -> String {
    let warning =
        |dot| if crew.at().range_to(dot) <= 1 { ", which will damage us too" } else { "" };
    let is_open = post.legal().contains(&choice);
    match choice {
        Action::Torpedo(dot) | Action::Mine(dot) if !is_open && post.task() == Task::Systems => format!("Dot {dot} will not do. Click a ringed dot, or use the arrows and GO. BACK keeps the weapon."),
        Action::Start(dot) => {
            let caution = crate::ink::cursor_caution(post.sight.options().player(Station::Captain.seat(1 - post.side)));
            format!("{} Captain: choose where to start. Click a dot, or use the arrows. GO starts on dot {dot}.{caution}", SIDES[post.side])
        }
        Action::Cross(symbol) => {
            let harm = ["stops torpedo and mine", "stops drone and sonar", "stops silence", "stops nothing, but six do damage"][symbol.kind() as usize];
            format!("Engineer: cross out a symbol in the {} panel. Click one, or use the arrows and GO. This one {harm}.", symbol.panel())
        }
        Action::Torpedo(dot) => format!("Torpedo: click a ringed dot, or use the arrows and press GO to fire at {dot}{}. BACK holds fire.", warning(dot)),
        Action::Mine(dot) => format!("Mine: click a ringed dot, or use the arrows and press GO to drop it at {dot}. BACK keeps it."),
        Action::Detonate(dot) => format!("Click a mine, or use the arrows and press GO to set off the one at {dot}{}. BACK leaves it.", warning(dot)),
        Action::Drone(sector) => format!("Drone: click a sector, or use the arrows and press GO to ask about sector {sector}. BACK keeps it."),
        Action::Ok => "There is nothing to mark this time. Press GO.".into(),
        Action::Sonar => "Sonar: press GO to make the enemy give one truth and one lie. BACK keeps it.".into(),
        Action::Silence(course) => {
            let run = course.map_or("stay put".into(), |(way, dots)| format!("run {dots} {way}"));
            format!("Silence: click a ringed dot, or set a run with the arrows. GO will {run}. BACK keeps it.")
        }
        Action::Answer(clues) => {
            let [truth, lie] = if Clue::truths(&post.view.map, crew.at()).contains(&clues[0]) { clues } else { [clues[1], clues[0]] };
            format!("Answer with one truth and one lie. ← → change the truth ({truth}). ↑ ↓ change the lie ({lie}), as does a click. Then GO.")
        }
        _ if post.view.is_realtime => "Surface? It clears route and breakdowns, but names our sector, and we must trace the hull. GO or BACK.".into(),
        _ => "Surface? It clears route and breakdowns, but names our sector and gives the enemy three turns. GO or BACK.".into(),
    }
}

fn duty(room: &ControlRoom, post: &Post, crew: &Crew) -> (String, Option<Command>) {
    let legal = post.legal();
    let papers = &room.papers[post.side];
    let hints = post.sight.options().is_on("hints");
    let usable: Vec<System> = System::ALL
        .into_iter()
        .filter(|&system| legal.iter().any(|action| action.system() == Some(system)))
        .collect();
    let key = |system: System| system.name().to_uppercase();
    let lesson = usable.iter().rev().find(|&&system| hints && !papers.used[system as usize]);
    let can_move = legal.iter().any(|action| matches!(action, Action::Head(_)));
    let words = match (post.task(), lesson) {
        (Task::Trace(section), _) => {
            let station = Station::TRACERS[section].title();
            let part = HULL[section].name;
            let words = format!("{station}: trace the {part}, section {} of 4. Follow the band with the arrows, or drag along it.", section + 1);
            return (words, hull::next_way(section, room.traced).map(Command::Steer));
        }
        _ if room.page == Page::Plot && post.holds(Station::Radio) => "Radio: the arrows slide the enemy's track, and GO reports where it ends. PAGE goes back to the map.".into(),
        (Task::Helm, _) if !can_move => return ("There is no way on. Press SURFACE.".into(), Some(Command::Choose(Order::Surface))),
        (task @ (Task::Systems | Task::Helm), Some(&system)) => {
            let otherwise = if task == Task::Helm { "sail on" } else { "GO to pass" };
            let words = format!("{} ready. {}. Press {}, or {otherwise}.", system.title(), LESSONS[system as usize], key(system));
            return (words, Some(Command::Choose(Order::Use(system))));
        }
        (Task::Systems, _) => {
            let mine = legal.iter().any(|action| matches!(action, Action::Detonate(_))).then(|| "DETONATE".to_owned());
            let keys: Vec<String> = usable.into_iter().map(key).chain(mine).collect();
            if keys.is_empty() {
                return ("No system can be used. Press GO to pass.".into(), Some(Command::Go));
            }
            return (format!("Use {}, or press GO to pass.", keys.join(" or ")), Some(Command::Go));
        }
        (Task::Helm, _) => helm(room, post, crew, hints),
        (Task::Charge, _) => {
            let asked = crew.request.map_or(String::new(), |system| format!(" The order is {}.", system.name()));
            format!("First Mate: press a system's key, or click its gauge, to mark a box.{asked}")
        }
        _ if post.holds(Station::Radio) && !post.holds(Station::Captain) => "Radio: drag the enemy's track over the map until it fits between the islands.".into(),
        _ => match post.view.boats.map(|boat| boat.stage)[post.side] {
            Stage::Surfaced(section) => format!("Surfaced. The {} is tracing the {}. Stand by.", Station::TRACERS[section].title(), HULL[section].name),
            Stage::Waiting => format!("Listening to {}. Stand by.", SIDES[1 - post.side]),
            _ => "Stand by.".into(),
        },
    };
    (words, None)
}

fn helm(room: &ControlRoom, post: &Post, crew: &Crew, hints: bool) -> String {
    let turns = post.view.turns_in_hand;
    let idle =
        System::ALL.into_iter().find(|&system| crew.is_usable(system) && !post.view.is_realtime);
    let extra = match (room.papers[post.side].called_for, idle) {
        (Some(Order::Use(system)), _) => {
            format!(" The {} follows the move, if no breakdown stops it.", system.name())
        }
        (Some(_), _) => " A mine can be set off after the move.".into(),
        _ if turns > 1 => format!(" We have {turns} turns in a row."),
        (_, Some(system)) => format!(
            " A system follows a move: press {} now to use it after this one.",
            system.name().to_uppercase()
        ),
        _ if hints && post.view.boats[post.side].moves < 2 => {
            " The enemy hears each one, and we may not cross our own route.".into()
        }
        _ if hints && post.holds(Station::Radio) && post.view.boats[post.side].moves < 5 => {
            " The ringed line is the enemy's track as heard: drag it to where it fits.".into()
        }
        _ if hints && crew.request.is_none() && !post.holds(Station::Mate) => {
            " Each move charges a system; press its key to say which.".into()
        }
        _ => String::new(),
    };
    format!("{} Captain: give a heading.{extra}", SIDES[post.side])
}
