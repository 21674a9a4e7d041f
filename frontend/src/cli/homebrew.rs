//! `fathom asm`, `disasm` and `trace`.

use std::io::{self, BufWriter, Write};

use anyhow::Context;
use fathom_cartridges::image::Console;
use fathom_machine::{Lcd, Piezo};
use fathom_tools::{AtomicFile, Error, assembler, images};

use super::{advise_on_choosing, arguments, assign, output, print, tell};

pub(super) fn asm(arguments: &arguments::Asm) -> anyhow::Result<()> {
    let image = assembler::assemble_file(&arguments.source)?;
    let output = &arguments.output;
    output::prepare(output, std::slice::from_ref(&arguments.source))?;
    let mut file = AtomicFile::create(output)?;
    file.write_all(image.rom()).map_err(|cause| Error::unwritable(output, &cause))?;
    file.commit()?;
    tell(&format!("wrote {}, {} bytes", output.display(), image.rom().len()));
    Ok(())
}

pub(super) fn disasm(arguments: &arguments::Disasm) -> anyhow::Result<()> {
    advise_on_choosing(&arguments.image);
    print(assembler::disassemble(&images::read(&arguments.image)?.0).trim_end())
}

pub(super) fn trace(arguments: &arguments::Trace) -> anyhow::Result<()> {
    advise_on_choosing(&arguments.image);
    let (image, mut label) = images::read(&arguments.image)?;
    assign(&mut label.options, &arguments.set)?;
    let mut console = Console::new(image, &label.options);
    let mut output = BufWriter::new(io::stdout().lock());
    let written = (0..arguments.count).try_for_each(|_| {
        writeln!(output, "{}  {}", console.state(), console.mnemonic())?;
        console.step();
        if console.is_frame_over() {
            console.finish_frame(&mut Lcd::default(), &mut Piezo::default());
        }
        Ok::<_, io::Error>(())
    });
    written.and_then(|()| output.flush()).context("cannot write to standard output")
}
