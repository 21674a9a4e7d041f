//! From commands and the stylus to actions.

use fathom_machine::{Pen, Player, Refusal, Stroke};

use super::command::{Command, Order};
use super::post::{Post, Task};
use super::{ControlRoom, Page, advice, displays, dot_of, hull, track};
use crate::captain_sonar::rules::{
    Action, Call, Clue, Crew, Kind, LONGEST_SILENCE, Station, System, run,
};
use crate::compass::Direction;
use crate::crayon_box::CHART;
use crate::dots::Dot;

/// An action for a station, if one has come of it yet.
pub(super) type Taken = Result<Option<(Station, Action)>, Refusal>;

fn say(post: &Post, call: Call) -> Option<(Station, Action)> {
    Station::ALL
        .into_iter()
        .find(|&station| post.holds(station))
        .map(|station| (station, Action::Say(call)))
}

/// The First Mate may use the green systems when the Captain is elsewhere.
fn by_its_station(post: &Post, action: Action) -> Option<(Station, Action)> {
    let is_green = action.system().is_some_and(|system| system.kind() == Kind::Green);
    Some((
        if is_green && !post.holds(Station::Captain) { Station::Mate } else { post.station()? },
        action,
    ))
}

impl ControlRoom {
    pub(super) fn command(&mut self, command: Command, post: &Post) -> Taken {
        let task = post.task();
        let papers = &mut self.papers[post.side];
        let slides = self.page == Page::Plot && post.holds(Station::Radio) && self.choice.is_none();
        let action = match (command, task) {
            (Command::Page, _) => {
                self.turn_page();
                None
            }
            (Command::Visit(station), _) => {
                self.visit(station, post);
                None
            }
            (Command::ShowUs(shows_us), _) => {
                self.shows_us = shows_us;
                None
            }
            _ if post.view.is_over() => None,
            (Command::Nudge(way), _) if post.holds(Station::Radio) => {
                papers.transparency.slide(post, way.offset());
                let end = papers.transparency.end(post).filter(|&dot| post.view.map.water.has(dot));
                return Ok(end.and_then(|dot| say(post, Call::Suspect(dot))));
            }
            (Command::Operate(system), Task::Wait) => return self.operate(system, post),
            (Command::Steer(way), Task::Trace(section)) => {
                hull::step(section, &mut self.traced, way)?
            }
            (Command::Steer(way), _) if slides => {
                papers.transparency.slide(post, way.offset());
                None
            }
            (Command::Go | Command::Report, _)
                if slides || (command == Command::Report && post.holds(Station::Radio)) =>
            {
                return Ok(papers
                    .transparency
                    .end(post)
                    .and_then(|dot| say(post, Call::Suspect(dot))));
            }
            (Command::Steer(way), _) if self.choice.is_some() => {
                self.choice = self.choice.map(|choice| nudged(choice, way, post));
                None
            }
            (Command::Steer(way) | Command::Head(way), Task::Helm) => Some(Action::Head(way)),
            (Command::Steer(way), Task::Wait) => {
                self.early_heading = post.holds(Station::Captain).then_some(way);
                None
            }
            (Command::Cross(symbol), Task::Cross) => Some(Action::Cross(symbol)),
            (Command::Choose(Order::Use(system)), Task::Charge) => Some(Action::Charge(system)),
            (Command::Choose(order), Task::Helm | Task::Systems | Task::Wait) => {
                return self.choose(order, post);
            }
            (Command::Go, _) if self.choice.is_some() => self.choice,
            (Command::Back, _) if self.order.is_some() || task != Task::Systems => {
                papers.called_for = None;
                self.choice.take_if(|_| self.order.take().is_some());
                None
            }
            (Command::Go | Command::Back, Task::Systems) => Some(Action::End),
            (Command::Steer(_), Task::Systems) => {
                return Err(Refusal::new("We have had our move."));
            }
            _ => None,
        };
        Ok(action.and_then(|action| by_its_station(post, action)))
    }

    /// A system's key aims it if it can be used, calls for it if it is charged, and otherwise has
    /// it charged.
    fn choose(&mut self, order: Order, post: &Post) -> Taken {
        let Some(crew) = &post.crew else { return Ok(None) };
        let Err(refusal) = self.aim(order, post) else {
            let stops = matches!(order, Order::Use(_)) && post.task() == Task::Helm;
            return Ok(stops.then_some((Station::Captain, Action::Stop)));
        };
        let can_wait =
            post.holds(Station::Captain) && !post.view.is_realtime && post.task() != Task::Systems;
        match order {
            Order::Use(system) if !crew.is_full(system) => {
                Ok(say(post, Call::Request(Some(system).filter(|_| crew.request != Some(system)))))
            }
            Order::Use(system) if !post.holds(Station::Captain) => {
                Ok(say(post, Call::Ready(system)))
            }
            Order::Detonate if crew.mines.is_empty() => Err(refusal),
            Order::Use(_) | Order::Detonate if can_wait => {
                let called_for = &mut self.papers[post.side].called_for;
                *called_for = Some(order).filter(|_| *called_for != Some(order));
                Ok(None)
            }
            _ => Err(refusal),
        }
    }

    /// A computer Captain would otherwise use the system, or end the turn, before the First Mate
    /// has confirmed. In real time nobody waits.
    fn operate(&mut self, system: System, post: &Post) -> Taken {
        self.aim(Order::Use(system), post)?;
        let captain = post.sight.options().player(Station::Captain.seat(post.side));
        self.holds_computers = captain != Player::Human && !post.view.is_realtime;
        Ok(None)
    }

    /// Takes an order up, with the cursor on a legal choice, or says why there is none.
    pub(super) fn aim(&mut self, order: Order, post: &Post) -> Result<(), Refusal> {
        let crew = post.crew.as_ref().ok_or(Refusal::new("We are only looking on."))?;
        let is_for_it = |action: &Action| match order {
            Order::Use(system) => action.system() == Some(system),
            Order::Detonate => matches!(action, Action::Detonate(_)),
            Order::Surface => *action == Action::Surface,
        };
        let all = advice::best_shot(post)
            .map(|shot| shot.1)
            .into_iter()
            .chain(advice::best_drone(post))
            .chain(post.view.uses(crew))
            .chain([Action::Surface])
            .filter(is_for_it);
        let mut refusal = Refusal::new("We have no mine in the water.");
        for action in all {
            let station = by_its_station(post, action)
                .map(|taken| taken.0)
                .filter(|&station| post.holds(station));
            match station.map(|station| post.view.allows(post.side, station, action)) {
                Some(Ok(())) => {
                    self.order = Some(order);
                    self.choice = Some(action);
                    self.holds_computers = false;
                    self.page = Page::Map;
                    self.visit = None;
                    return Ok(());
                }
                Some(Err(reason)) => refusal = reason,
                None => refusal = Refusal::new("That must wait for the Captain's turn."),
            }
        }
        Err(refusal)
    }

    pub(super) fn pen(&mut self, pen: &Pen, post: &Post) -> Taken {
        let task = post.task();
        let is_on_lcd = pen.pane == Pen::LCD;
        if let Task::Trace(section) = task {
            let cell = if is_on_lcd {
                Some((pen.x / 2, pen.y / 2))
            } else {
                (pen.pane == hull::PANE).then_some((pen.x, pen.y))
            };
            let traced = cell
                .filter(|_| pen.stroke != Stroke::Up)
                .map(|cell| hull::touch(section, &mut self.traced, cell));
            return Ok(traced
                .transpose()?
                .flatten()
                .and_then(|action| by_its_station(post, action)));
        }
        let (left, top) = if is_on_lcd { displays::margin(&post.view.map) } else { (0, 0) };
        let is_on_a_map = is_on_lcd || pen.pane == CHART || pen.pane == track::PANE;
        let dot = Dot::new(pen.x - left, pen.y - top)
            .filter(|&dot| post.view.map.dots().has(dot) && is_on_a_map);
        let Some((dot, crew)) = dot.zip(post.crew.as_ref()).filter(|_| !post.view.is_over()) else {
            return Ok(None);
        };
        let is_on_track = pen.pane == track::PANE;
        let is_a_tap = pen.stroke == Stroke::Down && !is_on_track;
        match tapped(self.choice, dot, post, crew).filter(|_| is_a_tap) {
            Some(answer @ Action::Answer(_)) => {
                post.view.allows(post.side, Station::Captain, answer)?;
                self.choice = Some(answer);
                return Ok(None);
            }
            Some(action) => return Ok(by_its_station(post, action)),
            None => {}
        }
        let suspect = if post.holds(Station::Radio) {
            self.papers[post.side].transparency.drag(post, pen.stroke, dot)
        } else {
            Some(dot).filter(|_| pen.stroke == Stroke::Down && self.choice.is_none())
        };
        Ok(suspect
            .filter(|&dot| post.view.map.water.has(dot))
            .and_then(|dot| say(post, Call::Suspect(dot))))
    }
}

/// What a tap on a dot of the map comes to, with a choice in hand or with none.
pub(super) fn tapped(choice: Option<Action>, dot: Dot, post: &Post, crew: &Crew) -> Option<Action> {
    let map = &post.view.map;
    match choice {
        Some(Action::Answer(clues)) => {
            let truths = Clue::truths(map, crew.at());
            let [a, b] = clues.map(|clue| {
                if truths.contains(&clue) { clue } else { Clue::truths(map, dot)[clue.kind()] }
            });
            Some(Action::answer(a, b))
        }
        Some(Action::Silence(_)) => {
            let dots = crew.at().steps_to(dot) as u8;
            let leads_there = |&way: &Direction| run(crew.at(), way, dots).last() == Some(dot);
            let course = Direction::ALL.into_iter().find(leads_there).map(|way| (way, dots));
            (course.is_some() || dots == 0).then_some(Action::Silence(course))
        }
        Some(choice) => aimed_at(choice, dot, post),
        None => {
            let way = Direction::ALL.into_iter().find(|way| crew.at().step(*way) == dot);
            way.filter(|_| post.task() == Task::Helm).map(Action::Head)
        }
    }
}

fn aimed_at(choice: Action, dot: Dot, post: &Post) -> Option<Action> {
    Some(match choice {
        Action::Start(_) => Action::Start(dot),
        Action::Torpedo(_) => Action::Torpedo(dot),
        Action::Mine(_) => Action::Mine(dot),
        Action::Detonate(_) => Action::Detonate(dot),
        Action::Drone(_) => Action::Drone(post.view.map.sector_of(dot)),
        _ => return None,
    })
}

/// The choice after an arrow key.
fn nudged(choice: Action, way: Direction, post: &Post) -> Action {
    let map = &post.view.map;
    let (dx, dy) = way.offset();
    let cycled = |among: Vec<Action>, by: i32| {
        let place = among.iter().position(|&other| other == choice).unwrap_or(0) as i32;
        among.get((place + by).rem_euclid(among.len().max(1) as i32) as usize).copied()
    };
    let moved = |from: Option<Dot>, by: i32| {
        let to = Dot::new(from?.x() + by * dx, from?.y() + by * dy)
            .filter(|&dot| map.dots().has(dot))?;
        aimed_at(choice, to, post)
    };
    let next = match choice {
        Action::Cross(_) => cycled(post.legal(), dx + dy),
        Action::Detonate(_) => cycled(
            post.legal()
                .into_iter()
                .filter(|action| matches!(action, Action::Detonate(_)))
                .collect(),
            dx + dy,
        ),
        Action::Answer(clues) if dx != 0 => {
            let truths = Clue::truths(map, post.crew.as_ref().map(Crew::at).unwrap_or_default());
            let told = truths.iter().position(|truth| clues.contains(truth)).unwrap_or(0) as i32;
            let truth = truths[(told + dx).rem_euclid(3) as usize];
            post.legal()
                .into_iter()
                .find(|answer| matches!(answer, Action::Answer(pair) if pair.contains(&truth)))
        }
        Action::Answer(_) => cycled(post.legal(), dy),
        Action::Drone(sector) => moved(map.sector(sector).iter().next(), 5),
        Action::Silence(Some((going, dots))) if going.offset() == (-dx, -dy) => {
            Some(Action::Silence(Some((going, dots - 1)).filter(|_| dots > 1)))
        }
        Action::Silence(Some((going, dots))) if going == way => {
            Some(Action::Silence(Some((way, (dots + 1).min(LONGEST_SILENCE)))))
        }
        Action::Silence(_) => Some(Action::Silence(Some((way, 1)))),
        _ => moved(dot_of(choice), 1),
    };
    next.unwrap_or(choice)
}
