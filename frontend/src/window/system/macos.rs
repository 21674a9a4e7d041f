//! macOS. This has been type-checked and never run, so it holds calls and no logic.

use objc2::MainThreadMarker;
use objc2_app_kit::{NSApplication, NSRunningApplication};

/// minifb's own answer does not change when the window loses the focus.
pub fn has_focus(_: &minifb::Window) -> bool {
    NSRunningApplication::currentApplication().isActive()
}

/// minifb's menu has a Quit that ends the process on the spot. Without it, Cmd+Q arrives as a key,
/// and the app closes in order.
pub fn take_over_quitting() -> Option<()> {
    let bar = NSApplication::sharedApplication(MainThreadMarker::new()?).mainMenu()?;
    let menu = bar.itemArray().firstObject()?.submenu()?;
    let items = menu.itemArray().to_vec();
    menu.removeItem(items.iter().find(|item| item.keyEquivalent().to_string() == "q")?);
    Some(())
}
