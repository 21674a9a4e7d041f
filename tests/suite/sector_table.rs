//! What the table of Code Name: Sector shows and offers. Places and ranges are the rulebook's.

use fathom::machine::sheet::{Area, Mark, Pane, Paper};
use fathom::machine::{Match, Sheet};
use fathom::tools::Harness;

use crate::tables::{after, phone, pointing, sheet_on, wide, words};

fn start(settings: &str, statements: &str) -> Harness {
    after(&format!("cartridge sector\nseed 12\nset {settings}\n{statements}"))
}

fn says(harness: &Harness, paper: &Paper, wanted: &str) {
    let words = words(&sheet_on(harness, paper));
    assert!(words.contains(wanted), "{wanted:?} is not in {words:?}");
}

fn chart(sheet: &Sheet) -> &Pane {
    sheet.panes.iter().find(|pane| pane.name == "chart").unwrap()
}

fn is_drawn(sheet: &Sheet, name: &str) -> bool {
    let mut regions = sheet.panes.iter().flat_map(|pane| &pane.regions);
    regions.any(|region| region.name.as_deref() == Some(name) && region.area != Area::default())
}

fn lit_key(harness: &Harness) -> String {
    let machine = harness.machine();
    machine.spec().overlay.name_of(machine.sheet(0).highlights[0])
}

/// Taps a control, which must be drawn on a phone.
fn tap(harness: &mut Harness, name: &str) {
    let sheet = sheet_on(harness, &phone());
    assert!(is_drawn(&sheet, name), "{name} is not drawn with {:?}", sheet.prompt);
    harness.run(&format!("click {name}")).unwrap();
}

/// Taps a point of a phone's chart as the app does: a region there takes the tap, or else the pane.
fn tap_chart(harness: &mut Harness, n: i32, e: i32) {
    let sheet = sheet_on(harness, &phone());
    let pane = chart(&sheet);
    let at = (e as f32, n as f32);
    assert!(pane.writable.is_some_and(|area| area.contains(at)), "{n}N {e}E takes no tap");
    let region = pane.regions.iter().rev().find(|region| region.area.contains(at));
    match region.and_then(|region| region.name.as_ref()) {
        Some(name) => harness.run(&format!("click {name}")).unwrap(),
        None => harness.run(&format!("pen down chart {e} {n}\npen up chart {e} {n}")).unwrap(),
    }
}

/// Where each of the nine turns of the rulebook's chase sails for, north and east.
const RULEBOOK_RUNS: [(i32, i32); 9] =
    [(35, 30), (30, 34), (34, 39), (32, 42), (43, 38), (38, 42), (41, 39), (41, 42), (43, 43)];

/// Plays the rulebook's chase by taps, up to the range that follows the move of one of its turns.
fn rulebook_chase(settings: &str, last_turn: usize) -> Harness {
    let mut harness = start(settings, "");
    tap(&mut harness, "teach");
    for (turn, (n, e)) in (1..).zip(RULEBOOK_RUNS) {
        tap(&mut harness, "range");
        tap_chart(&mut harness, n, e);
        tap_chart(&mut harness, n, e);
        tap(&mut harness, if turn == 8 { "recall" } else { "range" });
        let taps: &[&str] = match turn {
            _ if turn == last_turn => break,
            6 => &["way-nw", "fire-2", "next"],
            7 => &["way-w", "fire-2", "recall", "next"],
            _ => &["next"],
        };
        for name in taps {
            tap(&mut harness, name);
        }
    }
    harness.expect("fact lesson on").unwrap();
    harness
}

#[test]
fn the_rulebooks_chase_is_played_by_taps_and_a_real_one_follows() {
    let mut harness = rulebook_chase("players=human,cpu3", 9);
    harness.expect("led \"15 F0 \"").unwrap();
    tap(&mut harness, "fire-1");
    harness.expect("led \"11SUB \"").unwrap();
    tap(&mut harness, "chase");
    harness.run("expect fact lesson off\nexpect led \"103525\"").unwrap();
}

#[test]
fn a_whole_game_is_played_with_what_is_drawn_on_a_phone() {
    let mut harness = start("players=human,cpu6,cpu6 target=2 speed=fast", "");
    for _ in 0..2000 {
        harness.until("ready").unwrap();
        let sheet = sheet_on(&harness, &phone());
        let wanted =
            [Sheet::NEW_GAME, "chase", "fire-2", "way-n", "recall", "range", "move", "next"];
        match wanted.into_iter().find(|name| is_drawn(&sheet, name)).unwrap() {
            Sheet::NEW_GAME => break,
            name => tap(&mut harness, name),
        }
    }
    assert!(harness.show().over);
    says(&harness, &phone(), "You lost");
    says(&harness, &phone(), "was the first to sink 2 subs.");
    assert!(is_drawn(&sheet_on(&harness, &phone()), Sheet::REVIEW));
    tap(&mut harness, Sheet::NEW_GAME);
    harness.run("expect fact result none\nexpect fact chase 1").unwrap();
}

#[test]
fn the_lit_keys_alone_lead_to_the_end_of_a_game_without_a_collision() {
    let mut harness = start("players=human,cpu4 target=1 plotting=deduced speed=fast", "");
    for _ in 0..3000 {
        harness.until("ready").unwrap();
        if harness.show().over {
            return;
        }
        let key = harness.machine().sheet(0).highlights[0];
        harness.press(&key.to_string()).unwrap();
        let led = harness.show().led;
        assert!(!led.ends_with("COLL"), "{led}");
    }
    panic!("the game has not ended");
}

#[test]
fn the_chart_closes_in_on_the_end_of_a_chase() {
    let harness = rulebook_chase("depth=timed", 5);
    let mut whole = phone();
    whole.click("view-follow");
    let [following, whole] =
        [phone(), whole].map(|paper| chart(&sheet_on(&harness, &paper)).scale.0);
    assert!(following >= 2.0 * whole && following >= 15.0, "{following} against {whole}");
}

#[test]
fn a_range_line_is_named_in_words_and_only_ships_are_numbered() {
    let harness = start("players=human,none,none,none", "press RANGE");
    let range = harness.show().led[2..].trim().to_owned();
    let sheet = sheet_on(&harness, &wide());
    let texts: Vec<&str> = (chart(&sheet).marks.iter())
        .filter_map(|mark| if let Mark::Text { text, .. } = mark { Some(&**text) } else { None })
        .collect();
    assert!(texts.contains(&&*format!("range {range}")), "{texts:?}");
    assert_eq!(texts.iter().filter(|&&text| text == "1").count(), 1);
}

#[test]
fn it_says_that_a_tap_sails_and_does_not_light_move_ship_at_speed_0() {
    let mut harness = start("players=human,human", "press RANGE");
    says(&harness, &phone(), "Tap a dot on the chart twice to sail there");
    assert_eq!(lit_key(&harness), "FASTER");
    tap(&mut harness, "faster");
    assert_eq!(lit_key(&harness), "MOVE");
    tap(&mut harness, "slower");
    assert_eq!(lit_key(&harness), "FASTER");
    tap(&mut harness, "left");
    harness.expect("lamps N").unwrap();
    tap(&mut harness, "right");
    harness.expect("lamps NE").unwrap();
}

#[test]
fn a_first_tap_never_sails_even_where_the_helm_is_already_set() {
    let mut harness = start("players=human,none,none,none", "press RIGHT FASTER*5 MOVE NEXT");
    tap_chart(&mut harness, 35, 35);
    harness.expect("fact ship1.e 30").unwrap();
    tap_chart(&mut harness, 35, 35);
    harness.expect("fact ship1.e 35").unwrap();
}

#[test]
fn a_run_into_a_ship_is_warned_of_and_not_lit() {
    let mut harness = start("players=human,human", "press RANGE");
    says(&harness, &pointing(wide(), None, Some((25, 28))), "S at 7 rams ship 2.");
    says(&harness, &pointing(wide(), None, Some((30, 35))), "E at 5 goes to 35N 30E.");
    tap_chart(&mut harness, 28, 25);
    says(&harness, &phone(), "S at 7 rams ship 2.");
    assert_ne!(lit_key(&harness), "MOVE");
    tap(&mut harness, "move");
    says(&harness, &phone(), "COLL: Player 1 rammed ship 2");
}

#[test]
fn it_says_how_far_the_sub_has_moved_and_that_ships_in_port_count() {
    let mut harness = start("players=human,none,none,none", "press RANGE MOVE NEXT");
    let drift = "The sub has moved 4 points since your last range. It also moves on the turns of ships in port.";
    says(&harness, &phone(), drift);
    harness.press("MOVE NEXT").unwrap();
    says(&harness, &phone(), "moved 8 points");
}

#[test]
fn the_close_up_holds_the_depths_and_can_be_left() {
    let mut harness = rulebook_chase("depth=timed", 6);
    says(&harness, &phone(), "Depth 3");
    assert!(!is_drawn(&sheet_on(&harness, &phone()), "fire-2"), "nothing is aimed at yet");
    says(
        &harness,
        &pointing(phone(), Some("way-se"), None),
        "A shot to the SE would miss, and the sub fire back.",
    );
    tap(&mut harness, "way-se");
    tap(&mut harness, "way-se");
    tap(&mut harness, "stand-down");
    harness.expect("led \"283842\"").unwrap();
    for name in ["close-up", "way-nw", "fire-2"] {
        tap(&mut harness, name);
    }
    harness.expect("led \"22OFF1\"").unwrap();
}

#[test]
fn the_log_has_your_own_depth_and_not_a_rivals() {
    let mut harness =
        start("players=human,human handset.ship2=2 depth=keys", "press AIM FASTER FIRE RECALL");
    says(&harness, &wide(), "You fired N at depth 2 and missed");
    harness.run("handset 2").unwrap();
    says(&harness, &wide(), "Player 1 fired N and missed");
    assert!(!words(&sheet_on(&harness, &wide())).contains("depth 2"));
}

#[test]
fn a_row_of_the_log_shows_its_turn() {
    let harness = rulebook_chase("depth=timed", 5);
    let mut paper = wide();
    assert!(is_drawn(&sheet_on(&harness, &paper), "view-turn-1"));
    paper.click("view-turn-1");
    says(&harness, &paper, "Turn 1. Ship 1 heard range 10, sailed to 35N 30E, heard range 5.");
    let sheet = sheet_on(&harness, &paper);
    let place_of = |number: &str| {
        chart(&sheet).marks.iter().find_map(|mark| match mark {
            Mark::Text { at, text, .. } if text == number => Some((at.1 as i32, at.0 as i32)),
            _ => None,
        })
    };
    assert_eq!([place_of("1"), place_of("2")], [Some((35, 30)), Some((30, 25))]);
}

#[test]
fn teach_mode_in_mid_game_offers_to_restart_into_the_lesson() {
    let mut harness = start("players=human,cpu3", "press FASTER MOVE");
    assert!(harness.run("click lesson").is_err(), "nothing has been offered");
    harness.run("press TEACH TEACH\nexpect fact lesson off").unwrap();
    tap(&mut harness, "play-on");
    harness.run("expect fact ship1.n 36\npress TEACH").unwrap();
    tap(&mut harness, "lesson");
    harness.run("expect fact lesson on\npress RANGE\nexpect led \"10 10 \"").unwrap();
}

#[test]
fn play_again_after_the_lesson_hides_a_new_sub() {
    let mut harness = start("lesson=on", &"press MOVE NEXT\n".repeat(400));
    says(&harness, &phone(), "A draw");
    tap(&mut harness, Sheet::NEW_GAME);
    harness.expect("fact lesson off").unwrap();
    says(&harness, &phone(), "Chase 1, turn 1");
}

#[test]
fn a_disabled_control_says_why() {
    let sheet = sheet_on(&start("players=human,human", "press RANGE"), &phone());
    let regions = sheet.panes.iter().flat_map(|pane| &pane.regions);
    let reasons: Vec<&str> =
        regions.filter(|region| region.name.is_none()).map(|region| &*region.hover).collect();
    for reason in ["The ship is at a stop.", "A ship must move first, even at speed 0."] {
        assert!(reasons.contains(&reason), "{reasons:?}");
    }
}

#[test]
fn a_blast_moves_for_a_moment_but_not_on_a_steady_paper() {
    let mut harness = start("players=human,human", "press AIM FIRE");
    let mut steady = wide();
    steady.is_steady = true;
    let look = |harness: &Harness| [&wide(), &steady].map(|paper| sheet_on(harness, paper));
    let [moving, still] = look(&harness);
    harness.run("wait 1s").unwrap();
    let [later, still_later] = look(&harness);
    assert!(moving != later && still == still_later && later == still_later);
}

#[test]
fn the_review_shows_the_sub_and_every_depth() {
    let harness = after(fathom_roms::sector::DEMO);
    says(&harness, &wide(), "You won");
    let review = harness.machine().current_match().and_then(Match::review).unwrap();
    let last = words(&review.step_on(review.steps() - 1, &wide()).sheet);
    assert!(last.contains("The sub is at 61N 41E, depth 1"), "{last}");
    assert!(last.contains("fired N at depth 3"), "{last}");
}
