//! The Texas Instruments TMS1100, as a Microvision cartridge wires it.
//!
//! ```text
//!   R0 R1   piezo            R8 R9 R10   keypad columns, right to left
//!   R2      paddle charge    K8 .. K1    keypad rows, top to bottom; K8 is also the paddle
//!   R6 R7   LCD latch, clock O0 .. O3    LCD data
//! ```
//!
//! The program counter is a shift register, so it visits a page in a scrambled order. A test sets
//! the status for the next instruction alone, and branches are taken only on a true status.

use super::board::Board;
use super::opcodes::{next_pc, reversed};
use super::snapshot::{Listed, Snapshot};

const CLOCKS: u64 = 6;
/// From the start of an instruction to when it reads K, and to when it changes R or O.
const READ: u64 = 7;
const WRITE: u64 = 9;

#[derive(Clone)]
pub struct Tms1100 {
    pub ram: [u8; 128],
    a: u8,
    x: u8,
    y: u8,
    pc: u8,
    page: u8,
    page_buffer: u8,
    chapter: u8,
    chapter_buffer: u8,
    saved_chapter: u8,
    return_pc: u8,
    is_in_call: bool,
    status: bool,
    status_latch: bool,
    r: u16,
    o: u8,
    /// The LCD's data lines, which stay high until the first output.
    data: u8,
    /// When the paddle's capacitor will have charged.
    charged_at: u128,
}

impl Tms1100 {
    pub fn new() -> Self {
        Self {
            ram: [0; 128],
            a: 0,
            x: 0,
            y: 0,
            pc: 0,
            page: 15,
            page_buffer: 15,
            chapter: 0,
            chapter_buffer: 0,
            saved_chapter: 0,
            return_pc: 0,
            is_in_call: false,
            status: true,
            status_latch: false,
            r: 0,
            o: 0,
            data: 15,
            charged_at: 0,
        }
    }

    /// The offset of the next instruction.
    pub fn address(&self) -> usize {
        (usize::from(self.chapter) * 1024 + usize::from(self.page) * 64 + usize::from(self.pc))
            % 2048
    }

    pub fn registers(&self) -> Vec<(&'static str, u16)> {
        let small = [
            ("a", self.a),
            ("x", self.x),
            ("y", self.y),
            ("s", self.status.into()),
            ("sl", self.status_latch.into()),
            ("pb", self.page_buffer),
            ("cb", self.chapter_buffer),
            ("cs", self.saved_chapter),
            ("cl", self.is_in_call.into()),
            ("sr", self.return_pc),
            ("o", self.o),
        ];
        small.into_iter().map(|(name, value)| (name, value.into())).chain([("r", self.r)]).collect()
    }

    pub fn snapshot(&mut self, snapshot: &mut Snapshot) -> Listed {
        let registers = [
            ("a", &mut self.a, 15),
            ("x", &mut self.x, 7),
            ("y", &mut self.y, 15),
            ("pc", &mut self.pc, 63),
            ("page", &mut self.page, 15),
            ("page-buffer", &mut self.page_buffer, 15),
            ("chapter", &mut self.chapter, 1),
            ("chapter-buffer", &mut self.chapter_buffer, 1),
            ("saved-chapter", &mut self.saved_chapter, 1),
            ("return-pc", &mut self.return_pc, 63),
            ("o", &mut self.o, 15),
            ("data", &mut self.data, 15),
        ];
        for (name, register, most) in registers {
            snapshot.number(name, register, 0..=most)?;
        }
        snapshot.flag("is-in-call", &mut self.is_in_call)?;
        snapshot.flag("status", &mut self.status)?;
        snapshot.flag("status-latch", &mut self.status_latch)?;
        snapshot.number("r", &mut self.r, 0..=0x7ff)?;
        snapshot.number("charged-at", &mut self.charged_at, 0..=u128::MAX)?;
        snapshot.cells("ram", &mut self.ram, 0..=15)
    }

    #[inline]
    pub fn step(&mut self, rom: &[u8; 2048], board: &mut Board) {
        let opcode = rom[self.address()];
        let place = usize::from(16 * self.x + self.y) % 128;
        let a = self.a;
        let y = self.y;
        let m = self.ram[place];
        let constant = reversed(opcode, 4);
        let bit = 1 << reversed(opcode, 2);
        let was_true = std::mem::replace(&mut self.status, true);
        self.pc = next_pc(self.pc);
        match opcode {
            0x00 => self.status = m != a,
            0x01 => self.status = a <= m,
            0x02 => (self.status, self.status_latch) = (y != a, y != a),
            0x03 => (self.a, self.ram[place]) = (m, a),
            0x04 => self.y = self.add(y, 15),
            0x05 => self.y = self.add(y, 1),
            0x06 => self.a = self.add(a, m),
            0x07 => self.a = self.add(m, 15),
            0x08 => self.a = self.k(board),
            0x09 => self.x ^= 4,
            0x0a => {
                self.o = if board.has_straight_outputs { a } else { reversed(a, 4) };
                self.data = self.o;
                self.write(self.r, board);
            }
            0x0b => self.chapter_buffer ^= 1,
            0x0c if self.x < 4 => self.write(self.r & !(1 << y), board),
            0x0d if self.x < 4 => self.write((self.r | (1 << y)) & 0x7ff, board),
            0x0e => self.status = self.k(board) != 0,
            0x0f => self.leave_call(),
            0x10..=0x1f => self.page_buffer = constant,
            0x20 => self.y = a,
            0x21 => self.a = m,
            0x22 => self.y = m,
            0x23 => self.a = y,
            0x24 => (self.ram[place], self.y) = (a, self.add(y, 15)),
            0x25 => (self.ram[place], self.y) = (a, self.add(y, 1)),
            0x26 => (self.ram[place], self.a) = (a, 0),
            0x27 => self.ram[place] = a,
            0x28..=0x2f => self.x = reversed(opcode, 3),
            0x30..=0x33 => self.ram[place] |= bit,
            0x34..=0x37 => self.ram[place] &= !bit,
            0x38..=0x3b => self.status = m & bit != 0,
            0x3c => self.a = self.add(m, 16 - a),
            0x3d => self.a = self.add(0, 16 - a),
            0x3e => self.a = self.add(m, 1),
            0x3f => self.status = m != 0,
            0x40..=0x4f => self.y = constant,
            0x50..=0x5f => self.status = y != constant,
            0x60..=0x6f => (self.ram[place], self.y) = (constant, (y + 1) & 15),
            0x70..=0x7e => self.a = self.add(a, constant + 1),
            0x7f => self.a = 0,
            0x80..=0xff if was_true => self.branch(opcode),
            _ => {}
        }
        board.now += CLOCKS;
    }

    /// The carry becomes the status.
    fn add(&mut self, a: u8, b: u8) -> u8 {
        self.status = a + b > 15;
        (a + b) & 15
    }

    /// Inside a call the page cannot change, and a second call loses no return address but gains none.
    fn branch(&mut self, opcode: u8) {
        match (opcode >= 0xc0, self.is_in_call) {
            (false, false) => self.page = self.page_buffer,
            (false, true) => {}
            (true, false) => {
                self.return_pc = self.pc;
                self.saved_chapter = self.chapter;
                self.is_in_call = true;
                std::mem::swap(&mut self.page, &mut self.page_buffer);
            }
            (true, true) => self.page_buffer = self.page,
        }
        self.chapter = self.chapter_buffer;
        self.pc = opcode & 63;
    }

    fn leave_call(&mut self) {
        self.page = self.page_buffer;
        if std::mem::take(&mut self.is_in_call) {
            self.pc = self.return_pc;
            self.chapter = self.saved_chapter;
        }
    }

    fn k(&self, board: &Board) -> u8 {
        let rows = (0..3)
            .filter(|column| (self.r >> (8 + column)) & 1 == 1)
            .fold(0, |rows, column| rows | board.column(column));
        let is_charged = board.paddle.is_some()
            && self.r & 4 != 0
            && board.after(board.now + READ, 0) > self.charged_at;
        rows | (u8::from(is_charged) << 3)
    }

    fn write(&mut self, r: u16, board: &mut Board) {
        let at = board.now + WRITE;
        let line = |number: u8| (r >> number) & 1 == 1;
        if let Some(knob) = board.paddle.filter(|_| r & !self.r & 4 != 0) {
            self.charged_at = board.after(at, 500 + u64::from(knob) * 1500 / 255);
        }
        self.r = r;
        board.write_piezo(at, line(1), line(0));
        board.write_lcd(at, self.data, line(6), line(7));
    }
}
