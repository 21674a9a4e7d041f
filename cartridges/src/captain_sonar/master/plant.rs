//! The state of the boat itself, and how it is described to the network.

use super::{BREAKDOWN_INPUTS, GAUGE_INPUTS, INPUTS, WAY_INPUTS};
use crate::captain_sonar::rules::{Breakdowns, Kind, SINKING_DAMAGE, Symbol, System, Upshot, View};
use crate::compass::Direction;
use crate::duel::search::Inputs;

const COLOURS: [Kind; 3] = [Kind::Red, Kind::Green, Kind::Yellow];

#[derive(Clone, Copy)]
pub struct Plant {
    pub breakdowns: Breakdowns,
    pub gauges: [u8; 5],
    /// Ours, and the enemy's.
    pub damage: [u8; 2],
    /// Whether a system may be used before the next heading.
    pub may_activate: bool,
}

/// Each mark in a panel that differs from the others, with the board that it leaves.
pub fn crossings(
    board: Breakdowns,
    way: Direction,
) -> impl Iterator<Item = (Symbol, Breakdowns, Upshot)> {
    let mut has_met_radiation = false;
    let differs = move |symbol: &Symbol| {
        symbol.kind() != Kind::Radiation || !std::mem::replace(&mut has_met_radiation, true)
    };
    board.free_in(way).filter(differs).map(move |symbol| {
        let mut next = board;
        let upshot = next.cross(symbol);
        (symbol, next, upshot)
    })
}

impl Plant {
    pub fn of(view: &View, side: usize) -> Option<Self> {
        let crew = view.crews[side].as_ref()?;
        let damage = [side, 1 - side].map(|side| view.boats[side].damage);
        let may_activate = view.boats[side].may_activate;
        Some(Self { breakdowns: crew.breakdowns, gauges: crew.gauges, damage, may_activate })
    }

    /// Our score, if a boat has sunk.
    pub fn result(&self) -> Option<f32> {
        match self.damage.map(|damage| damage >= SINKING_DAMAGE) {
            [false, false] => None,
            [false, true] => Some(1.0),
            [true, false] => Some(0.0),
            [true, true] => Some(0.5),
        }
    }

    pub fn boxes_lacking(&self, system: System) -> u8 {
        system.boxes() - self.gauges[system as usize]
    }

    pub fn charged(mut self, system: System) -> Self {
        self.gauges[system as usize] += 1;
        self
    }

    /// The plant with each mark that the Engineer could make for a heading.
    pub fn crossed(self, way: Direction) -> impl Iterator<Item = (Symbol, Self)> {
        crossings(self.breakdowns, way).map(move |(symbol, breakdowns, upshot)| {
            let damage = [self.damage[0] + u8::from(upshot == Upshot::Damage), self.damage[1]];
            (symbol, Self { breakdowns, damage, ..self })
        })
    }

    /// The plant after a system is used, or a mine set off if there is none. `None` if it cannot be.
    pub fn after_using(mut self, system: Option<System>) -> Option<Self> {
        if let Some(system) = system {
            if !self.may_activate || self.boxes_lacking(system) > 0 {
                return None;
            }
            self.gauges[system as usize] = 0;
            self.may_activate = false;
        }
        (!self.breakdowns.stops(system.map_or(Kind::Red, System::kind))).then_some(self)
    }

    /// The plant once the boat has surfaced.
    pub fn mended(self) -> Self {
        Self { breakdowns: Breakdowns::default(), may_activate: false, ..self }
    }

    pub fn gauge_inputs(&self) -> Inputs {
        let mut inputs = Inputs::starting_at(GAUGE_INPUTS);
        for system in System::ALL {
            inputs.one_of(self.gauges[system as usize], usize::from(system.boxes()) + 1);
        }
        inputs.amount(f32::from(self.gauges.iter().sum::<u8>()) / 10.0);
        inputs.one_of(SINKING_DAMAGE * self.damage[0] + self.damage[1], 16);
        for damage in self.damage {
            inputs.amount(f32::from(damage) / 2.0);
        }
        inputs.flag(self.may_activate);
        inputs.flag(self.after_using(Some(System::Torpedo)).is_some());
        inputs.ending_before(WAY_INPUTS)
    }
}

pub fn breakdown_inputs(board: Breakdowns) -> Inputs {
    let mut inputs = Inputs::starting_at(BREAKDOWN_INPUTS);
    let mut on_circuits = [0; 3];
    for symbol in Symbol::all() {
        inputs.flag(board.has(symbol));
        if let Some(circuit) = symbol.circuit().filter(|_| board.has(symbol)) {
            on_circuits[circuit] += 1;
        }
    }
    for marks in on_circuits {
        inputs.one_of(marks, 4);
    }
    for kind in COLOURS {
        let is_for_good = |symbol: Symbol| {
            symbol.kind() == kind && symbol.circuit().is_none() && board.has(symbol)
        };
        inputs.flag(board.stops(kind));
        inputs.flag(Symbol::all().any(is_for_good));
    }
    inputs.one_of(board.count(Kind::Radiation), 6);
    inputs.amount(board.in_reactor() as f32 / 4.0);
    for way in Direction::ALL {
        inputs.one_of(board.free_in(way).count() as u8, 5);
    }
    inputs.ending_before(GAUGE_INPUTS)
}

/// Sets of headings, as a bit for each: those after which each colour can be clear, and those that
/// need do no damage.
#[derive(Clone, Copy)]
pub struct GoodWays([u8; 4]);

impl GoodWays {
    pub fn of(board: Breakdowns) -> Self {
        let mut sets = [0; 4];
        for way in Direction::ALL {
            for (_, next, _) in
                crossings(board, way).filter(|crossing| crossing.2 != Upshot::Damage)
            {
                for (set, kind) in sets.iter_mut().zip(COLOURS) {
                    *set |= u8::from(!next.stops(kind)) << way as u8;
                }
                sets[COLOURS.len()] |= 1 << way as u8;
            }
        }
        Self(sets)
    }

    /// `open` is the set of headings that the boat can take.
    pub fn inputs(self, open: u8) -> Inputs {
        let mut inputs = Inputs::starting_at(WAY_INPUTS);
        for set in self.0 {
            inputs.one_of((set & open).count_ones(), 4);
        }
        inputs.ending_before(INPUTS)
    }
}
