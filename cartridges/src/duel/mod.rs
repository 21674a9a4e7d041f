//! The kit for games of hidden information.
//!
//! A game is three layers, which a [`Game`] names:
//!
//! | Layer | From, to | Never sees |
//! |---|---|---|
//! | [`Rules`] | state and an action to a new state and events; state to a view | hardware, time, players |
//! | [`Game::decide`] | one seat's view and [`Tracker`] to actions | the state |
//! | [`Panel`] | keys to actions; views and events to the displays | the state |
//!
//! [`cartridge`] joins them. The match it builds owns the state, and hands the other two layers
//! only what their seats may know.

mod console;
mod contest;
mod desk;
mod ending;
mod game;
mod panel;
mod review;
mod rules;
mod save;
mod speed;

pub use console::cartridge;
pub use desk::{Controls, Sight};
pub(crate) use ending::closing_tune;
pub use game::{Game, Pause, Tracker};
pub use panel::{News, Panel, Redraw};
pub use review::Hindsight;
pub use rules::{Aside, Rules};
pub(crate) use speed::{paced, speed_option};
