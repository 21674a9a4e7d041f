//! What the end-to-end tests and the benchmark share.

pub mod desktop;
pub mod link;
pub mod mame;
pub mod oracle;
pub mod pictures;
pub mod sound_card;
