//! The statements that are done to one handset, wherever its machine is.

use std::collections::VecDeque;
use std::sync::Arc;

use fathom_machine::{
    CartridgeSpec, Facts, Input, Key, LedPanel, Pen, Picture, Sheet, Stroke, Ticks, UnknownName,
};

use crate::Error;
use crate::tape::{Check, Statement};

/// How long `until` and `press` wait.
const PATIENCE: Ticks = Ticks::seconds(60 * 60);

/// One handset, as an operator can see and touch it.
pub(super) trait Station {
    fn spec(&self) -> &CartridgeSpec;
    fn is_ready(&self) -> bool;
    fn is_over(&self) -> bool;
    fn led(&self) -> LedPanel;
    fn picture(&self) -> Picture;
    fn sheet(&self) -> &Arc<Sheet>;
    fn facts(&self) -> Facts;
    fn input(&mut self, input: Input);

    /// Whether a region is on the sheet, as far as can be told without laying that out.
    fn surely_has(&self, _region: &str) -> bool {
        false
    }

    /// How many actions its match has had, if that is known here.
    fn played(&self) -> Option<usize> {
        None
    }

    /// Waits until what it shows has caught up with all its input.
    fn catch_up(&mut self) -> Result<(), Error> {
        Ok(())
    }
}

/// What remains of the statement in hand.
#[derive(Clone, Default)]
pub(super) struct Operator {
    tasks: VecDeque<Task>,
    /// A pane that was on the sheet, and the actions played by then. While a tape only draws on
    /// it, the sheet is not built again to look for it, which would cost as much as all the
    /// crayon marks so far.
    found_pane: Option<(String, usize)>,
}

#[derive(Clone)]
enum Task {
    Press(Key, u32),
    Click(String),
    Send(Input),
    Run(Ticks),
    Until { check: Check, waited: Ticks },
}

const UNTIL_READY: Task = Task::Until { check: Check::Ready, waited: Ticks(0) };
const ONE_TICK: Task = Task::Run(Ticks(1));

impl Operator {
    /// Does what a statement does at once. One that is not for a handset is handed back.
    pub fn begin(
        &mut self,
        statement: Statement,
        station: &mut impl Station,
    ) -> Result<Option<Statement>, Error> {
        self.tasks.clear();
        if !matches!(statement, Statement::Pen(_) | Statement::Wait(_)) {
            self.found_pane = None;
        }
        let key = |name: &str| station.spec().overlay.find(name).map_err(Error::bad_input);
        match statement {
            Statement::Press(keys) => {
                let presses = keys.iter().map(|(name, count)| Ok(Task::Press(key(name)?, *count)));
                self.tasks = presses.collect::<Result<_, Error>>()?;
            }
            Statement::Hold(name) => station.input(Input::Press(key(&name)?)),
            Statement::Release(name) => station.input(Input::Release(key(&name)?)),
            Statement::Raw(input) => station.input(input),
            Statement::Tap { x, y } => {
                let pen = |stroke| Input::Pen(Pen { stroke, pane: Pen::LCD.into(), x, y });
                self.touch(pen(Stroke::Down), pen(Stroke::Up), station.spec().press_time);
            }
            Statement::Pen(pen) => {
                station.catch_up()?;
                self.find_pane(&pen.pane, station)?;
                self.tasks.extend([Task::Send(Input::Pen(pen)), ONE_TICK]);
            }
            Statement::Click(region) => {
                self.tasks.extend([UNTIL_READY, Task::Click(region), ONE_TICK, ONE_TICK]);
            }
            Statement::Wait(ticks) => self.tasks.push_back(Task::Run(ticks)),
            Statement::Expect(check) => {
                station.catch_up()?;
                check.expect(station)?;
            }
            Statement::Until(check) => {
                self.tasks.push_back(Task::Until { check, waited: Ticks(0) });
            }
            other => return Ok(Some(other)),
        }
        Ok(None)
    }

    fn find_pane(&mut self, name: &str, station: &impl Station) -> Result<(), Error> {
        let wanted = station.played().map(|played| (name.to_owned(), played));
        if wanted.is_none() || wanted != self.found_pane {
            let panes = station.sheet().panes.iter().map(|pane| pane.name.as_str());
            let names = panes.chain([Pen::LCD]).map(|name| (name, ()));
            UnknownName::look_up("pane", name, names).map_err(Error::bad_input)?;
            self.found_pane = wanted;
        }
        Ok(())
    }

    /// Works on the statement in hand. Returns whether it needs a tick to be run.
    pub fn wants_a_tick(&mut self, station: &mut impl Station) -> Result<bool, Error> {
        loop {
            if matches!(self.tasks.front(), Some(Task::Until { .. })) {
                station.catch_up()?;
            }
            match self.tasks.front_mut() {
                None => return Ok(false),
                Some(Task::Run(left)) if left.0 > 0 => {
                    left.0 -= 1;
                    return Ok(true);
                }
                Some(Task::Until { check, waited }) if !check.holds(station) => {
                    waited.0 += 1;
                    return if *waited > PATIENCE {
                        Err(check.timed_out(station))
                    } else {
                        Ok(true)
                    };
                }
                Some(&mut Task::Press(key, ref mut count)) if *count > 0 => {
                    *count -= 1;
                    self.touch(Input::Press(key), Input::Release(key), station.spec().press_time);
                }
                Some(_) => match self.tasks.pop_front() {
                    Some(Task::Send(input)) => station.input(input),
                    Some(Task::Click(region)) if station.surely_has(&region) => {
                        station.input(Input::Click(region));
                    }
                    Some(Task::Click(region)) => {
                        let regions =
                            station.sheet().clickable().map(|name| (name, name.to_owned()));
                        let region = UnknownName::look_up("region", &region, regions)
                            .map_err(Error::bad_input)?;
                        station.input(Input::Click(region));
                    }
                    _ => {}
                },
            }
        }
    }

    /// Puts a press and its release ahead of any other task.
    fn touch(&mut self, down: Input, up: Input, time: Ticks) {
        for task in
            [Task::Run(time), Task::Send(up), Task::Run(time), Task::Send(down), UNTIL_READY]
        {
            self.tasks.push_front(task);
        }
    }
}
