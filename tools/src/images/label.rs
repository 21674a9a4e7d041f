//! Label files: `game.cfg` gives `game.bin` its title, its keys and its wiring.

use std::io::Cursor;

use fathom_cartridges::image::Label;
use fathom_machine::UnknownName;

use crate::Error;
use crate::text::Lines;

/// The limit on a label file, in bytes.
pub const LARGEST_FILE: u64 = 64 << 10;
/// The limit on a title or on what a key says, in characters.
pub const LONGEST_WORDS: usize = 40;
const COMMENT_SIGNS: [char; 2] = ['#', ';'];
const QUOTES: [(char, char); 6] =
    [('"', '"'), ('“', '”'), ('„', '“'), ('”', '”'), ('\'', '\''), ('‘', '’')];

/// Words as a label can show them.
pub(super) fn shortened(words: &str) -> String {
    let printable = words.chars().map(|letter| if letter.is_control() { ' ' } else { letter });
    printable.take(LONGEST_WORDS).collect()
}

/// The lines of a label file that is in memory.
pub(super) fn lines_in(bytes: &[u8]) -> Result<Vec<String>, Error> {
    check_size(bytes.len() as u64)?;
    Lines::new(Cursor::new(bytes.to_vec())).all()
}

pub(super) fn check_size(size: u64) -> Result<(), Error> {
    if size > LARGEST_FILE {
        return Err(Error::bad_input("a label is at most 64 kB"));
    }
    Ok(())
}

/// Changes a label by the lines of a file.
pub(super) fn apply(label: &mut Label, lines: &[String]) -> Result<(), Error> {
    for (number, line) in (1..).zip(lines) {
        apply_line(label, line.trim()).map_err(|error| error.on_line(number))?;
    }
    Ok(())
}

#[derive(Clone, Copy)]
enum Setting {
    Title,
    Wiring,
    Key(usize),
}

fn apply_line(label: &mut Label, line: &str) -> Result<(), Error> {
    let is_a_heading = line.starts_with('[') && line.ends_with(']');
    if line.is_empty() || line.starts_with(COMMENT_SIGNS) || is_a_heading {
        return Ok(());
    }
    let (name, value) =
        line.split_once(['=', ':']).ok_or_else(|| Error::bad_input("expected NAME = VALUE"))?;
    let name = name.trim();
    let wiring = ["clock", "pla", "paddle"].map(|name| (name.to_owned(), Setting::Wiring));
    let keys = (0..12).map(|key| (format!("key{}", key + 1), Setting::Key(key)));
    let settings = [("title".to_owned(), Setting::Title)].into_iter().chain(wiring).chain(keys);
    let words = words_of(value.trim());
    match UnknownName::look_up("setting", name, settings).map_err(Error::bad_input)? {
        Setting::Title => label.title = shortened(words),
        Setting::Key(key) => label.keys[key] = (!words.is_empty()).then(|| shortened(words)),
        Setting::Wiring => {
            let word = words.split(COMMENT_SIGNS).next().unwrap_or_default().trim();
            label.options.set(name, word).map_err(Error::bad_input)?;
            label.is_table_known |= name.eq_ignore_ascii_case("pla");
        }
    }
    Ok(())
}

/// The text of a label file with new words for some keys, which are counted from 0. Every other
/// line stays as it is, and so does a comment on a line that changes.
pub fn with_keys(lines: &[String], keys: &[(usize, String)]) -> String {
    let mut lines = lines.to_vec();
    for (key, words) in keys {
        let name = format!("key{}", key + 1);
        // In quotes, no sign in the words can be taken for a comment.
        let new = format!("{name} = \"{}\"", shortened(words).replace('"', "”"));
        let old = lines.iter_mut().rev().find_map(|line| {
            let (own, value) = line.split_once(['=', ':'])?;
            let comment = comment_in(value.trim()).to_owned();
            own.trim().eq_ignore_ascii_case(&name).then_some((line, comment))
        });
        match old {
            Some((line, comment)) => *line = format!("{new}  {comment}").trim_end().into(),
            None => lines.push(new),
        }
    }
    lines.join("\n") + "\n"
}

/// What follows the words of a value, if that is a comment.
fn comment_in(value: &str) -> &str {
    let after = value.split_once(words_of(value)).map_or("", |(_, after)| after);
    after.find(COMMENT_SIGNS).map_or("", |at| &after[at..])
}

/// A value without its quotes or its comment. In bare words, a comment's sign has a space on
/// each side, so that `Player #1` stays whole.
fn words_of(value: &str) -> &str {
    if let Some(quoted) = QUOTES.into_iter().find_map(|quotes| within(quotes, value)) {
        return quoted;
    }
    let starts_a_comment = |&(at, _): &(usize, &str)| {
        (at == 0 || value[..at].ends_with(char::is_whitespace))
            && value[at + 1..].starts_with(char::is_whitespace)
    };
    let comment = value.match_indices(COMMENT_SIGNS).find(starts_a_comment);
    value[..comment.map_or(value.len(), |(at, _)| at)].trim_end().trim_matches('"')
}

/// What a pair of quotes holds, if nothing but a comment follows them.
fn within((open, close): (char, char), value: &str) -> Option<&str> {
    let rest = value.strip_prefix(open)?;
    rest.match_indices(close).find_map(|(at, _)| {
        let after = rest[at + close.len_utf8()..].trim_start();
        (after.is_empty() || after.starts_with(COMMENT_SIGNS)).then(|| &rest[..at])
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quotes_and_comments_come_off_and_nothing_else_does() {
        for (value, words) in [
            ("Serve  # go", "Serve"),
            ("Serve\t; go", "Serve"),
            ("Player #1", "Player #1"),
            ("Player #1 # the first", "Player #1"),
            ("#", "#"),
            ("# covered", ""),
            ("“My Game”", "My Game"),
            ("\"A # B\" #a comment", "A # B"),
            ("‘Captain’s Log’", "Captain’s Log"),
            ("'Tis mine", "'Tis mine"),
        ] {
            assert_eq!(words_of(value), words, "{value}");
        }
    }
}
