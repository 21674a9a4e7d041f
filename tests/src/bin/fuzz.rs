//! The targets that `tools/fuzz` runs, chosen by `FUZZ_TARGET`. Whatever a parser accepts is then used.

#![no_main]

use std::path::PathBuf;
use std::sync::{Arc, LazyLock};

use fathom_cartridges::image::Chip;
use fathom_machine::{Input, Key, Ledger, Machine, Seat, Shelf};
use fathom_tools::{Save, Step, Tape, assembler, images};

static SHELF: LazyLock<Shelf> = LazyLock::new(fathom_cartridges::shelf);
static TARGET: LazyLock<String> =
    LazyLock::new(|| std::env::var("FUZZ_TARGET").unwrap_or_default());

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| fuzz(bytes));

fn fuzz(bytes: &[u8]) {
    let text = &*String::from_utf8_lossy(bytes);
    let games = SHELF.cartridges();
    match TARGET.as_str() {
        "tape" => {
            if let Ok(mut playback) =
                Tape::load(&file("fuzz.tape", bytes)).and_then(|tape| tape.play(&SHELF))
            {
                (0..100).find(|_| !matches!(playback.step(), Ok(Step::Tick | Step::Show)));
            }
        }
        "save" => save(text),
        "settings" => fathom::fuzzing::settings(text, &games[0]),
        "map" => {
            let mut options = games[2].options.clone();
            let setting = format!("map={}", file("fuzz.txt", bytes).display());
            if fathom_tools::assign(&mut options, &setting, &PathBuf::new()).is_ok() {
                play(Machine::new(Arc::clone(&games[2]), options, 0));
            }
        }
        "label" => {
            file("fuzz.cfg", bytes);
            if let Ok(spec) = images::load(&file("fuzz.bin", &[0; 1024])) {
                Machine::new(Arc::new(spec.clone()), spec.options, 0).sheet(0);
            }
        }
        "assembly" => assembly(text),
        "hex" => drop(images::from_bytes("fuzz.hex", bytes, None)),
        "action" => {
            for spec in games {
                let mut machine = Machine::new(Arc::clone(spec), spec.options.clone(), 0);
                let Some(game) = machine.start_match() else { continue };
                for word in text.split_whitespace() {
                    game.play(game.awaited().iter().next().unwrap_or(Seat(0)), word).ok();
                }
            }
        }
        "link" => {
            fathom::fuzzing::from_host(text, &games[0]);
            for (spec, input) in games.iter().zip(fathom::fuzzing::from_guest(text).iter().cycle())
            {
                let mut machine = Machine::new(Arc::clone(spec), spec.options.clone(), 0);
                machine.input(0, input.clone());
                machine.tick();
            }
        }
        other => panic!("there is no target {other:?}"),
    }
}

/// It is given as text, so that no include that the fuzzer thinks of is read.
fn assembly(text: &str) {
    for cpu in [None, Some(Chip::Tms1100), Some(Chip::I8021)] {
        let settings = assembler::Settings { cpu, ..assembler::Settings::default() };
        let assembly = assembler::build_text(text, &settings);
        assembler::render(&assembly.remarks);
        if let Some((image, listing)) = assembly.program {
            assembler::listing(&image, &listing);
            let label = image.label("");
            let spec = Arc::new(image.cartridge_with_source("fuzz", label, Some(listing)));
            let mut machine = Machine::new(Arc::clone(&spec), spec.options.clone(), 0);
            machine.set_switch("step");
            machine.sheet(0);
        }
    }
}

/// In the current folder, which `tools/fuzz` makes for the run.
fn file(name: &str, bytes: &[u8]) -> PathBuf {
    std::fs::write(name, bytes).expect("the folder can be written");
    name.into()
}

/// The ledger is loaded whatever its checksum, or no change would get past that.
fn save(text: &str) {
    Save::from_text("fuzz", text).ok();
    let mut ledger = Ledger::default();
    (1..).zip(text.lines()).for_each(|(number, line)| ledger.read_line(number, line));
    let spec = ledger.find("cartridge").and_then(|entry| SHELF.find(entry.rest()).ok());
    if let Some(Ok(machine)) = spec.map(|spec| Machine::load(Arc::clone(spec), &ledger)) {
        play(machine);
    }
}

fn play(mut machine: Machine) {
    for key in Key::ALL {
        machine.input(0, Input::Press(key));
        machine.tick();
    }
    machine.sheet(0);
    machine.save();
}
