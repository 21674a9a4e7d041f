//! Which station's screen is on the table.

use super::command::Order;
use super::post::{Post, Task};
use super::{ControlRoom, Page};
use crate::captain_sonar::rules::{Action, Station};

/// The LCD's page for each station, in the order of [`Station::ALL`].
const PAGES: [Page; 4] = [Page::Map, Page::Gauges, Page::Board, Page::Plot];

/// A screen that has been turned to. It stays until an order is given or a mark is called for.
#[derive(Clone, Copy)]
pub struct Visit {
    station: Station,
    /// A tab borrows the LCD's page for the visit. The PAGE key turns it for good.
    is_by_tab: bool,
}

impl ControlRoom {
    pub(super) fn turn_page(&mut self) {
        let next = (self.page as usize + 1) % PAGES.len();
        self.page = PAGES[next];
        self.visit = Some(Visit { station: Station::ALL[next], is_by_tab: false });
    }

    pub(super) fn visit(&mut self, station: Station, post: &Post) {
        if self.lapsed_order(post).is_some() {
            self.stop_aiming();
        }
        self.page = PAGES[station as usize];
        self.visit = Some(Visit { station, is_by_tab: true });
    }

    pub(super) fn end_visit(&mut self) {
        if self.visit.take().is_some_and(|visit| visit.is_by_tab) {
            self.page = Page::Map;
        }
    }

    /// An order that was taken up here, and that the Captain elsewhere has since overtaken.
    pub(super) fn lapsed_order(&self, post: &Post) -> Option<Order> {
        let crew = post.crew.as_ref()?;
        self.order.filter(|order| match *order {
            Order::Use(system) => post.view.allows_system(post.side, crew, system).is_err(),
            Order::Detonate | Order::Surface => false,
        })
    }

    /// The choice that is being made on the map.
    pub(super) fn aim_in_hand(&self, post: &Post) -> Option<Action> {
        let is_open = self.lapsed_order(post).is_none() && !post.view.is_over();
        self.choice.filter(|choice| is_open && !matches!(choice, Action::Cross(_) | Action::Ok))
    }

    pub(super) fn screen(&self, post: &Post) -> Station {
        if post.crew.is_none() || post.view.is_over() || self.aim_in_hand(post).is_some() {
            return Station::Captain;
        }
        match (self.visit, post.task()) {
            (Some(visit), _) => visit.station,
            (None, Task::Charge) => Station::Mate,
            (None, Task::Cross) => Station::Engineer,
            _ if self.page != Page::Map => Station::ALL[self.page as usize],
            _ => {
                let first_held = Station::ALL.into_iter().find(|&station| post.holds(station));
                first_held.unwrap_or(Station::Captain)
            }
        }
    }
}
