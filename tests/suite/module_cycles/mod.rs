//! No top-level module of any crate depends on itself by way of another.

mod imports;

use std::collections::{BTreeSet, VecDeque};
use std::path::{Path, PathBuf};
use std::process::Command;

use imports::Graph;

use crate::fixture;

/// The root file of every library and program in the workspace.
fn crate_roots() -> Vec<PathBuf> {
    let output = Command::new(env!("CARGO"))
        .args(["metadata", "--no-deps", "--offline", "--format-version=1"])
        .current_dir(fixture(".."))
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let metadata: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    let mut roots = Vec::new();
    for package in metadata["packages"].as_array().unwrap() {
        for target in package["targets"].as_array().unwrap() {
            if target["kind"][0] != "test" {
                roots.push(target["src_path"].as_str().unwrap().into());
            }
        }
    }
    roots
}

/// The shortest way from a module back to itself.
fn cycle_through<'a>(graph: &'a Graph, start: &'a str) -> Option<Vec<&'a str>> {
    let mut routes = VecDeque::from([vec![start]]);
    let mut seen = BTreeSet::new();
    while let Some(route) = routes.pop_front() {
        for next in graph.get(*route.last()?).into_iter().flatten() {
            if next == start {
                return Some(route);
            }
            if seen.insert(next) {
                routes.push_back([&route[..], &[next]].concat());
            }
        }
    }
    None
}

/// A cycle for each module that is in one. Each is written once, as `a -> b -> a`.
fn cycles(root: &Path) -> Vec<String> {
    let graph = imports::graph(root);
    let mut found = BTreeSet::new();
    for mut cycle in graph.keys().filter_map(|module| cycle_through(&graph, module)) {
        let first = (0..cycle.len()).min_by_key(|&place| cycle[place]).unwrap();
        cycle.rotate_left(first);
        cycle.push(cycle[0]);
        found.insert(cycle.join(" -> "));
    }
    found.into_iter().collect()
}

#[test]
fn no_crate_has_a_cycle_among_its_top_level_modules() {
    let roots = crate_roots();
    assert!(roots.iter().any(|root| root.ends_with("machine/src/lib.rs")), "{roots:?}");
    let mut report = Vec::new();
    for root in roots {
        for cycle in cycles(&root) {
            report.push(format!("{}: {cycle}", root.display()));
        }
    }
    assert!(report.is_empty(), "\n{}", report.join("\n"));
}

/// The cycles in a crate where `a` uses `b`, and `b::inner` holds this code.
fn cycles_with(code: &str) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("b")).unwrap();
    for (file, text) in [
        ("lib.rs", "mod a; mod b; mod c {} pub use {a::{One, Two as Alias}, c::Other};"),
        ("a.rs", "use crate::b::Thing;"),
        ("b/mod.rs", "mod inner;"),
        ("b/inner.rs", code),
    ] {
        std::fs::write(folder.path().join(file), text).unwrap();
    }
    cycles(&folder.path().join("lib.rs"))
}

#[test]
fn a_cycle_is_found_however_it_is_written() {
    for code in [
        "use crate::a;",
        "use crate::{c, a::One};",
        "use crate::{c::{self, Other}, One};",
        "use {std::fmt, crate::Alias};",
        "use crate::*;",
        "use super::super::a::One;",
        "fn f(one: crate::One) {}",
        "fn f() { println!(\"{}\", crate::a::name()); }",
        "#[cfg(test)] use std::fmt; mod deeper { use crate::a; }",
    ] {
        assert_eq!(cycles_with(code), ["a -> b -> a"], "{code}");
    }
}

#[test]
fn comments_strings_tests_and_namesakes_make_no_cycle() {
    for code in [
        "use crate::{Other, c::a};",
        "use super::a;",
        "/// See [`crate::One`].\npub(crate) const NAME: &str = \"crate::a\"; // crate::a",
        "#[cfg(test)] mod tests { use crate::a; }",
    ] {
        assert_eq!(cycles_with(code), [""; 0], "{code}");
    }
}
