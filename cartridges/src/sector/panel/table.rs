//! The chart table, put together.

use fathom_machine::sheet::{Area, Pane};
use fathom_machine::{Sheet, Viewer};

use super::{Centre, Plotting, Readout, Sight, chart, close_up, prompt, sidebar};
use crate::duel::Panel;
use crate::ink;
use crate::sector::plot::Plot;
use crate::sector::rules::{Event, Point, View};

/// All that the displays and the table are drawn from. It is public knowledge, so no depth can
/// reach the table.
pub struct Scene<'a> {
    pub centre: &'a Centre,
    pub sight: Sight<'a>,
    pub view: View,
    pub plot: &'a Plot,
}

impl<'a> Scene<'a> {
    pub fn of(centre: &'a Centre, sight: Sight<'a>) -> Option<Self> {
        Some(Self {
            centre,
            sight,
            view: sight.view(Viewer::Public)?,
            plot: sight.tracker(Viewer::Public)?,
        })
    }

    pub fn is_ready(&self) -> bool {
        self.centre.is_ready(self.sight)
    }

    /// The knock that RECALL has yet to show, as its place in the log and its start.
    pub fn unseen_knock(&self) -> Option<(usize, Point)> {
        let knock = |(index, event): (usize, &Event)| match *event {
            Event::Knocked { from, .. } => Some((index, from)),
            _ => None,
        };
        self.view.log.iter().enumerate().rev().take_while(|_| self.centre.is_lost).find_map(knock)
    }

    /// Where a ship is plotted.
    pub fn position(&self, ship: usize) -> Point {
        let unseen = self.unseen_knock().filter(|_| ship == self.view.board.turn.ship);
        unseen.map_or(self.view.board.ships[ship].at, |(_, from)| from)
    }

    /// The ranges taken in this chase, newest first: how many times the sub has moved since, the
    /// ship, where it was, and the range.
    pub fn ranges(&self) -> impl Iterator<Item = (usize, usize, Point, i32)> {
        let mut age = 0;
        self.view.log.iter().rev().filter_map(move |event| {
            age += usize::from(*event == Event::SubMoved);
            let Event::Ranged { ship, from, reading } = *event else { return None };
            Some((age, ship, from, reading.range))
        })
    }
}

pub fn sheet(scene: &Scene) -> Sheet {
    let (words, key) = prompt::prompt(scene);
    let board = &scene.view.board;
    let mut sheet = Sheet::new(words);
    let mut page = Pane::new("page", (0.0, 0.0));
    sheet.highlights.extend(key);
    let helm = ("Helm", "Click a point to steer for it, and again to sail");
    scene.centre.crayon_box.draw_tools(&mut page, Area::new(34.0, 2.0, 480.0, 24.0), helm);
    let flags = [(board.is_evasive, ", evasive sub"), (board.is_assisted, ", assisted")];
    let flags: String =
        flags.into_iter().filter_map(|(is_on, words)| is_on.then_some(words)).collect();
    let chase =
        if board.is_lesson { "Teach Mode".into() } else { format!("Chase {}", board.chase) };
    page.text(
        (34.0, 555.0),
        format!("{chase}, turn {}{flags}", board.turn.number.min(board.limit)),
        ink::HEADING,
    );
    if scene.view.sub.is_some() {
        result(&mut page, scene);
    } else if scene.centre.plotting() == Plotting::Deduced
        && !matches!(scene.centre.readout, Readout::Finder(_))
    {
        let words = match (scene.plot.points().count(), scene.plot.fixes().next()) {
            (1, Some((at, course))) if scene.plot.fixes().count() == 1 => {
                format!("The sub is at {at}, heading {course}")
            }
            (1, Some((at, _))) => format!("The sub is at {at}"),
            (points, _) => format!("The sub is on one of {points} points"),
        };
        page.text((514.0, 555.0), words, ink::BODY.right());
    }
    sheet.panes = vec![chart::pane(scene), page, sidebar::pane(scene)];
    sheet.panes.extend(close_up::pane(scene));
    sheet
}

/// A card over the half of the chart that the sub is not in.
fn result(page: &mut Pane, scene: &Scene) {
    let Some(sub) = scene.view.sub else { return };
    let x = 274.0;
    let y = if sub.at.n < 50 { 110.0 } else { 440.0 };
    ink::card(page, Area::around((x, y), 380.0, 116.0), true);
    page.text((x, y - 34.0), prompt::verdict(scene), ink::TITLE.centred());
    page.text(
        (x, y - 8.0),
        format!("The sub was at {}, heading {}.", sub.at, sub.course),
        ink::BODY.centred(),
    );
    let board = &scene.view.board;
    let button = Area::around((x, y + 30.0), 190.0, 34.0);
    if board.is_over() {
        ink::main_button(page, "chase", button, "RANGE: a new game");
    } else if scene.sight.seat_to_act().is_some() {
        ink::main_button(page, "chase", button.shifted(-76.0, 0.0), "RANGE: the next chase");
        let port = Area::around((x + 100.0, y + 30.0), 140.0, 34.0);
        ink::chip(page, port, "Start it from port", false);
        page.button("port", port, "The scores stand");
    } else if scene.is_ready() {
        ink::main_button(page, "chase", button, "RANGE: the next chase");
    }
}
