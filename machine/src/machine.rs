//! The machine: the whole interface by which a window, a tape or a test drives a cartridge.

use std::sync::Arc;

use crate::sheet::Paper;
use crate::{
    Cartridge, CartridgeSpec, Dice, Facts, FileFault, Handset, Input, Key, Ledger, Match, Options,
    Outputs, Player, Request, Seat, Seats, Sheet, Sound, Ticks,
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

    /// The game as it stands, unless the cartridge cannot be saved. Input that no tick has taken
    /// yet is left out, and so are the keys that are held.
    pub fn save(&self) -> Option<Ledger> {
        Some(self.ledger_around(self.cartridge.save()?))
    }

    /// The same game, as it would be loaded if its match had only its first `actions` actions.
    pub fn earlier(&self, actions: usize) -> Option<Self> {
        let ledger = self.ledger_around(self.cartridge.save_earlier(actions)?);
        Self::load(Arc::clone(&self.spec), &ledger).ok()
    }

    fn ledger_around(&self, game: Ledger) -> Ledger {
        let mut ledger = Ledger::default();
        ledger.put("seed", self.seed);
        self.options.assignments().iter().for_each(|text| ledger.put("set", text));
        ledger.put("clock", self.now.0);
        ledger.put("power-cycles", self.power_cycles);
        ledger.put_list("knobs", self.handsets.iter().map(Handset::knob));
        ledger.put_part("game", game);
        ledger
    }

    /// Carries on from a saved game.
    pub fn load(spec: Arc<CartridgeSpec>, saved: &Ledger) -> Result<Self, FileFault> {
        let mut options = spec.options.clone();
        options.assign_all(saved.all("set"))?;
        let seed = saved.need("seed")?.word()?;
        let now = Ticks(saved.need("clock")?.number(0..=Ticks::LATEST.0)?);
        let power_cycles = saved.need("power-cycles")?.number(0..=u64::from(u32::MAX))?;
        let mut cartridge = spec.build(&options, Dice::derive(seed, &[power_cycles]));
        let mut handsets = vec![Handset::new(); options.handsets()];
        cartridge.power_on(now, &mut handsets);
        cartridge.load(&saved.part("game"), &mut handsets)?;
        let mut knobs = saved.need("knobs")?;
        for handset in &mut handsets {
            handset.resume(knobs.word()?);
        }
        Ok(Self { spec, options, seed, power_cycles, now, cartridge, handsets })
    }

    /// Switches off and on. The dice fall differently afterwards, and the table's switches stay.
    pub fn power_cycle(&mut self) {
        let switches = self.switches();
        self.power_cycles += 1;
        let seed = Dice::derive(self.seed, &[self.power_cycles]);
        self.cartridge = self.spec.build(&self.options, seed);
        self.handsets.iter_mut().for_each(Handset::power_off);
        self.cartridge.power_on(self.now, &mut self.handsets);
        for switch in switches {
            self.set_switch(&switch);
        }
    }

    /// What has been set on the table that outlasts a power cycle, as the names of regions.
    pub fn switches(&self) -> Vec<String> {
        self.cartridge.switches()
    }

    /// Sets such a switch at once. Returns false if the cartridge has none of that name.
    pub fn set_switch(&mut self, region: &str) -> bool {
        self.handsets.iter_mut().for_each(Handset::sheet_changed);
        self.cartridge.set_switch(region)
    }

    /// A line for each instruction that the last tick has run, if the cartridge has a processor.
    pub fn trace(&self) -> Option<Vec<String>> {
        self.cartridge.trace()
    }

    /// Queues input for the next tick. Pressing a key that is down already does nothing.
    pub fn input(&mut self, handset: usize, input: Input) {
        let handset = self.index(handset);
        self.handsets[handset].receive(input);
    }

    /// The request to answer before the next tick, for play to be the same on every run. A bot's
    /// is never due: its answer takes effect when it comes.
    pub fn due_request(&self) -> Option<Request> {
        let is_due = |next: &Request| next.due <= self.now + Ticks(1) && next.player != Player::Bot;
        self.current_match()?.requests().into_iter().find(is_due)
    }

    /// Runs a sixtieth of a second.
    pub fn tick(&mut self) {
        self.now = self.now + Ticks(1);
        self.cartridge.tick(self.now, &mut self.handsets);
        self.handsets.iter_mut().for_each(Handset::finish_tick);
    }

    /// How many ticks, up to a limit, will leave a handset silent and looking as it does, if there is
    /// no input. The LCD may have been changing for the last `lcd_lag` of them. It finds out by
    /// running a copy.
    pub fn quiet_ticks(&self, handset: usize, longest: Ticks, lcd_lag: Ticks) -> Ticks {
        let look = |machine: &Self| {
            let parts = machine.handset(handset);
            let keys = Key::ALL.map(|key| parts.keypad().looks_down(key));
            (parts.led.at(machine.now), keys, parts.sheet_changes)
        };
        let awaits_a_decision = |machine: &Self| {
            machine.current_match().is_some_and(|game| !game.requests().is_empty())
        };
        let first = look(self);
        let mut copy = self.clone();
        let mut limit = longest;
        let mut quiet = Ticks(0);
        while quiet < limit && !awaits_a_decision(&copy) {
            copy.tick();
            let parts = copy.handset(handset);
            if parts.lcd.darkness() != self.handset(handset).lcd.darkness() {
                limit = limit.min(quiet + lcd_lag);
            }
            if quiet == limit || look(&copy) != first || *parts.piezo.sound() != Sound::Silence {
                break;
            }
            quiet = quiet + Ticks(1);
        }
        quiet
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

    /// A copy of all that a handset shows.
    pub fn outputs(&self, handset: usize) -> Outputs {
        self.outputs_with(handset, Arc::clone(self.sheet(handset)))
    }

    /// The same with the sheet drawn for a paper. That is the same `Arc` until either changes.
    pub fn outputs_on(&self, handset: usize, paper: &Paper) -> Outputs {
        let draw = || self.cartridge.sheet_on(self.index(handset), paper);
        self.outputs_with(handset, self.handset(handset).fitted_sheet.get(paper, draw))
    }

    fn outputs_with(&self, handset: usize, sheet: Arc<Sheet>) -> Outputs {
        let parts = self.handset(handset);
        Outputs {
            picture: parts.lcd.picture(),
            darkness: *parts.lcd.darkness(),
            led: parts.led,
            sound: parts.piezo.sound().clone(),
            is_hit: self.spec.hit_tunes.iter().any(|tune| parts.piezo.is_playing(tune)),
            keys_down: Key::ALL.into_iter().filter(|&key| parts.keypad().looks_down(key)).collect(),
            knob: parts.knob(),
            sheet,
            is_ready: self.is_ready(handset),
            is_over: self.is_over(),
        }
    }

    /// Lets every LCD catch up with its picture at once, for a still.
    pub fn settle(&mut self) {
        self.handsets.iter_mut().for_each(|handset| handset.lcd.settle());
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

    /// The seat that a hint on a handset would be for, if its holder has to act now.
    pub fn seat_to_advise(&self, handset: usize) -> Option<Seat> {
        self.cartridge.seat_to_advise(self.index(handset))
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

    /// Gives a person's or a bot's seat to a computer, in the middle of a match if need be.
    pub fn give_seat(&mut self, seat: Seat, computer: Player) {
        let is_a_handover = matches!(self.options.player(seat), Player::Human | Player::Bot)
            && computer.is_computer();
        if is_a_handover && self.options.set_player(seat, computer).is_ok() {
            self.cartridge.give_seat(seat, computer);
        }
    }

    /// Gives a computer's seat to a person, in the middle of a match. Returns the person's handset:
    /// the first that nobody plays on, other than handset 0. `None` if it cannot be done.
    pub fn seat_person(&mut self, seat: Seat) -> Option<usize> {
        let game = self.current_match().filter(|game| game.outcome().is_none())?;
        let in_play = game.options();
        let is_in_use = |handset: usize| {
            in_play.seats_on(handset) != Seats::NONE
                || self.options.seats_on(handset) != Seats::NONE
        };
        let handset = (1..Seats::MOST).find(|&handset| !is_in_use(handset))?;
        if !in_play.player(seat).is_computer() || game.has_stood_down(seat) {
            return None;
        }

        let mut options = self.options.clone();
        let name = &self.options.seating().seats.get(seat.0)?.name;
        options.set_player(seat, Player::Human).ok()?;
        options.set(&format!("handset.{name}"), &(handset + 1).to_string()).ok()?;
        let options = self.spec.fair_to_rivals(options);
        let before = self.options.assignments();
        let mut settings = options.assignments();
        settings.retain(|setting| !before.contains(setting));
        if !self.cartridge.seat_person(seat, handset, &settings) {
            return None;
        }
        self.options = options;
        self.handsets.resize(self.handsets.len().max(handset + 1), Handset::new());
        self.handsets[handset] = Handset::new();
        Some(handset)
    }

    /// Whether a handset has asked to leave a finished match, and waits for the others.
    pub fn is_done_looking(&self, handset: usize) -> bool {
        self.cartridge.is_done_looking(handset)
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
