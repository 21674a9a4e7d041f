//! `fathom asm`, `disasm` and `trace`.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use anyhow::Context;
use fathom_cartridges::image::{Chip, Console};
use fathom_machine::{Lcd, Piezo, Shelf};
use fathom_tools::assembler::{self, Settings};
use fathom_tools::{AtomicFile, Error, Playback, Step, images};

use super::arguments::{self, Cpu};
use super::{advise_on_choosing, assign, output, print, tell};

/// How many instructions of an image are traced, unless the user says.
const USUAL_COUNT: u64 = 1000;
const UNWRITABLE: &str = "cannot write to standard output";

pub(super) fn asm(arguments: &arguments::Asm) -> anyhow::Result<()> {
    let settings = Settings {
        cpu: arguments
            .cpu
            .map(|cpu| if matches!(cpu, Cpu::Tms1100) { Chip::Tms1100 } else { Chip::I8021 }),
        fill: arguments.fill,
        include_folders: arguments.include_folders.clone(),
    };
    let assembly = assembler::build_file(&arguments.source, &settings)?;
    let inputs = assembly.files.clone();
    let (image, listing) = assembly.into_result()?;
    if !listing.warnings.is_empty() {
        tell(&assembler::render(&listing.warnings));
    }

    let output = &arguments.output;
    let is_hex = ["hex", "ihx"]
        .iter()
        .any(|one| output.extension().is_some_and(|own| own.eq_ignore_ascii_case(one)));
    let bytes = if is_hex { images::hex::write(&image).into_bytes() } else { image.rom().into() };
    // Both are written before either is put in place, so that a bad path leaves nothing changed.
    let mut drafts = vec![draft(output, &bytes, &inputs)?];
    if let Some(path) = &arguments.listing {
        if std::path::absolute(path).ok() == std::path::absolute(output).ok() {
            return Err(Error::bad_input("the listing and the image need a file each")
                .in_file(path.display())
                .into());
        }
        let inputs = [&inputs[..], std::slice::from_ref(output)].concat();
        drafts.push(draft(path, assembler::listing(&image, &listing).as_bytes(), &inputs)?);
    }
    for draft in drafts {
        draft.commit()?;
    }
    tell(&format!("wrote {}, {} bytes", output.display(), image.rom().len()));
    Ok(())
}

fn draft(path: &Path, bytes: &[u8], inputs: &[std::path::PathBuf]) -> Result<AtomicFile, Error> {
    output::prepare(path, inputs)?;
    let mut file = AtomicFile::create(path)?;
    file.write_all(bytes).map_err(|cause| Error::unwritable(path, &cause))?;
    Ok(file)
}

pub(super) fn disasm(arguments: &arguments::Disasm) -> anyhow::Result<()> {
    advise_on_choosing(&arguments.image);
    print(assembler::disassemble(&images::read(&arguments.image)?.0).trim_end())
}

pub(super) fn trace(shelf: &Shelf, arguments: &arguments::Trace) -> anyhow::Result<()> {
    let path = &arguments.image;
    let mut output = BufWriter::new(io::stdout().lock());
    if path.is_file() && !images::is_meant_as_one(path) {
        trace_tape(shelf, arguments, &mut output)?;
    } else {
        trace_image(arguments, &mut output)?;
    }
    output.flush().context(UNWRITABLE)
}

fn trace_image(arguments: &arguments::Trace, output: &mut impl Write) -> anyhow::Result<()> {
    advise_on_choosing(&arguments.image);
    let (image, mut label) = images::read(&arguments.image)?;
    assign(&mut label.options, &arguments.set)?;
    let mut console = Console::new(image, &label.options);
    for _ in 0..arguments.count.unwrap_or(USUAL_COUNT) {
        writeln!(output, "{}", console.trace_line()).context(UNWRITABLE)?;
        console.step();
        if console.is_frame_over() {
            console.finish_frame(&mut Lcd::default(), &mut Piezo::default());
        }
    }
    Ok(())
}

fn trace_tape(
    shelf: &Shelf,
    arguments: &arguments::Trace,
    output: &mut impl Write,
) -> anyhow::Result<()> {
    let refuse = |cause: &str| Error::bad_input(cause).in_file(arguments.image.display());
    if !arguments.set.is_empty() {
        return Err(refuse("a tape has its own options; --set is for an image").into());
    }
    let mut playback = Playback::open(shelf, &arguments.image)?;
    if playback.machine().trace().is_none() {
        return Err(refuse("only a tape that plays a cartridge image can be traced").into());
    }
    let mut left = arguments.count.unwrap_or(u64::MAX);
    while left > 0 {
        let lines = match playback.step()? {
            Step::Tick => playback.machine().trace().unwrap_or_default(),
            Step::End => break,
            _ => continue,
        };
        for line in lines.iter().take(left.try_into().unwrap_or(usize::MAX)) {
            writeln!(output, "{line}").context(UNWRITABLE)?;
            left -= 1;
        }
    }
    Ok(())
}
