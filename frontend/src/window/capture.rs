//! Screenshots and GIFs of the window, saved in the current folder.

use std::path::PathBuf;
use std::sync::mpsc::{self, SyncSender};
use std::thread::JoinHandle;

use fathom_machine::Ticks;
use fathom_tools::Error;

use crate::look::theme;
use crate::paint::{Painter, Scene};
use crate::record::{self, GifWriter, TICKS_A_FRAME};

/// Scenes are small, so the encoder may fall this far behind before it slows the window.
const QUEUED_FRAMES: usize = 900;

/// `STEM-001.EXTENSION`, or the first later number that is free.
pub(super) fn unused_path(stem: &str, extension: &str) -> PathBuf {
    let mut paths =
        (1..=u32::MAX).map(|number| PathBuf::from(format!("{stem}-{number:03}.{extension}")));
    paths.find(|path| path.symlink_metadata().is_err()).unwrap_or_default()
}

pub(super) fn screenshot(scene: &Scene, scale: f32, stem: &str) -> Result<PathBuf, Error> {
    let (path, mut painter) =
        (unused_path(stem, "png"), Painter::for_frame(scene.frame, scale, theme::BACKDROP));
    painter.paint(scene);
    record::save_png(&path, painter.canvas()).map(|()| path)
}

/// A GIF being painted and encoded on another thread.
pub(super) struct Film {
    pub path: PathBuf,
    pub length: Ticks,
    /// `None` marks the end.
    frames: SyncSender<(Option<Scene>, Ticks)>,
    encoder: JoinHandle<Result<(), Error>>,
}

impl Film {
    /// It keeps the size of the `first` scene, at one pixel to the point.
    pub fn start(first: &Scene, stem: &str) -> Result<Self, Error> {
        let path = unused_path(stem, "gif");
        let mut writer =
            GifWriter::create(&path, Painter::for_frame(first.frame, 1.0, theme::BACKDROP))?;
        let (frames, queue) = mpsc::sync_channel(QUEUED_FRAMES);
        let encoder = std::thread::spawn(move || {
            for (scene, at) in queue {
                match scene {
                    Some(scene) => writer.frame(&scene, at)?,
                    None => return writer.finish(at),
                }
            }
            Ok(())
        });
        frames.send((Some(first.clone()), Ticks(0))).ok();
        Ok(Self { path, length: Ticks(0), frames, encoder })
    }

    /// Lets a tick pass. Returns false if the encoder has failed; [`finish`](Self::finish) says why.
    pub fn tick(&mut self, scene: impl FnOnce() -> Scene) -> bool {
        self.length.0 += 1;
        !self.length.0.is_multiple_of(TICKS_A_FRAME)
            || self.frames.send((Some(scene()), self.length)).is_ok()
    }

    pub fn finish(self) -> Result<PathBuf, Error> {
        self.frames.send((None, self.length)).ok();
        self.encoder.join().unwrap_or_else(|_| Err(Error::failed("the GIF encoder stopped")))?;
        Ok(self.path)
    }
}
