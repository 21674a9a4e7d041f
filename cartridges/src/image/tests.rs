//! What the debugger says of an instruction, against what the processor then does.

use fathom_machine::Dice;

use super::place::Place;
use super::{Chip, Console, Image, flow};

/// Calls `check` before each instruction of some random programs.
fn in_random_programs(mut check: impl FnMut(&Console, &mut Dice)) {
    for seed in 0..60 {
        let mut dice = Dice::new(seed);
        let rom: Vec<u8> = (0..1024 << (seed % 2)).map(|_| dice.word() as u8).collect();
        let image = Image::new(&rom).unwrap();
        let mut console = Console::new(image.clone(), &image.label("").options);
        for _ in 0..300 {
            check(&console, &mut dice);
            console.step();
        }
    }
}

fn stepped(console: &Console) -> Console {
    let mut after = console.clone();
    after.step();
    after
}

#[test]
fn an_instruction_touches_no_ram_that_it_is_not_said_to() {
    in_random_programs(|console, dice| {
        let accesses = console.accesses();
        let after = stepped(console);
        // Every cell that is not said to be read is given another value.
        let mut scrambled = console.clone();
        for place in (0..console.ram().len()).map(Place::Ram) {
            assert!(after.get(place) == console.get(place) || accesses.contains(&place.written()));
            if !accesses.contains(&place.read()) {
                scrambled.set(place, dice.word() as u16 & place.most(console.image.chip));
            }
        }
        let scrambled = stepped(&scrambled);
        assert_eq!(scrambled.state(), after.state(), "{}", console.trace_line());
        for access in accesses.iter().filter(|access| access.is_write) {
            assert_eq!(scrambled.get(access.place), after.get(access.place));
        }
    });
}

#[test]
fn a_branch_goes_where_the_debugger_and_the_disassembly_say() {
    let mut branches = flow::branches(&Image::new(&[0; 1024]).unwrap(), None);
    let mut taken = 0;
    in_random_programs(|console, _| {
        if console.board.now == 0 {
            branches = flow::branches(&console.image, None);
        }
        let status = Place::named("s", console.image.chip).map(|status| console.get(status));
        if let Some(target) = console.instruction().target.filter(|_| status == Some(1)) {
            assert_eq!(stepped(console).address(), target);
            assert!(branches[&console.address()].targets.contains(&target));
            taken += 1;
        }
    });
    assert!(taken > 1000);
}

#[test]
fn every_register_that_can_be_set_reads_back() {
    for chip in [Chip::Tms1100, Chip::I8021] {
        let image = Image::padded(chip, &[]);
        for place in Place::registers(chip).filter(|place| place.can_be_set()) {
            let mut console = Console::new(image.clone(), &image.label("").options);
            for value in [0, 1, place.most(chip)] {
                console.set(place, value);
                assert_eq!(console.get(place), value, "{place}");
            }
        }
    }
}
