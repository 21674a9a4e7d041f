//! Windows.

use std::time::Duration;

use winsafe::HWND;
use winsafe::co::{SM, VK};
use winsafe::prelude::Handle;

/// minifb never reports Alt. While a message is being handled, this is as of that message.
pub fn is_alt_down() -> bool {
    winsafe::GetKeyState(VK::MENU).0
}

/// The main monitor in pixels: all of it, or only what the task bar leaves.
pub fn screen_size(is_whole: bool) -> (f32, f32) {
    let sides =
        if is_whole { [SM::CXSCREEN, SM::CYSCREEN] } else { [SM::CXMAXIMIZED, SM::CYMAXIMIZED] };
    sides.map(|side| winsafe::GetSystemMetrics(side).max(1) as f32).into()
}

/// Sleeps until this thread has a new message, but no longer than some time. The message is left
/// for minifb.
pub fn wait_for_a_message(longest: Duration) {
    // A timer with no window sends its message to the thread.
    let Ok(timer) = HWND::NULL.SetTimer(0, longest.as_millis() as u32, None) else {
        return std::thread::sleep(longest);
    };
    winsafe::WaitMessage().ok();
    HWND::NULL.KillTimer(timer).ok();
}
