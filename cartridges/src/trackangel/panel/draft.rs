//! Orders being written, or a start being chosen.

use fathom_machine::{Entry, FileFault, Ledger, Refusal};

use super::command::Command;
use crate::compass::Heading;
use crate::dots::{Dot, Dots};
use crate::trackangel::rules::board::MANOEUVRES;
use crate::trackangel::rules::{Board, Deed, Order, Pose, Shot, Step, View};

#[derive(Clone)]
pub struct Draft {
    pub side: usize,
    pub board: Board,
    pub from: Pose,
    pub stage: Stage,
    pub steps: Vec<Step>,
    pub deed: Option<Deed>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Square,
    Heading,
    Orders,
}

const STAGES: [(Stage, &str); 3] =
    [(Stage::Square, "square"), (Stage::Heading, "heading"), (Stage::Orders, "orders")];

impl Stage {
    pub fn name(self) -> &'static str {
        STAGES[self as usize].1
    }
}

impl Draft {
    pub fn new(view: &View, side: usize) -> Self {
        let board = view.board;
        let (y, heading) = [(1, Heading::N), (view.board.0 - 2, Heading::S)][side];
        let start = Pose { at: board.square(3, y).unwrap_or_default(), heading };
        let (from, stage) =
            view.boat(side).map_or((start, Stage::Square), |boat| (boat, Stage::Orders));
        Self { side, board, from, stage, steps: Vec::new(), deed: None }
    }

    /// Nothing, until something has been chosen.
    pub fn save(&self, ledger: &mut Ledger) {
        if self.stage == Stage::Heading || self.order() != Order::Sail(self.from) {
            ledger.put("draft", format_args!("{} {}", self.stage.name(), self.order()));
        }
    }

    /// This blank draft with saved orders written in.
    pub fn resumed(&self, mut entry: Entry, view: &View) -> Result<Self, FileFault> {
        let (stage, order): (Stage, Order) = (entry.one_of(STAGES)?, entry.word()?);
        view.allows(self.side, order).map_err(|refusal| entry.fault(refusal))?;
        let mut draft = self.with_order(order);
        if self.stage != Stage::Orders && stage == Stage::Square {
            draft.stage = stage;
        }
        Ok(draft)
    }

    /// This blank draft with whole orders written in.
    pub fn with_order(&self, order: Order) -> Self {
        let end = order.end(self.from);
        if self.stage != Stage::Orders {
            return Self { from: end, stage: Stage::Heading, ..self.clone() };
        }
        let ways =
            MANOEUVRES.into_iter().filter(|steps| self.board.after(self.from, steps) == Some(end));
        let steps = ways.min_by_key(|steps| steps.len()).unwrap_or_default().to_vec();
        Self { steps, deed: order.deed(), ..self.clone() }
    }

    pub fn end(&self) -> Pose {
        self.board.after(self.from, &self.steps).unwrap_or(self.from)
    }

    pub fn order(&self) -> Order {
        Order::new(self.from, self.end(), self.deed)
    }

    pub fn shot(&self) -> Option<Shot> {
        if let Some(Deed::Fire(shot)) = self.deed { Some(shot) } else { None }
    }

    /// Where its torpedo would arm.
    pub fn armed(&self) -> Option<Pose> {
        self.shot()?.arms(self.board, self.end())
    }

    /// Whether the enemy's torpedo is sure to hit the boat where these orders leave it.
    pub fn ends_in_danger(&self, view: &View) -> bool {
        let torpedo = view.torpedo(1 - self.side);
        torpedo.is_some_and(|torpedo| self.board.run(torpedo, self.end().at).hit)
    }

    /// The draft as a command would leave it.
    pub fn after(&self, command: Command, view: &View) -> Result<Self, Refusal> {
        let mut next = self.clone();
        next.take(command, view)?;
        Ok(next)
    }

    /// Returns whether the orders are to be sealed. A refusal changes nothing.
    pub fn take(&mut self, command: Command, view: &View) -> Result<bool, Refusal> {
        let mut next = self.clone();
        match (self.stage, command) {
            (Stage::Heading | Stage::Orders, Command::Go) => return Ok(true),
            (Stage::Orders, _) => next.edit(command)?,
            _ => next.place(command),
        }
        view.allows(self.side, next.order())?;
        *self = next;
        Ok(false)
    }

    fn place(&mut self, command: Command) {
        let at = self.from.at;
        let board = self.board;
        let shifted = |dx, dy| board.square(at.x() + dx, at.y() + dy).unwrap_or(at);
        match (self.stage, command) {
            (Stage::Square, Command::Helm(Step::Ahead)) => self.from.at = shifted(0, 1),
            (Stage::Square, Command::Back) => self.from.at = shifted(0, -1),
            (Stage::Square, Command::Helm(turn)) => {
                self.from.at = shifted(if turn == Step::Left { -1 } else { 1 }, 0);
            }
            (Stage::Square, Command::Go) => self.stage = Stage::Heading,
            (Stage::Square, Command::Touch(dot)) => {
                self.from.at = dot;
                self.stage = Stage::Heading;
            }
            (_, Command::Helm(turn @ (Step::Left | Step::Right))) => {
                self.from = board.step(self.from, turn).unwrap_or(self.from);
            }
            (_, Command::Touch(dot)) => {
                let towards = ((dot.x() - at.x()).signum(), (at.y() - dot.y()).signum());
                self.from.heading = Heading::ALL
                    .into_iter()
                    .find(|heading| heading.offset() == towards)
                    .unwrap_or(self.from.heading);
            }
            (_, Command::Back | Command::Clear) => self.stage = Stage::Square,
            _ => {}
        }
    }

    fn edit(&mut self, command: Command) -> Result<(), Refusal> {
        let is_full = self.steps.len() == 2;
        match (command, self.shot()) {
            (Command::Clear, _) => (self.steps, self.deed) = (Vec::new(), None),
            (Command::Back, _) if self.deed.is_some() => self.deed = None,
            (Command::Back, _) => drop(self.steps.pop()),
            (Command::Touch(dot), _) => self.reach(dot)?,
            (Command::Helm(Step::Ahead) | Command::Arm, Some(shot)) => {
                self.load(shot.tube, shot.distance() + 2)?;
            }
            (Command::Tube(tube), Some(shot)) if tube == shot.tube => {
                self.load(tube, shot.distance() + 2)?;
            }
            (Command::Helm(turn), Some(shot)) => self.steer(shot, turn)?,
            (Command::OtherCourse, Some(_)) => self.take_other_course()?,
            (Command::Arm | Command::OtherCourse, None) => {
                return Err(Refusal::new("Choose a tube first."));
            }
            (Command::Helm(_) | Command::Ping | Command::Tube(_) | Command::Fire, _) if is_full => {
                return Err(Refusal::new("A boat has two actions a round."));
            }
            (Command::Helm(_), _) if self.deed.is_some() => {
                return Err(Refusal::new("A ping must come last."));
            }
            (Command::Helm(step), _) => {
                self.steps.push(step);
                self.board
                    .after(self.from, &self.steps)
                    .ok_or(Refusal::new("That would leave the board."))?;
            }
            (Command::Ping, _) => self.deed = Some(Deed::Ping),
            (Command::Tube(tube), _) => self.load(tube, 3)?,
            (Command::Fire, None) => {
                self.load(2, 3).or_else(|_| self.load(1, 3)).or_else(|_| self.load(3, 3))?;
            }
            (Command::Go | Command::Shade | Command::Fire | Command::Skip, _) => {}
        }
        Ok(())
    }

    fn shots(&self) -> impl Iterator<Item = (Shot, Pose)> + use<> {
        let board = self.board;
        let boat = self.end();
        Shot::all().filter_map(move |shot| Some((shot, shot.arms(board, boat)?)))
    }

    /// The straightest shot at this distance, counted round from 1 to 3, or else at the next shorter.
    fn load(&mut self, tube: i32, distance: usize) -> Result<(), Refusal> {
        let fitting = self.shots().map(|(shot, _)| shot).filter(|shot| shot.tube == tube);
        let shot =
            fitting.min_by_key(|shot| ((distance + 3 - shot.distance()) % 3, shot.course.len()));
        self.deed = Some(Deed::Fire(shot.ok_or(Refusal::new("That tube points off the board."))?));
        Ok(())
    }

    fn steer(&mut self, shot: Shot, turn: Step) -> Result<(), Refusal> {
        let mut fan: Vec<Shot> = self
            .shots()
            .map(|(shot, _)| shot)
            .filter(|other| (other.tube, other.distance()) == (shot.tube, shot.distance()))
            .collect();
        if turn == Step::Left {
            fan.reverse();
        }
        let next = fan.into_iter().skip_while(|&other| other != shot).nth(1);
        self.deed = Some(Deed::Fire(next.ok_or(Refusal::new(
            "It cannot be steered further. A shorter run leaves counters for turning.",
        ))?));
        Ok(())
    }

    fn take_other_course(&mut self) -> Result<(), Refusal> {
        let armed = self.armed();
        let is_other = |pose: Pose| armed.is_some_and(|armed| armed.at == pose.at && armed != pose);
        let others = self.shots().filter(|&(_, pose)| is_other(pose));
        let shot = others.map(|(shot, _)| shot).min_by_key(|shot| shot.course.len());
        let shot = shot.ok_or(Refusal::new("Only one course arms on that square."))?;
        self.deed = Some(Deed::Fire(shot));
        Ok(())
    }

    /// Arms the torpedo on a square, or sails there. Another touch gives the next way of doing so.
    fn reach(&mut self, dot: Dot) -> Result<(), Refusal> {
        if let Some(shot) = self.shot() {
            let mut ways: Vec<_> = self.shots().filter(|(_, armed)| armed.at == dot).collect();
            ways.sort_by_key(|&(shot, armed)| (armed, shot.course.len()));
            ways.dedup_by_key(|(_, armed)| *armed);
            let next = ways
                .iter()
                .position(|way| way.0 == shot)
                .map_or(0, |place| (place + 1) % ways.len());
            self.deed = Some(Deed::Fire(
                ways.get(next).ok_or(Refusal::new("No torpedo can arm there."))?.0,
            ));
        } else {
            let ways: Vec<_> = MANOEUVRES
                .into_iter()
                .filter(|steps| self.board.after(self.from, steps).is_some_and(|end| end.at == dot))
                .collect();
            let next = ways
                .iter()
                .position(|steps| *steps == self.steps)
                .map_or(0, |place| (place + 1) % ways.len());
            self.steps = ways
                .get(next)
                .ok_or(Refusal::new("Two actions cannot take the boat there."))?
                .to_vec();
            self.deed = None;
        }
        Ok(())
    }

    /// The squares that a touch can choose.
    pub fn choices(&self) -> Dots {
        match (self.stage, self.shot()) {
            (Stage::Square, _) => self.board.home(self.side),
            (Stage::Heading, _) => Dots::NONE,
            (_, Some(_)) => self.shots().map(|(_, armed)| armed.at).collect(),
            (_, None) => self.board.ends(self.from).map(|end| end.at).collect(),
        }
    }
}
