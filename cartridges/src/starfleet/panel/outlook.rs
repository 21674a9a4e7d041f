//! What every part of the table is drawn from.

use fathom_kit::table::{self, Main, News, Preview, Table};
use fathom_machine::sheet::Paper;
use fathom_machine::{Seat, Viewer};

use super::art::NAVY;
use super::chart::{Chart, Marking};
use super::wording::Names;
use super::{Sight, forecast, reports};
use crate::starfleet::archive::{Archive, PastTurn};
use crate::starfleet::rules::{Empire, View};

/// For this many turns before the limit, the goal speaks of income too.
const LAST_TURNS: u32 = 10;

/// What the holder of a handset knows, and how they are looking at it.
pub struct Outlook<'a> {
    pub sight: Sight<'a>,
    pub view: &'a View,
    pub archive: &'a Archive,
    pub names: Names,
}

impl<'a> Outlook<'a> {
    pub fn new(sight: Sight<'a>, view: &'a View) -> Option<Self> {
        let viewer = view.side.map_or(Viewer::Public, |side| Viewer::Seat(Seat(side)));
        let archive = sight.tracker(viewer)?;
        Some(Self { sight, view, archive, names: Names::new(sight, view.side) })
    }

    pub fn paper(&self) -> &'a Paper {
        self.sight.paper()
    }

    pub fn last_turn(&self) -> Option<PastTurn<'a>> {
        self.archive.turns().next()
    }

    /// A table with its title and its goal.
    pub fn table<'b>(&self, title: impl Into<String>, main: Main<'b>) -> Table<'b> {
        let View { turn, limit, .. } = *self.view;
        let goal = if turn + LAST_TURNS > limit {
            format!("Take every home, or earn most by turn {limit}")
        } else {
            "Take every rival's home to win".into()
        };
        Table::new(NAVY, title, goal, main)
    }

    /// The table of the turn whose orders are being given, with the last turn's news.
    pub fn present_table<'b>(&self, main: Main<'b>) -> Table<'b> {
        let mut table = self.table(format!("Turn {} of {}", self.view.turn, self.view.limit), main);
        table.news = match (self.last_turn(), &self.view.empire) {
            (Some(turn), _) => self.news(turn),
            (None, Some(empire)) => {
                vec![News::plain(format!(
                    "Your home is at {}. Lose it, and you are out.",
                    empire.home
                ))]
            }
            (None, None) => Vec::new(),
        };
        table
    }

    /// As many of a turn's gravest pieces of news as the paper has room for.
    pub fn news(&self, turn: PastTurn) -> Vec<News> {
        let mut news = reports::news(self, turn);
        news.truncate(self.room_for_news());
        news
    }

    pub fn room_for_news(&self) -> usize {
        if table::is_small(self.paper()) { 2 } else { 3 }
    }

    /// What is in the space that is pointed at, which the chart then marks.
    pub fn inspect(&self, chart: &mut Chart, empire: Option<&Empire>) -> Option<Preview> {
        let at = forecast::pointed_space(self)?;
        chart.marks.push((at, Marking::Target));
        Some(Preview::note(forecast::contents(self, chart, at, empire)))
    }
}
