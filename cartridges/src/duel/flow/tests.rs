//! The flow by itself, on a game in which every seat bids once a turn.

use std::sync::Arc;

use fathom_machine::{
    CartridgeSpec, Colour, Dice, Input, Key, LedPanel, Machine, Options, Outcome, Overlay, Picture,
    Player, Seating, Seats, Sheet,
};

use super::*;
use crate::duel::desk::Desk;
use crate::duel::{Game, KeyGame, KeyPanel, Rules};

const TURNS: usize = 2;
const FRAME_TICKS: u64 = 3;

#[derive(Clone)]
struct Bids {
    bids: Vec<Option<u8>>,
    turns_played: usize,
}

impl Rules for Bids {
    type Action = u8;
    /// The highest bid of a turn.
    type Event = u8;
    /// The seat whose view it is.
    type View = Option<usize>;

    fn new(options: &Options, _: &mut Dice) -> Self {
        Self { bids: vec![None; options.seating().seats.len()], turns_played: 0 }
    }

    fn awaited(&self) -> Seats {
        let is_awaited = |&seat: &usize| self.bids[seat].is_none() && self.outcome().is_none();
        (0..self.bids.len()).filter(is_awaited).map(Seat).collect()
    }

    fn apply(&mut self, seat: Seat, &bid: &u8, _: &mut Dice) -> Result<Vec<u8>, Refusal> {
        if bid > 9 {
            return Err(Refusal::new("That is too much."));
        }
        self.bids[seat.0] = Some(bid);
        if self.bids.contains(&None) {
            return Ok(Vec::new());
        }
        self.turns_played += 1;
        Ok(self.bids.iter_mut().filter_map(Option::take).max().into_iter().collect())
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.turns_played == TURNS).then_some(Outcome::Won(0))
    }

    fn view(&self, viewer: Viewer) -> Option<usize> {
        if let Viewer::Seat(seat) = viewer { Some(seat.0) } else { None }
    }

    fn project(&highest: &u8, _: Viewer) -> Option<u8> {
        Some(highest)
    }

    fn legal_actions(_: &Option<usize>) -> Vec<u8> {
        (0..=9).collect()
    }

    fn redraw_secrets(&mut self, _: Seat, _: &mut Dice) {}
}

/// `STYLE` 0 has the defaults, 1 does not hand over in the first turn, and 2 never hands over to
/// the first seat and has a set-up screen.
#[derive(Clone, Copy)]
struct Auction<const STYLE: usize = 0>;

impl<const STYLE: usize> Game for Auction<STYLE> {
    type Rules = Bids;
    type Tracker = ();
    type Panel = KeyPanel<Self>;

    fn decide(_: &Option<usize>, (): &(), _: u8, _: &mut Dice) -> Vec<u8> {
        vec![0]
    }
}

impl<const STYLE: usize> KeyGame for Auction<STYLE> {
    fn action(key: Key, _: &Option<usize>) -> Option<u8> {
        Some(key as u8)
    }

    fn displays(_: &Option<usize>) -> (Picture, LedPanel) {
        Default::default()
    }

    fn prompt(view: &Option<usize>) -> String {
        format!("Bid, {view:?}.")
    }
}

impl<const STYLE: usize> Turns for Auction<STYLE> {
    type Game = Self;
    type Draft = u8;
    type Still = u8;

    const FIRST_HAND_OVER: FirstHandOver =
        [FirstHandOver::Always, FirstHandOver::AfterFirstTurn, FirstHandOver::Never][STYLE];
    const HAS_SET_UP: bool = STYLE == 2;

    fn draft(_: Seat, _: Sight<Self>) -> Option<u8> {
        Some(0)
    }

    fn actions(&bid: &u8) -> Vec<u8> {
        vec![bid]
    }

    fn save_draft(bid: &u8, ledger: &mut Ledger) {
        ledger.put("draft", bid);
    }

    fn load_draft(bid: &mut u8, saved: &Ledger, _: Sight<Self>) -> Result<(), FileFault> {
        *bid = saved.need("draft")?.word()?;
        Ok(())
    }

    /// It counts up to the highest bid.
    fn play_out(&highest: &u8, _: &Option<usize>, _: &Options) -> Reel<u8> {
        Reel::new((1..=highest).map(|count| Frame::new(count, FRAME_TICKS)).collect())
    }
}

/// Seats by name, with those of a side together, and all played by people.
fn options(sides: &[&[&str]]) -> Options {
    let mut seating = Seating::default();
    for names in sides {
        let seats: Vec<_> = names.iter().map(|&name| (name, name)).collect();
        seating = seating.side(Player::Human, &seats);
    }
    Options::new(seating, Vec::new())
}

fn rivals() -> Options {
    options(&[&["ann"], &["bob"]])
}

/// The first handset's flow, driven as a panel would drive it.
struct Rig<T: Turns> {
    desk: Desk<T::Game>,
    flow: Flow<T>,
    piezo: Piezo,
}

impl<T: Turns> Rig<T> {
    fn started(options: Options) -> Self {
        let desk = Desk::new(options, 1);
        let mut rig = Self { desk, flow: Flow::default(), piezo: Piezo::default() };
        rig.desk.controls(0).start_match();
        rig.pass_news_on();
        rig
    }

    fn pass_news_on(&mut self) {
        for news in self.desk.take_news().unwrap_or_default() {
            self.flow.follow(news, self.desk.sight(0), &mut self.piezo);
        }
    }

    fn go(&mut self) -> bool {
        let is_taken = self.flow.go(&mut self.desk.controls(0), &mut self.piezo);
        self.pass_news_on();
        is_taken
    }

    fn wait(&mut self, ticks: u64) {
        for _ in 0..ticks {
            self.flow.tick(self.desk.sight(0), &mut self.piezo);
        }
    }

    fn bid(&mut self, bid: T::Draft) {
        *self.flow.draft_mut().unwrap() = bid;
        self.flow.seal(&mut self.desk.controls(0));
        self.pass_news_on();
    }

    /// The fact `phase`, and the seat whose secrets may be shown.
    fn state(&self) -> String {
        let sight = self.desk.sight(0);
        let mut facts = Facts::default();
        self.flow.facts(sight, &mut facts);
        let (_, phase) = facts.iter().next().unwrap();
        match self.flow.seat_in_view(sight) {
            Some(seat) => format!("{phase} {}", sight.options().seating().seats[seat.0].name),
            None => phase.to_string(),
        }
    }
}

#[test]
fn rivals_on_one_handset_see_only_their_own_orders() {
    let mut rig = Rig::<Auction>::started(rivals());
    for (seat, name) in ["ann", "bob"].into_iter().enumerate() {
        assert_eq!(rig.state(), "handover");
        assert_eq!(rig.flow.handing_over_to(), Some(Seat(seat)));
        assert_eq!(rig.flow.view(rig.desk.sight(0)), Some(None));
        assert_eq!(rig.flow.draft(), None);
        assert!(rig.go());
        assert_eq!(rig.state(), format!("orders {name}"));
        assert_eq!(rig.flow.view(rig.desk.sight(0)), Some(Some(seat)));
        assert!(!rig.go());
        rig.bid(1);
    }
    assert_eq!(rig.state(), "battle");
}

#[test]
fn one_crew_needs_no_hand_over() {
    let mut rig = Rig::<Auction>::started(options(&[&["ann", "amy"]]));
    assert_eq!(rig.state(), "orders ann");
    rig.bid(1);
    assert_eq!(rig.state(), "orders amy");
}

#[test]
fn a_game_may_spare_the_first_seat_its_hand_over() {
    let mut rig = Rig::<Auction<1>>::started(rivals());
    assert_eq!(rig.state(), "orders ann");
    rig.bid(0);
    assert!(rig.go());
    rig.bid(0);
    assert_eq!(rig.state(), "handover");

    let mut rig = Rig::<Auction<2>>::started(rivals());
    rig.bid(0);
    assert_eq!(rig.state(), "handover");
    rig.go();
    rig.bid(0);
    assert_eq!(rig.state(), "orders ann");
}

#[test]
fn a_handset_waits_for_another_and_then_plays_the_turn_out() {
    let mut linked = rivals();
    linked.choose("handset.bob", "2");
    let mut rig = Rig::<Auction>::started(linked);
    rig.bid(2);
    assert_eq!(rig.state(), "waiting ann");
    assert!(!rig.flow.is_ready(rig.desk.sight(0)) && !rig.flow.is_busy() && !rig.go());

    rig.desk.controls(1).act(Seat(1), &1).unwrap();
    rig.pass_news_on();
    assert_eq!(rig.flow.still(), Some(&1));
    rig.wait(2 * FRAME_TICKS - 1);
    assert_eq!(rig.flow.still(), Some(&2));
    assert!(rig.flow.is_busy() && !rig.flow.is_ready(rig.desk.sight(0)));
    rig.wait(1);
    assert_eq!(rig.state(), "orders ann");
    assert!(!rig.flow.is_busy() && rig.flow.is_ready(rig.desk.sight(0)));
    assert_eq!(rig.flow.age(), 0);
}

#[test]
fn the_result_is_held_back_until_it_has_been_played_out_or_skipped() {
    let mut rig = Rig::<Auction>::started(options(&[&["ann"]]));
    rig.bid(0);
    rig.bid(9);
    assert!(rig.desk.sight(0).outcome().is_some());
    assert_eq!(rig.state(), "battle ann");
    rig.go();
    assert_eq!(rig.state(), "over ann");
    rig.go();
    assert_eq!(rig.state(), "orders ann");
    assert_eq!(rig.desk.matches_started, 2);
}

#[test]
fn the_final_card_leads_to_the_set_up_screen_if_there_is_one() {
    let mut rig = Rig::<Auction<2>>::started(options(&[&["ann"]]));
    rig.bid(0);
    rig.bid(0);
    rig.go();
    assert_eq!(rig.state(), "setup ann");
    assert!(!rig.desk.sight(0).has_match());
}

#[test]
fn a_loaded_draft_waits_behind_a_hand_over_and_can_be_saved_from_there() {
    let mut rig = Rig::<Auction<2>>::started(rivals());
    *rig.flow.draft_mut().unwrap() = 7;
    for _ in 0..2 {
        let mut saved = Ledger::default();
        rig.flow.save(&mut saved);
        rig.flow = Flow::load(&saved, rig.desk.sight(0)).unwrap();
        assert_eq!(rig.state(), "handover");
    }
    rig.go();
    assert_eq!(rig.flow.draft(), Some(&7));
    assert!(Flow::<Auction<2>>::load(&Ledger::default(), rig.desk.sight(0)).is_err());
}

#[test]
fn a_finished_game_is_loaded_on_its_final_card() {
    let mut rig = Rig::<Auction>::started(options(&[&["ann"]]));
    rig.bid(0);
    rig.bid(9);
    rig.flow = Flow::load(&Ledger::default(), rig.desk.sight(0)).unwrap();
    assert_eq!(rig.state(), "over ann");
}

#[test]
fn a_live_holder_keeps_the_handset_until_its_whole_crew_has_acted() {
    let mut rig = Rig::<Live<Auction>>::started(options(&[&["ann", "amy"], &["bob"]]));
    rig.flow = Flow::begun(rig.desk.sight(0));
    for seat in [Seat(0), Seat(1)] {
        assert_eq!(rig.flow.rival_to_act(rig.desk.sight(0)), None);
        assert_eq!(rig.flow.seat_to_act(rig.desk.sight(0)), Some(seat));
        rig.flow.act(seat, &1, &mut rig.desk.controls(0)).unwrap();
    }
    assert_eq!(rig.flow.rival_to_act(rig.desk.sight(0)), Some(Seat(2)));
    rig.flow.hand_over_to_side_of(Seat(2));
    assert_eq!(rig.flow.viewer(), Viewer::Public);
    assert_eq!(rig.flow.rival_to_act(rig.desk.sight(0)), None);
    rig.go();
    assert_eq!(rig.flow.viewer(), Viewer::Seat(Seat(2)));
}

#[test]
fn a_pause_holds_computers_for_its_ticks() {
    let mut rig = Rig::<Live<Auction>>::started(rivals());
    rig.flow.set_pause(2);
    rig.wait(1);
    assert!(rig.flow.is_busy());
    rig.wait(1);
    assert!(!rig.flow.is_busy());
}

#[test]
fn the_key_panel_takes_two_people_through_a_game_and_a_load() {
    fn press(machine: &mut Machine, key: Key) -> Arc<Sheet> {
        machine.input(0, Input::Press(key));
        machine.input(0, Input::Release(key));
        machine.tick();
        Arc::clone(machine.sheet(0))
    }

    let overlay = Overlay::new(Colour::hex(0));
    let spec = CartridgeSpec::new("auction", "Auction", overlay, crate::duel::cartridge::<Auction>);
    let spec = Arc::new(spec.with_options(rivals()));
    let mut machine = Machine::new(Arc::clone(&spec), rivals(), 1);
    assert_eq!(press(&mut machine, Key::K12).prompt, "That is too much. Bid, Some(0).");
    assert!(press(&mut machine, Key::K1).prompt.starts_with("Hand the machine to bob"));
    assert_eq!(press(&mut machine, Key::K1).prompt, "Bid, Some(1).");

    let mut machine = Machine::load(spec, &machine.save().unwrap()).unwrap();
    assert!(machine.sheet(0).prompt.starts_with("Hand the machine to bob"));
    // Bob takes the handset and bids in both turns. Ann then takes it.
    for _ in 0..4 {
        press(&mut machine, Key::K1);
    }
    assert_eq!(press(&mut machine, Key::K1).prompt, "ann wins. Any key plays again.");
    assert_eq!(press(&mut machine, Key::K1).prompt, "Bid, Some(0).");
}
