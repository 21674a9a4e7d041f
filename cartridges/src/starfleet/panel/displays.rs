//! The starmap on the LCD, a pixel to a space, and the LED panel.

use fathom_machine::{LedPanel, Picture, Seat};
use fathom_roms::lcd_font;

use super::draft::Draft;
use super::{BLINK_TICKS, Bridge, RESTING};
use crate::duel::Phase;
use crate::lcd_text::write_number;
use crate::starfleet::rules::{Battle, Class, Empire, Force, Space, View};

/// A pixel blinks by its pattern: it is dark in the steps whose bits are set, counted from the
/// right. Unexplored space is always dark.
const OUR_PLANET: u8 = 0b0011_1111;
const FREE_PLANET: u8 = 0b0000_0011;
const THEIR_PLANET: u8 = 0b0011_0011;
const OUR_SHIPS: u8 = 0b0000_0101;
const CURSOR: u8 = 0b0101_0101;
const CODES: [&str; 6] = ["CAR", "SCO", "DES", "CRU", "BC ", "BS "];

pub fn displays(bridge: &Bridge, view: &View) -> (Picture, LedPanel) {
    let mut led = LedPanel::default();
    let age = bridge.flow.age();
    let step = if age < RESTING { age / BLINK_TICKS % 8 } else { 0 };
    let numeral = |side: usize| lcd_font::large(char::from(b'1' + side as u8));
    let picture = match bridge.flow.phase() {
        Phase::Orders(draft) => {
            led.write(0, &format!("{:>2}{}", draft.empire.credits.min(99), readout(draft)));
            draft.yard.map_or_else(
                || starmap(&draft.empire, draft.side, Some(draft.cursor), step),
                |class| shipyard(draft, class, step),
            )
        }
        Phase::HandOver(Seat(side)) => numeral(*side),
        _ if let Some(volley) = bridge.flow.still() => {
            let fought = view.last_turn.battles.get(volley.index);
            fought.map_or(Picture::BLANK, |fought| {
                battle(fought, volley.shows_losses, view, &mut led)
            })
        }
        Phase::Final => {
            led.write(2, "END");
            let incomes = view.galaxy.iter().flat_map(|galaxy| {
                (0..4).filter_map(|side| Some((galaxy.empires[side].as_ref()?.income(side), side)))
            });
            let mut incomes: Vec<_> = incomes.collect();
            incomes.sort_unstable();
            match incomes[..] {
                [.., second, first] if second.0 == first.0 => Picture::BLANK,
                [.., (_, side)] => numeral(side),
                [] => Picture::BLANK,
            }
        }
        _ => view
            .empire
            .as_ref()
            .zip(view.side)
            .map_or(Picture::BLANK, |(empire, side)| starmap(empire, side, None, 0)),
    };
    (picture, led)
}

/// In the yard, the LED panel shows a class and its price. Elsewhere it shows the ships in hand
/// until the cursor moves, and then whatever is under the cursor.
fn readout(draft: &Draft) -> String {
    let going = draft.going();
    match (draft.yard, draft.in_hand, draft.empire.planet_at(draft.cursor)) {
        (Some(class), ..) => {
            format!("{:.2}{:>2}", CODES[class as usize - 1], draft.costs.of(class))
        }
        (_, Some((class, _)), _)
            if !draft.is_pointing && going.iter().all(|ship| ship.class == class) =>
        {
            format!("{}{}", CODES[class as usize - 1], going.len().min(9))
        }
        (_, Some(_), _) if !draft.is_pointing => format!("AL{:>2}", going.len()),
        (_, _, Some(seen)) => {
            let planet = seen.planet;
            format!(
                "{}{}{}{}",
                if planet.is_home { 'H' } else { 'P' },
                planet.owner.map_or(0, |side| side + 1),
                planet.income,
                planet.maximum
            )
        }
        _ => format!("{:>4}", draft.cursor.to_string()),
    }
}

fn starmap(empire: &Empire, side: usize, cursor: Option<Space>, step: u64) -> Picture {
    let mut patterns = [0; 256];
    let mut mark = |at: Space, pattern| patterns[(16 * at.y() + at.x()) as usize] = pattern;
    for at in Space::all().filter(|&at| !empire.explored.has(at)) {
        mark(at, u8::MAX);
    }
    for ship in &empire.ships {
        mark(ship.at, OUR_SHIPS);
    }
    for planet in empire.sightings.iter().map(|seen| seen.planet) {
        mark(
            planet.at,
            planet
                .owner
                .map_or(FREE_PLANET, |owner| if owner == side { OUR_PLANET } else { THEIR_PLANET }),
        );
    }
    if let Some(at) = cursor {
        mark(at, CURSOR);
    }
    let mut picture = Picture::BLANK;
    for (at, pattern) in Space::all().zip(patterns) {
        if (pattern >> step) & 1 == 1 {
            picture.set(at.x(), at.y());
        }
    }
    picture
}

/// Shows the chosen class and how many we have of it, above a column of ships for each class.
fn shipyard(draft: &Draft, picked: Class, step: u64) -> Picture {
    let mut picture = Picture::BLANK;
    write_number(&mut picture, picked as u8, 2, 1);
    picture.stamp(&Picture::from_art(&["#.#", ".#.", "#.#"]), 6, 2);
    write_number(&mut picture, draft.empire.count(picked) as u8, 10, 1);
    for (x, class) in (2..).step_by(2).zip(Class::ALL) {
        for ship in 0..draft.empire.count(class) as i32 {
            picture.set(x, 13 - ship);
        }
        if class != picked || step.is_multiple_of(2) {
            picture.set(x, 15);
        }
    }
    picture
}

/// Shows each side's strength as a bar in the row of its number. The digits give the two strongest
/// sides.
pub fn battle(battle: &Battle, shows_losses: bool, view: &View, led: &mut LedPanel) -> Picture {
    let mut picture = Picture::BLANK;
    let mut forces = battle.forces.clone();
    forces.sort_by_key(|force| std::cmp::Reverse(force.strength));
    let lost = |force: &Force| {
        if shows_losses { view.costs.total(force.losses.iter().copied()) } else { 0 }
    };
    for force in &forces {
        let length = (16 * (force.strength - lost(force))).div_ceil(forces[0].strength) as i32;
        for x in 0..length {
            picture.stamp(&Picture::from_art(&["#", "#"]), x, 4 * force.side as i32 + 1);
        }
    }
    if let [first, second, ..] = &forces[..] {
        led.write(
            0,
            &format!(
                "{}{}{:>4}",
                first.side + 1,
                second.side + 1,
                if shows_losses {
                    (-i64::from(lost(second))).to_string()
                } else {
                    first.strength.to_string()
                }
            ),
        );
    }
    picture
}
