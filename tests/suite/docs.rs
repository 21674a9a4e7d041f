//! The docs say what the code does.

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
fn every_command_has_help_with_an_example_and_is_completed() {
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
    assert!(help.contains("fathom record sea-duel -o demo.gif"), "{help}");
    assert_eq!(folder.run("fathom --version").1, format!("fathom {}\n", env!("CARGO_PKG_VERSION")));
}
