//! A second line to the X server, for what minifb cannot do: send only the pixels that changed, say
//! when the window is uncovered, report a click shorter than a frame, and know every keyboard.

use anyhow::{Result, ensure};
use minifb::Window;
use x11rb::connection::Connection;
use x11rb::protocol::Event as XEvent;
use x11rb::protocol::xproto::{
    ChangeWindowAttributesAux, ConnectionExt, CreateGCAux, CreateWindowAux, EventMask, ImageFormat,
    ImageOrder, WindowClass,
};
use x11rb::rust_connection::RustConnection;

use super::events::Event;
use super::x11_keys::Keys;
use crate::paint::{Canvas, Patch};

const DEPTH: u8 = 24;
/// Every server takes a request with this many pixels.
const PIXELS_AT_ONCE: usize = 60_000;

pub(super) struct Line {
    server: RustConnection,
    window: u32,
    brush: u32,
    is_uncovered: bool,
    keys: Keys,
}

impl Line {
    /// Fails on a server whose pixels are not ours; minifb then does it all.
    pub fn open(window: &Window) -> Result<Self> {
        let (server, window) = (x11rb::connect(None)?.0, window.get_window_handle() as u32);
        let setup = server.setup();
        ensure!(
            server.get_geometry(window)?.reply()?.depth == DEPTH
                && setup.image_byte_order == ImageOrder::LSB_FIRST
                && setup.pixmap_formats.iter().any(|f| (f.depth, f.bits_per_pixel) == (DEPTH, 32))
        );
        let (brush, glass) = (server.generate_id()?, server.generate_id()?);
        server.create_gc(brush, window, &CreateGCAux::new())?;
        let keys = Keys::new(&server)?;
        let wanted = EventMask::EXPOSURE
            | EventMask::KEY_PRESS
            | EventMask::KEY_RELEASE
            | EventMask::FOCUS_CHANGE;
        server.change_window_attributes(
            window,
            &ChangeWindowAttributesAux::new().event_mask(wanted),
        )?;
        // Only one client may ask for a window's clicks, so ours fall on an unseen child.
        let clicks =
            CreateWindowAux::new().event_mask(EventMask::BUTTON_PRESS | EventMask::BUTTON_RELEASE);
        let (side, class) = (i16::MAX as u16, WindowClass::INPUT_ONLY);
        server.create_window(0, glass, window, 0, 0, side, side, 0, class, 0, &clicks)?;
        server.map_window(glass)?.check()?;
        Ok(Self { server, window, brush, is_uncovered: true, keys })
    }

    /// Adds what the keys and the mouse's buttons and wheel have done.
    pub fn poll(&mut self, events: &mut Vec<Event>) {
        if self.is_uncovered {
            events.extend(self.keys.look(&self.server));
        }
        while let Ok(Some(event)) = self.server.poll_for_event() {
            match event {
                XEvent::Expose(_) => self.is_uncovered = true,
                XEvent::KeyPress(press) => {
                    events.extend(self.keys.look(&self.server));
                    events.extend(self.keys.press(&press));
                }
                XEvent::KeyRelease(release) => events.extend(self.keys.release(release.detail)),
                XEvent::FocusOut(_) => {
                    self.keys.lose_focus();
                    events.push(Event::FocusLost);
                }
                XEvent::ButtonPress(press) => {
                    let at = (press.event_x.into(), press.event_y.into());
                    match press.detail {
                        1 => events.extend([Event::PointerMove(at), Event::PointerDown(at)]),
                        4 => events.push(Event::Wheel(1.0)),
                        5 => events.push(Event::Wheel(-1.0)),
                        _ => {}
                    }
                }
                XEvent::ButtonRelease(release) if release.detail == 1 => {
                    let at = (release.event_x.into(), release.event_y.into());
                    events.extend([Event::PointerMove(at), Event::PointerUp(at)]);
                }
                _ => {}
            }
        }
    }

    pub fn show(&mut self, canvas: &Canvas, changed: Option<Patch>) -> Result<()> {
        let uncovered = std::mem::take(&mut self.is_uncovered).then(|| canvas.whole());
        let Some(patch) = uncovered.or(changed) else { return Ok(()) };
        let (rows, mut pixels) = (PIXELS_AT_ONCE / patch.width(), Vec::new());
        for top in (patch.top..patch.bottom).step_by(rows) {
            let band = Patch { top, bottom: patch.bottom.min(top + rows as i32), ..patch };
            pixels.clear();
            for row in band.rows(canvas.width) {
                pixels.extend(canvas.pixels[row].iter().map(|pixel| pixel.to_le_bytes()));
            }
            self.server.put_image(
                ImageFormat::Z_PIXMAP,
                self.window,
                self.brush,
                band.width() as u16,
                (band.bottom - top) as u16,
                band.left as i16,
                top as i16,
                0,
                DEPTH,
                pixels.as_flattened(),
            )?;
        }
        Ok(self.server.flush()?)
    }
}
