//! A program as lines of text with their addresses: its source, or else a disassembly.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use fathom_machine::sheet::Remark;

use super::opcodes::PAGE;
use super::{Chip, Image, flow};

/// The lines of a program, and the names in it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Listing {
    /// In the order in which they were assembled.
    pub lines: Vec<Line>,
    /// The first label at each address that has one, in capitals.
    pub labels: BTreeMap<usize, String>,
    /// Every label and constant, in capitals.
    pub symbols: BTreeMap<String, i64>,
    /// What the assembler has warned of.
    pub warnings: Vec<Remark>,
}

/// One line of a listing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Line {
    /// The name of its file. It is empty in a disassembly.
    pub file: Arc<str>,
    /// Its number in that file, from 1.
    pub number: usize,
    /// The line as it is written.
    pub text: String,
    /// Where its label ends in the text, and where its comment starts.
    pub code: std::ops::Range<usize>,
    /// The addresses of its bytes.
    pub addresses: std::ops::Range<usize>,
    /// The target that it names, if it ends in a branch of the TMS1100.
    pub aim: Option<usize>,
}

impl Listing {
    /// A disassembly, with a label wherever a branch lands on an instruction. An instruction starts
    /// at `anchor`, even if data just before it looks like one that would cover it.
    pub fn of_image(image: &Image, anchor: usize) -> Self {
        let branches = flow::branches(image, None);
        // A branch that goes to different pages on different paths is shown with the first.
        let page_of = |address: usize| {
            let target = branches.get(&address).and_then(|branch| branch.targets.first());
            target.copied().unwrap_or(address) / PAGE
        };
        let mut instructions = BTreeMap::new();
        let mut address = 0;
        while address < image.chip.rom_size() {
            let mut instruction = image.instruction(address, page_of(address));
            if address + 1 == anchor && instruction.length > 1 {
                instruction = image.data(address, 1);
            } else if instruction.target.is_some_and(|target| target >= image.chip.rom_size()) {
                // The assembler refuses a jump out of the ROM.
                instruction = image.data(address, instruction.length);
            }
            let length = instruction.length;
            instructions.insert(address, instruction);
            address += length;
        }

        let targets: BTreeSet<usize> = instructions.values().filter_map(|one| one.target).collect();
        let mut listing = Self::default();
        for target in targets.into_iter().filter(|target| instructions.contains_key(target)) {
            listing.labels.insert(target, format!("L{target:03X}"));
            listing.symbols.insert(format!("L{target:03X}"), target as i64);
        }
        for (address, instruction) in instructions {
            let label = listing.labels.get(&address).map(|name| format!("{name}:"));
            let label = label.unwrap_or_default();
            let text = format!("{label:8}{}", instruction.text(|target| listing.name_of(target)));
            listing.lines.push(Line {
                code: label.len()..text.len(),
                text,
                addresses: address..address + instruction.length,
                ..Line::default()
            });
        }
        listing
    }

    /// The label at an address, or else its number.
    pub fn name_of(&self, address: usize) -> String {
        self.labels.get(&address).cloned().unwrap_or_else(|| format!("${address:03X}"))
    }

    /// The nearest label at or before an address, and how far before it that is.
    pub(super) fn label_before(&self, chip: Chip, address: usize) -> Option<(&str, usize)> {
        let earliest = if chip == Chip::Tms1100 { address / PAGE * PAGE } else { 0 };
        let (at, name) = self.labels.range(earliest..=address).next_back()?;
        Some((name, address - at))
    }

    /// The place among the lines of the one that holds an address.
    pub(super) fn line_at(&self, address: usize) -> Option<usize> {
        self.lines.iter().position(|line| line.addresses.contains(&address))
    }
}
