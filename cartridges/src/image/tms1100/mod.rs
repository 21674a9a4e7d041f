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

mod decoding;
mod inside;

use super::board::Board;
use super::opcodes::{CHAPTER, PAGE, next_offset, reversed};
use super::snapshot::{Listed, Snapshot};
use decoding::{DECODED, Operation};
pub use inside::REGISTERS;

const CLOCKS: u64 = 6;
/// From the start of an instruction to when it reads K, and to when it changes R or O.
const READ: u64 = 7;
const WRITE: u64 = 9;

#[derive(Clone)]
pub struct Tms1100 {
    /// Boxed, because an indexed array among the registers would pin them all in memory.
    pub ram: Box<[u8; 128]>,
    a: u8,
    x: u8,
    y: u8,
    /// Of the next instruction: its chapter, its page and the program counter in one number.
    offset: usize,
    page_buffer: u8,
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

#[expect(clippy::inline_always, reason = "see `run_until`")]
impl Tms1100 {
    pub fn new() -> Self {
        Self {
            ram: Box::new([0; 128]),
            a: 0,
            x: 0,
            y: 0,
            offset: 15 * PAGE,
            page_buffer: 15,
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
    pub fn offset(&self) -> usize {
        self.offset % (2 * CHAPTER)
    }

    fn chapter(&self) -> u8 {
        (self.offset / CHAPTER) as u8
    }

    fn page(&self) -> u8 {
        (self.offset % CHAPTER / PAGE) as u8
    }

    fn pc(&self) -> u8 {
        (self.offset % PAGE) as u8
    }

    fn go_to(&mut self, chapter: u8, page: u8, pc: u8) {
        self.offset = usize::from(chapter) * CHAPTER + usize::from(page) * PAGE + usize::from(pc);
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
        let mut chapter = self.chapter();
        let mut page = self.page();
        let mut pc = self.pc();
        let registers = [
            ("a", &mut self.a, 15),
            ("x", &mut self.x, 7),
            ("y", &mut self.y, 15),
            ("pc", &mut pc, 63),
            ("page", &mut page, 15),
            ("page-buffer", &mut self.page_buffer, 15),
            ("chapter", &mut chapter, 1),
            ("chapter-buffer", &mut self.chapter_buffer, 1),
            ("saved-chapter", &mut self.saved_chapter, 1),
            ("return-pc", &mut self.return_pc, 63),
            ("o", &mut self.o, 15),
            ("data", &mut self.data, 15),
        ];
        for (name, register, most) in registers {
            snapshot.number(name, register, 0..=most)?;
        }
        self.go_to(chapter, page, pc);
        snapshot.flag("is-in-call", &mut self.is_in_call)?;
        snapshot.flag("status", &mut self.status)?;
        snapshot.flag("status-latch", &mut self.status_latch)?;
        snapshot.number("r", &mut self.r, 0..=0x7ff)?;
        snapshot.number("charged-at", &mut self.charged_at, 0..=u128::MAX)?;
        snapshot.cells("ram", &mut *self.ram, 0..=15)
    }

    /// Runs instructions until the board's clock reaches `end`.
    pub fn run_until(&mut self, end: u64, rom: &[u8; 2048], board: &mut Board) {
        // Local copies stay in the host's registers, as long as every helper is inlined.
        let mut cpu = self.clone();
        let mut now = board.now;
        while now < end {
            cpu.step(now, rom, board);
            now += CLOCKS;
        }
        board.now = now;
        *self = cpu;
    }

    #[inline(always)]
    fn step(&mut self, now: u64, rom: &[u8; 2048], board: &mut Board) {
        let offset = self.offset();
        let (operation, operand) = DECODED[usize::from(rom[offset])];
        let a = self.a;
        let y = self.y;
        let was_true = std::mem::replace(&mut self.status, true);
        self.offset = next_offset(offset);
        match operation {
            Operation::Mnea => self.status = *self.m() != a,
            Operation::Alem => self.status = a <= *self.m(),
            Operation::Ynea => {
                self.status = y != a;
                self.status_latch = y != a;
            }
            Operation::Xma => self.a = std::mem::replace(self.m(), a),
            Operation::Dyn => self.y = self.add(y, 15),
            Operation::Iyc => self.y = self.add(y, 1),
            Operation::Amaac => self.a = self.add_to_m(a),
            Operation::Dman => self.a = self.add_to_m(15),
            Operation::Tka => self.a = self.k(now, board),
            Operation::Comx => self.x ^= 4,
            Operation::Tdo => {
                let entry = if board.has_straight_outputs { a } else { reversed(a, 4) };
                self.write_o(entry, now, board);
            }
            Operation::Comc => self.chapter_buffer ^= 1,
            Operation::Rstr if self.x < 4 => self.write_r(self.r & !(1 << y), now, board),
            Operation::Setr if self.x < 4 => self.write_r((self.r | (1 << y)) & 0x7ff, now, board),
            Operation::Knez => self.status = self.k(now, board) != 0,
            Operation::Retn => self.leave_call(),
            Operation::Ldp => self.page_buffer = operand,
            Operation::Tay => self.y = a,
            Operation::Tma => self.a = *self.m(),
            Operation::Tmy => self.y = *self.m(),
            Operation::Tya => self.a = y,
            Operation::Tamdyn => {
                *self.m() = a;
                self.y = self.add(y, 15);
            }
            Operation::Tamiyc => {
                *self.m() = a;
                self.y = self.add(y, 1);
            }
            Operation::Tamza => *self.m() = std::mem::take(&mut self.a),
            Operation::Tam => *self.m() = a,
            Operation::Ldx => self.x = operand,
            Operation::Sbit => *self.m() |= operand,
            Operation::Rbit => *self.m() &= !operand,
            Operation::Tbit1 => self.status = *self.m() & operand != 0,
            Operation::Saman => self.a = self.add_to_m(16 - a),
            Operation::Cpaiz => self.a = self.add(0, 16 - a),
            Operation::Imac => self.a = self.add_to_m(1),
            Operation::Mnez => self.status = *self.m() != 0,
            Operation::Tcy => self.y = operand,
            Operation::Ynec => self.status = y != operand,
            Operation::Tcmiy => {
                *self.m() = operand;
                self.y = (y + 1) & 15;
            }
            Operation::Anaac => self.a = self.add(a, operand),
            Operation::Cla => self.a = 0,
            Operation::Br if was_true => self.branch(operand),
            Operation::Call if was_true => self.call(operand),
            Operation::Rstr | Operation::Setr | Operation::Br | Operation::Call => {}
        }
    }

    /// The word of RAM that X and Y point at.
    fn m(&mut self) -> &mut u8 {
        &mut self.ram[usize::from(16 * self.x + self.y) % 128]
    }

    fn add_to_m(&mut self, addend: u8) -> u8 {
        let m = *self.m();
        self.add(m, addend)
    }

    /// The carry becomes the status.
    fn add(&mut self, a: u8, b: u8) -> u8 {
        self.status = a + b > 15;
        (a + b) & 15
    }

    /// Inside a call the page cannot change.
    fn branch(&mut self, pc: u8) {
        let page = if self.is_in_call { self.page() } else { self.page_buffer };
        self.go_to(self.chapter_buffer, page, pc);
    }

    /// The page buffer keeps the page to return to. A second call keeps the first one's place in
    /// its page, but loses that page.
    fn call(&mut self, pc: u8) {
        let own_page = self.page();
        if !self.is_in_call {
            self.return_pc = self.pc();
            self.saved_chapter = self.chapter();
        }
        self.branch(pc);
        self.page_buffer = own_page;
        self.is_in_call = true;
    }

    fn leave_call(&mut self) {
        if std::mem::take(&mut self.is_in_call) {
            self.go_to(self.saved_chapter, self.page_buffer, self.return_pc);
        } else {
            self.go_to(self.chapter(), self.page_buffer, self.pc());
        }
    }

    #[inline(always)]
    fn k(&self, now: u64, board: &Board) -> u8 {
        let rows = (0..3)
            .filter(|column| (self.r >> (8 + column)) & 1 == 1)
            .fold(0, |rows, column| rows | board.column(column));
        let is_charged = board.paddle.is_some()
            && self.r & 4 != 0
            && board.after(now + READ, 0) > self.charged_at;
        rows | (u8::from(is_charged) << 3)
    }

    #[inline(always)]
    fn write_o(&mut self, o: u8, now: u64, board: &mut Board) {
        self.o = o;
        self.data = o;
        self.write_r(self.r, now, board);
    }

    #[inline(always)]
    fn write_r(&mut self, r: u16, now: u64, board: &mut Board) {
        let at = now + WRITE;
        let line = |number: u8| (r >> number) & 1 == 1;
        if let Some(knob) = board.paddle.filter(|_| r & !self.r & 4 != 0) {
            self.charged_at = board.after(at, 500 + u64::from(knob) * 1500 / 255);
        }
        self.r = r;
        board.write_piezo(at, line(1), line(0));
        board.write_lcd(at, self.data, line(6), line(7));
    }
}
