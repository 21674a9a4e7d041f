//! The chart table, put together for each phase.

use fathom_machine::sheet::{Area, Paint, Pane, TextStyle};
use fathom_machine::{Seat, Sheet};

use super::art::{self, LIGHTS, SPACE, STARLIGHT};
use super::command::Command;
use super::turns::Volley;
use super::{Bridge, Sight, battle_sheet, prompt, sidebar, starmap};
use crate::duel::Phase;
use crate::ink;
use crate::starfleet::rules::{Class, View};

const REPORT_LINES: usize = 5;

pub fn sheet(bridge: &Bridge, view: &View, sight: Sight) -> Sheet {
    let (words, command) = prompt::prompt(bridge, view, sight);
    let mut sheet = Sheet::new(words);
    sheet.highlights.extend(command.and_then(Command::key));
    if let Some(&volley) = bridge.flow.still() {
        sheet.panes = battle(volley, view, sight);
        return sheet;
    }
    let mut page = Pane::new("page", (0.0, 0.0));
    let players = |turn, button: Option<&str>| sidebar::players(view, turn, sight, button);
    sheet.panes = match (bridge.flow.phase(), &view.galaxy, view.empire.as_ref().zip(view.side)) {
        (Phase::Orders(draft), ..) => {
            starmap::key(&mut page, draft.side);
            vec![
                starmap::known(&draft.empire, draft.side, view.turn, Some(draft)),
                sidebar::orders(view, draft),
            ]
        }
        (&Phase::HandOver(Seat(side)), ..) => {
            let title = format!("Over to player {}", side + 1);
            curtain(&mut page, &title, "The others should look away now.", side);
            // This button stands clear of the GO that ended the last turn, so that a double click
            // gives nothing away.
            let area = Area::around((230.0, 380.0), 220.0, 44.0);
            let label = format!("GO: I am player {}", side + 1);
            ink::main_button(&mut page, "go", area, &label);
            vec![players(view.turn, None)]
        }
        (Phase::Final, Some(galaxy), _) => {
            page.text((22.0, 456.0), prompt::verdict(view, sight), ink::TITLE);
            vec![starmap::revealed(galaxy), players(view.turn - 1, Some("GO: a new game"))]
        }
        (_, _, Some((empire, side))) => {
            starmap::key(&mut page, side);
            vec![starmap::known(empire, side, view.turn, None), players(view.turn, None)]
        }
        _ => {
            curtain(&mut page, "Orders are being given", "Only the battles are for all to see.", 0);
            vec![players(view.turn, None)]
        }
    };
    report(&mut page, view);
    sheet.panes.push(page);
    sheet
}

fn battle(volley: Volley, view: &View, sight: Sight) -> Vec<Pane> {
    let mut panes = Vec::new();
    if let Some(battle) = view.last_turn.battles.get(volley.index) {
        panes.push(battle_sheet::pane(battle, volley.shows_losses));
    }
    let before = View {
        galaxy: None,
        empire: None,
        last_turn: view.last_turn.clone(),
        is_in_the_game: was_in_the_game(view),
        ..*view
    };
    panes.push(sidebar::players(&before, view.turn - 1, sight, Some("GO: skip the battles")));
    panes
}

/// What the last turn brought, below the starmap.
pub fn report(page: &mut Pane, view: &View) {
    let mut lines = prompt::reports(&view.last_turn, view);
    if lines.len() > REPORT_LINES {
        let rest = lines.split_off(REPORT_LINES - 1);
        page.hover(Area::new(22.0, 546.0, 120.0, 17.0), rest.join(" "));
        lines.push(format!("And {} more…", rest.len()));
    }
    for (row, words) in (0_u8..).zip(lines) {
        page.text((22.0, 485.0 + 17.5 * f32::from(row)), words, TextStyle::new(12.0, ink::BLACK));
    }
}

/// A fall is not told before its battle has been shown.
fn was_in_the_game(view: &View) -> [bool; 4] {
    std::array::from_fn(|side| {
        view.is_in_the_game[side] || view.last_turn.fallen.iter().any(|fall| fall.0 == side)
    })
}

fn curtain(page: &mut Pane, title: &str, advice: &str, side: usize) {
    page.rectangle(Area::new(22.0, 18.0, 416.0, 452.0), 0.0, Paint::fill(SPACE));
    art::ship(page, (230.0, 190.0), Class::Battleship, 70.0, Paint::fill(LIGHTS[side]));
    page.text((230.0, 290.0), title, ink::TITLE.coloured(STARLIGHT).centred());
    page.text((230.0, 322.0), advice, ink::BODY.coloured(STARLIGHT).centred());
}
