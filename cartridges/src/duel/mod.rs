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
//!
//! A panel keeps a [`Flow`], which takes the handset through each turn and plays its animations on
//! a [`Reel`]. A game in which one key is one action can use the ready-made [`KeyPanel`].

mod coach;
mod console;
mod contest;
mod decisions;
mod desk;
mod ending;
mod flow;
mod game;
mod key_panel;
mod panel;
mod reel;
mod resigning;
mod review;
mod rules;
mod save;
pub(crate) mod search;
mod speed;
#[cfg(feature = "study")]
pub(crate) mod study;
pub(crate) mod tables;

pub use coach::Appraisal;
pub use console::cartridge;
pub use desk::{Controls, Sight};
pub(crate) use ending::closing_tune;
pub use flow::{FirstHandOver, Flow, Live, Phase, Turns};
pub use game::{Game, Pause, Tracker};
pub use key_panel::{KeyGame, KeyPanel};
pub use panel::{News, Panel, Redraw};
pub use reel::{Frame, Reel};
pub use review::Hindsight;
pub use rules::{Aside, Rules};
pub use speed::{paced, speed_option};
