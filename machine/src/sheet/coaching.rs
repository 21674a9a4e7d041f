//! What a coach lays on a table: a card of words, and cues on the board and the buttons.

use serde::{Deserialize, Serialize};

use super::Point;
use crate::Colour;

/// A lesson's task, a hint, a mistake in a review, or what to play next.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Coaching {
    /// A few words at the top of the card.
    pub title: String,
    /// What the card says.
    pub words: String,
    /// What to do, in bold under that. It may be empty.
    pub task: String,
    /// Why, under that. It may be empty too.
    pub reason: String,
    /// Whether it stands beside the board where there is room, for a table that has no controls there.
    pub stands_aside: bool,
    /// What the table says in place of the game's own instruction, while the game takes no input.
    pub instruction: Option<String>,
    /// The colour of the card's edge and title.
    pub colour: Colour,
    /// Each button's label and region. The last one is the way on.
    pub buttons: Vec<(String, &'static str)>,
    /// The region of a small button in its corner that puts it away, if it has one.
    pub closes_with: Option<&'static str>,
    /// What to point at, each in its colour.
    pub cues: Vec<(Cue, Colour)>,
}

impl Coaching {
    /// All that the card says, for a screen reader.
    pub fn in_words(&self) -> String {
        let parts =
            [&self.words, &self.task, &self.reason].into_iter().filter(|words| !words.is_empty());
        parts.fold(format!("{}.", self.title), |all, words| format!("{all} {words}"))
    }

    /// A card with no task, buttons or cues yet.
    pub fn new(title: impl Into<String>, words: impl Into<String>, colour: Colour) -> Self {
        Self {
            title: title.into(),
            words: words.into(),
            task: String::new(),
            reason: String::new(),
            stands_aside: false,
            instruction: None,
            colour,
            buttons: Vec::new(),
            closes_with: None,
            cues: Vec::new(),
        }
    }
}

/// Something to point at. One that names what the sheet lacks is not drawn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Cue {
    /// A frame round the region of this name.
    Region(String),
    /// A ring round a point of the pane of this name.
    Ring(String, Point),
    /// An arrow through points of a pane.
    Arrow(String, Vec<Point>),
    /// A sight on each of some points of a pane, for a shot.
    Sights(String, Vec<Point>),
}
