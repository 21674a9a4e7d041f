//! Reading text a line at a time. A byte order mark decides the encoding, and without one it is
//! UTF-8. Without the feature `native` it is always UTF-8: a browser has decoded it already, and the
//! decoder's tables would be a tenth of its download.

#[cfg(feature = "native")]
mod file;

use std::io::{self, BufRead, BufReader, Read};

use crate::Error;
#[cfg(feature = "native")]
pub use file::read_lines;

/// In characters.
const LONGEST_LINE: usize = 10_000;
/// UTF-16 without a byte order mark ends up here, as does any other file with a zero in it.
const NOT_TEXT: &str = "this is not a text file; if it is meant as one, save it as UTF-8";

/// Lines with any ending. It never waits for more than the line asked for, so it suits a pipe.
pub struct Lines {
    /// Already in UTF-8.
    source: Box<dyn BufRead>,
    after_carriage_return: bool,
    /// Of the line last read, from 1.
    pub number: usize,
}

impl Lines {
    /// The lines of any bytes.
    pub fn new(source: impl Read + 'static) -> Self {
        #[cfg(feature = "native")]
        let source = encoding_rs_io::DecodeReaderBytesBuilder::new()
            .encoding(Some(encoding_rs::UTF_8))
            .bom_override(true)
            .build(source);
        Self { source: Box::new(BufReader::new(source)), after_carriage_return: false, number: 0 }
    }

    /// `None` at the end.
    pub fn next_line(&mut self) -> Result<Option<String>, Error> {
        let number = self.number + 1;
        let line = self.read_line().map_err(|cause| Error::bad_input(cause).on_line(number))?;
        self.number += usize::from(line.is_some());
        Ok(line)
    }

    /// Every line that is left.
    pub fn all(mut self) -> Result<Vec<String>, Error> {
        std::iter::from_fn(|| self.next_line().transpose()).collect()
    }

    fn read_line(&mut self) -> io::Result<Option<String>> {
        let mut line = Vec::new();
        let mut characters = 0;
        for byte in (&mut self.source).bytes() {
            let byte = byte?;
            let after_carriage_return =
                std::mem::replace(&mut self.after_carriage_return, byte == b'\r');
            match byte {
                0 => return Err(io::Error::other(NOT_TEXT)),
                b'\n' if after_carriage_return => continue,
                b'\n' | b'\r' => return Ok(Some(text_of(&line))),
                _ => line.push(byte),
            }
            let continues_a_character = byte & 0b1100_0000 == 0b1000_0000;
            characters += usize::from(!continues_a_character);
            if characters > LONGEST_LINE {
                let cause = format!("the line is over {LONGEST_LINE} characters long");
                return Err(io::Error::other(cause));
            }
        }
        Ok((!line.is_empty()).then(|| text_of(&line)))
    }
}

/// Files that have been joined keep a byte order mark at each seam.
fn text_of(line: &[u8]) -> String {
    String::from_utf8_lossy(line).replace('\u{feff}', "")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(bytes: Vec<u8>) -> Result<Vec<String>, Error> {
        Lines::new(io::Cursor::new(bytes)).all()
    }

    fn in_utf16(text: &str) -> [Vec<u8>; 2] {
        [u16::to_le_bytes, u16::to_be_bytes]
            .map(|order| text.encode_utf16().flat_map(order).collect())
    }

    #[test]
    fn every_encoding_and_line_ending_reads_alike() {
        for ending in ["\n", "\r\n", "\r"] {
            let text = format!("one{ending}{ending}twö");
            let marked = format!("\u{feff}{text}");
            let [little, big] = in_utf16(&marked);
            for bytes in [little, big, marked.into_bytes(), text.into_bytes()] {
                assert_eq!(read(bytes).unwrap(), ["one", "", "twö"]);
            }
        }
    }

    #[test]
    fn utf16_without_a_mark_is_told_how_to_be_saved() {
        for bytes in in_utf16("cartridge sea-duel\n") {
            assert_eq!(read(bytes).unwrap_err().to_string(), format!("line 1: {NOT_TEXT}"));
        }
    }

    #[test]
    fn a_line_is_limited_by_its_characters_and_not_its_bytes() {
        let longest = "海".repeat(LONGEST_LINE);
        assert_eq!(read(longest.clone().into_bytes()).unwrap(), [longest]);
        let error = Lines::new(io::repeat(b'x')).next_line().unwrap_err();
        assert_eq!(error.to_string(), "line 1: the line is over 10000 characters long");
    }
}
