//! Who sits where in a linked game: its lobby, and its notice while someone is missing.

use fathom_kit::palette::{BODY, HEADING, INK, NOTE};
use fathom_kit::{Button, Element, column, grid, row, text};
use fathom_machine::Seat;
use fathom_machine::sheet::{Area, TextStyle};

use super::name::NamePage;
use super::{
    Content, Context, Gesture, Kind, LinkRequest, Page, Question, Request, Response, parts,
};
use crate::keyboard::{Code, PcKey};
use crate::link::{Host, Phase, Room, SeatState};
use crate::paint::Layer;
use crate::session::Session;

const ESCAPE: PcKey = PcKey::Named(Code::Escape);
const SEAT_WIDTH: f32 = 320.0;
const MOST_OTHER_ADDRESSES: usize = 3;

#[derive(Default)]
pub struct RoomPage {
    /// As it was at the last look.
    room: Room,
    /// The control that the user has moved to.
    chosen: Option<Action>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Start,
    Seat(usize),
    Name,
    Network,
    Leave,
}

fn host<'a>(context: &Context<'a>) -> Option<&'a Host> {
    if let Some(Session::Hosting(host)) = context.session { Some(host) } else { None }
}

/// What the host tells its guests.
fn invitation(host: &Host) -> Element<Action> {
    let large = |title, words: String| {
        column([text(title, NOTE), text(words, TextStyle::new(24.0, INK).bold())]).stretch()
    };
    let (reach, change) = if host.is_on_the_network() {
        (
            "Anyone on your network who has the code can join. Nothing is encrypted.",
            "Close to the local network",
        )
    } else {
        ("Only windows on this computer can join so far.", "Open to the local network")
    };
    let facts = row([
        large("Address", host.address().to_string()),
        large("Code", host.code().into()),
        Button::new(change).on_press(Action::Network),
    ]);
    let mut lines = vec![facts.wrapping().aligned().gap(12.0), text(reach, NOTE)];
    let others = host.other_addresses().iter().take(MOST_OTHER_ADDRESSES);
    let others: Vec<String> = others.map(ToString::to_string).collect();
    if !others.is_empty() {
        let words = format!("If that address does not answer, try {}", others.join("  or  "));
        lines.push(text(words, NOTE));
    }
    column(lines).gap(4.0)
}

impl RoomPage {
    fn is_lobby(&self) -> bool {
        self.room.phase == Phase::Lobby
    }

    fn advice(&self, is_host: bool) -> String {
        let absent = self.room.seats.iter().filter(|seat| seat.is_absent);
        let mut absent: Vec<&str> = absent.map(|seat| seat.name.as_str()).collect();
        absent.dedup();
        let waiting =
            format!("Waiting for {}, who can join again with the same code.", absent.join(", "));
        match (self.is_lobby(), is_host) {
            (true, true) => {
                "Choose a free seat to take it, or a guest's to free it. Computers play \
                             the rest. Start once everybody is here."
                    .into()
            }
            (true, false) => {
                "Choose a seat to take it. Computers play the rest. The host starts the game."
                    .into()
            }
            (false, true) => format!("{waiting} Or choose the seat, to give it to the computer."),
            (false, false) if absent.is_empty() => {
                "The line to the host has broken. Calling again…".into()
            }
            (false, false) => waiting,
        }
    }

    /// The game's options, by their titles.
    fn terms(&self, session: &Session) -> String {
        let terms = session.spec().options.specs().iter().filter_map(|option| {
            let mut settings = self.room.options.iter().filter_map(|text| text.split_once('='));
            let (_, value) = settings.find(|setting| setting.0 == option.name)?;
            Some(format!("{}: {value}", option.title).replace(' ', "\u{a0}"))
        });
        terms.collect::<Vec<_>>().join("  ·  ")
    }

    fn can_press(&self, seat: &SeatState, is_host: bool) -> bool {
        if self.is_lobby() {
            is_host || seat.is_you || !seat.is_person
        } else {
            is_host && seat.is_absent
        }
    }

    /// Half the seats go in each column, which keeps two sides apart.
    fn seats(&self, session: &Session, context: &Context) -> Element<Action> {
        let mut first = Vec::new();
        let specs = &session.spec().options.seating().seats;
        for (index, (seat, spec)) in self.room.seats.iter().zip(specs).enumerate() {
            let mark = match (seat.is_you, seat.is_absent) {
                (true, _) => " (you)",
                (_, true) => " (missing)",
                _ => "",
            };
            let button = Button::new(&spec.title).aside(format!("{}{mark}", seat.name));
            first.push(if self.can_press(seat, host(context).is_some()) {
                button.on_press(Action::Seat(index))
            } else {
                button.disabled()
            });
        }
        let second = first.split_off(first.len().div_ceil(2));
        let halves = [first, second].map(|half| column(half).gap(6.0));
        grid(context.columns(SEAT_WIDTH).min(2), 10.0, halves)
    }

    fn press_seat(&self, index: usize, session: &Session) -> Option<Request> {
        let seat = self.room.seats.get(index)?;
        if seat.is_you || !seat.is_person {
            let name = session.spec().options.seating().seats.get(index)?.name.clone();
            return Some(Request::Link(LinkRequest::ToggleSeat(name)));
        }
        let words = format!("{} will be out of this game for good.", seat.name);
        let question = Question::new("Give the seat to the computer?", &words)
            .answer("No, keep it", Request::Back)
            .answer("Yes, give it", Request::Link(LinkRequest::Dismiss(Seat(index))));
        Some(Request::open(question))
    }
}

impl Page for RoomPage {
    const KIND: Kind = Kind::Room;
    type Action = Action;

    fn content(&self, context: &Context) -> Content<Action> {
        let host = host(context);
        let leave = parts::keyed(context, Button::new("Leave"), "Esc").on_press(Action::Leave);
        let Some(session) = context.session else {
            return parts::page(context, "The link has ended", column([]), [leave]);
        };
        let mut lines = vec![text(self.advice(host.is_some()), BODY)];
        lines.extend(host.map(invitation));
        lines.push(text(self.terms(session), NOTE));
        lines.push(column([text("Seats", HEADING), self.seats(session, context)]).gap(6.0));
        let body = parts::beside_cartridge(context, session.spec(), column(lines).gap(12.0));

        let mut buttons = vec![leave];
        if self.is_lobby() {
            buttons.push(Button::new("Your name").on_press(Action::Name));
            buttons.extend(host.map(|_| Button::main("Start the game").on_press(Action::Start)));
        }
        let state = if self.is_lobby() { "lobby" } else { "paused" };
        parts::page(context, format!("{}: {state}", session.spec().title), body, buttons)
    }

    fn press(&mut self, action: Action, context: &Context) -> Response {
        let request = match action {
            Action::Start => Some(Request::Link(LinkRequest::Start)),
            Action::Seat(index) => {
                context.session.and_then(|session| self.press_seat(index, session))
            }
            Action::Name => Some(Request::open(NamePage::new(self.room.name.clone()))),
            Action::Network => host(context)
                .map(|host| Request::Link(LinkRequest::OpenToNetwork(!host.is_on_the_network()))),
            Action::Leave => Some(Request::Link(LinkRequest::Leave)),
        };
        request.map_or(Response::Ignored, Response::Ask)
    }

    fn gesture(&mut self, gesture: Gesture, context: &Context) -> Response {
        if gesture.is(ESCAPE) { self.press(Action::Leave, context) } else { Response::Ignored }
    }

    fn takes(&self, key: PcKey) -> bool {
        key == ESCAPE
    }

    fn point_at(&mut self, action: Action) -> bool {
        self.chosen = Some(action);
        false
    }

    /// A pause comes unbidden, so the control that a stray Enter finds is one that asks first.
    fn focus(&self, context: &Context) -> Option<Action> {
        let absent = self.room.seats.iter().position(|seat| seat.is_absent);
        self.chosen.or(match (self.is_lobby(), host(context)) {
            (true, Some(_)) => Some(Action::Start),
            (true, None) => Some(Action::Name),
            (false, Some(_)) => Some(absent.map_or(Action::Leave, Action::Seat)),
            (false, None) => Some(Action::Leave),
        })
    }

    fn draw_board(&self, _: usize, area: Area, layer: &mut Layer, context: &Context) {
        if let Some(session) = context.session {
            parts::draw_cover(layer, area, session.spec());
        }
    }

    fn refresh(&mut self, context: &Context) {
        self.poll(context);
    }

    fn poll(&mut self, context: &Context) -> Response {
        match context.session.and_then(Session::room) {
            Some(room) if room != self.room => {
                self.room = room;
                Response::Done
            }
            _ => Response::Ignored,
        }
    }
}
