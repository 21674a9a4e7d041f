//! A battle, for everyone to watch.

use fathom_machine::sheet::{Area, Paint, Pane, TextStyle};

use super::art::{self, LIGHTS, SPACE, STARLIGHT};
use crate::ink;
use crate::starfleet::rules::{Battle, Force};

const SCREEN: Area = Area::new(22.0, 18.0, 416.0, 452.0);

pub fn pane(battle: &Battle, shows_losses: bool) -> Pane {
    let mut pane = Pane::new("battle", (0.0, 0.0));
    pane.rectangle(SCREEN, 0.0, Paint::fill(SPACE));
    for star in 0..70_u16 {
        let at = (
            SCREEN.x + 3.0 + f32::from(star * 157 % 409),
            SCREEN.y + 3.0 + f32::from(star * star * 7 % 443),
        );
        pane.circle(at, 0.9, Paint::fill(STARLIGHT.alpha(110)));
    }
    let title = battle.at.map_or("A battle".into(), |at| format!("Battle at {at}"));
    pane.text((SCREEN.centre().0, 42.0), title, ink::TITLE.coloured(STARLIGHT).centred());
    let height = 400.0 / battle.forces.len() as f32;
    for (row, force) in (0_u8..).zip(&battle.forces) {
        self::force(
            &mut pane,
            force,
            Area::new(38.0, 62.0 + height * f32::from(row), 384.0, height),
            shows_losses,
        );
    }
    pane
}

fn force(pane: &mut Pane, force: &Force, area: Area, shows_losses: bool) {
    let colour = LIGHTS[force.side];
    let name = format!(
        "Player {}{}",
        force.side + 1,
        if force.is_at_home { ", defending its home" } else { "" }
    );
    pane.text((area.x, area.y + 12.0), name, ink::HEADING.coloured(colour));
    pane.text(
        (area.right(), area.y + 12.0),
        format!("Strength {}", force.strength),
        TextStyle::new(14.0, STARLIGHT).bold().right(),
    );
    pane.line(
        [(area.x, area.y + 24.0), (area.right(), area.y + 24.0)],
        Paint::stroke(colour.alpha(90), 1.0),
    );
    // As large as they all fit.
    let figures = force.ships.len() + usize::from(force.is_at_home);
    let fits = |&across: &usize| {
        figures.div_ceil(across) as f32 * 0.72 * area.width / across as f32 <= area.height - 30.0
    };
    let across = (4..).take(20).find(fits).unwrap_or(24);
    let pitch = area.width / across as f32;
    let mut places = (0..).map(|place| {
        (
            area.x + pitch * ((place % across) as f32 + 0.5),
            area.y + 28.0 + 0.72 * pitch * ((place / across) as f32 + 0.5),
        )
    });
    if let Some(at) = force.is_at_home.then(|| places.next()).flatten() {
        pane.circle(at, 0.26 * pitch, Paint::fill(colour));
        pane.circle(at, 0.33 * pitch, Paint::stroke(colour, 2.0));
    }
    let mut losses = force.losses.iter().peekable();
    for (class, at) in force.ships.iter().zip(places) {
        let is_lost = losses.next_if_eq(&class).is_some() && shows_losses;
        art::ship(
            pane,
            at,
            *class,
            0.44 * pitch,
            Paint::fill(colour.alpha(if is_lost { 80 } else { 255 })),
        );
        if is_lost {
            ink::cross(pane, at, 0.2 * pitch, Paint::stroke(ink::AMBER, 3.0));
        }
    }
}
