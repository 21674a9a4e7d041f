//! The desktop window: the frame loop, and all that touches minifb.

mod app;
mod capture;
mod chrome;
mod events;
mod hands;
mod key_map;
mod pages;
mod recent;
mod session;
mod tape_deck;
#[cfg(target_os = "linux")]
mod x11;
#[cfg(target_os = "linux")]
mod x11_keys;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, anyhow};
use fathom_machine::sheet::Area;
use fathom_machine::{Shelf, Ticks};
use minifb::{ScaleMode, Window, WindowOptions};

use crate::cli::Opening;
use crate::interrupt;
use crate::look::theme;
use crate::paint::Painter;
use crate::play::Commands;
use app::App;
use events::Listener;

const FRAME: Duration = Duration::from_nanos(1_000_000_000 / Ticks::PER_SECOND);
/// After a longer stall, such as a drag of the window, the lost time is let go.
const MOST_TICKS_A_FRAME: u32 = 6;
/// minifb does not say when the window was uncovered, so a still picture is sent again this often.
const REFRESH: Duration = Duration::from_millis(500);

pub(crate) struct Launch {
    pub opening: Opening,
    pub seed: Option<u64>,
    /// With the name of the cartridge that they are for.
    pub bots: (String, Commands),
    pub tape: Option<PathBuf>,
    pub mute: bool,
    pub scale: Option<f32>,
    pub table: bool,
}

/// Runs the window until it is closed.
pub(crate) fn open(shelf: &Shelf, launch: Launch) -> anyhow::Result<()> {
    let scale = launch.scale;
    let mut app = App::new(shelf.clone(), launch)?;
    let screen = Screen::open(app.frame(), scale.unwrap_or(app.settings.scale), &app.title())?;
    interrupt::listen();
    let ran = run(&mut app, screen);
    let closed = app.close();
    ran.and(closed.map_err(Into::into))
}

fn run(app: &mut App, mut screen: Screen) -> anyhow::Result<()> {
    let mut next_tick = Instant::now();
    while screen.window.is_open() && !app.wants_to_quit && !interrupt::is_asked() {
        std::thread::sleep(
            next_tick.saturating_duration_since(Instant::now()).min(app.longest_sleep()),
        );
        for event in screen.events() {
            app.handle(event.located(&screen.painter), screen.painter.scale());
        }
        let now = Instant::now();
        next_tick = next_tick.max(now.checked_sub(FRAME * MOST_TICKS_A_FRAME).unwrap_or(now));
        while next_tick <= now {
            app.tick();
            next_tick += FRAME;
        }
        app.between_ticks();
        // minifb cannot resize a window, so it is replaced.
        let too_narrow = (app.frame().width > screen.widest).then(|| screen.painter.scale());
        if let Some(scale) = app.new_scale.take().or(too_narrow) {
            app.handle(events::Event::FocusLost, 1.0);
            screen = Screen::open(app.frame(), scale, &app.title())?;
        }
        screen.present(app)?;
    }
    Ok(())
}

struct Screen {
    window: Window,
    listener: Listener,
    #[cfg(target_os = "linux")]
    line: Option<x11::Line>,
    painter: Painter,
    /// The width in points that it was opened for.
    widest: f32,
    title: String,
    sent_at: Instant,
}

impl Screen {
    fn open(frame: Area, scale: f32, title: &str) -> anyhow::Result<Self> {
        let painter = Painter::for_frame(frame, scale, theme::BACKDROP);
        let options = WindowOptions {
            resize: true,
            scale_mode: ScaleMode::UpperLeft,
            ..WindowOptions::default()
        };
        let mut window =
            Window::new(title, painter.canvas().width, painter.canvas().height, options)
                .map_err(no_window)?;
        // The loop keeps its own time; minifb's limiter runs slow.
        window.set_target_fps(0);
        #[cfg(target_os = "linux")]
        let line = x11::Line::open(&window).ok();
        #[cfg(target_os = "linux")]
        let listener = Listener::attach(&mut window, line.is_none());
        #[cfg(not(target_os = "linux"))]
        let listener = Listener::attach(&mut window, true);
        Ok(Self {
            #[cfg(target_os = "linux")]
            line,
            window,
            listener,
            painter,
            widest: frame.width,
            title: title.into(),
            sent_at: Instant::now(),
        })
    }

    fn events(&mut self) -> Vec<events::Event> {
        self.window.update();
        self.listener.poll_keys();
        #[cfg(target_os = "linux")]
        self.line.iter_mut().for_each(|line| line.poll(&mut self.listener.events));
        self.listener.poll(&self.window);
        std::mem::take(&mut self.listener.events)
    }

    fn present(&mut self, app: &mut App) -> anyhow::Result<()> {
        let (width, height) = self.window.get_size();
        if width == 0 || height == 0 {
            return Ok(());
        }
        if (width, height) != (self.painter.canvas().width, self.painter.canvas().height) {
            self.painter = Painter::new(width, height, theme::BACKDROP);
        }
        if self.title != app.title() {
            self.title = app.title();
            self.window.set_title(&self.title);
        }
        let changed = self.painter.paint(&app.scene_with_chrome());
        #[cfg(target_os = "linux")]
        if let Some(line) = &mut self.line {
            return line.show(self.painter.canvas(), changed).context("cannot draw in the window");
        }
        if changed.is_some() || self.sent_at.elapsed() > REFRESH {
            self.sent_at = Instant::now();
            let pixels = &self.painter.canvas().pixels;
            self.window
                .update_with_buffer(pixels, width, height)
                .context("cannot draw in the window")?;
            self.listener.poll(&self.window);
        }
        Ok(())
    }
}

fn no_window(error: minifb::Error) -> anyhow::Error {
    let cause = match error {
        minifb::Error::WindowCreate(cause) if cause.contains("XOpenDisplay") => {
            "there is no display to open it on".into()
        }
        minifb::Error::WindowCreate(cause) => cause,
        other => other.to_string(),
    };
    anyhow!("cannot open the window: {cause}; run, test, record and arena need none")
}
