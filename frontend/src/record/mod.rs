//! Recording a tape to GIF, PNG or WAV, with no display or sound device.

use std::io;
use std::path::Path;
use std::sync::Arc;

use fathom_machine::{Machine, Match, Shelf, Ticks};
use fathom_tools::{AtomicFile, Error, Playback, Step, Tape};

use fathom_app::film::{self, GifWriter, TICKS_A_FRAME, review};
use fathom_app::look::{self, Appearance, SceneBuilder};
use fathom_app::paint::{Painter, Scene};
use fathom_app::synth::Synth;
use fathom_kit::palette;
use fathom_kit::screen::{Screen, frame_for};
use fathom_machine::sheet::{Area, Point};

/// The longest tape that can be recorded.
const LONGEST: Ticks = Ticks::seconds(6 * 60 * 60);
const WIDEST: f32 = 4800.0;
const SAMPLE_RATE: u32 = 44_100;

/// How much of the window is recorded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
#[non_exhaustive]
pub enum View {
    /// The handheld and the chart table
    Window,
    /// The handheld alone
    Handheld,
    /// The LCD alone
    Lcd,
}

impl From<View> for look::View {
    fn from(view: View) -> Self {
        match view {
            View::Window => Self::default(),
            View::Handheld => Self::Handheld,
            View::Lcd => Self::Lcd,
        }
    }
}

/// A tape that is known to play through, and how to frame it.
pub struct Recording<'a> {
    shelf: &'a Shelf,
    tape: &'a Tape,
    length: Ticks,
    view: look::View,
    /// The picture in points. The view is made as large as it fits there.
    picture: Area,
    scale: f32,
    appearance: Appearance,
}

impl<'a> Recording<'a> {
    /// Checks the tape by playing it unseen. `scale` is in pixels to the point.
    pub fn new(shelf: &'a Shelf, tape: &'a Tape, view: View, scale: f32) -> Result<Self, Error> {
        let view = look::View::from(view);
        Self::framed(shelf, tape, view, view.frame(), scale)
    }

    /// The same, laid out as a screen of so many points would be.
    pub fn sized(
        shelf: &'a Shelf,
        tape: &'a Tape,
        view: View,
        size: Point,
        scale: f32,
    ) -> Result<Self, Error> {
        let is_a_duel = look::is_a_duel(tape.play(shelf)?.machine().spec());
        let has_room_for_both = Screen::of_size(size).handheld.is_some();
        let shows_table = view == View::Window && (is_a_duel || has_room_for_both);
        let view = match view {
            View::Lcd => look::View::Lcd,
            _ => look::View::Screen(Screen::new(frame_for(size), false, shows_table)),
        };
        Self::framed(shelf, tape, view, Area::new(0.0, 0.0, size.0, size.1), scale)
    }

    /// The same in the dark theme, or in the light one.
    pub fn with_dark_theme(mut self, is_dark: bool) -> Self {
        self.appearance.is_dark = is_dark;
        self
    }

    fn framed(
        shelf: &'a Shelf,
        tape: &'a Tape,
        view: look::View,
        picture: Area,
        scale: f32,
    ) -> Result<Self, Error> {
        if !(1.0..=WIDEST).contains(&(picture.width.max(picture.height) * scale)) {
            return Err(Error::bad_input(format!(
                "at scale {scale} the picture would not be 1 to {WIDEST} pixels across"
            )));
        }
        Ok(Self {
            shelf,
            tape,
            length: tape.rehearse(shelf, LONGEST)?,
            view,
            picture,
            scale,
            appearance: Appearance::default(),
        })
    }

    /// How long the tape plays.
    pub fn length(&self) -> Ticks {
        self.length
    }

    /// Writes a file of the kind that its extension names. `progress` hears of each tick, and can
    /// give up by returning an error. Nothing is left behind unless all goes well.
    pub fn save(
        &self,
        path: &Path,
        mut progress: impl FnMut(Ticks) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        match extension.as_str() {
            "gif" => self.gif(path, &mut progress),
            "png" => self.png(path),
            "wav" => self.wav(path, &mut progress),
            _ => Err(Error::bad_input(format!(
                "{}: the name must end in .gif, .png or .wav",
                path.display()
            ))),
        }
    }

    /// Writes a GIF that steps through the game which the tape ends, with nothing hidden.
    pub fn save_review(&self, path: &Path) -> Result<(), Error> {
        if !path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("gif")) {
            return Err(
                Error::bad_input("the name of a review must end in .gif").in_file(path.display())
            );
        }
        let harness = self.tape.play(self.shelf)?.finish()?;
        let review = harness.machine().current_match().and_then(Match::review);
        let review =
            review.ok_or_else(|| Error::bad_input("there is no finished game to review"))?;
        let view =
            match self.view {
                look::View::Screen(screen) if screen.shows_table => look::View::Screen(
                    review::screen(screen.frame, screen.is_touch, look::status::HEIGHT),
                ),
                other => other,
            };
        let shots = review::shots(
            Arc::clone(harness.machine().spec()),
            review.into(),
            self.appearance.clone(),
            view,
        );
        self.begin_gif(path)?.write_all(shots)?.commit()
    }

    /// Hands over each frame that a GIF would hold, thirty a second, as its width and its
    /// `0xRRGGBB` pixels.
    #[doc(hidden)]
    pub fn frames(&self, mut each: impl FnMut(usize, &[u32])) -> Result<(), Error> {
        let mut builder = SceneBuilder::new(self.appearance.clone());
        let mut painter = self.painter();
        self.each_tick(|machine, handset, elapsed| {
            if elapsed.0.is_multiple_of(TICKS_A_FRAME) {
                painter.paint(&self.scene(&mut builder, machine, handset));
                each(painter.canvas().width, &painter.canvas().pixels);
            }
            Ok(())
        })
    }

    fn painter(&self) -> Painter {
        Painter::for_frame(self.picture, self.scale, palette::BACKDROP)
    }

    fn begin_gif(&self, path: &Path) -> Result<GifWriter<AtomicFile>, Error> {
        GifWriter::new(AtomicFile::create(path)?, path, self.painter())
    }

    fn scene(&self, builder: &mut SceneBuilder, machine: &Machine, handset: usize) -> Scene {
        builder.as_in_play(
            machine.spec(),
            &machine.outputs_on(handset, &self.view.paper()),
            machine.now(),
            self.view,
        )
    }

    /// Calls `each` before the first tick and after every one, with the time since the first.
    fn each_tick(
        &self,
        mut each: impl FnMut(&Machine, usize, Ticks) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let mut playback = self.tape.play(self.shelf)?;
        let start = playback.machine().now();
        let mut visit = |playback: &Playback| {
            each(playback.machine(), playback.harness().handset(), playback.machine().now() - start)
        };
        visit(&playback)?;
        loop {
            match playback.step()? {
                Step::Tick => visit(&playback)?,
                Step::End => return Ok(()),
                _ => {}
            }
        }
    }

    fn gif(
        &self,
        path: &Path,
        progress: &mut dyn FnMut(Ticks) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let mut builder = SceneBuilder::new(self.appearance.clone());
        let mut writer = self.begin_gif(path)?;
        self.each_tick(|machine, handset, elapsed| {
            if elapsed.0.is_multiple_of(TICKS_A_FRAME) {
                writer.frame(&self.scene(&mut builder, machine, handset), elapsed)?;
            }
            progress(elapsed)
        })?;
        writer.finish(self.length)?.commit()
    }

    fn png(&self, path: &Path) -> Result<(), Error> {
        let harness = self.tape.play(self.shelf)?.finish()?;
        let mut machine = harness.machine().clone();
        let mut painter = self.painter();
        machine.settle();
        let outputs = machine.outputs_on(harness.handset(), &self.view.paper());
        painter.paint(&SceneBuilder::new(self.appearance.clone()).as_in_play(
            machine.spec(),
            &outputs,
            Ticks(0),
            self.view,
        ));
        film::write_png(AtomicFile::create(path)?, path, painter.canvas())?.commit()
    }

    fn wav(
        &self,
        path: &Path,
        progress: &mut dyn FnMut(Ticks) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let unwritable = |error| match error {
            hound::Error::IoError(cause) => Error::unwritable(path, &cause),
            other => Error::unwritable(path, &io::Error::other(other)),
        };
        let format = hound::WavSpec {
            channels: 1,
            sample_rate: SAMPLE_RATE,
            bits_per_sample: 16,
            sample_format: hound::SampleFormat::Int,
        };
        let mut file = AtomicFile::create(path)?;
        let mut writer = hound::WavWriter::new(&mut file, format).map_err(unwritable)?;
        let mut synth = Synth::new(SAMPLE_RATE);
        let mut samples = Vec::new();
        self.each_tick(|machine, handset, elapsed| {
            if elapsed > Ticks(0) {
                synth.render(machine.handset(handset).piezo.sound(), &mut samples);
            }
            let mut whole_numbers =
                samples.drain(..).map(|sample| (sample * f32::from(i16::MAX)) as i16);
            whole_numbers.try_for_each(|sample| writer.write_sample(sample)).map_err(unwritable)?;
            progress(elapsed)
        })?;
        writer.finalize().map_err(unwritable)?;
        file.commit()
    }
}
