//! What the members of a crew can say to each other with one tap, in a linked game.

/// One thing to say. It changes nothing in the game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CrewCall {
    /// What its button shows: an arrow, or a short word.
    pub label: String,
    /// What the rest of the crew reads.
    pub words: String,
}

impl CrewCall {
    /// A call from its parts.
    pub fn new(label: &str, words: &str) -> Self {
        Self { label: label.into(), words: words.into() }
    }
}
