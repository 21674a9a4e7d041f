//! The app's end of a linked game: what its pages ask for, and the pages that it calls for.

use std::sync::Arc;

use fathom_machine::Ticks;
use fathom_tools::Error;

use super::App;
use crate::link::{Hosted, Listen, News, Phase, plain_name};
use crate::pages::{LinkRequest, PageStack, ReviewPage};
use crate::session::Session;

impl App {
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
                self.with_pages(PageStack::go_back);
            }
            (LinkRequest::ToggleSeat(seat), Some(Session::Visiting(guest, _))) => {
                guest.toggle_seat(&seat);
            }
            (LinkRequest::ToggleSeat(seat), Some(Session::Hosting(host))) => {
                host.toggle_seat(&seat);
            }
            (LinkRequest::LookAt(step, paper), Some(Session::Visiting(guest, _))) => {
                guest.look_at(step, paper);
            }
            (LinkRequest::Start, Some(Session::Hosting(host))) => host.start(),
            (LinkRequest::OpenToNetwork(is_on), Some(Session::Hosting(host))) => {
                host.set_on_the_network(is_on)?;
            }
            (LinkRequest::Dismiss(seat), Some(Session::Hosting(host))) => {
                host.dismiss(seat);
                self.with_pages(PageStack::close_question);
            }
            _ => {}
        }
        Ok(())
    }

    /// Shows the room for just as long as a linked game is not running, and tells its news.
    pub(super) fn follow_link(&mut self) {
        let phase = self.playback.session().and_then(Session::phase);
        let is_waiting = phase.is_some_and(|phase| phase != Phase::Playing);
        self.with_pages(|pages, context| pages.show_room(is_waiting, context));

        match self.playback.session_mut() {
            Some(Session::Hosting(host)) => match std::mem::take(&mut host.news).pop() {
                Some(News::Joined { name }) => self.notices.notify(&format!("{name} has joined")),
                Some(News::Left { name, .. }) => self.notices.notify(&format!("{name} has left")),
                _ => {}
            },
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
}
