//! Sorts a module's functions by name, and then drops the names.
//!
//! The copies of a generic function then lie side by side, within the 32 kB that gzip can look back.

use std::collections::HashMap;
use std::convert::Infallible;

use anyhow::Result;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{
    CodeSectionReader, CustomSectionReader, FunctionSectionReader, KnownCustom, Name, Parser,
    Payload, TypeRef,
};

pub fn with_functions_sorted(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut module = Module::new();
    Sorter::new(bytes)?.parse_core_module(&mut module, Parser::new(0), bytes)?;
    Ok(module.finish())
}

struct Sorter {
    /// The old place of each of the module's own functions, in their new order.
    order: Vec<usize>,
    /// Each function's new index by its old one. The imported ones come first, and keep theirs.
    indices: Vec<u32>,
}

impl Sorter {
    fn new(bytes: &[u8]) -> Result<Self> {
        let mut imported = 0;
        let mut own = 0;
        let mut names = HashMap::new();
        for payload in Parser::new(0).parse_all(bytes) {
            match payload? {
                Payload::ImportSection(imports) => {
                    for import in imports.into_imports() {
                        imported += usize::from(matches!(import?.ty, TypeRef::Func(_)));
                    }
                }
                Payload::FunctionSection(functions) => own = functions.count() as usize,
                Payload::CustomSection(section) => names.extend(function_names(&section)?),
                _ => {}
            }
        }
        let mut order: Vec<usize> = (0..own).collect();
        order.sort_by_key(|place| names.get(&(imported + place)));
        let mut indices: Vec<u32> = (0..(imported + own) as u32).collect();
        for (new, old) in order.iter().enumerate() {
            indices[imported + old] = (imported + new) as u32;
        }
        Ok(Self { order, indices })
    }
}

/// Each with its function's index.
fn function_names<'a>(section: &CustomSectionReader<'a>) -> Result<Vec<(usize, &'a str)>> {
    let mut names = Vec::new();
    if let KnownCustom::Name(parts) = section.as_known() {
        for part in parts {
            let Name::Function(namings) = part? else { continue };
            for naming in namings {
                let naming = naming?;
                names.push((naming.index as usize, naming.name));
            }
        }
    }
    Ok(names)
}

impl Reencode for Sorter {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, Error> {
        Ok(self.indices[old as usize])
    }

    fn parse_function_section(
        &mut self,
        functions: &mut FunctionSection,
        section: FunctionSectionReader,
    ) -> Result<(), Error> {
        let types: Vec<u32> = section.into_iter().collect::<Result<_, _>>()?;
        for &place in &self.order {
            functions.function(types[place]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        code: &mut CodeSection,
        section: CodeSectionReader,
    ) -> Result<(), Error> {
        let bodies: Vec<_> = section.into_iter().collect::<Result<_, _>>()?;
        for place in self.order.clone() {
            self.parse_function_body(code, bodies[place].clone())?;
        }
        Ok(())
    }

    fn parse_custom_section(
        &mut self,
        _: &mut Module,
        _: CustomSectionReader,
    ) -> Result<(), Error> {
        Ok(())
    }
}
