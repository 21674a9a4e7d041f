//! What the table of Sea Duel shows and offers.

use std::collections::BTreeSet;

use fathom::machine::Sheet;
use fathom::machine::sheet::{Area, Mark, Pane, Paper};
use fathom::tools::Harness;
use fathom_kit::palette::{AMBER, RED};

use crate::tables::{after, phone, pointing, sheet_on, wide, words};

type Squares = BTreeSet<(i32, i32)>;

/// A first battle in which the ship hits twice and the sub once.
const EXCHANGE: &str = "decide sub fire-s go go\npress FIRE-N*2 GO GO\nuntil ready";

/// With this seed the ship lies east-west at (7,7), and the sub is at (6,6).
fn game(settings: &str, statements: &str) -> Harness {
    after(&format!("cartridge sea-duel\nseed 3\nset {settings}\nclick new-game\n{statements}"))
}

fn as_ship(statements: &str) -> Harness {
    game("players=human,cpu1", statements)
}

fn sea(sheet: &Sheet) -> &Pane {
    sheet.panes.iter().find(|pane| pane.name == "sea").unwrap()
}

fn squares(test: impl Fn(i32, i32) -> bool) -> Squares {
    (0..16).flat_map(|x| (0..16).map(move |y| (x, y))).filter(|&(x, y)| test(x, y)).collect()
}

/// The squares under the sea's solid rectangles of a colour, however faint.
fn filled(sheet: &Sheet, colour: fathom::machine::Colour) -> Squares {
    let covers = |mark: &Mark, x: i32, y: i32| {
        matches!(mark, Mark::Rectangle { area, paint, .. }
            if paint.colour.rgb == colour.rgb && area.contains((x as f32, y as f32)))
    };
    squares(|x, y| sea(sheet).marks.iter().any(|mark| covers(mark, x, y)))
}

fn stars(sheet: &Sheet) -> usize {
    let is_star = |mark: &&Mark| matches!(mark, Mark::Polygon { paint, .. } if paint.colour == RED);
    sea(sheet).marks.iter().filter(is_star).count()
}

fn is_drawn(sheet: &Sheet, name: &str) -> bool {
    let mut regions = sheet.panes.iter().flat_map(|pane| &pane.regions);
    regions.any(|region| region.name.as_deref() == Some(name) && region.area != Area::default())
}

fn explains(sheet: &Sheet, reason: &str) -> bool {
    sheet.panes.iter().flat_map(|pane| &pane.regions).any(|region| region.hover.contains(reason))
}

fn preview(harness: &Harness, region: &str) -> Sheet {
    sheet_on(harness, &pointing(wide(), Some(region), None))
}

#[track_caller]
fn assert_says(sheet: &Sheet, wanted: &str) {
    let words = words(sheet);
    assert!(words.contains(wanted), "{wanted:?} is not in {words:?}");
}

#[test]
fn new_game_leaves_the_set_up_screen_with_the_options_as_they_are() {
    let mut harness = game("players=cpu7,human skill=12", "");
    for fact in ["phase orders", "turn sub", "player.ship cpu7", "fuel.sub 12"] {
        harness.expect(&format!("fact {fact}")).unwrap();
    }
}

#[test]
fn the_shade_is_every_row_and_column_that_the_sub_can_reach() {
    for (keys, moves) in [("", 2), ("press GO", 4)] {
        let is_in_sea = |x, y| (1..=14).contains(&x) && (1..=14).contains(&y);
        let is_in_line = |x: i32, y: i32| (x - 6).abs() <= moves || (y - 6).abs() <= moves;
        let expected = squares(|x, y| is_in_sea(x, y) && is_in_line(x, y));
        assert_eq!(filled(&sheet_on(&as_ship(keys), &wide()), RED), expected);
    }
}

#[test]
fn the_ships_shade_ends_two_moves_and_a_charge_off_its_bow() {
    let shade = filled(&sheet_on(&game("players=cpu1,human", ""), &wide()), RED);
    assert!(shade.contains(&(13, 7)) && shade.contains(&(7, 13)));
    assert!(!shade.contains(&(14, 7)) && !shade.contains(&(7, 14)) && !shade.contains(&(12, 12)));
}

#[test]
fn an_enemy_that_has_fired_all_its_ammo_casts_no_shade() {
    let battle = "press GO GO\npress GO\npress FIRE-N*4 GO\nuntil ready\n";
    let harness = game("players=human,human skill=12", &battle.repeat(3));
    assert_eq!(filled(&sheet_on(&harness, &wide()), RED), Squares::new());
}

#[test]
fn a_depth_charge_is_previewed_on_all_nine_squares() {
    let harness = as_ship("");
    assert_eq!(filled(&sheet_on(&harness, &wide()), AMBER), Squares::new());
    let abeam = preview(&harness, "fire-n");
    assert_eq!(filled(&abeam, AMBER), squares(|x, y| (6..=8).contains(&x) && (4..=6).contains(&y)));
    assert_says(&abeam, "in 6 of its 13 possible places");
    let off_the_bow = squares(|x, y| (9..=11).contains(&x) && (6..=8).contains(&y));
    assert_eq!(filled(&preview(&harness, "fire-e"), AMBER), off_the_bow);
}

#[test]
fn an_order_that_hurts_its_maker_is_warned_of() {
    assert_says(&preview(&as_ship(""), "fire-e"), "a wasted shot");
    let at_the_edge = as_ship("decide sub go go\npress MOVE-W*4 GO\nuntil ready");
    assert_says(&preview(&at_the_edge, "move-w"), "burns fuel and goes nowhere");

    let battle = "decide sub go go\npress FIRE-S*4 GO\nuntil ready\n".repeat(2);
    let harness = game("players=human,cpu1 skill=12", &format!("{battle}press FIRE-S*3"));
    assert_says(&preview(&harness, "fire-n"), "your last ammo");
}

#[test]
fn the_go_button_says_what_it_does() {
    for (players, keys, label) in [
        ("human,cpu1", "", "End 1st segment"),
        ("human,cpu1", "press GO", "Start the battle"),
        ("human,human", "press GO", "Seal my orders"),
        ("human,human", "press GO*4", "Start the battle"),
    ] {
        for paper in [wide(), phone(), Paper::default()] {
            let sheet = sheet_on(&game(&format!("players={players}"), keys), &paper);
            let mut regions = sheet.panes.iter().flat_map(|pane| &pane.regions);
            let go = regions.find(|region| region.name.as_deref() == Some("go")).unwrap();
            assert_eq!(go.label, label);
        }
    }
}

#[test]
fn a_key_that_opens_the_second_segment_is_news() {
    for (keys, kind) in [("MOVE-E*3", "move"), ("FIRE-N MOVE-E", "move"), ("FIRE-N*3", "shot")] {
        let news = sheet_on(&as_ship(&format!("press {keys}")), &phone()).news;
        let expected = format!("That {kind} did not fit the 1st segment, so it has begun the 2nd.");
        assert_eq!(news, [expected]);
    }
    let sheet = sheet_on(&as_ship("press MOVE-E*2 GO MOVE-E"), &phone());
    assert!(!words(&sheet).contains("did not fit"));
}

#[test]
fn the_table_offers_no_order_that_would_open_the_second_segment_and_says_why() {
    let sheet = sheet_on(&as_ship("press MOVE-E*2"), &phone());
    assert!(!is_drawn(&sheet, "move-e") && is_drawn(&sheet, "fire-e"));
    assert!(explains(&sheet, "This segment has both its moves"));
}

#[test]
fn undo_takes_back_one_step_and_its_cost() {
    let mut harness = as_ship("press MOVE-E FIRE-N GO MOVE-S");
    for (segment, led) in [(2, "001717"), (1, "001717"), (1, "001817"), (1, "001818")] {
        harness
            .run(&format!("click undo\nexpect fact segment {segment}\nexpect led \"{led}\""))
            .unwrap();
    }
    assert!(explains(&sheet_on(&harness, &phone()), "no order to take back"));
}

#[test]
fn skip_ends_a_battle_and_is_never_taken_for_an_order() {
    let mut harness = as_ship("decide sub go go\npress FIRE-N*4 GO\nwait 40");
    assert!(is_drawn(&sheet_on(&harness, &phone()), "skip"));
    harness.run("raw click skip\nwait 2\nexpect led \"40????\"").unwrap();
    harness.run("raw click skip\nuntil ready\nraw click skip\nwait 2").unwrap();
    harness.expect("fact segment 1").unwrap();
}

#[test]
fn the_last_battle_stays_in_the_news_and_on_the_chart() {
    let sheet = sheet_on(&as_ship(EXCHANGE), &phone());
    assert_eq!(
        sheet.news,
        ["You hit the sub twice, firing north.", "The sub hit you once, firing south."]
    );
    assert_eq!(stars(&sheet), 3);
}

#[test]
fn a_hit_is_not_told_until_it_lands() {
    let mut harness = as_ship("decide sub go go\npress FIRE-N GO GO\nwait 40");
    let in_flight = sheet_on(&harness, &wide());
    assert_eq!(in_flight.news, ["You fired a depth charge north."]);
    assert!(stars(&in_flight) == 0 && !is_drawn(&in_flight, "view-turn-1"));
    harness.run("wait 22").unwrap();
    assert_says(&sheet_on(&harness, &wide()), "HIT");
}

#[test]
fn a_row_of_the_log_shows_its_battle() {
    let harness = as_ship(&format!("{EXCHANGE}\ndecide sub go go\npress GO GO\nuntil ready"));
    let mut paper = wide();
    let now = sheet_on(&harness, &paper);
    assert_says(&now, "Nobody fired.");
    assert_says(&now, "You hit twice. The sub hit once.");
    assert_eq!(stars(&now), 0);
    paper.click("view-turn-1");
    let then = sheet_on(&harness, &paper);
    assert_says(&then, "Past battle 1");
    assert_eq!(stars(&then), 3);
}

#[test]
fn supplies_stay_hidden_while_the_rival_may_be_looking() {
    let battle = "press MOVE-E MOVE-W MOVE-E MOVE-W GO\npress GO\npress GO GO\nuntil ready\n";
    let mut harness = game("players=human,human skill=12", &battle.repeat(3));
    let sheet = sheet_on(&harness, &phone());
    assert_says(&sheet, "Supplies hidden");
    assert!(is_drawn(&sheet, "move-e") && !explains(&sheet, "fuel"));
    harness.press("CLEAR").unwrap();
    assert!(explains(&sheet_on(&harness, &phone()), "You have no fuel left."));
}

#[test]
fn people_are_called_by_their_names() {
    let mut paper = phone();
    paper.names = vec!["Ann".into(), "Bo".into()];
    assert_says(&sheet_on(&game("players=human,human", "press GO GO"), &paper), "Over to Bo");
    let linked = game("players=human,human handset.sub=2", "press GO GO");
    assert_eq!(sheet_on(&linked, &paper).prompt, "Waiting for Bo.");
}

#[test]
fn a_loss_says_why() {
    let battle = "decide sub go go\npress FIRE-S*4 GO\nuntil ready\n";
    let sheet = sheet_on(&game("players=human,cpu1 skill=12", &battle.repeat(3)), &phone());
    assert_says(&sheet, "You lost");
    assert_says(&sheet, "You ran out of ammo");
}

#[test]
fn a_phones_table_is_enough_for_a_whole_game_and_the_next() {
    let mut harness = after("cartridge sea-duel\nseed 3\nset players=human,human");
    let mut tap = |names: &str| {
        for name in names.split(' ') {
            harness.until("ready").unwrap();
            assert!(is_drawn(&sheet_on(&harness, &phone()), name), "{name} is not drawn");
            harness.run(&format!("click {name}")).unwrap();
        }
    };
    tap("go");
    tap("fire-n fire-n go fire-n fire-n go go go go");
    tap("move-e undo fire-n fire-n go go go go go");
    harness.until("ready").unwrap();

    let sheet = sheet_on(&harness, &phone());
    assert_says(&sheet, "The ship won");
    assert_says(&sheet, "The ship sank the sub, by 6 hits to 0.");
    assert!(is_drawn(&sheet, Sheet::REVIEW) && is_drawn(&sheet, Sheet::NEW_GAME));
    harness.run("click new-game\nexpect fact phase orders\nexpect fact score.ship 0").unwrap();
}
