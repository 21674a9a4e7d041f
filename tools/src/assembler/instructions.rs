//! From a mnemonic and its operands to the form that they are, and from that to bytes.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use fathom_cartridges::image::Chip;
use fathom_cartridges::image::opcodes::{Operand, PAGE};

use super::operator::{Value, page_in_its_chapter};
use super::token::{Fault, Kind, SourceLine, Token, TokenLine};

/// The mnemonics of each processor's larger or older kin, which it lacks.
const NOT_IN_THE_8021: [&str; 20] = [
    "DIS", "EN", "ENT0", "JB0", "JB1", "JB2", "JB3", "JB4", "JB5", "JB6", "JB7", "JF0", "JF1",
    "JNI", "JNT0", "JT0", "MOVP3", "MOVX", "RETR", "SEL",
];
const NOT_IN_THE_TMS1100: [&str; 4] = ["ALEC", "CLO", "IA", "TAMIY"];
/// Each of these is an `LDP` of its target's page, and then another instruction.
const LONG_BRANCHES: [(&str, &str); 4] =
    [("LBR", "BR"), ("BL", "BR"), ("LCALL", "CALL"), ("CALLL", "CALL")];

/// One way to write an instruction.
pub struct Pattern {
    chip: Chip,
    /// As the makers write it, such as `MOV R3,#`.
    words: String,
    /// The tokens between the mnemonic and any value.
    fixed: Vec<String>,
    /// Several opcodes share a pattern if they differ only in that value.
    opcodes: Vec<(u8, Operand)>,
}

/// By mnemonic.
type Patterns = BTreeMap<String, Vec<Pattern>>;

fn patterns(chip: Chip) -> &'static Patterns {
    static BOTH: LazyLock<[Patterns; 2]> =
        LazyLock::new(|| [Chip::Tms1100, Chip::I8021].map(patterns_of));
    &BOTH[usize::from(chip == Chip::I8021)]
}

fn patterns_of(chip: Chip) -> Patterns {
    let mut patterns = Patterns::new();
    for opcode in 0..=255 {
        let Some(form) = chip.form(opcode) else { continue };
        for words in spellings(&form.words) {
            let line =
                TokenLine::new(SourceLine { file: "".into(), number: 0, text: words.clone() });
            let mut tokens = line.tokens.iter().map(|token| token.text.to_string());
            let known = patterns.entry(tokens.next().unwrap_or_default()).or_default();
            if let Some(pattern) = known.iter_mut().find(|pattern| pattern.words == words) {
                pattern.opcodes.push((opcode, form.operand));
            } else {
                let opcodes = vec![(opcode, form.operand)];
                known.push(Pattern { chip, words, fixed: tokens.collect(), opcodes });
            }
        }
    }
    patterns
}

/// The makers' spelling of a form, and those of other assemblers. The 8048's bus is port 0.
fn spellings(words: &str) -> Vec<String> {
    let others: &[&str] = match words {
        "A1AAC" => &["IAC"],
        "A15AAC" => &["DAN"],
        "TBIT1 " => &["TBIT "],
        "OUTL P0,A" => &["OUTL BUS,A"],
        "IN A,P0" => &["IN A,BUS", "INS A,BUS"],
        _ => &[],
    };
    let addend =
        words.strip_prefix('A').and_then(|rest| rest.strip_suffix("AAC")?.parse::<u8>().ok());
    let spellings = others.iter().chain([&words]).map(|&words| words.into());
    spellings.chain(addend.map(|addend| format!("AC{addend}AC"))).collect()
}

pub fn mnemonics(chip: Chip) -> impl Iterator<Item = &'static str> {
    let long = LONG_BRANCHES.iter().map(|long| long.0).filter(move |_| chip == Chip::Tms1100);
    patterns(chip).keys().map(String::as_str).chain(long)
}

fn is_of_its_kin(chip: Chip, word: &str) -> bool {
    if chip == Chip::Tms1100 {
        NOT_IN_THE_TMS1100.contains(&word)
    } else {
        NOT_IN_THE_8021.contains(&word)
    }
}

/// Whether a word is a mnemonic, even if only of the processor's kin.
pub fn is_mnemonic(chip: Chip, word: &str) -> bool {
    patterns(chip).contains_key(word)
        || is_of_its_kin(chip, word)
        || short_branch_of(chip, word).is_some()
}

/// The second half of a long branch.
pub fn short_branch_of(chip: Chip, word: &str) -> Option<&'static str> {
    let long = LONG_BRANCHES.iter().find(|long| long.0 == word);
    long.map(|long| long.1).filter(|_| chip == Chip::Tms1100)
}

/// The pattern of a TMS1100's mnemonic, each of which has only one.
pub fn only_pattern(mnemonic: &str) -> &'static Pattern {
    &patterns(Chip::Tms1100)[mnemonic][0]
}

/// The pattern that a mnemonic's operands have, and the tokens of its value. `is_immediate` knows
/// the names that stand for a `#` as well as a value.
pub fn recognise<'a>(
    chip: Chip,
    mnemonic: &Token,
    operands: &'a [Token],
    is_immediate: impl Fn(&Token) -> bool,
) -> Result<(&'static Pattern, &'a [Token]), Fault> {
    let name = if chip == Chip::Tms1100 { "TMS1100" } else { "8021" };
    let word = &*mnemonic.text;
    let Some(patterns) = patterns(chip).get(word) else {
        return Err(mnemonic.fault(format!("the {name} has no {word}")));
    };
    let found = patterns.iter().find_map(|one| Some((one, one.value_in(operands, &is_immediate)?)));
    found.ok_or_else(|| {
        if let Some(bad) = operands.iter().find(|token| token.kind == Kind::Bad) {
            return bad.unexpected("an operand");
        }
        let (Some(first), Some(last)) = (operands.first(), operands.last()) else {
            return mnemonic.fault(format!("{word} needs an operand"));
        };
        let span = first.span.to(&last.span);
        if patterns.iter().all(|pattern| pattern.fixed.is_empty()) {
            return span.fault(format!("{word} takes no operand; a comment starts with ; or //"));
        }
        let typed: String = operands.iter().map(|token| &*token.text).collect();
        span.fault(format!("the {name} has no {word} {typed:.40}; it has {}", in_brief(patterns)))
    })
}

/// The operands that some patterns take, with one register for all.
fn in_brief(patterns: &[Pattern]) -> String {
    let mut forms = Vec::new();
    for pattern in patterns {
        let general = |token: &String| match token.as_bytes() {
            [b'R', b'0'..=b'7'] => "Rr".into(),
            _ => token.clone(),
        };
        let value = if pattern.takes_a_value() { "n" } else { "" };
        let form = pattern.fixed.iter().map(general).collect::<String>() + value;
        if !forms.contains(&form) {
            forms.push(form);
        }
    }
    forms.join(" or ")
}

impl Pattern {
    fn kind(&self) -> Operand {
        self.opcodes[0].1
    }

    pub fn takes_a_value(&self) -> bool {
        self.kind() != Operand::None
    }

    pub fn is_a_step(&self) -> bool {
        matches!(self.kind(), Operand::Step(_))
    }

    /// In bytes.
    pub fn length(&self) -> usize {
        match self.kind() {
            Operand::None | Operand::Constant(_) | Operand::Step(_) => 1,
            Operand::Byte | Operand::NearAddress | Operand::FarAddress(_) => 2,
        }
    }

    fn value_in<'a>(
        &self,
        mut operands: &'a [Token],
        is_immediate: impl Fn(&Token) -> bool,
    ) -> Option<&'a [Token]> {
        for fixed in &self.fixed {
            let (first, rest) = operands.split_first()?;
            if first.is(fixed) {
                operands = rest;
            } else if fixed != "#" || !is_immediate(first) {
                return None;
            }
        }
        (self.takes_a_value() || operands.is_empty()).then_some(operands)
    }

    /// Its bytes at an address, or why its value does not fit. One that is a byte has been checked.
    pub fn encode(&self, value: Value, address: usize) -> Result<Vec<u8>, String> {
        let mnemonic = self.words.split(' ').next().unwrap_or_default();
        let number = value.number;
        let is_in_the_rom = (0..self.chip.rom_size() as i64).contains(&number);
        let constant = match mnemonic {
            "LDP" if value.is_address && is_in_the_rom => page_in_its_chapter(number),
            _ => number,
        };
        let fits = |operand: Operand| match operand {
            Operand::None | Operand::Byte => true,
            Operand::Constant(own) => constant == i64::from(own),
            Operand::Step(step) => is_in_the_rom && number % PAGE as i64 == i64::from(step),
            Operand::NearAddress => number >> 8 == (address as i64 + 1) >> 8,
            Operand::FarAddress(page) => is_in_the_rom && number >> 8 == i64::from(page),
        };
        if let Some(&(opcode, _)) = self.opcodes.iter().find(|(_, operand)| fits(*operand)) {
            return Ok([opcode, number as u8][..self.length()].into());
        }
        let why = match self.kind() {
            Operand::NearAddress => "in another page, which it cannot reach".into(),
            Operand::Constant(_) => format!("out of range: it is 0 to {}", self.opcodes.len() - 1),
            _ => format!("out of range: the ROM ends at ${:03X}", self.chip.rom_size() - 1),
        };
        Err(format!("the operand of {mnemonic}, {number}, is {why}"))
    }

    pub fn takes_a_byte(&self) -> bool {
        self.kind() == Operand::Byte
    }
}
