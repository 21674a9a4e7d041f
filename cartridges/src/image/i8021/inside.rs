//! The Intel 8021 as a debugger sees it.

use super::{I8021, STACK};
use crate::image::board::Board;
use crate::image::place::Role::{Inner, Input, Port};
use crate::image::place::{Access, Place, Register};

const P0: Register = Register::new("p0", 255, Port, "Port 0: the keypad");
const P1: Register = Register::new("p1", 255, Port, "Port 1: the LCD");
const P2: Register = Register::new("p2", 255, Port, "Port 2: the piezo, and the paddle's charge");
const T1: Register =
    Register::new("t1", 1, Input, "The T1 input, which falls when the paddle has charged");

pub const REGISTERS: &[Register] = &[
    Register::new("pc", 0x3ff, Inner, "The address of the next instruction"),
    Register::new("a", 255, Inner, "The accumulator"),
    Register::new("c", 1, Inner, "The carry"),
    Register::new("ac", 1, Inner, "The carry out of the low four bits"),
    Register::new("sp", 7, Inner, "The stack pointer. The stack is RAM $08 to $17"),
    Register::new("t", 255, Inner, "The timer"),
    Register::new("pre", 31, Inner, "The timer's prescaler"),
    Register::new("tf", 1, Inner, "The timer's flag, which its overflow sets"),
    P0,
    P1,
    P2,
    T1,
];

impl I8021 {
    pub fn register(&self, name: &str, board: &Board) -> u16 {
        match name {
            "pc" => self.pc,
            "c" => self.carry.into(),
            "ac" => self.half_carry.into(),
            "sp" => self.stack_pointer.into(),
            "p0" => self.ports[0].into(),
            "t1" => self.t1(board.now, board).into(),
            _ => self.registers().iter().find(|one| one.0 == name).map_or(0, |one| one.1),
        }
    }

    /// The value is within the register's range.
    pub fn set_register(&mut self, name: &str, value: u16, board: &mut Board) {
        let byte = value as u8;
        match name {
            "pc" => self.pc = value,
            "a" => self.a = byte,
            "c" => self.carry = value == 1,
            "ac" => self.half_carry = value == 1,
            "sp" => self.stack_pointer = byte,
            "t" => self.timer = byte,
            "pre" => self.prescaler = byte,
            "tf" => self.timer_flag = value == 1,
            "p0" => self.ports[0] = byte,
            "p1" => self.write_port_1(byte, board),
            "p2" => self.write_port_2(byte, board),
            _ => {}
        }
    }

    pub fn call_depth(&self) -> u8 {
        self.stack_pointer
    }

    /// What an instruction would read and write, of RAM and the ports.
    pub fn accesses(&self, opcode: u8) -> Vec<Access> {
        let port = Place::Register;
        let stack_slot = |pointer: u8| {
            let low = STACK + 2 * usize::from(pointer % 8);
            [Place::Ram(low), Place::Ram(low + 1)]
        };
        match opcode {
            0x08 => vec![port(&P0).read()],
            0x09 => vec![port(&P1).read()],
            0x0a => vec![port(&P2).read()],
            0x90 => vec![port(&P0).written()],
            0x39 => vec![port(&P1).written()],
            0x3a | 0x0c..=0x0f | 0x3c..=0x3f | 0x8c..=0x8f | 0x9c..=0x9f => {
                vec![port(&P2).written()]
            }
            0x46 | 0x56 => vec![port(&T1).read()],
            0x83 => stack_slot(self.stack_pointer + 7).map(Place::read).into(),
            _ if opcode % 32 == 0x14 => stack_slot(self.stack_pointer).map(Place::written).into(),
            _ => self.accesses_of_operand(opcode),
        }
    }

    /// The same for an instruction whose operand is `Rn` or `@Rn`.
    fn accesses_of_operand(&self, opcode: u8) -> Vec<Access> {
        let is_direct = opcode & 8 != 0;
        let cell = Place::Ram(self.operand_place(opcode));
        let mut accesses = match opcode / 16 {
            _ if !is_direct && opcode % 16 > 1 => Vec::new(),
            1..=3 => vec![cell.written(), cell.read()],
            0xe if is_direct => vec![cell.written(), cell.read()],
            4..=7 | 0xd | 0xf => vec![cell.read()],
            0xa | 0xb => vec![cell.written()],
            _ => Vec::new(),
        };
        if !is_direct && !accesses.is_empty() {
            accesses.push(Place::Ram(usize::from(opcode & 1)).read());
        }
        accesses
    }
}
