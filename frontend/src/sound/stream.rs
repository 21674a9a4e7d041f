//! One stream to the default sound device, on a thread of its own.

use std::sync::atomic::{AtomicBool, AtomicU8, AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{BufferSize, Device, ErrorKind, FromSample, SampleFormat, SizedSample, StreamConfig};
use fathom_machine::Sound;

use super::feed::{Feed, QUEUED_TICKS};

const BUFFER_FRAMES: u32 = 1024;
/// No device holds more sound than this before it plays it.
const LONGEST_BUFFER: Duration = Duration::from_secs(2);

pub(super) struct Stream {
    sounds: SyncSender<Sound>,
    /// Whether it has been given anything but silence.
    has_sounded: bool,
    shared: Arc<Shared>,
    thread: JoinHandle<()>,
    /// Dropping it tells the thread to close the device.
    _owner: Sender<()>,
}

/// What the device's callbacks have. Only they lock the queue.
struct Shared {
    queue: Mutex<Receiver<Sound>>,
    volume: AtomicU8,
    counters: Counters,
}

#[derive(Default)]
struct Counters {
    has_begun: AtomicBool,
    /// The sound that has been asked for since the last check, less any that was then refused.
    microseconds_taken: AtomicU64,
    /// The length of the last request.
    last_microseconds: AtomicU64,
    is_invalid: AtomicBool,
}

impl Stream {
    pub fn open() -> Self {
        let (sounds, queue) = mpsc::sync_channel(QUEUED_TICKS);
        let (owner, owned) = mpsc::channel();
        let shared = Arc::new(Shared {
            queue: Mutex::new(queue),
            volume: 0.into(),
            counters: Counters::default(),
        });
        let for_thread = Arc::clone(&shared);
        let thread = std::thread::spawn(move || {
            silence_the_library();
            if let Some(_device) = start(&for_thread) {
                owned.recv().ok();
            }
        });
        Self { sounds, has_sounded: false, shared, thread, _owner: owner }
    }

    /// A tick is dropped if the device is not keeping up.
    pub fn play(&mut self, sound: &Sound, volume: u8) {
        self.shared.volume.store(volume, Ordering::Relaxed);
        self.has_sounded |= *sound != Sound::Silence;
        // While a slow device opens, silence would fill the queue and leave no room for a beep.
        if self.has_sounded || self.has_begun() {
            self.sounds.try_send(sound.clone()).ok();
        }
    }

    /// Whether the device has asked for any sound yet.
    pub fn has_begun(&self) -> bool {
        self.shared.counters.has_begun.load(Ordering::Relaxed)
    }

    pub fn has_failed_to_open(&self) -> bool {
        self.thread.is_finished()
    }

    /// Whether the device has taken a fair part of the sound for a span that has just passed. A
    /// working device can report many errors, so their number alone says nothing.
    pub fn has_kept_up(&self, span: Duration) -> bool {
        let taken = self.shared.counters.microseconds_taken.swap(0, Ordering::Relaxed);
        Duration::from_micros(taken) >= span / 4
            && !self.shared.counters.is_invalid.load(Ordering::Relaxed)
    }

    /// Returns the thread, which ends once the device has let go.
    pub fn close(self) -> JoinHandle<()> {
        self.thread
    }
}

/// libasound prints its own complaints, thousands a second, unless each thread asks it not to.
/// They go to a buffer, which each call empties.
fn silence_the_library() {
    #[cfg(target_os = "linux")]
    alsa::Output::local_error_handler().ok();
}

fn start(shared: &Arc<Shared>) -> Option<cpal::Stream> {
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
    let sizes = [BufferSize::Fixed(BUFFER_FRAMES), BufferSize::Default];
    let stream = sizes.into_iter().find_map(|buffer_size| {
        build(&device, StreamConfig { buffer_size, ..supported.config() }, shared)
    })?;
    stream.play().ok().map(|()| stream)
}

fn build<T: SizedSample + FromSample<f32>>(
    device: &Device,
    config: StreamConfig,
    shared: &Arc<Shared>,
) -> Option<cpal::Stream> {
    let mut feed = Feed::new(config.sample_rate);
    let channels = usize::from(config.channels).max(1);
    let rate = u64::from(config.sample_rate).max(1);
    let for_samples = Arc::clone(shared);
    let opened_at = Instant::now();
    let mut given = Duration::ZERO;
    let fill = move |output: &mut [T], _: &cpal::OutputCallbackInfo| {
        let Shared { queue, volume, counters } = &*for_samples;
        if !counters.has_begun.swap(true, Ordering::Relaxed) {
            silence_the_library();
        }
        let frames = output.len().div_ceil(channels);
        let length = Duration::from_micros(frames as u64 * 1_000_000 / rate);
        counters.note_request(length.as_micros() as u64);
        given += length;
        // A device that takes sound far faster than it could play it is throwing it away, as one
        // that writes into a closed pipe does. It must not have a whole core for that.
        if given > 2 * opened_at.elapsed() + LONGEST_BUFFER {
            counters.is_invalid.store(true, Ordering::Relaxed);
            std::thread::sleep(length);
        }
        let queue = queue.lock().unwrap_or_else(PoisonError::into_inner);
        // The ear hears halving as far less than half.
        let gain = (f32::from(volume.load(Ordering::Relaxed)) / 100.0).powi(2);
        for (frame, sample) in output.chunks_mut(channels).zip(feed.take(&queue, frames)) {
            frame.fill(T::from_sample(sample * gain));
        }
    };
    let for_errors = Arc::clone(shared);
    let note_error = move |error: cpal::Error| {
        silence_the_library();
        for_errors.counters.note_error(error.kind());
    };
    device.build_output_stream(config, fill, note_error, None).ok()
}

impl Counters {
    /// A request counts once the next one has come with no error between.
    fn note_request(&self, microseconds: u64) {
        let last = self.last_microseconds.swap(microseconds, Ordering::Relaxed);
        self.microseconds_taken.fetch_add(last, Ordering::Relaxed);
    }

    fn note_error(&self, kind: ErrorKind) {
        match kind {
            ErrorKind::DeviceNotAvailable | ErrorKind::StreamInvalidated => {
                self.is_invalid.store(true, Ordering::Relaxed);
            }
            ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied => {}
            _ => self.last_microseconds.store(0, Ordering::Relaxed),
        }
    }
}
