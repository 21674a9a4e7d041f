//! The machine: the whole interface by which a window, a tape or a test drives a cartridge.

use std::sync::Arc;

use crate::{
    Cartridge, CartridgeSpec, Dice, Facts, Handset, Input, Match, Options, Request, Sheet, Ticks,
};

/// A cartridge plugged into one or more handsets. A clone is a snapshot.
///
/// Handsets are counted from 0. A number past the last one means the last one.
#[derive(Clone)]
pub struct Machine {
    spec: Arc<CartridgeSpec>,
    options: Options,
    seed: u64,
    power_cycles: u64,
    now: Ticks,
    cartridge: Box<dyn Cartridge>,
    handsets: Vec<Handset>,
}

impl Machine {
    /// Plugs a cartridge in and switches on.
    pub fn new(spec: Arc<CartridgeSpec>, options: Options, seed: u64) -> Self {
        let mut cartridge = spec.build(&options, Dice::derive(seed, &[0]));
        let mut handsets = vec![Handset::new(); options.handsets()];
        cartridge.power_on(Ticks(0), &mut handsets);
        Self { spec, options, seed, power_cycles: 0, now: Ticks(0), cartridge, handsets }
    }

    /// Switches off and on. The dice fall differently afterwards.
    pub fn power_cycle(&mut self) {
        self.power_cycles += 1;
        let seed = Dice::derive(self.seed, &[self.power_cycles]);
        self.cartridge = self.spec.build(&self.options, seed);
        self.handsets.iter_mut().for_each(Handset::power_off);
        self.cartridge.power_on(self.now, &mut self.handsets);
    }

    /// Queues input for the next tick. Pressing a key that is down already does nothing.
    pub fn input(&mut self, handset: usize, input: Input) {
        let handset = self.index(handset);
        self.handsets[handset].receive(input);
    }

    /// The request to answer before the next tick, for play to be the same on every run.
    pub fn due_request(&self) -> Option<Request> {
        self.current_match()?.requests().into_iter().find(|next| next.due <= self.now + Ticks(1))
    }

    /// Runs a sixtieth of a second.
    pub fn tick(&mut self) {
        self.now = self.now + Ticks(1);
        self.cartridge.tick(self.now, &mut self.handsets);
        self.handsets.iter_mut().for_each(Handset::finish_tick);
    }

    /// The ticks run so far.
    pub fn now(&self) -> Ticks {
        self.now
    }

    /// The cartridge's box.
    pub fn spec(&self) -> &Arc<CartridgeSpec> {
        &self.spec
    }

    /// The options it was switched on with.
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// The seed it was switched on with.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// A handset, to read its outputs.
    pub fn handset(&self, handset: usize) -> &Handset {
        &self.handsets[self.index(handset)]
    }

    /// A handset's sheet. It is the same `Arc` until the cartridge changes it.
    pub fn sheet(&self, handset: usize) -> &Arc<Sheet> {
        let handset = self.index(handset);
        self.handsets[handset].sheet.get_or_init(|| Arc::new(self.cartridge.sheet(handset)))
    }

    /// Whether the cartridge is waiting for the person at a handset.
    pub fn is_ready(&self, handset: usize) -> bool {
        self.cartridge.is_ready(self.index(handset))
    }

    /// Whether there is a match with a result.
    pub fn is_over(&self) -> bool {
        self.current_match().is_some_and(|game| game.outcome().is_some())
    }

    /// The referee's facts. They include secrets, so they are for the harness alone.
    pub fn facts(&self, handset: usize) -> Facts {
        self.cartridge.facts(self.index(handset))
    }

    /// Starts a match unless there is one, without any set-up screen.
    pub fn start_match(&mut self) -> Option<&mut dyn Match> {
        if self.current_match().is_none() {
            self.cartridge.start_match();
        }
        self.current_match_mut()
    }

    /// The match in progress or just ended.
    pub fn current_match(&self) -> Option<&dyn Match> {
        self.cartridge.current_match()
    }

    /// The same, to answer its requests.
    pub fn current_match_mut(&mut self) -> Option<&mut dyn Match> {
        self.cartridge.current_match_mut()
    }

    fn index(&self, handset: usize) -> usize {
        handset.min(self.handsets.len() - 1)
    }
}
