//! Pictures and GIFs of the window. Each is painted and written on a thread of its own, to the
//! current folder, and never over another file.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, SyncSender};
use std::thread::JoinHandle;

use fathom_machine::Ticks;
use fathom_machine::sheet::Area;
use fathom_tools::{AtomicFile, Error};

use crate::look::theme;
use crate::paint::{Painter, Scene};
use crate::record::{self, GifWriter, Shot, TICKS_A_FRAME};

/// Scenes are small, so the encoder may fall five minutes behind. Then the GIF ends there, rather
/// than lose a frame or hold up play.
const QUEUED_FRAMES: usize = 9000;

/// `STEM-001.EXTENSION` and so on.
pub(super) fn numbered(stem: &str, extension: &str) -> impl Iterator<Item = PathBuf> + use<> {
    let (stem, extension) = (stem.to_owned(), extension.to_owned());
    (1..1_000_000).map(move |number| format!("{stem}-{number:03}.{extension}").into())
}

/// The first of those that is free for now.
pub(super) fn unused_path(stem: &str, extension: &str) -> PathBuf {
    numbered(stem, extension).find(|path| path.symlink_metadata().is_err()).unwrap_or_default()
}

#[derive(Default)]
pub(super) struct Studio {
    /// The GIF that is being shot, and its length so far.
    rolling: Option<(SyncSender<Shot>, Ticks)>,
    jobs: Vec<JoinHandle<Result<PathBuf, Error>>>,
}

impl Studio {
    pub fn screenshot(&mut self, scene: Scene, scale: f32, stem: &str) {
        self.start(stem, "png", move |path| {
            let mut painter = Painter::for_frame(scene.frame, scale, theme::BACKDROP);
            painter.paint(&scene);
            record::draft_png(path, painter.canvas())
        });
    }

    /// Makes a GIF the size of a frame, at one pixel to the point.
    pub fn film(
        &mut self,
        frame: Area,
        stem: &str,
        shots: impl IntoIterator<Item = Shot> + Send + 'static,
    ) {
        self.start(stem, "gif", move |path| {
            GifWriter::create(path, Painter::for_frame(frame, 1.0, theme::BACKDROP))?
                .write_all(shots)
        });
    }

    pub fn roll(&mut self, first: Scene, stem: &str) {
        let (sender, shots) = mpsc::sync_channel(QUEUED_FRAMES);
        self.film(first.frame, stem, shots);
        self.rolling = sender.send((Some(first), Ticks(0))).ok().map(|()| (sender, Ticks(0)));
    }

    /// The length of the GIF that is being shot.
    pub fn rolling(&self) -> Option<Ticks> {
        self.rolling.as_ref().map(|rolling| rolling.1)
    }

    /// Lets a tick pass. Returns whether the scene is wanted.
    pub fn tick(&mut self) -> bool {
        self.rolling.as_mut().is_some_and(|(_, length)| {
            length.0 += 1;
            length.0.is_multiple_of(TICKS_A_FRAME)
        })
    }

    pub fn shoot(&mut self, scene: Scene) {
        self.rolling.take_if(|(sender, length)| sender.try_send((Some(scene), *length)).is_err());
    }

    pub fn cut(&mut self) {
        self.rolling.take().map(|(sender, length)| sender.try_send((None, length)));
    }

    /// A file that has been finished, or has failed.
    pub fn finished(&mut self) -> Option<Result<PathBuf, Error>> {
        let place = self.jobs.iter().position(JoinHandle::is_finished)?;
        Some(outcome(self.jobs.remove(place)))
    }

    /// Finishes every file.
    pub fn close(&mut self) -> Vec<Result<PathBuf, Error>> {
        self.cut();
        self.jobs.drain(..).map(outcome).collect()
    }

    fn start(
        &mut self,
        stem: &str,
        extension: &'static str,
        draft: impl FnOnce(&Path) -> Result<AtomicFile, Error> + Send + 'static,
    ) {
        let stem = stem.to_owned();
        self.jobs.push(std::thread::spawn(move || {
            draft(&unused_path(&stem, extension))?.commit_as_new(numbered(&stem, extension))
        }));
    }
}

fn outcome(job: JoinHandle<Result<PathBuf, Error>>) -> Result<PathBuf, Error> {
    job.join().unwrap_or_else(|_| Err(Error::failed("the encoder stopped")))
}
