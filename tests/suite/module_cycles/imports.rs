//! Which of a crate's top-level modules name which others, read from its source.
//!
//! The source is read as tokens, so macros' arguments count, and comments and strings do not.
//! Modules under `#[cfg(test)]` are left out, because a test may use anything.

use std::collections::{BTreeMap, BTreeSet};
use std::iter::Peekable;
use std::path::Path;

use proc_macro2::{Delimiter, TokenStream, TokenTree, token_stream};

/// Each top-level module, with the others that it uses.
pub type Graph = BTreeMap<String, BTreeSet<String>>;

type Tokens = Peekable<token_stream::IntoIter>;

/// A path in the source. A `use` with braces gives one for each of its leaves.
struct Mention {
    /// The module that it is written in. The crate's root is empty.
    module: Vec<String>,
    segments: Vec<String>,
    /// The name after `as`, or else the last segment.
    name: String,
    is_import: bool,
}

#[derive(Default)]
struct Source {
    top_level_modules: BTreeSet<String>,
    mentions: Vec<Mention>,
}

/// The graph of the crate whose root is this file.
pub fn graph(root: &Path) -> Graph {
    let mut source = Source::default();
    source.scan(tokens_of(root), &[], root.parent().unwrap());
    let mut graph = Graph::new();
    for mention in &source.mentions {
        if let Some(user) = mention.module.first()
            && let Some(name) = mention.name_in_root()
        {
            let others = source.modules_behind(name).into_iter().filter(|used| used != user);
            graph.entry(user.clone()).or_default().extend(others);
        }
    }
    graph
}

impl Source {
    /// Reads the code of a module, whose submodules' files are in `folder`.
    fn scan(&mut self, code: TokenStream, module: &[String], folder: &Path) {
        let mut tokens = code.into_iter().peekable();
        let mut is_for_tests = false;
        while let Some(token) = tokens.peek().cloned() {
            match token {
                TokenTree::Ident(word) if word == "mod" => {
                    let name = tokens.nth(1).unwrap().to_string();
                    let body = tokens.next().unwrap();
                    if !std::mem::take(&mut is_for_tests) {
                        self.scan_submodule(&name, body, module, folder);
                    }
                }
                TokenTree::Ident(word) => {
                    let is_import = word == "use";
                    if is_import {
                        tokens.next();
                    }
                    for (segments, name) in paths(&mut tokens, Vec::new(), is_import) {
                        self.mentions.push(Mention {
                            module: module.into(),
                            segments,
                            name,
                            is_import,
                        });
                    }
                }
                TokenTree::Group(group) => {
                    tokens.next();
                    let text = group.to_string().replace(' ', "");
                    is_for_tests |= text == "[cfg(test)]" || text.starts_with("[cfg(all(test,");
                    is_for_tests &= group.delimiter() != Delimiter::Brace;
                    self.scan(group.stream(), module, folder);
                }
                other => {
                    tokens.next();
                    is_for_tests &= !is(&other, ";");
                }
            }
        }
    }

    fn scan_submodule(&mut self, name: &str, body: TokenTree, parent: &[String], folder: &Path) {
        if parent.is_empty() {
            self.top_level_modules.insert(name.into());
        }
        let folder = folder.join(name);
        let code = match body {
            TokenTree::Group(inline) => inline.stream(),
            _ if folder.join("mod.rs").is_file() => tokens_of(&folder.join("mod.rs")),
            _ => tokens_of(&folder.with_extension("rs")),
        };
        self.scan(code, &[parent, &[name.into()]].concat(), &folder);
    }

    /// The top-level modules that a name in the crate's root may come from.
    fn modules_behind(&self, name: &str) -> BTreeSet<String> {
        if name == "*" {
            return self.top_level_modules.clone();
        }
        if self.top_level_modules.contains(name) {
            return BTreeSet::from([name.into()]);
        }
        let by_name = self.reexporting(name);
        if by_name.is_empty() { self.reexporting("*") } else { by_name }
    }

    /// The top-level modules from which the root imports a name.
    fn reexporting(&self, name: &str) -> BTreeSet<String> {
        self.mentions
            .iter()
            .filter(|mention| mention.is_import && mention.module.is_empty())
            .filter(|mention| mention.name == name)
            .filter_map(|mention| self.top_level_modules.get(mention.name_in_root()?).cloned())
            .collect()
    }
}

impl Mention {
    /// What it names in the crate's root, if it leads through there.
    fn name_in_root(&self) -> Option<&str> {
        let mut depth = self.module.len();
        for segment in &self.segments {
            match segment.as_str() {
                "crate" => depth = 0,
                "super" => depth = depth.saturating_sub(1),
                "self" => {}
                name => return (depth == 0).then_some(name),
            }
        }
        None
    }
}

/// Reads a path, or a tree of them. Returns each with the name that it would be imported by.
fn paths(
    tokens: &mut Tokens,
    mut segments: Vec<String>,
    is_import: bool,
) -> Vec<(Vec<String>, String)> {
    loop {
        match tokens.peek().cloned() {
            Some(TokenTree::Group(group)) if is_import => {
                tokens.next();
                let mut branches = group.stream().into_iter().peekable();
                let mut found = Vec::new();
                while branches.peek().is_some() {
                    found.extend(paths(&mut branches, segments.clone(), true));
                    branches.next();
                }
                return found;
            }
            Some(token) if matches!(token, TokenTree::Ident(_)) || is(&token, "*") => {
                tokens.next();
                segments.push(token.to_string());
            }
            _ => break,
        }
        let has_more = take(tokens, ":") && take(tokens, ":");
        if !has_more {
            break;
        }
    }
    let name = if is_import && take(tokens, "as") {
        tokens.next().map(|alias| alias.to_string())
    } else {
        segments.iter().rfind(|segment| *segment != "self").cloned()
    };
    vec![(segments, name.unwrap_or_default())]
}

fn is(token: &TokenTree, text: &str) -> bool {
    !matches!(token, TokenTree::Group(_)) && token.to_string() == text
}

fn take(tokens: &mut Tokens, text: &str) -> bool {
    tokens.next_if(|token| is(token, text)).is_some()
}

fn tokens_of(file: &Path) -> TokenStream {
    let text = std::fs::read_to_string(file);
    text.unwrap_or_else(|cause| panic!("{}: {cause}", file.display())).parse().unwrap()
}
