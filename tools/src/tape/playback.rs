//! Playing a tape a tick at a time, for whoever wants to watch, record or test it.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use fathom_machine::{CartridgeSpec, Machine, Options, Shelf};

use super::{Parser, Statement};
use crate::{Error, Harness, Save, images, path_text};

const LOAD_STANDS_ALONE: &str = "`load` takes the place of `cartridge`, `seed` and `set`";
const QUOTE_THE_NAME: &str = "if the # is part of the name, put the name in quotes";

/// A tape in play. It reads each line only when it needs it.
pub struct Playback {
    name: String,
    parser: Parser,
    /// The first statement after the header, which had to be read to find the header's end.
    read_ahead: Option<(usize, Statement)>,
    line: usize,
    harness: Harness,
    sources: Vec<PathBuf>,
}

/// What a step of playback did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// It ran one tick.
    Tick,
    /// It met a `show`.
    Show,
    /// Nothing: the tape is over.
    End,
}

impl Playback {
    /// Starts playing a file.
    pub fn open(shelf: &Shelf, path: &Path) -> Result<Self, Error> {
        Self::from_reader(shelf, &path.display().to_string(), super::open(path)?)
    }

    /// Starts playing a stream. `name` stands for its file in errors.
    pub fn from_reader(
        shelf: &Shelf,
        name: &str,
        source: impl Read + 'static,
    ) -> Result<Self, Error> {
        let folder = Path::new(name).parent().map(Path::to_owned).unwrap_or_default();
        let (mut parser, mut header) =
            (Parser::new(source), Header { folder, ..Header::default() });
        let read_ahead = header.read(shelf, &mut parser).map_err(|error| error.in_file(name))?;
        let switch_on = |(spec, options)| Machine::new(spec, options, header.seed.unwrap_or(0));
        let Some(machine) = header.loaded.or_else(|| header.cartridge.map(switch_on)) else {
            let error = match read_ahead.map(|(line, _)| line).or(header.last_line) {
                Some(line) => Error::bad_input("a tape begins with `cartridge NAME`").on_line(line),
                None => Error::bad_input("the tape is empty"),
            };
            return Err(error.in_file(name));
        };
        let harness = Harness::new(machine);
        Ok(Self {
            name: name.into(),
            parser,
            read_ahead,
            line: 0,
            harness,
            sources: header.sources,
        })
    }

    /// Plays on to the end of the next tick, the next `show`, or the end of the tape.
    pub fn step(&mut self) -> Result<Step, Error> {
        self.advance().map_err(|error| error.on_line(self.line).in_file(&self.name))
    }

    fn advance(&mut self) -> Result<Step, Error> {
        while !self.harness.step()? {
            let next = match self.read_ahead.take() {
                None => self.parser.next_statement()?,
                read_ahead => read_ahead,
            };
            let Some((line, statement)) = next else { return Ok(Step::End) };
            self.line = line;
            if statement == Statement::Show {
                return Ok(Step::Show);
            }
            self.harness.begin(statement, line)?;
        }
        Ok(Step::Tick)
    }

    /// The harness it drives.
    pub fn harness(&self) -> &Harness {
        &self.harness
    }

    /// The machine it drives.
    pub fn machine(&self) -> &Machine {
        self.harness.machine()
    }

    /// Plays to the end, and hands over the harness.
    pub fn finish(mut self) -> Result<Harness, Error> {
        while self.step()? != Step::End {}
        Ok(self.harness)
    }

    /// The image, label and map files that its header has read.
    #[doc(hidden)]
    pub fn sources(&self) -> &[PathBuf] {
        &self.sources
    }

    pub(crate) fn line(&self) -> usize {
        self.line
    }
}

#[derive(Default)]
struct Header {
    /// Where the paths on the tape start from.
    folder: PathBuf,
    cartridge: Option<(Arc<CartridgeSpec>, Options)>,
    seed: Option<u64>,
    loaded: Option<Machine>,
    last_line: Option<usize>,
    sources: Vec<PathBuf>,
}

impl Header {
    /// Reads up to the first statement that is no part of a header, and returns it.
    fn read(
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
            (Statement::Version(version), _) => super::check_version(*version)?,
            (Statement::Load(path), None) if self.loaded.is_none() && self.seed.is_none() => {
                let save = Save::read(&path_text::resolve(&self.folder, path));
                let machine = save.and_then(|save| save.resume(shelf)).map_err(Error::bad_input)?;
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
                let spec = images::find(shelf, name, &self.folder)?;
                self.sources.extend(images::files_of(&spec));
                self.cartridge = Some((Arc::clone(&spec), spec.options.clone()));
            }
            (Statement::Seed(_), _) if self.seed.is_some() => {
                return Err(Error::bad_input("a tape has one seed"));
            }
            (Statement::Seed(seed), _) => self.seed = Some(*seed),
            (Statement::Set(assignments), Some((_, options))) => {
                for text in assignments {
                    self.sources.extend(crate::file_named_in(options, text, &self.folder));
                    crate::assign(options, text, &self.folder)?;
                }
            }
            _ => return Ok(false),
        }
        Ok(true)
    }
}
