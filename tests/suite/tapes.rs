//! The committed tapes, and the tape language itself.

use fathom_cartridges::shelf;
use fathom_tools::{Harness, Tape, golden};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::fixture;

#[test]
fn every_tape_and_every_stored_format_passes() {
    let tapes =
        ["tapes", "formats"].map(|folder| golden::find_tapes(&fixture(folder)).unwrap()).concat();
    let faults: Vec<_> =
        tapes.iter().filter_map(|tape| golden::test(&shelf(), tape).err()).collect();
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_cartridge_has_a_demo_that_plays_a_game_to_its_end() {
    for spec in shelf().cartridges() {
        let harness = Harness::from_tape(&shelf(), &spec.demo).unwrap();
        assert_eq!(harness.machine().spec().name, spec.name);
        assert!(harness.show().over || spec.options.seating().sides() == 0, "{}", spec.name);
    }
}

#[test]
fn a_tape_reads_the_same_however_it_was_saved() {
    let clean = std::fs::read_to_string(fixture("formats/tape-1.tape")).unwrap();
    let expected = Harness::from_tape(&shelf(), &clean).unwrap().show();
    let spaced =
        clean.replace(' ', "\t ").replace(',', " , ").replace('=', " = ").replace('\n', " \n\n  ");
    let word_processed =
        format!("\u{feff}{}", clean.replace('"', "”").replace('\n', "\r\n").trim_end());
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("as säved.tape");
    for text in [clean.to_uppercase(), clean.to_lowercase(), spaced, word_processed] {
        let marked = format!("\u{feff}{}", text.trim_start_matches('\u{feff}'));
        let in_utf16 = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [in_utf16, text.into_bytes()] {
            std::fs::write(&path, bytes).unwrap();
            assert_eq!(
                Tape::load(&path).unwrap().play(&shelf()).unwrap().finish().unwrap().show(),
                expected
            );
        }
    }
}

#[test]
fn a_broken_tape_names_its_line_and_cause() {
    for (tape, message) in [
        ("# nothing\n", "tape: the tape is empty"),
        ("press GO", "tape:1: a tape begins with `cartridge NAME`"),
        ("fathom-tape 2", "tape:1: this tape is version 2; this Fathom reads up to 1"),
        ("cartridge seaduel", r#"tape:1: unknown cartridge "seaduel"; did you mean sea-duel?"#),
        ("*\npres GO", r#"tape:3: unknown statement "pres"; did you mean press?"#),
        ("*press GO FIER-N", r#"tape:2: unknown key "FIER-N"; did you mean FIRE-N?"#),
        (
            "*press GO*1000001",
            r#"tape:2: a repeat is a whole number from 1 to 1000000, not "1000001""#,
        ),
        ("*wait 86401s", "tape:2: a wait can be at most a day"),
        ("*wait -1", "tape:2: expected `wait TICKS` or `wait 1.5s`"),
        ("*set skill=13", "tape:2: skill takes 18, 12: not 13"),
        ("*set players=exec:sh,human", "tape:2: a program can be seated only on the command line"),
        ("*wait 1\nseed 3", "tape:3: this belongs at the top of the tape, before any play"),
        ("*expect led \"12345\"", "tape:2: an LED pattern has 6 places, not 5"),
        ("*expect led \"123456", "tape:2: a quotation mark is not closed"),
        ("*expect lcd\n................\n###", "tape:4: row 2 of the lcd must be 16 of #, . and ?"),
        ("*handset 2", "tape:2: there is no handset 2; add one with `set handset.SEAT=2`"),
        ("*click og", r#"tape:2: unknown region "og"; did you mean go?"#),
    ] {
        let text = tape
            .strip_prefix('*')
            .map_or(tape.into(), |rest| format!("cartridge sea-duel\n{rest}"));
        let error = Harness::from_tape(&shelf(), &text).err().unwrap();
        assert!(error.is_bad_input() && error.to_string().starts_with(message), "{error}");
    }
}

#[test]
fn each_check_can_fail() {
    for (statements, message) in [
        ("expect over", "tape:3: expected over, but no match has a result"),
        ("press GO GO\nexpect ready", "tape:4: expected ready, but"),
        ("expect led \"??1819\"", r#"tape:3: expected led "??1819", found "001818""#),
        ("expect lamps EN", "tape:3: expected lamps NE, found -"),
        ("expect fact turn sub", "tape:3: expected fact turn sub, found ship"),
        ("expect fact trun sub", r#"tape:3: unknown fact "trun"; did you mean turn?"#),
        ("until over", "tape:3: after an hour of machine time, expected over"),
        ("decide sub go go\ndecide sub go go go\npress GO*4", "tape:4: the decision is refused"),
    ] {
        let error =
            Harness::from_tape(&shelf(), &format!("cartridge sea-duel\npress GO\n{statements}"))
                .err()
                .unwrap();
        assert!(!error.is_bad_input() && error.to_string().starts_with(message), "{error}");
    }
}

#[test]
fn led_patterns_are_compared_by_segments_and_a_press_takes_two_ticks() {
    let mut harness =
        Harness::from_tape(&shelf(), "cartridge sea-duel\npress GO\nwait 0.5s").unwrap();
    harness.expect("led \"oOI8?8\"").unwrap();
    assert_eq!(harness.show().tick, 32);
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_jumble_of_words_plays_or_names_a_line(picks in prop::collection::vec(0..32_usize, 0..24)) {
        let words = "\n \n \n \npress \nwait \nexpect \ndecide \npen \nraw \nset \ntap \nclick \npower GO GO*3 * 7 -1 \
                     0.1s lcd led fact down sub go \" # = é \u{0} 99999999999999999999";
        let words: Vec<&str> = words.split(' ').collect();
        let text: Vec<&str> = picks.iter().map(|pick| words[pick % words.len()]).collect();
        if let Err(error) = Harness::from_tape(&shelf(), &format!("cartridge sea-duel\n{}", text.join(" "))) {
            let line = error.to_string().split(':').nth(1).and_then(|line| line.parse::<usize>().ok());
            prop_assert!(line >= Some(2), "{}", error);
        }
    }
}
