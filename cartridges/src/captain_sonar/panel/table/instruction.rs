//! The one line that says what to do now, or who is being waited for.

use fathom_machine::Player;
use fathom_roms::captain_sonar::HULL;

use super::super::command::{Command, Order};
use super::super::post::Task;
use super::super::{Page, advice, dot_of, hull};
use super::forecast::{self, Risk};
use super::mate::LESSONS;
use super::{Scene, history};
use crate::captain_sonar::rules::{Action, Crew, SIDES, Stage, Station, System};
use crate::duel::tables;
use crate::ink;
use crate::wording::capitalised;

pub struct Advice {
    pub words: String,
    /// The command that it suggests, whose key is lit.
    pub command: Option<Command>,
    /// Whether that command would hurt its giver.
    pub is_warning: bool,
}

impl Advice {
    fn plain(words: impl Into<String>) -> Self {
        Self { words: words.into(), command: None, is_warning: false }
    }

    fn to_press(command: Command, words: impl Into<String>) -> Self {
        Self { command: Some(command), ..Self::plain(words) }
    }
}

pub fn advice(scene: Scene) -> Advice {
    let Scene { room, post, .. } = scene;
    if let Some(side) = room.hand_over() {
        return Advice::to_press(Command::Go, ink::hand_over_prompt(SIDES[side], "GO"));
    } else if post.view.is_over() {
        return Advice::to_press(Command::Go, "Both routes are shown. Press GO for a new game.");
    }
    let Some(crew) = &post.crew else {
        return Advice::plain("Two crews are at sea. The shading shows where each can be.");
    };
    let has_a_crayon = scene.papers().crayon_box.tool.is_some();
    match (room.choice.filter(|_| room.lapsed_order(post).is_none()), post.task()) {
        (Some(choice), _) => choosing(scene, crew, choice),
        (_, Task::Trace(section)) => Advice {
            command: hull::next_way(section, room.traced).map(Command::Steer),
            ..Advice::plain("Follow the band to its end: drag or tap along it, or use the arrows.")
        },
        _ if has_a_crayon && matches!(scene.screen, Station::Captain | Station::Radio) => {
            Advice::plain("Draw your notes on the map. Done puts the crayon down.")
        }
        _ if room.page == Page::Plot && post.holds(Station::Radio) => {
            let next = post.station().map_or("GO reports its end.".into(), |station| {
                format!("The {} is awaited: use the tab, or PAGE.", station.title())
            });
            Advice::plain(format!("Radio: drag or nudge the track until it fits. {next}"))
        }
        (_, Task::Helm | Task::Systems) => commanding(scene, crew),
        (_, Task::Charge) => Advice::plain("First Mate: choose a gauge, to mark one of its boxes."),
        _ => Advice::plain(waiting(scene, crew)),
    }
}

/// With a cursor in hand.
fn choosing(scene: Scene, crew: &Crew, choice: Action) -> Advice {
    let post = scene.post;
    let preview = forecast::preview(scene, crew, choice);
    let effect = &preview.words;
    let words = match choice {
        Action::Start(_) => {
            let rival = post.sight.options().player(Station::Captain.seat(1 - post.side));
            let caution = ink::cursor_caution(rival);
            let how = if scene.paper.is_touch {
                "tap a dot twice"
            } else {
                "pick a dot, or use the arrows and GO"
            };
            format!("Choose a secret start: {how}.{caution}")
        }
        Action::Cross(symbol) => {
            format!(
                "Engineer: pick a symbol in the {} panel, or use the arrows and GO. {effect}",
                symbol.panel()
            )
        }
        Action::Ok => "There is nothing to mark this time. Press GO.".into(),
        Action::Sonar => "Press GO to make the enemy give one true clue and one false.".into(),
        Action::Answer(clues) => {
            let [truth, lie] = forecast::truth_and_lie(post, crew, clues);
            format!("Answer with a truth ({truth}) and a lie ({lie}). Arrows change them; then GO.")
        }
        Action::Surface => {
            let price = if post.view.is_realtime {
                "we trace the hull".into()
            } else {
                format!("{} gets 3 turns", scene.enemy())
            };
            format!(
                "Surface? Route and breakdowns are cleared, but we name our sector and {price}."
            )
        }
        Action::Drone(_) => format!("Pick a sector, or use the arrows and GO. {effect}"),
        _ => format!("Pick a marked dot, or use the arrows and GO. {effect}"),
    };
    Advice { words, command: Some(Command::Go), is_warning: preview.is_warning }
}

/// A good shot comes before any lesson, and a warning before any hint.
fn commanding(scene: Scene, crew: &Crew) -> Advice {
    let post = scene.post;
    let legal = post.legal();
    let is_at_the_helm = post.task() == Task::Helm;
    let otherwise = if is_at_the_helm { "give a heading" } else { "GO to pass" };
    if let Some((shot, at)) = advice::fair_shot(post).and_then(|shot| Some((shot, dot_of(shot)?))) {
        let (order, weapon, key) = match shot {
            Action::Detonate(_) => (Order::Detonate, "The mine", "DETONATE"),
            _ => (Order::Use(System::Torpedo), "A torpedo", "TORPEDO"),
        };
        let chance = forecast::chance_of_a_hit(post, at).unwrap_or_default();
        let words = format!("{weapon} at {at} is {chance}. Press {key}, or {otherwise}.");
        return Advice::to_press(Command::Choose(order), words);
    }
    if is_at_the_helm && !legal.iter().any(|action| matches!(action, Action::Head(_))) {
        let words = "There is no way on. Press SURFACE.";
        return Advice::to_press(Command::Choose(Order::Surface), words);
    }
    let mut harmful = Vec::new();
    for &action in &legal {
        if let Action::Head(way) = action
            && Risk::of(crew.breakdowns, way) == Risk::Damage
        {
            harmful.push(way.to_string());
        }
    }
    if !harmful.is_empty() {
        let ways = capitalised(&harmful.join(" or "));
        return Advice::plain(format!("Captain: give a heading. {ways} would cost 1 damage!"));
    }

    let is_usable = |system: &System| legal.iter().any(|action| action.system() == Some(*system));
    let usable: Vec<System> = System::ALL.into_iter().filter(is_usable).collect();
    let hints = post.sight.options().is_on("hints");
    let key = |system: System| system.name().to_uppercase();
    if let Some(&new) = usable.iter().rfind(|&&new| hints && !scene.papers().used[new as usize]) {
        let lesson = LESSONS[new as usize];
        let words = format!("{} ready. {lesson} Press {}, or {otherwise}.", new.title(), key(new));
        return Advice::to_press(Command::Choose(Order::Use(new)), words);
    } else if is_at_the_helm {
        return Advice::plain(format!("Captain: give a heading.{}", hint(scene, crew, hints)));
    }
    let has_a_mine = legal.iter().any(|action| matches!(action, Action::Detonate(_)));
    let mine = has_a_mine.then(|| "DETONATE".to_owned());
    let keys: Vec<String> = usable.into_iter().map(key).chain(mine).collect();
    let words = if keys.is_empty() {
        "No system can be used, but the enemy must not know it. Press GO to pass.".into()
    } else {
        format!("Use {}, or press GO to pass.", keys.join(", "))
    };
    Advice::to_press(Command::Go, words)
}

fn hint(scene: Scene, crew: &Crew, hints: bool) -> String {
    let post = scene.post;
    let turns = post.view.turns_in_hand;
    let moves = post.view.boats[post.side].moves;
    let idle =
        System::ALL.into_iter().find(|&system| crew.is_usable(system) && !post.view.is_realtime);
    match (scene.papers().called_for, idle) {
        (Some(Order::Use(system)), _) => {
            format!(" The {} follows the move, if no breakdown stops it.", system.name())
        }
        (Some(_), _) => " A mine can be set off after the move.".into(),
        _ if turns > 1 => format!(" We have {turns} turns in a row."),
        (_, Some(system)) => {
            format!(" Press {} first to use it after the move.", system.name().to_uppercase())
        }
        _ if !hints => String::new(),
        _ if moves < 2 => " The enemy hears it, and we may not cross our own route.".into(),
        _ if post.holds(Station::Radio) && moves < 5 => {
            " The Radio's screen has the enemy's track, to fit to the map.".into()
        }
        _ if crew.request.is_none() && !post.holds(Station::Mate) => {
            " Each move charges a system; press one to say which.".into()
        }
        _ => String::new(),
    }
}

fn waiting(scene: Scene, crew: &Crew) -> String {
    let post = scene.post;
    let view = &post.view;
    let own_crew = Station::ALL.into_iter().find(|&station| view.awaits(post.side, station));
    let awaited = match own_crew {
        Some(station) => {
            let seat = station.seat(post.side);
            match post.sight.options().player(seat) {
                Player::Human => {
                    format!("Waiting for {}, our {}.", post.sight.name(seat), station.title())
                }
                _ => format!("Waiting for our {}.", station.title()),
            }
        }
        None => tables::waiting_for(post.sight).unwrap_or_default(),
    };
    if let Some(way) = scene.room.early_heading {
        return format!("We will head {way} as soon as we may. {awaited}");
    }
    let may_operate = [System::Drone, System::Sonar].into_iter().find(|&system| {
        post.holds(Station::Mate) && view.allows_system(post.side, crew, system).is_ok()
    });
    match (view.boats[post.side].stage, may_operate) {
        _ if history::side_that_stopped(view) == Some(1 - post.side) => awaited,
        (Stage::Surfaced(section), _) => {
            format!("Surfaced: the {} is being traced. {awaited}", HULL[section].name)
        }
        (_, Some(system)) => format!("You may use the {} now. {awaited}", system.name()),
        _ if scene.screen == Station::Radio && post.holds(Station::Radio) => {
            format!("Drag or nudge the track until it fits. {awaited}")
        }
        _ => awaited,
    }
}
