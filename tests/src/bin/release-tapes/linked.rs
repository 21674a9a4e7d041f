//! Short games for two linked guests, rehearsed on one machine to find keys that end them.

use std::fs;
use std::path::Path;

use anyhow::Result;
use fathom_machine::{Dice, Shelf};
use fathom_tools::Harness;

const SEED: u64 = 4;

/// A short game of a cartridge.
pub struct LinkedGame {
    pub cartridge: &'static str,
    settings: &'static str,
    seats: [&'static str; 2],
    /// The guests press these at random. None has an effect that depends on when it arrives.
    keys: &'static [&'static str],
}

pub const GAMES: [LinkedGame; 5] = [
    LinkedGame {
        cartridge: "sea-duel",
        settings: "limit=2 ending=points",
        seats: ["ship", "sub"],
        keys: &["MOVE-N", "MOVE-W", "FIRE-N", "FIRE-W", "FIRE-E", "FIRE-S", "GO", "GO"],
    },
    LinkedGame {
        cartridge: "sector",
        settings: "limit=6 depth=keys sleep=off",
        seats: ["ship1", "ship2"],
        keys: &["RANGE", "FASTER", "FASTER", "LEFT", "MOVE", "NEXT"],
    },
    LinkedGame {
        cartridge: "captain-sonar",
        // Unless it is told otherwise, a host may choose another `pause` than a tape's default.
        settings: "limit=5 pause=smart",
        seats: ["blue-captain", "red-captain"],
        keys: &["GO", "NORTH", "EAST", "SOUTH", "WEST", "TORPEDO"],
    },
    LinkedGame {
        cartridge: "trackangel",
        settings: "limit=4",
        seats: ["south", "north"],
        keys: &["AHEAD", "LEFT", "PING", "TUBE-2", "GO", "GO"],
    },
    LinkedGame {
        cartridge: "starfleet",
        settings: "limit=4",
        seats: ["player1", "player2"],
        keys: &["BUILD", "SEND", "SEND", "LEFT", "PLANET", "GO"],
    },
];

impl LinkedGame {
    /// Writes `SEAT.tape` for each guest, and the host's arguments in `host.txt`.
    pub fn write_tapes(&self, shelf: &Shelf, folder: &Path) -> Result<()> {
        fs::create_dir_all(folder)?;
        let settings = format!("players=human,human speed=fast {}", self.settings);
        let flags = settings.replace(' ', " --set ");
        let arguments = format!("{} --seed {SEED} --set {flags}\n", self.cartridge);
        fs::write(folder.join("host.txt"), arguments)?;

        for (seat, mut lines) in self.seats.iter().zip(self.rehearse(shelf, &settings)?) {
            lines.push("until over\nuntil ready\nshow\n".into());
            fs::write(folder.join(format!("{seat}.tape")), lines.join("\n"))?;
        }
        Ok(())
    }

    /// Plays the game to its end, and returns each guest's statements.
    fn rehearse(&self, shelf: &Shelf, settings: &str) -> Result<[Vec<String>; 2]> {
        // A headless host keeps the first handset, so the guests have the next two.
        let [first, second] = self.seats;
        let header = format!(
            "cartridge {}\nseed {SEED}\nset {settings}\nset handset.{first}=2 handset.{second}=3",
            self.cartridge
        );
        let mut machine = Harness::from_tape(shelf, &header)?.machine().clone();
        machine.start_match();
        let mut harness = Harness::new(machine);
        let mut dice = Dice::new(SEED);
        let mut tapes = [Vec::new(), Vec::new()];
        loop {
            harness.run("wait 1")?;
            if harness.machine().is_over() {
                return Ok(tapes);
            }
            if let Some(guest) = (0..2).find(|guest| harness.machine().is_ready(guest + 1)) {
                let press = format!("press {}", self.keys[dice.below(self.keys.len())]);
                harness.run(&format!("handset {}\n{press}", guest + 2))?;
                tapes[guest].push(press);
            }
        }
    }
}
