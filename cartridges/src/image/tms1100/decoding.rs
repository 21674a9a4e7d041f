//! What each opcode does, worked out at compile time so that running it takes one look-up.

use crate::image::opcodes::reversed;

/// The instructions, by their names in TI's data manual.
#[derive(Clone, Copy)]
#[rustfmt::skip]
pub enum Operation {
    Mnea, Alem, Ynea, Xma, Dyn, Iyc, Amaac, Dman, Tka, Comx, Tdo, Comc, Rstr, Setr, Knez, Retn,
    Ldp, Tay, Tma, Tmy, Tya, Tamdyn, Tamiyc, Tamza, Tam, Ldx, Sbit, Rbit, Tbit1,
    Saman, Cpaiz, Imac, Mnez, Tcy, Ynec, Tcmiy, Anaac, Cla, Br, Call,
}

/// Each opcode's operation, with its constant, its bit as a mask, or its branch's program counter.
pub const DECODED: [(Operation, u8); 256] = {
    let mut decoded = [(Operation::Mnea, 0); 256];
    let mut opcode = 0;
    while opcode < 256 {
        decoded[opcode] = decode(opcode as u8);
        opcode += 1;
    }
    decoded
};

const fn decode(opcode: u8) -> (Operation, u8) {
    #[allow(clippy::enum_glob_use, reason = "every one is used just below")]
    use Operation::*;
    let constant = reversed(opcode, 4);
    let bit = 1 << reversed(opcode, 2);
    let place = opcode as usize % 16;
    let first_sixteen = [
        Mnea, Alem, Ynea, Xma, Dyn, Iyc, Amaac, Dman, Tka, Comx, Tdo, Comc, Rstr, Setr, Knez, Retn,
    ];
    match opcode {
        0x00..=0x0f => (first_sixteen[place], 0),
        0x10..=0x1f => (Ldp, constant),
        0x20..=0x27 => ([Tay, Tma, Tmy, Tya, Tamdyn, Tamiyc, Tamza, Tam][place], 0),
        0x28..=0x2f => (Ldx, reversed(opcode, 3)),
        0x30..=0x3b => ([Sbit, Rbit, Tbit1][place / 4], bit),
        0x3c..=0x3f => ([Saman, Cpaiz, Imac, Mnez][place % 4], 0),
        0x40..=0x4f => (Tcy, constant),
        0x50..=0x5f => (Ynec, constant),
        0x60..=0x6f => (Tcmiy, constant),
        0x70..=0x7e => (Anaac, constant + 1),
        0x7f => (Cla, 0),
        0x80..=0xbf => (Br, opcode % 64),
        0xc0..=0xff => (Call, opcode % 64),
    }
}
