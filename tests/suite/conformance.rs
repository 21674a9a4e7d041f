//! Every cartridge passes the conformance suite, and the suite catches games that should not.

use std::str::FromStr;
use std::sync::Arc;
use std::sync::atomic::{AtomicI32, Ordering};

use fathom_cartridges::duel::{self, Controls, Game, News, Panel, Rules, Sight, Tracker};
use fathom_machine::sheet::{Pane, TextStyle};
use fathom_machine::{
    Advice, Alternative, CartridgeSpec, Colour, Dice, Facts, Input, Key, LedPanel, Ledger, Machine,
    OptionSpec, Options, Outcome, Overlay, Picture, Piezo, Player, Refusal, Seat, Seating, Seats,
    Sheet, Viewer, Weighing,
};
use fathom_tools::conformance::check;

#[test]
fn every_cartridge_conforms_at_its_defaults() {
    for spec in fathom_cartridges::shelf().cartridges() {
        check(spec, &[], 4).unwrap();
        assert!(Machine::new(Arc::clone(spec), spec.options.clone(), 0).save().is_some());
    }
}

#[test]
fn sea_duel_conforms_in_every_style() {
    let shelf = fathom_cartridges::shelf();
    for settings in [
        &["players=human,human", "skill=12"][..],
        &["players=human,human", "handset.sub=2", "speed=fast"],
        &["players=cpu10,human", "ending=points"],
        &["players=random,cpu7", "limit=1", "unlimited=ship"],
    ] {
        check(shelf.find("sea-duel").unwrap(), settings, 2).unwrap();
    }
}

#[test]
fn sector_conforms_in_every_style() {
    let shelf = fathom_cartridges::shelf();
    for settings in [
        &["players=cpu9,human,none,cpu2", "evasive=on", "scoring=points", "speed=fast"][..],
        &["players=human,cpu4,random", "lesson=on", "plotting=deduced", "target=1", "limit=30"],
        &[
            "players=none,human,none,human",
            "handset.ship4=2",
            "plotting=hand",
            "depth=keys",
            "target=1",
        ],
    ] {
        check(shelf.find("sector").unwrap(), settings, 2).unwrap();
    }
}

#[test]
fn captain_sonar_conforms_in_every_style() {
    let shelf = fathom_cartridges::shelf();
    for settings in [
        &["mode=realtime", "stations=all", "map=random", "speed=fast"][..],
        &["players=human,human", "pause=always", "map=text:...../.x.../...../...../....."],
        &["players=human,human", "stations=all", "pause=every"],
        &["players=cpu2,cpu9", "seat.blue-mate=human", "seat.blue-radio=human", "limit=12"],
    ] {
        check(shelf.find("captain-sonar").unwrap(), settings, 2).unwrap();
    }
}

#[test]
fn trackangel_conforms_in_every_style() {
    let shelf = fathom_cartridges::shelf();
    for settings in [
        &["players=human,human", "board=9", "clock=1"][..],
        &["players=cpu4,human", "deaf=north", "limit=4", "shading=off"],
    ] {
        check(shelf.find("trackangel").unwrap(), settings, 2).unwrap();
    }
}

#[test]
fn starfleet_conforms_in_every_style() {
    let shelf = fathom_cartridges::shelf();
    for settings in [
        &["players=human,cpu9,human,random", "costs=linear", "limit=12"][..],
        &["players=none,cpu6,human", "system=100", "limit=20"],
    ] {
        check(shelf.find("starfleet").unwrap(), settings, 2).unwrap();
    }
}

#[test]
fn the_suite_names_the_invariant_that_each_flaw_breaks() {
    let seating =
        Seating::default().side(Player::Human, &[("a", "A")]).side(Player::Cpu(1), &[("b", "B")]);
    let flaws = [
        ("none", None),
        ("clock", Some("deterministic")),
        ("shared-state", Some("cloneable")),
        ("leak", Some("secret")),
        ("event-shown", Some("secret")),
        ("event-tracked", Some("secret")),
        ("event-hinted", Some("secret")),
        ("dead-end", Some("total")),
        ("costly-refusal", Some("total")),
        ("illegal", Some("finite")),
        ("forgetful", Some("durable")),
        ("small-print", Some("legible")),
    ];
    let option = flaws
        .iter()
        .fold(OptionSpec::new("flaw", "", "none"), |option, (flaw, _)| option.choice(flaw, ""));
    let mut spec = CartridgeSpec::new(
        "guess",
        "Guess",
        Overlay::new(Colour::hex(0)),
        duel::cartridge::<Guess>,
    );
    spec.options = Options::new(seating, vec![option]);
    for (flaw, invariant) in flaws {
        let verdict = check(&Arc::new(spec.clone()), &[&format!("flaw={flaw}")], 30);
        assert_eq!(
            verdict.as_ref().err().map(|violation| violation.invariant),
            invariant,
            "{flaw}: {verdict:?}"
        );
    }
}

/// Two seats take turns to guess a digit.
#[derive(Clone, Copy)]
struct Guess;

#[derive(Clone)]
struct State {
    flaw: String,
    secret: usize,
    guesses: usize,
    outcome: Option<Outcome>,
}

#[derive(Clone)]
struct Digit(usize);

impl FromStr for Digit {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        text.parse().map(Self).map_err(|_| Refusal::new("Not a digit."))
    }
}

impl std::fmt::Display for Digit {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

/// The flaw, the guesses so far, and the secret.
type View = (String, usize, Option<usize>);

/// Each guess makes the referee think of the secret.
#[derive(Clone)]
struct Thought {
    secret: usize,
    /// The flaw by which `project` lets it through.
    is_aloud: bool,
}

/// The last thought that was heard.
#[derive(Clone)]
struct Overheard(Option<usize>);

impl Tracker<State> for Overheard {
    fn new(_: &View) -> Self {
        Self(None)
    }

    fn observe(&mut self, thought: &Thought) {
        self.0 = Some(thought.secret);
    }
}

impl Rules for State {
    type Action = Digit;
    type Event = Thought;
    type View = View;

    fn new(options: &Options, dice: &mut Dice) -> Self {
        Self { flaw: options.get("flaw").into(), secret: dice.below(10), guesses: 0, outcome: None }
    }

    fn awaited(&self) -> Seats {
        self.outcome.is_none().then_some(Seat(self.guesses % 2)).into_iter().collect()
    }

    /// A digit may not be guessed on the turn that has its number.
    fn apply(&mut self, seat: Seat, digit: &Digit, _: &mut Dice) -> Result<Vec<Thought>, Refusal> {
        if digit.0 > 9 || digit.0 == self.guesses {
            self.secret += usize::from(self.flaw == "costly-refusal");
            return Err(Refusal::new("Not that one."));
        }
        self.guesses += 1;
        let is_right = digit.0 == self.secret && self.guesses > 3;
        self.outcome = is_right
            .then_some(Outcome::Won(seat.0))
            .or((self.guesses == 9).then_some(Outcome::Draw));
        Ok(vec![Thought { secret: self.secret, is_aloud: self.flaw.starts_with("event-") }])
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    fn view(&self, viewer: Viewer) -> View {
        (
            self.flaw.clone(),
            self.guesses,
            (viewer == Viewer::Referee || self.flaw == "leak").then_some(self.secret),
        )
    }

    fn project(thought: &Thought, viewer: Viewer) -> Option<Thought> {
        (viewer == Viewer::Referee || thought.is_aloud).then(|| thought.clone())
    }

    fn legal_actions(view: &View) -> Vec<Digit> {
        (0..10).filter(|&digit| digit != view.1).map(Digit).collect()
    }

    fn facts(&self, _: &mut Facts) {}

    fn redraw_secrets(&mut self, _: Seat, dice: &mut Dice) {
        self.secret = dice.below(10);
    }
}

impl Game for Guess {
    type Rules = State;
    type Tracker = Overheard;
    type Panel = Keys;

    fn decide(view: &View, overheard: &Overheard, level: u8, _: &mut Dice) -> Vec<Digit> {
        let cheat = overheard.0.filter(|&secret| view.0 == "event-tracked" && secret != view.1);
        vec![Digit(if view.0 == "illegal" && level == 10 { 10 } else { cheat.unwrap_or(9) })]
    }

    fn weigh(_: &View, _: &Overheard, _: &mut Dice) -> Option<Weighing<Digit>> {
        Some(Weighing::new([Alternative::new(vec![Digit(9)], 0.5, 1.0)]))
    }

    fn explain(view: &View, overheard: &Overheard, _: &[Digit]) -> Option<Advice> {
        let slip = overheard.0.filter(|_| view.0 == "event-hinted");
        Some(Advice::new("Guess 9.", format!("It may be {}.", slip.unwrap_or(9))))
    }
}

/// It shows a count of inputs, which one flaw keeps where copies share it.
#[derive(Clone, Default)]
struct Keys {
    count: i32,
    shared: Arc<AtomicI32>,
}

impl Panel<Guess> for Keys {
    fn power_on(controls: &mut Controls<Guess>, _: &mut Piezo) -> Self {
        controls.start_match();
        Self::default()
    }

    fn input(&mut self, input: &Input, controls: &mut Controls<Guess>, _: &mut Piezo) {
        static CLOCK: AtomicI32 = AtomicI32::new(0);
        let sight = controls.sight();
        let flaw = sight.options().get("flaw");
        self.count = match flaw {
            "clock" => CLOCK.fetch_add(1, Ordering::Relaxed),
            "shared-state" => self.shared.fetch_add(1, Ordering::Relaxed),
            _ => self.count + 1,
        };
        match (input, sight.seat_to_act()) {
            (Input::Press(Key::P1), _) if sight.outcome().is_some() && flaw != "dead-end" => {
                controls.start_match();
            }
            (Input::Press(key), Some(seat)) => drop(controls.act(seat, &Digit(*key as usize))),
            _ => {}
        }
    }

    fn follow(&mut self, news: News<Thought>, sight: Sight<Guess>, _: &mut Piezo) {
        if let (News::Event(thought), "event-shown") = (news, sight.options().get("flaw")) {
            self.count = thought.secret as i32;
        }
    }

    fn displays(&self, _: Sight<Guess>) -> (Picture, LedPanel) {
        let mut led = LedPanel::default();
        led.write(0, &self.count.to_string());
        (Picture::BLANK, led)
    }

    fn sheet(&self, sight: Sight<Guess>) -> Sheet {
        let mut sheet = Sheet::new("Guess.");
        if sight.options().get("flaw") == "small-print" {
            let mut pane = Pane::new("page", (0.0, 0.0));
            pane.text((20.0, 20.0), "Any digit.", TextStyle::new(8.0, Colour::hex(0)));
            sheet.panes.push(pane);
            sheet.size = Some((sight.paper().width, sight.paper().height));
        }
        sheet
    }

    fn save(&self, sight: Sight<Guess>, ledger: &mut Ledger) {
        if sight.options().get("flaw") == "forgetful" {
            ledger.put("count", self.count);
        }
    }

    fn is_ready(&self, _: Sight<Guess>) -> bool {
        true
    }
}
