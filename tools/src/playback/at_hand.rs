//! Files that have been handed over whole, as a browser's picker does, and lie in no folder.

use std::io::Cursor;
use std::sync::Arc;

use fathom_machine::FileReader;

use crate::text::Lines;
use crate::{Error, Save, setting};

/// One such file.
#[derive(Clone)]
pub struct FileAtHand {
    /// Without any folder.
    pub name: String,
    /// All that it holds.
    pub bytes: Arc<[u8]>,
}

impl FileAtHand {
    /// The one that a path ends in, in any letter case.
    pub(crate) fn named<'a>(files: &'a [Self], path: &str) -> Option<&'a Self> {
        files.iter().find(|file| file.name.eq_ignore_ascii_case(last_part(path)))
    }

    /// Its lines, as any text file's are read.
    pub fn lines(&self) -> Lines {
        Lines::new(Cursor::new(Arc::clone(&self.bytes)))
    }

    /// The save that it holds.
    pub fn save(&self) -> Result<Save, Error> {
        self.check_size(Save::LARGEST_FILE)?;
        Save::from_lines(&self.name, self.lines())
    }

    /// The value that it gives an option which takes a file.
    pub fn option_value(&self, reader: &FileReader) -> Result<String, Error> {
        self.check_size(setting::LARGEST_FILE)?;
        let lines = self.lines().all().map_err(|error| error.in_file(&self.name))?;
        let lines: Vec<&str> = lines.iter().map(String::as_str).collect();
        reader.read(&lines).map_err(|fault| Error::from(fault).in_file(&self.name))
    }

    fn check_size(&self, largest: u64) -> Result<(), Error> {
        if self.bytes.len() as u64 > largest {
            let cause = format!("expected a text file of at most {} kB", largest >> 10);
            return Err(Error::bad_input(cause).in_file(&self.name));
        }
        Ok(())
    }
}

/// A file's name, from a path as any system writes it.
pub(crate) fn last_part(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or_default()
}
