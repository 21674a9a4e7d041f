//! What the end-to-end tests and the benchmark share.

pub mod desktop;
pub mod pictures;
pub mod sound_card;
