//! The sheet: the paper that came in the box, as data.
//!
//! A sheet is [`Sheet::WIDTH`] by [`Sheet::HEIGHT`] points, unless it is drawn to fit a [`Paper`].
//! Each [`Pane`] on it has its own units,
//! so a game draws in chart squares and hears of the stylus in chart squares. Positions are in the
//! pane's units; widths, radii and text sizes are always in points.

mod coaching;
mod crayons;
mod mark;
mod pane;
mod paper;
mod remark;

pub use coaching::{Coaching, Cue};
pub use crayons::{Crayons, Tool};
pub use mark::{Align, Mark, Paint, TextStyle};
pub use pane::{Area, Pane, Point, Region, Ruler, Stylus, Window};
pub use paper::{Paper, Pointed};
#[doc(hidden)]
pub use remark::Remark;

use crate::Key;

/// What lies on the chart table beside one handset.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Sheet {
    /// What to do next, in a line.
    pub prompt: String,
    /// Keys to draw attention to.
    pub highlights: Vec<Key>,
    /// The drawing, from the bottom up.
    pub panes: Vec<Pane>,
    /// What has just happened, a piece a line.
    pub news: Vec<String>,
    /// The size of the paper, if it has been drawn to fit one. It then shows its own prompt.
    pub size: Option<Point>,
    /// Capital letters of the PC's keyboard, each with the region that it clicks. They are not
    /// sent to guests.
    pub shortcuts: Vec<(char, String)>,
}

impl Sheet {
    /// The width in points.
    pub const WIDTH: f32 = 690.0;
    /// The height in points.
    pub const HEIGHT: f32 = 564.0;

    /// The region that starts a new match at once, from a set-up screen or a result.
    pub const NEW_GAME: &str = "new-game";
    /// The region that resigns.
    pub const RESIGN: &str = "resign";
    /// The region that asks the holder's app for the review.
    pub const REVIEW: &str = "view-review";
    /// The region that asks the holder's app for the page on which an image's keys are labelled.
    pub const LABEL_KEYS: &str = "view-label-keys";

    /// A blank sheet with a prompt.
    pub fn new(prompt: impl Into<String>) -> Self {
        Self { prompt: prompt.into(), ..Self::default() }
    }

    /// The names of the regions that take clicks.
    pub fn clickable(&self) -> impl Iterator<Item = &str> {
        self.panes.iter().flat_map(|pane| &pane.regions).filter_map(|region| region.name.as_deref())
    }
}
