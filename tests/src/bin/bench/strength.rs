//! The `ladder` section: the levels against each other, and against each game's own yardsticks.

use std::path::Path;
use std::sync::Arc;

use anyhow::Result;
use fathom_machine::{CartridgeSpec, Player};
use fathom_tools::arena::Entrant;

use crate::ladder::{Ladder, cpu};
use crate::{captain_sonar, judge, sea_duel, sector, starfleet, trackangel};

pub fn measure(_: &Path, spec: &Arc<CartridgeSpec>) -> Result<()> {
    type Extras = fn(&mut Ladder) -> Result<()>;
    let (settings, extras): (&[&str], Extras) = match spec.name.as_str() {
        "sea-duel" => (&["ending=points"], sea_duel::yardsticks),
        "sector" => (&[], sector::yardsticks),
        "captain-sonar" => (&[], captain_sonar::yardsticks),
        "trackangel" => (&[], trackangel::yardsticks),
        "starfleet" => (&[], starfleet::yardsticks),
        _ => (&[], |_| Ok(())),
    };
    let mut ladder = Ladder::new(spec, settings);
    let random = Entrant::Player(Player::Random);
    let against_random =
        if ["captain-sonar", "starfleet"].contains(&spec.name.as_str()) { 99 } else { 90 };
    ladder.pairing("cpu10 against random", vec![cpu(10), random.clone()], Some(against_random))?;
    ladder.pairing("cpu1 against random", vec![cpu(1), random], None)?;
    for (high, low) in [(4, 1), (7, 4), (10, 7)] {
        ladder.pairing(
            &format!("cpu{high} against cpu{low}"),
            vec![cpu(high), cpu(low)],
            Some(55),
        )?;
    }
    extras(&mut ladder)?;
    let slowest = ladder.slowest.as_secs_f64() * 1000.0;
    judge("slowest decision", &format!("{slowest:.1} ms"), "50 ms at most", slowest <= 50.0);
    Ok(())
}
