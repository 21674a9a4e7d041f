//! What people and word processors type that TOML does not take, put as TOML wants it.

use fathom_tools::Error;

/// The text with the same lines, and a slip for each word that lacked its quotes and each title.
pub(super) fn tidied(text: &str) -> (String, Vec<Error>) {
    let mut tidy = String::new();
    let mut slips = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        let line = tidy_line(line, |advice| slips.push(Error::bad_input(advice).on_line(number)));
        tidy.extend([&line, "\n"]);
    }
    (tidy, slips)
}

fn tidy_line(line: &str, slip: impl FnOnce(String)) -> String {
    let Some((name, rest)) = line.split_once('=').filter(|(name, _)| !name.contains('#')) else {
        return tidy_line_without_a_value(line, slip);
    };
    let name = straightened(name);
    let spaces = &rest[..rest.len() - rest.trim_start().len()];
    let start = format!("{name}={}", straightened(spaces));
    let rest = rest.trim_start();
    // Curly quotes inside straight ones are the user's own text.
    if ['"', '\''].into_iter().any(|quote| rest.starts_with(quote) && rest[1..].contains(quote)) {
        return start + rest;
    }
    let word = rest.split('#').next().unwrap_or_default().trim_end();
    let comment = &rest[word.len()..];
    if word.eq_ignore_ascii_case("true") || word.eq_ignore_ascii_case("false") {
        start + &word.to_lowercase() + comment
    } else if word.starts_with(char::is_alphabetic) && !word.contains(['"', '\\']) {
        slip(format!("a word needs quotes: write {:.40} = \"{word:.40}\"", name.trim()));
        format!("{start}\"{word}\"{comment}")
    } else {
        start + &straightened(rest)
    }
}

/// TOML would take a title for the start of a name, and lose the next line too.
fn tidy_line_without_a_value(line: &str, slip: impl FnOnce(String)) -> String {
    if line.trim_start().starts_with('#') {
        line.into()
    } else if line.trim_start().starts_with(char::is_alphanumeric) {
        slip("a setting needs = and a value; start the line with # if it is a note".into());
        format!("# {line}")
    } else {
        straightened(line)
    }
}

fn straightened(text: &str) -> String {
    text.replace(['“', '”', '„'], "\"").replace(['‘', '’'], "'").replace('\u{a0}', " ")
}
