//! What a cartridge writes down to be saved: lines of a name and some words.
//!
//! Words are read back in lower case, and whoever reads them must expect anything.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::FileFault;

/// Named lines, in order. A name may repeat. It prints as the lines of a save.
#[derive(Clone, Debug, Default)]
pub struct Ledger(Vec<Line>);

#[derive(Clone, Debug)]
struct Line {
    /// In the file that it was read from.
    number: usize,
    name: String,
    words: String,
}

/// One line of a [`Ledger`], to be read a word at a time. Its faults name the line.
#[derive(Clone, Debug)]
pub struct Entry<'a> {
    line: &'a Line,
    unread: &'a str,
}

impl Ledger {
    /// Adds a line. The name has no spaces, and the words no line break.
    pub fn put(&mut self, name: &str, words: impl Display) {
        self.0.push(Line { number: 0, name: name.into(), words: words.to_string() });
    }

    /// Adds a line with a word for each item.
    pub fn put_list(&mut self, name: &str, items: impl IntoIterator<Item = impl Display>) {
        let words: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
        self.put(name, words.join(" "));
    }

    /// Adds the lines of another ledger, each named `PREFIX.NAME`.
    pub fn put_part(&mut self, prefix: &str, part: Self) {
        let renamed = |line: Line| Line { name: format!("{prefix}.{}", line.name), ..line };
        self.0.extend(part.0.into_iter().map(renamed));
    }

    /// Takes out every line with a name.
    pub fn remove(&mut self, name: &str) {
        self.0.retain(|line| line.name != name);
    }

    /// Adds a line of a file, given its number.
    pub fn read_line(&mut self, number: usize, text: &str) {
        let text = text.to_lowercase();
        let mut words = text.split_whitespace();
        if let Some(name) = words.next() {
            let words = words.collect::<Vec<_>>().join(" ");
            self.0.push(Line { number, name: name.into(), words });
        }
    }

    /// The lines that [`put_part`](Self::put_part) added under a prefix.
    pub fn part(&self, prefix: &str) -> Self {
        let within = |line: &Line| {
            let name = line.name.strip_prefix(prefix)?.strip_prefix('.')?.into();
            Some(Line { name, ..line.clone() })
        };
        Self(self.0.iter().filter_map(within).collect())
    }

    /// Every line with a name.
    pub fn all<'a>(&'a self, name: &str) -> impl Iterator<Item = Entry<'a>> {
        let named = self.0.iter().filter(move |line| line.name == name);
        named.map(|line| Entry { line, unread: &line.words })
    }

    /// The first line with a name, if there is one.
    pub fn find(&self, name: &str) -> Option<Entry<'_>> {
        self.all(name).next()
    }

    /// The first line with a name. It is a fault if there is none.
    pub fn need(&self, name: &str) -> Result<Entry<'_>, FileFault> {
        let line = self.0.last().map_or(1, |line| line.number);
        self.find(name).ok_or_else(|| FileFault::new(line, format!("no line gives `{name}`")))
    }
}

impl Display for Ledger {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|Line { name, words, .. }| {
            writeln!(f, "{name}{}{words}", if words.is_empty() { "" } else { " " })
        })
    }
}

impl<'a> Entry<'a> {
    /// The next word.
    pub fn word<T: FromStr>(&mut self) -> Result<T, FileFault> {
        let (word, unread) = self.unread.split_once(' ').unwrap_or((self.unread, ""));
        self.unread = unread;
        word.parse().map_err(|_| match word {
            "" => self.fault("a word is missing"),
            _ => self.fault(format!("\"{}\" does not belong here", shown(word))),
        })
    }

    /// The next word, as a number in a range.
    pub fn number<T: FromStr + PartialOrd + Display>(
        &mut self,
        range: RangeInclusive<T>,
    ) -> Result<T, FileFault> {
        match self.word()? {
            number if range.contains(&number) => Ok(number),
            number => Err(self.fault(format!(
                "{number} is not from {} to {}",
                range.start(),
                range.end()
            ))),
        }
    }

    /// The item that the next word names.
    pub fn one_of<'name, T>(
        &mut self,
        items: impl IntoIterator<Item = (T, &'name str)>,
    ) -> Result<T, FileFault> {
        let word: String = self.word()?;
        let named = items.into_iter().find(|item| item.1 == word).map(|item| item.0);
        named.ok_or_else(|| self.fault(format!("\"{}\" does not belong here", shown(&word))))
    }

    /// Reads what is left, an item at a time. `item` must take at least one word.
    pub fn list<T>(
        &mut self,
        mut item: impl FnMut(&mut Self) -> Result<T, FileFault>,
    ) -> Result<Vec<T>, FileFault> {
        std::iter::from_fn(|| (!self.unread.is_empty()).then(|| item(self))).collect()
    }

    /// The words that have not been read.
    pub fn rest(&self) -> &'a str {
        self.unread
    }

    /// A fault on this line.
    pub fn fault(&self, cause: impl Display) -> FileFault {
        FileFault::new(self.line.number, format!("{}: {cause}", self.line.name))
    }
}

fn shown(word: &str) -> String {
    word.chars().take(30).flat_map(char::escape_debug).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_put_reads_back_in_any_case_and_a_fault_names_its_line() {
        let (mut ledger, mut part, mut read) = <[Ledger; 3]>::default().into();
        ledger.put("turn", 7);
        part.put_list("dots", [1, 2, 300]);
        ledger.put_part("blue", part);
        for (number, line) in (5..).zip(ledger.to_string().lines()) {
            read.read_line(number, &line.to_uppercase().replace(' ', " \t"));
        }
        assert_eq!(read.need("turn").unwrap().number(1..=9), Ok(7));
        let blue = read.part("blue");
        assert_eq!(blue.need("dots").unwrap().list(Entry::word), Ok(vec![1, 2, 300]));
        let fault = blue.need("dots").unwrap().list(|entry| entry.number(0..=9)).unwrap_err();
        assert_eq!(fault.to_string(), "line 6: dots: 300 is not from 0 to 9");
        assert_eq!(read.need("dots").unwrap_err().to_string(), "line 6: no line gives `dots`");
    }
}
