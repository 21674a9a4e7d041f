//! Sea Duel's computer, and what a tape cannot check. The ladder is measured by `tools/bench`.

use std::collections::BTreeSet;

use fathom_cartridges::shelf;
use fathom_machine::{Player, Request, Seat, Ticks, Viewer};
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

/// The ship's orders have been sent by the time that the sub is looked at, so a view that held
/// them would differ.
#[test]
fn on_two_handsets_nothing_of_the_subs_depends_on_the_ships_sealed_orders() {
    let subs_knowledge = |keys| {
        let mut harness = start("players=human,human handset.sub=2", 5);
        harness.run(&format!("press {keys}\nexpect fact phase waiting\nwait 1s")).unwrap();
        let game = harness.machine().current_match().unwrap();
        let request = Request::new(Seat(1), Player::Cpu(10), 1, Ticks(0));
        let views = [Viewer::Seat(Seat(1)), Viewer::Public].map(|viewer| game.view(viewer));
        (views, game.thinker(&request)(), harness.machine().outputs(1))
    };
    assert_eq!(
        subs_knowledge("MOVE-E MOVE-E GO FIRE-N GO"),
        subs_knowledge("FIRE-W GO MOVE-N MOVE-W GO")
    );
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
