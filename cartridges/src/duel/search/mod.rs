//! What the masters share.
//!
//! | Part | Its job |
//! |---|---|
//! | [`Network`] | Values a position, with numbers that were fitted by self-play |
//! | [`RegretMatcher`] | Learns how to mix a few choices against a rival who is learning too |
//! | [`solve`] | Finds how to mix plans in a turn that both sides make at once |
//! | [`soft_shares`] | Mixes choices that are nearly as good as each other |
//!
//! A game must come out the same on every platform. So all of this uses only the arithmetic that
//! IEEE 754 fixes to the last bit, and never the system's `exp`, `ln` or `powf`.

mod double_oracle;
mod inputs;
mod mixing;
pub(super) mod network;
mod regret_matching;

#[cfg(feature = "study")]
pub use double_oracle::Solution;
pub use double_oracle::{Effort, Mixture, Role, SimultaneousTurn, Weighed, solve};
pub use inputs::Inputs;
pub use mixing::{normalise, soft_shares};
pub use network::{Network, Sum, score_of};
pub use regret_matching::{RegretMatcher, weight_of_round};
