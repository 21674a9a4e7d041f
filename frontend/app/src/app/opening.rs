//! Files that the user has picked or dropped: images, zips, labels, maps, saves and tapes.

use std::path::Path;
use std::sync::Arc;

use fathom_machine::{CartridgeSpec, Shelf};
use fathom_tools::{Error, FileAtHand, Tape, images};

use super::App;
use crate::games::Opened;
use crate::line_up;
use crate::link::Hosted;
use crate::pages::{Request, SetUpPage};
use crate::play::Origin;
use crate::session::Session;

/// What a file is for. Of several, the latest here is the one that is opened, and the rest serve it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Sort {
    Label,
    Map,
    Image,
    Save,
    Tape,
}

impl Sort {
    /// It goes by the first words where those are sure, and otherwise by the name.
    fn of(file: &FileAtHand) -> Self {
        let mut lines = file.lines();
        let mut words = std::iter::from_fn(|| lines.next_line().ok()?).filter_map(|line| {
            line.split_whitespace()
                .next()
                .filter(|word| !word.starts_with('#'))
                .map(str::to_lowercase)
        });
        let name = file.name.to_lowercase();
        let extension = name.trim_end_matches(".txt").rsplit_once('.').unwrap_or_default().1;
        match (words.next().unwrap_or_default().as_str(), extension) {
            ("fathom-save", _) | (_, "save") => Self::Save,
            ("fathom-tape" | "cartridge", _) | (_, "tape") => Self::Tape,
            (_, "cfg") => Self::Label,
            (_, "map") => Self::Map,
            _ if Path::new(&name).extension().is_some_and(|last| last == "txt") => Self::Map,
            _ => Self::Image,
        }
    }
}

/// Whether a file is taken for an image or a zip. Any other is text.
pub fn holds_images(file: &FileAtHand) -> bool {
    Sort::of(file) == Sort::Image
}

/// A shelf with the images that are among some files, each with any label of its name. Also returns
/// the main cartridge of each image or zip, or what is wrong with it.
pub fn with_images(
    shelf: &Shelf,
    files: &[FileAtHand],
) -> (Shelf, Vec<Result<Arc<CartridgeSpec>, Error>>) {
    let mut shelf = shelf.clone();
    let mut outcomes = Vec::new();
    for image in files.iter().filter(|file| holds_images(file)) {
        let label = label_of(image, files).map(|label| &*label.bytes);
        outcomes.push(images::from_bytes(&image.name, &image.bytes, label).and_then(|specs| {
            let main = specs[0].name.clone();
            shelf = specs.into_iter().fold(shelf.clone(), Shelf::with_in_place);
            shelf.find(&main).cloned().map_err(Error::bad_input)
        }));
    }
    (shelf, outcomes)
}

fn label_of<'a>(image: &FileAtHand, files: &'a [FileAtHand]) -> Option<&'a FileAtHand> {
    let wanted = Path::new(&image.name).with_extension("cfg").to_string_lossy().to_lowercase();
    files.iter().find(|file| file.name.to_lowercase().trim_end_matches(".txt") == wanted)
}

impl App {
    /// Opens files that belong together, such as an image and its label, or a tape and its save.
    /// Images stay on the shelf.
    pub fn open_files(&mut self, files: &[FileAtHand]) {
        let image = self.shelve_images(files);
        let Some(file) = files.iter().rev().max_by_key(|file| Sort::of(file)) else { return };
        let opened = match Sort::of(file) {
            Sort::Label => {
                Err(Error::bad_input("open a label together with its image").in_file(&file.name))
            }
            Sort::Map => self.open_map(file),
            Sort::Image => {
                if let Some(spec) = image {
                    let options = self.settings().last_options(&spec);
                    self.carry_out(Request::StartNow { spec, options, discards: false });
                }
                Ok(())
            }
            Sort::Save => self.open_save(file),
            Sort::Tape => Tape::play_among(&self.shelf, file, files).map(|tape| {
                self.playback.begin(Session::Watching(Box::new(tape)));
                self.show_new_session();
            }),
        };
        if let Err(error) = opened {
            self.notices.complain(&error);
        }
    }

    /// Returns the first that is sound.
    fn shelve_images(&mut self, files: &[FileAtHand]) -> Option<Arc<CartridgeSpec>> {
        let (shelf, outcomes) = with_images(&self.shelf, files);
        self.shelf = shelf;
        let mut first = None;
        let images = files.iter().filter(|file| holds_images(file));
        for (image, outcome) in images.zip(outcomes) {
            match outcome {
                Ok(spec) => {
                    first = first.or(Some(spec));
                    for file in [image].into_iter().chain(label_of(image, files)) {
                        self.keep_on_the_shelf(file.clone());
                    }
                }
                Err(error) => self.notices.complain(&error),
            }
        }
        first
    }

    fn keep_on_the_shelf(&self, file: FileAtHand) {
        let storage = self.storage.clone();
        self.storage.keep(move || {
            let written =
                storage.files().write(&storage.cartridges().join(&file.name), &file.bytes);
            written
                .map_err(|error| Error::failed(format!("it will not stay on the shelf: {error}")))
        });
    }

    fn open_save(&mut self, file: &FileAtHand) -> Result<(), Error> {
        let save = file.save()?;
        if Hosted::is_in(&save) {
            let cause = "this game is a linked one, which only Fathom for the desktop can host";
            return Err(Error::bad_input(cause).in_file(&file.name));
        }
        let machine = save.resume(&self.shelf)?;
        self.take_up(Opened::Alone { save, machine, origin: Origin::Loaded });
        Ok(())
    }

    /// Sets up the first game that has an option for such a file.
    fn open_map(&mut self, file: &FileAtHand) -> Result<(), Error> {
        let mut refusal = Error::bad_input("no game here takes such a file").in_file(&file.name);
        for spec in self.shelf.clone().cartridges() {
            for option in spec.options.specs() {
                match option.file.as_ref().map(|reader| file.option_value(reader)) {
                    Some(Ok(value)) => {
                        let last = self.settings().last_options(spec);
                        let mut options = line_up::against_the_computer(spec, &last);
                        options.set(&option.name, &value).map_err(Error::bad_input)?;
                        self.open(SetUpPage::new(Arc::clone(spec), options, false, false));
                        self.notices.notify(&format!("{}: {}", option.title, file.name));
                        return Ok(());
                    }
                    Some(Err(error)) => refusal = error,
                    None => {}
                }
            }
        }
        Err(refusal)
    }
}
