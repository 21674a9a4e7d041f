//! What the LCD and the LED panel show.

use fathom_machine::{LedPanel, Picture, Viewer};
use fathom_roms::sea_duel as rom;

use super::draft::Draft;
use super::moment::Moment;
use super::{Bridge, Sight};
use crate::duel::Phase;
use crate::lcd_text::write_number;
use crate::sea_duel::rules::{Both, Fleet, Supplies, Vessel};

/// The left column of what stands under SHIP and under SUB.
const COLUMN: Both<i32> = Both { ship: 3, sub: 11 };
const UPPER_ROW: i32 = 3;
const LOWER_ROW: i32 = 9;

/// The phase's own picture, when no animation is playing over it.
pub(super) fn lcd(bridge: &Bridge, sight: Sight) -> Picture {
    match bridge.flow.phase() {
        Phase::SetUp => set_up(sight),
        Phase::Orders(draft) => orders(draft),
        Phase::HandOver(seat) => player_indicator(Vessel::of(*seat)),
        _ => sight.view(Viewer::Public).map_or(Picture::BLANK, |view| sea(view.fleet)),
    }
}

/// Hits on the left, then the holder's own ammo and fuel. The lamps show the latest direction.
pub(super) fn led(bridge: &Bridge, sight: Sight) -> LedPanel {
    let mut led = LedPanel::default();
    let Some(moment) = Moment::now(bridge, sight) else {
        led.write(2, &sight.options().value("skill").repeat(2));
        return led;
    };
    led.write(0, &format!("{}{}", moment.score.ship, moment.score.sub));
    match bridge.flow.phase() {
        Phase::Orders(draft) => {
            led.lamps =
                draft.last_direction.map(crate::compass::Direction::lamps).unwrap_or_default();
            match draft.program.supplies.filter(|_| !draft.overlooked) {
                Some(left) => led.write(2, &format!("{:02}{:02}", left.ammo, left.fuel)),
                None => led.write(2, "----"),
            }
        }
        Phase::PlayingOut(_) => {
            led.lamps = moment.shot().map(|shot| shot.direction.lamps()).unwrap_or_default();
        }
        Phase::Final => led.blink(0..2),
        _ => {}
    }
    led
}

fn set_up(sight: Sight) -> Picture {
    let mut picture = Picture::BLANK;
    for vessel in Vessel::BOTH {
        let is_computer = sight.options().player(vessel.seat()).is_computer();
        picture.stamp(
            if is_computer { &rom::COMPUTER } else { &rom::PERSON },
            COLUMN[vessel],
            UPPER_ROW,
        );
    }
    write_number(
        &mut picture,
        sight.options().numeric("skill").unwrap_or(0) as u8,
        5,
        LOWER_ROW + 1,
    );
    picture
}

pub(super) fn sea(fleet: Fleet) -> Picture {
    let mut picture = Picture::BLANK;
    for square in fleet.ship.hull().into_iter().chain([fleet.sub.centre]) {
        picture.set(square.x, square.y);
    }
    picture
}

/// The sea with both indicators.
pub(super) fn orders(draft: &Draft) -> Picture {
    let mut picture = sea(draft.fleet());
    picture.stamp(&player_indicator(draft.vessel), 0, 0);
    let top = if draft.program.segment == 0 { 4 } else { 9 };
    picture.set(0, top);
    picture.set(0, top + 1);
    picture
}

/// A small likeness of the vessel, under its label.
fn player_indicator(vessel: Vessel) -> Picture {
    Picture::from_art(&[if vessel == Vessel::Ship { "...###" } else { "............#" }])
}

pub(super) fn scores(score: Both<u8>) -> Picture {
    let mut picture = Picture::BLANK;
    for vessel in Vessel::BOTH {
        write_number(&mut picture, score[vessel], COLUMN[vessel], UPPER_ROW);
    }
    picture
}

pub(super) fn ammo(units: u8) -> Picture {
    let mut picture = Picture::BLANK;
    write_number(&mut picture, units, 3, LOWER_ROW);
    picture
}

pub(super) fn fuel(units: u8) -> Picture {
    let mut picture = Picture::BLANK;
    write_number(&mut picture, units, if units < 10 { 11 } else { 7 }, LOWER_ROW);
    picture
}

/// The scores, and a 0 at whatever has run out.
pub(super) fn run_dry(score: Both<u8>, supplies: Supplies) -> Picture {
    let mut picture = scores(score);
    for (units, page) in [(supplies.ammo, ammo(0)), (supplies.fuel, fuel(0))] {
        if units == 0 {
            picture.stamp(&page, 0, 0);
        }
    }
    picture
}
