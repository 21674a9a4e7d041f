//! What a crew knows, and so what each station is allowed to do.

use std::sync::Arc;

use fathom_machine::{Refusal, Seat};
use serde::Serialize;

use super::{Action, Breakdowns, Call, Clue, Event, Kind, Map, SINKING_DAMAGE, Symbol, System};
use crate::compass::Direction;
use crate::dots::{Dot, Dots};

pub const LONGEST_SILENCE: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Station {
    Captain,
    Mate,
    Engineer,
    Radio,
}

impl Station {
    pub const ALL: [Self; 4] = [Self::Captain, Self::Mate, Self::Engineer, Self::Radio];
    /// Who traces each section of the hull.
    pub const TRACERS: [Self; 4] = [Self::Engineer, Self::Mate, Self::Captain, Self::Radio];

    pub fn of(seat: Seat) -> Self {
        Self::ALL[seat.0 % 4]
    }

    pub fn seat(self, side: usize) -> Seat {
        Seat(4 * side + self as usize)
    }

    pub fn name(self) -> &'static str {
        ["captain", "mate", "engineer", "radio"][self as usize]
    }

    pub fn title(self) -> &'static str {
        ["Captain", "First Mate", "Engineer", "Radio Operator"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    Placing,
    /// For the other side to place itself or take its turn.
    Waiting,
    Helm,
    /// Who has yet to say OK.
    Upkeep {
        mate: bool,
        engineer: bool,
    },
    /// After a move in turns, or after "Stop" in real time.
    Systems,
    /// In real time, with the section of the hull in hand.
    Surfaced(usize),
}

/// What both sides know of a boat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Boat {
    pub stage: Stage,
    pub damage: u8,
    /// Announced moves and surfacings.
    pub moves: u32,
    /// Whether it has announced a move since it last used a system or surfaced.
    pub may_activate: bool,
}

/// What only its crew knows.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Crew {
    /// Since it last surfaced, ending where it is. Empty until it is placed.
    pub route: Vec<Dot>,
    pub mines: Dots,
    /// The one dropped since the last move.
    pub fresh_mine: Option<Dot>,
    /// In the order torpedo, mine, drone, sonar, silence.
    pub gauges: [u8; 5],
    pub breakdowns: Breakdowns,
    /// The way it last went, which is the Engineer's panel.
    pub heading: Option<Direction>,
    pub request: Option<System>,
    pub suspect: Option<Dot>,
    /// How long the log was when the suspect was named. Only the table reads it.
    #[serde(skip)]
    pub suspected_at: usize,
    /// Every dot it has been on, with the place in the log of the announcement that took it there.
    /// Only the table reads it.
    #[serde(skip)]
    pub trail: Arc<Vec<(usize, Dot)>>,
}

impl Crew {
    pub fn at(&self) -> Dot {
        self.route.last().copied().unwrap_or_default()
    }

    /// The water that it may enter.
    pub fn open_water(&self, map: &Map) -> Dots {
        map.water - self.mines - self.route.iter().copied().collect::<Dots>()
    }

    pub fn is_full(&self, system: System) -> bool {
        self.gauges[system as usize] == system.boxes()
    }

    pub fn is_usable(&self, system: System) -> bool {
        self.is_full(system) && !self.breakdowns.stops(system.kind())
    }

    /// The mines that have had a move to arm.
    pub fn live_mines(&self) -> Dots {
        self.fresh_mine.map_or(self.mines, |fresh| self.mines - fresh)
    }
}

/// The dots of a run in a straight line.
pub fn run(from: Dot, way: Direction, dots: u8) -> impl Iterator<Item = Dot> {
    std::iter::successors(Some(from), move |dot| Some(dot.step(way))).skip(1).take(dots.into())
}

#[derive(Clone, Serialize)]
pub struct View {
    pub map: Map,
    pub is_realtime: bool,
    pub limit: u32,
    /// Blue, then red.
    pub boats: [Boat; 2],
    /// The turns in a row that the side to move has left, this one included.
    pub turns_in_hand: u8,
    /// The side whose sonar awaits an answer.
    pub sonar_from: Option<usize>,
    /// Every announcement.
    pub log: Arc<Vec<Event>>,
    /// The viewer's side and station.
    pub post: Option<(usize, Station)>,
    /// The viewer's own, or both for the referee and once the game is over.
    pub crews: [Option<Crew>; 2],
}

fn require(holds: bool, otherwise: &'static str) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(Refusal::new(otherwise)) }
}

impl View {
    pub fn is_over(&self) -> bool {
        self.boats.iter().any(|boat| boat.damage >= SINKING_DAMAGE)
            || (self.boats[0].moves + self.boats[1].moves >= 2 * self.limit
                && self.is_between_moves())
    }

    /// The last move is played out before the limit is called.
    fn is_between_moves(&self) -> bool {
        self.is_realtime || self.boats.iter().any(|boat| boat.stage == Stage::Helm)
    }

    /// Whether a side is halted by the other's stop, or by a sonar.
    pub fn is_frozen(&self, side: usize) -> bool {
        self.sonar_from.is_some() || self.boats[1 - side].stage == Stage::Systems
    }

    pub fn awaits(&self, side: usize, station: Station) -> bool {
        match self.boats[side].stage {
            _ if self.is_over() => false,
            _ if self.is_frozen(side) => {
                self.sonar_from == Some(1 - side) && station == Station::Captain
            }
            Stage::Placing | Stage::Helm | Stage::Systems => station == Station::Captain,
            Stage::Upkeep { mate, engineer } => {
                (mate && station == Station::Mate) || (engineer && station == Station::Engineer)
            }
            Stage::Surfaced(section) => station == Station::TRACERS[section],
            Stage::Waiting => false,
        }
    }

    /// Whether it is the moment for a side's systems and mines.
    pub fn is_time_to_fire(&self, side: usize) -> bool {
        let stage = self.boats[side].stage;
        !self.is_frozen(side)
            && (stage == Stage::Systems || (stage == Stage::Helm && self.is_realtime))
    }

    pub fn allows(&self, side: usize, station: Station, action: Action) -> Result<(), Refusal> {
        let crew =
            self.crews[side].as_ref().ok_or(Refusal::new("That is the other crew's business."))?;
        let stage = self.boats[side].stage;
        let map = &self.map;
        if let Action::Say(call) = action {
            return match call {
                Call::Ready(system) => require(crew.is_full(system), "That gauge is not full."),
                Call::Suspect(dot) => require(map.water.has(dot), "That is not water."),
                Call::Request(_) => Ok(()),
            };
        }
        let duty = match action {
            Action::Charge(_) => Station::Mate,
            Action::Cross(_) => Station::Engineer,
            Action::Drone(_) | Action::Sonar if station == Station::Mate => {
                return self.allows_activation(side, crew, action);
            }
            Action::Ok | Action::Trace => station,
            _ => Station::Captain,
        };
        require(station == duty, "That is another station's duty.")?;
        require(self.awaits(side, station), "That station must wait.")?;
        require(
            self.sonar_from.is_some() == matches!(action, Action::Answer(_)),
            "Sonar is answered when it is asked, and at once.",
        )?;
        match (action, stage) {
            (Action::Answer(clues), _) => {
                require(clues[0].kind() != clues[1].kind(), "The two must be of different kinds.")?;
                require(
                    clues.iter().all(|clue| Clue::all(map).any(|known| known == *clue)),
                    "Both must be on the map.",
                )?;
                let truths = Clue::truths(map, crew.at());
                require(
                    truths.contains(&clues[0]) != truths.contains(&clues[1]),
                    "One must be true and one false.",
                )
            }
            (Action::Start(dot), Stage::Placing) => {
                require(map.water.has(dot), "A boat starts on water.")
            }
            (Action::Head(way), Stage::Helm) => self.allows_entry(crew, crew.at().step(way)),
            (Action::Surface, Stage::Helm)
            | (Action::End, Stage::Systems)
            | (Action::Trace, Stage::Surfaced(_)) => Ok(()),
            (Action::Stop, Stage::Helm) if self.is_realtime => {
                let has_a_system = System::ALL.into_iter().any(|system| crew.is_usable(system));
                require(self.boats[side].may_activate && has_a_system, "No system can be used now.")
            }
            (Action::Charge(system), Stage::Upkeep { .. }) => {
                require(!crew.is_full(system), "That gauge is full.")
            }
            (Action::Cross(symbol), Stage::Upkeep { .. }) => {
                require(
                    crew.heading == Some(symbol.panel()),
                    "The breakdown goes in the panel of the heading.",
                )?;
                require(!crew.breakdowns.has(symbol), "That symbol is crossed out already.")
            }
            (Action::Ok, Stage::Upkeep { .. }) => {
                let is_idle = if station == Station::Mate {
                    System::ALL.into_iter().all(|s| crew.is_full(s))
                } else {
                    crew.heading.is_none()
                };
                require(is_idle, "There is a mark to make first.")
            }
            (Action::Detonate(dot), _) => {
                require(self.is_time_to_fire(side), "Mines are set off after a move.")?;
                require(crew.mines.has(dot), "We have no mine there.")?;
                require(
                    crew.live_mines().has(dot),
                    "A mine needs a move before it can be set off.",
                )?;
                require(
                    !crew.breakdowns.stops(Kind::Red),
                    "A red breakdown has stopped the weapons.",
                )
            }
            _ if action.system().is_some() => self.allows_activation(side, crew, action),
            _ => Err(Refusal::new("This is not the moment for that.")),
        }
    }

    fn allows_entry(&self, crew: &Crew, dot: Dot) -> Result<(), Refusal> {
        if !self.map.water.has(dot) {
            return Err(Refusal::new(if self.map.dots().has(dot) {
                "An island is in the way."
            } else {
                "That is off the map."
            }));
        }
        require(!crew.route.contains(&dot), "A boat may not cross its own route.")?;
        require(!crew.mines.has(dot), "One of our own mines is there.")
    }

    /// Whether a system could be used now, wherever it is aimed.
    pub fn allows_system(&self, side: usize, crew: &Crew, system: System) -> Result<(), Refusal> {
        require(crew.is_full(system), "That system is not charged.")?;
        require(!crew.breakdowns.stops(system.kind()), "A breakdown has stopped that system.")?;
        require(
            self.is_time_to_fire(side) && self.boats[side].may_activate,
            "A move must come before each system.",
        )
    }

    fn allows_activation(&self, side: usize, crew: &Crew, action: Action) -> Result<(), Refusal> {
        action.system().map_or(Ok(()), |system| self.allows_system(side, crew, system))?;
        match action {
            Action::Torpedo(dot) => require(
                self.map.targets(crew.at()).has(dot),
                "A torpedo runs 1 to 4 dots through water.",
            ),
            Action::Mine(dot) => {
                require(crew.at().range_to(dot) == 1, "A mine is dropped next to the boat.")?;
                require(
                    crew.open_water(&self.map).has(dot),
                    "A mine needs open water, off our route.",
                )
            }
            Action::Drone(sector) => {
                require((1..=self.map.sectors()).contains(&sector), "There is no such sector.")
            }
            Action::Silence(Some((way, dots))) => {
                require((1..=LONGEST_SILENCE).contains(&dots), "A silence runs 0 to 4 dots.")?;
                run(crew.at(), way, dots).try_for_each(|dot| self.allows_entry(crew, dot))
            }
            _ => Ok(()),
        }
    }

    /// Every way of using the systems and the mines, allowed or not.
    pub fn uses(&self, crew: &Crew) -> impl Iterator<Item = Action> + use<> {
        let silences = Direction::ALL
            .into_iter()
            .flat_map(|way| (1..=LONGEST_SILENCE).map(move |dots| Some((way, dots))));
        (self.map.targets(crew.at()).iter().map(Action::Torpedo))
            .chain(crew.at().block().iter().map(Action::Mine))
            .chain(crew.mines.iter().map(Action::Detonate))
            .chain((1..=self.map.sectors()).map(Action::Drone))
            .chain([Action::Sonar])
            .chain([None].into_iter().chain(silences).map(Action::Silence))
    }

    pub fn legal_actions(&self, side: usize, station: Station) -> Vec<Action> {
        let Some(crew) = &self.crews[side] else { return Vec::new() };
        let mut actions =
            vec![Action::Surface, Action::Ok, Action::Stop, Action::End, Action::Trace];
        match (self.boats[side].stage, station) {
            _ if self.sonar_from.is_some() => {
                let truths = Clue::truths(&self.map, crew.at());
                let lies = || Clue::all(&self.map).filter(|lie| !truths.contains(lie));
                actions = truths
                    .into_iter()
                    .flat_map(|truth| lies().map(move |lie| Action::answer(truth, lie)))
                    .collect();
            }
            (Stage::Placing, _) => actions = self.map.water.iter().map(Action::Start).collect(),
            (_, Station::Captain) => {
                actions.extend(Direction::ALL.map(Action::Head).into_iter().chain(self.uses(crew)));
            }
            (_, Station::Mate) => actions.extend(System::ALL.map(Action::Charge)),
            _ => actions.extend(Symbol::all().map(Action::Cross)),
        }
        actions.retain(|&action| self.allows(side, station, action).is_ok());
        actions
    }
}
