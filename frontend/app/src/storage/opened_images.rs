//! The list of images that have been opened from elsewhere on the disk, and so stand on the shelf.
//!
//! It is `fathom-shelf 1`, and then a path to a line. The images stay where they are, so that one
//! that is built again, or a source with its includes, is still the one on the shelf.

use std::path::PathBuf;

use fathom_tools::Error;

use super::{LARGEST_LEDGER, Storage};

const HEADER: &str = "fathom-shelf 1";
/// The oldest make way.
const MOST: usize = 200;

#[derive(Clone)]
pub struct OpenedImages {
    pub(super) storage: Storage,
    pub(super) path: PathBuf,
}

impl OpenedImages {
    /// Their names, the oldest first.
    pub fn read(&self) -> Result<Vec<String>, Error> {
        let files = self.storage.files();
        if !files.exists(&self.path) {
            return Ok(Vec::new());
        }
        let lines = files.read_lines(&self.path, LARGEST_LEDGER)?;
        let mut lines =
            (1..).zip(lines.iter().map(|line| line.trim())).filter(|line| !line.1.is_empty());
        let is_the_header =
            |line: &str| line.to_lowercase().split_whitespace().eq(HEADER.split_whitespace());
        if let Some((number, _)) = lines.next().filter(|first| !is_the_header(first.1)) {
            let cause = format!("this Fathom reads a list that begins with `{HEADER}`");
            return Err(Error::bad_input(cause).on_line(number).in_file(self.path.display()));
        }
        let mut names: Vec<String> = lines.map(|(_, name)| name.into()).collect();
        names.drain(..names.len().saturating_sub(MOST));
        Ok(names)
    }

    pub fn add(&self, name: &str) {
        self.change(name.into(), true);
    }

    pub fn remove(&self, name: &str) {
        self.change(name.into(), false);
    }

    fn change(&self, name: String, is_listed: bool) {
        let list = self.clone();
        self.storage.keep(move || {
            let files = list.storage.files();
            let _lock = files.lock(&list.path)?;
            let mut lines = list.read()?;
            lines.retain(|other| *other != name);
            lines.extend(is_listed.then_some(name));
            lines.insert(0, HEADER.into());
            files.write(&list.path, (lines.join("\n") + "\n").as_bytes())
        });
    }
}
