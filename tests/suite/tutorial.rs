//! The tutorial on writing a Microvision program: its code assembles, and does what the page says.

use std::collections::BTreeSet;

use fathom_cartridges::shelf;
use fathom_machine::Sound;
use fathom_tools::assembler::{Settings, build_file, render};
use fathom_tools::{Harness, Playback, golden};

use crate::fixture;

fn example(name: &str) -> std::path::PathBuf {
    fixture("../examples/dot").join(name)
}

fn page() -> String {
    std::fs::read_to_string(fixture("../docs/tutorial.md")).unwrap()
}

fn playing(source: &str) -> Harness {
    Harness::from_tape(&shelf(), &format!("cartridge \"{}\"", example(source).display())).unwrap()
}

#[test]
fn its_code_is_the_examples() {
    let files = example("")
        .read_dir()
        .unwrap()
        .map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap());
    let files: Vec<String> = files.collect();
    let page = page();
    let blocks: Vec<&str> =
        page.split("```text\n").skip(1).filter_map(|rest| rest.split("```").next()).collect();
    assert!(blocks.len() >= 6);
    for block in blocks {
        assert!(files.iter().any(|file| file.contains(block)), "{block}");
    }
}

#[test]
fn the_dot_stands_still_and_then_crosses_every_column_with_a_beep_at_the_end() {
    let mut still = playing("still.asm");
    still.run("wait 30").unwrap();
    assert_eq!(
        still.machine().handset(0).lcd.picture().dark_pixels().collect::<Vec<_>>(),
        [(0, 7)]
    );

    let mut harness = playing("dot.asm");
    let mut visited = Vec::new();
    let mut visited_at_the_beep = BTreeSet::new();
    for _ in 0..120 {
        harness.run("wait 1").unwrap();
        let handset = harness.machine().handset(0);
        let new: Vec<_> =
            handset.lcd.picture().dark_pixels().filter(|pixel| !visited.contains(pixel)).collect();
        visited.extend(new);
        if matches!(handset.piezo.sound(), Sound::Levels(changes) if changes.len() > 20) {
            visited_at_the_beep.insert(visited.len());
        }
    }
    assert_eq!(visited, (0..16).map(|x| (x, 7)).collect::<Vec<_>>());
    assert_eq!(visited_at_the_beep, [16].into());
    golden::test(&shelf(), &example("dot.tape")).unwrap();
}

#[test]
fn the_missing_ldp_is_found_by_the_warning_and_with_the_debugger() {
    let warnings = |name| build_file(&example(name), &Settings::default()).unwrap().remarks;
    assert_eq!([warnings("still.asm"), warnings("dot.asm")], [[], []]);
    let printed = render(&warnings("lost.asm")).replace(&example("").display().to_string(), "");
    assert!(printed.contains("WAIT is in page 1, but this goes to page 15"));
    assert!(printed.lines().all(|line| page().contains(line.trim_end())), "{printed}");

    let harness = Playback::open(&shelf(), &example("lost.tape")).unwrap().finish().unwrap();
    let news = harness.machine().sheet(0).news.last().unwrap().clone();
    assert_eq!(
        news,
        "This branch goes to $3C0 in page 15, and not to WAIT in page 1. An LDP is missing."
    );
    assert!(page().contains(&news));
}

#[test]
fn our_own_programs_have_no_warnings() {
    for name in ["sea-wall", "test-card-8021", "test-card-tms1100"] {
        let path = fixture(&format!("../roms/src/microvision/{name}.asm"));
        assert_eq!(build_file(&path, &Settings::default()).unwrap().remarks, []);
    }
}
