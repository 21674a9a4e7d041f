//! Images in Intel HEX, as assemblers write them and chip programmers take them.

use fathom_cartridges::image::{Chip, Image};
use ihex::Record;

use crate::Error;
use crate::text::Lines;

const BYTES_A_RECORD: usize = 16;

/// Every byte of an image.
pub fn write(image: &Image) -> String {
    let record = |(value, offset): (&[u8], u16)| Record::Data { offset, value: value.into() };
    let data = image.rom().chunks(BYTES_A_RECORD).zip((0..).step_by(BYTES_A_RECORD)).map(record);
    let records: Vec<Record> = data.chain([Record::EndOfFile]).collect();
    ihex::create_object_file_representation(&records).unwrap_or_default()
}

/// The lines of some bytes, if those are text with a record in it. A raw image is not.
pub(super) fn lines_in(bytes: &[u8]) -> Option<Vec<String>> {
    let lines = Lines::new(std::io::Cursor::new(bytes.to_vec())).all().ok()?;
    let is_a_record = |line: &String| {
        let digits = line.trim().strip_prefix(':').unwrap_or_default();
        digits.len() >= 10 && digits.chars().all(|digit| digit.is_ascii_hexdigit())
    };
    lines.iter().any(is_a_record).then_some(lines)
}

/// Bytes that no record gives are 0. The image is an 8021's if it starts where that does and fits.
pub(super) fn read(lines: &[String]) -> Result<Image, Error> {
    let mut rom = vec![None; Chip::Tms1100.rom_size()];
    for (number, line) in (1..).zip(lines) {
        let refuse = |cause: String| Err(Error::bad_input(cause).on_line(number));
        let line = line.trim();
        // A title may stand before the first record.
        if line.is_empty() || (!line.starts_with(':') && rom.iter().all(Option::is_none)) {
            continue;
        }
        match Record::from_record_string(line) {
            Ok(Record::Data { offset, value }) => {
                let Some(cells) = rom.get_mut(offset.into()..usize::from(offset) + value.len())
                else {
                    return refuse("this record lies past the 2048 bytes of a ROM".into());
                };
                if cells.iter().zip(&value).any(|(cell, byte)| cell.is_some_and(|old| old != *byte))
                {
                    return refuse("this record gives an address a second value".into());
                }
                for (cell, byte) in cells.iter_mut().zip(value) {
                    *cell = Some(byte);
                }
            }
            Ok(Record::EndOfFile) => return image_of(&rom),
            Ok(Record::ExtendedSegmentAddress(1..) | Record::ExtendedLinearAddress(1..)) => {
                return refuse("this record leads past the 2048 bytes of a ROM".into());
            }
            Ok(_) => {}
            Err(cause) => return refuse(format!("this is no record of Intel HEX: {cause}")),
        }
    }
    Err(Error::bad_input("this Intel HEX is cut short: it has no end record").on_line(lines.len()))
}

fn image_of(rom: &[Option<u8>]) -> Result<Image, Error> {
    let (low, high) = rom.split_at(Chip::I8021.rom_size());
    let is_for_the_8021 = low[0].is_some() && high.iter().all(Option::is_none);
    let used = if is_for_the_8021 { low } else { rom };
    let bytes: Vec<u8> = used.iter().map(|byte| byte.unwrap_or(0)).collect();
    let image = Image::new(&bytes).filter(|_| rom.iter().any(Option::is_some));
    image.ok_or_else(|| Error::bad_input("this Intel HEX holds no data"))
}
