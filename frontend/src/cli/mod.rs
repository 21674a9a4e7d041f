//! The command line. Results go to standard output; messages and progress to standard error.

mod analyse;
mod arena;
mod arguments;
mod exec;
mod homebrew;
mod host;
mod join;
mod list;
mod manuals;
mod output;
mod play;
mod record;
mod tapes;

use std::collections::HashSet;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use clap::error::ErrorKind;
use fathom_machine::{CartridgeSpec, Options, Shelf};
use fathom_tools::{Error, Save, Tape, images, path_text};
use indicatif::{ProgressBar, ProgressStyle};

use fathom_app::App;
use fathom_app::storage::Storage;

use crate::desktop::{self, tell};
use crate::phones::Site;
use arguments::{Arguments, Command};

const FAILED: u8 = 1;
const BAD_INPUT: u8 = 2;

/// Runs an app in a window, at a size and a scale if the user has named them.
pub(crate) type OpenWindow = fn(App, Option<(f32, f32)>, Option<f32>) -> anyhow::Result<()>;

/// Runs the `fathom` command. A build with no window has nothing to open one with.
pub(crate) fn run(shelf: &Shelf, open_window: Option<OpenWindow>) -> ExitCode {
    let arguments = match Arguments::read(shelf) {
        Ok(arguments) => arguments,
        Err(error) => return usage(&error),
    };
    desktop::interrupt::survive_size_limit();
    #[cfg(all(windows, feature = "window"))]
    if arguments.command.is_none() {
        desktop::console::close_unless_shared();
    }
    let command = arguments.command.unwrap_or(Command::Play(arguments::Play::default()));
    let done = carry_out(shelf, command, open_window);
    match done {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever was reading has seen enough.
        Err(error)
            if error
                .downcast_ref()
                .is_some_and(|e: &io::Error| e.kind() == io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            tell(&format!("{error:#}"));
            #[cfg(all(windows, feature = "window"))]
            desktop::console::show_if_unseen(&format!("{error:#}"));
            ExitCode::from(if error.downcast_ref().is_some_and(Error::is_bad_input) {
                BAD_INPUT
            } else {
                FAILED
            })
        }
    }
}

fn carry_out(
    shelf: &Shelf,
    command: Command,
    open_window: Option<OpenWindow>,
) -> anyhow::Result<()> {
    #[cfg(target_os = "linux")]
    if open_window.is_some() && command.opens_a_window() {
        desktop::input_method::leave()?;
    }
    let public_url =
        if let Command::Host(host) = &command { host.public_url.clone() } else { None };
    let site = Site { shelf: shelf.clone(), public_url };
    let storage = || Storage::new(desktop::platform(site));
    match command {
        Command::Play(arguments) => {
            let storage = storage();
            play::play(with_own_cartridges(shelf, &storage), &storage, arguments, open_window)
        }
        Command::List(arguments) => list::list(&with_own_cartridges(shelf, &storage()), &arguments),
        Command::Run(arguments) => tapes::run(shelf, &arguments),
        Command::Test(arguments) => tapes::test(shelf, &arguments),
        Command::Record(arguments) => record::record(shelf, &arguments),
        Command::Analyse(arguments) => analyse::analyse(shelf, &arguments),
        Command::Arena(arguments) => arena::arena(shelf, &arguments),
        Command::Host(arguments) => host::host(shelf, &storage(), &arguments, open_window),
        Command::Join(arguments) => join::join(shelf, &storage(), arguments, open_window),
        Command::Completions { shell } => manuals::completions(shell),
        Command::ManPages { folder } => manuals::man_pages(shelf, &folder),
        Command::Asm(arguments) => homebrew::asm(&arguments),
        Command::Disasm(arguments) => homebrew::disasm(&arguments),
        Command::Trace(arguments) => homebrew::trace(shelf, &arguments),
    }
}

/// Prints help in full, and a mistake on one line.
fn usage(error: &clap::Error) -> ExitCode {
    if matches!(error.kind(), ErrorKind::DisplayHelp | ErrorKind::DisplayVersion) {
        error.print().ok();
        return ExitCode::SUCCESS;
    }
    let text = error.render().to_string();
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let cause: Vec<_> = lines
        .take_while(|line| !line.starts_with("Usage:") && !line.starts_with("For more"))
        .collect();
    tell(&cause.join(" ").trim_start_matches("error: ").replace(" tip:", ";"));
    ExitCode::from(BAD_INPUT)
}

/// A result on standard output, flushed.
fn print(text: &str) -> anyhow::Result<()> {
    let mut output = io::stdout().lock();
    let written = writeln!(output, "{text}").and_then(|()| output.flush());
    anyhow::Context::context(written, "cannot write to standard output")
}

/// It shows only on a terminal.
fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:40} {percent:>3}%  {eta} left");
    ProgressBar::new(length).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}

fn assign(options: &mut Options, settings: &[String]) -> Result<(), Error> {
    settings.iter().try_for_each(|setting| fathom_tools::assign(options, setting, Path::new("")))
}

/// The cartridge without those of its settings for rivals that `--set` has chosen otherwise.
fn as_chosen(spec: &Arc<CartridgeSpec>, settings: &[String]) -> Arc<CartridgeSpec> {
    let name = |setting: &str| setting.split('=').next().unwrap_or_default().trim().to_lowercase();
    let mut spec = CartridgeSpec::clone(spec);
    spec.rival_settings.retain(|own| settings.iter().all(|chosen| name(chosen) != name(own)));
    Arc::new(spec)
}

/// Says which image a zip of several gives, and how to have another.
fn advise_on_choosing(path: &Path) {
    if let Some(advice) = images::advice_on_choosing(path) {
        tell(&advice);
    }
}

/// The shelf with the images in the user's cartridge folder, and those that have been opened from
/// elsewhere. One of those that has gone, perhaps with its drive, is left out in silence.
fn with_own_cartridges(shelf: &Shelf, storage: &Storage) -> Shelf {
    let mut loaded = images::load_folder(&storage.cartridges());
    match storage.opened_images().read() {
        Ok(names) => {
            let paths = names.iter().map(|name| path_text::resolve(Path::new(""), name));
            loaded.extend(paths.filter(|path| path.exists()).map(|path| images::load(&path)));
        }
        Err(error) => loaded.push(Err(error)),
    }
    let mut shelf = shelf.clone();
    let mut names = HashSet::new();
    for spec in loaded {
        match spec {
            Ok(spec) if names.insert(spec.name.clone()) => shelf = shelf.with(spec),
            Ok(_) => {}
            Err(error) => {
                let error = error.to_string();
                tell(&format!("not on the shelf: {}", error.lines().next().unwrap_or_default()));
            }
        }
    }
    shelf
}

enum Subject {
    Cartridge(Arc<CartridgeSpec>),
    Tape(Tape),
    Save(PathBuf),
}

impl Subject {
    /// A cartridge's name, or else the path of a save, an image or a tape if it is or looks like one.
    fn find(shelf: &Shelf, name: &Path) -> Result<Self, Error> {
        match shelf.find(&name.to_string_lossy()) {
            Ok(spec) => Ok(Self::Cartridge(Arc::clone(spec))),
            Err(_) if Save::is_meant_as_one(name) => Ok(Self::Save(name.into())),
            Err(_) if images::is_meant_as_one(name) => {
                advise_on_choosing(name);
                Ok(Self::Cartridge(Arc::new(images::load(name)?)))
            }
            Err(_)
                if name.exists() || name.extension().is_some() || name.components().count() > 1 =>
            {
                Tape::load(name).map(Self::Tape)
            }
            Err(unknown) => Err(Error::bad_input(unknown)),
        }
    }
}
