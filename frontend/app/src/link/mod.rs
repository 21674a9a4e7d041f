//! Linked play: a handset for every player.
//!
//! ```text
//!   Guest ── input ──> Host: Acceptor, Roster, and the only Machine
//!         <── what has changed on its own handset ──
//! ```
//!
//! No connection ever waits. Host and guest each look at theirs once a tick, so a slow peer costs
//! nobody else a frame. Nothing here knows any game, or what carries the bytes.

mod acceptor;
mod allowance;
mod call;
mod callers;
mod guest;
mod guest_connection;
mod host;
mod joining;
mod member;
mod message_stream;
mod outgoing_review;
pub(crate) mod protocol;
mod received_review;
mod room;
mod roster;
mod score;
mod secrets;
mod ticket;

pub use acceptor::Listen;
pub use allowance::Allowance;
pub use callers::TIME_TO_SPEAK;
pub use guest::Guest;
pub use host::{Host, Hosted, Hosting, News};
pub use joining::{Joining, Visit, Visitor};
pub use protocol::{LONGEST_NAME, plain_name};
pub use room::{BoardPoint, Details, Lead, Person, Phase, Room, RoomRequest, SeatState, Signal};
pub use secrets::is_same_secret;
pub use ticket::{KnownHost, Ticket};
