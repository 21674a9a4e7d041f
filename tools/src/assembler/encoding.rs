//! The second pass, which works out the values and fills the ROM.

use std::collections::BTreeMap;

use fathom_cartridges::image::Image;
use fathom_cartridges::image::listing::Listing;
use fathom_cartridges::image::opcodes::PAGE;

use super::branches;
use super::expression::Expression;
use super::operator::{Unary, Value};
use super::program::{Content, Item, Program};
use super::token::Fault;

/// Returns the image unless there are errors. `fill` is for the unused bytes.
pub fn encode(program: &mut Program, fill: u8) -> Option<(Image, Listing)> {
    let chip = program.layout.as_ref()?.chip;
    let mut rom = vec![fill; chip.rom_size()];
    let mut aims = BTreeMap::new();
    for constant in program.symbols.pending() {
        if !program.report.has_stopped
            && let Err(fault) = program.symbols.value(&constant)
        {
            program.report.error(fault);
        }
    }
    let items = std::mem::take(&mut program.items);
    for item in &items {
        if program.report.has_stopped {
            return None;
        }
        match bytes_of(item, program) {
            Ok((bytes, aim)) => {
                for (address, byte) in (item.address..).zip(bytes) {
                    rom[chip.offset(address)] = byte;
                }
                aims.extend(aim.map(|aim| (item.address, aim)));
                program.lines[item.line].aim = aim;
            }
            Err(fault) => program.report.error(fault),
        }
    }
    program.warn_of_unused_labels();

    let image = Image::new(&rom).filter(|_| !program.report.has_errors())?;
    let mut listing = Listing { symbols: program.symbols.values(), ..Listing::default() };
    listing.lines = std::mem::take(&mut program.lines);
    for (name, address) in &program.symbols.labels {
        listing.labels.entry(*address).or_insert_with(|| name.to_string());
    }
    for fault in branches::warnings(&image, &items, aims, &listing) {
        program.report.warn(fault);
    }
    Some((image, listing))
}

/// Its bytes, and the target that it names if it is a TMS1100's branch.
fn bytes_of(item: &Item, program: &mut Program) -> Result<(Vec<u8>, Option<usize>), Fault> {
    let symbols = &mut program.symbols;
    let bytes = match &item.content {
        Content::Text(bytes) => bytes.clone(),
        Content::Byte(expression) => vec![fitted(expression, symbols.value(expression)?, 8)? as u8],
        Content::Word(expression) => {
            (fitted(expression, symbols.value(expression)?, 16)? as u16).to_be_bytes().into()
        }
        Content::Instruction(pattern, expression) => {
            let value =
                expression.as_ref().map(|one| symbols.value(one)).transpose()?.unwrap_or_default();
            if let Some(expression) = expression.as_ref().filter(|_| pattern.takes_a_byte()) {
                fitted(expression, value, 8)?;
            }
            let span = expression.as_ref().map_or(&item.span, |expression| &expression.span);
            let bytes = pattern.encode(value, item.address).map_err(|cause| span.fault(cause))?;
            // A small number, as in `br 5`, is a step of whatever page the branch goes to.
            let names_a_page = value.is_address || value.number >= PAGE as i64;
            return Ok((
                bytes,
                (pattern.is_a_step() && names_a_page).then_some(value.number as usize),
            ));
        }
    };
    Ok((bytes, None))
}

/// The number, if it fits in so many bits with or without a sign. The complement of any such
/// number fits too, since `~$80` is meant as a mask.
fn fitted(expression: &Expression, value: Value, bits: u32) -> Result<i64, Fault> {
    let is_a_mask = expression.uses(Unary::Complement) || expression.uses(Unary::Not);
    let least = -(1 << if is_a_mask { bits } else { bits - 1 });
    if (least..1 << bits).contains(&value.number) {
        return Ok(value.number);
    }
    let room = if bits == 8 { "a byte" } else { "two bytes" };
    Err(expression.span.fault(format!("{} does not fit in {room}", value.number)))
}
