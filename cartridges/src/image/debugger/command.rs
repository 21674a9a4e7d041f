//! What the debugger can be told to do. Each command is the name of a region on the table.

use std::fmt;

use crate::image::place::{Access, Place};
use crate::image::program::Program;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Halts, or runs on.
    Halt,
    Step,
    StepOver,
    StepOut,
    StepBack,
    Frame,
    /// Starts the program again, halted before its first instruction.
    Reset,
    Run(Goal),
    /// Sets or clears a breakpoint.
    Break(usize, bool),
    /// Sets or clears a watchpoint.
    Watch(Access, bool),
    Set(Place, u16),
    /// Wires something for good.
    Wire(Wire, bool),
    /// Changes a wire until the next power cycle. Only tapes do this.
    Toggle(Wire),
    Show(Page),
    /// Chooses a place to edit, or none.
    Select(Option<Place>),
    /// Chooses the line of code at an address.
    Pick(usize),
    /// Shows the code from a line on, or else round the next instruction.
    Scroll(Option<usize>),
}

/// Where running is to stop, once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Address(usize),
    /// Inside so many calls.
    Depth(u8),
}

/// The wiring that can be changed while a program runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Wire {
    Paddle,
    /// Output table 1.
    StraightOutputs,
}

/// What the middle of the table shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Play,
    Code,
    Ram,
    Past,
    Lcd,
}

impl Page {
    pub const ALL: [Self; 5] = [Self::Play, Self::Code, Self::Ram, Self::Past, Self::Lcd];

    pub fn title(self) -> &'static str {
        ["Play", "Code", "RAM", "Past", "LCD"][self as usize]
    }
}

/// The commands whose names hold no number or place, apart from [`Command::Show`].
const PLAIN: [(&str, Command); 15] = [
    ("halt", Command::Halt),
    ("step", Command::Step),
    ("step-over", Command::StepOver),
    ("step-out", Command::StepOut),
    ("step-back", Command::StepBack),
    ("frame", Command::Frame),
    ("reset", Command::Reset),
    ("paddle", Command::Toggle(Wire::Paddle)),
    ("pla", Command::Toggle(Wire::StraightOutputs)),
    ("paddle-on", Command::Wire(Wire::Paddle, true)),
    ("paddle-off", Command::Wire(Wire::Paddle, false)),
    ("pla-1", Command::Wire(Wire::StraightOutputs, true)),
    ("pla-0", Command::Wire(Wire::StraightOutputs, false)),
    ("select-none", Command::Select(None)),
    ("scroll-to-pc", Command::Scroll(None)),
];

impl Command {
    /// The command with a name, if it makes sense for a program.
    pub fn named(name: &str, program: &Program) -> Option<Self> {
        if let Some(&(_, command)) = PLAIN.iter().find(|plain| plain.0 == name) {
            return Some(command);
        }
        let chip = program.image.chip;
        let (verb, rest) = name.split_once('-')?;
        match verb {
            "break" | "unbreak" => Some(Self::Break(address(rest, program)?, verb == "break")),
            "watch" | "unwatch" => {
                let (kind, place) = rest.split_once('-')?;
                let accesses = Place::named(place, chip)?.accesses();
                let access = accesses.into_iter().find(|&access| kind_of(access) == kind)?;
                Some(Self::Watch(access, verb == "watch"))
            }
            "set" => {
                let (place, digits) = rest.rsplit_once('-')?;
                let place = Place::named(place, chip).filter(|place| place.can_be_set())?;
                let value = u16::from_str_radix(digits, 16).ok()?;
                (value <= place.most(chip)).then_some(Self::Set(place, value))
            }
            "run" => match rest.split_once('-')? {
                ("to", place) => Some(Self::Run(Goal::Address(address(place, program)?))),
                ("out", depth) => Some(Self::Run(Goal::Depth(depth.parse().ok()?))),
                _ => None,
            },
            "show" => {
                let mut pages = Page::ALL.into_iter();
                pages.find(|page| page.title().eq_ignore_ascii_case(rest)).map(Self::Show)
            }
            "select" => Some(Self::Select(Some(Place::named(rest, chip)?))),
            "pick" => Some(Self::Pick(address(rest, program)?)),
            "scroll" => Some(Self::Scroll(Some(rest.parse().ok()?))),
            _ => None,
        }
    }

    /// Its name, with a breakpoint counted from a label of the source. That still finds the
    /// instruction once other code has grown or shrunk.
    pub fn name_by_label(self, program: &Program) -> String {
        if let Self::Break(address, true) = self
            && program.has_source
            && let Some((label, after)) =
                program.listing().label_before(program.image.chip, address)
        {
            return format!("break-{}+{after}", label.to_lowercase());
        }
        self.to_string()
    }
}

/// An address in the ROM: hexadecimal digits, or `label+N`.
fn address(name: &str, program: &Program) -> Option<usize> {
    let address = match name.split_once('+') {
        Some((label, after)) => {
            let start = *program.listing().symbols.get(&label.to_uppercase())?;
            usize::try_from(start).ok()?.checked_add(after.parse().ok()?)?
        }
        None => usize::from_str_radix(name, 16).ok()?,
    };
    (address < program.image.chip.rom_size()).then_some(address)
}

fn kind_of(access: Access) -> &'static str {
    if access.is_write { "write" } else { "read" }
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let unless = |is_on: bool| if is_on { "" } else { "un" };
        match *self {
            Self::Run(Goal::Address(address)) => write!(f, "run-to-{address:03x}"),
            Self::Run(Goal::Depth(depth)) => write!(f, "run-out-{depth}"),
            Self::Break(address, is_on) => write!(f, "{}break-{address:03x}", unless(is_on)),
            Self::Watch(access, is_on) => {
                write!(f, "{}watch-{}-{}", unless(is_on), kind_of(access), access.place)
            }
            Self::Set(place, value) => write!(f, "set-{place}-{value:x}"),
            Self::Show(page) => write!(f, "show-{}", page.title().to_lowercase()),
            Self::Select(Some(place)) => write!(f, "select-{place}"),
            Self::Pick(address) => write!(f, "pick-{address:03x}"),
            Self::Scroll(Some(line)) => write!(f, "scroll-{line}"),
            plain => f.write_str(PLAIN.iter().find(|one| one.1 == plain).map_or("", |one| one.0)),
        }
    }
}
