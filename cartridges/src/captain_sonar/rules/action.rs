//! What the stations say and do, and what is heard.

use std::fmt;
use std::str::FromStr;

use fathom_machine::Refusal;
use serde::Serialize;

use super::{Map, Symbol, System};
use crate::compass::Direction;
use crate::dots::{Dot, Dots, column_letter};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Start(Dot),
    Head(Direction),
    Surface,
    Charge(System),
    Cross(Symbol),
    /// The upkeep of a station that has nothing to mark.
    Ok,
    /// In real time, halts both crews while a system is aimed.
    Stop,
    /// Ends a turn, or gives up a stop and with it the activation.
    End,
    Torpedo(Dot),
    Mine(Dot),
    Detonate(Dot),
    Drone(u8),
    Sonar,
    /// In the order of [`Clue`], so that the order tells nothing.
    Answer([Clue; 2]),
    /// `None` stays put.
    Silence(Option<(Direction, u8)>),
    /// A section of the hull has been traced.
    Trace,
    Say(Call),
}

/// Talk within a crew.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Call {
    Ready(System),
    /// The standing order on what to charge; `None` leaves it to the First Mate.
    Request(Option<System>),
    Suspect(Dot),
}

/// Half of an answer to sonar. Rows and columns count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(into = "String")]
pub enum Clue {
    Row(u8),
    Column(u8),
    Sector(u8),
}

impl Clue {
    /// The three that are true of a dot.
    pub fn truths(map: &Map, dot: Dot) -> [Self; 3] {
        [Self::Row(dot.y() as u8), Self::Column(dot.x() as u8), Self::Sector(map.sector_of(dot))]
    }

    pub fn all(map: &Map) -> impl Iterator<Item = Self> + use<> {
        let rows = (0..map.height as u8).map(Self::Row);
        let columns = (0..map.width as u8).map(Self::Column);
        rows.chain(columns).chain((1..=map.sectors()).map(Self::Sector))
    }

    pub fn kind(self) -> usize {
        match self {
            Self::Row(_) => 0,
            Self::Column(_) => 1,
            Self::Sector(_) => 2,
        }
    }

    pub fn dots(self, map: &Map) -> Dots {
        map.dots().filtered(|dot| Self::truths(map, dot).contains(&self))
    }

    /// Where just one of a pair is true.
    pub fn either(pair: [Self; 2], map: &Map) -> Dots {
        let [a, b] = pair.map(|clue| clue.dots(map));
        (a | b) - (a & b)
    }

    fn named(kind: &str, value: &str) -> Option<Self> {
        match kind {
            "row" => Some(Self::Row(Dot::named(&format!("a{value}"))?.y() as u8)),
            "column" if value.len() == 1 => {
                Some(Self::Column(Dot::named(&format!("{value}1"))?.x() as u8))
            }
            "sector" => value.parse().ok().map(Self::Sector),
            _ => None,
        }
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Row(y) => write!(f, "row {}", y + 1),
            Self::Column(x) => write!(f, "column {}", column_letter(x.into())),
            Self::Sector(number) => write!(f, "sector {number}"),
        }
    }
}

impl From<Clue> for String {
    fn from(clue: Clue) -> Self {
        clue.to_string()
    }
}

impl Action {
    pub fn answer(a: Clue, b: Clue) -> Self {
        Self::Answer([a.min(b), a.max(b)])
    }

    /// The system that it activates.
    pub fn system(self) -> Option<System> {
        match self {
            Self::Torpedo(_) => Some(System::Torpedo),
            Self::Mine(_) => Some(System::Mine),
            Self::Drone(_) => Some(System::Drone),
            Self::Sonar => Some(System::Sonar),
            Self::Silence(_) => Some(System::Silence),
            _ => None,
        }
    }

    fn from_words(words: &[&str]) -> Option<Self> {
        let direction =
            |letter| Direction::ALL.into_iter().find(|direction| direction.letter() == letter);
        Some(match *words {
            ["start", dot] => Self::Start(Dot::named(dot)?),
            ["head", way] => Self::Head(direction(way)?),
            ["surface"] => Self::Surface,
            ["charge", system] => Self::Charge(System::named(system)?),
            ["cross", name] => {
                Self::Cross(Symbol::all().find(|symbol| symbol.to_string() == name)?)
            }
            ["ok"] => Self::Ok,
            ["stop"] => Self::Stop,
            ["end"] => Self::End,
            ["torpedo", dot] => Self::Torpedo(Dot::named(dot)?),
            ["mine", dot] => Self::Mine(Dot::named(dot)?),
            ["detonate", dot] => Self::Detonate(Dot::named(dot)?),
            ["drone", sector] => Self::Drone(sector.parse().ok()?),
            ["sonar"] => Self::Sonar,
            ["answer", a, first, b, second] => {
                Self::answer(Clue::named(a, first)?, Clue::named(b, second)?)
            }
            ["silence", "0"] => Self::Silence(None),
            ["silence", way, dots] => Self::Silence(Some((direction(way)?, dots.parse().ok()?))),
            ["trace"] => Self::Trace,
            ["ready", system] => Self::Say(Call::Ready(System::named(system)?)),
            ["request", "any"] => Self::Say(Call::Request(None)),
            ["request", system] => Self::Say(Call::Request(Some(System::named(system)?))),
            ["suspect", dot] => Self::Say(Call::Suspect(Dot::named(dot)?)),
            _ => return None,
        })
    }
}

impl FromStr for Action {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        Self::from_words(&text.to_lowercase().split('-').collect::<Vec<_>>()).ok_or(Refusal::new(
            "That is no action. They look like head-n, charge-mine, cross-w3 and torpedo-c5.",
        ))
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let words = match *self {
            Self::Start(dot) => format!("start {dot}"),
            Self::Head(way) => format!("head {}", way.letter()),
            Self::Surface => "surface".into(),
            Self::Charge(system) => format!("charge {}", system.name()),
            Self::Cross(symbol) => format!("cross {symbol}"),
            Self::Ok => "ok".into(),
            Self::Stop => "stop".into(),
            Self::End => "end".into(),
            Self::Torpedo(dot) => format!("torpedo {dot}"),
            Self::Mine(dot) => format!("mine {dot}"),
            Self::Detonate(dot) => format!("detonate {dot}"),
            Self::Drone(sector) => format!("drone {sector}"),
            Self::Sonar => "sonar".into(),
            Self::Answer([a, b]) => format!("answer {a} {b}"),
            Self::Silence(None) => "silence 0".into(),
            Self::Silence(Some((way, dots))) => format!("silence {} {dots}", way.letter()),
            Self::Trace => "trace".into(),
            Self::Say(Call::Ready(system)) => format!("ready {}", system.name()),
            Self::Say(Call::Request(system)) => {
                format!("request {}", system.map_or("any", System::name))
            }
            Self::Say(Call::Suspect(dot)) => format!("suspect {dot}"),
        };
        f.write_str(&words.to_lowercase().replace(' ', "-"))
    }
}

/// Something that one side did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Event {
    pub side: usize,
    #[serde(flatten)]
    pub deed: Deed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case", tag = "event")]
pub enum Deed {
    /// Both have chosen their starts. In turns, this side begins.
    Began,
    Headed {
        direction: Direction,
    },
    Silence,
    /// Both stations have said OK.
    Upkept,
    /// The Engineer has called damage.
    Breakdown,
    Stopped,
    /// The turn or the stop is over.
    Ended,
    /// Each with the damage to either side.
    Torpedo {
        at: Dot,
        damage: [u8; 2],
    },
    Detonated {
        at: Dot,
        damage: [u8; 2],
    },
    Dropped,
    Drone {
        sector: u8,
        is_there: bool,
    },
    Sonar,
    Answered {
        clues: [Clue; 2],
    },
    Surfaced {
        sector: u8,
    },
    Traced,
    Dived,
    /// Only its own crew hears these two.
    Said {
        call: Call,
    },
    Repaired,
}

impl Deed {
    pub fn is_announced(self) -> bool {
        !matches!(self, Self::Said { .. } | Self::Repaired)
    }

    /// The system that was used, if one was.
    pub fn system(self) -> Option<System> {
        match self {
            Self::Torpedo { .. } => Some(System::Torpedo),
            Self::Dropped => Some(System::Mine),
            Self::Drone { .. } => Some(System::Drone),
            Self::Sonar => Some(System::Sonar),
            Self::Silence => Some(System::Silence),
            _ => None,
        }
    }
}
