//! Starfleet Battles: what a tape cannot check.

use anyhow::Result;
use fathom_cartridges::shelf;
use fathom_tools::Harness;

#[test]
fn go_never_passes_a_turn_by_accident() -> Result<()> {
    let tape = "cartridge starfleet\nseed 3\nset players=human,cpu7,cpu7,cpu7";
    let mut harness = Harness::from_tape(&shelf(), tape)?;
    harness.run("press BUILD GO\nexpect fact phase yard\nexpect fact orders 1\npress BUILD")?;
    while harness.expect("fact phase battle").is_err() {
        harness.run(if harness.show().ready { "press GO" } else { "wait 1" })?;
    }
    harness.until("ready")?;
    let played = |harness: &Harness| harness.machine().current_match().unwrap().record();
    let own = |harness: &Harness| played(harness).iter().filter(|line| line.seat.0 == 0).count();
    let before = own(&harness);
    let mut patient = Harness::new(harness.machine().clone());

    harness.press("GO")?;
    assert_eq!(own(&harness), before, "that one was meant to skip the battle");
    harness.press("GO")?;
    patient.run("wait 1s\npress GO")?;
    assert_eq!([own(&harness), own(&patient)], [before + 1; 2]);
    Ok(())
}
