//! The desktop window and its frame loop.

mod app;
mod capture;
mod chrome;
mod ending;
mod events;
mod hands;
mod key_map;
mod pages;
mod recent;
mod screen;
mod session;
mod tape_deck;
#[cfg(target_os = "linux")]
mod x11;

use std::cell::RefCell;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::path::PathBuf;
use std::rc::{Rc, Weak};
use std::time::{Duration, Instant};

use fathom_machine::{Shelf, Ticks};

use crate::cli::{Opening, tell};
use crate::interrupt;
use crate::play::Commands;
use crate::storage::Home;
use app::App;
use screen::{Screen, Size};
#[cfg(target_os = "linux")]
pub(crate) use x11::leave_the_input_method;

const FRAME: Duration = Duration::from_nanos(1_000_000_000 / Ticks::PER_SECOND);
/// After a longer stall, such as a drag of the window, the lost time is let go.
const MOST_TICKS_A_FRAME: u32 = 6;

pub(crate) struct Launch {
    pub home: Home,
    pub opening: Opening,
    pub seed: Option<u64>,
    /// With the name of the cartridge that they are for.
    pub bots: (String, Commands),
    pub tape: Option<PathBuf>,
    pub mute: bool,
    pub scale: Option<f32>,
    pub table: bool,
}

/// When the X server goes, or destroys the window, Xlib calls `exit` from inside minifb. Nothing is
/// unwound, but the C library does drop the thread's own variables, and this is one. So the app is
/// never borrowed while minifb is being called.
#[derive(Default)]
struct CloseOnExit(Weak<RefCell<App>>);

thread_local! {
    static CLOSE_ON_EXIT: RefCell<CloseOnExit> = RefCell::default();
}

impl Drop for CloseOnExit {
    fn drop(&mut self) {
        if let Some(app) = self.0.upgrade()
            && let Ok(mut app) = app.try_borrow_mut()
            && let Err(error) = app.close()
        {
            tell(&error.to_string());
        }
    }
}

/// Runs the window until it is closed. However it ends, what is being written is finished.
pub(crate) fn open(shelf: &Shelf, launch: Launch) -> anyhow::Result<()> {
    let scale = launch.scale;
    let app = Rc::new(RefCell::new(App::new(shelf.clone(), launch)?));
    interrupt::listen();
    let size = Size::Chosen(scale.unwrap_or(app.borrow().settings.scale));
    let screen = open_screen(&app, size)?;
    CLOSE_ON_EXIT.set(CloseOnExit(Rc::downgrade(&app)));
    let ran = catch_unwind(AssertUnwindSafe(|| run(&app, screen)));
    let closed = app.borrow_mut().close();
    ran.unwrap_or_else(|panic| resume_unwind(panic)).and(closed.map_err(Into::into))
}

fn open_screen(app: &RefCell<App>, size: Size) -> anyhow::Result<Screen> {
    let frame = app.borrow().frame();
    let title = app.borrow().title();
    Screen::open(frame, size, &title)
}

fn run(app: &RefCell<App>, mut screen: Screen) -> anyhow::Result<()> {
    let mut next_tick = Instant::now();
    while screen.is_open() && !app.borrow().wants_to_quit && !interrupt::is_asked() {
        let until_the_tick = next_tick.saturating_duration_since(Instant::now());
        std::thread::sleep(until_the_tick.min(app.borrow().longest_sleep()));
        for event in screen.events() {
            app.borrow_mut().take_event(event, screen.scale());
        }
        let now = Instant::now();
        next_tick = next_tick.max(now.checked_sub(FRAME * MOST_TICKS_A_FRAME).unwrap_or(now));
        while next_tick <= now {
            app.borrow_mut().tick();
            next_tick += FRAME;
        }
        app.borrow_mut().between_ticks();
        // minifb cannot resize a window, so it is replaced.
        let chosen = app.borrow_mut().new_scale.take().map(Size::Chosen);
        let is_too_narrow = !screen.was_opened_for(app.borrow().frame());
        if let Some(size) = chosen.or(is_too_narrow.then(|| Size::Pixels(screen.scale()))) {
            app.borrow_mut().take_event(events::Event::FocusLost, 1.0);
            screen = open_screen(app, size)?;
        }
        let scene = app.borrow_mut().scene_with_chrome();
        let title = app.borrow().title();
        screen.present(&scene, title)?;
    }
    Ok(())
}
