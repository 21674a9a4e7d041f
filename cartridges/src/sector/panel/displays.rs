//! The LED panel, as on the original, and the chart on the LCD.

use fathom_machine::{LedPanel, Picture};

use super::scene::Scene;
use super::{BLINK_TICKS, Page, Plotting, Readout};
use crate::lcd_text::write_number;
use crate::sector::rules::chart::WATER;
use crate::sector::rules::{Point, Shot};

pub fn led(scene: &Scene) -> LedPanel {
    let mut led = LedPanel::default();
    let ship = scene.view.board.ship();
    if scene.centre.is_asleep {
        led.digits[0].point = true;
        led.digits[1].point = true;
        led.blink(0..2);
        return led;
    }
    let place = |at: Point| format!("{:02}{:02}", at.n, at.e);
    let (second, rest, heading) = match scene.centre.readout {
        Readout::Position => (ship.speed.to_string(), place(ship.at), Some(ship.heading)),
        Readout::Range(reading) => {
            (ship.speed.to_string(), format!("{:>3}", reading.to_string()), Some(ship.heading))
        }
        Readout::Aiming { aim, depth, .. } => {
            led.blinking_lamps = aim.lamps();
            (depth.to_string(), String::new(), Some(aim))
        }
        Readout::Shot { aim, depth, shot } => {
            if !matches!(shot, Shot::Off(_)) {
                led.blink(2..6);
            }
            (depth.map_or("-".into(), |depth| depth.to_string()), shot.to_string(), Some(aim))
        }
        Readout::Collision => {
            led.blink(2..6);
            (ship.speed.to_string(), "COLL".into(), None)
        }
        Readout::Finder(sub) => (sub.depth.to_string(), place(sub.at), Some(sub.course)),
    };
    led.write(0, &format!("{}{second}{rest}", scene.view.board.turn.ship + 1));
    led.lamps = heading.map(crate::compass::Heading::lamps).unwrap_or_default();
    led
}

/// The ship whose turn it is blinks. Everything else is steady.
pub fn lcd(scene: &Scene) -> Picture {
    let centre = scene.centre;
    let board = &scene.view.board;
    if centre.page == Page::Scores {
        return scores(scene);
    }
    let own = scene.position(board.turn.ship);
    let mut picture = Picture::BLANK;
    let third = |value: i32| ((value - WATER.start()).div_euclid(3) + 1).clamp(0, 15);
    let pixel = |at: Point| {
        if centre.page == Page::Whole {
            (third(at.e), 15 - third(at.n))
        } else {
            (at.e - own.e + 7, own.n - at.n + 8)
        }
    };
    let mut points: Vec<Point> = (0..4).map(|ship| scene.position(ship)).collect();
    match (scene.view.sub, centre.readout, centre.plotting()) {
        (Some(sub), ..) | (_, Readout::Finder(sub), _) => points.push(sub.at),
        (_, _, Plotting::Deduced) if scene.ranges().next().is_some() => {
            points.extend(scene.plot.points());
        }
        (_, _, Plotting::Ranges) => {
            for range in scene.ranges().take(1).filter(|range| range.age == 0) {
                points.extend(range.from.ring(range.reading.range).filter(|at| at.is_in(&WATER)));
            }
        }
        _ => {}
    }
    if centre.page == Page::Close {
        points.extend(Point::new(50, 50).ring(20).filter(|at| (at.n + at.e) % 2 == 0));
    }
    let is_blinked_off = centre.flow.age() / BLINK_TICKS % 2 == 1 && !centre.is_asleep;
    for (x, y) in points.into_iter().map(pixel).filter(|&at| !is_blinked_off || at != pixel(own)) {
        picture.set(x, y);
    }
    picture
}

/// Ships 1 and 2 are shown above ships 3 and 4.
fn scores(scene: &Scene) -> Picture {
    let mut picture = Picture::BLANK;
    for (index, ship) in (0..).zip(scene.view.board.ships).filter(|(_, ship)| ship.is_manned) {
        let inset = if ship.score < 10 { 2 } else { 0 };
        write_number(
            &mut picture,
            ship.score.min(99) as u8,
            index % 2 * 9 + inset,
            1 + index / 2 * 9,
        );
    }
    picture
}
