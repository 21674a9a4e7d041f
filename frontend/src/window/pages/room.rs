//! Who sits where in a linked game: its lobby, and its notice while someone is missing.

use fathom_machine::Seat;
use fathom_machine::sheet::{Area, Paint, TextStyle};

use super::art::{self, BACK, HEADING, NOTE, ONWARD, PAPER, RULE, TITLE};
use super::buttons::{Button, Focus, face};
use super::{Context, Gesture, LinkWish, Page, Question, Wish, field};
use crate::keyboard::{Code, PcKey};
use crate::link::{Host, Phase, Room};
use crate::look::theme;
use crate::paint::{Layer, text};
use crate::window::session::Session;

const LEFT: f32 = 284.0;
const SEATS: Area = Area::new(LEFT, 288.0, 774.0, 296.0);
const NAME: Area = Area::new(46.0, 444.0, 192.0, 44.0);
const NETWORK: Area = Area::new(808.0, 134.0, 250.0, 40.0);

#[derive(Default)]
pub(in crate::window) struct RoomPage {
    focus: Focus<Action>,
    /// The name, while it is being typed.
    name: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Start,
    Seat(usize),
    Name,
    Network,
    Leave,
}

fn host<'a>(context: &Context<'a>) -> Option<&'a Host> {
    if let Some(Session::Hosting(host)) = context.session { Some(host) } else { None }
}

/// Half the seats go in each column, which keeps two sides apart.
fn seat_area(seat: usize, seats: usize) -> Area {
    let rows = seats.div_ceil(2);
    let pitch = (SEATS.height / rows as f32).min(76.0).floor();
    Area::new(
        LEFT + 393.0 * (seat / rows) as f32,
        SEATS.y + pitch * (seat % rows) as f32,
        381.0,
        pitch - 10.0,
    )
}

fn buttons(room: &Room, host: Option<&Host>) -> Vec<Button<Action>> {
    let is_lobby = room.phase == Phase::Lobby;
    let seats = room.seats.iter().enumerate().filter(|(_, sitter)| match (is_lobby, host) {
        (true, Some(_)) => true,
        (true, None) => sitter.is_you || !sitter.is_person,
        (false, _) => host.is_some() && sitter.is_absent,
    });
    let seats = seats
        .map(|(seat, _)| Button::new(Action::Seat(seat), seat_area(seat, room.seats.len()), ""));
    let start =
        host.filter(|_| is_lobby).map(|_| Button::new(Action::Start, ONWARD, "Start the game"));
    let network = host.map(|host| {
        Button::new(
            Action::Network,
            NETWORK,
            if host.is_on_the_network() {
                "Close to the local network"
            } else {
                "Open to the local network"
            },
        )
    });
    let name = is_lobby.then(|| Button::new(Action::Name, NAME, ""));
    // A pause comes unbidden, so the button that a stray Enter finds must be one that asks first.
    start
        .into_iter()
        .chain(name)
        .chain(seats)
        .chain([Button::new(Action::Leave, BACK, "Esc: leave")])
        .chain(network)
        .collect()
}

fn advice(room: &Room, session: &Session) -> (&'static str, String) {
    let mut absent: Vec<&str> = room
        .seats
        .iter()
        .filter(|sitter| sitter.is_absent)
        .map(|sitter| sitter.name.as_str())
        .collect();
    absent.dedup();
    let waiting =
        format!("Waiting for {}, who can join again with the same code.", absent.join(", "));
    match (room.phase, session) {
        (Phase::Lobby, Session::Hosting(_)) => (
            "Lobby",
            "Click a free seat to take it, or a guest's to free it. Computers play the rest. Start once everybody is here."
                .into(),
        ),
        (Phase::Lobby, _) => (
            "Lobby",
            "Click a seat to take it. Computers play the rest. The host starts the game.".into(),
        ),
        (_, Session::Hosting(_)) => {
            ("Paused", format!("{waiting} Or click the seat, to give it to the computer."))
        }
        _ if absent.is_empty() => {
            ("Paused", "The line to the host has broken. Calling again…".into())
        }
        _ => ("Paused", waiting),
    }
}

/// The game's options, by their titles.
fn terms(room: &Room, session: &Session) -> String {
    let terms = session.spec().options.specs().iter().filter_map(|option| {
        let mut settings = room.options.iter().filter_map(|text| text.split_once('='));
        let (_, value) = settings.find(|setting| setting.0 == option.name)?;
        Some(format!("{}: {value}", option.title).replace(' ', "\u{a0}"))
    });
    terms.collect::<Vec<_>>().join("  ·  ")
}

impl Page for RoomPage {
    fn handle(&mut self, gesture: Gesture, context: &Context) -> Option<Wish> {
        let (session, host) = (context.session?, host(context));
        let room = session.room()?;
        if let Some(name) = &mut self.name {
            field::edit(name, gesture, 20);
            let is_done = matches!(gesture, Gesture::Click(_))
                || [Code::Enter, Code::Tab, Code::Escape]
                    .into_iter()
                    .any(|key| gesture.is(PcKey::Named(key)));
            let name = self
                .name
                .take_if(|_| is_done)
                .filter(|name| !name.is_empty() && !gesture.is(PcKey::Named(Code::Escape)))?;
            return Some(Wish::Link(LinkWish::Name(name)));
        }
        let action = if gesture.is(PcKey::Named(Code::Escape)) {
            Action::Leave
        } else {
            self.focus.handle(gesture, &buttons(&room, host))?
        };
        Some(Wish::Link(match action {
            Action::Start => LinkWish::Start,
            Action::Seat(seat) if room.seats[seat].is_person && !room.seats[seat].is_you => {
                let words = format!("{} will be out of this game for good.", room.seats[seat].name);
                let question = Question::new("Give the seat to the computer?", &words)
                    .answer("No, keep it", Wish::Back);
                return Some(Wish::open(
                    question.answer("Yes, give it", Wish::Link(LinkWish::Dismiss(Seat(seat)))),
                ));
            }
            Action::Seat(seat) => {
                LinkWish::Seat(session.spec().options.seating().seats[seat].name.clone())
            }
            Action::Name => {
                self.name = Some(String::new());
                return None;
            }
            Action::Network => LinkWish::Network(!host?.is_on_the_network()),
            Action::Leave => LinkWish::Leave,
        }))
    }

    fn draw(&self, layer: &mut Layer, context: &Context) {
        let Some((session, room)) =
            context.session.and_then(|session| Some((session, session.room()?)))
        else {
            return;
        };
        let (buttons, (title, advice)) = (buttons(&room, host(context)), advice(&room, session));
        let focused =
            self.focus.on(&buttons).map(|button| button.action).filter(|_| self.name.is_none());
        layer.fill(PAPER, 14.0, theme::PAPER);
        art::cartridge(layer, (46.0, 40.0), session.spec());
        layer.text((LEFT, 50.0), title, TITLE);
        layer.text((LEFT, 80.0), &advice, NOTE.coloured(theme::INK).wrapped(SEATS.width));
        if let Some(host) = host(context) {
            let large = TextStyle::new(26.0, theme::INK).bold();
            for (x, title, words) in
                [(LEFT, "Address", host.address().to_string()), (640.0, "Code", host.code().into())]
            {
                layer.text((x, 128.0), title, NOTE);
                layer.text((x, 156.0), &words, text::fitted(&words, large, 340.0));
            }
            let reach = if host.is_on_the_network() {
                "Anyone on your network who has the code can join. Nothing is encrypted."
            } else {
                "Only windows on this computer can join so far."
            };
            layer.text((LEFT, 188.0), reach, NOTE);
            let others: Vec<String> =
                host.other_addresses().iter().take(3).map(ToString::to_string).collect();
            if !others.is_empty() {
                let words =
                    format!("If that address does not answer, try {}", others.join("  or  "));
                layer.text((LEFT, 207.0), &words, text::fitted(&words, NOTE, SEATS.width));
            }
        }
        let top = if host(context).is_some() { 228.0 } else { 128.0 };
        layer.text((LEFT, top), &terms(&room, session), NOTE.wrapped(SEATS.width));
        layer.text((LEFT, SEATS.y - 18.0), "Seats", HEADING);
        for (seat, (sitter, spec)) in
            room.seats.iter().zip(&session.spec().options.seating().seats).enumerate()
        {
            let area = seat_area(seat, room.seats.len());
            if buttons.iter().any(|button| button.action == Action::Seat(seat)) {
                face(layer, area, focused == Some(Action::Seat(seat)));
            } else {
                layer.rectangle(area, 9.0, Paint::stroke(RULE, 1.0));
            }
            let (mark, ink) = match (sitter.is_you, sitter.is_absent) {
                (true, _) => (" (you)", theme::INK),
                (_, true) => (" (missing)", theme::RED),
                _ => ("", theme::INK),
            };
            let (words, style) = (
                format!("{}{mark}", sitter.name),
                if sitter.is_person { HEADING.coloured(ink) } else { NOTE },
            );
            layer.text(
                (area.x + 14.0, area.centre().1),
                &spec.title,
                text::fitted(&spec.title, NOTE.coloured(theme::INK), 150.0),
            );
            layer.text(
                (area.right() - 14.0, area.centre().1),
                &words,
                text::fitted(&words, style.right(), 196.0),
            );
        }
        if room.phase == Phase::Lobby {
            layer.text((NAME.x, NAME.y - 16.0), "Your name", HEADING);
            if let Some(name) = &self.name {
                field::draw(layer, NAME, name, "", true);
            } else {
                super::buttons::button(layer, NAME, &room.name, focused == Some(Action::Name));
            }
            layer.text(
                (NAME.x, NAME.bottom() + 16.0),
                if self.name.is_some() {
                    "Type it, then press Enter."
                } else {
                    "Click to change it."
                },
                NOTE,
            );
        }
        self.focus.draw(layer, &buttons);
    }

    fn takes(&self, key: PcKey) -> bool {
        key == PcKey::Named(Code::Escape) || (self.name.is_some() && field::takes(key))
    }

    fn is_room(&self) -> bool {
        true
    }
}
