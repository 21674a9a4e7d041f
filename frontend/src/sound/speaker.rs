//! The sound device. It lives on a thread of its own, so that opening it, or its failing, never
//! holds up play.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, AtomicU8, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{BufferSize, Device, FromSample, SampleFormat, SizedSample, Stream, StreamConfig};
use fathom_machine::Sound;

use super::Synth;

const BUFFER_FRAMES: u32 = 1024;
const QUEUED_TICKS: usize = 30;
/// A tone is stretched by this many ticks while the next one is late, and then fades.
const STRETCH_TICKS: u8 = 3;
/// Errors alone do not mean that a device has gone. Asking for no samples for this long does.
const PATIENCE: Duration = Duration::from_millis(1500);

pub(crate) struct Speaker {
    sounds: SyncSender<Sound>,
    line: Arc<Line>,
    trouble: Receiver<&'static str>,
    /// Dropping it ends the thread.
    _owner: Sender<()>,
}

impl Speaker {
    pub fn open() -> Self {
        let (sounds, queue) = mpsc::sync_channel(QUEUED_TICKS);
        let ((report, trouble), (owner, owned)) = (mpsc::channel(), mpsc::channel());
        let line =
            Arc::new(Line { queue: Mutex::new(queue), was_asked: false.into(), volume: 0.into() });
        let shared = Arc::clone(&line);
        std::thread::spawn(move || attend(&shared, &report, &owned));
        Self { sounds, line, trouble, _owner: owner }
    }

    /// Plays one tick at a volume in percent. It is dropped if the device is not keeping up.
    pub fn play(&self, sound: &Sound, volume: u8) {
        self.line.volume.store(volume, Ordering::Relaxed);
        self.sounds.try_send(sound.clone()).ok();
    }

    /// Why there is no sound, once.
    pub fn trouble(&self) -> Option<&'static str> {
        self.trouble.try_recv().ok()
    }
}

fn attend(line: &Arc<Line>, report: &Sender<&'static str>, owned: &Receiver<()>) {
    #[cfg(target_os = "linux")]
    let _complaints = alsa::Output::local_error_handler();
    let Some(_stream) = start(line) else {
        report.send("No sound device: playing silently.").ok();
        return;
    };
    while owned.recv_timeout(PATIENCE) == Err(RecvTimeoutError::Timeout) {
        if !line.was_asked.swap(false, Ordering::Relaxed) {
            report.send("The sound device has gone: playing silently.").ok();
            return;
        }
    }
}

/// Shared with the device's callback, which is the only one to lock the queue.
struct Line {
    queue: Mutex<Receiver<Sound>>,
    was_asked: AtomicBool,
    volume: AtomicU8,
}

fn start(line: &Arc<Line>) -> Option<Stream> {
    let device = cpal::default_host().default_output_device()?;
    let supported = device.default_output_config().ok()?;
    let build = match supported.sample_format() {
        SampleFormat::I8 => build::<i8>,
        SampleFormat::I16 => build::<i16>,
        SampleFormat::I24 => build::<cpal::I24>,
        SampleFormat::I32 => build::<i32>,
        SampleFormat::I64 => build::<i64>,
        SampleFormat::U8 => build::<u8>,
        SampleFormat::U16 => build::<u16>,
        SampleFormat::U24 => build::<cpal::U24>,
        SampleFormat::U32 => build::<u32>,
        SampleFormat::U64 => build::<u64>,
        SampleFormat::F32 => build::<f32>,
        SampleFormat::F64 => build::<f64>,
        _ => return None,
    };
    let stream = [BufferSize::Fixed(BUFFER_FRAMES), BufferSize::Default].into_iter().find_map(
        |buffer_size| {
            build(&device, StreamConfig { buffer_size, ..supported.config() }, Arc::clone(line))
        },
    )?;
    stream.play().ok().map(|()| stream)
}

fn build<T: SizedSample + FromSample<f32>>(
    device: &Device,
    config: StreamConfig,
    line: Arc<Line>,
) -> Option<Stream> {
    let (mut feed, channels) = (Feed::new(config.sample_rate), usize::from(config.channels).max(1));
    let fill = move |output: &mut [T], _: &cpal::OutputCallbackInfo| {
        line.was_asked.store(true, Ordering::Relaxed);
        let queue = line.queue.lock().unwrap_or_else(PoisonError::into_inner);
        let samples = feed.take(&queue, output.len().div_ceil(channels));
        // The ear hears halving as far less than half.
        let gain = (f32::from(line.volume.load(Ordering::Relaxed)) / 100.0).powi(2);
        for (frame, sample) in output.chunks_mut(channels).zip(samples) {
            frame.fill(T::from_sample(sample * gain));
        }
    };
    device.build_output_stream(config, fill, |_| {}, None).ok()
}

/// Matches the window's clock to the device's: silence is skipped when ticks pile up, and a tone
/// is stretched when they run short.
struct Feed {
    synth: Synth,
    samples: Vec<f32>,
    backlog: VecDeque<Sound>,
    last: Sound,
    stretched: u8,
    tick_frames: usize,
}

impl Feed {
    fn new(rate: u32) -> Self {
        let (backlog, tick_frames) = (VecDeque::new(), (rate as usize / 60).max(1));
        Self {
            synth: Synth::new(rate.max(60)),
            samples: Vec::new(),
            backlog,
            last: Sound::Silence,
            stretched: 0,
            tick_frames,
        }
    }

    fn take(&mut self, queue: &Receiver<Sound>, frames: usize) -> impl Iterator<Item = f32> {
        self.backlog.extend(queue.try_iter().take(QUEUED_TICKS - self.backlog.len()));
        let enough = frames / self.tick_frames + 5;
        while self.backlog.len() > enough
            && self.last == Sound::Silence
            && self.backlog[0] == Sound::Silence
        {
            self.backlog.pop_front();
        }
        while self.samples.len() < frames {
            match self.backlog.pop_front() {
                Some(sound) => (self.last, self.stretched) = (sound, 0),
                None if matches!(self.last, Sound::Tone(_)) && self.stretched < STRETCH_TICKS => {
                    self.stretched += 1;
                }
                None => self.last = Sound::Silence,
            }
            self.synth.render(&self.last, &mut self.samples);
        }
        self.samples.drain(..frames)
    }
}
