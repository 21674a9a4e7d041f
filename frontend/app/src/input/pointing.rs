//! What is under the pointer on a table: a region, a place for the stylus, or both.

use fathom_machine::sheet::{Area, Pane, Point, Pointed, Stylus};
use fathom_machine::{Pen, Stroke};

use crate::look::TablePlace;

#[derive(Clone)]
pub struct Target {
    /// What the game is told, so that it can draw a preview.
    pub pointed: Pointed,
    /// Where the region that takes clicks is in the frame, if there is one.
    pub button: Option<Area>,
    /// The part of the frame that its words are about.
    pub area: Area,
    /// The stylus going down there, if the pane takes it.
    pub pen: Option<Pen>,
    /// What a tap does. Off a board, every tap is sent.
    pub stylus: Stylus,
}

impl Target {
    /// `None` if there is nothing at that point of the frame.
    pub fn at(place: TablePlace, at: Point) -> Option<Self> {
        let is_board = |pane: &Pane| pane.window.is_some_and(|window| window.stylus.is_some());
        let is_writable =
            |pane: &Pane| pane.writable.is_some_and(|area| area.contains(place.locate(pane, at)));
        let button = place.regions_at(at).find(|(_, region)| region.name.is_some());
        let explained = place.regions_at(at).find(|(_, region)| !region.hover.is_empty());
        // A button that lies over a board hides it.
        let board = match button {
            Some((pane, _)) => Some(pane).filter(|pane| is_board(pane)),
            None => place.panes_at(at).find(|pane| is_board(pane) || is_writable(pane)),
        };
        let explained =
            explained.filter(|(pane, _)| button.is_none_or(|button| std::ptr::eq(button.0, *pane)));
        let pen = board
            .filter(|pane| is_writable(pane))
            .map(|pane| pen(Stroke::Down, pane, place.locate(pane, at)));

        let mut pointed = Pointed::default();
        pointed.region = button.and_then(|(_, region)| region.name.clone());
        pointed.square = board.map(|pane| {
            let (x, y) = place.locate(pane, at);
            pen.as_ref().map_or((x.round() as i32, y.round() as i32), |pen| (pen.x, pen.y))
        });
        let mut area = Area::around(at, 44.0, 44.0);
        if let Some((pane, region)) = explained {
            pointed.words.clone_from(&region.hover);
            area = place.area(pane, region.area);
        } else if let Some((ruler, pen)) =
            board.and_then(|pane| pane.ruler.as_ref()).zip(pen.as_ref())
        {
            pointed.words = ruler.read(pen.x, pen.y);
        }
        // A pane with no window is one of a cartridge that takes every stroke.
        let stylus = board.map_or(Stylus::Taps, |pane| {
            pane.window.and_then(|window| window.stylus).unwrap_or(Stylus::Draws)
        });
        let button = button.map(|(pane, region)| place.area(pane, region.area));
        (pointed != Pointed::default()).then_some(Self { pointed, button, area, pen, stylus })
    }

    /// Whether a tap on either would send the same.
    pub fn is_same_as(&self, other: &Self) -> bool {
        let ours = &self.pointed;
        let theirs = &other.pointed;
        ours.region == theirs.region && (ours.region.is_some() || ours.square == theirs.square)
    }
}

/// The stylus at the nearest whole unit of the pane's writable part, from a point in its units.
pub(super) fn pen(stroke: Stroke, pane: &Pane, (x, y): Point) -> Pen {
    let area = pane.writable.unwrap_or_default();
    let nearest =
        |value: f32, low: f32, high: f32| value.round().min(high.floor()).max(low.ceil()) as i32;
    Pen {
        stroke,
        pane: pane.name.clone(),
        x: nearest(x, area.x, area.right()),
        y: nearest(y, area.y, area.bottom()),
    }
}
