//! Playing a tape a tick at a time, for whoever wants to watch, record or test it.

mod at_hand;
#[cfg(feature = "native")]
mod file;
mod header;
mod tape;

use std::io::Read;
use std::path::{Path, PathBuf};

use fathom_machine::{Machine, Shelf};

use crate::tape::{Parser, Statement};
use crate::{Error, Harness};
pub use at_hand::FileAtHand;
use header::Header;
pub use tape::Tape;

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
    /// Starts playing a stream. `name` stands for its file in errors.
    pub fn from_reader(
        shelf: &Shelf,
        name: &str,
        source: impl Read + 'static,
    ) -> Result<Self, Error> {
        Self::start(shelf, name, source, &[])
    }

    fn start(
        shelf: &Shelf,
        name: &str,
        source: impl Read + 'static,
        at_hand: &[FileAtHand],
    ) -> Result<Self, Error> {
        let mut parser = Parser::new(source);
        let mut header = Header::new(Path::new(name).parent().unwrap_or(Path::new("")), at_hand);
        let read_ahead = header.read(shelf, &mut parser).map_err(|error| error.in_file(name))?;
        let Some(machine) = header.switch_on() else {
            let error = match read_ahead.map(|(line, _)| line).or(header.last_line) {
                Some(line) => Error::bad_input("a tape begins with `cartridge NAME`").on_line(line),
                None => Error::bad_input("the tape is empty"),
            };
            return Err(error.in_file(name));
        };
        Ok(Self {
            name: name.into(),
            parser,
            read_ahead,
            line: 0,
            harness: Harness::new(machine),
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

    /// The line of the statement in hand.
    pub(crate) fn line(&self) -> usize {
        self.line
    }
}
