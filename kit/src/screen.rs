//! Where the handheld, the table and the bar go on a screen of some size.

use fathom_machine::sheet::{Area, Paper, Point};

/// The size that the app was designed at, in points. With its title bar it fits a 1366x768 screen.
pub const USUAL: Point = (1100.0, 688.0);
/// The sizes at which every page and table is checked.
pub const CHECKED: [Point; 5] =
    [(360.0, 640.0), (390.0, 844.0), (844.0, 390.0), USUAL, (1920.0, 1080.0)];
/// The handheld with its margins, in its own points.
pub const HANDHELD: Point = (364.0, 666.0);

/// Nothing is laid out for less than this. A smaller screen shrinks it.
const SMALLEST: Point = (360.0, 360.0);
/// The handheld stands beside the table in a frame of at least this size.
const LEAST_WIDE: Point = (980.0, 600.0);
const STATUS_LINE: f32 = 36.0;
const BAR_HEIGHT: f32 = 52.0;
const BAR_WIDTH: f32 = 100.0;
const STRIP_HEIGHT: f32 = 48.0;
const STRIP_WIDTH: f32 = 58.0;
/// Above and to the right of a table that has the handheld beside it.
const MARGIN: Point = (18.0, 12.0);

/// The frame that is laid out for a screen. It has the screen's shape. On a screen larger than the
/// usual one it is smaller than the screen, so that everything grows and can be read from a sofa.
pub fn frame_for((width, height): Point) -> Area {
    let width = width.max(1.0);
    let height = height.max(1.0);
    let enlarged = (width / USUAL.0).min(height / USUAL.1).max(1.0);
    let shrunk = (width / SMALLEST.0).min(height / SMALLEST.1).min(1.0);
    let zoom = enlarged * shrunk;
    Area::new(0.0, 0.0, (width / zoom).round(), (height / zoom).round())
}

/// The parts of a frame during play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Screen {
    /// All of it.
    pub frame: Area,
    /// `None` on a narrow screen that shows the table.
    pub handheld: Option<Area>,
    /// Where the table is, or would be if it were shown.
    pub table: Area,
    /// Whether the table is shown.
    pub shows_table: bool,
    /// The app's own buttons. With none, a line at the foot names the keys instead.
    pub bar: Option<Area>,
    /// In a linked game, a crew's signals or a watcher's caption.
    pub strip: Option<Area>,
    /// Whether controls are sized for a finger. They are on any narrow screen.
    pub is_touch: bool,
}

impl Default for Screen {
    fn default() -> Self {
        Self::new(frame_for(USUAL), false, true)
    }
}

impl Screen {
    /// A wide frame has the handheld beside the table, and a narrow one either of them.
    pub fn new(frame: Area, is_touch: bool, shows_table: bool) -> Self {
        let is_wide = frame.width >= LEAST_WIDE.0 && frame.height >= LEAST_WIDE.1;
        let is_touch = is_touch || !is_wide;
        let (bar, rest) = if !is_wide && frame.width > frame.height {
            (
                Area { width: BAR_WIDTH, ..frame },
                Area { x: BAR_WIDTH, width: frame.width - BAR_WIDTH, ..frame },
            )
        } else {
            let height = if is_touch { BAR_HEIGHT } else { STATUS_LINE };
            (
                Area { y: frame.height - height, height, ..frame },
                Area { height: frame.height - height, ..frame },
            )
        };

        let mut handheld = (!shows_table).then_some(rest);
        let mut table = rest;
        if is_wide {
            // The handheld's own margin may run into the bar.
            let height = rest.height + MARGIN.1 + 2.0;
            let width = (HANDHELD.0 * (height / HANDHELD.1).min(1.0)).round();
            handheld = handheld.or(Some(Area::new(0.0, 0.0, width, height)));
            table =
                Area::new(width, MARGIN.1, rest.width - width - MARGIN.0, rest.height - MARGIN.1);
        }
        table.width = table.width.min(Paper::SIDES[1]);
        table.height = table.height.min(Paper::SIDES[1]);
        Self {
            frame,
            handheld,
            table,
            shows_table,
            bar: is_touch.then_some(bar),
            strip: None,
            is_touch,
        }
    }

    /// The same with the table in the room of a handheld that stands beside it.
    pub fn without_handheld(mut self) -> Self {
        if self.shows_table && self.handheld.take().is_some() {
            let width = (self.table.right() - MARGIN.0).min(Paper::SIDES[1]);
            self.table = Area { x: MARGIN.0, width, ..self.table };
        }
        self
    }

    /// The same with a strip between the table and the bar. It takes its room from the table, and
    /// from a handheld that stands in the table's place.
    pub fn with_strip(mut self) -> Self {
        let table = self.table;
        if self.bar.is_some_and(|bar| bar.height > bar.width) {
            self.strip = Some(Area { width: STRIP_WIDTH, ..table });
            self.table =
                Area { x: table.x + STRIP_WIDTH, width: table.width - STRIP_WIDTH, ..table };
        } else {
            self.table.height -= STRIP_HEIGHT;
            self.strip = Some(Area { y: self.table.bottom(), height: STRIP_HEIGHT, ..table });
        }
        if let Some(handheld) = self.handheld.as_mut().filter(|_| !self.shows_table) {
            if *handheld == table {
                *handheld = self.table;
            } else {
                handheld.height -= STRIP_HEIGHT;
            }
        }
        self
    }

    /// The same for a screen of some size that shows the table.
    pub fn of_size(size: Point) -> Self {
        Self::new(frame_for(size), false, true)
    }

    /// The paper for its table, with the whole board in view.
    pub fn paper(&self) -> Paper {
        let mut paper = Paper::sized((self.table.width, self.table.height));
        paper.is_touch = self.is_touch;
        paper
    }
}
