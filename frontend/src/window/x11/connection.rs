//! A second connection to the X server, for what minifb cannot do: send only the pixels that changed, say
//! when the window is uncovered, report a click shorter than a frame, know every keyboard, wait for
//! an event, and fill the screen.

use std::io::PipeReader;
use std::time::Duration;

use anyhow::Result;
use minifb::Window;
use rustix::event::{PollFd, PollFlags};
use x11rb::connection::Connection;
use x11rb::protocol::Event as XEvent;
use x11rb::protocol::xproto::{
    AtomEnum, ChangeWindowAttributesAux, ClientMessageEvent, ConfigureWindowAux, ConnectionExt,
    CreateGCAux, CreateWindowAux, EventMask, ImageFormat, PropMode, Screen, WindowClass,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use super::display::{Display, PixelFormat, atom};
use super::keys::Keys;
use fathom_app::Event;
use fathom_app::look::icon;
use fathom_app::paint::{Canvas, Patch};

/// Every server takes a request with this many pixels.
const PIXELS_AT_ONCE: usize = 60_000;
/// The names by which a desktop groups windows and finds their launcher.
const CLASS: &[u8] = b"fathom\0Fathom\0";
const ICON_SIZES: [usize; 3] = [32, 64, 128];

pub(in crate::window) struct WindowConnection {
    server: RustConnection,
    pixels: PixelFormat,
    window: u32,
    brush: u32,
    is_uncovered: bool,
    keys: Keys,
    screen: Screen,
    /// An event that `wait` has come upon.
    unhandled: Option<XEvent>,
    /// The place to go back to from full screen, on a desktop with no window manager.
    usual_place: Option<ConfigureWindowAux>,
}

fn place(x: i16, y: i16, width: u16, height: u16) -> ConfigureWindowAux {
    let corner = ConfigureWindowAux::new().x(i32::from(x)).y(i32::from(y));
    corner.width(u32::from(width)).height(u32::from(height))
}

/// Gives a window its class and its icon.
fn introduce(display: &Display, window: u32) -> Result<()> {
    let server = &display.server;
    server.change_property8(
        PropMode::REPLACE,
        window,
        AtomEnum::WM_CLASS,
        AtomEnum::STRING,
        CLASS,
    )?;
    let mut icons = Vec::new();
    for side in ICON_SIZES {
        icons.extend([side as u32; 2]);
        icons.extend(icon::pixels(side));
    }
    let name = atom(server, "_NET_WM_ICON")?;
    server.change_property32(PropMode::REPLACE, window, name, AtomEnum::CARDINAL, &icons)?;
    Ok(())
}

impl WindowConnection {
    pub fn open(display: Display, window: &Window) -> Result<Self> {
        let window = window.get_window_handle() as u32;
        introduce(&display, window)?;
        let Display { server, pixels, screen } = display;
        let brush = server.generate_id()?;
        let glass = server.generate_id()?;
        server.create_gc(brush, window, &CreateGCAux::new())?;
        let keys = Keys::new(&server)?;
        let wanted = EventMask::EXPOSURE
            | EventMask::KEY_PRESS
            | EventMask::KEY_RELEASE
            | EventMask::STRUCTURE_NOTIFY
            | EventMask::FOCUS_CHANGE;
        server.change_window_attributes(
            window,
            &ChangeWindowAttributesAux::new().event_mask(wanted),
        )?;
        // Only one client may ask for a window's clicks, so ours fall on an unseen child.
        // minifb tells of moves and of a new size, and here those only end a wait.
        let clicks = CreateWindowAux::new().event_mask(
            EventMask::BUTTON_PRESS | EventMask::BUTTON_RELEASE | EventMask::POINTER_MOTION,
        );
        let side = i16::MAX as u16;
        let class = WindowClass::INPUT_ONLY;
        server.create_window(0, glass, window, 0, 0, side, side, 0, class, 0, &clicks)?;
        server.map_window(glass)?.check()?;
        Ok(Self {
            server,
            pixels,
            window,
            brush,
            is_uncovered: true,
            keys,
            screen,
            unhandled: None,
            usual_place: None,
        })
    }

    /// Sleeps until there is an event or `bell` can be read, but no longer than some time.
    pub fn wait(&mut self, longest: Duration, bell: Option<&PipeReader>) {
        // An event may have been read already, along with some reply.
        self.unhandled = self.server.poll_for_event().ok().flatten();
        if self.unhandled.is_none() {
            let mut sources = vec![PollFd::new(self.server.stream(), PollFlags::IN)];
            sources.extend(bell.map(|bell| PollFd::new(bell, PollFlags::IN)));
            rustix::event::poll(&mut sources, longest.try_into().ok().as_ref()).ok();
        }
    }

    /// Asks the window manager. With none, the window is simply given the screen's size.
    pub fn toggle_full_screen(&mut self) -> Result<()> {
        const TOGGLE: u32 = 2;
        const FROM_AN_APPLICATION: u32 = 1;
        let server = &self.server;
        let root = self.screen.root;
        let managing = EventMask::SUBSTRUCTURE_REDIRECT;
        if server.get_window_attributes(root)?.reply()?.all_event_masks.contains(managing) {
            let words =
                [TOGGLE, atom(server, "_NET_WM_STATE_FULLSCREEN")?, 0, FROM_AN_APPLICATION, 0];
            let message =
                ClientMessageEvent::new(32, self.window, atom(server, "_NET_WM_STATE")?, words);
            server.send_event(false, root, managing | EventMask::SUBSTRUCTURE_NOTIFY, message)?;
        } else if let Some(place) = self.usual_place.take() {
            server.configure_window(self.window, &place)?;
        } else {
            let now = server.get_geometry(self.window)?.reply()?;
            self.usual_place = Some(place(now.x, now.y, now.width, now.height));
            let whole = place(0, 0, self.screen.width_in_pixels, self.screen.height_in_pixels);
            server.configure_window(self.window, &whole)?;
        }
        Ok(server.flush()?)
    }

    /// Adds what the keys and the mouse's buttons and wheel have done.
    pub fn poll(&mut self, events: &mut Vec<Event>) {
        if !self.keys.has_looked() {
            events.extend(self.keys.look(&self.server, None));
        }
        while let Some(event) =
            self.unhandled.take().or_else(|| self.server.poll_for_event().ok()?)
        {
            match event {
                XEvent::Expose(_) => self.is_uncovered = true,
                XEvent::XkbStateNotify(_)
                | XEvent::XkbMapNotify(_)
                | XEvent::XkbNewKeyboardNotify(_) => {
                    events.extend(self.keys.look(&self.server, None));
                }
                XEvent::KeyPress(press) => {
                    events.extend(self.keys.look(&self.server, Some(&press)));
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
                        4 => events.push(Event::Wheel(1)),
                        5 => events.push(Event::Wheel(-1)),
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
        let rows = (PIXELS_AT_ONCE / patch.width()).max(1);
        let mut pixels = Vec::new();
        for top in (patch.top..patch.bottom).step_by(rows) {
            let band = Patch { top, bottom: patch.bottom.min(top + rows as i32), ..patch };
            pixels.clear();
            for row in band.rows(canvas.width) {
                self.pixels.encode(&canvas.pixels[row], &mut pixels);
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
                self.pixels.depth,
                pixels.as_flattened(),
            )?;
        }
        Ok(self.server.flush()?)
    }
}
