//! The geometry, case by case, and the plotter against the true sub.

use super::*;
use crate::duel::Tracker;
use crate::sector::plot::Plot;

/// Ship 1 at a point, with the sub at depth 1.
fn scene(ship: Point, sub: Point, settings: &[&str]) -> State {
    let mut options = crate::sector::options();
    for setting in settings {
        options.assign(setting).unwrap();
    }
    let mut state = State::new(&options, &mut Dice::new(0));
    state.board.ships[0].at = ship;
    state.sub = Sub { at: sub, course: Heading::N, depth: 1 };
    state
}

fn play(state: &mut State, actions: &str, dice: &mut Dice) -> Vec<Event> {
    actions
        .split(' ')
        .flat_map(|action| state.apply(Seat(0), &action.parse().unwrap(), dice).unwrap())
        .collect()
}

#[test]
fn all_25_nearby_points_by_8_aims_by_3_depths() {
    // North is up. Each point has the aim that hits it, `*` for any and `-` for none.
    let aims = ["NW - N - NE", "- NW N NE -", "W W * E E", "- SW S SE -", "SW - S - SE"];
    let readings =
        ["F2 2 F2 2 F2", "2 F1 F1 F1 2", "F2 F1 F0 F1 F2", "2 F1 F1 F1 2", "F2 2 F2 2 F2"];
    for (row, column) in (0..5).flat_map(|row| (0..5).map(move |column| (row, column))) {
        let [right_aim, shown] =
            [aims, readings].map(|table| table[row].split(' ').nth(column).unwrap());
        let start = scene(
            Point::new(50, 50),
            Point::new(52 - row as i32, 48 + column as i32),
            &["scoring=points"],
        );
        assert_eq!(start.board.ship().at.reading_of(start.sub.at).to_string(), shown);
        for (aim, actual, fired) in Heading::ALL
            .into_iter()
            .flat_map(|aim| (0..9).map(move |pair| (aim, pair / 3, pair % 3)))
        {
            let mut state = start.clone();
            state.sub.depth = actual as u8 + 1;
            let events = play(&mut state, &format!("fire-{aim}-{}", fired + 1), &mut Dice::new(1));
            let Event::Fired { shot, .. } = events[0] else { panic!("{events:?}") };
            let by_depth = [
                ["SUB 10", "OFF1 5", "OFF2 3"],
                ["OFF1 5", "SUB 10", "OFF1 5"],
                ["OFF2 3", "OFF1 5", "SUB 10"],
            ];
            let expected = if ["*", aim.letters()].contains(&right_aim) {
                by_depth[actual][fired]
            } else {
                "SOS 0"
            };
            assert_eq!(
                format!("{shot} {}", state.board.ships[0].score),
                expected,
                "{row} {column} {aim}"
            );
        }
    }
}

/// The sub's courses after some actions, over many rolls of the dice.
fn courses_after(start: &State, actions: &str) -> String {
    let course = |seed| {
        let mut state = start.clone();
        play(&mut state, actions, &mut Dice::new(seed));
        state.sub.course
    };
    let courses: Vec<Heading> = (0..600).map(course).collect();
    let seen: Vec<Heading> =
        Heading::ALL.into_iter().filter(|course| courses.contains(course)).collect();
    for course in &seen {
        assert!(
            courses.iter().filter(|&taken| taken == course).count().abs_diff(600 / seen.len()) < 45,
            "uneven odds"
        );
    }
    seen.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_sub_rests_a_turn_on_each_side_and_corner_of_the_limit_line_then_turns_in() {
    for (n, e, arriving, leaving) in [
        (50, 30, "SW", "NE E SE"),
        (50, 70, "E", "SW W NW"),
        (30, 50, "SE", "N NE NW"),
        (70, 50, "N", "SE S SW"),
        (30, 30, "SW", "NE"),
        (30, 70, "SE", "NW"),
        (70, 30, "NW", "SE"),
        (70, 70, "NE", "SW"),
    ] {
        let line = Point::new(n, e);
        let course = Heading::named(arriving).unwrap();
        let mut state = scene(PORTS[0], line.towards(course, -1), &[]);
        state.sub.course = course;
        play(&mut state, "move next", &mut Dice::new(0));
        assert_eq!((state.sub.at, state.sub.course), (line, course));
        assert_eq!(courses_after(&state, "move next"), leaving);
        play(&mut state, "move next", &mut Dice::new(0));
        assert_eq!(state.sub.at, line.towards(state.sub.course, 1));
    }
}

#[test]
fn only_an_evasive_sub_turns_and_only_after_a_miss() {
    let mut start = scene(Point::new(50, 50), Point::new(51, 50), &[]);
    start.board.ships[1].at = Point::new(51, 51);
    for miss in ["fire-n-2", "fire-n-3", "fire-s-1"] {
        assert_eq!(courses_after(&start, miss), "N");
        assert_eq!(courses_after(&start, &format!("evasive {miss}")), "N NE NW");
    }
    assert_eq!(courses_after(&start, "evasive faster move next"), "N");
}

#[test]
fn a_knock_is_a_clear_run_at_the_ships_speed_and_stops_at_the_edge_of_the_ocean() {
    let ends = |from, actions: &str| {
        let end = |seed| {
            let mut state = scene(from, Point::new(50, 50), &[]);
            play(&mut state, actions, &mut Dice::new(seed));
            assert!(state.board.turn.has_moved && !state.board.turn.may_fire);
            state.board.ships[0].at
        };
        let ends: std::collections::BTreeSet<Point> = (0..100).map(end).collect();
        ends.iter().map(|at| format!("{},{}", at.n, at.e)).collect::<Vec<_>>().join(" ")
    };
    // Ship 2 lies at 30N 25E and ship 3 at 25N 30E.
    assert_eq!(ends(Point::new(31, 25), "fire-n-1"), "30,24 30,26 31,24 31,26 32,24 32,25 32,26");
    assert_eq!(ends(Point::new(0, 1), "faster faster fire-n-1"), "0,0 0,3 1,0 2,1 2,3");
    let rams_ship_2 = "right right right faster faster faster faster faster faster move";
    assert_eq!(ends(Point::new(32, 25), rams_ship_2), "24,19 24,25 30,19 30,31 36,19 36,25 36,31");
}

#[test]
fn the_plotter_never_loses_the_sub_in_10_000_random_chases() {
    let mut dice = Dice::new(1);
    let mut sinkings = 0;
    for chase in 0..10_000 {
        let mut options = crate::sector::options();
        options
            .assign(["evasive=on", "evasive=off", "players=human,none,human"][chase % 3])
            .unwrap();
        let mut state = State::new(&options, &mut dice);
        let mut plot = Plot::new(&state.view(Viewer::Public));
        for _ in 0..40 {
            if dice.below(8) == 0 {
                // Random ships seldom come near enough to hit.
                let near = state.sub.at.towards(Heading::ALL[dice.below(8)], dice.between(0, 2));
                state.ship().at = near;
            }
            let shot =
                Action::Fire { aim: Heading::ALL[dice.below(8)], depth: dice.between(1, 3) as u8 };
            let action = [
                Action::Range,
                Action::Move,
                Action::Move,
                Action::Next,
                Action::Next,
                Action::Faster,
                shot,
            ][dice.below(7)];
            let action = if dice.below(200) == 0 { Action::Evasive } else { action };
            for event in state.apply(Seat(0), &action, &mut dice).unwrap_or_default() {
                plot.observe(&State::project(&event, Viewer::Seat(Seat(0))).unwrap());
            }
            assert!(plot.allows(state.sub), "chase {chase}");
        }
        sinkings += usize::from(state.board.sunk_by.is_some());
    }
    assert!(sinkings > 500, "{sinkings}");
}
