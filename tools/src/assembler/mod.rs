//! An assembler and a disassembler for both Microvision processors.

mod expression;

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use fathom_cartridges::image::opcodes::{Form, Operand};
use fathom_cartridges::image::{Chip, Image};
use fathom_machine::UnknownName;

use crate::Error;
use expression::{evaluate, is_name};

const TMS_PAGE: usize = 64;

/// Assembles a source file.
#[cfg(feature = "native")]
pub fn assemble_file(path: &std::path::Path) -> Result<Image, Error> {
    const LARGEST_SOURCE: u64 = 1 << 20;
    assemble(&crate::text::read_lines(path, LARGEST_SOURCE)?.join("\n"))
        .map_err(|error| error.in_file(path.display()))
}

/// Assembles source text. The first pass finds the labels, and the second uses them.
pub fn assemble(source: &str) -> Result<Image, Error> {
    let mut pass = Pass::default();
    for is_last in [false, true] {
        pass = Pass { is_last, symbols: pass.symbols, ..Pass::default() };
        for (number, line) in (1..).zip(source.lines()) {
            let code = line
                .split(';')
                .next()
                .unwrap_or_default()
                .trim()
                .to_uppercase()
                .replace(char::is_control, " ");
            pass.line(&code).map_err(|cause| Error::bad_input(cause).on_line(number))?;
        }
    }
    let rom: Vec<u8> = pass.rom.into_iter().map(Option::unwrap_or_default).collect();
    Image::new(&rom).ok_or_else(|| Error::bad_input(FIRST))
}

const FIRST: &str = "a program begins with `cpu tms1100` or `cpu 8021`";

#[derive(Default)]
struct Pass {
    is_last: bool,
    chip: Option<Chip>,
    forms: Vec<(u8, Form)>,
    symbols: BTreeMap<String, i64>,
    rom: Vec<Option<u8>>,
    address: usize,
    /// Where code must stop: a TMS1100 does not run on into the next page.
    end: usize,
}

impl Pass {
    fn line(&mut self, mut code: &str) -> Result<(), String> {
        if let Some((label, rest)) = code.split_once(':') {
            self.define(label.trim(), self.address as i64)?;
            code = rest.trim();
        }
        if let Some((name, value)) = code.split_once('=') {
            return self.define(name.trim(), evaluate(value, &self.symbols, true)?);
        }
        let (word, rest) = code.split_once(' ').unwrap_or((code, ""));
        let rest = rest.replace(' ', "");
        match (word, self.chip) {
            ("", _) => Ok(()),
            ("CPU", None) => {
                let chips =
                    [("tms1100", Chip::Tms1100), ("8021", Chip::I8021), ("i8021", Chip::I8021)];
                let chip =
                    UnknownName::look_up("cpu", &rest, chips).map_err(|error| error.to_string())?;
                self.chip = Some(chip);
                self.rom = vec![None; chip.rom_size()];
                self.forms =
                    (0..=255).filter_map(|opcode| Some((opcode, chip.form(opcode)?))).collect();
                // A TMS1100 starts in page 15.
                self.go_to(if chip == Chip::Tms1100 { 15 * TMS_PAGE as i64 } else { 0 })
            }
            (_, None) => Err(FIRST.into()),
            ("ORG", _) => self.go_to(evaluate(&rest, &self.symbols, true)?),
            ("PAGE", Some(chip)) => {
                self.go_to(
                    evaluate(&rest, &self.symbols, true)?
                        .saturating_mul(if chip == Chip::Tms1100 { 64 } else { 256 }),
                )
            }
            ("DB", _) => {
                for item in rest.split(',') {
                    self.emit(self.byte(item)?)?;
                }
                Ok(())
            }
            _ => self.instruction(word, &rest),
        }
    }

    fn define(&mut self, name: &str, value: i64) -> Result<(), String> {
        if !is_name(name) {
            return Err(format!(
                "{name:.40} is not a name: use letters, digits and _, and start with no digit"
            ));
        }
        let is_new = self.symbols.insert(name.into(), value).is_none();
        if is_new || self.is_last { Ok(()) } else { Err(format!("{name:.40} is defined twice")) }
    }

    fn go_to(&mut self, address: i64) -> Result<(), String> {
        self.address = usize::try_from(address)
            .ok()
            .filter(|&address| address < self.rom.len())
            .ok_or("that is outside the ROM")?;
        self.end = if self.chip == Some(Chip::Tms1100) {
            (self.address / TMS_PAGE + 1) * TMS_PAGE
        } else {
            self.rom.len()
        };
        Ok(())
    }

    fn emit(&mut self, byte: u8) -> Result<(), String> {
        let chip = self.chip.ok_or(FIRST)?;
        if self.address == self.end {
            return Err(if chip == Chip::Tms1100 {
                "the page is full; start another with `page N`"
            } else {
                "the ROM is full"
            }
            .into());
        } else if self.rom[chip.offset(self.address)].replace(byte).is_some() {
            return Err(format!("address ${:03X} is already in use", self.address));
        }
        self.address += 1;
        Ok(())
    }

    fn byte(&self, text: &str) -> Result<u8, String> {
        match evaluate(text, &self.symbols, self.is_last)? {
            value if (-128..256).contains(&value) || !self.is_last => Ok(value as u8),
            value => Err(format!("{value} does not fit in a byte")),
        }
    }

    fn instruction(&mut self, word: &str, rest: &str) -> Result<(), String> {
        let text = format!("{word} {rest}");
        let operand = |form: &Form| {
            if form.operand == Operand::None {
                (text.trim_end() == form.words).then_some("")
            } else {
                text.strip_prefix(&form.words).filter(|rest| !rest.is_empty())
            }
        };
        let mut bytes = None;
        let mut fault = None;
        for (opcode, form, operand) in
            self.forms.iter().filter_map(|(opcode, form)| Some((*opcode, form, operand(form)?)))
        {
            let value = if form.operand == Operand::None {
                0
            } else {
                evaluate(operand, &self.symbols, self.is_last)?
            };
            let (fits, next) = match form.operand {
                Operand::None => (true, None),
                Operand::Constant(constant) => (value == i64::from(constant), None),
                Operand::Step(step) => {
                    ((0..2048).contains(&value) && value % 64 == i64::from(step), None)
                }
                Operand::Byte => (true, Some(self.byte(operand)?)),
                Operand::NearAddress => {
                    (value >> 8 == (self.address as i64 + 1) >> 8, Some(value as u8))
                }
                Operand::FarAddress(page) => (value >> 8 == i64::from(page), Some(value as u8)),
            };
            let reach = if form.operand == Operand::NearAddress {
                "in another page, which it cannot reach"
            } else {
                "out of range"
            };
            fault = Some(format!("the operand of {word}, {value}, is {reach}"));
            if fits || !self.is_last {
                bytes = Some([Some(opcode), next]);
                break;
            }
        }
        let unknown = || {
            let words = self.forms.iter().map(|(_, form)| (form.words.trim(), ()));
            UnknownName::look_up("instruction", text.trim_end(), words)
                .map_or_else(|error| error.to_string(), |()| format!("{word} needs an operand"))
        };
        let bytes = bytes.ok_or_else(|| fault.unwrap_or_else(unknown))?;
        for byte in bytes.into_iter().flatten() {
            self.emit(byte)?;
        }
        Ok(())
    }
}

/// Source that assembles back to the image, with a label wherever a branch lands on an instruction.
pub fn disassemble(image: &Image) -> String {
    let chip = image.chip();
    let targets = RefCell::new(BTreeSet::new());
    let note = |target| {
        targets.borrow_mut().insert(target);
        String::new()
    };
    let starts = std::iter::successors(Some(0), |&address| {
        Some(address + image.instruction(address, note).1).filter(|&next| next < chip.rom_size())
    });
    let starts: BTreeSet<usize> = starts.collect();
    let labelled = &starts & &targets.borrow();
    let name =
        |address| format!("{}{address:03X}", if labelled.contains(&address) { 'L' } else { '$' });
    let mut source =
        format!("        cpu {}\n", if chip == Chip::Tms1100 { "tms1100" } else { "8021" });
    for &address in &starts {
        if chip == Chip::Tms1100 && address % TMS_PAGE == 0 {
            writeln!(source, "\n        page {}", address / TMS_PAGE).ok();
        }
        let label = if labelled.contains(&address) { name(address) + ":" } else { String::new() };
        let offset = chip.offset(address);
        writeln!(
            source,
            "{label:8}{:20}; {offset:03x} {:02x}",
            image.instruction(address, name).0,
            image.rom()[offset]
        )
        .ok();
    }
    source
}
