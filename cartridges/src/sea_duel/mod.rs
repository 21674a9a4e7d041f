//! Sea Duel: a destroyer and a submarine in plain sight, with secret orders played out together.

mod coach;
mod computer;
mod log_book;
mod master;
mod panel;
mod reach;
mod routes;
mod rules;
#[cfg(feature = "study")]
pub(crate) mod study;

use fathom_machine::{Advice, CartridgeSpec, Dice, OptionSpec, Options, Player, Seating, Weighing};
use fathom_roms::sea_duel as rom;
use fathom_roms::tunes::EXPLOSION;

use crate::duel::{self, Appraisal, Game};
use log_book::LogBook;
use rules::{Order, Program, Vessel, View};

/// The name of the board's pane.
const SEA: &str = "sea";
const DEFAULT_COMPUTER: Player = Player::Cpu(4);

#[derive(Clone, Copy)]
struct SeaDuel;

impl Game for SeaDuel {
    type Rules = rules::State;
    type Tracker = LogBook;
    type Panel = panel::Bridge;

    fn decide(view: &View, log: &LogBook, level: u8, dice: &mut Dice) -> Vec<Order> {
        computer::decide(view, log, level, dice)
    }

    fn weigh(view: &View, log: &LogBook, dice: &mut Dice) -> Option<Weighing<Order>> {
        master::weigh(view, log, dice)
    }

    fn is_a_decision(actions: &[Order]) -> bool {
        Program::of(actions).is_some_and(|program| program.is_complete())
    }

    fn explain(view: &View, log: &LogBook, actions: &[Order]) -> Option<Advice> {
        coach::explain(view, log, actions)
    }

    fn appraise(
        view: &View,
        log: &LogBook,
        played: &[Order],
        dice: &mut Dice,
    ) -> Option<Appraisal<Order>> {
        master::appraise(view, log, played, dice)
    }

    fn score(view: &View) -> String {
        format!("Ship {}, Sub {}", view.score.ship, view.score.sub)
    }

    fn settle_options(options: &mut Options) {
        if options.is("unlimited", "auto") {
            let vessel = match Vessel::BOTH.map(|v| options.player(v.seat()).is_computer()) {
                [true, false] => "ship",
                [false, true] => "sub",
                _ => "none",
            };
            options.choose("unlimited", vessel);
        }
    }
}

pub(crate) fn cartridge() -> CartridgeSpec {
    let blurb = "Destroyer against submarine. Write your orders in secret, then watch both play out at once.";
    CartridgeSpec::new("sea-duel", "Sea Duel", rom::overlay(), duel::cartridge::<SeaDuel>)
        .boxed(blurb, rom::COVER, rom::MANUAL)
        .with_options(options())
        .with_side_colours(&panel::SIDE_COLOURS)
        .with_hit_tunes(&[EXPLOSION])
        .with_diagrams(panel::diagrams::all())
        .with_demo(rom::DEMO)
        .with_lessons(&rom::LESSONS)
        .with_ladder(rom::LADDER)
}

fn options() -> Options {
    let seating = Seating::default()
        .side(Player::Human, &[("ship", "Ship")])
        .side(DEFAULT_COMPUTER, &[("sub", "Sub")]);
    let specs = vec![
        OptionSpec::new("skill", "Fuel and ammo", "18")
            .choice("18", "18 of each: the easier game.")
            .choice("12", "12 of each: the harder game."),
        OptionSpec::new("ending", "Ending", "classic")
            .choice(
                "classic",
                "With no ammo left, you lose to the computer, or draw with a person.",
            )
            .choice("points", "The higher score wins when ammo or battles run out."),
        OptionSpec::new("limit", "Battles at most", "auto")
            .choice("auto", "100 with the classic ending, 20 with points.")
            .choice("10", "A short game.")
            .choice("50", "A long game.")
            .numbers(1..=1000),
        OptionSpec::new("unlimited", "Endless supplies", "auto")
            .choice("auto", "The computer never runs out when it plays a person.")
            .choice("none", "Both vessels can run dry.")
            .choice("ship", "For the ship.")
            .choice("sub", "For the sub."),
        duel::speed_option(),
    ];
    Options::new(seating, specs)
}
