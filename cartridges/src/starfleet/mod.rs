//! Starfleet Battles: up to four empires explore, colonise and strike at each other's homes.

mod archive;
mod coach;
mod computer;
mod master;
mod panel;
mod rules;
#[cfg(feature = "study")]
pub(crate) mod study;

use fathom_machine::{Advice, CartridgeSpec, Dice, OptionSpec, Options, Player, Seating, Weighing};
use fathom_roms::starfleet as rom;
use fathom_roms::tunes::EXPLOSION;

use crate::duel::{self, Appraisal, Game};
use archive::Archive;
use rules::{Action, View};

const DEFAULT_COMPUTER: Player = Player::Cpu(3);

#[derive(Clone, Copy)]
struct Starfleet;

impl Game for Starfleet {
    type Rules = rules::State;
    type Tracker = Archive;
    type Panel = panel::Bridge;

    const CONFIDENCE: f32 = 1.4;

    fn decide(view: &View, archive: &Archive, level: u8, dice: &mut Dice) -> Vec<Action> {
        computer::decide(view, &archive.reports, level, dice)
    }

    fn weigh(view: &View, archive: &Archive, dice: &mut Dice) -> Option<Weighing<Action>> {
        master::weigh(view, &archive.reports, master::BUDGET, dice)
    }

    fn is_a_decision(actions: &[Action]) -> bool {
        actions.last() == Some(&Action::Ok)
    }

    fn explain(view: &View, _: &Archive, actions: &[Action]) -> Option<Advice> {
        coach::explain(view, actions)
    }

    fn appraise(
        view: &View,
        archive: &Archive,
        played: &[Action],
        dice: &mut Dice,
    ) -> Option<Appraisal<Action>> {
        master::appraise(view, archive, played, dice)
    }

    fn score(view: &View) -> String {
        format!("Turn {}", view.turn.min(view.limit))
    }
}

pub(crate) fn cartridge() -> CartridgeSpec {
    let blurb = "Explore, colonise and build in secret. Find the enemy's home planet, and guess when to strike.";
    let mut spec = CartridgeSpec::new(
        "starfleet",
        "Starfleet Battles",
        rom::overlay(),
        duel::cartridge::<Starfleet>,
    )
    .boxed(blurb, rom::COVER, rom::MANUAL)
    .with_options(options())
    .with_side_colours(&panel::SIDE_COLOURS)
    .with_hit_tunes(&[EXPLOSION])
    .with_diagrams(panel::diagrams())
    .with_demo(rom::DEMO)
    .with_lessons(&rom::LESSONS)
    .with_ladder(rom::LADDER);
    spec.arena_fills_sides = false;
    spec
}

fn options() -> Options {
    let players = (1..).zip([Player::Human, DEFAULT_COMPUTER, Player::None, Player::None]);
    let seating =
        players.fold(Seating::default().sides_may_be_empty(), |seating, (number, player)| {
            seating.side(player, &[(&format!("player{number}"), &format!("Player {number}"))])
        });
    let system = OptionSpec::new("system", "Star system", "random")
        .choice("random", "New stars each game.")
        .choice("1", "A set system, the same every time.");
    let specs = vec![
        system.numbers(1..=100),
        OptionSpec::new("costs", "Ship costs", "doubling")
            .choice("doubling", "1, 2, 4, 8, 16 and 32; a home defends with 32.")
            .choice("linear", "2, 4, 6, 8, 10 and 12; a home defends with 12."),
        duel::speed_option(),
        OptionSpec::new("limit", "Turns at most", "60")
            .choice("20", "After 20 turns the highest income wins.")
            .choice("60", "After 60 turns the highest income wins.")
            .numbers(1..=1000),
    ];
    Options::new(seating, specs)
}
