//! A page from the opening of its socket until it has an app. It is sent nothing of the game.

use std::net::IpAddr;
use std::sync::Arc;
use std::sync::mpsc::SyncSender;
use std::time::Instant;

use fathom_app::link::TIME_TO_SPEAK;
use fathom_app::link::{Joining, Visit, Visitor};
use fathom_app::storage::Storage;
use fathom_machine::Shelf;

use super::Caller;
use super::messages::{FromPage, Goodbye, Hello, ToPage};
use super::phone::Phone;
use super::platform::PhonePlatform;
use super::socket::Socket;

pub(super) struct Arrival {
    pub from: IpAddr,
    socket: Socket,
    came_at: Instant,
    /// `None` until the page has said hello.
    call: Option<Call>,
}

/// A call to the host on a page's behalf.
struct Call {
    hello: Hello,
    platform: Arc<PhonePlatform>,
    joining: Joining,
}

impl Arrival {
    pub fn new(socket: Socket, from: IpAddr) -> Self {
        Self { from, socket, came_at: Instant::now(), call: None }
    }

    /// Goes as far as it can without waiting. `None` once it has joined the phones, or is gone.
    pub fn advance(
        mut self,
        phones: &mut Vec<Phone>,
        shelf: &Shelf,
        to_host: &SyncSender<Caller>,
    ) -> Option<Self> {
        match (self.socket.receive().ok()?, &mut self.call) {
            (Some(FromPage::Hello(hello)), None) => {
                if let Some(phone) = phones.iter_mut().find(|phone| phone.is_called_by(&hello)) {
                    phone.take_page(self.socket, hello.view, hello.made);
                    return None;
                }
                self.call = Some(Call::start(hello, self.from, shelf, to_host));
            }
            (Some(FromPage::View(view)), Some(call)) => call.hello.view = view,
            (None | Some(FromPage::Ping), _) => {}
            _ => return None,
        }
        let Some(mut call) = self.call.take() else {
            return (self.came_at.elapsed() < TIME_TO_SPEAK).then_some(self);
        };
        match call.joining.poll() {
            Ok(None) => {
                if self.socket.owes_a_heartbeat() {
                    self.socket.send(&ToPage::Busy).ok()?;
                }
                return Some(Self { call: Some(call), ..self });
            }
            Ok(Some(guest)) => {
                let view = call.hello.view;
                let mut phone = Phone::new(call.hello, call.platform, guest, shelf).ok()?;
                phone.take_page(self.socket, view, 0);
                phones.push(phone);
            }
            Err(_) if call.joining.has_a_wrong_code => self.socket.say_goodbye(Goodbye::WrongCode),
            Err(error) => self.socket.say_goodbye(Goodbye::Ended { reason: error.to_string() }),
        }
        None
    }
}

impl Call {
    fn start(hello: Hello, from: IpAddr, shelf: &Shelf, to_host: &SyncSender<Caller>) -> Self {
        let platform = PhonePlatform::new(from, to_host.clone());
        let visit = Visit {
            address: "The host".into(),
            code: hello.code.clone(),
            name: hello.kept.settings().name,
            seats: Vec::new(),
            kind: Visitor::Phone(hello.ticket.clone()),
        };
        let joining = Joining::start(shelf, &Storage::new(platform.clone()), visit);
        Self { hello, platform, joining }
    }
}
