//! What each system has to be asked directly, because minifb gets it wrong or does not tell.
//! X11 needs far more of that, and has a folder of its own.

#[cfg(target_os = "macos")]
mod macos;
#[cfg(windows)]
mod windows;

#[cfg(target_os = "macos")]
pub(super) use macos::{has_focus, take_over_quitting};
#[cfg(windows)]
pub(super) use windows::{is_alt_down, screen_size, wait_for_a_message};

#[cfg(not(target_os = "macos"))]
pub(super) fn has_focus(window: &minifb::Window) -> bool {
    window.is_active()
}

/// Elsewhere minifb reports Alt as it does any key.
#[cfg(not(windows))]
pub(super) fn is_alt_down() -> bool {
    false
}
