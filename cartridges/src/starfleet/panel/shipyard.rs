//! The buttons that build ships.

use fathom_kit::palette::{HEADING, NOTE};
use fathom_kit::table::{Main, Part};
use fathom_kit::{Button, column, drawing, grid, row, text};
use fathom_machine::sheet::{Area, Pane};

use super::art::{self, INKS};
use super::draft::Draft;
use super::wording::{capitalised, counted};
use crate::starfleet::rules::{Action, Class, MOST_OF_A_CLASS};

const PICTURE_WIDTH: f32 = 40.0;

pub fn can_build(draft: &Draft) -> bool {
    Class::ALL.into_iter().any(|class| why_not(draft, class).is_none())
}

/// For the column beside the starmap.
pub fn beside_the_map(draft: &Draft) -> Part {
    let build = |class| {
        let button = Button::new(capitalised(Class::name(class))).detail(terms(draft, class));
        finish(button.small(), draft, class)
    };
    let heading = row([text("Build", HEADING).stretch(), text("New ships move next turn", NOTE)]);
    column([heading.aligned(), grid(2, 4.0, Class::ALL.map(build))]).gap(3.0)
}

/// For a paper on which it takes the starmap's place.
pub fn in_place_of_the_map<'a>(draft: &Draft) -> Main<'a> {
    let colour = INKS[draft.side];
    let build = |class: Class| {
        let picture = drawing(move |pane: &mut Pane, area: Area| {
            art::ship(pane, area.centre(), class, 0.45 * area.width, colour);
        });
        let title = format!("{} · {}", capitalised(class.name()), terms(draft, class));
        let button = Button::new(title).detail(role(class)).small();
        row([picture.width(PICTURE_WIDTH), finish(button, draft, class).grow()]).gap(6.0)
    };
    let note = text("A ship is as strong as it costs. You may have six of each.", NOTE.centred());
    Main::Panel(column(Class::ALL.map(build).into_iter().chain([note])).gap(4.0).centred())
}

fn finish(button: Button, draft: &Draft, class: Class) -> Part {
    if let Some(words) = why_not(draft, class) {
        return button.disabled().hint(words);
    }
    let hint = format!(
        "Builds a {} of strength {}, which can move next turn. {}.",
        class.name(),
        draft.costs.of(class),
        role(class)
    );
    let is_picked = draft.yard == Some(class);
    button.chosen(is_picked).on_press(Action::Build(class).to_string()).hint(hint)
}

fn terms(draft: &Draft, class: Class) -> String {
    format!("Cost {} · {} of {MOST_OF_A_CLASS}", draft.costs.of(class), draft.empire.count(class))
}

fn role(class: Class) -> String {
    match class {
        Class::Cargo => "Lands on a planet to add 1 to its income".into(),
        Class::Scout => "Explores two spaces round it".into(),
        _ => format!("A warship of class {}, to take or guard planets", class as u8),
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
