//! The board on the LCD, two pixels to a square, and the LED panel.

use fathom_machine::{LedPanel, Picture, Seat, Viewer};
use fathom_roms::lcd_font;

use super::{BLINK_TICKS, LogBook, Sight};
use crate::dots::{Dot, Dots};
use crate::trackangel::rules::{Deed, View};

const BOAT: Picture = Picture::from_art(&["##", "##"]);
const TORPEDO: Picture = Picture::from_art(&["#.", ".#"]);

/// Our boat is a block, the enemy's a blinking block, a torpedo a slash, and a scanned or shaded
/// square a dot. On the larger board the outer squares are one pixel wide.
pub fn displays(book: &LogBook, view: &View, sight: Sight) -> (Picture, LedPanel) {
    let mut picture = Picture::BLANK;
    let mut led = LedPanel::default();
    if let Some(Seat(side)) = book.flow.handing_over_to() {
        return (lcd_font::large(['S', 'N'][side]), led);
    }
    let scene = book.scene(view);
    let side = book.side(sight);
    let inset = view.board.0 - 8;
    let corner = |dot: Dot| (2 * dot.x() - inset, 14 - 2 * dot.y() + inset);
    let is_blinked_off = book.flow.age() / BLINK_TICKS % 2 == 1;
    let swept = scene.sweeps[0] | scene.sweeps[1];
    let shading = side.zip(sight.tracker(Viewer::Public)).filter(|_| {
        book.is_shaded
            && book.flow.still().is_none()
            && swept.is_empty()
            && view.outcome().is_none()
    });
    for (x, y) in
        shading.map_or(swept, |(side, beliefs)| beliefs.squares(1 - side)).iter().map(corner)
    {
        picture.set(x.max(0), y.max(0));
    }
    for (x, y) in scene
        .torpedoes
        .iter()
        .filter_map(|torpedo| torpedo.track.last())
        .map(|pose| corner(pose.at))
    {
        picture.stamp(&TORPEDO, x, y);
    }
    let shown = (0..2)
        .filter(|&owner| Some(owner) == side || !is_blinked_off)
        .filter_map(|owner| scene.boats[owner].last());
    let wrecks = scene.wrecks.iter().fold(Dots::NONE, |all, wreck| all | wreck.block());
    for (x, y) in
        shown.map(|pose| pose.at).chain(wrecks.iter().filter(|_| is_blinked_off)).map(corner)
    {
        picture.stamp(&BOAT, x, y);
    }
    if let Some((side, boat)) = side.and_then(|side| Some((side, scene.boats[side].last()?))) {
        let deed = book.flow.draft().and_then(|draft| draft.deed);
        let tubes = match deed {
            Some(Deed::Ping) => "PING".into(),
            Some(Deed::Fire(shot)) => shot.to_string(),
            None if view.is_reloading(side) => "---".into(),
            None => "123".into(),
        };
        led.write(0, &format!("{}{tubes}", boat.at));
        if view.fix() == Some(side) && book.flow.still().is_none() {
            led.blink(2..6);
        }
        if let Some(left) = book.seconds_left(sight).filter(|&left| left < 10 && deed.is_none()) {
            led.write(5, &left.to_string());
        }
        let round = book.flow.still().map_or(usize::MAX, |beat| beat.round);
        led.digits[1].point = view.damage(side, round) > 0;
        led.digits[5].point = view.damage(1 - side, round) > 0;
        led.lamps = boat.heading.lamps();
    }
    (picture, led)
}
