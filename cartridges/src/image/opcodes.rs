//! What each opcode is called, for the disassembler and the assembler alike.

use super::{Chip, Image};

/// How many addresses a TMS1100's page has.
pub const PAGE: usize = 64;
/// The same for one of its two chapters.
pub const CHAPTER: usize = 16 * PAGE;

/// An instruction as it is written: fixed words, and then perhaps an operand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Form {
    /// Such as `MOV R3,#` or `TCY `.
    pub words: String,
    /// What follows them.
    pub operand: Operand,
}

/// What follows an instruction's fixed words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operand {
    /// Nothing.
    None,
    /// A number that the opcode itself holds.
    Constant(u8),
    /// A TMS1100 branch to this step of a page, counted in the order of execution.
    Step(u8),
    /// The next byte.
    Byte,
    /// The next byte, as an address in its own page.
    NearAddress,
    /// The next byte, as an address in this page.
    FarAddress(u8),
}

/// The low `bits` of a TMS1100 opcode, which are stored backwards.
pub(super) const fn reversed(byte: u8, bits: u8) -> u8 {
    REVERSED[byte as usize % 16] >> (4 - bits)
}

const REVERSED: [u8; 16] = [0, 8, 4, 12, 2, 10, 6, 14, 1, 9, 5, 13, 3, 11, 7, 15];

/// The TMS1100's program counter at each step of a page.
const PAGE_ORDER: [u8; 64] = {
    let mut order = [0; 64];
    let mut step = 1;
    while step < 64 {
        let pc = order[step - 1];
        let feedback = ((pc >> 5) == (pc >> 4) & 1) != (pc & 0x1f == 0x1f);
        order[step] = ((pc << 1) & 63) | feedback as u8;
        step += 1;
    }
    order
};

/// The other way round.
const STEPS: [u8; 64] = {
    let mut steps = [0; 64];
    let mut step = 0;
    while step < 64 {
        steps[PAGE_ORDER[step] as usize] = step as u8;
        step += 1;
    }
    steps
};

const NEXT_OFFSETS: [u16; 2 * CHAPTER] = {
    let mut next = [0; 2 * CHAPTER];
    let mut offset = 0;
    while offset < next.len() {
        let step = STEPS[offset % PAGE] as usize;
        next[offset] = (offset / PAGE * PAGE) as u16 + PAGE_ORDER[(step + 1) % PAGE] as u16;
        offset += 1;
    }
    next
};

/// The offset that a TMS1100 goes on to from another, unless it branches.
pub(super) fn next_offset(offset: usize) -> usize {
    NEXT_OFFSETS[offset].into()
}

/// The address after one of a TMS1100, which runs round within its page.
pub(super) fn next_in_page(address: usize) -> usize {
    address / PAGE * PAGE + (address + 1) % PAGE
}

/// A row for each high nibble.
pub(super) const I8021_CYCLES: [u8; 256] = {
    let rows = b"1112211122212222 1112212111111111 1112211111111111 1111211112212222 1112212111111111 1112212111111111 \
                 1111211111111111 1111211111111111 1112211111112222 2111212111112222 1112211111111111 2212211122222222 \
                 1111212111111111 1112211111111111 1111212122222222 1111212111111111";
    let mut cycles = [0; 256];
    let mut opcode = 0;
    while opcode < 256 {
        cycles[opcode] = rows[opcode + opcode / 16] - b'0';
        opcode += 1;
    }
    cycles
};

#[doc(hidden)]
impl Chip {
    /// Where an address is in an image. A TMS1100 address is 64 times its page plus its step.
    pub fn offset(self, address: usize) -> usize {
        if self == Self::Tms1100 {
            address / 64 * 64 + usize::from(PAGE_ORDER[address % 64])
        } else {
            address
        }
    }

    /// The address at an offset.
    pub fn address(self, offset: usize) -> usize {
        if self == Self::Tms1100 {
            offset / 64 * 64 + usize::from(step_of(offset as u8))
        } else {
            offset
        }
    }

    /// The address of the first instruction after power-on.
    pub fn first_address(self) -> usize {
        if self == Self::Tms1100 { 15 * PAGE } else { 0 }
    }

    /// How an opcode is written, unless it is undefined.
    pub fn form(self, opcode: u8) -> Option<Form> {
        let (words, operand) = if self == Self::Tms1100 { tms1100(opcode) } else { i8021(opcode)? };
        Some(Form { words, operand })
    }
}

pub(super) fn step_of(pc: u8) -> u8 {
    STEPS[usize::from(pc) % PAGE]
}

fn tms1100(opcode: u8) -> (String, Operand) {
    let plain = |names: &str, first: u8| {
        (names.split(' ').nth((opcode - first).into()).unwrap_or_default().into(), Operand::None)
    };
    let with = |name: &str, bits| (format!("{name} "), Operand::Constant(reversed(opcode, bits)));
    match opcode {
        0x00..=0x0f => {
            plain("MNEA ALEM YNEA XMA DYN IYC AMAAC DMAN TKA COMX TDO COMC RSTR SETR KNEZ RETN", 0)
        }
        0x10..=0x1f => with("LDP", 4),
        0x20..=0x27 => plain("TAY TMA TMY TYA TAMDYN TAMIYC TAMZA TAM", 0x20),
        0x28..=0x2f => with("LDX", 3),
        0x30..=0x3b => with(["SBIT", "RBIT", "TBIT1"][usize::from(opcode - 0x30) / 4], 2),
        0x3c..=0x3f => plain("SAMAN CPAIZ IMAC MNEZ", 0x3c),
        0x40..=0x6f => with(["TCY", "YNEC", "TCMIY"][usize::from(opcode / 16 - 4)], 4),
        0x70..=0x7e => (format!("A{}AAC", reversed(opcode, 4) + 1), Operand::None),
        0x7f => plain("CLA", 0x7f),
        _ => (if opcode < 0xc0 { "BR " } else { "CALL " }.into(), Operand::Step(step_of(opcode))),
    }
}

/// `*` is the register, `n` a byte and `p` an address in the page.
const I8021_BY_OPERAND: [&str; 16] = [
    "", "INC *", "XCH A,*", "", "ORL A,*", "ANL A,*", "ADD A,*", "ADDC A,*", "", "", "MOV *,A",
    "MOV *,#n", "", "XRL A,*", "", "MOV A,*",
];
const I8021_OTHERS: &str = "00 NOP;03 ADD A,#n;07 DEC A;08 IN A,P0;09 IN A,P1;0a IN A,P2;13 ADDC A,#n;16 JTF p;17 INC A;\
    23 MOV A,#n;27 CLR A;30 XCHD A,@R0;31 XCHD A,@R1;37 CPL A;39 OUTL P1,A;3a OUTL P2,A;42 MOV A,T;43 ORL A,#n;45 STRT CNT;\
    46 JNT1 p;47 SWAP A;53 ANL A,#n;55 STRT T;56 JT1 p;57 DA A;62 MOV T,A;65 STOP TCNT;67 RRC A;77 RR A;83 RET;90 OUTL P0,A;\
    96 JNZ p;97 CLR C;a3 MOVP A,@A;a7 CPL C;b3 JMPP @A;c6 JZ p;d3 XRL A,#n;e6 JNC p;e7 RL A;f6 JC p;f7 RLC A";

fn i8021(opcode: u8) -> Option<(String, Operand)> {
    let port = 4 + opcode % 4;
    let family = I8021_BY_OPERAND[usize::from(opcode / 16)];
    let text = match (opcode / 16, opcode % 16) {
        (high, 4) => {
            return Some((
                if high % 2 == 0 { "JMP " } else { "CALL " }.into(),
                Operand::FarAddress(high / 2),
            ));
        }
        (_, low @ 0..=1) if !family.is_empty() => family.replace('*', &format!("@R{low}")),
        (_, low @ 8..) if !family.is_empty() => family.replace('*', &format!("R{}", low - 8)),
        (0xe, low @ 8..) => format!("DJNZ R{},p", low - 8),
        (0, 12..) => format!("MOVD A,P{port}"),
        (3, 12..) => format!("MOVD P{port},A"),
        (8, 12..) => format!("ORLD P{port},A"),
        (9, 12..) => format!("ANLD P{port},A"),
        _ => I8021_OTHERS
            .split(';')
            .find_map(|entry| entry.strip_prefix(&format!("{opcode:02x} ")))?
            .into(),
    };
    let operand = [('n', Operand::Byte), ('p', Operand::NearAddress)]
        .into_iter()
        .find(|(letter, _)| text.ends_with(*letter));
    Some(operand.map_or((text.clone(), Operand::None), |(letter, operand)| {
        (text.trim_end_matches(letter).into(), operand)
    }))
}

/// An instruction in an image.
pub(super) struct Instruction {
    /// All of it but any target.
    words: String,
    /// The address that it may go to.
    pub target: Option<usize>,
    /// In bytes.
    pub length: usize,
}

impl Instruction {
    /// `name` words its target.
    pub fn text(&self, name: impl Fn(usize) -> String) -> String {
        self.words.clone() + &self.target.map(name).unwrap_or_default()
    }
}

impl Image {
    pub(super) fn byte_at(&self, address: usize) -> u8 {
        self.bytes[self.chip.offset(address % self.bytes.len())]
    }

    /// The instruction at an address. A TMS1100's branch goes to `branch_page`.
    pub(super) fn instruction(&self, address: usize, branch_page: usize) -> Instruction {
        let Some(Form { words, operand }) = self.chip.form(self.byte_at(address)) else {
            return self.data(address, 1);
        };
        let next = usize::from(self.byte_at(address + 1));
        let (words, target, length) = match operand {
            Operand::None => (words, None, 1),
            Operand::Constant(value) => (format!("{words}{value}"), None, 1),
            Operand::Step(step) => (words, Some(branch_page * PAGE + usize::from(step)), 1),
            Operand::Byte => (format!("{words}${next:02X}"), None, 2),
            Operand::NearAddress => (words, Some((address + 1) / 256 * 256 + next), 2),
            Operand::FarAddress(page) => (words, Some(usize::from(page) * 256 + next), 2),
        };
        let is_cut_off = length > 1 && address + 1 == self.chip.rom_size();
        if is_cut_off { self.data(address, 1) } else { Instruction { words, target, length } }
    }

    /// Some bytes as data.
    pub(super) fn data(&self, address: usize, length: usize) -> Instruction {
        let bytes: Vec<String> =
            (address..address + length).map(|at| format!("${:02X}", self.byte_at(at))).collect();
        Instruction { words: format!("DB {}", bytes.join(",")), target: None, length }
    }
}
