//! Making Captain Sonar's master, and testing it.

mod exploiter;
mod self_play;
mod shadows;

pub use exploiter::exploit;
pub use self_play::fit;
