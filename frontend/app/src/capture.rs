//! Pictures and GIFs of the screen. Each is painted and exported by a worker of its own, and never
//! written over another file.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use fathom_kit::palette;
use fathom_machine::Ticks;
use fathom_machine::sheet::Area;
use fathom_tools::Error;

use crate::film::{self, GifWriter, Shot, TICKS_A_FRAME};
use crate::jobs::{JobQueue, Pending, locked};
use crate::paint::{Painter, Scene};
use crate::platform::{Draft, Files, SharedPlatform};
use crate::storage::{numbered, unused_path};

/// Scenes are small, so the encoder may fall five minutes behind. Then the GIF ends there, rather
/// than lose a frame or hold up play.
const QUEUED_FRAMES: usize = 9000;

type Gif = GifWriter<Box<dyn Draft>>;

pub struct Capture {
    platform: SharedPlatform,
    recording: Option<Recording>,
    /// The files that are being finished.
    exports: Vec<(JobQueue, Pending<Result<PathBuf, Error>>)>,
}

/// A GIF that is being shot.
struct Recording {
    jobs: JobQueue,
    /// Only its worker locks this. It is `None` before the first job, and after a failure.
    gif: Arc<Mutex<Option<Gif>>>,
    length: Ticks,
    stem: String,
}

impl Capture {
    pub fn new(platform: SharedPlatform) -> Self {
        Self { platform, recording: None, exports: Vec::new() }
    }

    /// `scale` is in pixels to the point.
    pub fn screenshot(&mut self, scene: Scene, scale: f32, stem: &str) {
        self.export(self.new_queue(), stem, "png", move |files, path| {
            let mut painter = Painter::for_frame(scene.frame, scale, palette::BACKDROP);
            painter.paint(&scene);
            film::write_png(files.create(path)?, path, painter.canvas())
        });
    }

    /// Makes a GIF of shots that are all known already, one at a step.
    pub fn film(
        &mut self,
        frame: Area,
        stem: &str,
        mut shots: impl Iterator<Item = Shot> + Send + 'static,
    ) {
        let recording = self.begin_recording(frame, stem);
        let gif = Arc::clone(&recording.gif);
        let mut length = Ticks(0);
        let mut encoded = recording.jobs.ask_in_steps(move || {
            let Some((scene, at)) = shots.next() else { return Some(Ok(length)) };
            length = at;
            let added = locked(&gif).as_mut().zip(scene).map(|(gif, scene)| gif.frame(&scene, at));
            added?.err().map(Err)
        });
        let Recording { jobs, gif, stem, .. } = recording;
        self.export(jobs, &stem, "gif", move |_, _| {
            let length = encoded.take().ok_or_else(encoder_stopped)??;
            locked(&gif).take().ok_or_else(encoder_stopped)?.finish(length)
        });
    }

    /// Hands the user a file of text under the first free name that has a stem.
    pub fn hand_over(&mut self, stem: &str, extension: &'static str, text: String) {
        self.export(self.new_queue(), stem, extension, move |files, path| {
            let mut draft = files.create(path)?;
            draft.write_all(text.as_bytes()).map_err(|cause| Error::unwritable(path, &cause))?;
            Ok(draft)
        });
    }

    pub fn start_recording(&mut self, first: Scene, stem: &str) {
        self.recording = Some(self.begin_recording(first.frame, stem));
        self.add_frame(first);
    }

    fn begin_recording(&self, frame: Area, stem: &str) -> Recording {
        let recording = Recording {
            jobs: self.new_queue(),
            gif: Arc::default(),
            length: Ticks(0),
            stem: stem.into(),
        };
        let platform = Arc::clone(&self.platform);
        let gif = Arc::clone(&recording.gif);
        let stem = stem.to_owned();
        recording.jobs.order(move || {
            let path = unused_path(platform.files(), &stem, "gif");
            *locked(&gif) = Some(begin_gif(platform.files(), &path, frame)?);
            Ok(())
        });
        recording
    }

    /// The length of the GIF that is being shot.
    pub fn recorded(&self) -> Option<Ticks> {
        self.recording.as_ref().map(|recording| recording.length)
    }

    /// Lets a tick pass. Returns whether a frame is wanted.
    pub fn tick(&mut self) -> bool {
        self.recording.as_mut().is_some_and(|recording| {
            recording.length.0 += 1;
            recording.length.0.is_multiple_of(TICKS_A_FRAME)
        })
    }

    pub fn add_frame(&mut self, scene: Scene) {
        let Some(recording) = &self.recording else { return };
        if recording.jobs.unfinished() >= QUEUED_FRAMES {
            return self.stop_recording();
        }
        let gif = Arc::clone(&recording.gif);
        let at = recording.length;
        recording.jobs.order(move || {
            let mut gif = locked(&gif);
            let added = gif.as_mut().map_or(Ok(()), |gif| gif.frame(&scene, at));
            gif.take_if(|_| added.is_err());
            added
        });
    }

    pub fn stop_recording(&mut self) {
        let Some(Recording { jobs, gif, length, stem }) = self.recording.take() else { return };
        self.export(jobs, &stem, "gif", move |_, _| {
            locked(&gif).take().ok_or_else(encoder_stopped)?.finish(length)
        });
    }

    /// The files that have been finished since the last call, or have failed.
    pub fn finished(&mut self) -> Vec<Result<PathBuf, Error>> {
        let mut outcomes = Vec::new();
        if let Some(trouble) = self.recording.as_ref().and_then(|gif| gif.jobs.troubles().pop()) {
            self.recording = None;
            outcomes.push(Err(trouble));
        }
        self.exports.retain_mut(|(jobs, export)| {
            let outcome = export.take();
            if !export.is_awaited() {
                // A frame that failed says more than the missing GIF does.
                let failure = jobs.troubles().pop().map(Err);
                outcomes.push(failure.or(outcome).unwrap_or_else(|| Err(encoder_stopped())));
            }
            export.is_awaited()
        });
        outcomes
    }

    /// Finishes every file.
    pub fn close(&mut self) -> Vec<Result<PathBuf, Error>> {
        self.stop_recording();
        for (jobs, _) in &self.exports {
            jobs.finish();
        }
        self.finished()
    }

    fn new_queue(&self) -> JobQueue {
        JobQueue::start(&self.platform, "capture")
    }

    /// `write` makes a draft, which then gets the first free name that has the stem.
    fn export(
        &mut self,
        jobs: JobQueue,
        stem: &str,
        extension: &'static str,
        write: impl FnOnce(&dyn Files, &Path) -> Result<Box<dyn Draft>, Error> + Send + 'static,
    ) {
        let platform = Arc::clone(&self.platform);
        let stem = stem.to_owned();
        let export = jobs.ask(move || {
            let files = platform.files();
            let draft = write(files, &unused_path(files, &stem, extension))?;
            draft.commit_as_new(&mut numbered(&stem, extension))
        });
        self.exports.push((jobs, export));
    }
}

/// A GIF the size of a frame, at one pixel to the point.
fn begin_gif(files: &dyn Files, path: &Path, frame: Area) -> Result<Gif, Error> {
    GifWriter::new(files.create(path)?, path, Painter::for_frame(frame, 1.0, palette::BACKDROP))
}

fn encoder_stopped() -> Error {
    Error::failed("the encoder stopped")
}
