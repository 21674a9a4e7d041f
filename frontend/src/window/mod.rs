//! The desktop window and its frame loop.

mod events;
mod gamepads;
mod keys;
mod screen;
mod system;
#[cfg(target_os = "linux")]
mod x11;

use std::cell::RefCell;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::rc::{Rc, Weak};
use std::time::{Duration, Instant};

use fathom_app::{App, Event, PadEvent};
use fathom_machine::Ticks;
use fathom_machine::sheet::{Area, Point};

use crate::desktop::{interrupt, tell};
use crate::sound::Speaker;
use gamepads::Gamepads;
use screen::Screen;

const FRAME: Duration = Duration::from_nanos(1_000_000_000 / Ticks::PER_SECOND);
/// After a longer stall, such as a drag of the window, the lost time is let go.
const MOST_TICKS_A_FRAME: u32 = 6;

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

/// Runs the app in a window until it is closed. However it ends, what is being written is finished.
/// With no scale, the window has the one in the settings. `size` is in points.
pub(crate) fn open(app: App, size: Option<Point>, scale: Option<f32>) -> anyhow::Result<()> {
    interrupt::listen();
    let wanted = app.window();
    let app = Rc::new(RefCell::new(app));
    CLOSE_ON_EXIT.set(CloseOnExit(Rc::downgrade(&app)));
    let ran = catch_unwind(AssertUnwindSafe(|| {
        let named = size.map(|(width, height)| Area::new(0.0, 0.0, width, height));
        run(&app, named, scale.unwrap_or(wanted.scale))
    }));
    let closed = app.borrow_mut().close();
    ran.unwrap_or_else(|panic| resume_unwind(panic)).and(closed.map_err(Into::into))
}

/// `named` is the frame that the user has asked for, if any.
fn run(app: &RefCell<App>, named: Option<Area>, mut scale: f32) -> anyhow::Result<()> {
    let mut speaker = Speaker::new();
    let mut wanted = app.borrow().window();
    let mut frame = named.unwrap_or(wanted.frame);
    let mut screen = Screen::open(frame, scale, &wanted.title, false)?;
    let mut gamepads = Gamepads::start();
    let mut next_tick = Instant::now();
    let mut must_reopen = false;
    while screen.is_open() && !wanted.wants_to_close && !interrupt::is_asked() {
        let viewport = screen.viewport();
        let scene = app.borrow_mut().scene(viewport);
        screen.present(&scene, &wanted.title)?;

        let rest = if screen.can_wait(&gamepads) { app.borrow().rest().0 as u32 } else { 0 };
        let until_the_tick = (next_tick + FRAME * rest).saturating_duration_since(Instant::now());
        if rest > 0 {
            screen.wait(until_the_tick, &gamepads);
            // These ticks came before any event that has ended the wait. They are all silent.
            for _ in 0..rest {
                if next_tick <= Instant::now() {
                    app.borrow_mut().tick();
                    next_tick += FRAME;
                }
            }
        } else {
            std::thread::sleep(until_the_tick.min(app.borrow().poll_interval()));
        }
        for event in events(&mut screen, &mut gamepads) {
            if !screen.has_lost_focus() {
                speaker.expect_sound();
            }
            app.borrow_mut().event(event);
        }
        let now = Instant::now();
        next_tick = next_tick.max(now.checked_sub(FRAME * MOST_TICKS_A_FRAME).unwrap_or(now));
        while next_tick <= now {
            tick(&mut app.borrow_mut(), &mut speaker);
            next_tick += FRAME;
        }
        app.borrow_mut().poll();

        // minifb cannot resize a window, so it is replaced.
        let before = std::mem::replace(&mut wanted, app.borrow().window());
        let has_a_new_scale = wanted.scale.total_cmp(&before.scale).is_ne();
        // One that opened without the table widens when that is first wanted.
        let widens = named.is_none() && wanted.frame.width > frame.width;
        if has_a_new_scale {
            scale = wanted.scale;
        }
        if widens {
            frame = wanted.frame;
        }
        let needs_another_shape =
            wanted.is_full_screen != before.is_full_screen && !screen.toggle_full_screen();
        must_reopen |= has_a_new_scale || widens || needs_another_shape;
        // A new window would take the repeats of a held Enter for new presses.
        if must_reopen && !screen.is_enter_down() {
            must_reopen = false;
            app.borrow_mut().event(Event::FocusLost);
            screen = Screen::open(frame, scale, &wanted.title, wanted.is_full_screen)?;
        }
    }
    Ok(())
}

/// A gamepad has no focus, so its presses are dropped while another window is in use.
fn events(screen: &mut Screen, gamepads: &mut Gamepads) -> Vec<Event> {
    let mut events = screen.events();
    let is_for_this_window = |event: &PadEvent| {
        !screen.has_lost_focus() || matches!(event, PadEvent::Connected | PadEvent::Disconnected)
    };
    events.extend(gamepads.take().into_iter().filter(is_for_this_window).map(Event::Pad));
    events
}

fn tick(app: &mut App, speaker: &mut Speaker) {
    app.tick();
    if let Some(news) = speaker.play(app.sound()) {
        app.event(news);
    }
}
