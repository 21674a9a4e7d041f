//! The layout kit. A page or a table says what it holds, and the kit places it for the size at hand.
//!
//! Build a tree of [`Element`]s: [`column()`]s and [`row`]s of [`text()`], [`Button`]s, [`board`]s,
//! [`gauge`]s, [`legend`]s and [`banner`]s. [`Element::lay_out`] gives a [`Layout`], which is
//! ordinary marks, the places of the controls, and the places of the boards. Only what is drawn
//! inside a board needs coordinates.
//!
//! ```
//! use fathom_kit::{Button, board, column, palette, row, text};
//!
//! let orders = row([Button::new("Clear").on_press("clear"), Button::main("Go").on_press("go")]);
//! let table = column([text("Battle 1", palette::TITLE), board(0).grow(), orders.gap(8.0)]);
//! let layout = table.lay_out(360.0, 640.0);
//! assert_eq!(layout.controls[1].area.bottom(), 640.0);
//! assert_eq!(layout.into_pane("table", (0.0, 0.0)).regions.len(), 2);
//! ```
//!
//! A game does not lay its table out itself. It fills in a [`table::Table`], which has a place for
//! each thing that a player asks of a screen, and [`screen`] says how large a paper that gets.
//!
//! It joins Fathom's own crates, and is no part of the promised interface.

mod button;
mod element;
mod face;
mod faults;
mod flexbox;
mod layout;
pub mod palette;
pub mod screen;
pub mod table;
pub mod text;
mod widgets;

pub use button::Button;
pub use element::{Element, board, column, drawing, grid, row, space, text};
pub use face::Face;
pub use faults::sheet_faults;
pub use layout::{Control, Layout};
pub use widgets::{banner, gauge, key_to, legend, log_row};
