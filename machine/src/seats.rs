//! Who plays: seats, the sides they form, and the players in them.

use std::fmt;
use std::str::FromStr;

use crate::UnknownName;

/// The smallest role in a game, as an index into [`Seating::seats`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seat(pub usize);

/// A set of up to 16 seats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Seats(u16);

impl Seats {
    /// The most seats a game can have.
    pub const MOST: usize = 16;
    /// The empty set.
    pub const NONE: Self = Self(0);

    /// Whether `seat` is in the set.
    pub fn contains(self, seat: Seat) -> bool {
        seat.0 < Self::MOST && self.0 & (1 << seat.0) != 0
    }

    /// The seats in order.
    pub fn iter(self) -> impl Iterator<Item = Seat> {
        let end = (u16::BITS - self.0.leading_zeros()) as usize;
        (0..end).map(Seat).filter(move |&seat| self.contains(seat))
    }

    /// How many seats there are.
    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }
}

impl FromIterator<Seat> for Seats {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        let seats = seats.into_iter().filter(|seat| seat.0 < Self::MOST);
        Self(seats.fold(0, |bits, seat| bits | (1 << seat.0)))
    }
}

/// Whose eyes a view or an event is meant for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    /// One seat: what is public, and its own secrets.
    Seat(Seat),
    /// An onlooker.
    Public,
    /// The harness, or a review of a finished game: everything.
    Referee,
}

impl Viewer {
    /// Whether this viewer may know the secrets of `seat`.
    pub fn knows(self, seat: Seat) -> bool {
        self == Self::Referee || self == Self::Seat(seat)
    }
}

/// Who is in a seat. Of two [levels](Self::levels), the stronger is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Player {
    /// A person.
    Human,
    /// Any legal action, each equally likely.
    Random,
    /// The game's computer player, at a level from 1 to 10.
    Cpu(u8),
    /// An outside program, which only the driver knows of. Play goes on round it until it answers.
    Bot,
    /// Nobody, in games that allow an empty side.
    None,
    /// The game's strongest computer player. A game that has none plays level 10.
    Master,
}

impl Player {
    /// Every player that needs no outside program.
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Human].into_iter().chain(Self::levels()).chain([Self::Random, Self::None])
    }

    /// The game's own computer players, from the weakest to the strongest.
    pub fn levels() -> impl Iterator<Item = Self> {
        (1..=10).map(Self::Cpu).chain([Self::Master])
    }

    /// Whether it is one of those.
    pub fn is_a_level(self) -> bool {
        matches!(self, Self::Cpu(_) | Self::Master)
    }

    /// Whether its actions come as answers to a [`Request`](crate::Request).
    pub fn is_computer(self) -> bool {
        matches!(self, Self::Random | Self::Cpu(_) | Self::Master | Self::Bot)
    }

    /// Its name on screen.
    pub fn title(self) -> String {
        match self {
            Self::Human => "Person".into(),
            Self::Random => "Random moves".into(),
            Self::Cpu(level) => format!("Computer {level}"),
            Self::Master => "Master".into(),
            Self::Bot => "Bot".into(),
            Self::None => "Nobody".into(),
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Human => f.write_str("human"),
            Self::Random => f.write_str("random"),
            Self::Cpu(level) => write!(f, "cpu{level}"),
            Self::Master => f.write_str("master"),
            Self::Bot => f.write_str("bot"),
            Self::None => f.write_str("none"),
        }
    }
}

impl FromStr for Player {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        UnknownName::look_up(
            "player",
            name.trim(),
            Self::all().chain([Self::Bot]).map(|p| (p.to_string(), p)),
        )
    }
}

/// One seat of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SeatSpec {
    /// Its name in options and tapes.
    pub name: String,
    /// Its name on screen.
    pub title: String,
    /// The side it scores for.
    pub side: usize,
    /// Who plays it when its side is given to a person, if not that person.
    pub stand_in: Option<Player>,
}

/// The seats and sides of a game. The default has none, for a cartridge without a match.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Seating {
    /// Every seat, side by side.
    pub seats: Vec<SeatSpec>,
    /// Who plays each side unless an option says otherwise.
    pub default_players: Vec<Player>,
    /// Whether a side may be [`Player::None`].
    pub sides_may_be_empty: bool,
}

impl Seating {
    /// Adds a side, given its default player and the name and title of each of its seats.
    pub fn side(mut self, player: Player, seats: &[(&str, &str)]) -> Self {
        let side = self.sides();
        let spec = |&(name, title): &(&str, &str)| SeatSpec {
            name: name.into(),
            title: title.into(),
            side,
            stand_in: None,
        };
        self.seats.extend(seats.iter().map(spec));
        self.default_players.push(player);
        self
    }

    /// Gives a person only the first seat of a side, and the rest to this player, unless they are set.
    pub fn crewed_by(mut self, player: Player) -> Self {
        for side in self.seats.chunk_by_mut(|a, b| a.side == b.side) {
            side[1..].iter_mut().for_each(|seat| seat.stand_in = Some(player));
        }
        self
    }

    /// Lets sides be left empty, as long as one plays.
    pub fn sides_may_be_empty(self) -> Self {
        Self { sides_may_be_empty: true, ..self }
    }

    /// How many sides there are.
    pub fn sides(&self) -> usize {
        self.default_players.len()
    }

    /// The title of a side's only seat, or the first word of that of its first seat, such as "Blue".
    pub fn side_title(&self, side: usize) -> &str {
        let mut seats = self.seats.iter().filter(|seat| seat.side == side);
        let first = seats.next().map_or("", |seat| &seat.title);
        if seats.next().is_some() { first.split(' ').next().unwrap_or(first) } else { first }
    }

    /// Every seat with its description.
    pub fn iter(&self) -> impl Iterator<Item = (Seat, &SeatSpec)> {
        self.seats.iter().enumerate().map(|(index, spec)| (Seat(index), spec))
    }

    /// The seat with this name, in any letter case.
    pub fn find(&self, name: &str) -> Result<Seat, UnknownName> {
        UnknownName::look_up("seat", name, self.iter().map(|(seat, spec)| (&spec.name, seat)))
    }
}
