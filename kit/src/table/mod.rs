//! A game's table: what it has to say, apart from where that goes.
//!
//! ```text
//!  wide                                  narrow
//! ┌ title, goal ──────┬ status ───┐     ┌ title, goal ── [Log] ┐
//! │ news              │ controls  │     │ status               │   The button puts the
//! │                   │           │     │ news                 │   sections in place
//! │ board or panel    │ sections, │     │ board or panel       │   of the board.
//! │                   │ scrolling │     │ instruction          │
//! └ instruction ──────┴───────────┘     └ controls ────────────┘
//! ```

mod arrangement;
mod board;
mod coaching;
mod scrolling;
#[cfg(test)]
mod tests;

use fathom_machine::sheet::{Pane, Paper};
use fathom_machine::{Colour, Key, Sheet};

use crate::{Element, palette};
pub use board::{Board, fitted_pane, label};

/// An element of a table. Its controls stand for the names of regions.
pub type Part = Element<String>;

/// All that is on a table at one moment.
pub struct Table<'a> {
    /// Where the game has got to, such as "Battle 3".
    pub title: String,
    /// What wins, in a few words.
    pub goal: String,
    /// The score and whatever else must always be in view. On a phone it has a line or two.
    pub status: Option<Part>,
    /// What has just happened and why, a piece a line, the oldest first.
    pub news: Vec<News>,
    /// Who has won. It leads the sheet's last piece of news, for a screen that shows no table.
    pub verdict: Option<String>,
    /// What to do now, or who is being waited for. It is the sheet's prompt.
    pub instruction: String,
    /// What acting on [`Paper::pointed`] would do. It is shown in place of the instruction. With
    /// none, the words of the region or the ruler that is pointed at are.
    pub preview: Option<Preview>,
    /// What fills the middle.
    pub main: Main<'a>,
    /// The buttons for now. On a phone there is room for two rows, or three with a smaller board.
    pub controls: Option<Part>,
    /// The legend, the log and the like, each with its heading.
    pub sections: Vec<(String, Part)>,
    /// The keys of the handheld to light.
    pub highlights: Vec<Key>,
    /// The game's own colour, which is dark.
    pub colour: Colour,
    /// Names of regions that take clicks from tapes, although nothing is drawn for them.
    pub unseen_regions: Vec<String>,
    /// Names of panes that take strokes from tapes, although nothing is drawn on them.
    pub unseen_panes: Vec<&'static str>,
}

/// What fills the middle of a table.
#[expect(clippy::large_enum_variant, reason = "a table has one, and only while it is laid out")]
pub enum Main<'a> {
    /// A chart in the game's own units, which zooms and pans.
    Board(Board<'a>),
    /// Elements, which scroll if they must.
    Panel(Part),
}

/// One piece of news.
pub struct News {
    /// A sentence or two.
    pub words: String,
    /// The colour of its stripe.
    pub colour: Colour,
}

impl News {
    /// News that is neither good nor bad for the holder.
    pub fn plain(words: impl Into<String>) -> Self {
        Self { words: words.into(), colour: palette::BLUE }
    }

    /// News in the holder's favour.
    pub fn good(words: impl Into<String>) -> Self {
        Self { words: words.into(), colour: palette::GREEN }
    }

    /// News against the holder, or a refusal.
    pub fn bad(words: impl Into<String>) -> Self {
        Self { words: words.into(), colour: palette::RED }
    }
}

/// What an action would do.
pub struct Preview {
    /// A sentence.
    pub words: String,
    /// Whether it would hurt its maker.
    pub is_warning: bool,
    /// Whether there is an action at all. If so, a finger on a board is told to tap again.
    pub is_action: bool,
}

impl Preview {
    /// A harmless action.
    pub fn of(words: impl Into<String>) -> Self {
        Self { words: words.into(), is_warning: false, is_action: true }
    }

    /// One that would hurt its maker.
    pub fn warning(words: impl Into<String>) -> Self {
        Self { words: words.into(), is_warning: true, is_action: true }
    }

    /// Words about a place where a tap does nothing, such as why it does nothing.
    pub fn note(words: impl Into<String>) -> Self {
        Self { words: words.into(), is_warning: false, is_action: false }
    }
}

/// Whether a paper is a phone's, either way up, so that its controls have to be few and its words
/// short.
pub fn is_small(paper: &Paper) -> bool {
    arrangement::Shape::of(paper) != arrangement::Shape::Wide
}

/// Why a button that seals orders is out of use: a finger has previewed a square, and may take it
/// for chosen. Tapping the button drops the preview, and so brings the button back.
pub fn unconfirmed(paper: &Paper) -> Option<&'static str> {
    let words = "That square needs a second tap. To go on without it, press this button again.";
    (paper.is_touch && paper.pointed_square().is_some()).then_some(words)
}

/// The width that a table's status and controls get on a paper.
pub fn controls_width(paper: &Paper) -> f32 {
    arrangement::side_width(paper)
}

impl<'a> Table<'a> {
    /// A table with nothing else on it yet.
    pub fn new(
        colour: Colour,
        title: impl Into<String>,
        goal: impl Into<String>,
        main: Main<'a>,
    ) -> Self {
        Self {
            title: title.into(),
            goal: goal.into(),
            status: None,
            news: Vec::new(),
            verdict: None,
            instruction: String::new(),
            preview: None,
            main,
            controls: None,
            sections: Vec::new(),
            highlights: Vec::new(),
            colour,
            unseen_regions: Vec::new(),
            unseen_panes: Vec::new(),
        }
    }

    /// Adds a section below the others.
    pub fn section(&mut self, heading: impl Into<String>, body: Part) {
        self.sections.push((heading.into(), body));
    }

    /// Lays it out.
    pub fn on(mut self, paper: &Paper) -> Sheet {
        if paper.turn.is_some() {
            self.instruction = "This is a turn from the log. Press Now to go back.".into();
        }
        if let Some(words) = paper.coaching.as_ref().and_then(|card| card.instruction.clone()) {
            self.instruction = words;
            self.preview = None;
            self.highlights.clear();
        }
        let mut sheet = Sheet::new(self.instruction.clone());
        sheet.news = self.news.iter().map(|news| news.words.clone()).collect();
        if let Some((verdict, why)) = self.verdict.as_ref().zip(sheet.news.last_mut()) {
            *why = format!("{verdict}. {why}");
        }
        sheet.highlights = std::mem::take(&mut self.highlights);
        sheet.size = (!paper.is_classic).then_some((paper.width, paper.height));
        let mut regions = std::mem::take(&mut self.unseen_regions);
        let panes = std::mem::take(&mut self.unseen_panes);

        if paper.is_for_names {
            self.list_buttons(&mut regions);
        } else {
            sheet.panes = arrangement::panes(self, paper);
        }
        keep_unseen(&mut sheet, regions);
        for name in panes {
            if sheet.panes.iter().all(|pane| pane.name != name) {
                sheet.panes.push(Pane::new(name, (0.0, 0.0)));
            }
        }
        sheet
    }

    /// Adds the names of its buttons to a list. Those of a board's regions are not among them.
    fn list_buttons(self, names: &mut Vec<String>) {
        let panel = if let Main::Panel(panel) = self.main { Some(panel) } else { None };
        let sections = self.sections.into_iter().map(|(_, body)| body);
        for part in [self.status, self.controls, panel].into_iter().flatten().chain(sections) {
            part.list_actions(names);
        }
    }
}

/// Gives a sheet regions that have no size, for those of some names that it lacks.
pub fn keep_unseen(sheet: &mut Sheet, names: impl IntoIterator<Item = String>) {
    let mut unseen = Pane::new("unseen", (0.0, 0.0));
    for name in names {
        if sheet.clickable().all(|known| known != name) {
            unseen.button(name, fathom_machine::sheet::Area::default(), "");
        }
    }
    if !unseen.regions.is_empty() {
        sheet.panes.push(unseen);
    }
}
