//! What the window needs on X11 that minifb cannot do.

mod connection;
mod display;
mod keys;
mod layout;

pub(super) use connection::WindowConnection;
pub(super) use display::Display;
