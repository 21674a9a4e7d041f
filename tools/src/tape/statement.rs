//! What the lines of a tape say. Names are looked up later, against the cartridge.

use fathom_machine::{Input, Lamps, Pen, Ticks};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Statement {
    Version(u64),
    Cartridge(String),
    /// The path of a save.
    Load(String),
    Seed(u64),
    Set(Vec<String>),
    /// Each key with its count.
    Press(Vec<(String, u32)>),
    Hold(String),
    Release(String),
    Tap {
        x: i32,
        y: i32,
    },
    Pen(Pen),
    Click(String),
    /// Input delivered as it is, with no waiting and no tick.
    Raw(Input),
    Decide {
        seat: String,
        actions: String,
    },
    /// Counted from 1.
    Handset(usize),
    /// An address, as the assembler would take it.
    Break(String),
    Power,
    Wait(Ticks),
    Expect(Check),
    Until(Check),
    Show,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Check {
    Ready,
    Over,
    /// Six characters, `?` for any.
    Led(String),
    Lamps(Lamps),
    Fact {
        name: String,
        value: String,
    },
    /// Sixteen rows of `#`, `.` and `?`.
    Lcd(Vec<String>),
}
