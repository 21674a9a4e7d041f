//! What host and guest say to each other. docs/link.md describes it for other programs.

use fathom_machine::Input;
use fathom_machine::sheet::Paper;
use serde::{Deserialize, Serialize};

use super::room::{Room, RoomRequest, Signal};
use crate::change::Change;

pub(super) const VERSION: u32 = 1;
pub const LONGEST_NAME: usize = 20;

/// A guest's first message. Every version keeps `version` and `code`, so that a host can say why
/// it will not have a guest.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[expect(clippy::struct_excessive_bools, reason = "each is an optional field of the protocol")]
pub(super) struct Hello {
    pub version: u32,
    pub code: String,
    #[serde(default)]
    pub name: String,
    /// A secret of the guest's own, by which it can take its seats again.
    #[serde(default)]
    pub ticket: String,
    /// With none, the host picks one.
    #[serde(default)]
    pub seats: Vec<String>,
    /// Whether it understands [`FromHost::Busy`]. A guest that does not is never sent that.
    #[serde(default)]
    pub waits: bool,
    /// Whether it understands a room's details. A guest that does not counts as ready, is never a
    /// watcher, and is sent away when the cartridge changes.
    #[serde(default)]
    pub knows_rooms: bool,
    /// Whether it has nothing to choose in the lobby of a host that plays only one game.
    #[serde(default)]
    pub is_ready: bool,
    /// A phone chooses its own seat, may sleep without pausing a game of turns, and is sent the
    /// steps of a review only as it looks at them.
    #[serde(default)]
    pub is_phone: bool,
}

/// No message names a handset: a guest's input can only go to its own.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum FromGuest {
    Name(String),
    /// Takes a seat, or leaves it.
    Seat(String),
    Input(Input),
    /// The paper that its sheets are to be drawn for. Only a host that `fits_paper` is sent this.
    Paper(Box<Paper>),
    Review,
    /// Asks for one step of that review on another paper. It is for the same hosts as `Paper`.
    Look {
        step: usize,
        paper: Box<Paper>,
    },
    /// Only a host whose room has details is sent this.
    Room(RoomRequest),
    Ping,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum FromHost {
    /// The guest's code has not been looked at yet. Unless it is queued, it has to call again.
    Busy {
        is_queued: bool,
    },
    Welcome {
        cartridge: String,
        /// Ticks a second.
        rate: u32,
        /// How many of this ticket's inputs have been taken.
        heard: u64,
        /// Whether it understands [`FromGuest::Paper`].
        #[serde(default)]
        fits_paper: bool,
    },
    Room(Box<Room>),
    /// The handset, now that so many inputs have had their effect.
    Update {
        heard: u64,
        change: Box<Change>,
    },
    /// The next step of a review, against the one before.
    Review {
        steps: usize,
        change: Box<Change>,
    },
    /// The step that [`FromGuest::Look`] last asked for, against the last such answer.
    Look(Box<Change>),
    /// From a member of the guest's own crew. Only a guest that `knows_rooms` is sent this.
    Signal(Signal),
    /// The last word, with the reason.
    Goodbye(String),
    Ping,
}

/// Text from a peer, with nothing that could command a terminal or reorder a line.
pub(super) fn plain(text: &str, longest: usize) -> String {
    let is_unseen = |c: char| matches!(c, '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{feff}');
    let shown = text.trim().chars().filter(|&c| !c.is_control() && !is_unseen(c));
    shown.take(longest).collect::<String>().trim().into()
}

pub fn plain_name(name: &str) -> String {
    plain(name, LONGEST_NAME)
}

#[cfg(test)]
mod tests {
    use serde_json::Value;

    use super::*;

    /// The messages hold the machine's own types, so a change to those must not slip through.
    #[test]
    fn the_stored_messages_of_version_1_mean_what_they_did() {
        let read = |text| serde_json::from_str::<Value>(text).unwrap();
        let from_a_guest = [
            include_str!("../../../../tests/formats/link-1/press.json"),
            include_str!("../../../../tests/formats/link-1/click.json"),
            include_str!("../../../../tests/formats/link-1/pen.json"),
            include_str!("../../../../tests/formats/link-1/paper.json"),
            include_str!("../../../../tests/formats/link-1/look.json"),
            include_str!("../../../../tests/formats/link-1/sit.json"),
            include_str!("../../../../tests/formats/link-1/lead.json"),
        ];
        for message in from_a_guest.map(read) {
            assert_eq!(serde_json::json!(FromGuest::deserialize(&message).unwrap()), message);
        }
        let from_a_host = [
            include_str!("../../../../tests/formats/link-1/update.json"),
            include_str!("../../../../tests/formats/link-1/busy.json"),
            include_str!("../../../../tests/formats/link-1/room.json"),
            include_str!("../../../../tests/formats/link-1/signal.json"),
        ];
        for message in from_a_host.map(read) {
            assert_eq!(serde_json::json!(FromHost::deserialize(&message).unwrap()), message);
        }
    }
}
