//! The picker for an image or a source, on a platform whose folders can be looked through.

use std::path::{Path, PathBuf};

use fathom_kit::palette::{BLUE, BODY, NOTE, TITLE};
use fathom_kit::{Button, Element, Face, column, grid, row, text};
use fathom_tools::images;

use super::{Content, Context, Kind, Page, Request, Response, parts};
use crate::jobs::Pending;
use crate::platform::FolderEntry;

const AT_ONCE: usize = 60;
const ENTRY_WIDTH: f32 = 250.0;
/// In characters.
const LONGEST_NAME: usize = 44;
const LONGEST_PATH: usize = 90;

pub struct FilesPage {
    /// Folders to start from, with their titles.
    places: Vec<(String, PathBuf)>,
    folder: PathBuf,
    /// The folders in it and then the files, each in order of name.
    entries: Vec<FolderEntry>,
    shows_all: bool,
    /// The place of the first entry on show.
    first: usize,
    focus: Option<Action>,
    reading: Pending<Vec<FolderEntry>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Entry(usize),
    Place(usize),
    Up,
    ShowAll,
    More,
    Back,
}

impl FilesPage {
    pub fn new(context: &Context) -> Self {
        let places = context.storage.platform().places();
        Self {
            folder: places.first().map(|place| place.1.clone()).unwrap_or_default(),
            places,
            entries: Vec::new(),
            shows_all: false,
            first: 0,
            focus: None,
            reading: Pending::default(),
        }
    }

    fn go_to(&mut self, folder: PathBuf, context: &Context) {
        self.folder = folder;
        self.first = 0;
        self.entries.clear();
        self.refresh(context);
    }

    fn entry(&self, index: usize) -> Element<Action> {
        let entry = &self.entries[index];
        let name = ending_of(&name_of(&entry.path), LONGEST_NAME);
        let button = if entry.is_folder {
            Button::new(name + "/")
        } else {
            Button::new(name).face(Face::Chosen(BLUE))
        };
        button.small().on_press(Action::Entry(index))
    }
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

/// The last so many characters, which tell names and paths apart best.
fn ending_of(words: &str, most: usize) -> String {
    match words.char_indices().nth_back(most) {
        Some((at, _)) => format!("…{}", &words[at..]),
        None => words.into(),
    }
}

impl Page for FilesPage {
    const KIND: Kind = Kind::Files;
    type Action = Action;

    fn content(&self, context: &Context) -> Content<Action> {
        let at_the_top = self.folder.parent().is_none().then_some("This folder is in no other.");
        let mut ways = vec![Button::new("↑ Up").small().unless(at_the_top, Action::Up)];
        for (index, (title, _)) in self.places.iter().enumerate() {
            ways.push(Button::new(title).small().on_press(Action::Place(index)));
        }
        ways.push(
            Button::new("All files").small().chosen(self.shows_all).on_press(Action::ShowAll),
        );

        let shown = self.first..self.entries.len().min(self.first + AT_ONCE);
        let mut body = vec![row(ways).wrapping().gap(6.0)];
        body.push(grid(context.columns(ENTRY_WIDTH), 6.0, shown.map(|index| self.entry(index))));
        if !self.is_reading() && self.entries.iter().all(|entry| entry.is_folder) {
            body.push(text("No image or source is here, as far as the names tell.", NOTE));
        }
        let mut buttons = vec![parts::back_button(context, Action::Back)];
        if self.entries.len() > AT_ONCE {
            let label = format!(
                "Next page ({} of {})",
                self.first / AT_ONCE + 1,
                self.entries.len().div_ceil(AT_ONCE)
            );
            buttons.push(Button::new(label).on_press(Action::More));
        }
        let folder = text(ending_of(&self.folder.to_string_lossy(), LONGEST_PATH), BODY);
        Content {
            head: column([text("Open an image or a source", TITLE), folder]),
            ..parts::page(context, "", column(body).gap(12.0), buttons)
        }
    }

    fn press(&mut self, action: Action, context: &Context) -> Response {
        match action {
            Action::Entry(index) => match self.entries.get(index) {
                Some(entry) if entry.is_folder => self.go_to(entry.path.clone(), context),
                Some(entry) => return Request::OpenImage(entry.path.clone()).into(),
                None => {}
            },
            Action::Place(index) => self.go_to(self.places[index].1.clone(), context),
            Action::Up => self.go_to(self.folder.parent().unwrap_or(&self.folder).into(), context),
            Action::ShowAll => {
                self.shows_all = !self.shows_all;
                self.go_to(self.folder.clone(), context);
            }
            Action::More => {
                let next = self.first + AT_ONCE;
                self.first = if next < self.entries.len() { next } else { 0 };
            }
            Action::Back => return Request::Back.into(),
        }
        Response::Done
    }

    fn point_at(&mut self, action: Action) -> bool {
        self.focus = Some(action);
        false
    }

    fn focus(&self, _: &Context) -> Option<Action> {
        self.focus
    }

    fn refresh(&mut self, context: &Context) {
        let storage = context.storage.clone();
        let folder = self.folder.clone();
        let shows_all = self.shows_all;
        self.reading = context.storage.jobs().ask(move || {
            let mut entries = storage.files().list(&folder);
            entries.retain(|entry| {
                let is_likely = entry.is_folder || images::is_named_as_one(&entry.path);
                shows_all || (is_likely && !name_of(&entry.path).starts_with('.'))
            });
            entries.sort_by_cached_key(|entry| {
                (!entry.is_folder, name_of(&entry.path).to_lowercase())
            });
            entries
        });
    }

    fn is_reading(&self) -> bool {
        self.reading.is_awaited()
    }

    fn poll(&mut self, _: &Context) -> Response {
        let Some(entries) = self.reading.take() else { return Response::Ignored };
        let first_file = entries.iter().take(AT_ONCE).position(|entry| !entry.is_folder);
        self.focus = Some(Action::Entry(first_file.unwrap_or(0)));
        self.entries = entries;
        Response::Done
    }
}
