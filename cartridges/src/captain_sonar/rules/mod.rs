//! The rules of Captain Sonar.

mod action;
pub mod map;
mod map_text;
mod systems;
#[cfg(test)]
mod tests;
mod view;

use std::sync::Arc;

use fathom_machine::{Dice, Facts, Options, Outcome, Refusal, Seat, Seats, Viewer};

use super::side_of;
use crate::compass::Direction;
use crate::dots::{Dot, Dots};
use crate::duel::{Aside, Rules};
pub use action::{Action, Call, Clue, Deed, Event};
pub use map::Map;
pub use systems::{Breakdowns, Kind, PANELS, Symbol, System, Upshot};
pub use view::{Boat, Crew, LONGEST_SILENCE, Stage, Station, View, run};

pub const SIDES: [&str; 2] = ["Blue", "Red"];
pub const SINKING_DAMAGE: u8 = 4;
const TURNS_AFTER_SURFACING: u8 = 3;

/// The damage that a blast does to a boat.
pub fn blast(at: Dot, boat: Dot) -> u8 {
    (2 - at.range_to(boat)).max(0) as u8
}

/// The referee's view is the whole state.
#[derive(Clone)]
pub struct State(View);

#[cfg(feature = "study")]
impl State {
    /// A game that is as a view says. The view must have both crews.
    pub fn imagined(view: View) -> Self {
        Self(view)
    }

    pub fn truth(&self) -> &View {
        &self.0
    }
}

/// One side's action being carried out.
struct Order<'a> {
    game: &'a mut View,
    side: usize,
    events: Vec<Event>,
}

impl Order<'_> {
    fn crew(&mut self) -> &mut Crew {
        self.game.crews[self.side].get_or_insert_default()
    }

    fn boat(&mut self) -> &mut Boat {
        &mut self.game.boats[self.side]
    }

    fn tell(&mut self, deed: Deed) {
        self.events.push(Event { side: self.side, deed });
    }

    fn enemy_at(&self) -> Dot {
        self.game.crews[1 - self.side].as_ref().map(Crew::at).unwrap_or_default()
    }

    fn carry_out(&mut self, station: Station, action: Action, dice: &mut Dice) {
        if let Some(system) = action.system() {
            self.crew().gauges[system as usize] = 0;
            self.boat().may_activate = false;
            if self.game.is_realtime {
                self.boat().stage = Stage::Helm;
            }
        }
        match action {
            Action::Start(dot) => self.start(dot, dice),
            Action::Head(direction) => {
                self.sail(Some((direction, 1)));
                self.crew().fresh_mine = None;
                self.boat().may_activate = true;
                self.boat().moves += 1;
                self.tell(Deed::Headed { direction });
            }
            Action::Silence(course) => {
                self.sail(course);
                self.tell(Deed::Silence);
            }
            Action::Charge(_) | Action::Cross(_) | Action::Ok => self.upkeep(station, action),
            Action::Surface => self.surface(),
            Action::Trace => self.trace(),
            Action::Stop => {
                self.boat().stage = Stage::Systems;
                self.tell(Deed::Stopped);
            }
            Action::End => self.end(),
            Action::Torpedo(at) => {
                for crew in self.game.crews.iter_mut().flatten() {
                    crew.mines = crew.mines - at;
                }
                let damage = self.explode(at);
                self.tell(Deed::Torpedo { at, damage });
            }
            Action::Detonate(at) => {
                self.crew().mines = self.crew().mines - at;
                let damage = self.explode(at);
                self.tell(Deed::Detonated { at, damage });
            }
            Action::Mine(at) => {
                let crew = self.crew();
                crew.mines = crew.mines | at;
                crew.fresh_mine = Some(at);
                self.tell(Deed::Dropped);
            }
            Action::Drone(sector) => self.tell(Deed::Drone {
                sector,
                is_there: self.game.map.sector_of(self.enemy_at()) == sector,
            }),
            Action::Sonar => {
                self.game.sonar_from = Some(self.side);
                self.tell(Deed::Sonar);
            }
            Action::Answer(clues) => {
                self.game.sonar_from = None;
                self.tell(Deed::Answered { clues });
            }
            Action::Say(call) => {
                match call {
                    Call::Request(system) => self.crew().request = system,
                    Call::Suspect(dot) => {
                        self.crew().suspect = Some(dot);
                        self.crew().suspected_at = self.game.log.len();
                    }
                    Call::Ready(_) => {}
                }
                self.tell(Deed::Said { call });
            }
        }
    }

    fn start(&mut self, dot: Dot, dice: &mut Dice) {
        self.crew().route = vec![dot];
        self.crew().trail = Arc::new(vec![(0, dot)]);
        self.boat().stage = Stage::Waiting;
        if self.game.boats[1 - self.side].stage == Stage::Waiting {
            let first = dice.below(2);
            self.game.boats[first].stage = Stage::Helm;
            if self.game.is_realtime {
                self.game.boats[1 - first].stage = Stage::Helm;
            }
            self.events.push(Event { side: first, deed: Deed::Began });
        }
    }

    fn sail(&mut self, course: Option<(Direction, u8)>) {
        let announcement = self.game.log.len();
        let crew = self.crew();
        let from = crew.at();
        for dot in course.into_iter().flat_map(|(way, dots)| run(from, way, dots)) {
            crew.route.push(dot);
            Arc::make_mut(&mut crew.trail).push((announcement, dot));
        }
        crew.heading = course.map(|(way, _)| way);
        self.boat().stage = Stage::Upkeep { mate: true, engineer: true };
    }

    fn upkeep(&mut self, station: Station, action: Action) {
        match action {
            Action::Charge(system) => {
                self.crew().gauges[system as usize] += 1;
                if self.crew().is_full(system) {
                    self.tell(Deed::Said { call: Call::Ready(system) });
                }
            }
            Action::Cross(symbol) => match self.crew().breakdowns.cross(symbol) {
                Upshot::Nothing => {}
                Upshot::Repair => self.tell(Deed::Repaired),
                Upshot::Damage => {
                    self.boat().damage += 1;
                    self.tell(Deed::Breakdown);
                }
            },
            _ => {}
        }
        if self.boat().stage == (Stage::Upkeep { mate: true, engineer: true }) {
            self.boat().stage = Stage::Upkeep {
                mate: station != Station::Mate,
                engineer: station != Station::Engineer,
            };
        } else {
            self.boat().stage = if self.game.is_realtime { Stage::Helm } else { Stage::Systems };
            self.tell(Deed::Upkept);
        }
    }

    fn explode(&mut self, at: Dot) -> [u8; 2] {
        let damage = self
            .game
            .crews
            .each_ref()
            .map(|crew| crew.as_ref().map_or(0, |crew| blast(at, crew.at())));
        for (boat, damage) in self.game.boats.iter_mut().zip(damage) {
            boat.damage += damage;
        }
        damage
    }

    fn surface(&mut self) {
        let at = self.crew().at();
        self.crew().route = vec![at];
        self.boat().may_activate = false;
        self.boat().moves += 1;
        self.tell(Deed::Surfaced { sector: self.game.map.sector_of(at) });
        if self.game.is_realtime {
            self.boat().stage = Stage::Surfaced(0);
        } else {
            self.crew().breakdowns = Breakdowns::default();
            self.pass_the_turn(TURNS_AFTER_SURFACING);
        }
    }

    fn trace(&mut self) {
        if let Stage::Surfaced(section @ 0..3) = self.boat().stage {
            self.boat().stage = Stage::Surfaced(section + 1);
            self.tell(Deed::Traced);
        } else {
            self.crew().breakdowns = Breakdowns::default();
            self.boat().stage = Stage::Helm;
            self.tell(Deed::Dived);
        }
    }

    fn end(&mut self) {
        self.boat().may_activate = false;
        self.boat().stage = Stage::Helm;
        match self.game.turns_in_hand {
            _ if self.game.is_realtime => {}
            2.. => self.game.turns_in_hand -= 1,
            _ => self.pass_the_turn(1),
        }
        self.tell(Deed::Ended);
    }

    fn pass_the_turn(&mut self, turns: u8) {
        self.boat().stage = Stage::Waiting;
        self.game.boats[1 - self.side].stage = Stage::Helm;
        self.game.turns_in_hand = turns;
    }
}

impl Rules for State {
    type Action = Action;
    type Event = Event;
    type View = View;

    fn new(options: &Options, dice: &mut Dice) -> Self {
        let is_realtime = options.is("mode", "realtime");
        Self(View {
            map: Map::chosen(options.value("map"), is_realtime, dice),
            is_realtime,
            limit: options.numeric("limit").unwrap_or(300),
            boats: [Boat { stage: Stage::Placing, damage: 0, moves: 0, may_activate: false }; 2],
            turns_in_hand: 1,
            sonar_from: None,
            log: Arc::default(),
            post: None,
            crews: [Some(Crew::default()), Some(Crew::default())],
        })
    }

    fn awaited(&self) -> Seats {
        (0..8).map(Seat).filter(|&seat| self.0.awaits(side_of(seat), Station::of(seat))).collect()
    }

    fn apply(
        &mut self,
        seat: Seat,
        action: &Action,
        dice: &mut Dice,
    ) -> Result<Vec<Event>, Refusal> {
        let side = side_of(seat);
        let station = Station::of(seat);
        self.0.allows(side, station, *action)?;
        let mut order = Order { game: &mut self.0, side, events: Vec::new() };
        order.carry_out(station, *action, dice);
        let events = order.events;
        let is_routine =
            |deed| matches!(deed, Deed::Upkept | Deed::Ended | Deed::Stopped | Deed::Traced);
        for event in
            events.iter().filter(|event| event.deed.is_announced() && !is_routine(event.deed))
        {
            Arc::make_mut(&mut self.0.log).push(*event);
        }
        Ok(events)
    }

    fn is_real_time(&self, _: &Options) -> bool {
        self.0.is_realtime
    }

    fn outcome(&self) -> Option<Outcome> {
        self.0.is_over().then(|| match self.0.boats.map(|boat| boat.damage >= SINKING_DAMAGE) {
            [false, true] => Outcome::Won(0),
            [true, false] => Outcome::Won(1),
            _ => Outcome::Draw,
        })
    }

    fn view(&self, viewer: Viewer) -> View {
        let mut view = self.0.clone();
        if let Viewer::Seat(seat) = viewer {
            view.post = Some((side_of(seat), Station::of(seat)));
        }
        for side in (0..2).filter(|&side| !is_aboard(viewer, side) && !self.0.is_over()) {
            view.crews[side] = None;
        }
        view
    }

    fn project(event: &Event, viewer: Viewer) -> Option<Event> {
        (event.deed.is_announced() || is_aboard(viewer, event.side)).then_some(*event)
    }

    fn legal_actions(view: &View) -> Vec<Action> {
        view.post.map(|(side, station)| view.legal_actions(side, station)).unwrap_or_default()
    }

    fn aside(seat: Seat, action: &Action) -> Option<Aside> {
        let is_the_mates = Station::of(seat) == Station::Mate
            && matches!(action, Action::Drone(_) | Action::Sonar);
        (is_the_mates || matches!(action, Action::Say(_))).then_some(Aside::Switch)
    }

    fn facts(&self, facts: &mut Facts) {
        let names = SIDES.map(str::to_lowercase);
        facts.text(
            "result",
            match self.outcome() {
                Some(Outcome::Won(side)) => &names[side],
                Some(_) => "draw",
                None => "none",
            },
        );
        facts.text("mode", if self.0.is_realtime { "realtime" } else { "turns" });
        for ((name, boat), crew) in
            names.iter().zip(self.0.boats).zip(self.0.crews.iter().flatten())
        {
            let list =
                |items: Vec<String>| if items.is_empty() { "none".into() } else { items.join(" ") };
            let stage = format!("{:?}", boat.stage).to_lowercase();
            facts.text(format!("{name}.stage"), stage.split([' ', '(']).next().unwrap_or_default());
            facts.text(
                format!("{name}.at"),
                list(crew.route.last().iter().map(ToString::to_string).collect()),
            );
            facts.text(
                format!("{name}.mines"),
                list(crew.mines.iter().map(|dot| dot.to_string()).collect()),
            );
            let crossed = Symbol::all().filter(|&symbol| crew.breakdowns.has(symbol));
            facts.text(
                format!("{name}.breakdowns"),
                list(crossed.map(|symbol| symbol.to_string()).collect()),
            );
            facts.number(format!("{name}.damage"), boat.damage);
            facts.number(format!("{name}.moves"), boat.moves);
            for system in System::ALL {
                facts.number(format!("{name}.{}", system.name()), crew.gauges[system as usize]);
            }
        }
    }

    fn redraw_secrets(&mut self, seat: Seat, dice: &mut Dice) {
        let water: Vec<Dot> = self.0.map.water.iter().collect();
        let crew = self.0.crews[1 - side_of(seat)].get_or_insert_default();
        crew.route = dice.pick(&water).into_iter().copied().collect();
        crew.mines = dice.pick(&water).copied().map_or(Dots::NONE, Dots::from);
        crew.gauges = System::ALL.map(|system| dice.between(0, system.boxes().into()) as u8);
        crew.breakdowns = Breakdowns::default();
        for symbol in Symbol::all().filter(|_| dice.below(4) == 0) {
            crew.breakdowns.cross(symbol);
        }
    }
}

fn is_aboard(viewer: Viewer, side: usize) -> bool {
    Station::ALL.into_iter().any(|station| viewer.knows(station.seat(side)))
}
