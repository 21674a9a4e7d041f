//! The docs say what the code does.

use std::collections::BTreeSet;

use fathom_cartridges::shelf;
use fathom_machine::{Machine, Seat, Viewer};

use crate::command_line::Folder;
use crate::fixture;

fn read(path: &str) -> String {
    std::fs::read_to_string(fixture("..").join(path)).unwrap()
}

#[test]
fn the_tutorials_code_is_the_examples() {
    let tutorial = read("docs/cartridges.md");
    let example = ["main", "tests"]
        .map(|name| read(&format!("examples/hot-and-cold/src/{name}.rs")))
        .concat();
    let blocks: Vec<&str> =
        tutorial.split("```rust\n").skip(1).filter_map(|rest| rest.split("```").next()).collect();
    assert!(blocks.len() >= 5);
    for block in blocks {
        assert!(example.contains(block), "{block}");
    }
}

#[test]
fn each_games_page_names_every_field_of_its_view() {
    for spec in shelf().cartridges() {
        let mut machine = Machine::new(spec.clone(), spec.options.clone(), 0);
        let Some(game) = machine.start_match() else { continue };
        let page = read(&format!("docs/{}.md", spec.name));
        for field in game.view(Viewer::Seat(Seat(0))).as_object().unwrap().keys() {
            assert!(page.contains(&format!("`{field}`")), "{field} of {}", spec.name);
        }
    }
}

#[test]
fn every_command_has_help_with_an_example_and_is_completed_and_in_the_manual() {
    let folder = Folder::with(&[]);
    let help = folder.run("fathom --help").1;
    let script = folder.run("fathom completions bash | tee script; bash -n script || exit 9");
    let commands = help
        .split("Commands:\n")
        .nth(1)
        .unwrap()
        .lines()
        .map_while(|line| line.split_whitespace().next());
    for command in commands.filter(|&command| command != "help") {
        assert!(
            folder
                .run(&format!("fathom {command} --help"))
                .1
                .contains(&format!("\n  fathom {command} ")),
            "{command}"
        );
        assert!(script.0 == 0 && script.1.contains(&format!("fathom,{command})")), "{command}");
    }
    let page = folder.run("fathom man-pages man && cat man/fathom-record.1").1;
    assert!(page.contains(r"\-\-view") && page.contains(r"fathom record sea\-duel"), "{page}");
    assert!(page.contains(".SH EXAMPLES\n"), "{page}");
    assert!(!folder.run("cat man/*").1.contains("EXTRA"));
    assert!(help.contains("fathom record sea-duel -o demo.gif"), "{help}");
    assert_eq!(folder.run("fathom --version").1, format!("fathom {}\n", env!("CARGO_PKG_VERSION")));
}

/// A bot's author must be able to find every announcement that is listed.
#[test]
fn captain_sonars_page_lists_just_the_events_that_a_log_can_hold() {
    let page = read("docs/captain-sonar.md");
    let row = page.lines().find(|line| line.starts_with("| `log`")).unwrap();
    let list = row.split("Each `event` is").nth(1).unwrap();
    let outside_brackets: String = list.split(['(', ')']).step_by(2).collect();
    let listed: BTreeSet<String> =
        outside_brackets.split('`').skip(1).step_by(2).map(Into::into).collect();

    let mut heard = BTreeSet::new();
    for seed in 0..12 {
        let mode = if seed % 2 == 0 { "realtime" } else { "turns" };
        let spec = shelf().find("captain-sonar").unwrap().clone();
        let mut options = spec.options.clone();
        options.set("mode", mode).unwrap();
        options.set("players", "random,cpu1").unwrap();
        let mut machine = Machine::new(spec, options, seed);
        let game = machine.start_match().unwrap();
        while game.outcome().is_none() {
            for request in game.requests() {
                game.answer(request.seat, &game.thinker(&request)()).unwrap();
            }
            game.skip_ahead();
        }
        let view = game.view(Viewer::Public);
        heard.extend(
            view["log"]
                .as_array()
                .unwrap()
                .iter()
                .map(|event| event["event"].as_str().unwrap().to_owned()),
        );
    }
    assert_eq!(listed, heard);
}
