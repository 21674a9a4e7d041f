//! The app's end of a linked game: what its pages ask for, and the pages that it calls for.

use std::sync::Arc;

use fathom_machine::Ticks;
use fathom_tools::Error;

use super::App;
use crate::keyboard::Command;
use crate::link::{Hosted, Listen, News, Phase, Room, RoomRequest, plain_name};
use crate::pages::{Kind, LinkRequest, PageStack, ReviewPage, RoomPage};
use crate::session::Session;

/// A shared screen shows a result for this long before it goes on to the review.
const RESULT_TIME: Ticks = Ticks::seconds(6);

impl App {
    /// Whether a linked game is on.
    pub fn is_linked(&self) -> bool {
        self.playback.is_linked()
    }

    /// Tells the others in a linked game that the user's screen has gone dark, or is back.
    pub fn set_away(&mut self, is_away: bool) {
        self.request(RoomRequest::Away(is_away));
    }

    /// Whether a linked game stands still for somebody who is absent.
    pub fn is_held_up(&self) -> bool {
        self.room().is_some_and(|room| room.phase == Phase::Paused && room.paused_by().is_none())
    }

    pub(super) fn room(&self) -> Option<&Room> {
        self.playback.session()?.room()
    }

    pub(crate) fn request(&mut self, request: RoomRequest) {
        if let Some(session) = self.playback.session_mut() {
            session.request(request);
        }
    }

    pub(super) fn link(&mut self, request: LinkRequest) -> Result<(), Error> {
        match (request, self.playback.session_mut()) {
            (LinkRequest::Host(spec, options), _) => {
                self.preferences.remember(&spec, &options);
                let hosted = Hosted::New { spec, options, seed: self.games.next_seed() };
                let name = &self.preferences.settings().name;
                self.games.host(hosted, Listen::default(), name, &mut self.playback)?;
                self.notices.withdraw();
                self.show_new_session();
            }
            (LinkRequest::Visit(guest), _) => {
                self.playback.begin(Session::Visiting(guest, Ticks(0)));
                self.show_new_session();
            }
            (LinkRequest::Leave, _) => {
                self.playback.end();
                self.show_new_session();
            }
            (LinkRequest::Rename(name), session) => {
                match session {
                    Some(Session::Hosting(host)) => host.rename(&name),
                    Some(Session::Visiting(guest, _)) => guest.rename(&name),
                    _ => {}
                }
                self.preferences.change(|settings| settings.name = plain_name(&name));
            }
            (LinkRequest::Room(request), _) => self.request(request),
            (LinkRequest::LookAt(step, paper), Some(Session::Visiting(guest, _))) => {
                guest.look_at(step, paper);
            }
            (LinkRequest::OpenToNetwork(is_on), Some(Session::Hosting(host))) => {
                host.set_on_the_network(is_on)?;
            }
            _ => {}
        }
        Ok(())
    }

    /// Opens and closes the pages that a linked game calls for, and tells its news.
    pub(super) fn follow_link(&mut self) {
        self.follow_phase();
        self.follow_result();
        match self.playback.session_mut() {
            Some(Session::Hosting(host)) => {
                for news in std::mem::take(&mut host.news) {
                    match news {
                        News::Joined { name } => self.notices.notify(&format!("{name} has joined")),
                        News::Left { name, .. } => self.notices.notify(&format!("{name} has left")),
                        _ => {}
                    }
                }
            }
            Some(Session::Visiting(guest, _)) => {
                if let Some(review) = guest.take_review() {
                    let page = ReviewPage::new(Arc::clone(&guest.spec), review);
                    self.open(page);
                    self.notices.withdraw();
                }
            }
            _ => {}
        }
    }

    /// The room's page is shown for as long as the game is not running, and to a guest who finds
    /// that it has no seat in it.
    fn follow_phase(&mut self) {
        // A guest knows nothing of the room until it has been told its name.
        let Some(room) = self.room() else { return };
        let is_known = !room.name.is_empty();
        let phase = room.phase;
        let has_a_seat = room.has_a_seat();
        let is_guest = matches!(self.playback.session(), Some(Session::Visiting(..)));
        let before = std::mem::replace(&mut self.company.phase, is_known.then_some(phase));
        let had_a_seat = std::mem::replace(&mut self.company.had_a_seat, has_a_seat);

        let has_entered = |wanted| phase == wanted && before != Some(wanted);
        let has_left = |wanted| phase != wanted && before == Some(wanted);
        let has_found_no_seat = is_guest && !has_a_seat && (before.is_none() || had_a_seat);
        let has_got_a_seat = has_a_seat && !had_a_seat;

        if has_left(Phase::Lobby) {
            self.pages.clear();
            self.playback.look_afresh();
        }
        if has_left(Phase::Playing) {
            self.playback.let_go();
        }
        if has_entered(Phase::Lobby) && self.is_a_shared_screen() {
            self.pages.clear();
        }

        if phase != Phase::Playing {
            self.with_pages(PageStack::show_room);
        } else if has_found_no_seat {
            self.pages.close_room();
            self.open(RoomPage::default());
        } else if has_entered(Phase::Playing) || has_got_a_seat {
            self.pages.close_room();
        }
    }

    /// Whether this is a host that has taken no seat.
    pub(super) fn is_a_shared_screen(&self) -> bool {
        matches!(self.playback.session(), Some(Session::Hosting(host)) if !host.room().has_a_seat())
    }

    /// A shared screen goes on to the review by itself, and back when the next game begins.
    fn follow_result(&mut self) {
        let Some(room) = self.room().filter(|room| room.phase != Phase::Lobby) else { return };
        let can_change = room.can_change();
        let is_shared = self.is_a_shared_screen();
        if !self.playback.has_ended() {
            let had_ended = std::mem::take(&mut self.company.result_for) > Ticks(0);
            let is_reviewing = self.pages.top().is_some_and(|page| page.kind() == Kind::Review);
            if had_ended && is_shared && is_reviewing {
                self.pages.clear();
            }
            return;
        }
        self.company.result_for = self.company.result_for + Ticks(1);
        if self.company.result_for != RESULT_TIME || !self.pages.is_empty() {
            return;
        }
        if is_shared {
            self.run_command(Command::Review);
        } else if can_change {
            self.notices.notify("For another game or other seats, open Room.");
        }
    }
}
