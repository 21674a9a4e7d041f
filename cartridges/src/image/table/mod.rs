//! An image's table: how to play it, and the debugger's pages.

mod code;
mod drive;
mod memory;
mod news;
mod past;
mod play;

use fathom_kit::palette::{HEADING, NOTE};
use fathom_kit::table::{self, Main, Part, Table};
use fathom_kit::{Button, column, grid, row, text};
use fathom_machine::Sheet;
use fathom_machine::sheet::{Paper, TextStyle};

use super::debugger::{Command, Debugger, Page, Wire};
use super::program::{COLOUR, Program};
use super::{Chip, Console};

const HALTED: &str =
    "Halted. STEP runs an instruction, Frame a sixtieth of a second, and HALT runs on.";

/// The buttons that step, each with its PC key and what it does. The keys work only while the
/// program is halted, so that a slip of the finger cannot spoil a game.
const STEPS: [(&str, Command, char, &str); 5] = [
    ("Over", Command::StepOver, 'N', "Run one instruction, or a whole call"),
    ("Out", Command::StepOut, 'U', "Run until this call has returned"),
    ("Back", Command::StepBack, 'B', "Undo the last instruction"),
    ("Frame", Command::Frame, 'F', "Run to the end of this sixtieth of a second"),
    ("Reset", Command::Reset, 'R', "Start again, halted before the first instruction"),
];

/// All that the table is drawn from.
pub struct Workbench<'a> {
    pub program: &'a Program,
    pub console: &'a Console,
    pub debugger: &'a Debugger,
    pub paper: &'a Paper,
}

impl Workbench<'_> {
    pub fn sheet(&self) -> Sheet {
        let page = self.debugger.page();
        let mut news = self.news();
        let mut sections = Vec::new();
        let main = match page {
            Page::Play => self.panel(self.how_to_play()),
            Page::Code => self.panel(self.code()),
            Page::Ram => self.panel(self.memory()),
            Page::Past => self.panel(self.past()),
            Page::Lcd => {
                let drive = drive::Drive::of(self);
                news.push(drive.news());
                sections.extend(drive.sections(self.console));
                Main::Board(drive.board())
            }
        };
        let title = clipped(&self.program.label.title, fathom_kit::palette::TITLE, 330.0);
        let goal = format!("{} at {} kHz", self.chip().name(), self.console.board.hertz / 1000);
        let mut table = Table::new(COLOUR, title, goal, main);
        table.news = news;
        table.instruction = if self.debugger.is_halted { HALTED.into() } else { self.prompt() };
        table.status = Some(self.tabs());
        table.controls = Some(if page == Page::Play { self.wiring() } else { self.steps() });
        if !self.is_small() {
            table.sections = self.side(page);
            table.sections.extend(sections);
        }
        table.unseen_regions = self.regions_for_tapes();

        let mut sheet = table.on(self.paper);
        if self.debugger.is_halted {
            sheet.shortcuts = STEPS.map(|(_, command, key, _)| (key, command.to_string())).into();
        }
        sheet
    }

    fn chip(&self) -> Chip {
        self.console.image.chip
    }

    fn is_small(&self) -> bool {
        table::is_small(self.paper)
    }

    /// The width that the middle of the table has, near enough to choose what fits.
    fn width(&self) -> f32 {
        let beside = self.paper.width - table::controls_width(self.paper);
        if beside > 100.0 { beside - 40.0 } else { self.paper.width - 16.0 }
    }

    /// A page, under the errors of a source that no longer assembles.
    fn panel(&self, page: Part) -> Main<'static> {
        let errors = self.remarks(&self.paper.errors);
        Main::Panel(column(errors.into_iter().chain([page])).gap(8.0))
    }

    /// What stands beside a page, where there is room.
    fn side(&self, page: Page) -> Vec<(String, Part)> {
        let mut sections = Vec::new();
        if matches!(page, Page::Code | Page::Ram | Page::Past) {
            let editor =
                self.debugger.view.selected.map(|place| (place.title(), self.editor(place)));
            sections.extend(editor);
            sections.push(("Registers".into(), self.registers(3)));
            sections.extend(self.stops().map(|stops| ("Stops".into(), stops)));
        }
        sections
    }

    fn prompt(&self) -> String {
        let knob = if Wire::Paddle.is_on(self.console) {
            "Turn the knob with the arrows, the wheel or a drag. "
        } else {
            ""
        };
        let keys = match self.program.label.keys.iter().flatten().collect::<Vec<_>>()[..] {
            [only] => only,
            _ => "the keys",
        };
        format!("{knob}Press {keys} to play. HALT stops the processor for a look inside.")
    }

    fn tabs(&self) -> Part {
        let tab = |page: Page| {
            let button = Button::new(page.title()).small().chosen(page == self.debugger.page());
            button.on_press(Command::Show(page).to_string()).stretch()
        };
        row(Page::ALL.map(tab)).gap(2.0).wrapping()
    }

    fn halt_button(&self) -> Part {
        let label = if self.debugger.is_halted { "Run" } else { "Halt" };
        let button = Button::main(label).small().on_press(Command::Halt.to_string());
        button.hint("Halt the processor, or run on")
    }

    fn steps(&self) -> Part {
        let step = Button::new("Step").small().on_press(Command::Step.to_string());
        let mut buttons = vec![self.halt_button(), step.hint("Run one instruction")];
        for (label, command, key, meaning) in STEPS {
            let why_not = match command {
                Command::StepOut if self.console.call_depth() == 0 => {
                    Some("This is inside no call.")
                }
                Command::StepBack if self.debugger.past.is_empty(self.console) => {
                    Some("Nothing earlier is remembered.")
                }
                _ => None,
            };
            let button = Button::new(label).small().unless(why_not, command.to_string());
            let words = format!("{meaning}. While halted, its key is {key}.");
            buttons.push(button.hint(why_not.map_or(words, Into::into)));
        }
        grid(4, 3.0, buttons)
    }

    /// The commands that a tape may click whatever the table shows.
    fn regions_for_tapes(&self) -> Vec<String> {
        let mut commands = vec![Command::Halt, Command::Step];
        commands.extend(STEPS.map(|step| step.1));
        for wire in self.wires() {
            commands.push(Command::Toggle(wire));
            commands.extend([false, true].map(|is_on| Command::Wire(wire, is_on)));
        }
        commands.iter().map(Command::to_string).collect()
    }
}

/// A part under its heading.
fn headed(heading: &str, part: Part) -> Part {
    column([text(heading, HEADING), part]).gap(4.0)
}

/// An address at the start of a row.
fn address_cell(address: Option<usize>) -> Part {
    text(address.map(|address| format!("{address:03X}")).unwrap_or_default(), NOTE).width(30.0)
}

/// As much of some words as fits on one line, with their spaces closed up.
fn clipped(words: &str, style: TextStyle, room: f32) -> String {
    let words = format!("{words:.200}");
    let mut line = words.split_whitespace().collect::<Vec<_>>().join(" ");
    if fathom_kit::text::width(&line, style) > room {
        while fathom_kit::text::width(&format!("{line}…"), style) > room && line.pop().is_some() {
        }
        line.push('…');
    }
    line
}
