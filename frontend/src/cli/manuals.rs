//! What is made from the commands' own help: completions and manual pages.

use std::path::Path;

use clap::CommandFactory;
use fathom_machine::Shelf;
use fathom_tools::{AtomicFile, Error};

use super::arguments::Arguments;
use super::print;

pub(super) fn completions(shell: clap_complete::Shell) -> anyhow::Result<()> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "fathom", &mut script);
    print(String::from_utf8_lossy(&script).trim_end())
}

pub(super) fn man_pages(shelf: &Shelf, folder: &Path) -> anyhow::Result<()> {
    std::fs::create_dir_all(folder).map_err(|cause| Error::unwritable(folder, &cause))?;
    let mut fathom = Arguments::described(shelf).disable_help_subcommand(true);
    // This gives each command its full name.
    fathom.build();
    for command in fathom.get_subcommands().chain([&fathom]) {
        if !command.is_hide_set() {
            write_page(&clap_mangen::Man::new(command.clone()), folder)?;
        }
    }
    Ok(())
}

fn write_page(page: &clap_mangen::Man, folder: &Path) -> anyhow::Result<()> {
    let mut roff = Vec::new();
    page.render(&mut roff)?;
    // The library heads whatever follows the options as "EXTRA".
    let roff = String::from_utf8(roff)?
        .replace(".SH EXTRA\nExamples:\n", ".SH EXAMPLES\n")
        .replace(".SH EXTRA\nExample:\n", ".SH EXAMPLES\n");
    Ok(AtomicFile::save(&folder.join(page.get_filename()), roff.as_bytes())?)
}
