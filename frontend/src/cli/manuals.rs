//! What is made from the commands' own help: completions and manual pages.

use std::path::Path;

use clap::CommandFactory;
use fathom_machine::Shelf;
use fathom_tools::Error;

use super::arguments::Arguments;
use super::print;

pub(super) fn completions(shell: clap_complete::Shell) -> anyhow::Result<()> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "fathom", &mut script);
    print(String::from_utf8_lossy(&script).trim_end())
}

pub(super) fn man_pages(shelf: &Shelf, folder: &Path) -> anyhow::Result<()> {
    std::fs::create_dir_all(folder)
        .and_then(|()| clap_mangen::generate_to(Arguments::described(shelf), folder))
        .map_err(|cause| Error::unwritable(folder, &cause).into())
}
