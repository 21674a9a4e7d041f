//! Windows.

use winsafe::co::{SM, VK};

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
