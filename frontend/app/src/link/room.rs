//! The room as its members see it, and what they can ask of it. These are part of the protocol.

use serde::{Deserialize, Serialize};

/// Who sits where, as one member sees it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Room {
    pub phase: Phase,
    /// The member's own name. No two members have the same.
    pub name: String,
    /// One for each of the cartridge's seats.
    pub seats: Vec<SeatState>,
    /// Each option as `name=value`. A file's contents are left out.
    #[serde(default)]
    pub options: Vec<String>,
    /// `None` unless both the host and the guest know of these.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub details: Option<Details>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    #[default]
    Lobby,
    Playing,
    /// Until somebody is back, or goes on.
    Paused,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatState {
    /// A person's, or else that of whoever will play the seat.
    pub name: String,
    pub is_person: bool,
    pub is_you: bool,
    pub is_absent: bool,
}

/// All that there is to a room beyond its seats.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Details {
    pub cartridge: String,
    /// The page's address, with the code after `#`.
    pub url: String,
    pub code: String,
    /// In the order that they came.
    pub people: Vec<Person>,
    /// The name of whoever may [`Lead`].
    pub leader: Option<String>,
    /// Whether the leader may start, end and change games. A host of just one game allows none of that.
    pub can_change: bool,
    /// The game starts by itself once so many have seats and all are ready. With none it never does.
    pub least_players: Option<usize>,
    /// For each side, the player of the seats that nobody takes.
    pub computers: Vec<String>,
    /// The seats that this member may ask for in the game that is on.
    pub open_seats: Vec<usize>,
    pub paused_by: Option<String>,
    /// How many games have ended.
    pub games: u32,
    /// Each player's name and wins, the most first.
    pub score: Vec<(String, u32)>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent of each other")]
pub struct Person {
    pub name: String,
    pub is_ready: bool,
    pub is_absent: bool,
    /// Whether the lobby or the game is waiting for them.
    pub is_awaited: bool,
    /// Whether they have no seat, and will not be given one unasked.
    pub is_watching: bool,
    /// The seat that they are waiting for the leader to give them.
    pub asks_for: Option<usize>,
}

/// What a member can ask of the room. Whatever is not allowed is ignored.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum RoomRequest {
    /// In the lobby, moves to a seat, or adds it to those held. In a game, asks the leader for it.
    Sit {
        seat: usize,
        keeps_others: bool,
    },
    /// In the lobby, gives up every seat. In a game, withdraws the request for one.
    Watch,
    Ready(bool),
    /// The member's page has gone, or has come back.
    Away(bool),
    Pause(bool),
    Signal(Signal),
    Lead(Lead),
}

/// What only the leader can ask.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Lead {
    Start,
    /// Ends the game, and brings everybody back to the lobby.
    Lobby,
    Cartridge(String),
    /// Sets one of the cartridge's own options, or `players`.
    Set {
        name: String,
        value: String,
    },
    /// Gives all the seats of whoever holds this one to the computer.
    Free(usize),
    /// Sends a guest away for good.
    Remove(String),
    /// Answers a member who has asked for a seat.
    Answer {
        name: String,
        agrees: bool,
    },
}

/// A word to the crew.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Signal {
    /// The host fills this in.
    pub from: String,
    pub words: String,
    pub point: Option<BoardPoint>,
}

/// A place in the units of a pane.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoardPoint {
    pub pane: String,
    /// A crew's charts all have the same units, whatever their panes are called.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_on_a_chart: bool,
    pub x: i32,
    pub y: i32,
}

impl Details {
    /// The page's address, as short as it can be typed.
    pub fn address(&self) -> &str {
        let page = self.url.split('#').next().unwrap_or_default();
        page.trim_start_matches("http://").trim_end_matches('/')
    }
}

impl Room {
    /// The people's names by seat, as a paper has them.
    pub fn names(&self) -> Vec<String> {
        let name =
            |seat: &SeatState| if seat.is_person { seat.name.clone() } else { String::new() };
        self.seats.iter().map(name).collect()
    }

    pub fn has_a_seat(&self) -> bool {
        self.seats.iter().any(|seat| seat.is_you)
    }

    /// Whether this member is the leader.
    pub fn leads(&self) -> bool {
        self.details.as_ref().is_some_and(|details| details.leader.as_ref() == Some(&self.name))
    }

    /// Whether this member may start, end and change games.
    pub fn can_change(&self) -> bool {
        self.leads() && self.details.as_ref().is_some_and(|details| details.can_change)
    }

    /// The name of whoever has paused the game on purpose.
    pub fn paused_by(&self) -> Option<&str> {
        self.details.as_ref()?.paused_by.as_deref()
    }

    pub fn people(&self) -> &[Person] {
        self.details.as_ref().map_or(&[], |details| &details.people)
    }

    /// This member.
    pub fn you(&self) -> Option<&Person> {
        self.people().iter().find(|person| person.name == self.name)
    }

    /// "Waiting for Ann, Bo.", naming the others who are awaited. `None` if there are none.
    pub fn waiting_for(&self) -> Option<String> {
        let others = self.people().iter().filter(|one| one.is_awaited && one.name != self.name);
        let name = |person: &Person| {
            format!("{}{}", person.name, if person.is_absent { " (away)" } else { "" })
        };
        let names: Vec<String> = others.map(name).collect();
        (!names.is_empty()).then(|| format!("Waiting for {}.", names.join(", ")))
    }

    /// The value of one of the game's options.
    pub fn option(&self, name: &str) -> Option<&str> {
        self.options.iter().find_map(|text| text.strip_prefix(name)?.strip_prefix('='))
    }
}
