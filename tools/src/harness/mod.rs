//! The headless driver: it carries out a tape's statements and answers the computers' requests.

mod check;
mod snapshot;

use std::collections::VecDeque;
use std::io::Cursor;

use fathom_machine::{Input, Key, Machine, Pen, Seat, Shelf, Stroke, Ticks, UnknownName};

use crate::tape::{Check, Parser, Statement};
use crate::{Error, Tape};
pub use snapshot::Snapshot;
pub(crate) use snapshot::side_by_side;

/// How long `until` and `press` wait.
const PATIENCE: Ticks = Ticks::seconds(60 * 60);
const MOST_QUEUED_DECISIONS: usize = 10_000;

/// A machine driven by the statements of the tape language.
#[derive(Clone)]
pub struct Harness {
    machine: Machine,
    handset: usize,
    /// What remains of the statement in hand.
    tasks: VecDeque<Task>,
    /// `decide` statements that came before their requests.
    decisions: VecDeque<Decision>,
}

#[derive(Clone)]
enum Task {
    Press(Key, u32),
    Click(String),
    Send(Input),
    Run(Ticks),
    Until { check: Check, waited: Ticks },
}

#[derive(Clone)]
struct Decision {
    seat: Seat,
    actions: String,
    line: usize,
}

const UNTIL_READY: Task = Task::Until { check: Check::Ready, waited: Ticks(0) };
const ONE_TICK: Task = Task::Run(Ticks(1));

impl Harness {
    /// Takes charge of a machine.
    pub fn new(machine: Machine) -> Self {
        Self { machine, handset: 0, tasks: VecDeque::new(), decisions: VecDeque::new() }
    }

    /// Plays the text of a tape, and is left where it ends.
    pub fn from_tape(shelf: &Shelf, text: &str) -> Result<Self, Error> {
        Tape::from_text("tape", text).play(shelf)?.finish()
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
        Snapshot::of(&self.machine, self.handset)
    }

    /// The machine.
    pub fn machine(&self) -> &Machine {
        &self.machine
    }

    /// The handset being addressed, counted from 0.
    pub fn handset(&self) -> usize {
        self.handset
    }

    /// Does what a statement does at once, and leaves the rest to [`step`](Self::step).
    pub(crate) fn begin(&mut self, statement: Statement, line: usize) -> Result<(), Error> {
        self.tasks.clear();
        match statement {
            Statement::Press(keys) => {
                let presses =
                    keys.iter().map(|(name, count)| Ok(Task::Press(self.key(name)?, *count)));
                self.tasks = presses.collect::<Result<_, Error>>()?;
            }
            Statement::Hold(name) => {
                self.machine.input(self.handset, Input::Press(self.key(&name)?));
            }
            Statement::Release(name) => {
                self.machine.input(self.handset, Input::Release(self.key(&name)?));
            }
            Statement::Raw(input) => self.machine.input(self.handset, input),
            Statement::Tap { x, y } => {
                let pen = |stroke| Input::Pen(Pen { stroke, pane: Pen::LCD.into(), x, y });
                self.touch(pen(Stroke::Down), pen(Stroke::Up));
            }
            Statement::Pen(pen) => {
                let sheet = self.machine.sheet(self.handset);
                let panes = sheet.panes.iter().map(|pane| pane.name.as_str()).chain([Pen::LCD]);
                UnknownName::look_up("pane", &pen.pane, panes.map(|name| (name, ())))
                    .map_err(Error::bad_input)?;
                self.tasks.extend([Task::Send(Input::Pen(pen)), ONE_TICK]);
            }
            Statement::Click(region) => {
                self.tasks.extend([UNTIL_READY, Task::Click(region), ONE_TICK, ONE_TICK]);
            }
            Statement::Decide { seat, actions } => {
                let seat =
                    self.machine.options().seating().find(&seat).map_err(Error::bad_input)?;
                self.decide(Decision { seat, actions, line })?;
            }
            Statement::Handset(number) if number <= self.machine.options().handsets() => {
                self.handset = number - 1;
            }
            Statement::Handset(number) => {
                let cause = format!(
                    "there is no handset {number}; add one with `set handset.SEAT={number}`"
                );
                return Err(Error::bad_input(cause));
            }
            Statement::Power => {
                self.decisions.clear();
                self.machine.power_cycle();
            }
            Statement::Wait(ticks) => self.tasks.push_back(Task::Run(ticks)),
            Statement::Expect(check) => check.expect(&self.machine, self.handset)?,
            Statement::Until(check) => {
                self.tasks.push_back(Task::Until { check, waited: Ticks(0) });
            }
            Statement::Show => {}
            Statement::Version(_)
            | Statement::Cartridge(_)
            | Statement::Load(_)
            | Statement::Seed(_)
            | Statement::Set(_) => {
                return Err(Error::bad_input(
                    "this belongs at the top of the tape, before any play",
                ));
            }
        }
        Ok(())
    }

    /// Works on the statement in hand until a tick has run. Returns false if it needs no more.
    pub(crate) fn step(&mut self) -> Result<bool, Error> {
        loop {
            match self.tasks.front_mut() {
                None => return Ok(false),
                Some(Task::Run(left)) if left.0 > 0 => {
                    left.0 -= 1;
                    break;
                }
                Some(Task::Until { check, waited })
                    if !check.holds(&self.machine, self.handset) =>
                {
                    if *waited == PATIENCE {
                        return Err(check.timed_out(&self.machine, self.handset));
                    }
                    waited.0 += 1;
                    break;
                }
                Some(&mut Task::Press(key, ref mut count)) if *count > 0 => {
                    *count -= 1;
                    self.touch(Input::Press(key), Input::Release(key));
                }
                Some(_) => match self.tasks.pop_front() {
                    Some(Task::Send(input)) => self.machine.input(self.handset, input),
                    Some(Task::Click(region)) => self.click(&region)?,
                    _ => {}
                },
            }
        }
        self.tick()?;
        Ok(true)
    }

    fn key(&self, name: &str) -> Result<Key, Error> {
        self.machine.spec().overlay.find(name).map_err(Error::bad_input)
    }

    /// Puts a press and its release ahead of any other task.
    fn touch(&mut self, down: Input, up: Input) {
        let time = self.machine.spec().press_time;
        for task in
            [Task::Run(time), Task::Send(up), Task::Run(time), Task::Send(down), UNTIL_READY]
        {
            self.tasks.push_front(task);
        }
    }

    fn click(&mut self, region: &str) -> Result<(), Error> {
        let regions =
            self.machine.sheet(self.handset).clickable().map(|name| (name, name.to_owned()));
        let region = UnknownName::look_up("region", region, regions).map_err(Error::bad_input)?;
        self.machine.input(self.handset, Input::Click(region));
        Ok(())
    }

    fn decide(&mut self, decision: Decision) -> Result<(), Error> {
        let requests =
            self.machine.current_match().map(fathom_machine::Match::requests).unwrap_or_default();
        let is_first = self.decisions.iter().all(|queued| queued.seat != decision.seat);
        if is_first && requests.iter().any(|request| request.seat == decision.seat) {
            return self.answer(&decision);
        }
        if self.decisions.len() == MOST_QUEUED_DECISIONS {
            let cause =
                format!("at most {MOST_QUEUED_DECISIONS} decisions can wait for their turn");
            return Err(Error::bad_input(cause));
        }
        self.decisions.push_back(decision);
        Ok(())
    }

    fn answer(&mut self, decision: &Decision) -> Result<(), Error> {
        let Some(game) = self.machine.current_match_mut() else { return Ok(()) };
        game.answer(decision.seat, &decision.actions).map_err(|refusal| {
            Error::failed(format!("the decision is refused: {refusal}")).on_line(decision.line)
        })
    }

    fn tick(&mut self) -> Result<(), Error> {
        while let Some(request) = self.machine.due_request() {
            let queued = self.decisions.iter().position(|queued| queued.seat == request.seat);
            if let Some(decision) = queued.and_then(|index| self.decisions.remove(index)) {
                self.answer(&decision)?;
            } else if let Some(game) = self.machine.current_match_mut() {
                let actions = game.thinker(&request)();
                game.answer(request.seat, &actions).map_err(|refusal| {
                    Error::failed(format!(
                        "{} chose {actions:?}, which is refused: {refusal}",
                        request.player
                    ))
                })?;
            }
        }
        self.machine.tick();
        Ok(())
    }
}
