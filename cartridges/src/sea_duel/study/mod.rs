//! Making Sea Duel's master, and testing it.

mod exploiter;
mod self_play;

pub use exploiter::exploit;
pub use self_play::fit;
