//! What the table of Starfleet Battles shows and offers.

use fathom::cartridges::shelf;
use fathom::machine::sheet::{Area, Mark, Pane, Paper, Stylus};
use fathom::machine::{Seat, Sheet};
use fathom::tools::Harness;

use crate::saves::saved_and_loaded;
use crate::tables::{after, phone, pointing, sheet_on, wide, words};

/// In system 1, player 1 of two is at home on M15.
const HOME: (i32, i32) = (12, 14);
const BESIDE_HOME: (i32, i32) = (13, 14);
/// In the demo, the computer is at home on D5.
const RIVAL_HOME: (i32, i32) = (3, 4);

const LINKED: &str = "cartridge starfleet\nset players=human,human system=1 handset.player2=2";

/// Turn 2, with a scout and a cargo at home.
fn second_turn() -> Harness {
    let mut harness = after("cartridge starfleet\nset players=human,cpu1 system=1");
    harness.run("click build-scout\nclick build-cargo\nclick go\nuntil ready").unwrap();
    harness
}

/// The demo as the orders of one of its 11 turns begin.
fn demo_at(turn: usize) -> Harness {
    let demo = shelf().find("starfleet").unwrap().demo.clone();
    let turns: Vec<&str> = demo.split_inclusive("press GO\n").collect();
    let decisions = turns[turn - 1].lines().filter(|line| line.starts_with("decide"));
    let decisions = decisions.collect::<Vec<_>>().join("\n");
    after(&format!("{}{decisions}\nuntil ready\nwait 1s", turns[..turn - 1].concat()))
}

fn chart(sheet: &Sheet) -> &Pane {
    sheet.panes.iter().find(|pane| pane.name == "chart").unwrap()
}

fn is_drawn(harness: &Harness, name: &str) -> bool {
    let sheet = sheet_on(harness, &phone());
    let mut regions = sheet.panes.iter().flat_map(|pane| &pane.regions);
    regions.any(|region| region.name.as_deref() == Some(name) && region.area != Area::default())
}

/// Taps a button of a phone's table.
fn tap(harness: &mut Harness, name: &str) {
    assert!(is_drawn(harness, name), "{name} is not drawn");
    harness.run(&format!("raw click {name}\nwait 2")).unwrap();
}

/// Taps a space of a phone's starmap, where a region comes before the stylus.
fn tap_space(harness: &mut Harness, (x, y): (i32, i32)) {
    let sheet = sheet_on(harness, &phone());
    let chart = chart(&sheet);
    assert_eq!(chart.window.unwrap().stylus, Some(Stylus::Taps));
    let region = chart.regions.iter().find(|region| region.area.contains((x as f32, y as f32)));
    match region.and_then(|region| region.name.as_deref()) {
        Some(name) => tap(harness, name),
        None => harness.run(&format!("pen down chart {x} {y}\npen up chart {x} {y}")).unwrap(),
    }
}

fn assert_says(harness: &Harness, paper: &Paper, expected: &str) {
    let words = words(&sheet_on(harness, paper));
    assert!(words.contains(expected), "{expected:?} is not in {words:?}");
}

fn actions(harness: &Harness, seat: usize) -> Vec<String> {
    let record = harness.machine().current_match().unwrap().record();
    record.into_iter().filter(|line| line.seat == Seat(seat)).map(|line| line.action).collect()
}

#[test]
fn a_whole_game_is_played_by_taps_on_a_phone() {
    let mut harness = after("cartridge starfleet\nset players=human,cpu3 system=1 limit=8");
    while !is_drawn(&harness, Sheet::NEW_GAME) {
        if is_drawn(&harness, "yard") {
            tap(&mut harness, "yard");
            for name in ["build-scout", "build-cargo"] {
                if is_drawn(&harness, name) {
                    tap(&mut harness, name);
                }
            }
            tap(&mut harness, "yard");
            for space in [(11, 13), (13, 13)] {
                tap_space(&mut harness, space);
                tap_space(&mut harness, space);
            }
        }
        if is_drawn(&harness, "go") {
            tap(&mut harness, "go");
        }
        harness.run("wait 1s").unwrap();
    }
    assert!(actions(&harness, 0).contains(&"scout-m15-n14".into()));
    assert_says(&harness, &phone(), "You lost");
    assert_says(&harness, &phone(), "Turn 8 was the last. Computer 3 had the highest income");
    tap(&mut harness, Sheet::NEW_GAME);
    harness.expect("fact turn 1").unwrap();
}

#[test]
fn a_first_tap_previews_and_a_second_sends() {
    let mut harness = second_turn();
    tap(&mut harness, "next");
    let before = chart(&sheet_on(&harness, &phone())).window;
    tap_space(&mut harness, BESIDE_HOME);
    harness.expect("fact orders 0").unwrap();
    // The scout has explored its diamond round M15. That round N15 adds N13, O14, O16 and P15.
    assert_says(&harness, &phone(), "Explores 4 new spaces. Tap again to send.");
    assert_eq!(chart(&sheet_on(&harness, &phone())).window, before, "the board has moved");
    tap_space(&mut harness, BESIDE_HOME);
    harness.expect("fact orders 1").unwrap();

    tap_space(&mut harness, (0, 0));
    tap_space(&mut harness, (0, 0));
    assert_says(&harness, &phone(), "A1 is unexplored.");
    harness.expect("fact orders 1").unwrap();
}

#[test]
fn a_tap_on_my_ship_selects_it_and_another_can_still_join_it() {
    let mut harness = second_turn();
    tap_space(&mut harness, HOME);
    harness.expect("fact hand scout M15").unwrap();
    assert_says(&harness, &phone(), "1 scout selected, of 1 scout and 1 cargo. M15: your home");
    tap_space(&mut harness, HOME);
    harness.expect("fact hand cargo M15").unwrap();
    assert!(!is_drawn(&harness, "join"));

    harness.run("press NEXT RIGHT SEND GO\nuntil ready\nexpect fact hand cargo M15").unwrap();
    let mut by_mouse = Harness::new(harness.machine().clone());
    by_mouse.run("click select-n15\nexpect fact hand scout N15\nexpect fact orders 0").unwrap();
    tap_space(&mut harness, BESIDE_HOME);
    harness.run("expect fact hand scout N15\nexpect fact orders 0").unwrap();
    tap(&mut harness, "join");
    tap(&mut harness, "go");
    assert!(actions(&harness, 0).ends_with(&["cargo-m15-n15".into(), "ok".into()]));
}

#[test]
fn a_ship_that_stays_is_passed_over_until_that_is_undone() {
    let mut harness = second_turn();
    assert!(!is_drawn(&harness, "back"));
    tap(&mut harness, "stay");
    harness.run("press NEXT\nexpect fact hand scout M15\nexpect fact orders 0").unwrap();
    tap(&mut harness, "back");
    harness.expect("fact hand cargo M15").unwrap();
}

#[test]
fn ships_counts_and_incomes_do_not_overlap() {
    let harness = second_turn();
    let mut zoomed = phone();
    zoomed.zoom = 3.0;
    for paper in [wide(), phone(), zoomed, Paper::default()] {
        let sheet = sheet_on(&harness, &paper);
        let chart = chart(&sheet);
        let space = Area::around((HOME.0 as f32, HOME.1 as f32), 1.0, 1.0);
        let mut pieces: Vec<Area> = Vec::new();
        for piece in chart.marks.iter().filter_map(|mark| bounds(mark, chart.scale.0)) {
            let is_the_home_again = pieces.first().is_some_and(|first| {
                (first.centre().0 - piece.centre().0).hypot(first.centre().1 - piece.centre().1)
                    < 0.01
            });
            let corners = [(piece.x, piece.y), (piece.right(), piece.bottom())];
            if corners.iter().all(|&corner| space.contains(corner)) && !is_the_home_again {
                pieces.push(piece);
            }
        }
        assert_eq!(pieces.len(), 6, "a planet, three bars, a ship and a count");
        for (place, one) in pieces.iter().enumerate() {
            for other in &pieces[..place] {
                let is_beside = one.right() <= other.x || other.right() <= one.x;
                assert!(is_beside || one.bottom() <= other.y || other.bottom() <= one.y);
            }
        }
    }
}

/// In spaces. A digit is about 0.65 of its size wide, and 0.73 tall.
fn bounds(mark: &Mark, scale: f32) -> Option<Area> {
    Some(match mark {
        Mark::Rectangle { area, .. } => *area,
        Mark::Circle { centre, radius, .. } => {
            Area::around(*centre, 0.0, 0.0).grown(radius / scale)
        }
        Mark::Text { at, text, style } => {
            let size = style.size / scale;
            Area::around(*at, 0.65 * size * text.len() as f32, 0.73 * size)
        }
        Mark::Polygon { points, .. } => {
            let corner = |pick: fn(f32, f32) -> f32| {
                points.iter().copied().reduce(|a, b| (pick(a.0, b.0), pick(a.1, b.1)))
            };
            Area::between(corner(f32::min)?, corner(f32::max)?)
        }
        _ => return None,
    })
}

#[test]
fn counts_are_said_out_of_their_limits_and_new_ships_are_said_to_wait() {
    let mut harness =
        after("cartridge starfleet\nclick build-cargo\nclick build-cargo\nclick build-cargo");
    assert_says(&harness, &wide(), "Cargo Cost 1 · 3 of 6");
    assert!(harness.show().prompt.contains("move next turn"));
    let sheet = sheet_on(&harness, &wide());
    let mut regions = sheet.panes.iter().flat_map(|pane| &pane.regions);
    assert!(regions.any(|region| region.hover == "A scout costs 2 credits, and you have 0."));
    tap(&mut harness, "yard");
    assert_says(&harness, &phone(), "3 of 6");

    let free_planet = pointing(wide(), None, Some((9, 10)));
    assert_says(&demo_at(3), &free_planet, "J11");
    assert_says(&demo_at(3), &free_planet, "income 0 of 3");
}

#[test]
fn a_found_home_is_announced_once_and_every_report_is_kept() {
    let found = "You found Computer 7's home at D5!";
    let has_the_news = |sheet: Sheet| sheet.news.iter().any(|news| news.contains(found));
    let turns: Vec<usize> =
        (2..=11).filter(|&turn| has_the_news(sheet_on(&demo_at(turn), &phone()))).collect();
    assert_eq!(turns.len(), 1);

    let harness = saved_and_loaded(&demo_at(11));
    let sheet = sheet_on(&harness, &wide());
    for turn in 1..=10 {
        assert!(sheet.clickable().any(|name| name == format!("view-turn-{turn}")));
    }
    assert_says(&harness, &wide(), found);
    let mut earlier = phone();
    earlier.click(&format!("view-turn-{}", turns[0] - 1));
    let sheet = sheet_on(&harness, &earlier);
    assert!(chart(&sheet).writable.is_none() && chart(&sheet).regions.is_empty());
    assert!(has_the_news(sheet));
}

#[test]
fn an_attack_is_previewed_against_what_is_known_of_the_defence() {
    let mut harness = demo_at(11);
    let at_the_home = pointing(wide(), None, Some(RIVAL_HOME));
    assert_says(&harness, &at_the_home, "strength 1 against 32, plus any ships there. Too weak");
    // Six cruisers at 8 and three destroyers at 4.
    tap(&mut harness, "scope-fleet");
    assert_says(&harness, &at_the_home, "your strength 60 against 32, plus any ships there.");
    assert!(!words(&sheet_on(&harness, &at_the_home)).contains("Too weak"));

    // A class must exceed a planet's income, which on C2 is 2.
    tap(&mut harness, "scope-one");
    assert_says(&harness, &pointing(wide(), None, Some((2, 1))), "Only a destroyer or better");
}

#[test]
fn my_ships_at_a_rivals_home_are_called_mine() {
    let mut harness = demo_at(11);
    harness.run("pen down chart 3 4").unwrap();
    while is_drawn(&harness, "stay") {
        tap(&mut harness, "stay");
    }
    let expected = "D5: Computer 7's home, income 3 of 3";
    assert_says(&harness, &pointing(wide(), None, Some(RIVAL_HOME)), expected);
    tap_space(&mut harness, RIVAL_HOME);
    assert_says(&harness, &phone(), "Your ships here: 1 cargo (strength 1).");
}

#[test]
fn go_is_taken_back_while_another_handset_is_writing() {
    let mut harness = after(&format!("{LINKED}\nclick build-scout\nclick build-cargo\nclick go"));
    assert_says(&harness, &phone(), "Waiting for Player 2.");
    tap(&mut harness, "recall");
    harness.run("expect fact phase orders\nexpect fact orders 2").unwrap();
    harness.run("expect fact player1.ships 0\nexpect fact player1.credits 3").unwrap();
    harness
        .run("handset 2\nclick go\nexpect fact turn 1\nhandset 1\nclick back\nclick go")
        .unwrap();
    harness.run("expect fact turn 2\nexpect fact player1.ships 1").unwrap();
    assert!(!is_drawn(&harness, "recall"));

    harness.run("press RIGHT SEND BUILD SEND BUILD GO").unwrap();
    let mut loaded = saved_and_loaded(&harness);
    tap(&mut loaded, "recall");
    let mut loaded = saved_and_loaded(&loaded);
    loaded.run("expect fact orders 2\nexpect fact player1.credits 4").unwrap();
    loaded.run("press BACK BACK\nexpect fact hand scout M15").unwrap();
}

#[test]
fn on_a_shared_handset_go_is_taken_back_until_the_next_player_has_it() {
    let mut harness = after("cartridge starfleet\nset players=human,human system=1");
    assert!(!is_drawn(&harness, "recall"));
    harness.run("click go\nclick build-scout\nclick go").unwrap();
    tap(&mut harness, "recall");
    harness.expect("fact phase handover").unwrap();
    assert_says(&harness, &phone(), "Over to Player 1");
    harness.run("click go\nexpect fact orders 1\nclick go\nclick go").unwrap();
    harness.run("raw click recall\nwait 2\nexpect fact player1.ships 1").unwrap();
    assert!(!is_drawn(&harness, "recall"));
}

#[test]
fn only_a_person_who_has_ended_the_turn_can_recall() {
    let mut machine = after("cartridge starfleet").machine().clone();
    let game = machine.current_match_mut().unwrap();
    assert!(game.play(Seat(0), "recall").is_err());
    assert!(!game.legal_actions(Seat(0)).contains(&"recall".into()));
    assert!(game.answer(Seat(1), "ok recall").is_err());
}

#[test]
fn notes_move_no_ship_are_saved_and_are_one_players_secret() {
    let lines = |harness: &Harness| {
        let sheet = sheet_on(harness, &phone());
        chart(&sheet).marks.iter().filter(|mark| matches!(mark, Mark::Line { .. })).count()
    };
    let mut harness = after("cartridge starfleet\nset players=human,human system=1\nclick go");
    tap(&mut harness, "crayon-line");
    harness.run("pen down chart 1 1\npen up chart 5 1").unwrap();
    tap(&mut harness, "crayon-none");
    assert_eq!(lines(&harness), 1);
    assert!(!sheet_on(&harness, &phone()).news.concat().contains("No ship"));

    let mut loaded = saved_and_loaded(&harness);
    loaded.run("click go").unwrap();
    assert_eq!(lines(&loaded), 1);
    loaded.run("click go\nclick go").unwrap();
    assert_eq!(lines(&loaded), 0);
}

#[test]
fn a_battle_shows_its_losses_and_the_fall_of_a_home() {
    let demo = shelf().find("starfleet").unwrap().demo.clone();
    let (orders, _) = demo.rsplit_once("press GO").unwrap();
    let mut harness = after(&format!("{orders}press GO\nuntil fact phase battle"));
    assert!(!sheet_on(&harness, &phone()).news.concat().contains("took"));
    harness.run("wait 1s").unwrap();
    // The difference between 74 and 63.
    assert_says(&harness, &phone(), "Lost 11 of 63");
    assert_says(&harness, &phone(), "You took Computer 7's home.");
}

#[test]
fn a_conquest_says_who_won_and_why() {
    let harness = after(&shelf().find("starfleet").unwrap().demo);
    assert_says(&harness, &phone(), "You won");
    assert_says(&harness, &phone(), "You took Computer 7's home on turn 11.");
}
