//! Captain Sonar: two submarine crews, each hunting the other by what it announces.

mod coach;
mod computer;
mod master;
mod panel;
mod plot;
mod rules;
#[cfg(feature = "study")]
pub(crate) mod study;

use fathom_machine::{
    Advice, CartridgeSpec, CrewCall, Dice, FileReader, OptionSpec, Options, Player, Seat, Seating,
    Ticks, Weighing,
};
use fathom_roms::captain_sonar as rom;
use fathom_roms::tunes::EXPLOSION;

use crate::duel::{self, Appraisal, Game, Pause};
use plot::Plots;
use rules::{Action, Stage, Station, View};

#[derive(Clone, Copy)]
struct CaptainSonar;

impl Game for CaptainSonar {
    type Rules = rules::State;
    type Tracker = Plots;
    type Panel = panel::ControlRoom;

    /// Its master is as quick as level 10, and must be in order to keep that pace. Only its first
    /// decision after a load is slower, since it then reads the whole log.
    const MASTER_NOTICE: Ticks = Ticks(4);

    const CONFIDENCE: f32 = 1.15;

    fn decide(view: &View, plots: &Plots, level: u8, dice: &mut Dice) -> Vec<Action> {
        vec![computer::decide(view, plots, level, dice)]
    }

    fn weigh(view: &View, plots: &Plots, dice: &mut Dice) -> Option<Weighing<Action>> {
        master::weigh(view, plots, dice)
    }

    fn explain(view: &View, plots: &Plots, actions: &[Action]) -> Option<Advice> {
        coach::explain(view, plots, actions)
    }

    fn appraise(
        view: &View,
        plots: &Plots,
        played: &[Action],
        dice: &mut Dice,
    ) -> Option<Appraisal<Action>> {
        master::appraise(view, plots, played, dice)
    }

    fn score(view: &View) -> String {
        format!("Damage: Blue {}, Red {}", view.boats[0].damage, view.boats[1].damage)
    }

    /// In real time a crew takes from about five seconds a move at level 1 to two and a half at 10.
    fn pace(pause: &Pause<Self>) -> Ticks {
        let side = side_of(pause.seat);
        let station = Station::of(pause.seat);
        let slowness = match pause.options.player(pause.seat) {
            Player::Cpu(level) => 20 - u64::from(level),
            Player::Master => 10,
            _ => 15,
        };
        let has_a_mate_to_hear = pause.options.player(Station::Mate.seat(side)) == Player::Human;
        let serves_a_person = pause.options.player(Station::Captain.seat(side)) == Player::Human;
        let ticks = match (pause.view.boats[side].stage, pause.view.is_realtime) {
            _ if pause.view.sonar_from.is_some() => 60,
            (stage @ Stage::Surfaced(_), _) => effort(stage) * slowness,
            _ if station != Station::Captain && serves_a_person => 0,
            (stage @ (Stage::Upkeep { .. } | Stage::Helm), true) => effort(stage) * slowness,
            (Stage::Systems, _) if has_a_mate_to_hear => 150,
            (Stage::Helm, false) => 24,
            _ => 8,
        };
        duel::paced(pause.options, ticks)
    }
}

/// How long a stage takes a computer crew in real time, compared with the others.
fn effort(stage: Stage) -> u64 {
    match stage {
        Stage::Surfaced(_) => 14,
        Stage::Helm => 11,
        Stage::Upkeep { .. } => 4,
        _ => 0,
    }
}

pub(crate) fn cartridge() -> CartridgeSpec {
    let blurb =
        "Every heading is called aloud. Work out where the enemy sub is before its crew finds you.";
    let mut spec = CartridgeSpec::new(
        "captain-sonar",
        "Captain Sonar",
        rom::overlay(),
        duel::cartridge::<CaptainSonar>,
    )
    .boxed(blurb, rom::COVER, rom::MANUAL)
    .with_options(options())
    .with_side_colours(&panel::SIDE_COLOURS)
    .with_hit_tunes(&[EXPLOSION, rom::BREAKDOWN])
    .with_diagrams(panel::diagrams())
    .with_demo(rom::DEMO)
    .with_lessons(&rom::LESSONS)
    .with_ladder(rom::LADDER);
    // The other pauses depend on the gauges, which a rival could learn from the wait.
    spec.rival_settings.push("pause=every".into());
    spec.crew_calls = vec![
        CrewCall::new("←", "Go west"),
        CrewCall::new("↑", "Go north"),
        CrewCall::new("↓", "Go south"),
        CrewCall::new("→", "Go east"),
        CrewCall::new("Torp", "Torpedo ready"),
        CrewCall::new("Wait", "Wait for me"),
    ];
    spec
}

fn options() -> Options {
    let crew = |seating: Seating, (side, player): (usize, Player)| {
        let names = Station::ALL.map(|station| {
            let side = rules::SIDES[side];
            (
                format!("{}-{}", side.to_lowercase(), station.name()),
                format!("{side} {}", station.title()),
            )
        });
        seating.side(player, &names.each_ref().map(|(name, title)| (name.as_str(), title.as_str())))
    };
    let seating =
        [Player::Human, Player::Cpu(3)].into_iter().enumerate().fold(Seating::default(), crew);
    let map =
        OptionSpec::new("map", "Map", rom::MAPS[0].name).file(FileReader::new(rules::map::tidy));
    let specs = vec![
        OptionSpec::new("mode", "Mode", "turns")
            .choice("turns", "Turn by turn, on 10 by 10 dots.")
            .choice("realtime", "No turns, on 15 by 15. Two crews at one window still take turns."),
        OptionSpec::new("stations", "Your stations", "captain")
            .choice("captain", "A person is Captain, and takes any other seat set to Person.")
            .choice("all", "A person who is Captain takes the other three stations too."),
        rom::MAPS
            .iter()
            .fold(map, |map, chart| map.choice(chart.name, chart.about))
            .choice("random", "New islands each game."),
        OptionSpec::new("pause", "After your move", "smart")
            .choice(
                "smart",
                "The turn waits only for a system that is new, called for, or has a target.",
            )
            .choice("always", "The turn waits whenever a system can be used.")
            .choice(
                "every",
                "Every turn waits, so that no wait tells a secret. Rivals always get this.",
            ),
        OptionSpec::new("hints", "Hints", "on")
            .choice("on", "The prompt explains each system when it is first ready.")
            .choice("off", "Short prompts."),
        duel::speed_option(),
        OptionSpec::new("limit", "Moves a side", "300")
            .choice("100", "A draw after 100 moves a side.")
            .choice("300", "A draw after 300 moves a side.")
            .numbers(1..=2000),
    ];
    Options::new(seating.crewed_by(Player::Cpu(10)), specs)
}

/// The side whose secrets a seat shares.
fn side_of(seat: Seat) -> usize {
    seat.0 / 4
}
