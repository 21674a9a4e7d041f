//! The Captain's screen: the map, four headings with their risks, and the systems.

use fathom_kit::palette::{BODY, INK, RED};
use fathom_kit::table::{Part, Table};
use fathom_kit::{Button, Face, column, grid, row, space, text};

use super::super::command::Order;
use super::super::post::Task;
use super::forecast::{self, Risk};
use super::mate::LESSONS;
use super::{GAP, Scene, aiming, chart, radio, status};
use crate::captain_sonar::rules::{Action, Crew, Station, System};
use crate::compass::Direction::{self, East, North, South, West};
use crate::crayon_box::CrayonBox;
use crate::wording::capitalised;

const HEADINGS_EXPLAINED: &str = "Each move crosses out a symbol in the Engineer's panel for its \
    heading, and a full panel does 1 damage. \"3 safe\" counts the moves that way before it does.";
const SYSTEMS_EXPLAINED: &str = "Each move also charges a system, which can be used once it is \
    full. Press a system that is not full, and your next moves charge that one. In turns, a system \
    is used after a move, so press a full one and then give a heading.";

pub fn table(scene: Scene<'_>) -> Table<'_> {
    let mut table = chart::table(scene);
    let Some(crew) = &scene.post.crew else { return table };
    table.controls = Some(match (scene.papers().crayon_box.tools(), scene.aim) {
        (Some(tools), _) => tools,
        (None, Some(aim)) => aiming::controls(scene, crew, aim),
        _ if scene.post.holds(Station::Captain) => orders(scene, crew),
        _ => spread(extras(scene)),
    });
    table
}

/// What the buttons mean, for those who cannot point at them.
pub fn notes() -> Part {
    let lessons =
        System::ALL.map(|system| format!("{}: {}", system.title(), LESSONS[system as usize]));
    let lines = [HEADINGS_EXPLAINED.into(), SYSTEMS_EXPLAINED.into()].into_iter().chain(lessons);
    column(lines.map(|line: String| text(line, BODY))).gap(GAP)
}

/// A row in which each button starts from the width of its words.
pub fn spread(buttons: impl IntoIterator<Item = Part>) -> Part {
    row(buttons.into_iter().map(Part::stretch)).gap(GAP)
}

fn orders(scene: Scene, crew: &Crew) -> Part {
    let heading = |way| heading(scene, crew, way);
    let systems = System::ALL.map(|system| system_button(scene, crew, system));
    let is_after_the_move = scene.post.task() == Task::Systems;
    let pass = || {
        let words = if scene.post.view.is_realtime { "GO: sail on" } else { "GO: end the turn" };
        Button::main(words).on_press("go".into())
    };
    let rows = if scene.is_small() {
        let helm = if is_after_the_move {
            pass()
        } else {
            grid(4, GAP, [West, North, South, East].map(heading))
        };
        let others = [surface(scene), detonate(scene, crew)].into_iter().chain(extras(scene));
        [helm, spread(systems), spread(others)]
    } else {
        let compass =
            [space(), heading(North), surface(scene), heading(West), heading(South), heading(East)];
        let helm = if is_after_the_move { pass() } else { grid(3, GAP, compass) };
        let systems = grid(3, GAP, systems.into_iter().chain([detonate(scene, crew)]));
        [helm.min_height(86.0), systems, spread(extras(scene))]
    };
    column(rows).gap(if scene.is_small() { GAP } else { 2.0 * GAP })
}

/// The buttons that give no order.
fn extras(scene: Scene) -> Vec<Part> {
    let mut buttons = Vec::from_iter(radio::layer_button(scene));
    buttons.push(CrayonBox::notes_button());
    if !status::has_tabs(scene) {
        let post = scene.post;
        let mut others = Station::ALL.into_iter().skip(1);
        let awaited = post.station().filter(|&station| station != Station::Captain);
        let next = awaited.or(others.rfind(|&station| post.holds(station)));
        let region = status::tab_region(next.unwrap_or(Station::Engineer));
        buttons.push(Button::new("Crew").small().on_press(region).hint("The other stations."));
    }
    buttons
}

fn heading(scene: Scene, crew: &Crew, way: Direction) -> Part {
    let post = scene.post;
    let map = &post.view.map;
    let to = crew.at().step(way);
    let risk = Risk::of(crew.breakdowns, way);
    let detail = match risk {
        _ if crew.route.is_empty() => "wait".into(),
        _ if !map.dots().has(to) => "edge".into(),
        _ if !map.water.has(to) => "island".into(),
        _ if crew.route.contains(&to) => "our route".into(),
        _ if crew.mines.has(to) => "our mine".into(),
        Risk::Safe(_) | Risk::Mends if forecast::is_dead_end(post, crew, to) => "dead end".into(),
        _ => risk.label(),
    };
    let action = Action::Head(way);
    let why_not = match post.task() {
        Task::Helm => forecast::permission(post, action).err().map(|refusal| refusal.to_string()),
        _ => Some("It is not the moment for a move.".into()),
    };
    let face = if risk == Risk::Damage { Face::Chosen(RED) } else { Face::Plain };
    let label = format!("{} {}", way.arrow(), capitalised(&way.to_string()));
    Button::new(label).small().detail(detail).face(face).unless(why_not, action.to_string())
}

/// Whether an order that cannot be given yet can be called for, to follow the next move.
fn can_call_ahead(scene: Scene) -> bool {
    !scene.post.view.is_realtime && matches!(scene.post.task(), Task::Helm | Task::Wait)
}

fn system_button(scene: Scene, crew: &Crew, system: System) -> Part {
    let post = scene.post;
    let lesson = LESSONS[system as usize];
    let is_broken = crew.breakdowns.stops(system.kind());
    let button = Button::new(system.title()).small();
    let press = |button: Button, hint: &str| {
        button.on_press(system.name().into()).hint(format!("{lesson} {hint}"))
    };
    let is_in_upkeep = matches!(post.task(), Task::Charge | Task::Cross);
    if !crew.is_full(system) {
        let boxes = format!("{} of {}", crew.gauges[system as usize], system.boxes());
        let button = button.detail(boxes).chosen(crew.request == Some(system));
        return if post.holds(Station::Mate) || is_in_upkeep {
            button.disabled().hint(format!("{lesson} It is not charged yet."))
        } else {
            press(button, "Press to have it charged first.")
        };
    }
    let button = button.detail(if is_broken { "broken" } else { "ready" });
    match post.view.allows_system(post.side, crew, system) {
        Ok(()) => press(button.face(Face::Main), ""),
        Err(_) if can_call_ahead(scene) => {
            let button = match scene.papers().called_for {
                Some(order) if order == Order::Use(system) => {
                    button.detail("next").face(Face::Chosen(INK))
                }
                _ if is_broken => button,
                _ => button.face(Face::Main),
            };
            press(button, "Press to use it after the next move, if it is not broken then.")
        }
        Err(refusal) => button.disabled().hint(refusal.to_string()),
    }
}

fn detonate(scene: Scene, crew: &Crew) -> Part {
    let permissions =
        crew.mines.iter().map(|dot| forecast::permission(scene.post, Action::Detonate(dot)));
    let permission = permissions.reduce(Result::or);
    let is_called_for = scene.papers().called_for == Some(Order::Detonate);
    let button = Button::new("Detonate").small().chosen(is_called_for);
    let region = "detonate".to_owned();
    match permission {
        None => button.disabled().hint("We have no mine in the water."),
        Some(Ok(())) => button.face(Face::Main).on_press(region).hint("Set off one of our mines."),
        Some(Err(_)) if can_call_ahead(scene) => {
            button.on_press(region).hint("Press to set off a mine after the next move.")
        }
        Some(Err(refusal)) => button.disabled().hint(refusal.to_string()),
    }
}

fn surface(scene: Scene) -> Part {
    let button = Button::new("Surface").small();
    if scene.post.task() == Task::Helm {
        button.on_press("surface".into()).hint("Clear our route and our breakdowns, at a price.")
    } else {
        button.disabled().hint("Surfacing takes the place of a move.")
    }
}
