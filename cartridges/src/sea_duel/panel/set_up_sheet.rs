//! The chart table before a game: the choices, and the two weapons drawn out.

use fathom_machine::Sheet;
use fathom_machine::sheet::{Area, Paint, Pane};

use super::{Sight, chart, keys, style};
use crate::compass::Direction;
use crate::ink;
use crate::sea_duel::rules::{Axis, Both, Pose, Shot, Vessel};

pub(super) fn sheet(sight: Sight) -> Sheet {
    let mut sheet =
        Sheet::new("Press GO to start. GAME changes who plays; SKILL changes the supplies.");
    sheet.highlights.push(keys::GO);
    let mut page = Pane::new("page", (0.0, 0.0));
    page.text((8.0, 20.0), "Sea Duel", ink::TITLE);
    let summary = "Both captains order two segments of moves and shots in secret. Then both turns play out at once, so aim at where the enemy will be. Six hits win.";
    page.text((8.0, 52.0), summary, ink::BODY.wrapped(660.0));
    let weapons = [
        (Vessel::Ship, 8.0, "The ship's depth charge", "covers nine squares beside the hull."),
        (Vessel::Sub, 353.0, "The sub's torpedo", "runs straight to the edge of the sea."),
    ];
    for (vessel, x, title, words) in weapons {
        sheet.panes.push(weapon(vessel, x));
        page.text((x, 280.0), title, ink::HEADING.coloured(chart::COLOUR[vessel]));
        page.text((x, 299.0), words, ink::NOTE);
    }
    choices(&mut page, sight);
    ink::main_button(&mut page, "go", Area::new(468.0, 476.0, 214.0, 62.0), "GO: start the duel");
    sheet.panes.push(page);
    sheet
}

fn weapon(vessel: Vessel, x: f32) -> Pane {
    let mut pane = Pane::scaled("weapon", (x + 11.75, 108.0), (23.5, 23.5));
    let water = Area::new(-0.5, -0.5, 14.0, 7.0);
    pane.rectangle(water, 0.0, Paint::fill(ink::WATER));
    pane.grid(water, 1.0, ink::GRID);
    let at = |x, y| Pose::new(x, y, Axis::EastWest);
    let (fleet, directions) = match vessel {
        Vessel::Ship => {
            (Both { ship: at(5, 4), sub: at(9, 3) }, [Direction::North, Direction::East])
        }
        Vessel::Sub => {
            (Both { ship: at(11, 4), sub: at(3, 4) }, [Direction::North, Direction::East])
        }
    };
    for direction in directions {
        let shot = Shot { by: vessel, direction, hit: false };
        chart::shot(&mut pane, shot, fleet[vessel], &shot.squares(fleet), 255);
    }
    chart::fleet(&mut pane, fleet);
    pane
}

fn choices(page: &mut Pane, sight: Sight) {
    let mut choice = |name: &str, (column, y): (usize, f32), title: &str, words: &str, chosen| {
        let area = Area::new(8.0 + 230.0 * column as f32, y, 214.0, 62.0);
        ink::card(page, area, chosen);
        page.text((area.x + 16.0, y + 21.0), title, ink::HEADING);
        page.text((area.x + 16.0, y + 42.0), words, ink::NOTE);
        page.button(name, area, "");
    };
    let against = |vessel: Vessel| match sight.options().player(vessel.seat()) {
        player if player.is_computer() => format!("against {}", player.title()),
        _ => "against the computer".into(),
    };
    let sharing =
        if sight.options().handsets() > 1 { "on a handset each" } else { "passing the machine" };
    let styles = [
        ("Play the ship", against(Vessel::Sub)),
        ("Two people", sharing.into()),
        ("Play the sub", against(Vessel::Ship)),
    ];
    for (index, (title, words)) in styles.iter().enumerate() {
        choice(
            keys::STYLE_BUTTONS[index],
            (index, 362.0),
            title,
            words,
            style(sight) == Some(index),
        );
    }
    for (column, (units, words)) in
        [("18", "the easier game"), ("12", "the harder game")].into_iter().enumerate()
    {
        let title = format!("{units} fuel, {units} ammo");
        choice(
            &format!("skill-{units}"),
            (column, 476.0),
            &title,
            words,
            sight.options().is("skill", units),
        );
    }
    let two_computers = if style(sight).is_none() { ": two computers will play" } else { "" };
    page.text((8.0, 346.0), format!("GAME{two_computers}"), ink::NOTE.bold());
    page.text((8.0, 460.0), "SKILL", ink::NOTE.bold());
}
