//! The window itself: all that touches minifb.

use std::time::{Duration, Instant};

use anyhow::{Context, anyhow};
use fathom_machine::sheet::Area;
use minifb::{ScaleMode, Window, WindowOptions};

use super::events::EventSource;
use super::gamepads::Gamepads;
#[cfg(not(target_os = "linux"))]
use super::system;
#[cfg(target_os = "linux")]
use super::x11;
use fathom_app::paint::{Painter, Scene};
use fathom_app::{Event, Viewport};
use fathom_kit::palette;

/// minifb does not say when the window was uncovered, so a still picture is sent again this often.
const REFRESH: Duration = Duration::from_millis(500);
/// What a title bar and borders add to a window, in points at the desktop's scale.
const TRIMMINGS: (f32, f32) = (8.0, 40.0);

/// What is known of the desktop.
struct Monitor {
    scale: f32,
    /// In pixels.
    room: (f32, f32),
}

impl Monitor {
    /// minifb tells nothing of it.
    #[cfg(not(windows))]
    const UNKNOWN: Self = Self { scale: 1.0, room: (f32::INFINITY, f32::INFINITY) };

    /// So many times the desktop's scale, if the screen has room.
    fn pixels_to_the_point(&self, frame: Area, times: f32) -> f32 {
        let wanted = times * self.scale;
        let across = (self.room.0 - TRIMMINGS.0 * self.scale) / frame.width;
        let down = (self.room.1 - TRIMMINGS.1 * self.scale) / frame.height;
        wanted.min(across).min(down).max(0.1)
    }
}

pub(super) struct Screen {
    window: Window,
    source: EventSource,
    #[cfg(target_os = "linux")]
    connection: Option<x11::WindowConnection>,
    painter: Painter,
    /// Pixels to the point, for what is laid out to fit the window.
    density: f32,
    title: String,
    sent_at: Instant,
}

impl Screen {
    /// Only on Windows does a window open as full screen. On X11 one that is open is made so.
    pub fn open(
        frame: Area,
        times: f32,
        title: &str,
        is_full_screen: bool,
    ) -> anyhow::Result<Self> {
        #[cfg(target_os = "linux")]
        let display = x11::Display::open().map_err(|cause| no_window(&cause.to_string()))?;
        #[cfg(target_os = "linux")]
        let desktop = display.as_ref().map_or(Monitor::UNKNOWN, |display| Monitor {
            scale: display.scale(),
            room: display.room(),
        });
        #[cfg(windows)]
        let desktop = Monitor { scale: 1.0, room: system::screen_size(false) };
        #[cfg(not(any(target_os = "linux", windows)))]
        let desktop = Monitor::UNKNOWN;

        let scale = desktop.pixels_to_the_point(frame, times);
        let painter = Painter::for_frame(frame, scale, palette::BACKDROP);
        #[cfg(windows)]
        let painter = if is_full_screen {
            let (width, height) = system::screen_size(true);
            Painter::new(width as usize, height as usize, palette::BACKDROP)
        } else {
            painter
        };
        // A window that has been shrunk to fit its screen keeps its text readable.
        let density = scale.max(times.min(1.0) * desktop.scale);
        let options = WindowOptions {
            resize: true,
            none: cfg!(windows) && is_full_screen,
            scale_mode: ScaleMode::UpperLeft,
            ..WindowOptions::default()
        };
        let canvas = painter.canvas();
        let mut window =
            Window::new(title, canvas.width, canvas.height, options).map_err(not_opened)?;
        // The loop keeps its own time; minifb's limiter runs slow.
        window.set_target_fps(0);
        if options.none {
            window.set_position(0, 0);
        }
        #[cfg(target_os = "macos")]
        system::take_over_quitting();

        #[cfg(target_os = "linux")]
        let connection =
            display.and_then(|display| x11::WindowConnection::open(display, &window).ok());
        #[cfg(target_os = "linux")]
        let source = EventSource::attach(&mut window, connection.is_none());
        #[cfg(not(target_os = "linux"))]
        let source = EventSource::attach(&mut window, true);
        let mut screen = Self {
            #[cfg(target_os = "linux")]
            connection,
            window,
            source,
            painter,
            density,
            title: title.into(),
            sent_at: Instant::now(),
        };
        if is_full_screen {
            screen.toggle_full_screen();
        }
        Ok(screen)
    }

    /// Returns false if the window has to be opened anew for that.
    #[cfg_attr(not(target_os = "linux"), expect(clippy::unused_self, reason = "only X11 can"))]
    pub fn toggle_full_screen(&mut self) -> bool {
        #[cfg(target_os = "linux")]
        if let Some(connection) = &mut self.connection {
            return connection.toggle_full_screen().is_ok();
        }
        false
    }

    /// Always false on X11, where the keys are read through the second connection.
    pub fn is_enter_down(&self) -> bool {
        self.source.is_enter_down()
    }

    pub fn has_lost_focus(&self) -> bool {
        self.source.has_lost_focus
    }

    /// Whether [`wait`](Self::wait) ends at any event.
    #[cfg(target_os = "linux")]
    pub fn can_wait(&self, _: &Gamepads) -> bool {
        self.connection.is_some()
    }

    /// Whether [`wait`](Self::wait) ends at any event. macOS has no wait. On Windows a gamepad cannot
    /// end one, nor can an event that was read while the last picture was being sent.
    #[cfg(not(target_os = "linux"))]
    pub fn can_wait(&self, gamepads: &Gamepads) -> bool {
        cfg!(windows) && !gamepads.has_been_heard && self.source.events.is_empty()
    }

    /// Sleeps until there is an event, but no longer than some time.
    #[cfg_attr(
        not(target_os = "linux"),
        expect(clippy::unused_self, unused_variables, reason = "only X11 needs these")
    )]
    pub fn wait(&mut self, longest: Duration, gamepads: &Gamepads) {
        #[cfg(target_os = "linux")]
        if let Some(connection) = &mut self.connection {
            connection.wait(longest, gamepads.bell.as_ref());
        }
        #[cfg(windows)]
        system::wait_for_a_message(longest);
    }

    pub fn is_open(&self) -> bool {
        self.window.is_open()
    }

    pub fn viewport(&self) -> Viewport {
        let (width, height) = self.window.get_size();
        Viewport {
            width: width as f32 / self.density,
            height: height as f32 / self.density,
            pixels_to_the_point: self.density,
            is_touch: false,
        }
    }

    /// What has happened since the last call, with positions in points.
    pub fn events(&mut self) -> Vec<Event> {
        self.window.update();
        self.source.poll_keys();
        #[cfg(target_os = "linux")]
        if let Some(connection) = &mut self.connection {
            connection.poll(&mut self.source.events);
        }
        self.source.poll(&self.window);
        let in_points = |(x, y)| (x / self.density, y / self.density);
        self.source
            .take(&self.window)
            .into_iter()
            .map(|event| event.map_position(in_points))
            .collect()
    }

    pub fn present(&mut self, scene: &Scene, title: &str) -> anyhow::Result<()> {
        let (width, height) = self.window.get_size();
        if width == 0 || height == 0 {
            return Ok(());
        }
        if (width, height) != (self.painter.canvas().width, self.painter.canvas().height) {
            self.painter = Painter::new(width, height, palette::BACKDROP);
        }
        if self.title != title {
            self.window.set_title(title);
            self.title = title.into();
        }
        let changed = self.painter.paint(scene);
        #[cfg(target_os = "linux")]
        if let Some(connection) = &mut self.connection {
            return connection
                .show(self.painter.canvas(), changed)
                .context("cannot draw in the window");
        }
        if changed.is_some() || self.sent_at.elapsed() > REFRESH {
            self.sent_at = Instant::now();
            let pixels = &self.painter.canvas().pixels;
            self.window
                .update_with_buffer(pixels, width, height)
                .context("cannot draw in the window")?;
            self.source.poll(&self.window);
        }
        Ok(())
    }
}

fn not_opened(error: minifb::Error) -> anyhow::Error {
    match error {
        minifb::Error::WindowCreate(cause) if cause.contains("XOpenDisplay") => {
            no_window("there is no display to open it on")
        }
        minifb::Error::WindowCreate(cause) => no_window(&cause),
        other => no_window(&other.to_string()),
    }
}

fn no_window(cause: &str) -> anyhow::Error {
    anyhow!("cannot open the window: {cause}; run, test, record and arena need none")
}
