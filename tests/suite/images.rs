//! Cartridge images: against MAME's digests, through the assembler, and as files.

use std::collections::BTreeSet;
use std::path::Path;
use std::process::Command;

use fathom_cartridges::image::{Chip, Image};
use fathom_cartridges::shelf;
use fathom_machine::{Dice, Sound};
use fathom_roms::microvision as roms;
use fathom_tests::oracle::cases;
use fathom_tools::assembler::{assemble, assemble_file, disassemble};
use fathom_tools::{Harness, images};
use rayon::prelude::*;

use crate::files::zipped;
use crate::{FATHOM, fixture};

fn program(name: &str) -> String {
    fixture("../roms/src/microvision").join(name).display().to_string()
}

#[test]
fn a_million_instructions_of_each_cpu_and_their_pictures_match_mames_digests() {
    let ours = cases().into_par_iter().map(|case| {
        let trace = case.trace().unwrap();
        let opcodes: BTreeSet<String> = trace.iter().map(|line| line[4..6].to_owned()).collect();
        (case.image.chip(), case.digest(&trace, &case.pictures().unwrap()), trace.len(), opcodes)
    });
    let (ours, digests): (Vec<_>, _) =
        (ours.collect(), std::fs::read_to_string(fixture("mame-digests.txt")).unwrap());
    assert_eq!(
        ours.iter().map(|run| &run.1).collect::<Vec<_>>(),
        digests.lines().skip(1).collect::<Vec<_>>()
    );
    for chip in [Chip::Tms1100, Chip::I8021] {
        let runs = || ours.iter().filter(|run| run.0 == chip);
        assert!(runs().map(|run| run.2).sum::<usize>() >= 1_000_000);
        assert_eq!(runs().flat_map(|run| &run.3).collect::<BTreeSet<_>>().len(), 256, "{chip:?}");
    }
}

#[test]
fn our_images_are_what_their_sources_assemble_to() {
    for (name, rom) in [
        ("test-card-tms1100", roms::TEST_CARD_TMS1100),
        ("test-card-8021", roms::TEST_CARD_8021),
        ("sea-wall", roms::SEA_WALL),
    ] {
        assert_eq!(
            assemble_file(Path::new(&program(&format!("{name}.asm")))).unwrap().rom(),
            rom,
            "{name}"
        );
    }
}

#[test]
fn any_image_comes_back_from_its_disassembly_and_runs_without_harm() {
    (0..60).into_par_iter().for_each(|seed| {
        let mut dice = Dice::new(seed);
        let rom: Vec<u8> = (0..1024 << (seed % 2)).map(|_| dice.word() as u8).collect();
        let image = Image::new(&rom).unwrap();
        assert_eq!(assemble(&disassemble(&image)).unwrap().rom(), rom);
        let spec = image.clone().cartridge("random", image.label("Random"));
        let mut harness = Harness::from_tape(
            &shelf().with(spec),
            "cartridge random\nset paddle=yes\npress K1 K5\nknob 255\nwait 2s",
        )
        .unwrap();
        assert_eq!(harness.show().tick, 144);
        harness.run("press HALT STEP\nclick frame\nexpect fact halted yes").unwrap();
        assert!(harness.machine().sheet(0).news[0].starts_with("Next, at $"));
    });
}

#[test]
fn the_assembler_names_the_line_and_the_cause() {
    for (source, message) in [
        ("nop", "line 1: a program begins with `cpu tms1100` or `cpu 8021`"),
        ("cpu z80", r#"line 1: unknown cpu "Z80"; expected one of"#),
        ("cpu 8021\n\njmp lop\nloop:", r#"line 3: unknown name "LOP"; did you mean LOOP?"#),
        ("cpu 8021\nmov a,#256", "line 2: 256 does not fit in a byte"),
        ("cpu 8021\njz far\npage 1\nfar:", "line 2: the operand of JZ, 256, is in another page"),
        ("cpu 8021\na:\na:", "line 3: A is defined twice"),
        ("cpu 8021\nnop\norg 0\nnop", "line 4: address $000 is already in use"),
        ("cpu tms1100\ntcy 16", "line 2: the operand of TCY, 16, is out of range"),
        ("cpu tms1100\ntcy", "line 2: TCY needs an operand"),
        ("cpu tms1100\n tamm", r#"line 2: unknown instruction "TAMM"; did you mean TAM?"#),
        (&format!("cpu tms1100\n{}", "cla\n".repeat(65)), "line 66: the page is full"),
    ] {
        let error = assemble(source).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
    // The third step of a page is at offset 3, and operands are stored backwards.
    let image =
        assemble("CPU\tTMS1100\r\nseven = 3 + %100\nhere: tcy seven\n ldx 1\n br here+2").unwrap();
    assert_eq!([0x3c0, 0x3c1, 0x3c3].map(|offset| image.rom()[offset]), [0x4e, 0x2c, 0x83]);
}

#[test]
fn the_test_cards_play_the_tune_and_show_each_key_and_the_knob() {
    for name in ["test-card-tms1100.bin", "test-card-8021.bin"] {
        let mut harness = Harness::from_tape(
            &shelf(),
            &format!("cartridge \"{}\"\nset paddle=on", program(name)),
        )
        .unwrap();
        let mut rises = Vec::new();
        for tick in 0..360 {
            harness.run("wait 1").unwrap();
            if let Sound::Levels(changes) = harness.machine().handset(0).piezo.sound() {
                rises.extend(
                    changes
                        .iter()
                        .filter(|change| change.level == -1)
                        .map(|change| f64::from(tick) + f64::from(change.at) / 65536.0),
                );
            }
        }
        let notes: Vec<i32> = rises
            .windows(2)
            .map(|wave| {
                (69.0 + 12.0 * (60.0 / (wave[1] - wave[0]) / 440.0).log2()).round() as i32 + 12
            })
            .collect();
        let mut heard: Vec<i32> =
            notes.chunk_by(PartialEq::eq).filter(|run| run.len() > 8).map(|run| run[0]).collect();
        heard.dedup();
        assert_eq!(heard, crate::anchors_aweigh()[..10], "{name}");
        let dark = |harness: &Harness| {
            harness.machine().handset(0).lcd.picture().dark_pixels().collect::<BTreeSet<_>>()
        };
        let idle = dark(&harness);
        let blocks = (1..=12).map(|key| {
            // A tap with no time in it must still be seen.
            harness.run(&format!("wait 20\nhold K{key}\nrelease K{key}\nwait 5")).unwrap();
            (&dark(&harness) - &idle).into_iter().next().map(|(x, y)| (y, x)).unwrap()
        });
        assert!(blocks.collect::<Vec<_>>().is_sorted_by(|a, b| a < b), "{name}");
        let places = [20, 80, 160, 205].map(|knob| {
            harness.run(&format!("knob {knob}\nwait 20")).unwrap();
            (&dark(&harness) - &idle).into_iter().map(|(x, _)| x).max().unwrap()
        });
        assert!(places.is_sorted_by(|a, b| a < b), "{name}: {places:?}");
    }
}

#[test]
fn images_load_raw_or_zipped_and_anything_else_says_what_was_expected() {
    let folder = tempfile::tempdir().unwrap();
    let load = |bytes: &[u8]| {
        std::fs::write(folder.path().join("game.dat"), bytes).unwrap();
        images::read(&folder.path().join("game.dat"))
            .map(|(image, _)| image.rom().to_vec())
            .map_err(|error| error.to_string())
    };
    let good = zipped(&[("a", b"read me"), ("b", roms::SEA_WALL)]);
    assert_eq!(
        [load(roms::SEA_WALL), load(&good)],
        [Ok(roms::SEA_WALL.to_vec()), Ok(roms::SEA_WALL.to_vec())]
    );
    for (bytes, cause) in [
        (Vec::new(), "an image is 2048 bytes (TMS1100) or 1024 (Intel 8021), and this file has 0"),
        (vec![0; 2049], "and this file has 2049"),
        (vec![0; 2 << 20], "or a zip of at most 1 MB that holds one"),
        (good[..good.len() - 30].to_vec(), "this zip is broken"),
        (zipped(&[("a", &vec![0; 8 << 20])]), "this zip holds no image"),
    ] {
        let error = load(&bytes).unwrap_err();
        assert!(error.contains("game.dat: ") && error.contains(cause), "{error}");
    }
}

/// A blank image whose last four bytes give it a CRC-32.
fn with_checksum(wanted: u32) -> Image {
    let forward = |crc: u32| (0..8).fold(crc, |crc, _| (crc >> 1) ^ (0xedb88320 * (crc & 1)));
    let back = |crc: u32, _| if crc >> 31 == 1 { ((crc ^ 0xedb88320) << 1) | 1 } else { crc << 1 };
    let tail = (0..2044).fold(u32::MAX, |crc, _| forward(crc)) ^ (0..32).fold(!wanted, back);
    Image::new(&[&[0; 2044][..], &tail.to_le_bytes()].concat()).unwrap()
}

#[test]
fn a_known_image_gets_its_title_wiring_and_keys() {
    let label = with_checksum(0x906544ea).label("?");
    let open: Vec<&str> = label.keys.iter().flatten().map(String::as_str).collect();
    assert_eq!((label.title.as_str(), open), ("Pinball", vec!["4", "5", "6", "11"]));
    assert_eq!(label.options.assignments(), ["clock=550", "pla=0", "paddle=on"]);
    let duel = with_checksum(0x77a8f71b);
    let spec = duel.clone().cartridge("duel", duel.label("?"));
    assert_eq!(
        (spec.overlay.name_of(fathom_machine::Key::K6).as_str(), spec.options.get("clock")),
        ("GO", "350")
    );
}

#[test]
fn the_users_folder_is_on_the_shelf_with_its_labels() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("cartridges");
    std::fs::create_dir(&folder).unwrap();
    std::fs::write(folder.join("mine.bin"), roms::SEA_WALL).unwrap();
    std::fs::copy(fixture("formats/label-1.cfg"), folder.join("mine.cfg")).unwrap();
    std::fs::write(folder.join("other.bin"), roms::SEA_WALL).unwrap();
    std::fs::write(folder.join("other.cfg"), "\npadle = on").unwrap();
    let listed = Command::new(FATHOM)
        .args(["list", "--json"])
        .env("FATHOM_HOME", home.path())
        .output()
        .unwrap();
    let all: serde_json::Value = serde_json::from_slice(&listed.stdout).unwrap();
    let mine = all.as_array().unwrap().last().unwrap();
    let defaults: Vec<_> = mine["options"]
        .as_array()
        .unwrap()
        .iter()
        .map(|option| option["default"].as_str().unwrap())
        .collect();
    assert_eq!((mine["title"].as_str(), defaults), (Some("My Game #1"), vec!["2500", "1", "on"]));
    assert_eq!([&mine["keys"][0]["place"], &mine["keys"][9]["label"]], ["K2", "Serve"]);
    assert!(
        String::from_utf8_lossy(&listed.stderr)
            .contains(r#"other.cfg:2: unknown setting "padle"; did you mean paddle?"#)
    );
}

#[test]
fn the_commands_assemble_disassemble_and_trace() {
    let folder = tempfile::tempdir().unwrap();
    let fathom = |arguments: &str| {
        String::from_utf8(
            Command::new(FATHOM)
                .args(arguments.split(' '))
                .current_dir(folder.path())
                .output()
                .unwrap()
                .stdout,
        )
        .unwrap()
    };
    std::fs::write(folder.path().join("a.asm"), "cpu 8021\nmov a,#7\nagain: inc a\njmp again")
        .unwrap();
    fathom("asm a.asm -o a.bin");
    assert!(fathom("disasm a.bin").contains("L002:   INC A"));
    let trace = fathom("trace a.bin --count 4");
    assert_eq!(
        trace.lines().map(|line| &line[..8]).collect::<Vec<_>>(),
        ["000 23 0", "002 17 7", "003 04 8", "002 17 8"]
    );
}
