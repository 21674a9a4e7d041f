//! Saves as files, and games that are killed.

use std::fs;
use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use fathom_cartridges::shelf;
use fathom_machine::sheet::Mark;
use fathom_machine::{Dice, Match};
use fathom_tests::link::Host;
use fathom_tools::{Harness, Save};

use crate::command_line::Folder;
use crate::{FATHOM, fixture};

pub fn saved_and_loaded(harness: &Harness) -> Harness {
    let text = Save::of(harness.machine()).unwrap().text();
    Harness::new(Save::from_text("save", &text).unwrap().resume(&shelf()).unwrap())
}

fn chart(harness: &Harness) -> Vec<Mark> {
    let panes = harness.machine().sheet(0).panes.iter();
    panes.filter(|pane| pane.name == "chart").flat_map(|pane| pane.marks.clone()).collect()
}

#[test]
fn crayon_marks_come_back() {
    for (game, from, to) in [
        ("sector", "40 40", "50 47"),
        ("captain-sonar", "1 1", "6 4"),
        ("trackangel", "1 1", "6 4"),
    ] {
        let mut harness =
            Harness::from_tape(&shelf(), &format!("cartridge {game}\nclick crayon-line")).unwrap();
        let clean = chart(&harness);
        harness.run(&format!("pen down chart {from}\npen up chart {to}")).unwrap();
        assert_eq!(chart(&harness).len(), clean.len() + 1, "{game}");
        assert_eq!(chart(&saved_and_loaded(&harness)), chart(&harness), "{game}");
    }
}

#[test]
fn rivals_resume_behind_the_hand_over_screen_with_their_unfinished_orders() {
    for (game, keys, go, fact) in [
        ("sea-duel", "GO MOVE-N GO FIRE-E", "GO", "segment 2"),
        ("trackangel", "GO GO GO GO GO GO AHEAD PING", "GO", "draft D3,Ping"),
        ("starfleet", "GO BUILD SEND BUILD", "GO", "orders 1"),
        ("captain-sonar", "GO GO GO GO", "GO", "phase helm"),
    ] {
        let tape =
            format!("cartridge {game}\nset players=human,human\npress {keys}\nexpect fact {fact}");
        let mut harness = Harness::from_tape(&shelf(), &tape).unwrap();
        let mut loaded = saved_and_loaded(&saved_and_loaded(&harness));
        loaded.run(&format!("expect fact phase handover\npress {go}\nexpect fact {fact}")).unwrap();
        harness.run("wait 100").unwrap();
        assert_eq!(loaded.show().led, harness.show().led, "{game}");
    }
}

#[test]
fn a_turn_that_was_waiting_for_the_captain_still_waits() {
    let tape = "cartridge captain-sonar\npress GO MINE NORTH EAST SOUTH\nuntil fact phase systems";
    saved_and_loaded(&Harness::from_tape(&shelf(), tape).unwrap())
        .run("wait 60\nexpect fact phase systems")
        .unwrap();
}

/// The stored samples are loaded by the tapes beside them. Here their computers are other ones.
#[test]
fn a_save_outlives_a_change_of_computer() {
    let save = Save::read(&fixture("formats/save-1-starfleet.save")).unwrap();
    let mut changed = save.clone();
    changed.ledger = fathom_machine::Ledger::default();
    let text = save.ledger.to_string().replace("players=human,cpu3", "players=human,random");
    assert_ne!(text, save.ledger.to_string());
    text.lines().for_each(|line| changed.ledger.read_line(1, line));
    let [original, changed] = [save, changed].map(|save| save.resume(&shelf()).unwrap().facts(0));
    assert_eq!(original, changed);
}

#[test]
fn a_save_reads_the_same_however_it_was_passed_on() {
    let clean = fs::read_to_string(fixture("formats/save-1-sector.save")).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("as säved.save");
    let mailed =
        format!("\u{feff}{}", clean.replace(' ', " \t").replace('\n', " \r\n\r\n").trim_end());
    for text in [clean.to_uppercase(), mailed] {
        let in_utf16 =
            format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [in_utf16, text.into_bytes()] {
            fs::write(&path, bytes).unwrap();
            assert_eq!(Save::read(&path).unwrap().text().to_lowercase(), clean);
        }
    }
}

#[test]
fn a_damaged_save_is_named_with_its_line_and_cause() {
    let clean = fs::read_to_string(fixture("formats/save-1-sector.save")).unwrap();
    let lines = clean.lines().count();
    // These have the right checksum.
    let edited = |from: &str, to: &str| {
        let mut save = Save::from_text("", &clean).unwrap();
        let text = std::mem::take(&mut save.ledger).to_string().replacen(from, to, 1);
        text.lines().for_each(|line| save.ledger.read_line(1, line));
        save.text()
    };
    for (text, cause) in [
        (clean[..clean.len() / 2].into(), "the save is cut short".into()),
        (String::new(), "1: the save is cut short".into()),
        (
            clean.replace("seed ", "seed 1"),
            format!("{lines}: the save is damaged: its checksum does not match"),
        ),
        (
            clean.replace("fathom-save 1", "fathom-save 2"),
            "1: this save is version 2; this Fathom reads up to 1".into(),
        ),
        (
            edited("rules 1", "rules 2"),
            "rules: this game is on version 2; this Fathom plays version 1".into(),
        ),
        (edited("ship1 range", "ship1 next"), "act: A ship must move first".into()),
        (
            format!("fathom-save 1\n{}", "a\n".repeat(300_000)),
            "250001: a save has at most 250000 lines".into(),
        ),
    ] {
        let folder = Folder::with(&[("a.save", &text)]);
        let (status, _, messages) = folder.run("fathom play a.save");
        assert!(
            status == 2 && messages.starts_with("fathom: a.save:") && messages.contains(&cause),
            "{messages}"
        );
        assert_eq!(fs::read_to_string(folder.0.path().join("a.save")).unwrap(), text);
    }
}

#[test]
fn input_past_a_limit_is_refused_under_a_memory_cap() {
    let folder = Folder::with(&[
        ("map.tape", "cartridge captain-sonar\nset map=huge.txt"),
        ("load.tape", "load huge.save"),
    ]);
    for name in ["huge.tape", "huge.save", "huge.txt", "huge.asm", "huge.bin"] {
        fs::File::create(folder.0.path().join(name)).unwrap().set_len(1 << 30).unwrap();
    }
    for (line, words) in [
        ("fathom run huge.tape", "at most 64 MB"),
        ("fathom run load.tape", "at most 16 MB"),
        ("fathom run map.tape", "at most 64 kB"),
        ("fathom asm huge.asm -o a.bin", "at most"),
        ("fathom disasm huge.bin", "at most 1 MB"),
        ("yes | tr -d '\\n' | fathom run -", "over 10000 characters"),
        ("(echo cartridge sea-duel; yes decide sub go) | fathom run -", "at most 10000 decisions"),
    ] {
        let (status, _, messages) = folder.run(&format!("ulimit -v 262144; {line}"));
        assert!(status == 2 && messages.contains(words), "{line}: {messages}");
    }
}

#[test]
fn a_full_or_read_only_disk_gets_a_notice_and_the_game_is_played_out() {
    let host = "fathom host trackangel --headless --guests 0 --rate 6000 --listen 127.0.0.1:0 --set limit=2";
    for line in [format!("ulimit -f 0; {host}"), format!("touch home; {host}")] {
        let (status, events, messages) = Folder::with(&[]).run(&line);
        assert!(status == 0 && events.contains(r#""event":"over""#), "{messages}");
        assert_eq!(messages.matches("this game is not being saved").count(), 1, "{messages}");
    }
}

fn host(home: &Path, subject: &str) -> Result<Host> {
    Host::start(Path::new(FATHOM), home, &format!("{subject} --guests 0 --rate 6000"))
}

#[test]
fn two_copies_at_once_keep_a_file_each_and_neither_can_take_the_others() -> Result<()> {
    let folder = Folder::with(&[]);
    let start = |seed| {
        Host::start(Path::new(FATHOM), folder.0.path(), &format!("sector --guests 0 --seed {seed}"))
    };
    let _hosts = [start(1)?, start(2)?];
    let saves = [1, 2].map(|n| folder.0.path().join(format!("saves/sector.unfinished-{n}.save")));
    fathom_tests::desktop::wait_for("both saves", || Ok(saves.iter().all(|save| save.exists())))?;
    let seeds = saves.map(|save| Save::read(&save).unwrap().resume(&shelf()).unwrap().seed());
    assert!(seeds == [1, 2] || seeds == [2, 1]);
    let (status, _, messages) =
        folder.run("FATHOM_HOME=. fathom host --headless saves/sector.unfinished-1.save");
    assert!(status == 1 && messages.contains("another Fathom is playing this game"), "{messages}");
    Ok(())
}

fn drafts_in(folder: &Path) -> usize {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(".fathom-")).count()
}

/// A host saves as the window does, and says how far it has got.
#[test]
fn two_hundred_kills_each_resume_at_the_last_action_or_the_one_before() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let mut dice = Dice::new(8);
    let home = folder.path();
    let mut kills = 0;
    let mut endings = 0;
    let mut during_a_write = 0;
    let games = [
        ("sector", "cpu2,cpu1,none,cpu1 --set target=1"),
        ("captain-sonar", "cpu2,cpu1 --set limit=30"),
        ("sea-duel", "cpu1,cpu2 --set limit=5"),
    ];
    for (seed, (game, players)) in games.into_iter().cycle().enumerate() {
        let fresh = format!("{game} --seed {seed} --set speed=fast --set players={players}");
        let file = format!("saves/{game}.unfinished-1.save");
        let ending = loop {
            let host = host(home, if home.join(&file).exists() { &file } else { &fresh })?;
            let first = host.next("played")?;
            std::thread::sleep(Duration::from_micros(dice.below(25_000) as u64));
            let events = [vec![first], host.kill()?].concat();
            kills += 1;
            // Each start clears away what the kill before it left.
            let drafts = drafts_in(&home.join("saves"));
            assert!(drafts <= 1);
            during_a_write += drafts;
            let played: Vec<u64> =
                events.iter().filter_map(|event| event["actions"].as_u64()).collect();
            if !home.join(&file).exists() && played.len() > 1 {
                break events.into_iter().find(|event| event["event"] == "over");
            } else if let [.., previous, _] = played[..] {
                let resumed = Save::read(&home.join(&file))?
                    .resume(&shelf())?
                    .current_match()
                    .map_or(0, Match::played);
                assert!(resumed as u64 >= previous, "{game} resumed at {resumed} after {played:?}");
            }
        };
        fs::remove_file(home.join(&file)).ok();
        if let Some(ending) = ending {
            assert_eq!(ending, host(tempfile::tempdir()?.path(), &fresh)?.next("over")?, "{fresh}");
            endings += 1;
        }
        if kills >= 200 && endings >= games.len() {
            break;
        }
    }
    println!("{kills} kills, {during_a_write} of them during a write, over {endings} games");
    assert!(during_a_write > 0);
    Ok(())
}
