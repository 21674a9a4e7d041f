//! A processor on its board, running an image.

use std::fmt::Write;

use fathom_machine::{Lcd, LevelChange, Options, Piezo, Ticks};

use super::board::{Board, key_bit};
use super::i8021::I8021;
use super::opcodes::{Instruction, PAGE};
use super::place::{Access, Place};
use super::snapshot::{Listed, Snapshot};
use super::tms1100::Tms1100;
use super::{Chip, Image};

/// A clock below this is in kilohertz.
const LEAST_HERTZ: u64 = 20_000;

/// An image running, an instruction or a frame at a time.
#[derive(Clone)]
pub struct Console {
    pub(super) image: Image,
    pub(super) board: Board,
    cpu: Cpu,
    frames: u64,
    /// The rows and columns that were held when this frame began.
    held: u32,
    /// How the last frame drove the LCD, as words and their shares of it.
    pub(super) drives: Vec<(u32, u32)>,
}

#[derive(Clone)]
enum Cpu {
    Tms1100(Tms1100),
    I8021(I8021),
}

impl Console {
    /// At power-on, wired by the options of a [`Label`](super::Label).
    #[expect(clippy::disallowed_methods, reason = "a caller may pass any options")]
    pub fn new(image: Image, options: &Options) -> Self {
        let clock = u64::from(options.number("clock").unwrap_or(500));
        let mut board = Board::default();
        board.hertz = if clock < LEAST_HERTZ { 1000 * clock } else { clock };
        board.paddle = (options.get("paddle") == "on").then_some(128);
        board.has_straight_outputs = options.get("pla") == "1";
        Self::on(image, board)
    }

    fn on(image: Image, mut board: Board) -> Self {
        let cpu = if image.chip == Chip::Tms1100 {
            Cpu::Tms1100(Tms1100::new())
        } else {
            Cpu::I8021(I8021::new(&mut board))
        };
        Self { image, board, cpu, frames: 0, held: 0, drives: Vec::new() }
    }

    /// Goes back to power-on, with the keys, the knob and the wiring as they are.
    pub(super) fn reset(&mut self) {
        let mut board = Board::default();
        board.hertz = self.board.hertz;
        board.take_inputs_of(&self.board);
        *self = Self::on(self.image.clone(), board);
    }

    /// Presses or releases one of the twelve keys, counted from 0 in reading order.
    pub fn set_key(&mut self, key: usize, is_down: bool) {
        let bit = key_bit(key % 12);
        self.board.keys = (self.board.keys & !bit) | if is_down { bit } else { 0 };
    }

    /// Turns the knob.
    pub fn set_knob(&mut self, position: u8) {
        self.board.paddle = self.board.paddle.map(|_| position);
    }

    /// The offset in the image of the next instruction.
    pub fn offset(&self) -> usize {
        match &self.cpu {
            Cpu::Tms1100(cpu) => cpu.offset(),
            Cpu::I8021(cpu) => cpu.offset(),
        }
    }

    /// Each register's name and value, the accumulator first.
    pub fn registers(&self) -> Vec<(&'static str, u16)> {
        match &self.cpu {
            Cpu::Tms1100(cpu) => cpu.registers(),
            Cpu::I8021(cpu) => cpu.registers(),
        }
    }

    /// Nibbles on a TMS1100, bytes on an 8021.
    pub fn ram(&self) -> &[u8] {
        match &self.cpu {
            Cpu::Tms1100(cpu) => &*cpu.ram,
            Cpu::I8021(cpu) => &*cpu.ram,
        }
    }

    /// The offset, the opcode, the accumulator, the other registers by name, and the LCD's words.
    pub fn state(&self) -> String {
        let offset = self.offset();
        let registers = self.registers();
        let mut line =
            format!("{offset:03x} {:02x} {:x}", self.image.bytes[offset], registers[0].1);
        for (name, value) in registers[1..]
            .iter()
            .map(|&(name, value)| (name, u32::from(value)))
            .chain([("lcd", self.board.driver.held)])
        {
            write!(line, " {name}={value:x}").ok();
        }
        line
    }

    /// The same, and then the next instruction in words, with any target as an offset.
    pub fn trace_line(&self) -> String {
        let target = |address| format!("${:03X}", self.image.chip.offset(address));
        format!("{}  {}", self.state(), self.instruction().text(target))
    }

    /// The address of the next instruction, as the assembler counts.
    pub(super) fn address(&self) -> usize {
        self.image.chip.address(self.offset())
    }

    /// The next instruction, with the target that the registers give it.
    pub(super) fn instruction(&self) -> Instruction {
        let page = match &self.cpu {
            Cpu::Tms1100(cpu) => cpu.branch_page(),
            Cpu::I8021(cpu) => cpu.offset() / PAGE,
        };
        self.image.instruction(self.address(), page)
    }

    /// What the next instruction will read and write.
    pub(super) fn accesses(&self) -> Vec<Access> {
        let opcode = self.image.bytes[self.offset()];
        match &self.cpu {
            Cpu::Tms1100(cpu) => cpu.accesses(opcode),
            Cpu::I8021(cpu) => cpu.accesses(opcode),
        }
    }

    /// How many calls have yet to return.
    pub(super) fn call_depth(&self) -> u8 {
        match &self.cpu {
            Cpu::Tms1100(cpu) => cpu.call_depth(),
            Cpu::I8021(cpu) => cpu.call_depth(),
        }
    }

    pub(super) fn get(&self, place: Place) -> u16 {
        match (place, &self.cpu) {
            (Place::Ram(cell), _) => self.ram()[cell].into(),
            (Place::Register(one), Cpu::Tms1100(cpu)) => cpu.register(one.name, &self.board),
            (Place::Register(one), Cpu::I8021(cpu)) => cpu.register(one.name, &self.board),
        }
    }

    /// The value is within the place's range.
    pub(super) fn set(&mut self, place: Place, value: u16) {
        let board = &mut self.board;
        match (place, &mut self.cpu) {
            (Place::Ram(cell), Cpu::Tms1100(cpu)) => cpu.ram[cell] = value as u8,
            (Place::Ram(cell), Cpu::I8021(cpu)) => cpu.ram[cell] = value as u8,
            (Place::Register(one), Cpu::Tms1100(cpu)) => cpu.set_register(one.name, value, board),
            (Place::Register(one), Cpu::I8021(cpu)) => cpu.set_register(one.name, value, board),
        }
    }

    fn start_of(&self, frame: u64) -> u64 {
        frame * self.board.hertz / Ticks::PER_SECOND
    }

    /// An instruction belongs to the frame in which it reads the keys: a TMS1100's does so 7 clocks
    /// in, and an 8021's by the end of its first cycle.
    fn last_call(&self) -> u64 {
        let lead = if self.image.chip == Chip::Tms1100 { 7 } else { 29 };
        ((self.frames + 1) * self.board.hertz - 1) / Ticks::PER_SECOND - lead
    }

    /// Whether the frame in hand has no instruction left.
    pub fn is_frame_over(&self) -> bool {
        self.board.now >= self.last_call()
    }

    /// Runs one instruction.
    pub fn step(&mut self) {
        self.run_until(self.board.now + 1);
    }

    fn run_until(&mut self, end: u64) {
        let rom = &*self.image.bytes;
        let board = &mut self.board;
        match &mut self.cpu {
            Cpu::Tms1100(cpu) => cpu.run_until(end, rom, board),
            Cpu::I8021(cpu) => cpu.run_until(end, rom, board),
        }
    }

    /// Runs until a time, with no LCD or piezo to tell of the frames that pass.
    pub(super) fn run_unseen(&mut self, end: u64) {
        while self.last_call() <= end {
            self.finish_frame(&mut Lcd::default(), &mut Piezo::default());
        }
        self.run_until(end);
    }

    /// Runs what is left of a sixtieth of a second, and drives the LCD and the piezo with all of it.
    pub fn finish_frame(&mut self, lcd: &mut Lcd, piezo: &mut Piezo) {
        let start = self.start_of(self.frames);
        let end = self.start_of(self.frames + 1);
        self.run_until(self.last_call());
        self.frames += 1;
        // In 2^40ths, so that a multiplication can stand in for each division.
        let per_clock = (1 << 40) / (end - start);
        let share = |at: u64, whole: u32| {
            ((at.saturating_sub(start) * per_clock) >> (40 - whole.ilog2())) as u32
        };
        self.drives.clear();
        let due = self.board.held_changes.partition_point(|&(at, _)| at < end);
        let mut since = 0;
        for (at, held) in self.board.held_changes.drain(..due) {
            let until = share(at, Lcd::WHOLE_TICK);
            self.drives.push((
                std::mem::replace(&mut self.held, held),
                until - std::mem::replace(&mut since, until),
            ));
        }
        self.drives.push((self.held, Lcd::WHOLE_TICK - since));
        self.hold_picture(lcd);
        let due = self.board.level_changes.partition_point(|&(at, _)| at < end);
        for (at, level) in self.board.level_changes.drain(..due) {
            piezo.set_level(LevelChange { at: share(at, 1 << 16) as u16, level });
        }
    }

    pub(super) fn snapshot(&mut self, snapshot: &mut Snapshot) -> Listed {
        snapshot.number("frames", &mut self.frames, 0..=Ticks::LATEST.0)?;
        snapshot.number("held", &mut self.held, 0..=u32::MAX)?;
        snapshot.pairs("drive", &mut self.drives, |entry| Ok((entry.word()?, entry.word()?)))?;
        let times = self.start_of(self.frames.saturating_sub(1))..=self.start_of(self.frames + 600);
        self.board.snapshot(snapshot, times)?;
        match &mut self.cpu {
            Cpu::Tms1100(cpu) => cpu.snapshot(snapshot),
            Cpu::I8021(cpu) => cpu.snapshot(snapshot),
        }
    }

    /// Drives the LCD as the last frame did.
    pub(super) fn hold_picture(&self, lcd: &mut Lcd) {
        for &(words, share) in &self.drives {
            lcd.drive((words >> 16) as u16, words as u16, share);
        }
    }
}
