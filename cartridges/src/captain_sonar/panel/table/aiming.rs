//! The buttons while a choice is being made on the map: a start, a system, surfacing or an answer.

use fathom_kit::palette::{HEADING, RED};
use fathom_kit::table::Part;
use fathom_kit::{Button, Face, column, grid, row, text};

use super::super::orders;
use super::{GAP, Scene, chart, forecast};
use crate::captain_sonar::rules::{Action, Clue, Crew};

pub fn controls(scene: Scene, crew: &Crew, aim: Action) -> Part {
    let go = go_button(scene, crew, aim);
    match aim {
        Action::Start(_) => go,
        Action::Answer(clues) => column([clue_buttons(scene, crew, clues), go]).gap(GAP),
        _ => {
            let back = Button::new("Back").on_press("back".into()).hint("Take the order back.");
            row([back.width(66.0), go.grow()]).gap(GAP)
        }
    }
}

/// GO acts at the cursor, so it gives way to words while a finger has picked another dot.
fn go_button(scene: Scene, crew: &Crew, aim: Action) -> Part {
    let picked = chart::pointed_dot(scene).filter(|_| scene.paper.is_touch);
    let other =
        picked.and_then(|dot| orders::tapped(Some(aim), dot, scene.post, crew)).filter(|&other| {
            other != aim
                && !matches!(other, Action::Answer(_))
                && forecast::permission(scene.post, other).is_ok()
        });
    if let Some(dot) = other.and(picked) {
        // These words must not look like a button, since a tap on them would drop the pick.
        let words = text(format!("Tap {dot} on the map again."), HEADING.centred());
        return column([words]).centred().min_height(Button::HEIGHT);
    }
    let preview = forecast::preview(scene, crew, aim);
    let button = Button::main(format!("GO: {}", forecast::order(aim)));
    let button = if preview.is_warning { button.face(Face::Chosen(RED)) } else { button };
    let why_not = forecast::permission(scene.post, aim).err().map(|_| preview.words);
    button.unless(why_not, "go".into())
}

fn clue_buttons(scene: Scene, crew: &Crew, clues: [Clue; 2]) -> Part {
    let [truth, lie] = forecast::truth_and_lie(scene.post, crew, clues);
    let button = |label: &str, clue: Clue, region: &str, hint: &str| {
        Button::new(label).small().detail(clue.to_string()).on_press(region.into()).hint(hint)
    };
    grid(
        3,
        GAP,
        [
            button("Truth →", truth, "east", "Tell another truth."),
            button("Lie ↑", lie, "north", "Tell the lie before this one."),
            button("Lie ↓", lie, "south", "Tell the lie after this one."),
        ],
    )
}
