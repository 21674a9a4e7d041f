//! Halting, stepping and editing a program. The folder `table` draws what this knows.

mod command;
mod past;

use std::collections::{BTreeMap, BTreeSet};

use fathom_machine::{FileFault, Ledger};

use super::Console;
use super::place::{Access, Place};
use super::program::Program;
pub use command::{Command, Goal, Page, Wire};
pub use past::{LONGEST_INSTRUCTION, Past};

/// The 8021's stack holds this many calls, and then wraps round.
const STACK_DEPTH: u8 = 8;

#[derive(Clone)]
pub struct Debugger {
    pub is_halted: bool,
    pub breakpoints: BTreeSet<usize>,
    pub watchpoints: BTreeSet<Access>,
    /// Why it has halted, unless the user did that.
    pub cause: Option<Cause>,
    pub past: Past,
    pub view: View,
    goal: Option<Goal>,
    /// Whether a halted program is to run the rest of its frame at this tick.
    runs_a_frame: bool,
    /// The wires that the user has chosen. They outlast a power cycle.
    chosen_wires: BTreeMap<Wire, bool>,
}

#[derive(Clone, Copy)]
pub enum Cause {
    Breakpoint,
    /// With the address of the instruction, and what the place held before it.
    Watchpoint {
        access: Access,
        address: usize,
        before: u16,
    },
}

/// How the user is looking at the program.
#[derive(Clone, Default)]
pub struct View {
    /// With none, it is Play while the program runs and Code while it does not.
    page: Option<Page>,
    pub selected: Option<Place>,
    /// The address of the line that has been chosen.
    pub picked: Option<usize>,
    /// The first line of code on show. With none, the view follows the next instruction.
    pub top_line: Option<usize>,
}

impl Debugger {
    pub fn new(console: &Console) -> Self {
        Self {
            is_halted: false,
            breakpoints: BTreeSet::new(),
            watchpoints: BTreeSet::new(),
            cause: None,
            past: Past::new(console),
            view: View::default(),
            goal: None,
            runs_a_frame: false,
            chosen_wires: BTreeMap::new(),
        }
    }

    pub fn page(&self) -> Page {
        let is_playing = !self.is_halted && self.goal.is_none();
        self.view.page.unwrap_or(if is_playing { Page::Play } else { Page::Code })
    }

    pub fn carry_out(&mut self, command: Command, console: &mut Console) {
        self.past.follow(console);
        match command {
            Command::Halt if self.is_halted => self.run(None),
            Command::Halt => self.halt(None),
            Command::Step => self.step(console),
            Command::StepOver => {
                let depth = console.call_depth();
                self.step(console);
                if self.cause.is_none() && console.call_depth() == (depth + 1) % STACK_DEPTH {
                    self.run(Some(Goal::Depth(depth)));
                }
            }
            Command::StepOut => {
                if let Some(depth) = console.call_depth().checked_sub(1) {
                    self.run(Some(Goal::Depth(depth)));
                }
            }
            Command::StepBack => {
                self.halt(None);
                self.past.step_back(console);
            }
            Command::Frame => {
                self.halt(None);
                self.runs_a_frame = true;
            }
            Command::Reset => {
                self.halt(None);
                console.reset();
                self.past = Past::new(console);
            }
            Command::Run(goal) => self.run(Some(goal)),
            Command::Break(address, is_on) => {
                set_member(&mut self.breakpoints, address, is_on);
                // Breakpoints are looked for after each instruction, which misses the very first.
                if is_on && !self.is_halted && address == console.address() {
                    self.halt(Some(Cause::Breakpoint));
                }
            }
            Command::Watch(access, is_on) => set_member(&mut self.watchpoints, access, is_on),
            Command::Set(place, value) => {
                console.set(place, value);
                self.past.keep(console);
            }
            Command::Wire(wire, is_on) => {
                self.chosen_wires.insert(wire, is_on);
                wire.set(console, is_on);
            }
            Command::Toggle(wire) => wire.set(console, !wire.is_on(console)),
            Command::Show(page) => self.view = View { page: Some(page), ..View::default() },
            Command::Select(place) => self.view.selected = place,
            Command::Pick(address) => self.view.picked = Some(address),
            Command::Scroll(line) => self.view.top_line = line,
        }
    }

    /// Runs the frame in hand an instruction at a time, if there is anything to stop at. Returns
    /// whether the console may finish the frame.
    pub fn lets_the_frame_finish(&mut self, console: &mut Console) -> bool {
        self.past.follow(console);
        if self.is_halted && !std::mem::take(&mut self.runs_a_frame) {
            return console.is_frame_over();
        }
        self.runs_a_frame = false;
        if self.breakpoints.is_empty() && self.watchpoints.is_empty() && self.goal.is_none() {
            return true;
        }
        while !console.is_frame_over() {
            let cause = self.run_one(console);
            let has_arrived = self.goal.is_some_and(|goal| match goal {
                Goal::Address(address) => console.address() == address,
                Goal::Depth(depth) => console.call_depth() == depth,
            });
            if cause.is_some() || has_arrived {
                self.halt(cause);
                break;
            }
        }
        console.is_frame_over()
    }

    /// Runs an instruction. Returns the watchpoint that it has set off, or else the breakpoint that
    /// it has come to.
    fn run_one(&self, console: &mut Console) -> Option<Cause> {
        let accesses = if self.watchpoints.is_empty() { Vec::new() } else { console.accesses() };
        let watched = accesses.into_iter().find(|access| self.watchpoints.contains(access));
        let cause = watched.map(|access| Cause::Watchpoint {
            access,
            address: console.address(),
            before: console.get(access.place),
        });
        console.step();
        cause.or(self.breakpoints.contains(&console.address()).then_some(Cause::Breakpoint))
    }

    fn step(&mut self, console: &mut Console) {
        let cause = self.run_one(console);
        self.halt(cause);
    }

    fn run(&mut self, goal: Option<Goal>) {
        self.is_halted = false;
        self.cause = None;
        self.goal = goal;
    }

    fn halt(&mut self, cause: Option<Cause>) {
        self.is_halted = true;
        self.cause = cause;
        self.goal = None;
        self.view.page.take_if(|page| *page == Page::Play);
        self.view.picked = None;
        self.view.top_line = None;
    }

    /// The commands that give a new debugger this one's wiring, page and stops.
    pub fn switches(&self) -> Vec<Command> {
        let mut commands = Vec::new();
        commands.extend(self.chosen_wires.iter().map(|(&wire, &is_on)| Command::Wire(wire, is_on)));
        commands.extend(self.view.page.map(Command::Show));
        commands.extend(self.breakpoints.iter().map(|&address| Command::Break(address, true)));
        commands.extend(self.watchpoints.iter().map(|&access| Command::Watch(access, true)));
        commands
    }

    /// Its state, as the commands that would bring that about, and its past.
    pub fn save(&self) -> Ledger {
        let mut commands = self.switches();
        commands.extend(self.goal.map(Command::Run));
        commands.extend(self.view.selected.map(|place| Command::Select(Some(place))));
        commands.extend(self.view.picked.map(Command::Pick));
        commands.extend(self.view.top_line.map(|line| Command::Scroll(Some(line))));
        let mut ledger = Ledger::default();
        for command in commands {
            ledger.put("do", command);
        }
        self.past.save(&mut ledger);
        ledger
    }

    /// The console has been loaded already, and so has whether it is halted.
    pub fn load(
        &mut self,
        saved: &Ledger,
        program: &Program,
        console: &Console,
    ) -> Result<(), FileFault> {
        // The commands are given to a halted copy, so that they change nothing but the debugger.
        let mut copy = console.clone();
        let mut loaded = Self { is_halted: true, ..Self::new(console) };
        for entry in saved.all("do") {
            let command = Command::named(entry.rest(), program);
            loaded.carry_out(
                command.ok_or_else(|| entry.fault("there is no such command"))?,
                &mut copy,
            );
        }
        *self = Self { is_halted: self.is_halted, past: Past::load(saved, console)?, ..loaded };
        Ok(())
    }
}

impl Wire {
    pub fn is_on(self, console: &Console) -> bool {
        match self {
            Self::Paddle => console.board.paddle.is_some(),
            Self::StraightOutputs => console.board.has_straight_outputs,
        }
    }

    fn set(self, console: &mut Console, is_on: bool) {
        let board = &mut console.board;
        match self {
            Self::Paddle => board.paddle = is_on.then_some(board.paddle.unwrap_or(128)),
            Self::StraightOutputs => board.has_straight_outputs = is_on,
        }
    }
}

fn set_member<T: Ord>(set: &mut BTreeSet<T>, member: T, is_in: bool) {
    if is_in {
        set.insert(member);
    } else {
        set.remove(&member);
    }
}
