//! The page's files. They are part of the program, and nothing else is ever served.

const SCRIPT: &str = "text/javascript; charset=utf-8";

/// The media type and the contents of the file at a path.
pub(super) fn find(path: &str) -> Option<(&'static str, &'static [u8])> {
    Some(match path {
        "/" | "/index.html" => {
            ("text/html; charset=utf-8", include_bytes!("../../page/index.html"))
        }
        "/page.css" => ("text/css; charset=utf-8", include_bytes!("../../page/page.css")),
        "/icon.svg" => ("image/svg+xml", include_bytes!("../../page/icon.svg")),
        "/connection.js" => (SCRIPT, include_bytes!("../../page/connection.js")),
        "/controls.js" => (SCRIPT, include_bytes!("../../page/controls.js")),
        "/curtain.js" => (SCRIPT, include_bytes!("../../page/curtain.js")),
        "/display.js" => (SCRIPT, include_bytes!("../../page/display.js")),
        "/failure.js" => (SCRIPT, include_bytes!("../../page/failure.js")),
        "/gamepad.js" => (SCRIPT, include_bytes!("../../page/gamepad.js")),
        "/input.js" => (SCRIPT, include_bytes!("../../page/input.js")),
        "/main.js" => (SCRIPT, include_bytes!("../../page/main.js")),
        "/painter.js" => (SCRIPT, include_bytes!("../../page/painter.js")),
        "/scene.js" => (SCRIPT, include_bytes!("../../page/scene.js")),
        "/sound.js" => (SCRIPT, include_bytes!("../../page/sound.js")),
        "/storage.js" => (SCRIPT, include_bytes!("../../page/storage.js")),
        "/text.otf" => ("font/otf", fathom_roms::TEXT_FONT),
        "/bold.otf" => ("font/otf", fathom_roms::BOLD_FONT),
        _ => return None,
    })
}
