//! The table's buttons. Sailing and aiming are done on the board, so they are no second keypad.

use fathom_kit::table::{Part, is_small, unconfirmed};
use fathom_kit::{Button, column, grid, row, space};
use fathom_machine::sheet::Paper;

use super::command::Command;
use super::draft::{Draft, Stage};
use crate::crayon_box::CrayonBox;
use crate::trackangel::rules::{Deed, Step, View};

const GAP: f32 = 4.0;

/// The buttons for writing orders or choosing a start.
pub fn for_orders(draft: &Draft, view: &View, is_shaded: bool, paper: &Paper) -> Part {
    let order = |button: Button, command: Command| {
        let refusal = draft.after(command, view).err().map(|refusal| refusal.to_string());
        button.small().unless(refusal, command.region())
    };
    let turns = [("Turn left", Step::Left), ("Turn right", Step::Right)];
    let turns = turns.map(|(label, step)| order(Button::new(label), Command::Helm(step)));
    let mut tools = Vec::new();
    let actions = match draft.stage {
        Stage::Square => None,
        Stage::Heading => {
            tools.push(order(Button::new("Back"), Command::Back));
            Some(grid(2, GAP, turns))
        }
        Stage::Orders => {
            let is_blank = draft.steps.is_empty() && draft.deed.is_none();
            let why_not = is_blank.then_some("There is no action to take back.");
            tools.push(Button::new("Back").small().unless(why_not, Command::Back.region()));
            let shade = Button::new("Shade").small().chosen(is_shaded);
            let shade = shade.on_press(Command::Shade.region());
            tools.push(shade.hint("Shade where the enemy can have ended the last round."));

            let is_aiming = draft.shot().is_some();
            let steering = if is_aiming {
                order(Button::new("Other course"), Command::OtherCourse)
            } else {
                grid(2, GAP, turns.map(Part::stretch)).centred()
            };
            let ping = Button::new("Ping").chosen(draft.deed == Some(Deed::Ping));
            let fire = Button::new("Fire").chosen(is_aiming);
            let deeds = grid(2, GAP, [order(ping, Command::Ping), order(fire, Command::Fire)]);
            Some(grid(if is_small(paper) { 2 } else { 1 }, GAP, [steering, deeds]))
        }
    };
    tools.push(CrayonBox::notes_button());

    let mut rows: Vec<Part> = actions.into_iter().collect();
    if is_small(paper) {
        tools.push(Button::main("GO").unless(unconfirmed(paper), Command::Go.region()));
        rows.push(grid(tools.len(), GAP, tools));
    } else {
        rows.push(grid(tools.len(), GAP, tools));
        let go = Button::main("GO").detail(summary(draft));
        rows.push(go.unless(unconfirmed(paper), Command::Go.region()));
    }
    column(rows).gap(GAP)
}

/// A button that stands clear of the place of GO, so that a tap meant for one misses the other.
pub fn apart_from_go(button: Button, command: Command) -> Part {
    row([button.on_press(command.region()).stretch(), space().grow()])
}

/// What GO would settle.
fn summary(draft: &Draft) -> String {
    match draft.stage {
        Stage::Square => return format!("Start on {}", draft.from.at),
        Stage::Heading => return format!("Start heading {}", draft.from.heading),
        Stage::Orders => {}
    }
    let step = |step: &Step| match step {
        Step::Ahead => "ahead".to_owned(),
        Step::Left => "turn left".into(),
        Step::Right => "turn right".into(),
    };
    let deed = draft.deed.map(|deed| match deed {
        Deed::Ping => "ping".into(),
        Deed::Fire(shot) => format!("fire tube {}", shot.tube),
    });
    let actions: Vec<String> = draft.steps.iter().map(step).chain(deed).collect();
    let actions = if actions.is_empty() { "lie still".into() } else { actions.join(", ") };
    format!("Orders: {actions}")
}

/// The regions that tapes may click while orders are written, whether or not they are drawn.
pub fn regions_for_tapes(draft: &Draft, view: &View) -> Vec<String> {
    let mut names = vec!["go"];
    if draft.stage != Stage::Square {
        names.extend(["left", "right", "back"]);
    }
    if draft.stage == Stage::Orders {
        names.extend(["ahead", "ping", "shade"]);
        if !view.is_reloading(draft.side) {
            names.extend(["tube-1", "tube-2", "tube-3", "arm"]);
        }
    }
    names.into_iter().map(Into::into).collect()
}
