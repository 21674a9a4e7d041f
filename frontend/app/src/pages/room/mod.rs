//! The room of a linked game: its lobby, its notice in a pause, and its people during play.

mod advice;
mod invitation;
mod people;
mod seats;

use fathom_kit::palette::{BODY, HEADING, NOTE};
use fathom_kit::{Button, Element, column, row, text};
use fathom_machine::CartridgeSpec;
use fathom_machine::sheet::Area;

use super::name::NamePage;
use super::terms::TermsPage;
use super::{
    Content, Context, Gesture, HelpPage, Kind, LinkRequest, Page, Question, Request, Response,
    parts, typing,
};
use crate::keyboard::{Code, PcKey};
use crate::link::{Host, Lead, Phase, Room, RoomRequest};
use crate::look::qr;
use crate::paint::Layer;
use crate::session::Session;

const ESCAPE: PcKey = PcKey::Named(Code::Escape);
/// A page that is at least this wide has the invitation beside the rest.
const LEAST_WIDTH_SIDE_BY_SIDE: f32 = 760.0;

#[derive(Default)]
pub struct RoomPage {
    /// As it was at the last look.
    room: Room,
    /// The control that the user has moved to.
    chosen: Option<Action>,
    /// Whether a seat is added to the user's, and does not replace them.
    holds_several: bool,
}

/// People are counted as the room lists them.
#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Name,
    Seat(usize),
    HoldSeveral,
    Watch,
    Ready(bool),
    Start,
    Terms,
    Help,
    Pause(bool),
    EndGame,
    Answer(usize, bool),
    Remove(usize),
    Network,
    Back,
    Leave,
}

fn host<'a>(context: &Context<'a>) -> Option<&'a Host> {
    if let Some(Session::Hosting(host)) = context.session { Some(host) } else { None }
}

impl RoomPage {
    fn is_lobby(&self) -> bool {
        self.room.phase == Phase::Lobby
    }

    /// The options that are not as usual, and the ways to learn or change the game.
    fn terms(&self, spec: &CartridgeSpec) -> Element<Action> {
        let terms = spec.options.specs().iter().filter_map(|option| {
            let value = self.room.option(&option.name)?;
            let is_usual = value == spec.options.get(&option.name)
                || spec.rival_settings.contains(&format!("{}={value}", option.name));
            (!is_usual).then(|| format!("{}: {value}", option.title).replace(' ', "\u{a0}"))
        });
        let terms = terms.collect::<Vec<_>>().join("  ·  ");
        let terms = if terms.is_empty() { "The usual rules." } else { &terms };
        let mut buttons = vec![Button::new("How to play").on_press(Action::Help).stretch()];
        if self.room.can_change() {
            buttons.push(Button::new("Change the game").on_press(Action::Terms).stretch());
        }
        column([text(terms, NOTE), row(buttons).gap(6.0)]).gap(6.0)
    }

    fn name_field(&self, context: &Context) -> Element<Action> {
        let name = self.text_of(Action::Name, context).unwrap_or_default();
        // A browser lays a field of its own over this one.
        let field = if context.abilities().only_visit {
            typing::field("", "", false)
        } else {
            typing::field(&name, &self.room.name, false)
        };
        row([text("Your name", HEADING), field.control(Action::Name, "Name").grow()])
            .aligned()
            .gap(10.0)
    }

    fn body(&self, session: &Session, context: &Context) -> Element<Action> {
        let spec = session.spec();
        let is_wide = context.width() >= LEAST_WIDTH_SIDE_BY_SIDE;
        let invitation = invitation::element(&self.room, host(context), is_wide, context);
        let mut parts = vec![text(self.status(context), BODY)];
        parts.extend(people::requests(&self.room, spec));
        let is_a_shared_screen =
            host(context).is_some() && self.room.you().is_some_and(|you| you.is_watching);
        if !is_a_shared_screen && (self.is_lobby() || !self.room.has_a_seat()) {
            parts.push(self.name_field(context));
        }
        parts.extend(people::score(&self.room));
        parts.push(seats::element(&self.room, spec, self.holds_several, context));
        parts.extend(self.is_lobby().then(|| self.terms(spec)));
        let people = people::element(&self.room, context);
        match invitation {
            Some(invitation) if is_wide => {
                parts.extend(people);
                return row([invitation, column(parts).gap(10.0).grow()]).gap(24.0);
            }
            Some(invitation) if host(context).is_some() => {
                parts.insert(0, invitation);
                parts.extend(people);
            }
            _ if self.is_lobby() => parts.extend(invitation.into_iter().chain(people)),
            _ => parts.extend(people.into_iter().chain(invitation)),
        }
        column(parts).gap(10.0)
    }

    fn buttons(&self, context: &Context) -> Vec<Element<Action>> {
        let leave = Button::new("Leave");
        let is_playing = self.room.phase == Phase::Playing;
        let leave = if is_playing { leave } else { parts::keyed(context, leave, "Esc") };
        let mut buttons = vec![leave.on_press(Action::Leave)];
        if !self.is_lobby() && self.room.can_change() {
            buttons.push(Button::new("New game").on_press(Action::EndGame));
        }
        match (self.room.phase, self.room.you()) {
            (Phase::Lobby, _) if host(context).is_some() => {
                buttons.push(Button::main("Start the game").on_press(Action::Start));
            }
            (Phase::Lobby, Some(you)) => {
                buttons.extend(
                    self.room
                        .can_change()
                        .then(|| Button::new("Start now").on_press(Action::Start)),
                );
                if you.is_ready {
                    buttons.push(Button::new("Wait for me").on_press(Action::Ready(false)));
                } else if !you.is_watching {
                    buttons.push(Button::main("Ready").on_press(Action::Ready(true)));
                }
            }
            (Phase::Playing, you) => {
                buttons.extend(you.map(|_| Button::new("Pause").on_press(Action::Pause(true))));
                let back =
                    if self.room.has_a_seat() { "Back to the game" } else { "Watch the game" };
                buttons
                    .push(parts::keyed(context, Button::main(back), "Esc").on_press(Action::Back));
            }
            (Phase::Paused, _) if self.room.paused_by().is_some() => {
                buttons.push(Button::main("Go on").on_press(Action::Pause(false)));
            }
            _ => {}
        }
        buttons
    }

    fn press_seat(&self, index: usize) -> Option<Request> {
        let seat = self.room.seats.get(index)?;
        if !seats::frees(&self.room, index) {
            let keeps_others = self.holds_several;
            return Some(Request::of_room(RoomRequest::Sit { seat: index, keeps_others }));
        }
        let (title, words) = if self.is_lobby() {
            ("Free the seat?", format!("{} will have to choose another, or watch.", seat.name))
        } else {
            ("Give the seat to the computer?", format!("{} can ask for it back later.", seat.name))
        };
        Some(ask_first(title, &words, ["No, keep it", "Yes, give it"], Lead::Free(index)))
    }

    fn open_or_close(host: &Host) -> Request {
        let request = Request::Link(LinkRequest::OpenToNetwork(!host.is_on_the_network()));
        if !host.is_on_the_network() || host.guests() == 0 {
            return request;
        }
        let words =
            "Every phone is cut off until you open it again. Computers that have joined stay.";
        let question = Question::new("Close to the network?", words)
            .answer("No, keep it open", Request::Back)
            .answer("Yes, close it", Request::Confirmed(Box::new(request)));
        Request::open(question)
    }

    fn end_game(context: &Context) -> Request {
        if context.session.is_some_and(|session| session.outputs().is_over) {
            return Request::lead(Lead::Lobby);
        }
        let words =
            "It is not finished, and will be thrown away. Everybody goes back to the lobby.";
        ask_first("End this game?", words, ["No, play on", "Yes, end it"], Lead::Lobby)
    }
}

fn ask_first(title: &str, words: &str, [no, yes]: [&'static str; 2], order: Lead) -> Request {
    let confirmed = Request::Confirmed(Box::new(Request::lead(order)));
    Request::open(Question::new(title, words).answer(no, Request::Back).answer(yes, confirmed))
}

impl Page for RoomPage {
    const KIND: Kind = Kind::Room;
    type Action = Action;

    fn content(&self, context: &Context) -> Content<Action> {
        let buttons = self.buttons(context);
        let Some(session) = context.session else {
            return parts::page(context, "The link has ended", column([]), buttons);
        };
        let state = match self.room.phase {
            Phase::Lobby => "lobby",
            Phase::Playing => "the room",
            Phase::Paused => "paused",
        };
        let title = format!("{}: {state}", session.spec().title);
        parts::page(context, title, self.body(session, context), buttons)
    }

    fn press(&mut self, action: Action, context: &Context) -> Response {
        let name_of = |person: usize| Some(self.room.people().get(person)?.name.clone());
        let request = match action {
            Action::Name => Some(Request::open(NamePage::new(self.room.name.clone()))),
            Action::Seat(index) => self.press_seat(index),
            Action::HoldSeveral => {
                self.holds_several = !self.holds_several;
                None
            }
            Action::Watch => Some(Request::of_room(RoomRequest::Watch)),
            Action::Ready(is_ready) => Some(Request::of_room(RoomRequest::Ready(is_ready))),
            Action::Start => Some(Request::lead(Lead::Start)),
            Action::Terms => Some(Request::open(TermsPage::default())),
            Action::Help => {
                context.session.map(|on| Request::open(HelpPage::new(on.spec().clone())))
            }
            Action::Pause(is_paused) => Some(Request::of_room(RoomRequest::Pause(is_paused))),
            Action::EndGame => Some(Self::end_game(context)),
            Action::Answer(person, agrees) => {
                name_of(person).map(|name| Request::lead(Lead::Answer { name, agrees }))
            }
            Action::Remove(person) => name_of(person).map(|name| {
                let title = format!("Remove {name}?");
                let words = "They are sent away, and a computer takes any seat of theirs.";
                ask_first(
                    &title,
                    words,
                    ["No, let them stay", "Yes, remove them"],
                    Lead::Remove(name),
                )
            }),
            Action::Network => host(context).map(Self::open_or_close),
            Action::Back => Some(Request::Back),
            Action::Leave => Some(Request::Link(LinkRequest::Leave)),
        };
        request.map_or(Response::Done, Response::Ask)
    }

    fn gesture(&mut self, gesture: Gesture, context: &Context) -> Response {
        match self.room.phase {
            _ if !gesture.is(ESCAPE) => Response::Ignored,
            Phase::Playing => self.press(Action::Back, context),
            _ => self.press(Action::Leave, context),
        }
    }

    fn takes(&self, key: PcKey) -> bool {
        key == ESCAPE
    }

    fn point_at(&mut self, action: Action) -> bool {
        self.chosen = Some(action);
        false
    }

    /// Another's pause comes unbidden, so the control that a stray Enter finds is one that asks first.
    fn focus(&self, context: &Context) -> Option<Action> {
        let absent = self.room.seats.iter().position(|seat| seat.is_absent);
        self.chosen.or(Some(match (self.room.phase, self.room.you()) {
            (Phase::Lobby, _) if host(context).is_some() => Action::Start,
            (Phase::Lobby, Some(you)) if !you.is_ready => Action::Ready(true),
            (Phase::Lobby, _) => Action::Name,
            (Phase::Playing, _) => Action::Back,
            (Phase::Paused, _) if self.room.paused_by() == Some(&self.room.name) => {
                Action::Pause(false)
            }
            (Phase::Paused, _) => {
                absent.filter(|_| self.room.can_change()).map_or(Action::Leave, Action::Seat)
            }
        }))
    }

    fn text_of(&self, action: Action, context: &Context) -> Option<String> {
        (action == Action::Name).then(|| context.settings.name.clone())
    }

    fn enter_text(&mut self, action: Action, text: &str) -> Response {
        match action {
            Action::Name => Request::Link(LinkRequest::Rename(text.into())).into(),
            _ => Response::Ignored,
        }
    }

    fn status(&self, context: &Context) -> String {
        let has_lost_the_host = matches!(context.session, Some(Session::Visiting(guest, _)) if guest.lost_for().is_some());
        if has_lost_the_host {
            return "The line to the host has broken. Calling again…".into();
        }
        advice::words(&self.room, host(context).is_some())
    }

    fn draw_board(&self, _: usize, area: Area, layer: &mut Layer, _: &Context) {
        if let Some(details) = &self.room.details {
            qr::draw(layer, area, &details.url);
        }
    }

    fn refresh(&mut self, context: &Context) {
        self.poll(context);
    }

    fn poll(&mut self, context: &Context) -> Response {
        if context.room().is_some_and(|room| room.phase != self.room.phase) {
            self.chosen = None;
        }
        parts::follow_room(&mut self.room, context)
    }
}
