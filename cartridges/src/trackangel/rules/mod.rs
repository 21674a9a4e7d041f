//! The rules of TrackAngel. South is side 0 and north side 1.

pub mod board;
mod order;
#[cfg(test)]
mod tests;

use fathom_machine::{Dice, Facts, Options, Outcome, Refusal, Seat, Seats, Viewer};
use serde::Serialize;

use crate::duel::Rules;
pub use board::{Board, Pose, Run, Step};
pub use order::{Deed, Order, Shot};

pub const SIDES: [&str; 2] = ["South", "North"];

/// What one side did in a round. Round 0 is the start.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Entry {
    /// Secret.
    pub order: Option<Order>,
    /// Where the boat ended. Secret unless it pinged or was found.
    pub boat: Option<Pose>,
    /// The second round of its last torpedo.
    pub run: Option<Run>,
    /// Where its new torpedo armed, and whether that hit the enemy.
    pub armed: Option<Pose>,
    pub armed_hit: bool,
    /// Whether its ping found the enemy, if it pinged.
    pub ping: Option<bool>,
}

pub type Round = [Entry; 2];

impl Entry {
    pub fn hits(&self) -> usize {
        usize::from(self.armed_hit) + usize::from(self.run.as_ref().is_some_and(|run| run.hit))
    }

    /// The torpedo that it leaves with a round to run.
    pub fn torpedo(&self) -> Option<Pose> {
        self.armed.filter(|_| !self.armed_hit)
    }
}

/// The side that has a fix after a round: its ping found the enemy, and was not found in return.
pub fn fix_after(round: &Round) -> Option<usize> {
    (0..2).find(|&side| round[side].ping == Some(true) && round[1 - side].ping != Some(true))
}

#[derive(Clone, Serialize)]
pub struct View {
    pub board: Board,
    pub limit: usize,
    pub hits_to_sink: usize,
    /// The side that may not ping.
    pub deaf: Option<usize>,
    /// The viewer's.
    pub side: Option<usize>,
    pub log: Vec<Round>,
    /// Orders in hand for this round, as far as the viewer knows them.
    pub sealed: [Option<Order>; 2],
}

impl View {
    pub fn boat(&self, side: usize) -> Option<Pose> {
        self.log.last()?[side].boat
    }

    /// A side's torpedo that has a round to run.
    pub fn torpedo(&self, side: usize) -> Option<Pose> {
        self.log.last()?[side].torpedo()
    }

    pub fn is_reloading(&self, side: usize) -> bool {
        self.log.last().is_some_and(|round| round[side].armed.is_some())
    }

    /// The hits that a side has taken in the rounds before this one.
    pub fn damage(&self, side: usize, round: usize) -> usize {
        self.log.iter().take(round).map(|round| round[1 - side].hits()).sum()
    }

    pub fn is_sunk(&self, side: usize) -> bool {
        self.damage(side, usize::MAX) >= self.hits_to_sink
    }

    pub fn fix(&self) -> Option<usize> {
        fix_after(self.log.last()?)
    }

    /// Whether a side began a round with a fix.
    pub fn had_fix(&self, side: usize, round: usize) -> bool {
        round.checked_sub(1).and_then(|before| fix_after(self.log.get(before)?)) == Some(side)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match [self.is_sunk(1), self.is_sunk(0)] {
            [true, false] => Some(Outcome::Won(0)),
            [false, true] => Some(Outcome::Won(1)),
            [both, _] => (both || self.log.len() > self.limit).then_some(Outcome::Draw),
        }
    }

    pub fn allows(&self, side: usize, order: Order) -> Result<(), Refusal> {
        let board = self.board;
        let refuse = |reason| Err(Refusal::new(reason));
        let Some(boat) = self.boat(side) else {
            return match order {
                Order::Sail(pose) if board.home(side).has(pose.at) => Ok(()),
                _ => refuse("A boat starts in its own three home ranks."),
            };
        };
        let end = order.end(boat);
        match order.deed() {
            None if board.ends(boat).any(|pose| pose == end) => Ok(()),
            None => refuse("Two actions cannot take the boat there."),
            deed if board.leads(boat).all(|pose| pose != end)
                || Order::new(boat, end, deed) != order =>
            {
                refuse("One move or one turn may come before a ping or a shot.")
            }
            Some(Deed::Ping) if self.deaf == Some(side) => refuse("This boat has no sonar."),
            Some(Deed::Fire(_)) if self.is_reloading(side) => refuse("The tubes are reloading."),
            Some(Deed::Fire(shot)) if shot.arms(board, end).is_none() => {
                refuse("That torpedo would arm off the board.")
            }
            Some(_) => Ok(()),
        }
    }
}

/// The referee's view is the whole state.
#[derive(Clone)]
pub struct State(View);

impl State {
    /// Boats move; old torpedoes run; new ones arm; pings go out.
    fn resolve(&self, orders: [Order; 2]) -> Round {
        let game = &self.0;
        let end = |side: usize| match (game.boat(side), orders[side]) {
            (Some(boat), order) => Some(order.end(boat)),
            (None, Order::Sail(start)) => Some(start),
            (None, Order::Act(..)) => None,
        };
        let entry = |side: usize| {
            let boat = end(side)?;
            let enemy = end(1 - side)?.at;
            let deed = orders[side].deed();
            let armed =
                if let Some(Deed::Fire(shot)) = deed { shot.arms(game.board, boat) } else { None };
            Some(Entry {
                order: Some(orders[side]),
                boat: Some(boat),
                run: game.torpedo(side).map(|torpedo| game.board.run(torpedo, enemy)),
                armed,
                armed_hit: armed
                    .is_some_and(|armed| board::arms_on(armed.at, enemy, game.fix() == Some(side))),
                ping: (deed == Some(Deed::Ping)).then(|| boat.scans(enemy)),
            })
        };
        [0, 1].map(|side| entry(side).unwrap_or_default())
    }
}

impl Rules for State {
    type Action = Order;
    type Event = Round;
    type View = View;

    fn new(options: &Options, _: &mut Dice) -> Self {
        Self(View {
            board: Board(options.numeric("board").unwrap_or(8) as i32),
            limit: options.numeric("limit").unwrap_or(30) as usize,
            hits_to_sink: options.numeric("hits").unwrap_or(2) as usize,
            deaf: SIDES.iter().position(|side| options.is("deaf", &side.to_lowercase())),
            side: None,
            log: Vec::new(),
            sealed: [None; 2],
        })
    }

    fn is_real_time(&self, options: &Options) -> bool {
        options.numeric("clock").is_some()
    }

    fn awaited(&self) -> Seats {
        (0..2)
            .filter(|&side| self.0.sealed[side].is_none() && self.0.outcome().is_none())
            .map(Seat)
            .collect()
    }

    fn apply(
        &mut self,
        Seat(side): Seat,
        order: &Order,
        _: &mut Dice,
    ) -> Result<Vec<Round>, Refusal> {
        self.0.allows(side, *order)?;
        self.0.sealed[side] = Some(*order);
        let [Some(south), Some(north)] = self.0.sealed else { return Ok(Vec::new()) };
        let round = self.resolve([south, north]);
        self.0.sealed = [None; 2];
        Ok(vec![self.0.log.push_mut(round).clone()])
    }

    fn outcome(&self) -> Option<Outcome> {
        self.0.outcome()
    }

    fn view(&self, viewer: Viewer) -> View {
        let side = if let Viewer::Seat(Seat(side)) = viewer { Some(side) } else { None };
        let viewer = if self.outcome().is_some() { Viewer::Referee } else { viewer };
        let log = self.0.log.iter().filter_map(|round| Self::project(round, viewer)).collect();
        let sealed = [0, 1].map(|side| self.0.sealed[side].filter(|_| viewer.knows(Seat(side))));
        View { side, log, sealed, ..self.0 }
    }

    fn project(round: &Round, viewer: Viewer) -> Option<Round> {
        let mut seen = round.clone();
        for side in (0..2).filter(|&side| !viewer.knows(Seat(side))) {
            let is_shown = round[side].ping.is_some() || round[1 - side].ping == Some(true);
            seen[side].order = None;
            seen[side].boat = round[side].boat.filter(|_| is_shown);
        }
        Some(seen)
    }

    fn legal_actions(view: &View) -> Vec<Order> {
        let Some(side) = view.side else { return Vec::new() };
        let Some(boat) = view.boat(side) else {
            return board::poses(view.board.home(side)).map(Order::Sail).collect();
        };
        let deeds = || [Deed::Ping].into_iter().chain(Shot::all().map(Deed::Fire));
        let acts = view
            .board
            .leads(boat)
            .flat_map(|lead| deeds().map(move |deed| Order::new(boat, lead, Some(deed))));
        view.board
            .ends(boat)
            .map(Order::Sail)
            .chain(acts)
            .filter(|&order| view.allows(side, order).is_ok())
            .collect()
    }

    fn facts(&self, facts: &mut Facts) {
        let game = &self.0;
        let names = SIDES.map(str::to_lowercase);
        let undecided = if game.outcome().is_some() { "draw" } else { "none" };
        facts.text(
            "result",
            if let Some(Outcome::Won(side)) = game.outcome() { &names[side] } else { undecided },
        );
        facts.number("round", game.log.len().saturating_sub(1) as i64);
        facts.text("fix", game.fix().map_or("none", |side| &names[side]));
        for (side, name) in names.iter().enumerate() {
            let text = |pose: Option<Pose>| pose.map_or("none".into(), |pose| pose.to_string());
            facts.number(format!("{name}.damage"), game.damage(side, usize::MAX) as i64);
            facts.text(name, text(game.boat(side)));
            facts.text(format!("{name}.torpedo"), text(game.torpedo(side)));
        }
    }

    fn redraw_secrets(&mut self, Seat(side): Seat, dice: &mut Dice) {
        let anywhere: Vec<Pose> = board::poses(self.0.board.squares()).collect();
        let mut any = || anywhere[dice.below(anywhere.len())];
        for round in &mut self.0.log {
            round[1 - side].order = Some(Order::Sail(any()));
            if round[1 - side].ping.is_none() && round[side].ping != Some(true) {
                round[1 - side].boat = Some(any());
            }
        }
        self.0.sealed[1 - side] = self.0.sealed[1 - side].map(|_| Order::Sail(any()));
    }
}
