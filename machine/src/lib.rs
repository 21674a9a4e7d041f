//! The Fathom handheld: its hardware, and the interface cartridges are written against.
//!
//! ```text
//! keys, knob, stylus ──> Machine ──> Cartridge ──> LCD, LED panel, piezo, sheet
//! ```
//!
//! The crate does no I/O and reads no clock. A driver feeds a [`Machine`] input, calls
//! [`Machine::tick`] sixty times per second of machine time, and reads each [`Handset`].

mod advice;
mod cartridge;
mod colour;
mod crew_call;
mod dice;
mod file_option;
mod handset;
mod input;
mod keypad;
mod lcd;
mod led;
mod ledger;
mod machine;
mod matches;
mod names;
mod options;
mod outputs;
mod overlay;
mod picture;
mod piezo;
mod seats;
pub mod sheet;
mod shelf;
mod time;
mod weighing;

pub use advice::{Advice, Adviser, Decision, Judgement};
#[doc(hidden)]
pub use cartridge::ImageDetails;
pub use cartridge::{Cartridge, CartridgeSpec, Diagram, Fact, Facts};
pub use colour::Colour;
pub use crew_call::CrewCall;
pub use dice::Dice;
pub use file_option::{FileFault, FileReader};
pub use handset::Handset;
pub use input::{Input, Pen, Stroke};
pub use keypad::{Key, Keypad};
pub use lcd::Lcd;
pub use led::{Digit, Lamps, LedPanel};
pub use ledger::{Entry, Ledger};
pub use machine::Machine;
pub use matches::{Match, Outcome, Refusal, Request, Review, Stamped, Thinker};
pub use names::UnknownName;
pub use options::{Choice, OptionError, OptionSpec, Options};
pub use outputs::Outputs;
pub use overlay::{Edge, KeyCap, Legend, NaturalKey, Overlay, Tint};
pub use picture::Picture;
pub use piezo::{LevelChange, Note, Piezo, Sound};
pub use seats::{Player, Seat, SeatSpec, Seating, Seats, Viewer};
pub use sheet::Sheet;
pub use shelf::Shelf;
pub use time::Ticks;
pub use weighing::{Alternative, Weigher, Weighing};
