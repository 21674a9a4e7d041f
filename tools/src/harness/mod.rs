//! The harness, which carries out a tape's statements on a machine with no window.

mod check;
mod operator;
mod remote;
mod script;
mod snapshot;

use std::io::Cursor;
use std::sync::Arc;

use fathom_machine::sheet::Paper;
use fathom_machine::{CartridgeSpec, Facts, Input, LedPanel, Machine, Match, Picture, Sheet};

use crate::driver::Driver;
use crate::tape::{Parser, Statement};
use crate::{Error, assembler};
use operator::{Operator, Station};
pub use remote::{Remote, RemotePlayback};
use script::{Decision, Script};
pub use snapshot::Snapshot;
#[cfg(feature = "native")]
pub(crate) use snapshot::side_by_side;

/// A machine driven by the statements of the tape language.
#[derive(Clone)]
pub struct Harness {
    driver: Driver,
    handset: usize,
    operator: Operator,
    script: Script,
}

/// One handset of a machine that is at hand.
struct Local<'a> {
    driver: &'a mut Driver,
    handset: usize,
}

impl Station for Local<'_> {
    fn spec(&self) -> &CartridgeSpec {
        self.driver.machine().spec()
    }

    fn is_ready(&self) -> bool {
        self.driver.machine().is_ready(self.handset)
    }

    fn is_over(&self) -> bool {
        self.driver.machine().is_over()
    }

    fn led(&self) -> LedPanel {
        self.driver.machine().handset(self.handset).led
    }

    fn picture(&self) -> Picture {
        self.driver.machine().handset(self.handset).lcd.picture()
    }

    fn sheet(&self) -> &Arc<Sheet> {
        self.driver.machine().sheet(self.handset)
    }

    fn surely_has(&self, region: &str) -> bool {
        let mut paper = Paper::default();
        paper.is_for_names = true;
        let sheet = self.driver.machine().outputs_on(self.handset, &paper).sheet;
        sheet.clickable().any(|name| name == region)
    }

    fn facts(&self) -> Facts {
        self.driver.machine().facts(self.handset)
    }

    fn input(&mut self, input: Input) {
        self.driver.input(self.handset, input);
    }

    fn played(&self) -> Option<usize> {
        self.driver.machine().current_match().map(Match::played)
    }
}

impl Harness {
    /// Takes charge of a machine.
    pub fn new(machine: Machine) -> Self {
        Self {
            driver: Driver::new(machine),
            handset: 0,
            operator: Operator::default(),
            script: Script::default(),
        }
    }

    /// Carries out statements.
    pub fn run(&mut self, statements: &str) -> Result<(), Error> {
        let mut parser = Parser::new(Cursor::new(statements.to_owned()));
        while let Some((line, statement)) = parser.next_statement()? {
            self.begin(statement, line).map_err(|error| error.on_line(line))?;
            while self.step().map_err(|error| error.on_line(line))? {}
        }
        Ok(())
    }

    /// `press KEYS`.
    pub fn press(&mut self, keys: &str) -> Result<(), Error> {
        self.run(&format!("press {keys}"))
    }

    /// `expect CHECK`.
    pub fn expect(&mut self, check: &str) -> Result<(), Error> {
        self.run(&format!("expect {check}"))
    }

    /// `until CHECK`.
    pub fn until(&mut self, check: &str) -> Result<(), Error> {
        self.run(&format!("until {check}"))
    }

    /// What `show` prints.
    pub fn show(&self) -> Snapshot {
        Snapshot::of(self.machine(), self.handset)
    }

    /// The machine.
    pub fn machine(&self) -> &Machine {
        self.driver.machine()
    }

    /// The handset being addressed, counted from 0.
    pub fn handset(&self) -> usize {
        self.handset
    }

    /// Does what a statement does at once, and leaves the rest to [`step`](Self::step).
    pub(crate) fn begin(&mut self, statement: Statement, line: usize) -> Result<(), Error> {
        let station = &mut Local { driver: &mut self.driver, handset: self.handset };
        let Some(statement) = self.operator.begin(statement, station)? else { return Ok(()) };
        match statement {
            Statement::Decide { seat, actions } => {
                let seat =
                    self.machine().options().seating().find(&seat).map_err(Error::bad_input)?;
                self.script.add(Decision { seat, actions, line }, &mut self.driver)?;
            }
            Statement::Handset(number) if number <= self.machine().options().handsets() => {
                self.handset = number - 1;
            }
            Statement::Handset(number) => {
                let cause = format!(
                    "there is no handset {number}; add one with `set handset.SEAT={number}`"
                );
                return Err(Error::bad_input(cause));
            }
            Statement::Break(address) => self.set_breakpoint(&address)?,
            Statement::Power => {
                self.script = Script::default();
                self.driver.power_cycle();
            }
            Statement::Show => {}
            _ => {
                return Err(Error::bad_input(
                    "this belongs at the top of the tape, before any play",
                ));
            }
        }
        Ok(())
    }

    /// It takes no time, so that several can be set before the first instruction.
    fn set_breakpoint(&mut self, words: &str) -> Result<(), Error> {
        let spec = self.machine().spec();
        if spec.options.seating().sides() > 0 {
            return Err(Error::bad_input("only a cartridge image has breakpoints"));
        }
        let address = assembler::evaluate(words, &spec.image.symbols).or_else(|cause| {
            // An image with no source has the labels of its disassembly, such as L3C0.
            let digits = words.strip_prefix(['L', 'l']).filter(|digits| digits.len() == 3);
            digits.and_then(|digits| i64::from_str_radix(digits, 16).ok()).ok_or(cause)
        });
        let address = address.map_err(Error::bad_input)?;
        if self.driver.set_switch(&format!("break-{address:x}")) {
            return Ok(());
        }
        Err(Error::bad_input(format!("the cartridge has no instruction at address {address}")))
    }

    /// Works on the statement in hand until a tick has run. Returns false if it needs no more.
    pub(crate) fn step(&mut self) -> Result<bool, Error> {
        let station = &mut Local { driver: &mut self.driver, handset: self.handset };
        let wants_a_tick = self.operator.wants_a_tick(station)?;
        if wants_a_tick {
            self.script.answer_for_bots(&mut self.driver)?;
            self.driver.tick(&mut self.script)?;
        }
        Ok(wants_a_tick)
    }
}
