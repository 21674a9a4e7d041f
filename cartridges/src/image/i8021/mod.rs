//! The Intel 8021, as a Microvision cartridge wires it.
//!
//! ```text
//!   P0.0 .. P0.2  keypad columns, right to left     P1.0 P1.1     LCD latch, clock
//!   P0.7 .. P0.4  keypad rows, top to bottom        P1.4 .. P1.7  LCD data
//!   P2.0 P2.1     piezo                             P2.2 P2.3     paddle charge, read on T1
//! ```
//!
//! It is a cut-down 8048, with one bank of registers and no interrupts. Undefined opcodes do nothing.

mod inside;

use super::board::Board;
use super::opcodes::I8021_CYCLES;
use super::snapshot::{Listed, Snapshot};
pub use inside::REGISTERS;

const CLOCKS_A_CYCLE: u64 = 30;
const STACK: usize = 8;

#[derive(Clone, Copy, PartialEq)]
enum Counting {
    Nothing,
    Cycles,
    /// With the level that T1 last had.
    Edges(bool),
}

#[derive(Clone)]
pub struct I8021 {
    /// Boxed, because an indexed array among the registers would pin them all in memory.
    pub ram: Box<[u8; 64]>,
    a: u8,
    carry: bool,
    half_carry: bool,
    stack_pointer: u8,
    pc: u16,
    timer: u8,
    prescaler: u8,
    timer_flag: bool,
    counting: Counting,
    ports: [u8; 3],
    /// When the paddle's capacitor will have charged.
    charged_at: u128,
}

#[expect(clippy::inline_always, reason = "see `run_until`")]
impl I8021 {
    pub fn new(board: &mut Board) -> Self {
        let mut cpu = Self {
            ram: Box::new([0; 64]),
            a: 0,
            carry: false,
            half_carry: false,
            stack_pointer: 0,
            pc: 0,
            timer: 0,
            prescaler: 0,
            timer_flag: false,
            counting: Counting::Nothing,
            ports: [0xff; 3],
            charged_at: 0,
        };
        cpu.write_port_1(0xff, board);
        cpu
    }

    /// The offset of the next instruction.
    pub fn offset(&self) -> usize {
        usize::from(self.pc) % 2048
    }

    fn flags(&self) -> u8 {
        (u8::from(self.carry) << 7) | (u8::from(self.half_carry) << 6)
    }

    pub fn registers(&self) -> Vec<(&'static str, u16)> {
        let registers = [
            ("a", self.a),
            ("psw", self.flags() | self.stack_pointer),
            ("p1", self.ports[1]),
            ("p2", self.ports[2]),
            ("t", self.timer),
            ("pre", self.prescaler),
            ("tf", self.timer_flag.into()),
        ];
        registers.into_iter().map(|(name, value)| (name, value.into())).collect()
    }

    pub fn snapshot(&mut self, snapshot: &mut Snapshot) -> Listed {
        use Counting::{Cycles, Edges, Nothing};
        let modes = [Nothing, Cycles, Edges(false), Edges(true)];
        let mut mode = modes.iter().position(|&mode| mode == self.counting).unwrap_or(0);
        snapshot.number("counting", &mut mode, 0..=3)?;
        self.counting = modes[mode];
        snapshot.number("a", &mut self.a, 0..=255)?;
        snapshot.number("pc", &mut self.pc, 0..=2047)?;
        snapshot.number("stack-pointer", &mut self.stack_pointer, 0..=7)?;
        snapshot.number("timer", &mut self.timer, 0..=255)?;
        snapshot.number("prescaler", &mut self.prescaler, 0..=31)?;
        snapshot.flag("carry", &mut self.carry)?;
        snapshot.flag("half-carry", &mut self.half_carry)?;
        snapshot.flag("timer-flag", &mut self.timer_flag)?;
        snapshot.number("charged-at", &mut self.charged_at, 0..=u128::MAX)?;
        snapshot.cells("ports", &mut self.ports, 0..=255)?;
        snapshot.cells("ram", &mut *self.ram, 0..=255)
    }

    /// Runs instructions until the board's clock reaches `end`.
    pub fn run_until(&mut self, end: u64, rom: &[u8; 2048], board: &mut Board) {
        // A local copy stays in the host's registers, as long as every helper is inlined.
        let mut cpu = self.clone();
        while board.now < end {
            cpu.step(rom, board);
        }
        *self = cpu;
    }

    fn step(&mut self, rom: &[u8; 2048], board: &mut Board) {
        let opcode = self.fetch(rom);
        let began = board.now;
        let a = self.a;
        let page = self.pc & 0x700;
        let cycles = I8021_CYCLES[usize::from(opcode)];
        self.count(cycles, board);
        board.now += CLOCKS_A_CYCLE * u64::from(cycles);
        let place = self.operand_place(opcode);
        let m = self.ram[place];
        match opcode {
            0x10 | 0x11 | 0x18..=0x1f => self.ram[place] = m.wrapping_add(1),
            0x20 | 0x21 | 0x28..=0x2f => (self.a, self.ram[place]) = (m, a),
            0x30 | 0x31 => {
                self.a = (a & 0xf0) | (m & 15);
                self.ram[place] = (m & 0xf0) | (a & 15);
            }
            0x40 | 0x41 | 0x48..=0x4f => self.a |= m,
            0x50 | 0x51 | 0x58..=0x5f => self.a &= m,
            0xd0 | 0xd1 | 0xd8..=0xdf => self.a ^= m,
            0x60 | 0x61 | 0x68..=0x6f => self.add(m, false),
            0x70 | 0x71 | 0x78..=0x7f => self.add(m, self.carry),
            0xf0 | 0xf1 | 0xf8..=0xff => self.a = m,
            0xa0 | 0xa1 | 0xa8..=0xaf => self.ram[place] = a,
            0xb0 | 0xb1 | 0xb8..=0xbf => self.ram[place] = self.fetch(rom),
            0x43 => self.a |= self.fetch(rom),
            0x53 => self.a &= self.fetch(rom),
            0xd3 => self.a ^= self.fetch(rom),
            0x23 => self.a = self.fetch(rom),
            0x03 | 0x13 => {
                let operand = self.fetch(rom);
                self.add(operand, opcode == 0x13 && self.carry);
            }
            0x07 => self.a = a.wrapping_sub(1),
            0x17 => self.a = a.wrapping_add(1),
            0x27 => self.a = 0,
            0x37 => self.a = !a,
            0x47 => self.a = a.rotate_left(4),
            0x57 => self.adjust_for_decimal(),
            0x77 => self.a = a.rotate_right(1),
            0xe7 => self.a = a.rotate_left(1),
            0x67 => (self.a, self.carry) = ((a >> 1) | (u8::from(self.carry) << 7), a & 1 == 1),
            0xf7 => (self.a, self.carry) = ((a << 1) | u8::from(self.carry), a >= 0x80),
            0x97 => self.carry = false,
            0xa7 => self.carry ^= true,
            0x83 => self.leave_call(),
            0xa3 => self.a = rom[usize::from(page | u16::from(a))],
            0xb3 => self.pc = page | u16::from(rom[usize::from(page | u16::from(a))]),
            0xe8..=0xef => {
                self.ram[place] = m.wrapping_sub(1);
                self.jump_if(m != 1, rom);
            }
            0xc6 | 0x96 => self.jump_if((a == 0) == (opcode == 0xc6), rom),
            0xf6 | 0xe6 => self.jump_if(self.carry == (opcode == 0xf6), rom),
            0x56 | 0x46 => self.jump_if(self.t1(began, board) == (opcode == 0x56), rom),
            0x16 => {
                let has_overflowed = std::mem::take(&mut self.timer_flag);
                self.jump_if(has_overflowed, rom);
            }
            0x08 => self.a = self.read_keypad(board),
            0x09 => self.a = self.ports[1],
            0x0a => self.a = self.ports[2],
            0x90 => self.ports[0] = a,
            0x39 => self.write_port_1(a, board),
            0x3a => self.write_port_2(a, board),
            0x42 => self.a = self.timer,
            0x62 => self.timer = a,
            0x55 => (self.counting, self.prescaler) = (Counting::Cycles, 0),
            0x45 if !matches!(self.counting, Counting::Edges(_)) => {
                self.counting = Counting::Edges(self.t1(began, board));
            }
            0x65 => self.counting = Counting::Nothing,
            0x0c..=0x0f => self.expander(opcode, 0, board),
            0x3c..=0x3f => self.expander(opcode, 1, board),
            0x8c..=0x8f => self.expander(opcode, 2, board),
            0x9c..=0x9f => self.expander(opcode, 3, board),
            0x04 | 0x24 | 0x44 | 0x64 | 0x84 | 0xa4 | 0xc4 | 0xe4 => {
                self.pc = self.far_target(opcode, rom);
            }
            0x14 | 0x34 | 0x54 | 0x74 | 0x94 | 0xb4 | 0xd4 | 0xf4 => self.call(opcode, rom),
            _ => {}
        }
    }

    /// The cell of RAM that an opcode's `Rn` or `@Rn` stands for.
    #[inline(always)]
    fn operand_place(&self, opcode: u8) -> usize {
        let is_direct = opcode & 8 != 0;
        usize::from(if is_direct { opcode & 7 } else { self.ram[usize::from(opcode & 1)] & 63 })
    }

    fn fetch(&mut self, rom: &[u8; 2048]) -> u8 {
        let byte = rom[self.offset()];
        self.pc = (self.pc + 1) % 2048;
        byte
    }

    /// An instruction's cycles pass before it takes effect.
    fn count(&mut self, cycles: u8, board: &Board) {
        let counts = match self.counting {
            Counting::Nothing => return,
            Counting::Cycles => {
                let has_wrapped = self.prescaler + cycles >= 32;
                self.prescaler = (self.prescaler + cycles) % 32;
                has_wrapped
            }
            Counting::Edges(was_high) => {
                let is_high = self.t1(board.now, board);
                self.counting = Counting::Edges(is_high);
                was_high && !is_high
            }
        };
        self.timer = self.timer.wrapping_add(counts.into());
        self.timer_flag |= counts && self.timer == 0;
    }

    fn add(&mut self, operand: u8, carry: bool) {
        self.half_carry = (self.a & 15) + (operand & 15) + u8::from(carry) > 15;
        (self.a, self.carry) = self.a.carrying_add(operand, carry);
    }

    fn adjust_for_decimal(&mut self) {
        if self.a & 15 > 9 || self.half_carry {
            self.carry |= self.a > 0xf9;
            self.a = self.a.wrapping_add(6);
        }
        if self.a >> 4 > 9 || self.carry {
            self.a = self.a.wrapping_add(0x60);
            self.carry = true;
        }
    }

    /// Within the page of the operand.
    fn jump_if(&mut self, holds: bool, rom: &[u8; 2048]) {
        let target = (self.pc & 0x700) | u16::from(self.fetch(rom));
        if holds {
            self.pc = target;
        }
    }

    fn far_target(&mut self, opcode: u8, rom: &[u8; 2048]) -> u16 {
        u16::from_be_bytes([opcode >> 5, self.fetch(rom)])
    }

    fn call(&mut self, opcode: u8, rom: &[u8; 2048]) {
        let target = self.far_target(opcode, rom);
        let slot = STACK + 2 * usize::from(self.stack_pointer % 8);
        let [high, low] = self.pc.to_be_bytes();
        (self.ram[slot], self.ram[slot + 1]) = (low, high | self.flags());
        self.stack_pointer = (self.stack_pointer + 1) % 8;
        self.pc = target;
    }

    fn leave_call(&mut self) {
        self.stack_pointer = (self.stack_pointer + 7) % 8;
        let slot = STACK + 2 * usize::from(self.stack_pointer);
        self.pc = u16::from_be_bytes([self.ram[slot + 1] & 7, self.ram[slot]]);
    }

    /// A key joins its row to its column, and either pulls the other low.
    #[inline(always)]
    fn read_keypad(&self, board: &Board) -> u8 {
        let latch = self.ports[0];
        (0..3).fold(latch, |pins, column| {
            let rows = board.column(column) << 4;
            let by_rows = if rows & !latch == 0 { 0 } else { 1 << column };
            pins & !by_rows & !(if (latch >> column) & 1 == 0 { rows } else { 0 })
        })
    }

    /// It falls in the last cycle of the paddle's delay.
    #[inline(always)]
    fn t1(&self, at: u64, board: &Board) -> bool {
        board.paddle.is_none()
            || self.ports[2] & 0x0c != 0
            || board.after(at + CLOCKS_A_CYCLE, 0) < self.charged_at
    }

    /// No expander is fitted, but its signals still reach the low half of port 2.
    #[inline(always)]
    fn expander(&mut self, opcode: u8, kind: u8, board: &mut Board) {
        let high = self.ports[2] & 0xf0;
        self.write_port_2(high | (4 * kind) | (opcode & 3), board);
        self.a = if kind == 0 { 15 } else { self.a };
        self.write_port_2(high | (self.a & 15), board);
    }

    #[inline(always)]
    fn write_port_1(&mut self, value: u8, board: &mut Board) {
        self.ports[1] = value;
        board.write_lcd(board.now, value >> 4, value & 1 != 0, value & 2 != 0);
    }

    #[inline(always)]
    fn write_port_2(&mut self, value: u8, board: &mut Board) {
        let before = std::mem::replace(&mut self.ports[2], value);
        board.write_piezo(board.now, value & 1 != 0, value & 2 != 0);
        if let Some(knob) = board.paddle.filter(|_| value & 0x0c == 0 && before & 0x0c != 0) {
            self.charged_at = board.after(board.now, 10 + u64::from(255 - knob) * 990 / 255);
        }
    }
}
