//! What a page and its host say to each other, as JSON. `frontend/page/connection.js` is the other end.

use fathom_app::browser::{Gesture, Kept, Update, View};
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum FromPage {
    Hello(Hello),
    View(View),
    /// These are counted, so that each takes effect exactly once.
    Gesture(Gesture),
    Ping,
}

/// A page's first message.
#[derive(Deserialize)]
pub(super) struct Hello {
    pub code: String,
    pub ticket: String,
    pub view: View,
    /// How many gestures the page has made so far, with those that it is about to send again.
    #[serde(default)]
    pub made: u64,
    pub kept: Kept,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum ToPage {
    Welcome {
        /// It tells one app of this phone from another, such as that of a host that has died.
        run: String,
        /// How many gestures that app has had.
        heard: u64,
    },
    Update {
        heard: u64,
        change: Box<Update>,
    },
    /// The code has not been looked at yet.
    Busy,
    Goodbye(Goodbye),
    Ping,
}

/// Why a page is sent away.
#[derive(Serialize)]
#[serde(tag = "cause", rename_all = "snake_case")]
pub(super) enum Goodbye {
    WrongCode,
    /// Another page has come with the same ticket.
    Moved,
    /// The user has chosen to leave.
    Left,
    /// The host will not have it, or has closed.
    Ended {
        reason: String,
    },
}
