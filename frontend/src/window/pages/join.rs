//! The page for joining a linked game.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::JoinHandle;

use fathom_machine::sheet::Area;
use fathom_tools::Error;

use super::art::{self, BACK, HEADING, NOTE, ONWARD};
use super::buttons::button;
use super::{Context, Gesture, LinkWish, Page, Wish, field};
use crate::keyboard::{Code, PcKey};
use crate::link::{Guest, Ticket, Visit};
use crate::look::theme;
use crate::paint::Layer;
use crate::storage::Answer;

/// Each with its title, an example and its place.
const FIELDS: [(&str, &str, Area); 2] = [
    ("The host's address", "as the host shows it", Area::new(340.0, 200.0, 420.0, 48.0)),
    ("The code", "six letters and digits", Area::new(340.0, 304.0, 420.0, 48.0)),
];
const AGAIN: Area = Area::new(340.0, 480.0, 420.0, 44.0);

#[derive(Default)]
pub(super) struct JoinPage {
    lines: [String; 2],
    in_hand: usize,
    /// What they held for the last game.
    last: Option<[String; 2]>,
    reading: Answer<Option<[String; 2]>>,
    call: Option<JoinHandle<Result<Guest, Error>>>,
    /// Whether the host has said that it is busy. A call gives up once the page has dropped this.
    is_host_busy: Arc<AtomicBool>,
    outcome: Option<Result<Guest, Error>>,
}

impl JoinPage {
    fn is_blank(&self) -> bool {
        self.lines.iter().all(String::is_empty)
    }
}

impl Page for JoinPage {
    fn handle(&mut self, gesture: Gesture, context: &Context) -> Option<Wish> {
        field::edit(&mut self.lines[self.in_hand], gesture, [100, 12][self.in_hand]);
        self.lines[1] = self.lines[1].to_uppercase();
        let clicked = FIELDS.iter().position(|field| gesture.clicks(field.2));
        let moved = gesture.arrow().filter(|&(_, down)| down != 0).map(|_| 1 - self.in_hand);
        self.in_hand = clicked.or(moved).unwrap_or(self.in_hand);
        let confirms = gesture.clicks(ONWARD)
            || (gesture.confirms() && !gesture.is(PcKey::Named(Code::Space)));
        let again =
            self.last.clone().filter(|_| gesture.clicks(AGAIN) || (confirms && self.is_blank()));
        if confirms || again.is_some() {
            self.lines = again.unwrap_or(self.lines.clone());
            if let Some(empty) = self.lines.iter().position(String::is_empty) {
                self.in_hand = empty;
            } else if self.call.is_none() {
                let ([address, code], name) = (self.lines.clone(), context.settings.name.clone());
                let (shelf, home, visit) = (
                    context.shelf.clone(),
                    context.home.clone(),
                    Visit { address, code, name, seats: Vec::new() },
                );
                self.is_host_busy = Arc::default();
                let busy = Arc::downgrade(&self.is_host_busy);
                let keeps_trying = move || {
                    busy.upgrade().map(|busy| busy.store(true, Ordering::Relaxed)).is_some()
                };
                self.call = Some(std::thread::spawn(move || {
                    Guest::join(&shelf, &home, visit, keeps_trying)
                }));
            }
        }
        gesture.clicks(BACK).then_some(Wish::Back)
    }

    fn draw(&self, layer: &mut Layer, _: &Context) {
        art::paper(layer, "Join a linked game");
        let advice = "One player hosts, from a cartridge's set-up page, and tells the others the address and the code.";
        layer.text((46.0, 84.0), advice, NOTE);
        for (index, (title, example, area)) in FIELDS.into_iter().enumerate() {
            layer.text((area.x, area.y - 16.0), title, HEADING);
            field::draw(layer, area, &self.lines[index], example, index == self.in_hand);
        }
        let (at, style) = ((FIELDS[1].2.x, 390.0), NOTE.wrapped(420.0));
        if self.call.is_some() && self.is_host_busy.load(Ordering::Relaxed) {
            layer.text(at, "The host is busy with other callers. Still trying…", style);
        } else if self.call.is_some() {
            layer.text(at, "Calling the host…", style);
        } else if let Some(Err(error)) = &self.outcome {
            layer.text(at, &error.to_string(), style.coloured(theme::RED));
        }
        button(layer, BACK, "Esc: back", false);
        let offers_last = self.last.is_some() && self.is_blank();
        button(layer, ONWARD, if offers_last { "Join" } else { "Enter: join" }, !offers_last);
        if let Some([address, code]) = &self.last {
            let key = if offers_last { "Enter: join" } else { "Join" };
            button(layer, AGAIN, &format!("{key} {code} at {address:.24} again"), offers_last);
        }
    }

    fn refresh(&mut self, context: &Context) {
        let tickets = context.home.tickets();
        self.reading = context.home.disk().ask(move || Ticket::last_host(&tickets));
    }

    fn is_reading(&self) -> bool {
        self.reading.is_awaited()
    }

    fn receive(&mut self, _: &Context) -> Option<Vec<Error>> {
        self.last = self.reading.take()?;
        Some(Vec::new())
    }

    fn tick(&mut self) -> bool {
        let was_calling = self.call.is_some();
        if let Some(call) = self.call.take_if(|call| call.is_finished()) {
            self.outcome = call.join().ok();
        }
        was_calling
    }

    fn wish(&mut self) -> Option<Wish> {
        let guest = self.outcome.take_if(|outcome| outcome.is_ok())?.ok()?;
        Some(Wish::Link(LinkWish::Visit(Box::new(guest))))
    }

    fn takes(&self, key: PcKey) -> bool {
        field::takes(key)
    }
}
