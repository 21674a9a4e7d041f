//! A guest's ticket, kept in a file so that the guest can be killed and still take its seat again.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use fathom_tools::Error;

const LENGTH: usize = 26;
const MOST_ALIKE: usize = 16;

pub(super) struct Ticket {
    pub secret: String,
    /// With the code in its name.
    stem: PathBuf,
    /// One for each name that the guest has gone by. They are locked, so that a second guest of the
    /// same name on this computer gets a ticket of its own.
    files: Vec<(File, PathBuf)>,
    is_new: bool,
}

impl Ticket {
    /// On a disk that cannot be written, it lasts as long as the process.
    pub fn take(folder: &Path, code: &str, name: &str) -> Result<Self, Error> {
        let stem = folder.join(format!("{:08x}", crc32fast::hash(code.to_uppercase().as_bytes())));
        let mut ticket =
            Self { secret: super::secret(LENGTH)?, stem, files: Vec::new(), is_new: true };
        fs::create_dir_all(folder).ok();
        if let Some((file, path, secret)) =
            ticket.paths(name).find_map(|path| ticket.open(path).ok())
        {
            ticket.is_new = secret == ticket.secret;
            (ticket.secret, ticket.files) = (secret, vec![(file, path)]);
        }
        Ok(ticket)
    }

    /// Files it under another name as well.
    pub fn also_for(&mut self, name: &str) {
        let own = self
            .paths(name)
            .filter_map(|path| self.open(path).ok())
            .find(|found| found.2 == self.secret);
        self.files.extend(own.map(|(file, path, _)| (file, path)));
    }

    fn paths(&self, name: &str) -> impl Iterator<Item = PathBuf> + use<> {
        let (stem, name) = (self.stem.clone(), crc32fast::hash(name.as_bytes()));
        (1..=MOST_ALIKE).map(move |number| stem.with_extension(format!("{name:08x}-{number}")))
    }

    /// Locks a file and returns its secret, which is this ticket's if it had none.
    fn open(&self, path: PathBuf) -> io::Result<(File, PathBuf, String)> {
        let mut options = File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let (mut file, mut secret) =
            (options.read(true).append(true).create(true).open(&path)?, String::new());
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            return Err(io::ErrorKind::WouldBlock.into());
        }
        if (&file).take(LENGTH as u64).read_to_string(&mut secret)? == 0 {
            file.write_all(self.secret.as_bytes())?;
            secret.clone_from(&self.secret);
        }
        (secret.len() == LENGTH)
            .then_some((file, path, secret))
            .ok_or(io::ErrorKind::InvalidData.into())
    }

    /// For a ticket that got nobody in. One from an earlier visit may still be wanted.
    pub fn tear_up_if_new(&mut self) {
        if self.is_new {
            self.tear_up();
        }
    }

    pub fn tear_up(&mut self) {
        for (_, path) in self.files.drain(..) {
            fs::remove_file(path).ok();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ticket_comes_back_under_either_name_but_is_never_held_twice() {
        let folder = tempfile::tempdir().unwrap();
        let take = |name| Ticket::take(folder.path(), "code", name).unwrap();
        let mut first = take("");
        first.also_for("Skipper");
        let secret = first.secret.clone();
        assert_ne!(take("").secret, secret);
        drop(first);
        assert_eq!(
            ["", "Skipper", "Mate"].map(|name| take(name).secret == secret),
            [true, true, false]
        );
    }
}
