//! The geometry and the order of a round, case by case.

use super::*;
use crate::compass::Heading;
use crate::dots::Dot;
use crate::duel::Tracker;
use crate::trackangel::belief::Beliefs;

fn pose(text: &str) -> Pose {
    let Ok(Order::Sail(pose)) = text.parse() else { panic!("{text}") };
    pose
}

/// A game with the boats anywhere, after some rounds of "south's north's" orders.
fn game(south: &str, north: &str, rounds: &str) -> State {
    let mut state = State::new(&crate::trackangel::options(), &mut Dice::new(0));
    state
        .0
        .log
        .push([south, north].map(|start| Entry { boat: Some(pose(start)), ..Entry::default() }));
    for (turn, order) in rounds.split_whitespace().enumerate() {
        state.apply(Seat(turn % 2), &order.parse().unwrap(), &mut Dice::new(0)).unwrap();
    }
    state.0.hits_to_sink = 1;
    state
}

fn allows(state: &State, side: usize, order: &str) -> bool {
    state.0.allows(side, order.parse().unwrap()).is_ok()
}

/// The five by five squares round D4, north at the top.
fn drawn(is_marked: impl Fn(Dot) -> bool) -> Vec<String> {
    (1..6)
        .rev()
        .map(|y| {
            (1..6).map(|x| if is_marked(Dot::new(x, y).unwrap()) { '#' } else { '.' }).collect()
        })
        .collect()
}

fn turned_right(art: &[String]) -> Vec<String> {
    (0..5).map(|x| art.iter().rev().map(|row| &row[x..=x]).collect()).collect()
}

#[test]
fn the_scans_on_all_eight_headings() {
    let wedges = [
        ["#####", ".###.", "..#..", ".....", "....."],
        ["..###", "..###", "..###", ".....", "....."],
    ];
    let lines = [
        ["#.#.#", ".###.", ".....", ".....", "....."],
        ["..#.#", "..##.", "...##", ".....", "....."],
    ];
    for (first, (wedge, lines)) in
        [Heading::N, Heading::NE].into_iter().zip(wedges.into_iter().zip(lines))
    {
        let [mut wedge, mut lines] = [wedge, lines].map(|art| art.map(String::from).to_vec());
        for quarter in 0..4 {
            let pose = Pose { heading: first.turned(2 * quarter), ..pose("D4,N") };
            assert_eq!(drawn(|dot| pose.scans(dot)), wedge, "{pose}");
            assert_eq!(drawn(|dot| pose.line_to(dot).is_some()), lines, "{pose}");
            wedge = turned_right(&wedge);
            lines = turned_right(&lines);
        }
    }
    let corner = pose("A1,NE");
    assert!(
        corner.scans(pose("A8,N").at)
            && corner.line_to(pose("H8,N").at) == Some(0)
            && corner.line_to(pose("H1,N").at) == Some(1)
    );
}

#[test]
fn each_tube_arming_distance_and_steered_course() {
    let shots = "T1A1 C5,NW  T1A2 B6,NW  T1A3 A7,NW  T2A1 D5,N  T2A2 D6,N  T2A3 D7,N  T3A1 E5,NE  T3A2 F6,NE  T3A3 G7,NE
                 T1A1-LLF C3,SW  T3A1-RF E4,E  T2A2-FLF C6,NW  T2A2-RFF F6,NE  T1A2-LFF B4,W  T3A2-FRF F5,E";
    for pair in shots.split_whitespace().collect::<Vec<_>>().chunks(2) {
        assert_eq!(
            game("D4,N", "H8,N", &format!("{} H8,N", pair[0])).0.torpedo(0),
            Some(pose(pair[1])),
            "{pair:?}"
        );
    }
    assert!(
        ["T2A3-LFFF", "T2A1-FL", "T4A1", "T2A4"].iter().all(|shot| shot.parse::<Order>().is_err())
    );
}

#[test]
fn the_rulebooks_examples_as_far_as_they_are_possible() {
    let mut state = State::new(&crate::trackangel::options(), &mut Dice::new(0));
    assert!(
        !allows(&state, 0, "B4,NE") && !allows(&state, 1, "D5,S") && !allows(&state, 0, "Ping")
    );
    for (side, start) in ["B2,NE", "D8,S"].into_iter().enumerate() {
        state.apply(Seat(side), &start.parse().unwrap(), &mut Dice::new(0)).unwrap();
    }
    assert!(
        ["C3,E", "C3,Ping", "C3,T1A3"].iter().all(|order| allows(&state, 0, order))
            && allows(&state, 1, "D6,S")
    );
    assert!(
        ["C2,Ping", "C2,T1A3", "NW,Ping", "NW,T3A1"].iter().all(|order| !allows(&state, 0, order))
            && !allows(&state, 1, "F5,S")
    );
    assert_eq!(game("B2,NE", "D8,S", "C3,T1A3 D6,S").0.torpedo(0), Some(pose("C6,N")));
    assert_eq!(game("B2,N", "D8,S", "NW,T3A1 D6,S").0.torpedo(0), Some(pose("B3,N")));
}

#[test]
fn a_boat_has_11_ends_on_5_squares_and_none_off_the_board() {
    let ends: Vec<Pose> = Board(8).ends(pose("D4,NE")).collect();
    assert_eq!(
        (ends.len(), ends.iter().map(|end| end.at).collect::<crate::dots::Dots>().count()),
        (11, 5)
    );
    let state = game("A7,N", "H8,E", "");
    assert!(
        allows(&state, 0, "A8,NW") && allows(&state, 0, "T2A1") && allows(&state, 1, "SE,T3A3")
    );
    assert!(
        ["A9,N", "T1A1", "T2A2", "A8,T2A1"].iter().all(|order| !allows(&state, 0, order))
            && !allows(&state, 1, "I8,E")
    );
    assert_eq!(
        Board(8).run(pose("A7,N"), pose("H1,N").at),
        Run { track: vec![pose("A7,N"), pose("A8,N")], hit: false }
    );
    assert_eq!(Board(9).after(pose("A7,N"), &[Step::Ahead; 2]), Some(pose("A9,N")));
}

#[test]
fn every_tube_reloads_for_one_round() {
    let state = game("D4,N", "H8,N", "T1A1 H8,N");
    assert!(
        ["T1A1", "T2A1", "T3A1"].iter().all(|shot| !allows(&state, 0, shot))
            && allows(&state, 0, "Ping")
    );
    let state = game("D4,N", "H8,N", "T1A1 H8,N D4,N H8,N");
    assert!(allows(&state, 0, "T1A1") && state.0.torpedo(0).is_none());
}

#[test]
fn a_torpedo_homes_along_its_three_lines_and_has_ten_deadly_squares() {
    let track = |enemy| {
        Board(8).run(pose("D2,N"), pose(enemy).at).track[1..]
            .iter()
            .map(ToString::to_string)
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(track("G5,N"), "D2,NE E3,NE F4,NE");
    assert_eq!(track("C4,N"), "D3,N D3,NW C4,NW");
    assert_eq!(track("E8,N"), "D3,N D4,N D5,N");
    assert_eq!(
        Board(8)
            .deadly(pose("D2,N"))
            .iter()
            .map(|dot| dot.to_string())
            .collect::<Vec<_>>()
            .join(" "),
        "D2 C3 D3 E3 B4 C4 D4 E4 F4 D5"
    );
}

#[test]
fn what_sinks_a_boat_and_what_does_not() {
    let south = Some(Outcome::Won(0));
    let draw = Some(Outcome::Draw);
    for (what, north, rounds, outcome) in [
        ("arming on it", "D7,S", "T2A3 D7,S", south),
        ("passing through it unarmed", "D6,S", "T2A3 D6,S", None),
        ("arming beside it", "E7,S", "T2A3 E7,S", None),
        ("arming beside it with a fix", "E7,S", "Ping E7,S T2A3 E7,S", south),
        ("arming at its corner with a fix", "E8,S", "Ping E8,S T2A3 E8,S", None),
        ("a fix that is a round old", "E7,S", "Ping E7,S D4,N E7,S T2A3 E7,S", None),
        ("pings that found each other", "E7,S", "Ping Ping T2A3 E7,S", None),
        ("a ping that found nothing in return", "E7,N", "Ping Ping T2A3 E7,N", south),
        ("ending on an armed torpedo", "E7,W", "T2A3 E7,W D4,N D7,W", south),
        ("the second round", "D8,S", "T2A1 D8,S D4,N D8,S", south),
        ("its owner", "H8,S", "T2A1 H8,S D6,N H8,S", None),
        ("sharing a square", "D6,S", "D5,N D5,S", None),
        ("both at once", "D7,S", "T2A3 T2A3", draw),
    ] {
        assert_eq!(game("D4,N", north, rounds).outcome(), outcome, "{what}");
    }
}

#[test]
fn it_takes_two_hits_and_a_torpedo_that_hits_is_spent() {
    let after = |rounds| {
        let mut state = game("D4,N", "D7,S", rounds);
        state.0.hits_to_sink = 2;
        (state.0.damage(1, usize::MAX), state.0.torpedo(0), state.outcome())
    };
    assert_eq!(after("T2A3 D7,S"), (1, None, None));
    assert_eq!(after("T2A3 D7,S D4,N D7,S"), (1, None, None));
    assert_eq!(after("T2A3 D7,S D4,N D7,S T2A3 D7,S"), (2, None, Some(Outcome::Won(0))));
}

#[test]
fn a_ping_shows_its_sender_and_a_torpedo_does_not() {
    let seen = |north, rounds| {
        [0, 1].map(|side| game("D4,N", north, rounds).view(Viewer::Public).boat(side).is_some())
    };
    assert_eq!(
        [seen("D7,S", "Ping D7,S"), seen("H5,S", "Ping H5,S"), seen("H5,S", "T1A2 H5,S")],
        [[true; 2], [true, false], [false; 2]]
    );
}

#[test]
fn the_beliefs_keep_the_true_poses_and_learn_from_what_did_not_happen() {
    let mut dice = Dice::new(1);
    for number in 0..300 {
        let mut options = crate::trackangel::options();
        options.set("board", ["8", "9"][number % 2]).unwrap();
        let mut state = State::new(&options, &mut dice);
        let mut beliefs = Beliefs::new(&state.view(Viewer::Public));
        while let Some(seat) = state.awaited().iter().next() {
            let legal = State::legal_actions(&state.view(Viewer::Seat(seat)));
            let most = [11, 15, 999][dice.below(3)].min(legal.len());
            for round in state.apply(seat, &legal[dice.below(most)], &mut dice).unwrap() {
                beliefs.observe(&State::project(&round, Viewer::Public).unwrap());
                assert!((0..2).all(|side| {
                    beliefs.of[side].iter().any(|&(pose, _)| Some(pose) == state.0.boat(side))
                }));
            }
        }
    }
    let north_can_be = |rounds, square: &str| {
        let state = game("D2,N", "H6,S", rounds);
        let mut beliefs = Beliefs::new(&state.0);
        state.view(Viewer::Public).log.iter().for_each(|round| beliefs.observe(round));
        beliefs.squares(1).has(Dot::named(square).unwrap())
    };
    assert!(north_can_be("D2,N H6,S", "B6") && !north_can_be("NW,Ping H6,S", "B6"));
    assert!(
        north_can_be("T2A1 H6,S D2,N H6,S", "A5") && !north_can_be("T2A1 H6,S D2,N H6,S", "A6")
    );
}
