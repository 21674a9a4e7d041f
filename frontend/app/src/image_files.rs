//! Reading images and sources from their files: when one is picked, at a power cycle, and whenever
//! a source has been saved.

use std::path::PathBuf;

use fathom_machine::{CartridgeSpec, Ticks};
use fathom_tools::assembler::LARGEST_SOURCE;
use fathom_tools::images::Opened;

use crate::jobs::{JobQueue, Pending};
use crate::platform::{Files, SharedPlatform};

/// A source's files are looked at this often.
const BETWEEN_LOOKS: Ticks = Ticks(12);

/// Why a file has been read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reason {
    Picked,
    PowerCycle,
    Saved,
}

pub struct ImageFiles {
    platform: SharedPlatform,
    /// Most runs never read an image, so the worker starts when it is first needed.
    jobs: Option<JobQueue>,
    /// A file that the user is waiting for.
    asked: Pending<Option<(Reason, Opened)>>,
    watch: Option<Watch>,
}

/// The watch on the running program's source.
struct Watch {
    cartridge: String,
    files: Vec<PathBuf>,
    /// Of what those held when they were last assembled. With none, they are assembled at once.
    checksum: Option<u32>,
    until_the_look: Ticks,
    look: Pending<Option<(u32, Opened)>>,
}

impl ImageFiles {
    pub fn new(platform: SharedPlatform) -> Self {
        Self { platform, jobs: None, asked: Pending::default(), watch: None }
    }

    fn jobs(&mut self) -> JobQueue {
        self.jobs.get_or_insert_with(|| JobQueue::start(&self.platform, "images")).clone()
    }

    /// Starts reading the image or source that has a name.
    pub fn read(&mut self, name: String, reason: Reason) {
        let platform = self.platform.clone();
        self.asked = self.jobs().ask(move || Some((reason, platform.open_image(&name)?)));
    }

    pub fn is_reading(&self) -> bool {
        self.asked.is_awaited() && !self.jobs.as_ref().is_some_and(JobQueue::is_stalled)
    }

    /// Lets a tick pass, with the cartridge that is being played in view, if any is.
    pub fn tick(&mut self, playing: Option<&CartridgeSpec>) {
        let Some(spec) = playing.filter(|spec| !spec.image.sources.is_empty()) else {
            return self.watch = None;
        };
        let jobs = self.jobs();
        self.watch.take_if(|watch| watch.cartridge != spec.name);
        let watch = self.watch.get_or_insert_with(|| Watch {
            cartridge: spec.name.clone(),
            files: spec.image.sources.clone(),
            checksum: None,
            until_the_look: Ticks(0),
            look: Pending::default(),
        });
        watch.until_the_look = watch.until_the_look - Ticks(1);
        if watch.until_the_look > Ticks(0) || watch.look.is_awaited() {
            return;
        }
        watch.until_the_look = BETWEEN_LOOKS;
        let platform = self.platform.clone();
        let name = watch.cartridge.clone();
        let files = watch.files.clone();
        let known = watch.checksum;
        // The checksum is taken first, so that a change during the assembly is seen at the next look.
        watch.look = jobs.ask(move || {
            let checksum =
                Some(checksum_of(platform.files(), &files)).filter(|&now| Some(now) != known)?;
            Some((checksum, platform.open_image(&name)?))
        });
    }

    /// A file that has been read.
    pub fn take(&mut self) -> Option<(Reason, Opened)> {
        if let Some(asked) = self.asked.take() {
            return asked;
        }
        let watch = self.watch.as_mut()?;
        let (checksum, opened) = watch.look.take()??;
        watch.checksum = Some(checksum);
        watch.files.clone_from(&opened.sources);
        Some((Reason::Saved, opened))
    }
}

/// It goes by what the files hold, since their dates may be too coarse to tell two saves apart.
fn checksum_of(disk: &dyn Files, files: &[PathBuf]) -> u32 {
    let mut checksum = crc32fast::Hasher::new();
    for file in files {
        checksum.update(format!("{:?}", disk.read_lines(file, LARGEST_SOURCE)).as_bytes());
    }
    checksum.finalize()
}
