//! Sea Duel's computer, and what a tape cannot check. The ladder is measured by `tools/bench`.

use std::collections::BTreeSet;

use fathom_cartridges::shelf;
use fathom_machine::{Player, Request, Seat, Ticks};
use fathom_tools::Harness;

fn start(settings: &str, seed: u64) -> Harness {
    Harness::from_tape(
        &shelf(),
        &format!("cartridge sea-duel\nseed {seed}\nset {settings}\npress GO"),
    )
    .unwrap()
}

#[test]
fn every_level_mixes_its_orders() {
    let harness = start("players=human,human", 3);
    let game = harness.machine().current_match().unwrap();
    for (seat, level) in
        [0, 1].into_iter().flat_map(|seat| [1, 4, 7, 10].map(|level| (Seat(seat), level)))
    {
        let decide = |seed| game.thinker(&Request::new(seat, Player::Cpu(level), seed, Ticks(0)))();
        let orders: BTreeSet<String> = (0..20).map(decide).collect();
        assert!(orders.len() >= 5, "level {level}: {orders:?}");
    }
}

#[test]
fn every_level_hunts_down_a_person_who_never_moves() {
    for (seed, level) in (1..=10).enumerate() {
        for (players, winner) in
            [(format!("human,cpu{level}"), "sub"), (format!("cpu{level},human"), "ship")]
        {
            let mut harness = start(&format!("players={players} limit=12"), seed as u64);
            while !harness.show().over {
                harness.run("press GO GO\nuntil ready").unwrap();
            }
            assert_eq!(harness.expect(&format!("fact result {winner}")), Ok(()), "{players}");
        }
    }
}

#[test]
fn the_computers_orders_do_not_depend_on_the_persons() {
    let orders_against = |keys| {
        let mut harness = start("players=human,cpu10", 5);
        harness.run(&format!("press {keys}\nuntil ready")).unwrap();
        let record = harness.machine().current_match().unwrap().record();
        record
            .into_iter()
            .filter(|line| line.seat == Seat(1))
            .map(|line| line.action)
            .collect::<Vec<_>>()
    };
    assert_eq!(orders_against("GO GO"), orders_against("MOVE-N MOVE-W FIRE-W*4 GO"));
}

#[test]
fn a_key_pressed_while_the_score_flashes_is_not_lost() {
    let mut harness = start("players=human,human", 3);
    harness.run("press GO*5\nwait 1s\nexpect fact phase battle\nhold MOVE-E\nwait 1").unwrap();
    harness.expect("led \"001817\"").unwrap();
}

#[test]
fn speed_changes_how_long_a_battle_takes() {
    let ticks = ["fast", "normal", "slow"].map(|speed| {
        let mut harness = start(&format!("players=human,human speed={speed}"), 3);
        harness.press("FIRE-N*4 GO*4").unwrap();
        let began = harness.show().tick;
        harness.until("ready").unwrap();
        (harness.show().tick - began) as f64
    });
    assert!(
        (ticks[0] / ticks[1] - 0.5).abs() < 0.02 && (ticks[2] / ticks[1] - 1.5).abs() < 0.02,
        "{ticks:?}"
    );
}
