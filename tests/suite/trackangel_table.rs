//! What the table of TrackAngel shows and offers.

use fathom::machine::sheet::{Area, Mark, Pane, Paper, Point};
use fathom::machine::{Match, Sheet};
use fathom::tools::Harness;
use fathom_kit::screen::{CHECKED, Screen};
use fathom_kit::{palette, sheet_faults};

use crate::tables::{after, phone, pointing, sheet_on, wide, words};

/// The fills of the board's marks in the light theme.
const SOUTH: u32 = palette::BLUE.rgb;
const NORTH: u32 = palette::RED.rgb;
const BLAST: u32 = palette::AMBER.rgb;
const HIT: u32 = 0xf29d1f;

/// South starts on D3, heading north.
fn begun(north: &str) -> Harness {
    after(&format!(
        "cartridge trackangel\ndecide north {north}\npen down chart 3 2\npress GO\nuntil ready"
    ))
}

fn play_round(game: &mut Harness, keys: &str, north: &str) {
    game.run(&format!("decide north {north}\npress {keys} GO\nuntil ready")).unwrap();
}

/// South has found North on E6.
fn with_a_fix() -> Harness {
    let mut game = begun("E6,S");
    play_round(&mut game, "PING", "E6,S");
    game
}

fn chart(sheet: &Sheet) -> &Pane {
    sheet.panes.iter().find(|pane| pane.name == "chart").unwrap()
}

fn square((x, y): Point) -> String {
    format!("{}{}", char::from(b'A' + x.round() as u8), y.round() as i32 + 1)
}

/// The squares that are washed with a colour, in alphabetical order.
fn washed(sheet: &Sheet, rgb: u32) -> String {
    let mut squares = Vec::new();
    for mark in &chart(sheet).marks {
        if let Mark::Rectangle { area, paint, .. } = mark
            && paint.colour.rgb == rgb
        {
            squares.push(square(area.centre()));
        }
    }
    squares.sort();
    squares.join(" ")
}

/// The squares that each torpedo's path runs through.
fn paths(sheet: &Sheet) -> Vec<String> {
    let path = |mark: &Mark| match mark {
        Mark::Line { points, paint } if paint.dashed => {
            Some(points.iter().map(|&point| square(point)).collect::<Vec<_>>().join(" "))
        }
        _ => None,
    };
    chart(sheet).marks.iter().filter_map(path).collect()
}

/// The box round each shape of a colour.
fn shapes(sheet: &Sheet, rgb: u32) -> Vec<Area> {
    let bounds = |mark: &Mark| match mark {
        Mark::Polygon { points, paint } if paint.colour.rgb == rgb => {
            let low = points.iter().copied().reduce(|a, b| (a.0.min(b.0), a.1.min(b.1)))?;
            let high = points.iter().copied().reduce(|a, b| (a.0.max(b.0), a.1.max(b.1)))?;
            Some(Area::between(low, high))
        }
        _ => None,
    };
    chart(sheet).marks.iter().filter_map(bounds).collect()
}

/// The regions that have a place on the paper, apart from those that only change the view.
fn buttons(sheet: &Sheet) -> Vec<&str> {
    let regions = sheet.panes.iter().flat_map(|pane| &pane.regions);
    let drawn = regions.filter(|region| region.area != Area::default());
    let names = drawn.filter_map(|region| region.name.as_deref());
    names.filter(|name| !Paper::is_for_viewing(name)).collect()
}

fn explains(sheet: &Sheet, reason: &str) -> bool {
    let mut regions = sheet.panes.iter().flat_map(|pane| &pane.regions);
    regions.any(|region| region.name.is_none() && region.hover == reason)
}

#[track_caller]
fn assert_says(sheet: &Sheet, expected: &str) {
    let all = words(sheet);
    assert!(all.contains(expected), "{expected:?} is not in {all:?}");
}

#[test]
fn the_news_says_what_a_fix_gives() {
    assert_eq!(
        sheet_on(&with_a_fix(), &phone()).news,
        [
            "You pinged from D3 and found Computer 3 at E6. \
             A fix: your torpedo now also hits beside where it arms.",
            "Computer 3 did not ping or fire."
        ]
    );
}

#[test]
fn two_pings_that_find_each_other_both_show_and_give_no_fix() {
    let mut game = begun("E6,S");
    play_round(&mut game, "PING", "Ping");
    let sheet = sheet_on(&game, &phone());
    assert_says(&sheet, "You pinged from D3 and found Computer 3 at E6.");
    assert_says(&sheet, "Computer 3 pinged from E6 and found you at D3. Neither gets a fix.");
}

#[test]
fn the_blast_that_hit_and_the_path_stay_drawn_without_giving_the_boat_away() {
    let mut game = with_a_fix();
    play_round(&mut game, "TUBE-2", "E6,S");
    let sheet = sheet_on(&game, &phone());
    assert_eq!(washed(&sheet, BLAST), "C6 D5 D6 D7 E6");
    assert_eq!(paths(&sheet), ["D3 D4 D5 D6"]);
    assert_eq!(square(shapes(&sheet, HIT)[0].centre()), "D6");
    assert_eq!(shapes(&sheet, NORTH), []);
    assert_eq!(sheet.news[0], "Your torpedo armed at D6 with a fix: its blast hit Computer 3.");
}

#[test]
fn an_enemy_torpedo_is_warned_of_and_its_run_stays_drawn() {
    let mut game = begun("D8,S");
    play_round(&mut game, "LEFT", "T2A3");
    assert_says(&sheet_on(&game, &phone()), "The enemy torpedo will hit you on D3!");
    let sailing_to = |at| sheet_on(&game, &pointing(phone(), None, Some(at)));
    assert_says(&sailing_to((2, 3)), "The enemy torpedo will hit you on C4!");
    assert_says(&sailing_to((1, 4)), "Sail to B5, heading NW. Tap again to confirm.");

    play_round(&mut game, "LEFT", "D8,S");
    let sheet = sheet_on(&game, &phone());
    assert_eq!(paths(&sheet), ["D5 D4 D3"]);
    assert_eq!(sheet.news[1], "Computer 3's torpedo ran from D5 and hit you at D3.");
}

#[test]
fn a_ping_and_the_tubes_are_previewed() {
    let mut game = begun("E6,S");
    let ping = sheet_on(&game, &pointing(wide(), Some("ping"), None));
    // The wedge is 1, 3, 5, 7, 8 and 8 squares wide on ranks 3 to 8.
    assert_eq!(washed(&ping, SOUTH).split(' ').count(), 32);
    assert_says(&ping, "but shows where you are");

    let tubes = sheet_on(&game, &pointing(wide(), Some("fire"), None));
    assert_eq!(paths(&tubes), ["D3 C4 B5 A6", "D3 D4 D5 D6", "D3 E4 F5 G6"]);

    game.run("click fire").unwrap();
    let aimed = sheet_on(&game, &pointing(wide(), None, Some((5, 4))));
    assert!(paths(&aimed).contains(&"D3 E4 F5".into()));
    assert_says(&aimed, "Tube 3 arms at F5, heading NE.");
    game.expect("fact draft T2A3").unwrap();
}

#[test]
fn two_boats_on_a_square_stand_apart_and_both_have_their_letters() {
    let mut game = begun("D6,S");
    play_round(&mut game, "AHEAD PING", "D4,S");
    let sheet = sheet_on(&game, &phone());
    let [south, north] = [SOUTH, NORTH].map(|rgb| shapes(&sheet, rgb)[0]);
    assert_eq!([south, north].map(|boat| square(boat.centre())), ["D4", "D4"]);
    assert!(south.right() < north.x);
    for letter in ["S", "N"] {
        let is_it = |mark: &Mark| matches!(mark, Mark::Text { text, .. } if text == letter);
        assert!(chart(&sheet).marks.iter().any(is_it));
    }
}

#[test]
fn the_table_has_no_copy_of_the_keypad_though_tapes_can_still_click_one() {
    let mut game = begun("E6,S");
    for paper in [wide(), phone()] {
        assert_eq!(
            buttons(&sheet_on(&game, &paper)),
            ["left", "right", "ping", "fire", "shade", "crayon-line", "go"]
        );
    }
    game.run("click ahead\nclick tube-1\nclick arm\nexpect fact draft D4,T1A2").unwrap();
    assert!(game.run("click clear").is_err());
}

#[test]
fn a_button_that_is_out_of_use_says_why() {
    let mut game = begun("H8,S");
    assert!(explains(&sheet_on(&game, &phone()), "There is no action to take back."));
    play_round(&mut game, "TUBE-1", "H8,S");
    assert!(explains(&sheet_on(&game, &phone()), "The tubes are reloading."));
    game.press("LEFT LEFT").unwrap();
    assert!(explains(&sheet_on(&game, &phone()), "A boat has two actions a round."));
}

#[test]
fn fire_loads_a_tube_that_points_at_the_board() {
    let tape = "cartridge trackangel\npen down chart 0 0\npress LEFT*3 GO\nuntil ready\nclick fire";
    // From A1 heading southwest, only a torpedo that turns twice more can stay on the board.
    after(tape).expect("fact draft T1A1-LLF").unwrap();
}

#[test]
fn other_course_arms_on_the_same_square_with_the_other_heading() {
    let mut game = begun("E6,S");
    game.run("click fire").unwrap();
    assert!(explains(&sheet_on(&game, &phone()), "Only one course arms on that square."));
    game.run("pen down chart 4 4").unwrap();
    for heading in ["N", "NE", "N"] {
        let sheet = sheet_on(&game, &pointing(wide(), Some("go"), None));
        assert_says(&sheet, &format!("arms at E5, heading {heading}."));
        game.run("click other-course").unwrap();
    }
}

#[test]
fn skip_ends_a_playing_out_and_never_seals_orders() {
    let mut game = begun("E6,S");
    game.run("decide north E6,S\npress PING GO\nuntil fact phase round").unwrap();
    assert_eq!(buttons(&sheet_on(&game, &phone())), ["skip"]);
    for _ in 0..2 {
        game.run("raw click skip\nwait 1\nexpect fact phase orders\nexpect fact round 1").unwrap();
    }
}

#[test]
fn a_row_of_the_log_shows_its_round() {
    let mut game = with_a_fix();
    play_round(&mut game, "AHEAD", "E6,S");
    let mut paper = wide();
    assert_eq!(shapes(&sheet_on(&game, &paper), NORTH), []);
    paper.click("view-turn-1");
    let sheet = sheet_on(&game, &paper);
    assert_says(&sheet, "After round 1");
    assert_eq!(square(shapes(&sheet, NORTH)[0].centre()), "E6");
}

#[test]
fn the_review_shows_no_damage_before_the_torpedo_arrives() {
    let mut game = begun("D6,S");
    for keys in ["TUBE-2", "CLEAR", "TUBE-2"] {
        play_round(&mut game, keys, "D6,S");
    }
    let review = game.machine().current_match().and_then(Match::review).unwrap();
    let mut hits = 0;
    for step in 0..review.steps() {
        let sheet = review.step_on(step, &wide()).sheet;
        hits += shapes(&sheet, HIT).len().min(1);
        let all = words(&sheet);
        assert_eq!(all.contains("Hull 1"), hits == 1, "{all}");
        assert_eq!(all.contains("and hit Computer 3"), hits >= 1, "{all}");
        assert_eq!(all.contains("sank"), hits == 2, "{all}");
    }
    assert_eq!(hits, 2);
}

#[test]
fn two_long_names_fit_through_a_whole_game() {
    let tape = include_str!("../tapes/trackangel/two-people.tape");
    let (header, play) = tape.split_once("\n\n").unwrap();
    let mut game = after(header);
    for statement in play.lines() {
        game.run(statement).unwrap();
        for size in CHECKED {
            let mut paper = Screen::of_size(size).paper();
            paper.names = vec!["Wilhelmina Rodriguez".into(), "Maximilian Wordsmith".into()];
            for turn in [None, Some(3), Some(5)] {
                paper.turn = turn;
                let sheet = sheet_on(&game, &paper);
                let faults = sheet_faults(&sheet, &paper);
                assert!(faults.is_empty(), "{faults:?} at {size:?}, with {:?}", sheet.news);
            }
        }
    }
}

#[test]
fn a_whole_game_is_played_with_what_a_phone_draws() {
    fn press(game: &mut Harness, region: &str) {
        assert!(buttons(&sheet_on(game, &phone())).contains(&region), "{region} is not drawn");
        game.run(&format!("raw click {region}\nwait 1")).unwrap();
    }
    fn tap(game: &mut Harness, x: i32, y: i32, preview: &str) {
        let sheet = sheet_on(game, &pointing(phone(), None, Some((x, y))));
        assert!(chart(&sheet).writable.is_some_and(|area| area.contains((x as f32, y as f32))));
        assert_says(&sheet, preview);
        game.run(&format!("pen down chart {x} {y}\npen up chart {x} {y}")).unwrap();
    }
    fn go_and_skip(game: &mut Harness) {
        game.run("decide north E6,S").unwrap();
        press(game, "go");
        game.until("fact phase round").unwrap();
        press(game, "skip");
    }

    let mut game = after("cartridge trackangel\ndecide north E6,S");
    tap(&mut game, 2, 2, "Start on C3");
    tap(&mut game, 3, 3, "Start on C3, heading NE.");
    press(&mut game, "go");
    game.until("ready").unwrap();

    tap(&mut game, 3, 3, "Sail to D4, heading NE.");
    press(&mut game, "fire");
    tap(&mut game, 4, 5, "arms at E6");
    go_and_skip(&mut game);

    press(&mut game, "left");
    press(&mut game, "ping");
    go_and_skip(&mut game);

    press(&mut game, "fire");
    tap(&mut game, 3, 5, "Tube 2 arms at D6, heading N, and blasts beside it.");
    go_and_skip(&mut game);

    let ending = sheet_on(&game, &phone());
    assert_says(&ending, "You won");
    assert_says(&ending, "armed at D6 with a fix: its blast sank Computer 3 at E6.");
    press(&mut game, Sheet::NEW_GAME);
    game.expect("fact phase square").unwrap();
}
