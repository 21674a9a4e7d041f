//! The console on Windows, where a program has to be built either with one or without.
//!
//! Fathom is built with one, since most of its commands print.

use std::sync::atomic::{AtomicBool, Ordering};

use winsafe::prelude::Handle;
use winsafe::{HWND, PidParent, co};

static IS_GONE: AtomicBool = AtomicBool::new(false);

/// Closes the console that a double click has opened. One that Fathom was started from stays.
pub(crate) fn close_unless_shared() {
    let is_gone =
        winsafe::FreeConsole().is_ok() && winsafe::AttachConsole(PidParent::Parent).is_err();
    IS_GONE.store(is_gone, Ordering::Relaxed);
}

/// Shows an error in a box, if there is no console to have printed it in.
pub(crate) fn show_if_unseen(message: &str) {
    if IS_GONE.load(Ordering::Relaxed) {
        HWND::NULL.MessageBox(message, "Fathom", co::MB::ICONERROR).ok();
    }
}
