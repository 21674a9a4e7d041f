//! The paper that a sheet is drawn for.

use std::sync::Arc;

use super::{Coaching, Point, Remark, Sheet};

/// The size of a table, and how its holder is looking at it.
///
/// It changes drawing only. It is never saved, and has no effect on a match, the LCD, a fact or
/// what a tape does. The default is the classic paper: [`Sheet::WIDTH`] by [`Sheet::HEIGHT`], for a
/// holder who shows the prompt elsewhere and cannot scroll.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(default)]
#[non_exhaustive]
#[expect(clippy::struct_excessive_bools, reason = "they are independent switches")]
pub struct Paper {
    /// In points.
    pub width: f32,
    /// In points.
    pub height: f32,
    /// Whether its holder can do no more than show marks and click regions.
    pub is_classic: bool,
    /// Whether it is used with a finger, which needs larger buttons.
    pub is_touch: bool,
    /// Whether nothing on it may flash.
    pub is_steady: bool,
    /// How many times larger the board is than when all of it fits.
    pub zoom: f32,
    /// Whether a board that is zoomed keeps the action in view.
    pub follows: bool,
    /// Whether a small table shows its log and legend in place of its board.
    pub shows_details: bool,
    /// The row of the log that has been chosen. The board shows that turn.
    pub turn: Option<usize>,
    /// What the pointer is on, or a first tap has selected.
    pub pointed: Option<Pointed>,
    /// The people's names by seat. One that is missing or empty is not known.
    pub names: Vec<String>,
    /// What a coach has laid on the table.
    #[serde(skip)]
    pub coaching: Option<Arc<Coaching>>,
    /// What is wrong with the running program's source, as it now is on disk.
    #[doc(hidden)]
    #[serde(skip)]
    pub errors: Arc<[Remark]>,
    /// Whether nothing need be laid out, since only the names of regions are wanted. Some of those
    /// may then be left out too, but none may be added.
    #[doc(hidden)]
    #[serde(skip)]
    pub is_for_names: bool,
}

/// Something on a sheet that is about to be acted on, and so is previewed.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Pointed {
    /// The name of the region, if it has one.
    pub region: Option<String>,
    /// The nearest whole units, if it is on the board.
    pub square: Option<(i32, i32)>,
    /// What its region or the board's ruler says of it.
    pub words: String,
}

impl Default for Paper {
    fn default() -> Self {
        Self { is_classic: true, ..Self::sized((Sheet::WIDTH, Sheet::HEIGHT)) }
    }
}

impl Paper {
    /// The most that a board can be zoomed.
    pub const MOST_ZOOM: f32 = 4.0;
    /// No paper is narrower or shorter than the first, or wider or taller than the second.
    pub const SIDES: [f32; 2] = [200.0, 1900.0];

    /// A paper of some size, with the whole board in view.
    pub fn sized((width, height): Point) -> Self {
        Self {
            width,
            height,
            is_classic: false,
            is_touch: false,
            is_steady: false,
            zoom: 1.0,
            follows: true,
            shows_details: false,
            turn: None,
            pointed: None,
            names: Vec::new(),
            coaching: None,
            errors: Arc::default(),
            is_for_names: false,
        }
    }

    /// The same with its numbers in their ranges, for one that has come from a stranger.
    pub fn within_limits(mut self) -> Self {
        let within = |value: f32, least: f32, most: f32| value.max(least).min(most);
        self.width = within(self.width, Self::SIDES[0], Self::SIDES[1]);
        self.height = within(self.height, Self::SIDES[0], Self::SIDES[1]);
        self.zoom = within(self.zoom, 1.0, Self::MOST_ZOOM);
        if let Some((x, y)) = self.pointed.as_mut().and_then(|pointed| pointed.square.as_mut()) {
            for value in [x, y] {
                *value = (*value).clamp(-crate::Pen::REACH, crate::Pen::REACH);
            }
        }
        self
    }

    /// The name of the region that is pointed at.
    pub fn pointed_region(&self) -> Option<&str> {
        self.pointed.as_ref()?.region.as_deref()
    }

    /// The square of the board that is pointed at. It may lie off the board's edge.
    pub fn pointed_square(&self) -> Option<(i32, i32)> {
        self.pointed.as_ref()?.square
    }

    /// Whether a region only changes the paper. Such names begin with `view-`.
    pub fn is_for_viewing(region: &str) -> bool {
        region.starts_with("view-")
    }

    /// Takes a click on such a region.
    pub fn click(&mut self, region: &str) {
        match region {
            "view-details" => self.shows_details = !self.shows_details,
            "view-follow" => self.follows = !self.follows,
            "view-whole" => self.zoom = 1.0,
            "view-now" => self.turn = None,
            _ => {
                if let Some(turn) = region.strip_prefix("view-turn-") {
                    self.turn = turn.parse().ok().filter(|&turn| self.turn != Some(turn));
                    self.shows_details = false;
                }
            }
        }
    }
}
