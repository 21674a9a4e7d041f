//! The buttons that build ships.

use fathom_kit::palette::{GREY, HEADING, NOTE};
use fathom_kit::table::{Main, Part};
use fathom_kit::{Button, Face, column, drawing, grid, row, text};
use fathom_machine::sheet::{Area, Pane};

use super::art::{self, INKS};
use super::command::Command;
use super::draft::Draft;
use super::wording::counted;
use crate::starfleet::rules::{Action, Class, MOST_OF_A_CLASS};
use crate::wording::capitalised;

const PICTURE_WIDTH: f32 = 40.0;

pub fn can_build(draft: &Draft) -> bool {
    Class::ALL.into_iter().any(|class| why_not(draft, class).is_none())
}

/// For the column beside the starmap.
pub fn beside_the_map(draft: &Draft) -> Part {
    let build = |class| {
        let button = Button::new(capitalised(Class::name(class))).detail(terms(draft, class));
        finish(button.small(), draft, class, draft.yard == Some(class))
    };
    let heading = row([text("Build", HEADING).stretch(), text("New ships move next turn", NOTE)]);
    column([heading.aligned(), grid(2, 4.0, Class::ALL.map(build))]).gap(3.0)
}

/// For a paper on which it takes the starmap's place.
pub fn in_place_of_the_map<'a>(draft: &Draft) -> Main<'a> {
    let colour = INKS[draft.side];
    // A finger has no use for the class that the arrows have picked.
    let is_by_keys =
        matches!(draft.last_command, Some(Command::Cursor(_) | Command::Send | Command::Go));
    let build = |class: Class| {
        let picture = drawing(move |pane: &mut Pane, area: Area| {
            art::ship(pane, area.centre(), class, 0.45 * area.width, colour);
        });
        let title = format!("{} · {}", capitalised(class.name()), terms(draft, class));
        let button = Button::new(title).detail(role(class)).small();
        row([
            picture.width(PICTURE_WIDTH),
            finish(button, draft, class, is_by_keys && draft.yard == Some(class)).grow(),
        ])
        .gap(6.0)
    };
    let note = text("A ship is as strong as it costs. You may have six of each.", NOTE.centred());
    Main::Panel(column(Class::ALL.map(build).into_iter().chain([note])).gap(4.0).centred())
}

fn finish(button: Button, draft: &Draft, class: Class, is_picked: bool) -> Part {
    if let Some(words) = why_not(draft, class) {
        // The arrows must be seen to be on it, although it cannot be built.
        let name = Action::Build(class).to_string();
        let button = if is_picked {
            button.face(Face::Chosen(GREY)).on_press(name)
        } else {
            button.disabled()
        };
        return button.hint(words);
    }
    let hint = format!(
        "Builds a {} of strength {}, which can move next turn. {}. You may have {MOST_OF_A_CLASS}.",
        class.name(),
        draft.costs.of(class),
        role(class)
    );
    button.chosen(is_picked).on_press(Action::Build(class).to_string()).hint(hint)
}

fn terms(draft: &Draft, class: Class) -> String {
    format!("Cost {} · {} of {MOST_OF_A_CLASS}", draft.costs.of(class), draft.empire.count(class))
}

fn role(class: Class) -> &'static str {
    match class {
        Class::Cargo => "Lands on a planet to add 1 to its income",
        Class::Scout => "Explores two spaces round it",
        Class::Destroyer => "A warship that takes planets of income up to 2",
        _ => "A warship that takes planets of any income",
    }
}

fn why_not(draft: &Draft, class: Class) -> Option<String> {
    let cost = draft.costs.of(class);
    let credits = draft.empire.credits;
    if draft.empire.count(class) == MOST_OF_A_CLASS {
        return Some(format!(
            "You have {}, which is the most.",
            counted(MOST_OF_A_CLASS, class.name())
        ));
    }
    let price = counted(cost as usize, "credit");
    (cost > credits).then(|| format!("A {} costs {price}, and you have {credits}.", class.name()))
}
