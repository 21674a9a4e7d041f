//! Captain Sonar: maps from files, the radio, tracing, and the computer crew.

use fathom_cartridges::shelf;
use fathom_machine::sheet::Mark;
use fathom_machine::{Player, Request, Seat, Ticks, Viewer};
use fathom_tools::{Harness, Tape};

const OPEN: &str = "map=text:........../...x....../........../........../..........";

/// Every station is a person's, each crew on its own handset. Blue is at A1 and red at H3.
fn at_sea(settings: &str) -> Harness {
    let red = ["captain", "mate", "engineer", "radio"]
        .map(|station| format!("handset.red-{station}=2"))
        .join(" ");
    let tape = format!(
        "cartridge captain-sonar\nset players=human,human stations=all mode=realtime {OPEN} {red} {settings}
         pen down chart 0 0\nhandset 2\npen down chart 7 2"
    );
    Harness::from_tape(&shelf(), &tape).unwrap()
}

fn view(harness: &Harness, seat: usize) -> serde_json::Value {
    harness.machine().current_match().unwrap().view(Viewer::Seat(Seat(seat)))
}

/// Red heads west, west and north, and the Radio Operator is at blue's handset.
fn after_three_headings() -> Harness {
    let mut harness = at_sea("");
    harness.run("press WEST MINE GO WEST MINE GO NORTH MINE GO\nhandset 1").unwrap();
    harness
}

fn has_track(harness: &Harness, track: [(f32, f32); 4]) -> bool {
    let marks = &harness.machine().sheet(0).panes[0].marks;
    marks.iter().any(|mark| matches!(mark, Mark::Line { points, .. } if *points == track))
}

#[test]
fn step_42_the_enemys_headings_are_drawn_on_the_transparent_sheet() {
    let mut harness = after_three_headings();
    assert!(has_track(&harness, [(5.0, 2.0), (4.0, 2.0), (3.0, 2.0), (3.0, 1.0)]));
    harness.expect("lamps N").unwrap();
}

#[test]
fn step_43_the_sheet_slides_by_stylus_and_by_keys() {
    let mut harness = after_three_headings();
    harness.run("pen down chart 4 2\npen move chart 5 3\npen up chart 5 3").unwrap();
    assert!(has_track(&harness, [(6.0, 3.0), (5.0, 3.0), (4.0, 3.0), (4.0, 2.0)]));
    harness.press("PAGE*3 EAST NORTH").unwrap();
    assert!(has_track(&harness, [(7.0, 2.0), (6.0, 2.0), (5.0, 2.0), (5.0, 1.0)]));
    harness.expect("fact blue.at A1").unwrap();
}

#[test]
fn step_44_a_suspected_place_reaches_the_captain_and_not_the_enemy() {
    let mut harness = after_three_headings();
    let before = view(&harness, 4);
    harness.press("PAGE*3 EAST*2 GO").unwrap();
    assert_eq!(view(&harness, 0)["crews"][0]["suspect"], "F2");
    assert_eq!(view(&harness, 4), before);
}

#[test]
fn a_section_is_traced_by_keys_or_stylus_and_leaving_the_band_starts_it_again() {
    let mut harness = at_sea("");
    let stern = "WEST*3 NORTH WEST*2 SOUTH*5 EAST*2 NORTH EAST*3";
    harness.press("SURFACE GO WEST*3 SOUTH NORTH WEST*2 SOUTH*5 EAST*2 NORTH EAST*3").unwrap();
    assert_eq!(view(&harness, 4)["boats"][1]["stage"]["surfaced"], 0);
    harness.press(stern).unwrap();
    assert_eq!(view(&harness, 4)["boats"][1]["stage"]["surfaced"], 1);
    let tower = |stray: &str| {
        let pixels = ["0 12", "4 13", "5 8", stray, "4 2", "10 3", "11 6", "14 7", "15 12"];
        pixels.map(|pixel| format!("pen move lcd {pixel}\n")).concat()
    };
    harness.run(&tower("8 8")).unwrap();
    assert_eq!(view(&harness, 4)["boats"][1]["stage"]["surfaced"], 1);
    harness.run(&tower("4 6")).unwrap();
    assert_eq!(view(&harness, 4)["boats"][1]["stage"]["surfaced"], 2);
    harness.run("handset 1\npen down chart 1 0\nclick drone\nclick cross-e4\nexpect fact blue.at B1\nexpect fact blue.breakdowns e4").unwrap();
}

#[test]
fn real_time_crews_keep_a_human_pace_that_rises_with_their_level() {
    let moves = [1, 10].map(|level| {
        let tape = format!(
            "cartridge captain-sonar\nset mode=realtime players=cpu{level},cpu{level}\nwait 45s"
        );
        view(&Harness::from_tape(&shelf(), &tape).unwrap(), 0)["boats"][1]["moves"]
            .as_u64()
            .unwrap()
    });
    assert!(5 <= moves[0] && moves[0] < moves[1] && moves[1] <= 20, "{moves:?}");
}

#[test]
fn the_captain_sets_off_a_mine_and_fires_when_only_both_will_sink_the_enemy() {
    let mut machine = at_sea("").machine().clone();
    let game = machine.current_match_mut().unwrap();
    // Red lies still at G3. A first torpedo grazes it, so it has three points left.
    let red = "head-w charge-mine cross-w1 surface trace trace trace trace";
    let blue = "head-e charge-mine cross-e1 head-e charge-mine cross-e2 head-e charge-mine cross-e4 surface trace trace trace trace \
                head-e charge-torpedo cross-e1 head-e charge-torpedo cross-e2 head-s charge-torpedo cross-s1 torpedo-h3 \
                head-s charge-torpedo cross-s2 mine-g3 head-w charge-torpedo cross-w5 head-w charge-torpedo cross-w6";
    for (side, action) in red
        .split(' ')
        .map(|action| (1, action))
        .chain(blue.split_whitespace().map(|action| (0, action)))
    {
        let seat = game.awaited().iter().find(|&seat| {
            seat.0 / 4 == side && game.legal_actions(seat).iter().any(|legal| legal == action)
        });
        game.play(seat.expect(action), action).unwrap();
    }
    for _ in 0..2 {
        let action = game.thinker(&Request::new(Seat(0), Player::Cpu(10), 0, Ticks(0)))();
        game.play(Seat(0), &action).unwrap();
    }
    assert_eq!(game.outcome(), Some(fathom_machine::Outcome::Won(0)), "{:?}", game.record());
}

#[test]
fn a_map_reads_the_same_however_it_was_saved_and_a_bad_one_names_its_line() {
    let folder = tempfile::tempdir().unwrap();
    let load = |bytes: &[u8]| {
        std::fs::write(folder.path().join("my map.txt"), bytes).unwrap();
        std::fs::write(
            folder.path().join("game.tape"),
            "cartridge captain-sonar\nset \"MAP=my map.txt\"",
        )
        .unwrap();
        let played = Tape::load(&folder.path().join("game.tape")).unwrap().play(&shelf());
        played
            .map(|playback| playback.machine().options().get("map").to_owned())
            .map_err(|error| error.to_string())
    };
    let plain = ".....\n.x...\n.....\n...x.\n.....\n";
    let stored = "text:...../.x.../...../...x./.....";
    let typed = format!(
        "\u{feff}; mine\r\n\r\n{}",
        plain.replacen('x', "X", 1).replace('x', "#").replace('.', ".\t").replace('\n', "\r\n")
    );
    for bytes in [
        plain.into(),
        typed.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        typed.into_bytes(),
    ] {
        assert_eq!(load(&bytes).as_deref(), Ok(stored));
    }
    for (text, fault) in [
        ("", "1: a map has 5, 10 or 15 rows, not 0"),
        ("......", "1: a row has 5, 10 or 15 dots, not 6"),
        (".....\n\n....", "3: this row has 4 dots, and the first has 5"),
        (".....\n..o..", "2: 'o' is neither water (.) nor an island (x or #)"),
        (".....\n.....", "2: a map has 5, 10 or 15 rows, not 2"),
        (&".....\n".repeat(16), "16: a map has at most 15 rows"),
        (".....\n.....\n.....\n....x\n...x.", "5: islands cut the water at E5 off from the rest"),
        (&"xxxx.\n".repeat(5), "5: a map needs at least 10 dots of water"),
        (&"\n".repeat(70_000), " expected a text file of at most 64 kB"),
    ] {
        let error = load(text.as_bytes()).unwrap_err();
        assert!(
            error.contains("game.tape:2: ") && error.ends_with(&format!("my map.txt:{fault}")),
            "{error}"
        );
    }
}

/// Red's torpedo is ready after its third move, and Blue must not be able to tell.
#[test]
fn at_the_pause_for_rivals_every_turn_waits_whatever_the_gauges_hold() {
    let turns_that_wait = |pause: &str| {
        let tape = format!(
            "cartridge captain-sonar\nseed 5\nset players=human,human handset.red-captain=2 pause={pause}\n\
             press GO\nhandset 2\npress GO\nuntil ready"
        );
        let mut harness = Harness::from_tape(&shelf(), &tape).unwrap();
        ["EAST", "EAST", "SOUTH"].map(|heading| {
            harness.run(&format!("handset 2\npress {heading}\nwait 600\nhandset 1")).unwrap();
            let has_waited = !harness.show().ready;
            let pass = if has_waited { "handset 2\npress GO\n" } else { "" };
            harness.run(&format!("{pass}handset 1\npress SOUTH\nwait 600")).unwrap();
            if harness.show().ready {
                harness.press("GO").unwrap();
            }
            has_waited
        })
    };
    assert_eq!(turns_that_wait("smart"), [false, false, true]);
    assert_eq!(turns_that_wait("every"), [true, true, true]);
}
