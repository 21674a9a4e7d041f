//! The `fathom` command as another program sees it.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::FATHOM;

pub struct Folder(pub TempDir);

impl Folder {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        for (name, text) in files {
            fs::write(folder.path().join(name), text).unwrap();
        }
        Self(folder)
    }

    /// Runs a shell line in which `fathom` is ours and there is no display. Gives the exit status,
    /// the output and the messages.
    pub fn run(&self, line: &str) -> (i32, String, String) {
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("fathom() {{ \"$0\" \"$@\"; }}; {line}"), FATHOM]);
        let output = shell
            .current_dir(self.0.path())
            .env("FATHOM_HOME", self.0.path().join("home"))
            .env_remove("DISPLAY")
            .output()
            .unwrap();
        let [results, messages] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        (output.status.code().unwrap(), results, messages)
    }

    pub fn json(&self, line: &str) -> Value {
        let (status, results, messages) = self.run(line);
        assert_eq!((status, messages.as_str()), (0, ""));
        serde_json::from_str(&results).unwrap()
    }
}

#[test]
fn each_fault_gets_one_line_its_status_and_no_stray_file() {
    let files = [
        ("bad.tape", "cartridge sea-duel\npress GO\npress OG"),
        ("false.tape", "cartridge sea-duel\nexpect over"),
        ("old.gif", "old"),
    ];
    let folder = Folder::with(&files);
    let bad_key = r#"bad.tape:3: unknown key "OG"; did you mean GO?"#;
    for (line, status, words) in [
        ("fathom", 1, "there is no display"),
        ("fathom play sea-duel --tape new.tape", 1, "there is no display"),
        ("fathom play sea-dual", 2, "did you mean sea-duel?"),
        ("fathom play sea-duel --set skil=12", 2, "did you mean skill?"),
        ("fathom play sea-duel --set ending=pionts", 2, "did you mean points?"),
        ("fathom play sea-duel --scale 0", 2, "from 0.5 to 4"),
        ("fathom play sea-duel --tape nowhere/new.tape", 1, "nowhere/new.tape: cannot write it"),
        ("fathom play bad.tape", 2, bad_key),
        ("fathom lsit", 2, "'list'"),
        ("fathom list > /dev/full", 1, "cannot write to standard output"),
        ("fathom run bad.tape", 2, bad_key),
        ("fathom run missing.tape", 2, "missing.tape: cannot read it: no such file"),
        ("fathom run - < /dev/zero", 2, "stdin:1: this is not a text file"),
        ("fathom run false.tape", 1, "false.tape:2: expected over"),
        ("fathom test bad.tape", 2, bad_key),
        ("fathom record bad.tape -o new.gif", 2, bad_key),
        ("fathom record false.tape -o old.gif", 1, "false.tape:2: expected over"),
        ("fathom record sea-duel -o new.mp4", 2, "must end in .gif, .png or .wav"),
        ("fathom record sea-duel -o new.png --scale 9", 2, "4800 pixels"),
        ("fathom record sea-duel -o nowhere/new.gif", 1, "nowhere/new.gif: cannot write it"),
        // A limit on file size fails a write halfway, as a full disk does.
        (
            "ulimit -f 40; fathom record sea-duel -o old.gif",
            1,
            "old.gif: cannot write it: file too large",
        ),
        (
            "ulimit -f 40; fathom record sea-duel -o new.png",
            1,
            "new.png: cannot write it: file too large",
        ),
        (
            "ulimit -f 40; fathom record sea-duel -o new.wav",
            1,
            "new.wav: cannot write it: file too large",
        ),
        ("fathom arena sea-duel cpu11 random", 2, r#"unknown player "cpu11""#),
        ("fathom arena sea-duel human random", 2, "a human cannot play in the arena"),
        ("fathom arena sea-duel cpu1 cpu2 cpu3", 2, "2 sides"),
    ] {
        let (found, _, messages) = folder.run(line);
        assert!(
            found == status && messages.lines().count() == 1 && messages.contains(words),
            "{line}: {found} {messages}"
        );
        assert_eq!(
            folder.run("ls -A; cat old.gif").1,
            "bad.tape\nfalse.tape\nold.gif\nold",
            "{line}"
        );
    }
}

#[test]
fn run_answers_each_line_of_a_pipe_as_it_arrives() {
    let mut child = Command::new(FATHOM)
        .args(["run", "-"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut output = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut ask = |lines: &str| {
        writeln!(input, "{lines}\nshow").unwrap();
        output.next().unwrap().unwrap()
    };
    assert!(
        ask("cartridge sea-duel\nseed 3")
            .starts_with(r#"{"tick":0,"ready":true,"over":false,"lcd":[""#)
    );
    let shown: Value = serde_json::from_str(&ask("press GO MOVE-E")).unwrap();
    let found = [
        &shown["tick"],
        &shown["lcd"][7],
        &shown["led"],
        &shown["lamps"],
        &shown["facts"]["ship.x"],
        &shown["facts"]["turn"],
    ];
    assert_eq!(json!(found), json!([4, ".......###......", "001817", "E", 7, "ship"]));
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn test_blesses_a_golden_and_shows_a_difference_side_by_side() {
    let folder = Folder::with(&[("a.tape", "cartridge sea-duel\nseed 3\npress GO\nshow")]);
    assert!(folder.run("fathom test .").2.contains("--bless writes it"));
    assert_eq!(folder.run("fathom test . --bless && fathom test a.tape").0, 0);
    let (status, results, messages) =
        folder.run("sed -i 's/seed 3/seed 1/' a.tape; fathom test a.tape");
    assert_eq!((status, results.as_str()), (1, "FAILED  a.tape\n0 passed, 1 failed\n"));
    assert!(messages.starts_with("fathom: a.tape:4: show differs from a.golden"), "{messages}");
    assert!(messages.contains("  ......#.........            ................  <\n"), "{messages}");
}

#[test]
fn a_reworded_prompt_fails_a_golden_unless_that_is_of_version_1() {
    let folder = Folder::with(&[("a.tape", "cartridge sea-duel\nseed 3\npress GO\nshow")]);
    folder.run("fathom test . --bless; sed -i 's/^prompt .*/prompt Other words./' a.golden");
    assert_eq!(folder.run("fathom test a.tape").0, 1);
    let (status, _, messages) = folder.run("sed -i /^fathom-golden/d a.golden; fathom test a.tape");
    assert!(status == 0 && messages.contains("1 of its prompts have been reworded"), "{messages}");
    let (status, _, messages) = folder.run("sed -i '1i fathom-golden 3' a.golden; fathom test .");
    assert!(status != 0 && messages.contains("a.golden:1: this golden is version 3"), "{messages}");
}

#[test]
fn list_names_the_keys_and_options() {
    let folder = Folder::with(&[]);
    let cartridge = folder.json("fathom list Sea-Duel --json");
    let names = |list: &str| {
        cartridge[list]
            .as_array()
            .unwrap()
            .iter()
            .map(|item| item["name"].as_str().unwrap())
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(
        names("keys"),
        "MOVE-N MOVE-E GAME MOVE-W MOVE-S GO FIRE-N FIRE-E SKILL FIRE-W FIRE-S CLEAR"
    );
    assert!(names("options").starts_with("players seat.ship seat.sub"));
    assert_eq!(folder.json("fathom list --json")[0], cartridge);
    assert!(folder.run("fathom list").1.contains("ending=classic"));
}

#[test]
fn the_arena_counts_each_game_once_on_any_number_of_cores() {
    let folder = Folder::with(&[]);
    let arena = |more: &str| {
        let report = folder.json(&format!("{more} --set ending=points --json"));
        assert_eq!(
            (&report["illegal"], report["slowest_decision_ms"].as_array().unwrap().len()),
            (&json!(0), 2)
        );
        [&report["wins"][0], &report["wins"][1], &report["draws"]]
            .map(|count| count.as_u64().unwrap())
    };
    let all = arena("fathom arena sea-duel cpu1 cpu2 --games 20 --seed 5");
    assert_eq!(all.iter().sum::<u64>(), 20);
    assert_eq!(
        arena("RAYON_NUM_THREADS=1 fathom arena sea-duel cpu1 cpu2 --games 20 --seed 5"),
        all
    );
    // The second game has the next seed, with the players the other way round.
    let first = arena("fathom arena sea-duel cpu1 cpu2 --games 1 --seed 5");
    let rest = arena("fathom arena sea-duel cpu2 cpu1 --games 19 --seed 6");
    assert_eq!([first[0] + rest[1], first[1] + rest[0], first[2] + rest[2]], all);
    assert!(folder.run("fathom arena sea-duel cpu1 random --games 4").1.contains("95% interval"));
}
