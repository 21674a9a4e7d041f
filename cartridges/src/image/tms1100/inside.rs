//! The TMS1100 as a debugger sees it.

use super::Tms1100;
use crate::image::Chip;
use crate::image::board::Board;
use crate::image::place::Role::{Inner, Input, Output};
use crate::image::place::{Access, Place, Register};

const O: Register = Register::new("o", 15, Output, "The O outputs, which carry the LCD's data");
const R: Register = Register::new("r", 0x7ff, Output, "The R outputs: piezo, paddle, LCD and keys");
const K: Register =
    Register::new("k", 15, Input, "The K inputs: the keypad's rows, and the paddle");

pub const REGISTERS: &[Register] = &[
    Register::new("pc", 0x7ff, Inner, "The next address: 64 times its page, plus its step"),
    Register::new("a", 15, Inner, "The accumulator"),
    Register::new("x", 7, Inner, "The row of RAM"),
    Register::new("y", 15, Inner, "The column of RAM"),
    Register::new("s", 1, Inner, "The status. A branch is taken only while it is 1"),
    Register::new("sl", 1, Inner, "The status latch"),
    Register::new("pb", 15, Inner, "The page buffer: the page that a branch will go to"),
    Register::new("cb", 1, Inner, "The chapter buffer: the chapter that a branch will go to"),
    Register::new("cs", 1, Inner, "The chapter to return to"),
    Register::new("cl", 1, Inner, "The call latch, which is 1 inside a call"),
    Register::new("sr", 63, Inner, "The program counter to return to"),
    O,
    R,
    K,
];

impl Tms1100 {
    pub fn register(&self, name: &str, board: &Board) -> u16 {
        match name {
            "pc" => Chip::Tms1100.address(self.offset()) as u16,
            "k" => self.k(board.now, board).into(),
            _ => self.registers().iter().find(|one| one.0 == name).map_or(0, |one| one.1),
        }
    }

    /// The value is within the register's range.
    pub fn set_register(&mut self, name: &str, value: u16, board: &mut Board) {
        let small = value as u8;
        match name {
            "pc" => self.offset = Chip::Tms1100.offset(value.into()),
            "a" => self.a = small,
            "x" => self.x = small,
            "y" => self.y = small,
            "s" => self.status = value == 1,
            "sl" => self.status_latch = value == 1,
            "pb" => self.page_buffer = small,
            "cb" => self.chapter_buffer = small,
            "cs" => self.saved_chapter = small,
            "cl" => self.is_in_call = value == 1,
            "sr" => self.return_pc = small,
            "o" => self.write_o(small, board.now, board),
            "r" => self.write_r(value, board.now, board),
            _ => {}
        }
    }

    /// The page, counted through both chapters, that a branch would go to now.
    pub fn branch_page(&self) -> usize {
        let page = if self.is_in_call { self.page() } else { self.page_buffer };
        usize::from(16 * self.chapter_buffer + page)
    }

    pub fn call_depth(&self) -> u8 {
        self.is_in_call.into()
    }

    /// What an instruction would read and write, of RAM and the ports.
    pub fn accesses(&self, opcode: u8) -> Vec<Access> {
        let cell = Place::Ram(usize::from(16 * self.x + self.y));
        match opcode {
            0x00 | 0x01 | 0x06 | 0x07 | 0x21 | 0x22 | 0x38..=0x3c | 0x3e | 0x3f => {
                vec![cell.read()]
            }
            0x24..=0x27 | 0x60..=0x6f => vec![cell.written()],
            0x03 | 0x30..=0x37 => vec![cell.written(), cell.read()],
            0x08 | 0x0e => vec![Place::Register(&K).read()],
            0x0a => vec![Place::Register(&O).written()],
            0x0c | 0x0d if self.x < 4 => vec![Place::Register(&R).written()],
            _ => Vec::new(),
        }
    }
}
