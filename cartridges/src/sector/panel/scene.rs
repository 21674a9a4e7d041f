//! All that the displays and the table are drawn from.

use std::borrow::Cow;

use fathom_kit::table;
use fathom_machine::sheet::Paper;
use fathom_machine::{Player, Seat, Viewer};

use super::{Centre, Plotting, Readout, Sight};
use crate::duel::{Panel, Tracker};
use crate::sector::plot::Plot;
use crate::sector::rules::chart::CHART;
use crate::sector::rules::{Event, Point, Reading, State, View};

/// The most characters of a name that a phone shows.
const SHORT_NAME: usize = 12;

pub struct Scene<'a> {
    pub centre: &'a Centre,
    pub sight: Sight<'a>,
    /// It holds the depths of the holder's own shots, unless rivals share the handset.
    pub view: View,
    /// What fits the public clues.
    pub plot: Cow<'a, Plot>,
    /// Whether this is a turn from the log, and not the present.
    pub is_past: bool,
}

/// A range that has been taken in this chase.
#[derive(Clone, Copy)]
pub struct Range {
    pub ship: usize,
    pub from: Point,
    pub reading: Reading,
    /// How many times the sub has moved since.
    pub age: usize,
}

impl<'a> Scene<'a> {
    pub fn of(centre: &'a Centre, sight: Sight<'a>) -> Option<Self> {
        let viewer = match sight.outcome() {
            Some(_) => Viewer::Referee,
            None => sight.sole_seat().map_or(Viewer::Public, Viewer::Seat),
        };
        Some(Self {
            centre,
            sight,
            view: sight.view(viewer)?,
            plot: Cow::Borrowed(sight.tracker(Viewer::Public)?),
            is_past: false,
        })
    }

    /// The chase as it stood at the end of one of its turns, counted from 1.
    pub fn at_turn(&self, number: usize) -> Option<Self> {
        let turns = self.turns();
        let Some(&Event::Turn { ship }) = turns.get(number.checked_sub(1)?)?.first() else {
            return None;
        };
        let later: usize = turns[number..].iter().map(|turn| turn.len()).sum();
        let mut log = self.seen()[..self.seen().len() - later].to_vec();
        while log.last() == Some(&Event::SubMoved) {
            log.pop();
        }

        let mut board = self.view.board;
        board.turn.ship = ship;
        board.turn.number = number as u32;
        board.is_evasive &= !self.view.log.contains(&Event::Evasive);
        for event in self.view.log[log.len()..].iter().rev() {
            if let Event::Sailed { ship, from, .. } | Event::Knocked { ship, from, .. } = *event {
                board.ships[ship].at = from;
            }
        }
        for event in &log {
            if let Event::Sailed { ship, from, to, .. } | Event::Knocked { ship, from, to } = *event
                && let Some(heading) = from.bearing_of(to).filter(|_| from != to)
            {
                board.ships[ship].heading = heading;
            }
        }

        let moves = log.iter().filter(|&&event| event == Event::SubMoved).count();
        let wake: Vec<Point> = self.view.wake.iter().copied().take(moves + 1).collect();
        let mut sub = self.view.sub;
        if let (Some(sub), Some(&[at, next, ..])) = (&mut sub, self.view.wake.get(moves..)) {
            sub.at = at;
            sub.course = at.bearing_of(next).unwrap_or(sub.course);
        }
        let view = View { board, log, sub, wake };
        let mut plot = <Plot as Tracker<State>>::new(&view);
        for event in &view.log {
            plot.observe(event);
        }
        Some(Self { view, plot: Cow::Owned(plot), is_past: true, ..*self })
    }

    pub fn paper(&self) -> &'a Paper {
        self.sight.paper()
    }

    pub fn is_ready(&self) -> bool {
        self.centre.is_ready(self.sight)
    }

    /// Whether the sub is still being hunted, by a ship that is played here.
    pub fn is_own_turn(&self) -> bool {
        !self.is_past && self.view.sub.is_none() && self.sight.seat_to_act().is_some()
    }

    /// Whether that ship has yet to sail.
    pub fn is_at_the_helm(&self) -> bool {
        self.is_own_turn() && !self.view.board.turn.has_moved
    }

    /// Whether the close-up stands in place of the chart.
    pub fn shows_close_up(&self) -> bool {
        let is_aiming = matches!(self.centre.readout, Readout::Aiming { .. });
        self.is_own_turn()
            && self.view.board.turn.may_fire
            && self.centre.crayon_box.tool.is_none()
            && (is_aiming || self.centre.is_close_up_open)
    }

    /// Whether the ship whose turn it is lies on the chart.
    pub fn is_on_the_chart(&self) -> bool {
        self.view.board.ship().at.is_in(&CHART)
    }

    /// Whether the stylus draws notes. Between chases the tools give way to the ways on.
    pub fn has_crayon(&self) -> bool {
        self.centre.crayon_box.tool.is_some() && self.view.sub.is_none() && !self.is_past
    }

    pub fn is_deduced(&self) -> bool {
        self.centre.plotting() == Plotting::Deduced && self.view.sub.is_none()
    }

    /// The knock that RECALL has yet to show, as its place in the log and its start.
    pub fn unseen_knock(&self) -> Option<(usize, Point)> {
        let knock = |(index, event): (usize, &Event)| match *event {
            Event::Knocked { from, .. } => Some((index, from)),
            _ => None,
        };
        let is_lost = self.centre.is_lost && !self.is_past;
        self.view.log.iter().enumerate().rev().take_while(|_| is_lost).find_map(knock)
    }

    /// The log up to that knock.
    pub fn seen(&self) -> &[Event] {
        &self.view.log[..self.unseen_knock().map_or(self.view.log.len(), |(index, _)| index)]
    }

    /// The same cut into turns. Each begins with its `Turn`, and ends with the sub's moves.
    pub fn turns(&self) -> Vec<&[Event]> {
        let turns = self.seen().chunk_by(|_, next| !matches!(next, Event::Turn { .. }));
        turns.filter(|turn| matches!(turn[0], Event::Turn { .. })).collect()
    }

    /// Where a ship is plotted.
    pub fn position(&self, ship: usize) -> Point {
        let unseen = self.unseen_knock().filter(|_| ship == self.view.board.turn.ship);
        unseen.map_or(self.view.board.ships[ship].at, |(_, from)| from)
    }

    /// The ranges taken in this chase, the newest first.
    pub fn ranges(&self) -> impl Iterator<Item = Range> {
        let mut age = 0;
        self.view.log.iter().rev().filter_map(move |event| {
            age += usize::from(*event == Event::SubMoved);
            let Event::Ranged { ship, from, reading } = *event else { return None };
            Some(Range { ship, from, reading, age })
        })
    }

    /// Who commands a ship. A phone has room for only the start of a long name.
    pub fn who(&self, ship: usize) -> String {
        let name = self.sight.who(Seat(ship));
        if !table::is_small(self.paper()) || name.chars().count() <= SHORT_NAME {
            return name;
        }
        name.chars().take(SHORT_NAME - 1).collect::<String>().trim_end().to_owned() + "…"
    }

    /// What a sentence calls a ship: "You", its commander's name, or "Ship 2" for a computer's,
    /// since several may be of one level.
    pub fn called(&self, ship: usize) -> String {
        let is_a_person = self.sight.options().player(Seat(ship)) == Player::Human;
        if is_a_person && !self.view.board.is_lesson {
            self.who(ship)
        } else {
            format!("Ship {}", ship + 1)
        }
    }
}
