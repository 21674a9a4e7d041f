//! Hosting and joining from the window.

use std::sync::Arc;
use std::time::Duration;

use fathom_machine::Ticks;
use fathom_tools::Error;

use super::App;
use crate::link::{Host, Hosted, Listen, News, Phase, plain_name};
use crate::play::fresh_seed;
use crate::window::FRAME;
use crate::window::pages::{LinkWish, ReviewPage, RoomPage, ShelfPage};
use crate::window::session::Session;

impl App {
    pub(super) fn link(&mut self, wish: LinkWish) -> Result<(), Error> {
        match (wish, &mut self.session) {
            (LinkWish::Host(spec, options), _) => {
                self.remember(&spec, &options);
                self.host(Hosted::New {
                    spec,
                    options,
                    seed: self.seed.unwrap_or_else(fresh_seed),
                })?;
            }
            (LinkWish::Visit(guest), _) => self.begin_link(Session::Visiting(guest, Ticks(0))),
            (LinkWish::Leave, _) => self.leave_link(),
            (LinkWish::Name(name), session) => {
                match session {
                    Some(Session::Hosting(host)) => host.rename(&name),
                    Some(Session::Visiting(guest, _)) => guest.rename(&name),
                    _ => {}
                }
                let mut settings = self.settings.clone();
                settings.name = plain_name(&name);
                self.settle(settings);
            }
            (LinkWish::Seat(seat), Some(Session::Visiting(guest, _))) => guest.toggle_seat(&seat),
            (LinkWish::Seat(seat), Some(Session::Hosting(host))) => host.toggle_seat(&seat),
            (LinkWish::Start, Some(Session::Hosting(host))) => host.start(),
            (LinkWish::Network(is_on), Some(Session::Hosting(host))) => {
                host.set_on_the_network(is_on)?;
            }
            (LinkWish::Dismiss(seat), Some(Session::Hosting(host))) => {
                host.dismiss(seat);
                self.pages.pop_if(|page| page.is_question());
            }
            _ => {}
        }
        Ok(())
    }

    pub(super) fn host(&mut self, hosted: Hosted) -> Result<(), Error> {
        if matches!(self.session, Some(Session::Hosting(_))) {
            // It holds the port that guests will try.
            self.leave_link();
        }
        let host = Host::open(hosted, Listen::default(), &self.home, Some(&self.settings.name))?;
        crate::cli::tell(&host.invitation());
        self.notices.retain(|(notice, _)| notice.is_trouble);
        self.begin_link(Session::Hosting(Box::new(host)));
        Ok(())
    }

    pub(super) fn begin_link(&mut self, session: Session) {
        self.end_session();
        self.begin(session);
        self.follow_link();
    }

    pub(super) fn leave_link(&mut self) {
        self.end_session();
        self.pages.clear();
        self.open(ShelfPage::default());
    }

    /// Keeps the room's page under any others for just as long as the game is not running.
    pub(super) fn follow_link(&mut self) {
        let Some(room) = self.session.as_ref().and_then(Session::room) else { return };
        let (is_running, is_shown) =
            (room.phase == Phase::Playing, self.pages.first().is_some_and(|page| page.is_room()));
        if self.room.as_ref() != Some(&room) {
            (self.room, self.page_changes) = (Some(room), self.page_changes + 1);
        }
        if is_running && is_shown {
            self.pages.retain(|page| !page.is_room() && !page.is_question());
        } else if !is_running && !is_shown {
            self.open(RoomPage::default());
            self.pages.rotate_right(1);
        }
        match &mut self.session {
            Some(Session::Hosting(host)) => match std::mem::take(&mut host.news).pop() {
                Some(News::Joined { name }) => self.notify(&format!("{name} has joined")),
                Some(News::Left { name, .. }) => self.notify(&format!("{name} has left")),
                _ => {}
            },
            Some(Session::Visiting(guest, _)) => {
                if let Some(review) = guest.take_review() {
                    let page =
                        ReviewPage::new(Arc::clone(&guest.spec), review, self.stage.dressing());
                    self.open(page);
                    self.notices.retain(|(notice, _)| notice.is_trouble);
                }
            }
            _ => {}
        }
    }

    /// A guest's key has the host's frame to wait for as well as its own, so it looks more often.
    pub fn longest_sleep(&self) -> Duration {
        match self.in_view() {
            _ if self.is_reading() && !self.home.disk().is_stalled() => FRAME / 8,
            Some(Session::Visiting(guest, _)) if guest.has_caught_up() => FRAME / 2,
            Some(Session::Visiting(..)) => FRAME / 8,
            _ => FRAME,
        }
    }

    /// Shows what has been read, or what a guest has been sent, without waiting for the next tick.
    pub fn between_ticks(&mut self) {
        self.hear_disk();
        if let Some(Session::Visiting(guest, _)) = &mut self.session
            && guest.poll() == Ok(true)
        {
            // The LCD is left to the tick, where the settings soften it.
            let darkness = self.shown.darkness;
            self.shown = guest.outputs.clone();
            self.shown.darkness = darkness;
        }
    }
}
