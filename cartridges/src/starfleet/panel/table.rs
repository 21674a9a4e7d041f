//! The chart table, put together for each screen.

use fathom_machine::Sheet;
use fathom_machine::sheet::{Area, Paint, Pane, TextStyle};

use super::art::{self, LIGHTS, SPACE, STARLIGHT};
use super::command::Command;
use super::{Bridge, Screen, Sight, battle_sheet, prompt, sidebar, starmap};
use crate::ink;
use crate::starfleet::rules::{Class, View};

const REPORT_LINES: usize = 5;

pub fn sheet(bridge: &Bridge, view: &View, sight: Sight) -> Sheet {
    let (words, command) = prompt::prompt(bridge, view, sight);
    let (mut sheet, mut page) = (Sheet::new(words), Pane::new("page", (0.0, 0.0)));
    sheet.highlights.extend(command.and_then(Command::key));
    let players = |turn, button: Option<&str>| sidebar::players(view, turn, sight, button);
    sheet.panes = match (&bridge.screen, &view.galaxy, view.empire.as_ref().zip(view.side)) {
        (Screen::Orders(draft), ..) => {
            starmap::key(&mut page, draft.side);
            vec![
                starmap::known(&draft.empire, draft.side, view.turn, Some(draft)),
                sidebar::orders(view, draft),
            ]
        }
        (Screen::Battle { index, shows_losses }, ..) => {
            let battle = view
                .last_turn
                .battles
                .get(*index)
                .map(|battle| battle_sheet::pane(battle, *shows_losses));
            let before = View {
                galaxy: None,
                empire: None,
                last_turn: view.last_turn.clone(),
                is_in_the_game: was_in_the_game(view),
                ..*view
            };
            sheet.panes = battle
                .into_iter()
                .chain([sidebar::players(
                    &before,
                    view.turn - 1,
                    sight,
                    Some("GO: skip the battles"),
                )])
                .collect();
            return sheet;
        }
        (Screen::HandOver(draft), ..) => {
            curtain(
                &mut page,
                &format!("Over to player {}", draft.side + 1),
                "The others should look away now.",
                draft.side,
            );
            // Clear of the GO that ended the last turn, so that a double click gives nothing away.
            let (area, label) = (
                Area::around((230.0, 380.0), 220.0, 44.0),
                format!("GO: I am player {}", draft.side + 1),
            );
            ink::main_button(&mut page, "go", area, &label);
            vec![players(view.turn, None)]
        }
        (Screen::Final, Some(galaxy), _) => {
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
