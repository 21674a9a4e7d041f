//! TrackAngel: two unseen submarines on a chessboard, given away by their pings and torpedoes.

mod belief;
mod coach;
mod computer;
mod master;
mod panel;
mod rules;
#[cfg(feature = "study")]
pub(crate) mod study;
mod tables;

use fathom_machine::{Advice, CartridgeSpec, Dice, OptionSpec, Options, Player, Seating, Weighing};
use fathom_roms::trackangel as rom;
use fathom_roms::tunes::EXPLOSION;

use crate::duel::{self, Appraisal, Game};
use belief::Beliefs;
use rules::{Order, View};

#[derive(Clone, Copy)]
struct TrackAngel;

impl Game for TrackAngel {
    type Rules = rules::State;
    type Tracker = Beliefs;
    type Panel = panel::LogBook;

    const CONFIDENCE: f32 = 1.8;

    fn decide(view: &View, beliefs: &Beliefs, level: u8, dice: &mut Dice) -> Vec<Order> {
        computer::decide(view, beliefs, level, dice).into_iter().collect()
    }

    fn weigh(view: &View, beliefs: &Beliefs, dice: &mut Dice) -> Option<Weighing<Order>> {
        master::weigh(view, beliefs, dice)
    }

    fn explain(view: &View, beliefs: &Beliefs, actions: &[Order]) -> Option<Advice> {
        coach::explain(view, beliefs, actions)
    }

    fn appraise(
        view: &View,
        beliefs: &Beliefs,
        played: &[Order],
        dice: &mut Dice,
    ) -> Option<Appraisal<Order>> {
        master::appraise(view, beliefs, played, dice)
    }

    fn score(view: &View) -> String {
        let [south, north] = [1, 0].map(|side| view.damage(side, view.log.len()));
        format!("Hits: South {south}, North {north}")
    }
}

pub(crate) fn cartridge() -> CartridgeSpec {
    let blurb =
        "Two unseen subs on a chessboard. A ping may find the enemy, and always gives you away.";
    CartridgeSpec::new("trackangel", "TrackAngel", rom::overlay(), duel::cartridge::<TrackAngel>)
        .boxed(blurb, rom::COVER, rom::MANUAL)
        .with_options(options())
        .with_side_colours(&panel::SIDE_COLOURS)
        .with_hit_tunes(&[EXPLOSION])
        .with_demo(rom::DEMO)
        .with_lessons(&rom::LESSONS)
        .with_ladder(rom::LADDER)
        .with_diagrams(panel::diagrams())
}

fn options() -> Options {
    let seating = Seating::default()
        .side(Player::Human, &[("south", "South")])
        .side(Player::Cpu(3), &[("north", "North")]);
    let specs = vec![
        OptionSpec::new("board", "Board", "8")
            .choice("8", "8 by 8.")
            .choice("9", "9 by 9: more room to hide."),
        OptionSpec::new("hits", "Hits to sink", "2")
            .choice("2", "A boat survives one hit.")
            .choice("1", "Sudden death: short games, and many draws."),
        OptionSpec::new("shading", "Shading", "on")
            .choice("on", "The squares where the enemy can be are shaded. SHADE turns it off.")
            .choice("off", "You work it out, with crayons. SHADE turns it on."),
        OptionSpec::new("clock", "Clock, seconds", "off")
            .choice("off", "Take as long as you like.")
            .choice("10", "After 10 seconds your orders stand as they are.")
            .choice("30", "After 30 seconds your orders stand as they are.")
            .numbers(1..=600),
        OptionSpec::new("deaf", "Without sonar", "none")
            .choice("none", "Both boats can ping.")
            .choice("south", "A handicap: South cannot ping.")
            .choice("north", "A handicap: North cannot ping."),
        duel::speed_option(),
        OptionSpec::new("limit", "Rounds at most", "30")
            .choice("30", "A draw after 30 rounds.")
            .choice("100", "A draw after 100 rounds.")
            .numbers(1..=1000),
    ];
    Options::new(seating, specs)
}
