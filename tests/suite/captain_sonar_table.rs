//! What the table of Captain Sonar shows and offers.

use fathom::machine::Sheet;
use fathom::machine::sheet::{Area, Mark, Pane, Paper, Point};
use fathom::tools::Harness;
use fathom_kit::palette::{BLUE, GREEN, ORANGE, RED};

use crate::tables::{after, phone, pointing, sheet_on, wide, words};

/// Real time on a square of open water, with a handset for each crew. People hold every station
/// but the radio, unless the settings give them that too.
fn on_open_water(side: usize, settings: &str) -> Harness {
    let map = vec![".".repeat(side); side].join("/");
    after(&format!(
        "cartridge captain-sonar
         set players=human,human mode=realtime map=text:{map} handset.red-captain=2
         set seat.blue-mate=human seat.blue-engineer=human seat.red-mate=human
         set seat.red-engineer=human handset.red-mate=2 handset.red-engineer=2 {settings}"
    ))
}

/// On 10 by 10, with blue at E10 and red at H3.
fn at_sea(settings: &str) -> Harness {
    let mut harness = on_open_water(10, settings);
    harness.run("pen down chart 4 9\nhandset 2\npen down chart 7 2\nhandset 1").unwrap();
    harness
}

/// Plays moves such as "north torpedo n1": a heading, the gauge charged and the symbol crossed.
fn sail(harness: &mut Harness, moves: &[&str]) {
    for one in moves {
        let [heading, gauge, symbol] = one.split(' ').collect::<Vec<_>>()[..] else { panic!() };
        harness.run(&format!("press {heading} {gauge}\nclick cross-{symbol}")).unwrap();
    }
}

fn sail_red(harness: &mut Harness, moves: &[&str]) {
    harness.run("handset 2").unwrap();
    sail(harness, moves);
    harness.run("handset 1").unwrap();
}

/// Taps a control at once. A tape's `click` would wait until this handset is awaited.
fn tap(harness: &mut Harness, region: &str) {
    let regions = drawn_regions(&sheet_on(harness, &phone()));
    assert!(regions.iter().any(|name| name == region), "{region} is not in {regions:?}");
    harness.run(&format!("raw click {region}\nwait 1")).unwrap();
}

fn on_a_phone(harness: &Harness) -> String {
    words(&sheet_on(harness, &phone()))
}

fn drawn_regions(sheet: &Sheet) -> Vec<String> {
    let regions = sheet.panes.iter().flat_map(|pane| &pane.regions);
    regions
        .filter(|region| region.area != Area::default())
        .filter_map(|region| region.name.clone())
        .collect()
}

fn board(sheet: &Sheet) -> &Pane {
    &sheet.panes[0]
}

/// The centres of the rings of one colour on a board.
fn rings(sheet: &Sheet, rgb: u32) -> Vec<Point> {
    let ring = |mark: &Mark| match mark {
        Mark::Circle { centre, paint, .. } if paint.width > 0.0 && paint.colour.rgb == rgb => {
            Some(*centre)
        }
        _ => None,
    };
    board(sheet).marks.iter().filter_map(ring).collect()
}

#[track_caller]
fn assert_says(words: &str, expected: &str) {
    assert!(words.contains(expected), "{expected:?} is not in {words:?}");
}

/// A torpedo that is charged and not broken, at F8.
const ARMED: [&str; 3] = ["north torpedo n1", "north torpedo n3", "east torpedo e1"];

#[test]
fn a_whole_crew_is_led_from_screen_to_screen_and_can_turn_to_any() {
    let mut harness = at_sea("stations=all handset.red-radio=2");
    for (input, title) in [
        ("wait 1", "Captain"),
        ("click head-n", "First Mate"),
        ("click sonar", "Engineer"),
        ("click station-radio", "Radio Operator"),
        ("click station-engineer", "Engineer"),
        ("click cross-n1", "Captain"),
        ("click station-mate", "First Mate"),
        ("click station-captain", "Captain"),
        ("press PAGE PAGE", "Engineer"),
    ] {
        harness.run(input).unwrap();
        assert_says(&on_a_phone(&harness), &format!("Blue {title}"));
    }
    harness.expect("fact blue.at E9").unwrap();
    assert!(harness.run("click station-cook").is_err());
}

const LINKED_CREW: &str = "seat.blue-mate=human seat.blue-engineer=human seat.blue-radio=human \
    handset.blue-mate=2 handset.blue-engineer=3 handset.blue-radio=4";

#[test]
fn linked_players_each_see_their_own_station_and_who_is_awaited() {
    let mut harness = after(&format!("cartridge captain-sonar\nset mode=realtime {LINKED_CREW}"));
    let mut paper = phone();
    paper.names = vec!["Ann".into()];
    for (handset, title) in [(2, "First Mate"), (3, "Engineer"), (4, "Radio Operator")] {
        harness.run(&format!("handset {handset}")).unwrap();
        let sheet = sheet_on(&harness, &paper);
        assert_says(&words(&sheet), &format!("Blue {title}"));
        assert_says(&sheet.prompt, "Waiting for Ann, our Captain.");
    }
}

#[test]
fn step_14_a_sixth_move_north_is_marked_as_damage_before_it_is_made() {
    let mut harness = at_sea("");
    for (safe, symbol) in [(5, "n1"), (4, "n2"), (3, "n3"), (2, "n4"), (1, "n5")] {
        assert_says(&on_a_phone(&harness), &format!("↑ North {safe} safe"));
        sail(&mut harness, &[&format!("north silence {symbol}")]);
    }
    let table = on_a_phone(&harness);
    assert_says(&table, "↑ North 1 damage");
    assert_says(&table, "↓ South our route");
    assert_says(&table, "→ East can mend");
    assert_says(&harness.show().prompt, "North would cost 1 damage");
    for paper in [pointing(phone(), None, Some((4, 3))), pointing(wide(), Some("head-n"), None)] {
        assert_says(&words(&sheet_on(&harness, &paper)), "costs us 1");
    }
    harness.run("click head-n\nclick silence").unwrap();
    let last_symbol = pointing(phone(), Some("cross-n6"), None);
    assert_says(&words(&sheet_on(&harness, &last_symbol)), "costs us 1 damage");
    harness.run("click cross-n6\nexpect fact blue.damage 1").unwrap();
    assert_says(&on_a_phone(&harness), "We took 1 damage");
}

#[test]
fn step_21_a_torpedos_targets_are_sights_and_moves_are_not() {
    let mut harness = at_sea("");
    sail(&mut harness, &ARMED);
    assert!(rings(&sheet_on(&harness, &phone()), ORANGE.rgb).is_empty());
    harness.run("click torpedo").unwrap();
    // Forty dots are within four steps, and four of those are south of the map.
    assert_eq!(rings(&sheet_on(&harness, &phone()), ORANGE.rgb).len(), 36);
    let preview = |square| words(&sheet_on(&harness, &pointing(phone(), None, Some(square))));
    assert_says(&preview((5, 6)), "costs us 1 damage");
    assert!(!preview((5, 5)).contains("costs us"));
    assert_says(&preview((0, 0)), "Cannot fire at A1");
}

#[test]
fn go_cannot_fire_at_the_cursor_while_a_finger_has_picked_another_dot() {
    let mut harness = at_sea("");
    sail(&mut harness, &ARMED);
    harness.run("click torpedo").unwrap();
    let offers_go =
        |paper: Paper| drawn_regions(&sheet_on(&harness, &paper)).contains(&"go".into());
    assert!(offers_go(phone()));
    let picking = pointing(phone(), None, Some((5, 6)));
    assert!(!offers_go(picking.clone()));
    let sheet = sheet_on(&harness, &picking);
    assert_says(&words(&sheet), "Tap F7 on the map again.");
    // The second tap must find the dot where the first one did.
    let place = |sheet: &Sheet| (board(sheet).origin, board(sheet).scale);
    assert_eq!(place(&sheet), place(&sheet_on(&harness, &phone())));
}

#[test]
fn step_18_a_stop_and_then_a_hit_are_shown_to_the_other_crew() {
    let mut harness = at_sea("");
    sail(&mut harness, &ARMED);
    harness.run("click torpedo\nhandset 2").unwrap();
    assert_says(&on_a_phone(&harness), "STOP! Blue halted both crews");
    harness.run("handset 1\npen down chart 6 4\nhandset 2").unwrap();
    assert_says(&on_a_phone(&harness), "Blue's torpedo at G5 missed us.");

    let mut harness = at_sea("");
    sail_red(&mut harness, &["south mine s1"]);
    sail(&mut harness, &ARMED);
    harness.run("click torpedo\npen down chart 6 4\nhandset 2").unwrap();
    assert_says(&on_a_phone(&harness), "Blue's torpedo burst next to us, at G5: 1 damage.");
    let mut steady = phone();
    steady.is_steady = true;
    let waves = |harness: &Harness, paper| rings(&sheet_on(harness, paper), ORANGE.rgb).len();
    let moving = phone();
    assert_eq!([waves(&harness, &moving), waves(&harness, &steady)], [2, 0]);
    harness.run("wait 2s").unwrap();
    assert_eq!(waves(&harness, &moving), 0);
}

#[test]
fn a_sure_shot_comes_before_the_lesson_of_an_unused_mine() {
    let mut harness = on_open_water(5, "");
    harness.run("pen down chart 4 0\nhandset 2\npen down chart 4 4").unwrap();
    // On this map, four dots west and four north can only end at A1.
    sail_red(&mut harness, &["west mine w1", "west mine w2", "west mine w3", "west drone w4"]);
    sail_red(
        &mut harness,
        &["north drone n1", "north drone n2", "north drone n3", "north sonar n4"],
    );
    sail(&mut harness, &["south mine s1", "south mine s2", "west mine w2"]);
    assert_says(&harness.show().prompt, "Mine ready.");
    sail(&mut harness, &["north torpedo n1", "north torpedo n3", "west torpedo w3"]);
    assert_says(&harness.show().prompt, "A torpedo at A1 is a sure direct hit. Press TORPEDO");
}

#[test]
fn the_first_mate_sees_the_request_and_what_is_broken() {
    let mut harness = at_sea("");
    harness.press("SONAR").unwrap();
    sail(&mut harness, &["north sonar n2"]);
    harness.press("NORTH").unwrap();
    let table = on_a_phone(&harness);
    assert_says(&table, "The Captain asks for the sonar.");
    // The second symbol of the north panel is red, which stops the torpedo and the mine.
    assert_eq!(table.matches("Broken in the north panel.").count(), 2);
}

#[test]
fn step_12_the_engineer_sees_what_each_symbol_stops_and_what_mends_it() {
    let mut harness = at_sea("");
    sail(&mut harness, &["north mine n1", "north mine n2"]);
    harness.run("click station-engineer").unwrap();
    let sheet = sheet_on(&harness, &phone());
    let labels = words(&sheet);
    for label in ["Torpedo Mine", "Drone Sonar", "Silence", "Rad. 0 of 6"] {
        assert_eq!(labels.matches(label).count(), 6, "{label}");
    }
    assert_says(&labels, "↑ → mends weapons, silence");
    assert_says(&labels, "Orange wire: head north, then east");
    sail(&mut harness, &["north mine n3", "east drone e1"]);
    harness.expect("fact blue.breakdowns none").unwrap();
    assert_says(&on_a_phone(&harness), "mended its four symbols");
}

#[test]
fn step_44_a_report_follows_the_end_of_the_track() {
    let mut harness = at_sea("seat.blue-radio=human handset.blue-radio=3");
    harness.run("handset 3").unwrap();
    tap(&mut harness, "report");
    assert_says(&on_a_phone(&harness), "Radio: at F6?");
    for way in ["e", "n", "w", "n", "s"] {
        tap(&mut harness, &format!("nudge-{way}"));
    }
    assert_says(&on_a_phone(&harness), "Radio: at F5?");
    harness.run("pen down track 5 4\npen move track 7 2\npen up track 7 2").unwrap();
    sail_red(&mut harness, &["west mine w1", "south mine s1"]);
    for handset in [1, 3] {
        harness.run(&format!("handset {handset}")).unwrap();
        assert_says(&on_a_phone(&harness), "Radio: at G4?");
    }
    assert_eq!(rings(&sheet_on(&harness, &phone()), RED.rgb), [(6.0, 3.0)]);
}

#[test]
fn dragging_the_track_from_beside_our_own_boat_does_not_steer() {
    let mut harness = at_sea("seat.blue-radio=human");
    harness.run("click station-radio\npen down track 4 8\npen up track 3 8").unwrap();
    harness.expect("fact blue.at E10").unwrap();
    assert_says(&on_a_phone(&harness), "Radio: at E6?");
}

#[test]
fn step_42_the_radio_has_the_whole_history_with_silences_and_surfacings() {
    let mut harness = at_sea("seat.blue-radio=human");
    let moves = ["west w1", "west w3", "south s1", "south s3", "east e1", "east e3"];
    let moves = moves.map(|one| one.replace(' ', " silence "));
    sail_red(&mut harness, &moves.each_ref().map(String::as_str));
    harness.run("handset 2\npress SILENCE GO MINE\npress SURFACE GO\nhandset 1").unwrap();
    harness.run("click station-radio").unwrap();
    assert_says(
        &words(&sheet_on(&harness, &wide())),
        "Red surfaced in sector 2. Red ran silent, 0 to 4 dots in a line. ← ← ↓ ↓ → →",
    );
}

/// A person is First Mate to a computer Captain, who is about to use the sonar.
fn mate_with_sonar_ready() -> Harness {
    let mut harness = after(
        "cartridge captain-sonar\nset players=cpu3,cpu3 seat.blue-mate=human map=deeps
         decide blue-captain start-e10\ndecide red-captain start-j1",
    );
    for (symbol, last) in [("n1", "end"), ("n2", "end"), ("n3", "sonar")] {
        let turn = format!(
            "decide blue-captain head-n\ndecide blue-engineer cross-{symbol}
             click sonar\ndecide blue-captain {last}"
        );
        harness.run(&turn).unwrap();
    }
    harness.until("fact blue.stage systems").unwrap();
    harness
}

#[test]
fn step_9_a_computer_captain_waits_while_the_first_mate_confirms_the_sonar() {
    for answer in ["go", "back"] {
        let mut harness = mate_with_sonar_ready();
        tap(&mut harness, "use-sonar");
        harness.run("wait 20s\nexpect fact blue.sonar 3").unwrap();
        assert_says(&on_a_phone(&harness), "GO: use sonar");
        tap(&mut harness, answer);
        harness.expect(&format!("fact blue.sonar {}", if answer == "go" { 0 } else { 3 })).unwrap();
        harness.until("fact blue.sonar 0").unwrap();
    }
}

#[test]
fn a_sonar_that_the_captain_has_used_first_leaves_no_prompt_behind() {
    let mut harness = mate_with_sonar_ready();
    harness
        .run("hold SONAR\nwait 1\nrelease SONAR\nexpect fact choice sonar\nuntil fact blue.sonar 0")
        .unwrap();
    let table = on_a_phone(&harness);
    assert_says(&table, "The Captain used the sonar before you did.");
    assert!(!table.contains("GO"), "{table}");
}

#[test]
fn a_row_of_the_log_shows_the_route_of_that_moment() {
    let mut harness = at_sea("");
    sail(&mut harness, &ARMED);
    let mut paper = wide();
    // The dive is the first announcement.
    paper.click("view-turn-2");
    let sheet = sheet_on(&harness, &paper);
    assert_eq!(sheet.news, ["We headed north."]);
    let route = [(4.0, 9.0), (4.0, 8.0), (4.0, 7.0)];
    let is_the_route = |mark: &Mark| matches!(mark, Mark::Line { points, paint } if *points == route && paint.colour == BLUE);
    assert!(board(&sheet).marks.iter().any(is_the_route));
}

/// A tap that takes the game on, from what is drawn on a phone.
fn next_tap(sheet: &Sheet, turn: usize) -> Option<String> {
    if board(sheet).name == "hull" {
        let (x, y) = rings(sheet, GREEN.rgb).pop()?;
        return Some(format!("pen down hull {x} {y}\nraw pen up hull {x} {y}"));
    }
    let regions = drawn_regions(sheet);
    let one_of = |is_wanted: &dyn Fn(&str) -> bool| {
        let wanted: Vec<&String> = regions.iter().filter(|name| is_wanted(name)).collect();
        wanted.get(turn % wanted.len().max(1)).map(|name| format!("click {name}"))
    };
    let is_a_gauge = |name: &str| ["torpedo", "mine", "drone", "sonar", "silence"].contains(&name);
    one_of(&|name| name == "torpedo" && sheet.prompt.contains("Press TORPEDO"))
        .or_else(|| one_of(&|name| is_a_gauge(name) && sheet.prompt.contains("choose a gauge")))
        .or_else(|| one_of(&|name| name.starts_with("cross-") || name.starts_with("head-")))
        .or_else(|| one_of(&|name| name == "go" || name == "surface"))
}

#[test]
fn whole_games_are_played_by_what_is_drawn_on_a_phone() {
    for settings in [
        "players=human,cpu3",
        "players=human,cpu3 stations=all",
        "players=human,cpu3 stations=all mode=realtime",
        "players=human,human pause=every",
        &format!("{LINKED_CREW} pause=every"),
        &format!("{LINKED_CREW} mode=realtime"),
    ] {
        let mut harness = after(&format!("cartridge captain-sonar\nseed 2\nset {settings}"));
        let handsets = harness.machine().options().handsets();
        for turn in 0..20_000 {
            if harness.machine().is_over() {
                break;
            }
            harness.run(&format!("handset {}", turn % handsets + 1)).unwrap();
            let input = next_tap(&sheet_on(&harness, &phone()), turn / handsets);
            harness.run(&input.unwrap_or("wait 10".into())).unwrap();
        }
        let ending = sheet_on(&harness, &phone());
        assert_says(&words(&ending), " sank");
        assert!(drawn_regions(&ending).contains(&Sheet::NEW_GAME.into()), "{settings}");
    }
}

#[test]
fn a_heading_that_is_given_out_of_turn_is_said_to_be_waiting() {
    let mut harness = on_open_water(10, "mode=turns");
    harness.run("pen down chart 4 9\nhandset 2\npen down chart 7 2\nhandset 1").unwrap();
    if harness.show().prompt.starts_with("Captain") {
        sail(&mut harness, &["east mine e1"]);
    }
    assert!(harness.show().prompt.contains("Waiting for"), "{}", harness.show().prompt);
    harness.run("hold NORTH\nwait 5\nrelease NORTH\nwait 5").unwrap();
    assert!(harness.show().prompt.starts_with("We will head north"), "{}", harness.show().prompt);
    sail_red(&mut harness, &["west mine w1"]);
    assert!(harness.show().prompt.starts_with("First Mate"), "{}", harness.show().prompt);
}
