//! A turn while it is typed. The match hears of it only at the last GO, so CLEAR costs nothing.

use fathom_machine::{Entry, FileFault, Ledger, Piezo, Refusal, Seat, Viewer};
use fathom_roms::tunes;

use super::animations::{self, Reel};
use super::keys::Command;
use super::{Sight, displays};
use crate::compass::Direction;
use crate::sea_duel::rules::{Battle, Both, Fleet, Order, Program, Segment, Shot, Vessel};

#[derive(Clone)]
pub(in crate::sea_duel) struct Draft {
    pub vessel: Vessel,
    pub program: Program,
    pub last_direction: Option<Direction>,
    pub refusal: Option<Refusal>,
    /// Two people have just been watching together, so supplies stay hidden until a key.
    pub overlooked: bool,
    /// The enemy's fuel, as far as anyone watching can tell. `None` means that it is endless.
    pub enemy_fuel: Option<u8>,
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
            overlooked: sight.is_shared() && vessel == Vessel::Ship,
            enemy_fuel: sight
                .tracker(Viewer::Public)?
                .supplies_seen(view.terms, vessel.enemy())
                .map(|left| left.fuel),
            blank,
            fleet: view.fleet,
            score: view.score,
        })
    }

    /// The keys typed so far, if there are any.
    pub fn save(&self, ledger: &mut Ledger) {
        let begun = self.program.orders.into_iter().take(self.program.segment + 1);
        let mut keys: Vec<Order> = begun.flat_map(Segment::keys).collect();
        keys.pop();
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

    /// Takes a key, and returns what it shows.
    pub(super) fn take(&mut self, command: Command, piezo: &mut Piezo) -> Reel {
        self.refusal = None;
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
            Command::Game | Command::Style(_) | Command::Supplies(_) => {
                piezo.play(tunes::REFUSE);
                self.refusal = Some(Refusal::new("GAME is for between games."));
            }
        }
        Reel::default()
    }

    fn take_order(&mut self, order: Order, piezo: &mut Piezo) -> Reel {
        let mut frames = Vec::new();
        match self.program.with(order) {
            Ok(program) => {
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
