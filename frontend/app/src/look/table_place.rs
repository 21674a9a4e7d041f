//! Where a sheet and its panes lie in the frame, once they have been scaled, scrolled and panned.

use fathom_machine::Sheet;
use fathom_machine::sheet::{Area, Pane, Point, Region, Window};

use crate::paint::Transform;

/// A sheet that takes no notice of its paper lies on a table like this, which is scaled to fit.
pub(super) const CLASSIC_TABLE: Area = Area::new(-14.0, -10.0, 718.0, 640.0);

/// How far the panes that have windows have been moved.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scrolls {
    /// The point of the board, in its own units, that is wanted in the middle of its window. With
    /// none it is where the action is.
    pub board_centre: Option<Point>,
    /// How far down each other pane is, by name.
    depths: Vec<(String, f32)>,
}

impl Scrolls {
    /// What is added to a pane's place on the sheet. Its content never leaves a gap in its window.
    pub fn shift(&self, pane: &Pane) -> Point {
        let Some(Window { area, content, stylus, focus, .. }) = pane.window else {
            return (0.0, 0.0);
        };
        let wanted = if stylus.is_some() {
            let centre = self.board_centre.map(|centre| pane.to_sheet(centre));
            let (x, y) = centre.or(focus).unwrap_or(content.centre());
            (area.centre().0 - x, area.centre().1 - y)
        } else {
            let depth = self.depths.iter().find(|depth| depth.0 == pane.name);
            (0.0, depth.map_or(0.0, |depth| -depth.1))
        };
        let within = |shift: f32, least: f32, most: f32| {
            if least < most { shift.max(least).min(most).round() } else { 0.0 }
        };
        (
            within(wanted.0, area.right() - content.right(), area.x - content.x),
            within(wanted.1, area.bottom() - content.bottom(), area.y - content.y),
        )
    }

    /// Moves a pane as a drag of so many points of the sheet does.
    pub fn drag(&mut self, pane: &Pane, (across, down): Point) {
        let Some(window) = pane.window else { return };
        let (x, y) = self.shift(pane);
        if window.stylus.is_some() {
            let (middle_x, middle_y) = window.area.centre();
            self.board_centre = Some(pane.to_pane((middle_x - x - across, middle_y - y - down)));
        } else {
            self.depths.retain(|depth| depth.0 != pane.name);
            self.depths.push((pane.name.clone(), -y - down));
        }
    }
}

#[derive(Clone, Copy)]
pub struct TablePlace<'a> {
    pub sheet: &'a Sheet,
    pub scrolls: &'a Scrolls,
    /// From the sheet to the frame.
    pub transform: Transform,
}

impl<'a> TablePlace<'a> {
    /// A sheet as large as it fits in an area of the frame.
    pub fn new(sheet: &'a Sheet, scrolls: &'a Scrolls, area: Area) -> Self {
        Self { sheet, scrolls, transform: Transform::fitting(paper_of(sheet), area) }
    }

    /// The part of the frame in which a pane is seen, unless all of it always is.
    pub fn clip(self, pane: &Pane) -> Option<Area> {
        pane.window.map(|window| self.transform.area(window.area))
    }

    /// Where an area of a pane is in the frame.
    pub fn area(self, pane: &Pane, area: Area) -> Area {
        let (x, y) = self.scrolls.shift(pane);
        self.transform.area(pane.area_on_sheet(area).shifted(x, y))
    }

    /// Where a point of the frame is in a pane's units.
    pub fn locate(self, pane: &Pane, at: Point) -> Point {
        let (x, y) = self.transform.undo(at);
        let shift = self.scrolls.shift(pane);
        pane.to_pane((x - shift.0, y - shift.1))
    }

    /// The panes that can be seen at a point of the frame, from the top down.
    pub fn panes_at(self, at: Point) -> impl Iterator<Item = &'a Pane> {
        let is_seen = move |pane: &&Pane| self.clip(pane).is_none_or(|clip| clip.contains(at));
        self.sheet.panes.iter().rev().filter(is_seen)
    }

    /// The regions at a point of the frame with their panes, from the top down.
    pub fn regions_at(self, at: Point) -> impl Iterator<Item = (&'a Pane, &'a Region)> {
        let regions = self
            .panes_at(at)
            .flat_map(|pane| pane.regions.iter().rev().map(move |region| (pane, region)));
        regions.filter(move |(pane, region)| self.area(pane, region.area).contains(at))
    }
}

/// All of the table that a sheet lies on, in the sheet's points.
pub(super) fn paper_of(sheet: &Sheet) -> Area {
    sheet.size.map_or(CLASSIC_TABLE, |(width, height)| {
        Area::new(0.0, 0.0, width.max(1.0), height.max(1.0))
    })
}
