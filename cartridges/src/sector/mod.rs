//! Code Name: Sector: four destroyers race to find and sink one hidden submarine.

mod coach;
mod computer;
mod depth;
mod futures;
mod heed;
mod master;
mod panel;
mod plot;
mod rules;

use fathom_machine::{
    Advice, CartridgeSpec, Dice, OptionSpec, Options, Player, Seating, Ticks, Weighing,
};
use fathom_roms::sector as rom;
use fathom_roms::tunes::EXPLOSION;

use crate::duel::{self, Appraisal, Game, Pause};
use plot::Plot;
use rules::{Action, View};

#[derive(Clone, Copy)]
struct Sector;

impl Game for Sector {
    type Rules = rules::State;
    type Tracker = Plot;
    type Panel = panel::Centre;

    const CONFIDENCE: f32 = 1.25;

    fn decide(view: &View, plot: &Plot, level: u8, dice: &mut Dice) -> Vec<Action> {
        computer::decide(view, plot, level, dice)
    }

    fn weigh(view: &View, plot: &Plot, dice: &mut Dice) -> Option<Weighing<Action>> {
        Some(master::weigh(view, plot, dice))
    }

    fn is_a_decision(actions: &[Action]) -> bool {
        actions.last().is_some_and(|action| !action.is_steering())
    }

    fn explain(view: &View, plot: &Plot, actions: &[Action]) -> Option<Advice> {
        coach::explain(view, plot, actions)
    }

    fn appraise(
        view: &View,
        plot: &Plot,
        played: &[Action],
        dice: &mut Dice,
    ) -> Option<Appraisal<Action>> {
        master::appraise(view, plot, played, dice)
    }

    fn score(view: &View) -> String {
        let manned = view.board.ships.iter().filter(|ship| ship.is_manned);
        let scores: Vec<String> = manned.map(|ship| ship.score.to_string()).collect();
        format!("Scores {}", scores.join(", "))
    }

    /// Long enough to read what the last key put on the display.
    fn pace(pause: &Pause<Self>) -> Ticks {
        let ticks = match pause.previous {
            Some(action) if action.is_steering() => 6,
            Some(Action::Range) => 54,
            Some(Action::Fire { .. }) => 110,
            _ => 42,
        };
        duel::paced(pause.options, ticks)
    }
}

pub(crate) fn cartridge() -> CartridgeSpec {
    let blurb =
        "Four destroyers, one hidden sub. Plot its ranges, work out its course, and sink it first.";
    let mut spec = CartridgeSpec::new(
        "sector",
        "Code Name: Sector",
        rom::overlay(),
        duel::cartridge::<Sector>,
    )
    .boxed(blurb, rom::COVER, rom::MANUAL)
    .with_options(options())
    .with_side_colours(&panel::SIDE_COLOURS)
    .with_hit_tunes(&[EXPLOSION, rom::SINKING, rom::SOS])
    .with_diagrams(panel::diagrams::all())
    .with_demo(rom::DEMO)
    .with_lessons(&rom::LESSONS)
    .with_ladder(rom::LADDER);
    spec.arena_settings = vec!["target=1".into()];
    spec
}

fn options() -> Options {
    let seating = (1..=4).fold(Seating::default().sides_may_be_empty(), |seating, ship| {
        seating.side(Player::Human, &[(&format!("ship{ship}"), &format!("Ship {ship}"))])
    });
    let specs = vec![
        OptionSpec::new("scoring", "Scoring", "trophies")
            .choice("trophies", "A trophy for each sub sunk.")
            .choice("points", "10 for a sinking, 5 for OFF 1 and 3 for OFF 2."),
        OptionSpec::new("target", "Score to win", "auto")
            .choice("auto", "3 trophies, or 15 points.")
            .choice("1", "The first to score wins.")
            .choice("5", "A long game for trophies.")
            .choice("35", "A long game for points.")
            .numbers(1..=99),
        OptionSpec::new("plotting", "Plotting", "ranges")
            .choice("hand", "You draw it all with crayons.")
            .choice("ranges", "Range lines are drawn for you.")
            .choice("deduced", "Every point and course the sub can have is drawn."),
        OptionSpec::new("evasive", "Evasive sub", "off")
            .choice("off", "The sub holds its course, until EVASIVE is pressed.")
            .choice("on", "The sub may turn after each miss."),
        OptionSpec::new("lesson", "Teach Mode", "off")
            .choice("off", "Straight into a chase. TEACH as the first key gives the lesson.")
            .choice("on", "Begin with the nine-turn lesson."),
        OptionSpec::new("depth", "Firing depth", "timed")
            .choice("timed", "The depth cycles, and FIRE takes the one showing.")
            .choice("keys", "FASTER and SLOWER step the depth while you aim."),
        OptionSpec::new("sleep", "Display sleeps", "on")
            .choice("on", "After 30 seconds it drops to two dots; RECALL wakes it.")
            .choice("off", "It stays lit."),
        OptionSpec::new("sound", "Sound", "on")
            .choice("on", "Pings, engines and shots.")
            .choice("off", "Silent, like the original."),
        duel::speed_option(),
        OptionSpec::new("limit", "Turns in a chase", "400")
            .choice("40", "A chase of 40 turns draws the game.")
            .choice("400", "A chase of 400 turns draws the game.")
            .numbers(1..=2000),
    ];
    Options::new(seating, specs)
}
