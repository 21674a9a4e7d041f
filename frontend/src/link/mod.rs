//! Linked play: a handset for every player, over TCP.
//!
//! ```text
//!   Guest ── input ──> Host: Door, Roster, and the only Machine
//!         <── what has changed on its own handset ──
//! ```
//!
//! No socket ever blocks. Host and guest each look at theirs once a tick, so a slow peer costs
//! nobody else a frame. Nothing here knows any game.

mod addresses;
mod call;
mod callers;
mod door;
mod guest;
mod host;
mod line;
pub(crate) mod protocol;
mod roster;
mod ticket;
mod wire;

use subtle::ConstantTimeEq;

pub(crate) use door::Listen;
pub(crate) use guest::{Guest, Visit};
pub(crate) use host::{Host, Hosted, News};
pub(crate) use protocol::{Phase, Room, plain_name};
pub(crate) use ticket::Ticket;

/// The port that a host tries first, and that an address without one means.
const USUAL_PORT: u16 = 4747;

/// Letters and digits from the system's own randomness, with none that can be misread.
fn secret(length: usize) -> Result<String, fathom_tools::Error> {
    const ALPHABET: &[u8] = b"23456789ABCDEFGHJKMNPQRSTUVWXYZ";
    let letter = |_| Ok(char::from(ALPHABET[getrandom::u32()? as usize % ALPHABET.len()]));
    let letters: Result<String, getrandom::Error> = (0..length).map(letter).collect();
    letters.map_err(|cause| {
        fathom_tools::Error::failed(format!("the system gives no random numbers: {cause}"))
    })
}

/// In any letter case, and taking as long wherever they differ.
fn is_same_secret(known: &str, given: &str) -> bool {
    known.to_ascii_uppercase().as_bytes().ct_eq(given.to_ascii_uppercase().as_bytes()).into()
}
