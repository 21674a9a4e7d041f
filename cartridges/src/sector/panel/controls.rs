//! The table's buttons. They have the names of the handheld's keys, and the lit key's is amber.

use fathom_kit::table::{self, Part};
use fathom_kit::{Button, column, grid, row};
use fathom_machine::Key;

use super::lesson::Lesson;
use super::scene::Scene;
use super::{keys, prompt, regions};
use crate::compass::Heading;
use crate::crayon_box::CrayonBox;
use crate::sector::rules::Action;

const GAP: f32 = 4.0;

pub fn controls(scene: &Scene, lit: Option<Key>) -> Option<Part> {
    let centre = scene.centre;
    if centre.offers_lesson {
        let restart = Button::main("Restart into the lesson").on_press(regions::LESSON.into());
        let play_on = Button::new("Play on").on_press(regions::PLAY_ON.into());
        return Some(row([restart.stretch(), play_on]).wrapping().gap(GAP));
    }
    let mut rows = Vec::new();
    if centre.lesson.as_ref().is_some_and(Lesson::has_strayed) {
        let take_back = Button::main("Teach Mode: take it back").small();
        rows.push(take_back.on_press(regions::TEACH.into()));
    }
    if let Some(tools) = centre.crayon_box.tools().filter(|_| scene.has_crayon()) {
        rows.push(tools);
    } else if scene.view.sub.is_some() {
        rows.extend(next_chase(scene));
    } else if scene.shows_close_up() {
        let back = Button::new("Back to the chart").on_press(regions::STAND_DOWN.into());
        rows.push(back.hint("Hold your fire."));
    } else if scene.sight.seats().count() == 0 || scene.paper().is_classic {
        // The classic paper always lies beside the handheld, and needs its room for the legend.
        rows.push(spread(tools(scene)));
    } else if table::is_small(scene.paper()) {
        rows.push(spread(helm(scene, lit).into_iter().chain(tools(scene))));
        rows.push(grid(4, GAP, orders(scene, lit)));
    } else {
        rows.push(spread(helm(scene, lit)));
        rows.push(grid(2, GAP, orders(scene, lit)));
        rows.push(spread(tools(scene)));
    }
    (!rows.is_empty()).then(|| column(rows).gap(GAP))
}

fn spread(buttons: impl IntoIterator<Item = Part>) -> Part {
    row(buttons.into_iter().map(Part::stretch)).gap(GAP)
}

/// Why the holder cannot play an action now.
fn why_not(scene: &Scene, action: Action) -> Option<String> {
    if !scene.is_own_turn() {
        return Some(format!("It is ship {}'s turn.", scene.view.board.turn.ship + 1));
    }
    scene.view.board.allows(action).err().map(|refusal| refusal.to_string())
}

fn button(label: &str, is_lit: bool) -> Button {
    if is_lit { Button::main(label) } else { Button::new(label) }.small()
}

/// A button that says what it does, or else why it cannot.
fn offer(button: Button, why_not: Option<String>, region: &str, hint: &str) -> Part {
    let hint = why_not.clone().unwrap_or(hint.into());
    button.unless(why_not, region.into()).hint(hint)
}

fn helm(scene: &Scene, lit: Option<Key>) -> [Part; 4] {
    let key = |label, region, action| {
        offer(button(label, lit == regions::key_of(region)), why_not(scene, action), region, "")
    };
    [
        key("Left", regions::LEFT, Action::Left),
        key("Right", regions::RIGHT, Action::Right),
        key("Slower", regions::SLOWER, Action::Slower),
        key("Faster", regions::FASTER, Action::Faster),
    ]
}

/// A turn, in its usual order.
fn orders(scene: &Scene, lit: Option<Key>) -> [Part; 4] {
    let centre = scene.centre;
    let board = &scene.view.board;
    let face = |label, key| button(label, lit == Some(key));
    let range = offer(
        face("Range", keys::RANGE),
        why_not(scene, Action::Range),
        regions::RANGE,
        "Hear how far off the sub is. It is free, and every ship hears it too.",
    );

    let sail = if centre.is_lost && scene.is_own_turn() {
        offer(face("Recall", keys::RECALL), None, regions::RECALL, "See where you were thrown.")
    } else {
        let setting = match board.ship().speed {
            _ if !scene.is_at_the_helm() => "once a turn".into(),
            0 => "stay put".into(),
            speed => format!("{} at {speed}", board.ship().heading),
        };
        let button = face("Move ship", keys::MOVE).detail(setting);
        offer(button, why_not(scene, Action::Move), regions::MOVE, "")
    };

    let out_of_reach = board.turn.reading.filter(|reading| !reading.can_fire).map(|_| {
        "The sub is out of reach. A shot goes 2 points, along a line of the compass.".to_owned()
    });
    let aim = offer(
        face("Aim", keys::AIM),
        why_not(scene, Action::Fire { aim: Heading::N, depth: 1 }).or(out_of_reach),
        regions::CLOSE_UP,
        "Open the close-up, to choose a way and a depth.",
    );

    let last = if scene.is_own_turn() && prompt::is_a_fresh_start(scene) {
        offer(face("Lesson", keys::TEACH), None, regions::TEACH, "Learn the game in nine turns.")
    } else {
        let hint = "End your turn. The sub then moves.";
        offer(face("Next ship", keys::NEXT), why_not(scene, Action::Next), regions::NEXT, hint)
    };
    [range, sail, aim, last]
}

fn tools(scene: &Scene) -> Vec<Part> {
    [CrayonBox::notes_button()].into_iter().chain(view_button(scene)).collect()
}

/// Changes between the whole chart and the part where the action is.
pub fn view_button(scene: &Scene) -> Option<Part> {
    let paper = scene.paper();
    let button = Button::new("Follow").small().chosen(paper.follows);
    let hint = if paper.follows { "Show the whole chart." } else { "Close in on the chase." };
    let button = button.on_press("view-follow".to_owned()).hint(hint);
    (!paper.is_classic).then_some(button)
}

fn next_chase(scene: &Scene) -> Option<Part> {
    let chase = Button::main("Next chase").detail("from here").on_press(regions::CHASE.into());
    let port = Button::new("From port").detail("scores stand").on_press(regions::PORT.into());
    match scene.sight.seat_to_act() {
        Some(_) => Some(grid(2, GAP, [chase, port])),
        None => scene.is_ready().then_some(chase),
    }
}
