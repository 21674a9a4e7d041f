//! The statements at the top of a tape, which say what machine it plays on.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use fathom_machine::{CartridgeSpec, Machine, Options, Shelf};

use super::at_hand::{FileAtHand, last_part};
#[cfg(feature = "native")]
use super::file::load_save;
use crate::tape::{self, Parser, Statement};
use crate::{Error, images, setting};

const LOAD_STANDS_ALONE: &str = "`load` takes the place of `cartridge`, `seed` and `set`";
const QUOTE_THE_NAME: &str = "if the # is part of the name, put the name in quotes";

#[derive(Default)]
pub(super) struct Header {
    /// Where the paths on the tape start from.
    folder: PathBuf,
    /// These are looked among first.
    at_hand: Vec<FileAtHand>,
    cartridge: Option<(Arc<CartridgeSpec>, Options)>,
    seed: Option<u64>,
    loaded: Option<Machine>,
    pub last_line: Option<usize>,
    /// The files that have been read.
    pub sources: Vec<PathBuf>,
}

impl Header {
    pub fn new(folder: &Path, at_hand: &[FileAtHand]) -> Self {
        Self { folder: folder.to_owned(), at_hand: at_hand.into(), ..Self::default() }
    }

    /// The machine that the header describes, unless it names neither a cartridge nor a save.
    pub fn switch_on(&mut self) -> Option<Machine> {
        match self.cartridge.take() {
            Some((spec, options)) => Some(Machine::new(spec, options, self.seed.unwrap_or(0))),
            None => self.loaded.take(),
        }
    }

    /// Reads up to the first statement that is no part of a header, and returns it.
    pub fn read(
        &mut self,
        shelf: &Shelf,
        parser: &mut Parser,
    ) -> Result<Option<(usize, Statement)>, Error> {
        while let Some((line, statement)) = parser.next_statement()? {
            let may_be_cut_short = parser.had_a_comment
                && matches!(
                    statement,
                    Statement::Cartridge(_) | Statement::Load(_) | Statement::Set(_)
                );
            let advised = |error: Error| {
                if may_be_cut_short { error.with_advice(QUOTE_THE_NAME) } else { error }
            };
            if !self.take(shelf, &statement).map_err(|error| advised(error).on_line(line))? {
                return Ok(Some((line, statement)));
            }
            self.last_line = Some(line);
        }
        Ok(None)
    }

    fn take(&mut self, shelf: &Shelf, statement: &Statement) -> Result<bool, Error> {
        match (statement, &mut self.cartridge) {
            (Statement::Version(version), _) => tape::check_version(*version)?,
            (Statement::Load(path), None) if self.loaded.is_none() && self.seed.is_none() => {
                let loaded = match FileAtHand::named(&self.at_hand, path) {
                    Some(file) => file.save().and_then(|save| save.resume(shelf)),
                    None => load_save(shelf, path, &self.folder),
                };
                let machine = loaded.map_err(Error::bad_input)?;
                #[cfg(feature = "native")]
                self.sources.extend(images::files_of(machine.spec()));
                self.loaded = Some(machine);
            }
            (Statement::Load(_), _) => return Err(Error::bad_input(LOAD_STANDS_ALONE)),
            (Statement::Cartridge(_) | Statement::Seed(_) | Statement::Set(_), _)
                if self.loaded.is_some() =>
            {
                return Err(Error::bad_input(LOAD_STANDS_ALONE));
            }
            (Statement::Cartridge(_), Some(_)) => {
                return Err(Error::bad_input("a tape has one cartridge"));
            }
            (Statement::Cartridge(name), None) => {
                let name = if self.at_hand.is_empty() { name } else { last_part(name) };
                let spec = images::find(shelf, name, &self.folder)?;
                #[cfg(feature = "native")]
                self.sources.extend(images::files_of(&spec));
                self.cartridge = Some((Arc::clone(&spec), spec.options.clone()));
            }
            (Statement::Seed(_), _) if self.seed.is_some() => {
                return Err(Error::bad_input("a tape has one seed"));
            }
            (Statement::Seed(seed), _) => self.seed = Some(*seed),
            (Statement::Set(assignments), Some((_, options))) => {
                for text in assignments {
                    if let Some((option, value)) = read_at_hand(&self.at_hand, options, text) {
                        options.set(option, &value?).map_err(Error::bad_input)?;
                        continue;
                    }
                    #[cfg(feature = "native")]
                    self.sources.extend(setting::file_named_in(options, text, &self.folder));
                    setting::assign(options, text, &self.folder)?;
                }
            }
            _ => return Ok(false),
        }
        Ok(true)
    }
}

/// The option and its value, if a setting names one of some files for an option that takes a file.
fn read_at_hand<'a>(
    files: &[FileAtHand],
    options: &Options,
    setting: &'a str,
) -> Option<(&'a str, Result<String, Error>)> {
    let (option, path) = setting.split_once('=')?;
    let spec = options.specs().iter().find(|spec| spec.name.eq_ignore_ascii_case(option.trim()))?;
    let value = FileAtHand::named(files, path.trim())?.option_value(spec.file.as_ref()?);
    Some((option.trim(), value.map_err(Error::bad_input)))
}

#[cfg(not(feature = "native"))]
fn load_save(_: &Shelf, name: &str, _: &Path) -> Result<Machine, Error> {
    Err(Error::bad_input(format!("open {} together with this tape", last_part(name))))
}
