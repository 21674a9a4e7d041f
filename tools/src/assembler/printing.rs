//! An image as text: a disassembly, or a listing beside its source.

use std::fmt::Write;

use fathom_cartridges::image::listing::Listing;
use fathom_cartridges::image::opcodes::PAGE;
use fathom_cartridges::image::{Chip, Image};

const BYTES_A_ROW: usize = 4;

/// Source that assembles back to the image, with a label wherever a branch lands on an instruction.
pub fn disassemble(image: &Image) -> String {
    let chip = image.chip();
    let mut source =
        format!("        cpu {}\n", if chip == Chip::Tms1100 { "tms1100" } else { "8021" });
    for line in Listing::of_image(image, 0).lines {
        let address = line.addresses.start;
        if chip == Chip::Tms1100 && address % PAGE == 0 {
            writeln!(source, "\n        page {}", address / PAGE).ok();
        }
        let offset = chip.offset(address);
        writeln!(source, "{:28}; {offset:03x} {:02x}", line.text, image.rom()[offset]).ok();
    }
    source
}

/// Each line with its number, its address, its offset in the image and its bytes, and then every
/// name with its value.
pub fn listing(image: &Image, listing: &Listing) -> String {
    let chip = image.chip();
    let mut text = String::from(" Line  Address  Offset  Bytes        Source\n");
    let mut file = None;
    for line in &listing.lines {
        if file.replace(&line.file) != Some(&line.file) {
            writeln!(text, "{:37}; In {}", "", line.file).ok();
        }
        let offsets: Vec<usize> =
            line.addresses.clone().map(|address| chip.offset(address)).collect();
        let mut rows = offsets.chunks(BYTES_A_ROW).map(|row| {
            let bytes: Vec<String> =
                row.iter().map(|&at| format!("{:02X}", image.rom()[at])).collect();
            format!("{:03X}      {:03X}     {}", chip.address(row[0]), row[0], bytes.join(" "))
        });
        let first =
            format!("{:5}  {:30}{}", line.number, rows.next().unwrap_or_default(), line.text);
        writeln!(text, "{}", first.trim_end()).ok();
        for row in rows {
            writeln!(text, "{:7}{row}", "").ok();
        }
    }
    text.push('\n');
    for (name, value) in &listing.symbols {
        writeln!(text, "{name:24} ${:04X}  {value}", *value as u16).ok();
    }
    text
}
