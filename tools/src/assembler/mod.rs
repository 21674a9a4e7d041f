//! An assembler and a disassembler for both Microvision processors.
//!
//! ```text
//! lines ─ token ─> reader ─ statement ─> program ───────────> encoding ─> image, listing
//!                  includes, macros,     addresses, names     values, bytes, and the
//!                  conditions            and forms            warnings on branches
//! ```
//!
//! No instruction's length depends on its operand, so the source is read only once. What is wrong
//! with a line goes into the report, and the next line is read all the same.

mod branches;
mod conditions;
mod directive;
mod encoding;
mod expression;
#[cfg(feature = "native")]
mod files;
mod instructions;
mod layout;
mod macros;
mod number;
mod operator;
mod printing;
mod program;
mod reader;
mod report;
mod spelling;
mod statement;
mod symbols;
mod token;

use std::collections::BTreeMap;
use std::path::PathBuf;

use fathom_cartridges::image::listing::Listing;
use fathom_cartridges::image::{Chip, Image};
use fathom_machine::sheet::Remark;

use crate::Error;
use expression::{Context, Expression};
#[cfg(feature = "native")]
#[doc(hidden)]
pub use files::build_file;
pub use printing::disassemble;
#[doc(hidden)]
pub use printing::listing;
use program::{NO_CPU, Program};
use reader::{FindInclude, Reader, SourceFile};
#[doc(hidden)]
pub use report::render;
use symbols::Symbols;
use token::{SourceLine, TokenLine};

/// The most bytes that a source or an include can have.
#[doc(hidden)]
pub const LARGEST_SOURCE: u64 = 1 << 20;

/// What the command line can say of a source.
#[doc(hidden)]
#[derive(Clone, Debug, Default)]
pub struct Settings {
    /// The processor, for a source with no `cpu` line.
    pub cpu: Option<Chip>,
    /// The unused bytes.
    pub fill: u8,
    /// Where includes are looked for, after the source's own folder.
    pub include_folders: Vec<PathBuf>,
}

/// What has come of a source.
#[doc(hidden)]
pub struct Assembly {
    /// `None` if there are errors.
    pub program: Option<(Image, Listing)>,
    /// The errors, and then the warnings.
    pub remarks: Vec<Remark>,
    /// The source, and every place where an include was looked for.
    pub files: Vec<PathBuf>,
}

impl Assembly {
    /// The image and its listing, or an error that holds every remark.
    pub fn into_result(self) -> Result<(Image, Listing), Error> {
        self.program.ok_or_else(|| Error::bad_input(render(&self.remarks)))
    }

    /// Whether it has failed for want of a `cpu` line, perhaps among other things.
    pub fn lacks_a_cpu(&self) -> bool {
        self.remarks.iter().any(|remark| remark.cause == NO_CPU)
    }
}

/// Assembles a source file. An error holds every fault in it, each with its line.
#[cfg(feature = "native")]
pub fn assemble_file(path: &std::path::Path) -> Result<Image, Error> {
    Ok(build_file(path, &Settings::default())?.into_result()?.0)
}

/// The same for text, which can include no file.
pub fn assemble(source: &str) -> Result<Image, Error> {
    Ok(build_text(source, &Settings::default()).into_result()?.0)
}

/// Assembles text, and keeps the warnings and the listing too.
#[doc(hidden)]
pub fn build_text(source: &str, settings: &Settings) -> Assembly {
    let lines = source.trim_start_matches('\u{feff}').lines().map(Into::into).collect();
    let file = SourceFile { name: "".into(), identity: String::new(), lines };
    build(file, settings, &mut |_, _| Err("only a source in a file can include another".into()))
}

fn build<'a>(file: SourceFile, settings: &Settings, find: &'a mut FindInclude<'a>) -> Assembly {
    let name = file.name.to_string();
    let mut reader = Reader::new(Program::new(settings.cpu), find);
    reader.read_file(file);
    let mut program = encoding::encode(&mut reader.program, settings.fill);
    let mut remarks = reader.program.report.into_remarks();
    if let Some((_, listing)) = &mut program {
        listing.warnings.clone_from(&remarks);
    } else if remarks.iter().all(|remark| !remark.is_error) {
        let cause = NO_CPU.into();
        remarks
            .insert(0, Remark { is_error: true, file: name, line: 1, cause, ..Remark::default() });
    }
    Assembly { program, remarks, files: Vec::new() }
}

/// The value of one expression, with some names to draw on. In TI's notation `>3C0` is a number.
#[doc(hidden)]
pub fn evaluate(text: &str, names: &BTreeMap<String, i64>) -> Result<i64, String> {
    let line = TokenLine::new(SourceLine { file: "".into(), number: 1, text: text.into() });
    let first = line.tokens.first().ok_or("expected a number or a name")?;
    let mut symbols = Symbols::of(names);
    let context = Context { symbols: &symbols, address: 0, has_ti_numbers: true };
    let value = Expression::parse(&line.tokens, first, context).and_then(|one| symbols.value(&one));
    value.map(|value| value.number).map_err(|fault| fault.cause)
}
