//! The strip under a linked game: a crew's signals, or a caption for those who watch.

use fathom_kit::{palette, text};
use fathom_machine::Ticks;
use fathom_machine::sheet::{Area, Pane, Point, Ruler};

use super::App;
use super::company::Buzz;
use crate::event::Event;
use crate::link::{BoardPoint, Room, RoomRequest, Signal};
use crate::look::{Bar, StripButton};
use crate::paint::{Layer, Memo, Placed};

/// How long a point that has been signalled stays ringed.
const POINT_TIME: Ticks = Ticks::seconds(6);

#[derive(Default)]
pub(super) struct Strip {
    /// Whether the next tap on the board is a signal.
    is_pointing: bool,
    /// With the ticks that it has left.
    point: Option<(BoardPoint, Ticks)>,
    buttons: Memo<(Area, String, bool)>,
    caption: Memo<(Area, [String; 2])>,
}

impl App {
    /// Whether the game has a strip under it: of signals for a crew, or of words for a watcher.
    pub(super) fn has_a_strip(&self) -> bool {
        self.has_a_crew()
            || self.room().is_some_and(|room| room.details.is_some() && !room.has_a_seat())
    }

    /// Whether another person plays on the user's side.
    pub(super) fn has_a_crew(&self) -> bool {
        let Some(session) = self.playback.session() else { return false };
        let Some(room) = session.room().filter(|room| room.details.is_some()) else { return false };
        let seats = || room.seats.iter().zip(&session.spec().options.seating().seats);
        let Some((_, own)) = seats().find(|(state, _)| state.is_you) else { return false };
        seats().any(|(state, seat)| state.is_person && !state.is_you && seat.side == own.side)
    }

    /// The strip of signals, if the game is in view and has one.
    pub(super) fn strip(&self) -> Option<Bar<StripButton>> {
        let calls = &self.session_in_view().filter(|_| self.has_a_crew())?.spec().crew_calls;
        Some(Bar::strip(self.screen().strip?, calls, self.company.strip.is_pointing))
    }

    pub(super) fn strip_layer(&mut self) -> Option<Placed> {
        let area = self.screen().strip?;
        let spec = self.playback.session().filter(|_| self.pages.is_empty())?.spec();
        if !self.has_a_crew() {
            let words = caption(self.room()?);
            return Some(self.company.strip.caption.get((area, words), |layer, (_, words)| {
                draw_caption(layer, area, words);
            }));
        }
        let is_pointing = self.company.strip.is_pointing;
        Some(self.company.strip.buttons.get((area, spec.name.clone(), is_pointing), |layer, _| {
            Bar::strip(area, &spec.crew_calls, is_pointing).draw(layer);
        }))
    }

    /// Takes a press on the strip, or on the board if that is to be pointed at. Returns whether it has.
    pub(super) fn signal_with(&mut self, event: Event) -> bool {
        let Event::PointerDown(at) = event else { return false };
        let Some(strip) = self.strip() else { return false };
        let was_pointing = std::mem::take(&mut self.company.strip.is_pointing);
        let button = strip.buttons().find(|(.., area)| area.contains(at));
        let signal = match button.map(|(button, ..)| button) {
            Some(StripButton::Call(index)) => self.playback.session().map(|session| Signal {
                words: session.spec().crew_calls[index].words.clone(),
                ..Signal::default()
            }),
            Some(StripButton::Point) => {
                self.company.strip.is_pointing = !was_pointing;
                if !was_pointing {
                    self.notices.notify("Tap the place that your crew is to look at.");
                }
                None
            }
            None if was_pointing => self.pointing_at(at),
            None => return false,
        };
        if let Some(signal) = signal {
            self.request(RoomRequest::Signal(signal));
        }
        true
    }

    /// `None` if no board is at that point of the frame.
    fn pointing_at(&self, at: Point) -> Option<Signal> {
        let place = self.table_place();
        let is_board = |window: fathom_machine::sheet::Window| window.stylus.is_some();
        let pane = place.panes_at(at).find(|pane| pane.window.is_some_and(is_board));
        let pane = pane.filter(|_| self.screen().shows_table)?;
        let (x, y) = place.locate(pane, at);
        let is_on_a_chart = pane.writable.is_some_and(|area| area.contains((x, y)));
        let (x, y) = (x.round() as i32, y.round() as i32);
        let point = BoardPoint { pane: pane.name.clone(), is_on_a_chart, x, y };
        let words = if is_on_a_chart { "Look at {square}" } else { "Look at my board" };
        let words = Ruler::new(words, (0, 0)).read(point.x, point.y);
        Some(Signal { words, point: Some(point), ..Signal::default() })
    }

    /// Where in the frame the crew has pointed, if that is in view.
    pub(super) fn signalled_point(&self) -> Option<Point> {
        let (point, _) = self.company.strip.point.as_ref()?;
        let place = self.table_place();
        let is_meant = |pane: &&Pane| {
            pane.name == point.pane || (point.is_on_a_chart && pane.writable.is_some())
        };
        let pane = place.sheet.panes.iter().find(is_meant)?;
        let at =
            place.area(pane, Area::around((point.x as f32, point.y as f32), 0.0, 0.0)).centre();
        let is_in_view = self.session_in_view().is_some() && self.screen().shows_table;
        (is_in_view && place.clip(pane)?.contains(at)).then_some(at)
    }

    /// Lets a tick pass, and shows the signals that have come.
    pub(super) fn follow_signals(&mut self) {
        let Some(session) = self.playback.session_mut() else { return };
        let own_name = session.room().map(|room| room.name.clone());
        let strip = &mut self.company.strip;
        strip.point.take_if(|(_, left)| {
            *left = *left - Ticks(1);
            left.0 == 0
        });
        for Signal { from, words, point } in session.take_signals() {
            if own_name.as_ref() == Some(&from) {
                self.notices.notify(&format!("To your crew: {words}"));
            } else {
                self.notices.call_out(&format!("{from}: {words}"));
                self.company.buzz = Some(Buzz::Signal);
            }
            if let Some(point) = point {
                strip.point = Some((point, POINT_TIME));
            }
        }
    }
}

/// What a watcher is told: who the game is waiting for, and how to join it.
fn caption(room: &Room) -> [String; 2] {
    let joining = room.details.as_ref().map(|details| {
        format!("To join, open {} and give the code {}", details.address(), details.code)
    });
    [room.waiting_for(), joining].map(Option::unwrap_or_default)
}

/// A strip that stands on end has room only for who is being waited for.
fn draw_caption(layer: &mut Layer, area: Area, [waiting, joining]: &[String; 2]) {
    let (x, y) = area.centre();
    let small = palette::NOTE.coloured(palette::SILVER).centred();
    if area.height > area.width {
        return layer.text_block((x, y), waiting, small.wrapped(area.width - 4.0));
    }
    let large = palette::HEADING.coloured(palette::AMBER).centred();
    layer.text((x, y - 9.0), waiting, text::fitted(waiting, large, area.width));
    layer.text((x, y + 11.0), joining, text::fitted(joining, small, area.width));
}
