use std::sync::Arc;

use fathom::machine::{Match, Shelf};
use fathom::record::{Recording, View};
use fathom::tools::{Error, Harness, Tape, conformance};

use super::cartridge;

#[test]
fn it_keeps_every_invariant() {
    conformance::check(&Arc::new(cartridge()), &[], 4).unwrap();
}

#[test]
fn a_tape_plays_it() -> Result<(), Error> {
    let shelf = Shelf::default().with(cartridge());
    let mut harness = Harness::from_tape(&shelf, "cartridge hot-and-cold\nseed 1")?;
    harness.press("5")?;
    harness.expect("led \" 5 OF?\"")
}

#[test]
fn with_no_master_of_its_own_it_plays_level_10() -> Result<(), Error> {
    let shelf = Shelf::default().with(cartridge());
    let actions = |players: &str| -> Result<Vec<String>, Error> {
        let mut actions = Vec::new();
        for seed in 0..5 {
            let tape =
                format!("cartridge hot-and-cold\nseed {seed}\nset players={players}\nuntil over");
            let harness = Harness::from_tape(&shelf, &tape)?;
            let record = harness.machine().current_match().map(Match::record);
            actions.extend(record.into_iter().flatten().map(|line| line.action));
        }
        Ok(actions)
    };
    assert_eq!(actions("master,master")?, actions("cpu10,cpu10")?);
    assert_ne!(actions("master,master")?, actions("cpu1,cpu1")?);
    Ok(())
}

#[test]
fn it_can_be_recorded() -> Result<(), Error> {
    let shelf = Shelf::default().with(cartridge());
    let tape = Tape::from_text("demo", "cartridge hot-and-cold\nset players=cpu9,cpu9\nuntil over");
    let path = std::env::temp_dir().join(format!("hot-and-cold-{}.gif", std::process::id()));
    Recording::new(&shelf, &tape, View::Handheld, 0.5)?.save_review(&path)?;
    assert!(std::fs::read(&path).is_ok_and(|gif| gif.starts_with(b"GIF89a")));
    std::fs::remove_file(path).map_err(Error::failed)
}
