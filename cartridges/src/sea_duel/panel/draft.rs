//! A turn while it is typed. The match hears of it only at the last GO, so CLEAR costs nothing.

use fathom_machine::{Entry, FileFault, Ledger, Piezo, Refusal, Seat, Viewer};
use fathom_roms::tunes;

use super::animations::{self, Reel};
use super::keys::Command;
use super::{Sight, displays};
use crate::compass::Direction;
use crate::sea_duel::reach::Reach;
use crate::sea_duel::rules::{
    Battle, Both, Fleet, Order, Program, Segment, Shot, Supplies, Vessel,
};

#[derive(Clone)]
pub(in crate::sea_duel) struct Draft {
    pub vessel: Vessel,
    pub program: Program,
    pub last_direction: Option<Direction>,
    pub refusal: Option<Refusal>,
    /// The order just given, if it did not fit the first segment and so opened the second.
    pub overflow: Option<Order>,
    /// Two people have just been watching together, so supplies stay hidden until a key.
    pub overlooked: bool,
    /// The enemy's supplies, as far as anyone watching can tell. `None` is endless.
    enemy_supplies: Option<Supplies>,
    blank: Program,
    fleet: Fleet,
    score: Both<u8>,
}

impl Draft {
    /// A blank turn for a seat.
    pub fn new(seat: Seat, sight: Sight) -> Option<Self> {
        let view = sight.view(Viewer::Seat(seat))?;
        let vessel = Vessel::of(seat);
        let blank = view.programs[vessel]?;
        Some(Self {
            vessel,
            program: blank,
            last_direction: None,
            refusal: None,
            overflow: None,
            overlooked: sight.is_shared() && vessel == Vessel::Ship,
            enemy_supplies: sight
                .tracker(Viewer::Public)?
                .supplies_seen(view.terms, vessel.enemy()),
            blank,
            fleet: view.fleet,
            score: view.score,
        })
    }

    /// The keys that give the orders so far.
    pub fn keys(&self) -> Vec<Order> {
        let begun = self.program.orders.into_iter().take(self.program.segment + 1);
        let mut keys: Vec<Order> = begun.flat_map(Segment::keys).collect();
        keys.pop();
        keys
    }

    pub fn save(&self, ledger: &mut Ledger) {
        let keys = self.keys();
        if !keys.is_empty() {
            ledger.put_list("draft", keys);
        }
    }

    pub fn load(&mut self, saved: &Ledger) -> Result<(), FileFault> {
        self.overlooked = false;
        let Some(mut entry) = saved.find("draft") else { return Ok(()) };
        for order in entry.list(Entry::word)? {
            let program = self.program.with(order).ok().filter(|next| !next.is_complete());
            self.program = program.ok_or_else(|| entry.fault(format!("{order} does not fit")))?;
        }
        Ok(())
    }

    /// The battle that these orders would give if the enemy did nothing.
    pub fn rehearsal(&self) -> Battle {
        let mut battle = Battle { fleet: self.fleet, score: self.score, orders: Both::default() };
        battle.orders[self.vessel] = self.program.orders;
        battle
    }

    /// The fleet, with this vessel where its orders take it.
    pub fn fleet(&self) -> Fleet {
        self.rehearsal().aftermath().0
    }

    /// Where the enemy can be, and what it can hit, when the open segment's shots are fired.
    pub(super) fn enemy_reach(&self) -> Reach {
        let enemy = self.vessel.enemy();
        Reach::new(enemy, self.fleet[enemy], self.program.segment, self.enemy_supplies)
    }

    /// What is left, unless that is endless or must not be shown.
    pub fn supplies_shown(&self) -> Option<Supplies> {
        self.program.supplies.filter(|_| !self.overlooked)
    }

    /// Whether the open segment can take an order.
    pub fn fits(&self, order: Order) -> bool {
        self.open_segment().has_room_for(order) && self.program.can_afford(order)
    }

    /// Why the table does not offer an order. Hidden supplies are never the reason.
    pub fn why_not(&self, order: Order) -> Option<String> {
        let has_fired = self.open_segment().shots[0].is_some();
        let is_move = matches!(order, Order::Move(_));
        if !self.overlooked && !self.program.can_afford(order) {
            return Some(format!("You have no {} left.", if is_move { "fuel" } else { "ammo" }));
        }
        let reason = match (is_move, has_fired) {
            _ if self.open_segment().has_room_for(order) => return None,
            (true, true) => "In a segment, moves come before shots.",
            (true, false) => "This segment has both its moves.",
            (false, _) => "This segment has both its shots.",
        };
        let way_on =
            if self.program.segment == 0 { "End it to give more." } else { "Undo takes one back." };
        Some(format!("{reason} {way_on}"))
    }

    fn open_segment(&self) -> Segment {
        self.program.orders.get(self.program.segment).copied().unwrap_or_default()
    }

    /// Takes a key, and returns what it shows.
    pub(super) fn take(&mut self, command: Command, piezo: &mut Piezo) -> Reel {
        self.refusal = None;
        self.overflow = None;
        self.overlooked = false;
        match command {
            Command::Order(order) => return self.take_order(order, piezo),
            Command::Skill => {
                piezo.play(tunes::BLIP);
                return animations::pages(self.score, self.program.supplies);
            }
            Command::Clear => {
                piezo.play(tunes::CANCEL);
                self.program = self.blank;
                self.last_direction = None;
            }
            Command::Undo => {
                piezo.play(tunes::CANCEL);
                self.undo();
            }
            Command::Skip => {}
            Command::Game | Command::Style(_) | Command::Supplies(_) => {
                piezo.play(tunes::REFUSE);
                self.refusal = Some(Refusal::new("GAME is for between games."));
            }
        }
        Reel::default()
    }

    fn undo(&mut self) {
        let mut keys = self.keys();
        keys.pop();
        self.program = self.blank;
        self.last_direction = None;
        for order in keys {
            self.program = self.program.with(order).unwrap_or(self.program);
            if let Order::Move(direction) | Order::Fire(direction) = order {
                self.last_direction = Some(direction);
            }
        }
    }

    fn take_order(&mut self, order: Order, piezo: &mut Piezo) -> Reel {
        let mut frames = Vec::new();
        match self.program.with(order) {
            Ok(program) => {
                self.overflow = (!self.open_segment().has_room_for(order)).then_some(order);
                self.program = program;
                let sea = displays::orders(self);
                match order {
                    Order::Move(direction) => {
                        self.last_direction = Some(direction);
                        // Every order sounds alike, so a listening enemy learns little.
                        piezo.play(tunes::BLIP);
                        frames = animations::planned_move(sea);
                    }
                    Order::Fire(direction) => {
                        self.last_direction = Some(direction);
                        piezo.play(tunes::BLIP);
                        let shot = Shot { by: self.vessel, direction, hit: false };
                        frames = animations::flight(shot, self.fleet(), sea);
                    }
                    Order::Go => piezo.play(tunes::CONFIRM),
                }
            }
            Err(refusal) => {
                piezo.play(tunes::REFUSE);
                self.refusal = Some(refusal);
            }
        }
        if let Some(supplies) = self.program.supplies.filter(|_| !self.program.can_afford(order)) {
            frames.extend(animations::flash(displays::run_dry(self.score, supplies)));
        }
        animations::reel(frames)
    }
}
