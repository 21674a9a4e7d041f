//! Reading text as people save it: UTF-8 or UTF-16, with or without a BOM, with any line ending.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use crate::Error;

const LONGEST_LINE: usize = 10_000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Encoding {
    Utf8,
    Utf16 { big_endian: bool },
}

/// Lines one at a time. It never reads past the end of a line, so it suits a pipe.
pub(crate) struct Lines {
    source: Box<dyn BufRead>,
    encoding: Option<Encoding>,
    after_carriage_return: bool,
    /// Of the line last read, from 1.
    pub number: usize,
}

impl Lines {
    pub fn new(source: impl Read + 'static) -> Self {
        let source = Box::new(BufReader::new(source));
        Self { source, encoding: None, after_carriage_return: false, number: 0 }
    }

    pub fn open(path: &Path, largest: u64) -> Result<Self, Error> {
        let unreadable = |cause| Error::unreadable(path.display(), &cause);
        let metadata = path.metadata().map_err(unreadable)?;
        if !metadata.is_file() || metadata.len() > largest {
            let size = if largest < 1 << 20 {
                format!("{} kB", largest >> 10)
            } else {
                format!("{} MB", largest >> 20)
            };
            return Err(Error::bad_input(format!("expected a text file of at most {size}"))
                .in_file(path.display()));
        }
        Ok(Self::new(File::open(path).map_err(unreadable)?.take(largest)))
    }

    pub fn next_line(&mut self) -> Result<Option<String>, Error> {
        let number = self.number + 1;
        let line = self.read_line().map_err(|cause| Error::bad_input(cause).on_line(number))?;
        self.number += usize::from(line.is_some());
        Ok(line)
    }

    fn read_line(&mut self) -> io::Result<Option<String>> {
        let encoding = match self.encoding {
            Some(encoding) => encoding,
            None => *self.encoding.insert(sniff(self.source.fill_buf()?)),
        };
        let mut units = Vec::new();
        loop {
            let Some(unit) = self.read_unit(encoding)? else {
                if units.is_empty() {
                    return Ok(None);
                }
                break;
            };
            let after_carriage_return =
                std::mem::replace(&mut self.after_carriage_return, unit == 13);
            match unit {
                0 => return Err(io::Error::other("this is not a text file")),
                10 if after_carriage_return => {}
                10 | 13 => break,
                _ if units.len() == LONGEST_LINE => {
                    return Err(io::Error::other(format!(
                        "the line is over {LONGEST_LINE} characters long"
                    )));
                }
                _ => units.push(unit),
            }
        }
        // Other encodings mostly turn up in comments, where a wrong letter does no harm.
        let line = match encoding {
            Encoding::Utf8 => {
                String::from_utf8_lossy(&units.iter().map(|&unit| unit as u8).collect::<Vec<_>>())
                    .into_owned()
            }
            Encoding::Utf16 { .. } => String::from_utf16_lossy(&units),
        };
        Ok(Some(line.replace('\u{feff}', "")))
    }

    fn read_unit(&mut self, encoding: Encoding) -> io::Result<Option<u16>> {
        let mut bytes = (&mut self.source).bytes();
        let Some(first) = bytes.next().transpose()? else { return Ok(None) };
        let Encoding::Utf16 { big_endian } = encoding else { return Ok(Some(first.into())) };
        let second =
            bytes.next().ok_or_else(|| io::Error::other("the UTF-16 text is cut short"))??;
        Ok(Some(u16::from_be_bytes(if big_endian { [first, second] } else { [second, first] })))
    }
}

/// Every line of a text file of at most `largest` bytes, whatever its encoding and line endings.
pub fn read_lines(path: &Path, largest: u64) -> Result<Vec<String>, Error> {
    let mut source = Lines::open(path, largest)?;
    let lines = std::iter::from_fn(|| source.next_line().transpose());
    lines.collect::<Result<_, _>>().map_err(|error| error.in_file(path.display()))
}

/// Without a BOM, UTF-16 gives itself away by the zero half of its first character.
fn sniff(start: &[u8]) -> Encoding {
    match start {
        [0xff, 0xfe, ..] | [1..=127, 0, ..] => Encoding::Utf16 { big_endian: false },
        [0xfe, 0xff, ..] | [0, 1..=127, ..] => Encoding::Utf16 { big_endian: true },
        _ => Encoding::Utf8,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(bytes: Vec<u8>) -> Result<Vec<String>, Error> {
        let mut lines = Lines::new(io::Cursor::new(bytes));
        std::iter::from_fn(|| lines.next_line().transpose()).collect()
    }

    #[test]
    fn every_encoding_and_line_ending_reads_alike() {
        for (bom, ending) in
            ["", "\u{feff}"].into_iter().flat_map(|b| ["\n", "\r\n", "\r"].map(|e| (b, e)))
        {
            let text = format!("{bom}one{ending}{ending}twö");
            let little = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let big = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
            for bytes in [little, big, text.into_bytes()] {
                assert_eq!(read(bytes).unwrap(), ["one", "", "twö"]);
            }
        }
    }

    #[test]
    fn an_endless_line_is_refused() {
        let error = Lines::new(io::repeat(b'x')).next_line().unwrap_err();
        assert_eq!(error.to_string(), "line 1: the line is over 10000 characters long");
    }
}
