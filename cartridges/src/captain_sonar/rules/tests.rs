//! The rulebook's steps, and the cases that are often misplayed. Steps 42 to 44, the Radio
//! Operator's, are tested through the panel.
//!
//! Blue starts at E5 and has the turn, red starts at H5, and D4 is an island. In a script:
//!
//! | Word | Means |
//! |---|---|
//! | `head-n` | An action, by whichever station may take it; `!head-n` is one that none may |
//! | `blue`, `red` | Who acts from here on |
//! | `n` `e` `s` `w` | That heading, with upkeep that leaves no mark |
//! | `pass` | The turn ends, and the other side has one that changes nothing |
//! | `+mine` | That gauge is filled |
//! | `x:w1,w2` | Those symbols are crossed out |
//! | `blue.at=E5` | A fact; a comma stands for a space |
//! | `heard:Text` | The enemy heard this of the last action; `told:` is for the crew alone |

use super::*;

struct Script {
    state: State,
    side: usize,
    events: Vec<Event>,
}

impl Script {
    fn new(mode: &str) -> Self {
        let mut options = crate::captain_sonar::options();
        let mut rows = [".........."; 10];
        rows[3] = "...x......";
        options.assign(&format!("map=text:{}", rows.join("/"))).unwrap();
        options.set("mode", mode).unwrap();
        let mut script =
            Self { state: State::new(&options, &mut Dice::new(0)), side: 0, events: Vec::new() };
        script.run("!start-d4 start-e5 red start-h5 blue");
        script.state.0.boats[0].stage = Stage::Helm;
        script.state.0.boats[1].stage = if mode == "turns" { Stage::Waiting } else { Stage::Helm };
        script
    }

    fn crew(&mut self) -> &mut Crew {
        self.state.0.crews[self.side].as_mut().unwrap()
    }

    fn act(&mut self, text: &str) -> Result<(), Refusal> {
        let action = text.parse()?;
        let mut refusal = Refusal::new("Nobody is awaited.");
        for seat in self.state.awaited().iter().filter(|&seat| side_of(seat) == self.side) {
            match self.state.apply(seat, &action, &mut Dice::new(0)) {
                Ok(events) => {
                    self.events = events;
                    return Ok(());
                }
                Err(reason) => refusal = reason,
            }
        }
        Err(refusal)
    }

    fn noticed(&self, side: usize) -> String {
        let viewer = Viewer::Seat(Station::Radio.seat(side));
        format!(
            "{:?}",
            self.events
                .iter()
                .filter_map(|event| State::project(event, viewer))
                .collect::<Vec<_>>()
        )
        .replace(' ', "")
    }

    fn run(&mut self, script: &str) {
        for word in script.split_whitespace() {
            match word.split_once([':', '=']) {
                Some(("heard", text)) => {
                    assert!(
                        self.noticed(1 - self.side).contains(text),
                        "{word}: {:?}",
                        self.events
                    );
                }
                Some(("told", text)) => assert!(
                    self.noticed(self.side).contains(text)
                        && !self.noticed(1 - self.side).contains(text),
                    "{word}"
                ),
                Some(("x", names)) => {
                    for symbol in Symbol::all().filter(|symbol| names.contains(&symbol.to_string()))
                    {
                        assert_eq!(self.crew().breakdowns.cross(symbol), Upshot::Nothing);
                    }
                }
                Some((name, value)) => {
                    let mut facts = Facts::default();
                    self.state.facts(&mut facts);
                    assert_eq!(
                        facts.iter().find(|fact| fact.0 == name).unwrap().1.to_string(),
                        value.replace(',', " "),
                        "{name}"
                    );
                }
                None => self.run_word(word),
            }
        }
    }

    fn run_word(&mut self, word: &str) {
        match (word, word.split_at(1)) {
            ("blue" | "red", _) => self.side = usize::from(word == "red"),
            ("n" | "e" | "s" | "w", _) => {
                self.run(&format!("head-{word}"));
                self.state.0.boats[self.side].stage =
                    if self.state.0.is_realtime { Stage::Helm } else { Stage::Systems };
            }
            ("pass", _) => {
                self.run("end");
                self.state.0.boats[self.side].stage = Stage::Helm;
                self.state.0.boats[1 - self.side].stage = Stage::Waiting;
            }
            (_, ("+", name)) => {
                let system = System::named(name).unwrap();
                self.crew().gauges[system as usize] = system.boxes();
            }
            (_, ("!", action)) => assert!(self.act(action).is_err(), "{action} was allowed"),
            _ => assert_eq!(self.act(word), Ok(()), "{word}"),
        }
    }
}

macro_rules! scripts {
    ($mode:literal: $($name:ident: $script:literal,)*) => {$(
        #[test]
        fn $name() {
            Script::new($mode).run($script);
        }
    )*};
}

scripts! { "turns":
    step_01_announce_direction: "head-n heard:Headed{direction:North} blue.at=E4",
    step_02_record_the_move: "e pass s pass w pass blue.at=E6 blue.moves=3 !head-n !head-e",
    step_03_complete_upkeep: "head-n !end !ok charge-mine blue.stage=upkeep !end !charge-mine cross-n1 blue.stage=systems end",
    step_04_observe_path_restrictions: "e pass !head-w surface red n end n end n end blue head-w",
    step_05_avoid_obstacles: "+mine n mine-f3 pass !head-w n pass !head-e n pass n pass !head-n",
    step_06_force_surfacing: "w pass w pass n pass n pass e pass e pass s pass !head-n !head-s !head-w e pass n pass n pass n pass w pass w pass w pass s pass e pass e pass
        !head-n !head-e !head-s !head-w !end surface",
    step_07_charge_systems: "+mine head-n !charge-mine charge-drone blue.drone=1 blue.mine=3 !charge-sonar",
    step_08_announce_readiness: "head-n charge-sonar cross-n6 pass head-n charge-sonar cross-n1 pass head-n charge-sonar told:Ready(Sonar)",
    step_10_record_damage: "+torpedo e torpedo-h5 red.damage=2 pass +torpedo n torpedo-h4 red.damage=3 result=none end
        red x:s1,s2,s3,s4,s5 head-s cross-s6 red.damage=4 result=blue",
    step_11_mark_breakdowns: "x:n1 head-n !cross-s2 !cross-n1 cross-n2 blue.breakdowns=n1,n2 !cross-n3",
    step_12_trigger_repairs: "x:n1,n2,n3,s1,s2,s3,w1,w2,w3 head-e cross-e1 told:Repaired charge-mine pass blue.breakdowns=w1,w2,w3,s1,s2,s3
        head-e cross-e2 charge-mine pass blue.breakdowns=w1,w2,w3 head-e cross-e3 blue.breakdowns=none",
    step_13_announce_radiation_damage: "x:w5,w6,n6,s5,e4,s1 head-e cross-e6 heard:Breakdown blue.damage=1 blue.breakdowns=none",
    step_14_announce_panel_damage: "x:n1,n2,n3,n4,n5,s1 head-n cross-n6 heard:Breakdown blue.damage=1 blue.breakdowns=none",
    step_15_check_system_status: "+torpedo +mine +drone +sonar +silence x:w1,w3 e !torpedo-h5 !mine-f4 !drone-1 !sonar x:w2 !silence-0",
    step_16_verify_charge: "head-e charge-torpedo cross-e4 !torpedo-h5 !mine-f4 !drone-1 !sonar !silence-0",
    step_17_confirm_operational: "+torpedo x:w2,w3,w5 e torpedo-h5",
    step_19_resolve_the_system: "+sonar e sonar !end red answer-row-5-column-a blue end",
    step_20_clear_the_gauge: "+drone +sonar e drone-1 blue.drone=0 !sonar pass e sonar blue.sonar=0",
    step_21_fire_within_range: "+torpedo w !torpedo-d4 !torpedo-d2 !torpedo-i5 !torpedo-g3 torpedo-d3",
    step_22_announce_coordinates: "+torpedo e torpedo-f9 heard:Torpedo{at:Dot(133),damage:[0,0]}",
    step_23_resolve_damage: "+torpedo e torpedo-j5 heard:damage:[0,0] pass +torpedo n torpedo-i5 heard:damage:[0,1] pass +torpedo n torpedo-h5 heard:damage:[0,2]",
    step_24_check_self_damage: "+torpedo e torpedo-f6 blue.damage=1 red.damage=0",
    step_25_place_the_mine: "+mine e !mine-e5 !mine-f5 !mine-h5 mine-g5 blue.mines=G5 blue.mine=0",
    step_26_announce_placement: "+mine e mine-g5 heard:deed:Dropped}",
    step_27_announce_detonation: "+mine e mine-g6 pass n !detonate-g5 detonate-g6 heard:Detonated{at:Dot(86) blue.mines=none",
    step_28_apply_damage: "+mine e mine-g5 pass n detonate-g5 red.damage=1 blue.damage=1",
    step_29_observe_restrictions: "+mine e mine-g5 !detonate-g5 pass !detonate-g5 n x:s4 !detonate-g5",
    step_30_announce_sonar: "+sonar e sonar heard:Sonar",
    step_31_receive_intel: "+sonar e sonar red !head-n answer-sector-2-row-1 heard:[Row(0),Sector(2)]",
    step_32_announce_drone: "+drone e drone-4 heard:Drone",
    step_33_ask_location: "+drone e !drone-0 !drone-5 drone-3 heard:sector:3",
    step_34_receive_answer: "+drone e drone-2 heard:is_there:true pass +drone e drone-1 heard:is_there:false",
    step_35_announce_silence: "+silence e silence-s-2 heard:deed:Silence}",
    step_36_move_secretly: "+silence n !silence-w-1 !silence-n-4 silence-e-4 blue.at=I4",
    step_37_complete_silent_upkeep: "+silence e silence-0 !cross-e1 ok !ok charge-silence blue.silence=1 blue.breakdowns=none end",
    step_38_announce_location: "s pass surface heard:Surfaced{sector:3}",
    step_39_erase_path: "+mine e mine-g5 pass surface red n end n end n end blue blue.mines=G5 head-w",
    step_40_surface_in_turns: "x:n1,s4 surface blue.breakdowns=none red n end n end blue.stage=waiting n end blue.stage=helm",

    case_01_surfacing_does_not_move_the_sub: "surface blue.at=E5",
    case_02_a_drone_gives_yes_or_no: "+drone e drone-3 heard:Drone{sector:3,is_there:false}}",
    case_03_a_long_silence_has_one_upkeep: "+silence e silence-s-4 charge-mine cross-s1 !charge-mine !cross-s2 blue.mine=1 blue.breakdowns=s1",
    case_04_a_silence_is_0_to_4_dots_straight: "+silence e !silence-s-5 !silence-s-1-e-1 silence-0 blue.at=F5",
    case_05_a_silence_cannot_cross_the_route: "+silence e pass e pass s pass s pass w pass !head-e n !silence-n-2 !silence-e-2 silence-w-2 cross-w5 charge-mine pass !head-e",
    case_06_six_west_marks_clear_the_board: "x:w1,w2,w3,w4,w5,n1,e1,s6 head-w cross-w6 blue.damage=1 blue.breakdowns=none",
    case_07_a_repair_comes_before_panel_damage: "x:e3,w4,w5,w6,w1,w2 head-w cross-w3 blue.damage=0 blue.breakdowns=w4,w5,w6",
    case_08_panel_and_radiation_at_once_do_1_damage: "x:w1,w2,w3,w4,w5,n6,s5,e4,e6 head-w cross-w6 blue.damage=1",
    case_09_a_repair_leaves_the_reactor: "+torpedo x:w1,w2,w3,n5 head-e cross-e3 charge-mine blue.breakdowns=n5 !torpedo-h5",
    case_10_detonating_leaves_the_gauge: "+mine e mine-e6 pass +mine n mine-g3 pass n detonate-e6 pass head-n charge-mine cross-n6 detonate-g3 blue.mine=1",
    case_12_a_mine_may_lie_diagonally: "+mine w pass w !mine-d5 !mine-d4 mine-b4",
    case_13_our_mine_can_force_a_surfacing: "n pass n pass n pass n pass w pass w pass w pass +mine w mine-a2 pass !head-s !head-e !head-n !head-w
        surface red n end n end n end blue !head-s",
    case_14_torpedo_offsets: "+torpedo e !torpedo-i7 !torpedo-f5 torpedo-i6 pass +torpedo s torpedo-h8",
    case_15_a_blast_reaches_one_dot: "+torpedo e torpedo-g4 red.damage=1 blue.damage=1 pass +torpedo n torpedo-h3 red.damage=1 blue.damage=1",
    case_16_a_torpedo_destroys_a_mine_quietly: "+torpedo e pass +mine e mine-h5 pass n pass n torpedo-h5 red.damage=2 blue.mines=none",
    case_17_sonar_takes_one_truth_and_one_lie: "+sonar e sonar red !answer-row-5-column-h !answer-row-1-column-a !answer-row-5-row-1 !answer-row-5-sector-5 answer-column-h-sector-1",
    case_18_one_system_after_a_move_and_no_passing: "+drone +sonar +silence !drone-1 !end e silence-0 ok charge-mine !drone-1 !head-e",
    case_19_the_enemys_surfacing_ends_its_three_turns: "surface red n end surface blue n end n end n end !head-e red n end blue e",
    case_20_surfacing_keeps_gauges_mines_and_damage: "+torpedo +mine +sonar e mine-e6 pass n torpedo-f3 pass surface blue.damage=1 blue.sonar=3 blue.mines=E6
        red s end s end s end blue n pass !head-s",
    case_21_the_filling_move_can_break_the_torpedo: "head-e charge-torpedo cross-e4 pass head-e charge-torpedo cross-e6 pass head-n charge-torpedo cross-n2 blue.torpedo=3 !torpedo-h5",
    case_22_four_sectors: "surface heard:sector:1 red surface blue e end surface heard:sector:2 red surface blue w end s end surface heard:sector:3",
    one_blast_can_sink_both: "+torpedo e torpedo-g5 pass +torpedo n torpedo-g5 pass +torpedo e torpedo-g5 pass +torpedo e torpedo-g5 result=draw",
}

scripts! { "realtime":
    step_18_announce_stop: "+torpedo !stop e stop heard:Stopped red !head-n blue !head-n torpedo-h5 red head-n",
    step_41_surface_in_real_time: "n x:n1 surface !head-n !cross-n2 red n n n n blue trace !charge-mine trace trace blue.breakdowns=n1 trace heard:Dived blue.breakdowns=none head-n",
    case_11_no_detonation_when_surfaced: "+mine +drone e mine-g5 !detonate-g5 n surface !detonate-g5 trace trace trace trace !drone-1 detonate-g5",
    each_move_waits_for_both_oks: "head-n !head-n charge-mine !head-n red head-s blue cross-n6 head-n",
}

#[test]
fn step_09_the_first_mate_may_use_only_the_green_systems() {
    let mut script = Script::new("turns");
    script.run("+torpedo +drone e");
    let mut by_mate = |action: &str| {
        script
            .state
            .apply(Station::Mate.seat(0), &action.parse().unwrap(), &mut Dice::new(0))
            .is_ok()
    };
    assert_eq!([by_mate("torpedo-h5"), by_mate("drone-2")], [false, true]);
}

#[test]
fn the_board_has_six_of_each_kind_and_open_water_has_40_targets() {
    for kind in [Kind::Red, Kind::Green, Kind::Yellow, Kind::Radiation] {
        assert_eq!(Symbol::all().filter(|symbol| symbol.kind() == kind).count(), 6);
    }
    let circuit = |number| {
        Symbol::all()
            .filter(|symbol| symbol.circuit() == Some(number))
            .map(|symbol| format!("{:?}", symbol.kind()))
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(
        [0, 1, 2].map(circuit),
        ["Red Yellow Green Red", "Yellow Red Yellow Green", "Green Yellow Red Yellow"]
    );
    let open = Map::read(&["..............."; 15]).unwrap();
    assert_eq!(open.targets(Dot::named("H8").unwrap()).count(), 40);
}

#[test]
fn every_map_is_one_body_of_water_with_a_fair_share_of_islands() {
    let built_in = fathom_roms::captain_sonar::MAPS.iter().flat_map(|map| [map.small, map.large]);
    let built_in = built_in.map(|text| Map::read(&text.lines().collect::<Vec<_>>()).unwrap());
    for map in built_in
        .chain((0..200).map(|seed| Map::generated([10, 15][seed % 2], &mut Dice::new(seed as u64))))
    {
        assert!(
            (if map.width == 10 { 6..=10 } else { 11..=31 }).contains(&map.islands().count()),
            "{map:?}"
        );
        assert_eq!(Dots::from(map.water.iter().next().unwrap()).spread(map.water, 999), map.water);
    }
}
