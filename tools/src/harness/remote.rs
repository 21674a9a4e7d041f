//! A tape at a handset whose machine is somewhere else.

use std::io::Read;
use std::sync::Arc;

use fathom_machine::{CartridgeSpec, Facts, Input, LedPanel, Outputs, Picture, Sheet, Ticks};

use super::Snapshot;
use super::operator::{Operator, Station};
use crate::Error;
use crate::tape::{self, Check, Parser, Statement};

/// A handset that is linked to a machine.
pub trait Remote {
    /// The cartridge that is being played.
    fn spec(&self) -> &Arc<CartridgeSpec>;

    /// What the handset shows, as far as is known.
    fn outputs(&self) -> &Outputs;

    /// Sends input.
    fn input(&mut self, input: Input);

    /// Lets a tick of the machine's time pass.
    fn wait_a_tick(&mut self) -> Result<(), Error>;

    /// Waits until the game is running and the outputs show the effect of all input.
    fn catch_up(&mut self) -> Result<(), Error>;
}

/// A tape for a [`Remote`]. The host has chosen the seed and options, so its own are ignored.
pub struct RemotePlayback {
    name: String,
    parser: Parser,
    operator: Operator,
    line: usize,
    now: Ticks,
}

impl RemotePlayback {
    /// For a stream. `name` stands for its file in errors.
    pub fn from_reader(name: &str, source: impl Read + 'static) -> Self {
        Self {
            name: name.into(),
            parser: Parser::new(source),
            operator: Operator::default(),
            line: 0,
            now: Ticks(0),
        }
    }

    /// Plays on to the next `show` and returns what it sees, which has no facts; or to the end.
    pub fn next_show(&mut self, remote: &mut impl Remote) -> Result<Option<Snapshot>, Error> {
        self.advance(&mut Linked(remote))
            .map_err(|error| error.on_line(self.line).in_file(&self.name))
    }

    fn advance(&mut self, station: &mut Linked<impl Remote>) -> Result<Option<Snapshot>, Error> {
        while let Some((line, statement)) = self.parser.next_statement()? {
            self.line = line;
            if let Statement::Expect(Check::Fact { .. }) | Statement::Until(Check::Fact { .. }) =
                statement
            {
                return Err(Error::bad_input("facts hold secrets, so a guest has none"));
            }
            match self.operator.begin(statement, station)? {
                Some(Statement::Show) => {
                    station.catch_up()?;
                    return Ok(Some(Snapshot::of_outputs(
                        station.0.outputs(),
                        self.now,
                        Facts::default(),
                    )));
                }
                Some(Statement::Version(version)) => tape::check_version(version)?,
                Some(Statement::Cartridge(name))
                    if !name.eq_ignore_ascii_case(&station.spec().name) =>
                {
                    return Err(Error::bad_input(format!(
                        "the host is playing {}",
                        station.spec().name
                    )));
                }
                None | Some(Statement::Cartridge(_) | Statement::Seed(_) | Statement::Set(_)) => {}
                Some(_) => return Err(Error::bad_input("that is not for a guest to do")),
            }
            while self.operator.wants_a_tick(station)? {
                station.0.wait_a_tick()?;
                self.now.0 += 1;
            }
        }
        station.catch_up().map(|()| None)
    }
}

struct Linked<'a, R>(&'a mut R);

impl<R: Remote> Station for Linked<'_, R> {
    fn spec(&self) -> &CartridgeSpec {
        self.0.spec()
    }

    fn is_ready(&self) -> bool {
        self.0.outputs().is_ready
    }

    fn is_over(&self) -> bool {
        self.0.outputs().is_over
    }

    fn led(&self) -> LedPanel {
        self.0.outputs().led
    }

    fn picture(&self) -> Picture {
        self.0.outputs().picture
    }

    fn sheet(&self) -> &Arc<Sheet> {
        &self.0.outputs().sheet
    }

    fn facts(&self) -> Facts {
        Facts::default()
    }

    fn input(&mut self, input: Input) {
        self.0.input(input);
    }

    fn catch_up(&mut self) -> Result<(), Error> {
        self.0.catch_up()
    }
}
