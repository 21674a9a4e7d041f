//! One phone's app. It outlasts the page, so a phone that sleeps or reloads finds all as it was.

use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;
use std::time::{Duration, Instant};

use fathom_app::browser::{Gesture, Mirror, View};
use fathom_app::link::{Allowance, Guest, is_same_secret};
use fathom_app::{App, Launch, Opening};
use fathom_machine::Shelf;
use fathom_tools::Error;

use super::messages::{FromPage, Goodbye, Hello, ToPage};
use super::platform::PhonePlatform;
use super::socket::{Broken, Socket};

/// The others are not told of a page that is gone for less than this, as it is in a reload.
const GRACE: Duration = Duration::from_millis(1500);
/// An app that has had no page for this long is closed. A seat in a game is kept all the same.
const LONGEST_SLEEP: Duration = Duration::from_hours(1);
/// After a gesture, the host's answer is looked for between ticks for this long.
const LIVELY: Duration = Duration::from_millis(50);
/// More gestures than this are not kept through a pause.
const MOST_HELD: usize = 256;

pub(super) struct Phone {
    ticket: String,
    code: String,
    run: String,
    platform: Arc<PhonePlatform>,
    app: App,
    /// How many gestures the app has had.
    heard: u64,
    page: Option<Page>,
    /// When it last had a page.
    seen_at: Instant,
    is_away: bool,
    lively_until: Instant,
    /// Whether its page last showed the notice that the game is waiting for someone absent.
    was_held_up: bool,
    /// Gestures that were made on the game, and have come while that notice covers it.
    held: Vec<Gesture>,
}

/// The page that is showing an app.
struct Page {
    socket: Socket,
    view: View,
    mirror: Mirror,
    /// The count of gestures that it has last been told.
    told: u64,
    allowance: Allowance,
    /// Up to this count, its gestures were made on the game before the line broke.
    made_on_the_game: u64,
}

impl Phone {
    pub fn new(
        hello: Hello,
        platform: Arc<PhonePlatform>,
        guest: Guest,
        shelf: &Shelf,
    ) -> Result<Self, Error> {
        let launch = Launch {
            shelf: shelf.clone(),
            opening: Opening::Guest(Box::new(guest)),
            settings: Some(hello.kept.settings()),
            ..Launch::default()
        };
        Ok(Self {
            ticket: hello.ticket,
            code: hello.code,
            run: format!("{:x}", RandomState::new().hash_one(())),
            app: App::new(platform.clone(), launch)?,
            platform,
            heard: 0,
            page: None,
            seen_at: Instant::now(),
            is_away: false,
            lively_until: Instant::now(),
            was_held_up: false,
            held: Vec::new(),
        })
    }

    /// Whether a page has the ticket and the code that the host took from this phone.
    pub fn is_called_by(&self, hello: &Hello) -> bool {
        is_same_secret(&self.ticket, &hello.ticket) && is_same_secret(&self.code, &hello.code)
    }

    pub fn has_a_page(&self) -> bool {
        self.page.is_some()
    }

    pub fn is_lively(&self) -> bool {
        Instant::now() < self.lively_until
    }

    /// Shows the app on a page, in place of any other. The page has made so many gestures on it.
    pub fn take_page(&mut self, mut socket: Socket, view: View, made: u64) {
        if let Some(old) = self.page.take() {
            old.socket.say_goodbye(Goodbye::Moved);
        }
        // If this fails, so does the next thing that is sent.
        socket.send(&ToPage::Welcome { run: self.run.clone(), heard: self.heard }).ok();
        if std::mem::take(&mut self.is_away) {
            self.app.set_away(false);
        }
        // Whatever the app would have buzzed for is over.
        self.app.take_buzz();
        self.page = Some(Page {
            socket,
            view,
            mirror: Mirror::default(),
            told: self.heard,
            allowance: Allowance::default(),
            made_on_the_game: if self.was_held_up { 0 } else { made },
        });
    }

    /// Hears the page, lets any tick pass, and tells the page what has changed. Returns false once
    /// the app has ended.
    pub fn run(&mut self, is_a_tick: bool) -> bool {
        if self.listen(is_a_tick).is_err() {
            self.page = None;
        }
        if is_a_tick {
            self.app.tick();
        }
        self.give_held_gestures();
        if !self.app.is_linked() {
            let reason = self.platform.last_report();
            if let Some(page) = self.page.take() {
                page.socket
                    .say_goodbye(reason.map_or(Goodbye::Left, |reason| Goodbye::Ended { reason }));
            }
            return false;
        }
        if (is_a_tick || self.is_lively()) && self.show().is_err() {
            self.page = None;
        }

        if self.page.is_some() {
            self.seen_at = Instant::now();
            self.was_held_up = self.app.is_held_up();
        } else if !self.is_away && self.seen_at.elapsed() > GRACE {
            self.is_away = true;
            self.app.set_away(true);
        }
        self.seen_at.elapsed() < LONGEST_SLEEP
    }

    fn give_held_gestures(&mut self) {
        if !self.app.is_held_up() {
            for gesture in self.held.drain(..) {
                gesture.give_to(&mut self.app);
            }
        }
    }

    fn listen(&mut self, is_a_tick: bool) -> Result<(), Broken> {
        let Some(page) = &mut self.page else { return Ok(()) };
        if is_a_tick {
            page.allowance.tick();
        }
        while !page.allowance.is_spent()
            && let Some(message) = page.socket.receive()?
        {
            page.allowance.spend(1);
            match message {
                FromPage::Gesture(gesture) => {
                    self.heard += 1;
                    if self.heard > page.made_on_the_game || !self.app.is_held_up() {
                        gesture.give_to(&mut self.app);
                    } else if self.held.len() < MOST_HELD {
                        self.held.push(gesture);
                    }
                    self.lively_until = Instant::now() + LIVELY;
                }
                FromPage::View(view) => page.view = view,
                FromPage::Ping => {}
                FromPage::Hello(_) => return Err(Broken),
            }
        }
        Ok(())
    }

    /// While earlier messages are still going out it sends nothing, so a slow page just sees fewer
    /// moments.
    fn show(&mut self) -> Result<(), Broken> {
        let Some(page) = &mut self.page else { return Ok(()) };
        if !page.socket.flush()? {
            return Ok(());
        }
        self.app.poll();
        let change = page.mirror.update(&mut self.app, page.view);
        if change.is_some() || page.told != self.heard {
            page.told = self.heard;
            let change = Box::new(change.unwrap_or_default());
            page.socket.send(&ToPage::Update { heard: self.heard, change })
        } else if page.socket.owes_a_heartbeat() {
            page.socket.send(&ToPage::Ping)
        } else {
            Ok(())
        }
    }
}
