//! The commands and their flags. The comments here are the text of `--help`.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand};
use fathom_machine::Shelf;

use crate::record::View;
use fathom_app::link::Listen;

use crate::phones::PublicUrl;

const EXAMPLES: &str = "\
Examples:
  Choose a game from the shelf   fathom
  Straight into one              fathom play CART --set players=human,cpu7
  Invite the local network       fathom host CART --listen 0.0.0.0
  Record a demo                  fathom record CART -o demo.gif
  More about a command           fathom help arena";

/// A virtual handheld for duels of hidden information. With no command, it opens on the shelf.
#[derive(Parser)]
#[command(name = "fathom", bin_name = "fathom", version, after_help = EXAMPLES)]
pub(super) struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
}

impl Arguments {
    pub fn read(shelf: &Shelf) -> Result<Self, clap::Error> {
        Self::from_arg_matches(&Self::described(shelf).try_get_matches()?)
    }

    /// The commands with their help. In the examples, `CART` becomes the shelf's first cartridge.
    pub fn described(shelf: &Shelf) -> clap::Command {
        let name = shelf.cartridges().first().map_or("CART", |spec| &spec.name);
        let fill_in = |command: clap::Command| match command.get_after_help() {
            Some(examples) => {
                let examples = examples.to_string().replace("CART", name);
                command.after_help(examples)
            }
            None => command,
        };
        fill_in(Self::command()).mut_subcommands(fill_in)
    }
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// Play a cartridge, take up a save or watch a tape, in the window
    #[command(
        after_help = "Examples:\n  fathom play CART --set players=human,cpu10 --tape game.tape\n  fathom play CART --set 'seat.NAME=exec:python3 bot.py'\n  fathom play game.bin --set paddle=on\n  fathom play game.asm"
    )]
    Play(Play),
    /// List the cartridges with their keys and options
    #[command(after_help = "Example:\n  fathom list CART")]
    List(List),
    /// Run a tape without a window, printing a line of JSON for each `show`
    #[command(after_help = "Example:\n  fathom run game.tape --save game.save")]
    Run(Run),
    /// Run tapes as tests, comparing each `show` with the golden file beside the tape
    #[command(after_help = "Example:\n  fathom test tapes/ --bless")]
    Test(Test),
    /// Record a tape, or a cartridge's demo, to a GIF, PNG or WAV file
    #[command(
        after_help = "Examples:\n  fathom record game.tape -o game.gif --view handheld\n  fathom record CART --review -o review.gif"
    )]
    Record(Record),
    /// Give each side's chances through a finished game, and its costliest decisions
    #[command(after_help = "Example:\n  fathom analyse game.tape --json")]
    Analyse(Analyse),
    /// Play computer players against each other
    #[command(
        after_help = "Examples:\n  fathom arena CART cpu10 cpu7 --games 1000\n  fathom arena CART 'exec:python3 bot.py' random --log games.jsonl"
    )]
    Arena(Arena),
    /// Host a game for linked players, or bring one back from its save
    #[command(
        after_help = "Examples:\n  fathom host CART --listen 0.0.0.0\n  fathom host CART --headless --guests 2"
    )]
    Host(Host),
    /// Join a linked game
    #[command(after_help = "Example:\n  fathom join 192.168.1.20 K7M2QX --name Skipper")]
    Join(Join),
    /// Assemble a program for the TMS1100 or the Intel 8021
    #[command(
        after_help = "Examples:\n  fathom asm game.asm -o game.bin\n  fathom asm game.asm -o game.hex --cpu tms1100 --fill 0x7f -I lib --listing game.lst"
    )]
    Asm(Asm),
    /// Print source that assembles back to an image
    #[command(after_help = "Example:\n  fathom disasm game.bin > game.asm")]
    Disasm(Disasm),
    /// Print the registers before each instruction of an image
    #[command(
        after_help = "Examples:\n  fathom trace game.bin --count 50\n  fathom trace game.tape --count 100000"
    )]
    Trace(Trace),
    /// Print a script that completes these commands in a shell
    #[command(
        after_help = "Example:\n  fathom completions bash > ~/.local/share/bash-completion/completions/fathom"
    )]
    Completions {
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
    /// Write a manual page for each command into a folder
    #[command(after_help = "Example:\n  fathom man-pages ~/.local/share/man/man1")]
    ManPages {
        /// It is made if it does not exist
        folder: PathBuf,
    },
}

#[cfg(target_os = "linux")]
impl Command {
    pub fn opens_a_window(&self) -> bool {
        match self {
            Self::Play(_) => true,
            Self::Host(host) => !host.headless,
            Self::Join(join) => join.run.is_none(),
            _ => false,
        }
    }
}

#[derive(Args, Default)]
pub(super) struct Play {
    /// A cartridge's name, or the path of an image, a source, a tape or a save; without one, the shelf
    #[arg(value_name = "CART|TAPE|SAVE")]
    pub subject: Option<PathBuf>,
    /// The seed of the dice [default: a new one each time]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Set an option; `fathom list` names them
    #[arg(long, value_name = "NAME=VALUE")]
    pub set: Vec<String>,
    /// Write a tape that replays the game exactly
    #[arg(long, value_name = "OUT")]
    pub tape: Option<PathBuf>,
    /// Open one of the cartridge's lessons, from 1; `fathom list` names them
    #[arg(long, value_name = "N", requires = "subject", conflicts_with_all = ["seed", "set"])]
    pub lesson: Option<usize>,
    #[command(flatten)]
    pub bots: Bots,
    #[command(flatten)]
    pub window: Window,
}

#[derive(Args)]
pub(super) struct Analyse {
    /// A tape or a save of a game that is over
    #[arg(value_name = "TAPE|SAVE")]
    pub game: PathBuf,
    /// Print JSON, with the chances at every step
    #[arg(long)]
    pub json: bool,
}

#[derive(Args, Default)]
pub(super) struct Bots {
    /// How long an exec: player may take over an answer
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = |text: &str| number(text, 0.01, 3600.0).map(Duration::from_secs_f32))]
    pub bot_timeout: Duration,
}

#[derive(Args, Default)]
pub(super) struct Window {
    /// Start without sound
    #[arg(long)]
    pub mute: bool,
    /// Lay the window out for this many points, such as 390x844 [default: 1100x688]
    #[arg(long, value_name = "WxH", value_parser = size)]
    pub size: Option<(f32, f32)>,
    /// The size of the window, from 0.5 to 4, as far as the screen allows [default: as in the settings]
    #[arg(long, value_name = "N", value_parser = |text: &str| number(text, 0.5, 4.0))]
    pub scale: Option<f32>,
    /// Start with the chart table hidden
    #[arg(long)]
    pub no_table: bool,
}

#[derive(Args)]
pub(super) struct Host {
    /// A cartridge's name, or the save of a linked game
    #[arg(value_name = "CART|SAVE")]
    pub subject: PathBuf,
    /// Where to listen, such as 0.0.0.0 for the local network [default: this computer only]
    #[arg(long, value_name = "ADDRESS")]
    pub listen: Option<Listen>,
    /// The seed of the dice [default: a new one each time]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Set an option; `players` says who has the seats that nobody takes
    #[arg(long, value_name = "NAME=VALUE")]
    pub set: Vec<String>,
    /// What the others call you
    #[arg(long, conflicts_with = "headless")]
    pub name: Option<String>,
    /// Serve without a window or a seat, printing a line of JSON for each event
    #[arg(long)]
    pub headless: bool,
    /// With --headless: stay open between games, led by the first guest
    #[arg(long, requires = "headless")]
    pub room: bool,
    /// The address at which a reverse proxy serves the page for phones
    #[arg(long, value_name = "URL")]
    pub public_url: Option<PublicUrl>,
    /// With --headless: start once this many guests have seats, and all are ready
    #[arg(long, value_name = "N", default_value_t = 2, requires = "headless", value_parser = clap::value_parser!(u8).range(..=8))]
    pub guests: u8,
    /// With --headless: give a seat to the computer after this long an absence [default: never]
    #[arg(long, value_name = "SECONDS", requires = "headless")]
    pub takeover: Option<u32>,
    /// With --headless: ticks a second, up to 6000, for tests in a hurry
    #[arg(long, value_name = "N", default_value_t = 60, requires = "headless", value_parser = clap::value_parser!(u32).range(1..=6000))]
    pub rate: u32,
    #[command(flatten)]
    pub window: Window,
}

#[derive(Args)]
pub(super) struct Join {
    /// The host's address, with or without a port
    pub address: String,
    /// The code that the host shows
    pub code: String,
    /// What the others call you
    #[arg(long)]
    pub name: Option<String>,
    /// Take this seat; `fathom list` names them [default: a free one]
    #[arg(long, value_name = "SEAT", value_delimiter = ',')]
    pub seat: Vec<String>,
    /// Play by a tape, or - for standard input, without a window
    #[arg(long, value_name = "TAPE|-")]
    pub run: Option<PathBuf>,
    #[command(flatten)]
    pub window: Window,
}

#[derive(Args)]
pub(super) struct List {
    /// Only this cartridge
    #[arg(value_name = "CART")]
    pub cartridge: Option<String>,
    /// Print JSON: an array, or one object for a named cartridge
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub(super) struct Run {
    /// A tape, or - to act on each line of standard input as it arrives
    #[arg(value_name = "TAPE|-")]
    pub tape: PathBuf,
    /// Save the game as the tape leaves it
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
}

#[derive(Args)]
pub(super) struct Test {
    /// Tapes, or folders of them
    #[arg(value_name = "PATH", required = true)]
    pub paths: Vec<PathBuf>,
    /// Write the golden files instead of comparing with them
    #[arg(long)]
    pub bless: bool,
}

#[derive(Args)]
pub(super) struct Record {
    /// The path of a tape, a save, an image or a source, or a cartridge's name for its demo
    #[arg(value_name = "TAPE|SAVE|CART")]
    pub subject: PathBuf,
    /// A .gif of the play, a .png of its end, or a .wav of its sound
    #[arg(short, long, value_name = "FILE")]
    pub output: PathBuf,
    /// Step through the finished game with nothing hidden, in a .gif
    #[arg(long)]
    pub review: bool,
    /// How much to show
    #[arg(long, value_enum, ignore_case = true, default_value_t = View::Window)]
    pub view: View,
    /// Lay the picture out for this many points, such as 390x844
    #[arg(long, value_name = "WxH", value_parser = size)]
    pub size: Option<(f32, f32)>,
    /// Use the dark theme
    #[arg(long)]
    pub dark: bool,
    /// The size of the picture, from 0.25 to 20, up to 4800 pixels across
    #[arg(long, value_name = "N", default_value_t = 1.0, value_parser = |text: &str| number(text, 0.25, 20.0))]
    pub scale: f32,
}

#[derive(Args)]
pub(super) struct Arena {
    /// The cartridge
    #[arg(value_name = "CART")]
    pub cartridge: String,
    /// random, cpu1 to cpu10, master, or exec:COMMAND; they move round a side each game
    #[arg(value_name = "PLAYER", required = true)]
    pub players: Vec<String>,
    /// How many games, up to ten million
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u64).range(1..=10_000_000))]
    pub games: u64,
    /// The seed of the first game, to which each next game adds one; or random, to draw each from the system
    #[arg(long, value_name = "N|random", default_value = "0", value_parser = arena_seed)]
    pub seed: ArenaSeed,
    /// How many games to play at once, up to 1024 [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
    /// Set an option; `fathom list` names them
    #[arg(long, value_name = "NAME=VALUE")]
    pub set: Vec<String>,
    /// Print one JSON object instead of a table
    #[arg(long)]
    pub json: bool,
    /// Write each game's seed, options, actions and true states as lines of JSON
    #[arg(long, value_name = "FILE")]
    pub log: Option<PathBuf>,
    /// Leave the states out of the log
    #[arg(long, requires = "log")]
    pub no_states: bool,
    /// Send each exec: player one more line as a game ends, with its result
    #[arg(long)]
    pub tell_result: bool,
    #[command(flatten)]
    pub bots: Bots,
}

#[derive(Clone, Copy)]
pub(super) enum ArenaSeed {
    CountingFrom(u64),
    Random,
}

fn arena_seed(text: &str) -> Result<ArenaSeed, String> {
    if text.eq_ignore_ascii_case("random") {
        return Ok(ArenaSeed::Random);
    }
    text.parse()
        .map(ArenaSeed::CountingFrom)
        .map_err(|_| format!("give a whole number from 0 to {}, or random", u64::MAX))
}

#[derive(Args)]
pub(super) struct Asm {
    /// The program's source
    pub source: PathBuf,
    /// The image to write: Intel HEX if its name ends in .hex or .ihx, and otherwise raw
    #[arg(short, long, value_name = "IMAGE")]
    pub output: PathBuf,
    /// The processor, for a source with no `cpu` line
    #[arg(long, value_enum, ignore_case = true)]
    pub cpu: Option<Cpu>,
    /// What the unused bytes hold, such as 0x7f
    #[arg(long, value_name = "BYTE", default_value = "0", value_parser = byte)]
    pub fill: u8,
    /// Look for includes here, after the source's own folder
    #[arg(short = 'I', long = "include", value_name = "DIR")]
    pub include_folders: Vec<PathBuf>,
    /// Write each line with its address and its bytes
    #[arg(long, value_name = "FILE")]
    pub listing: Option<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub(super) enum Cpu {
    Tms1100,
    #[value(name = "8021", aliases = ["i8021", "8048"])]
    I8021,
}

fn byte(text: &str) -> Result<u8, String> {
    let number = fathom_tools::assembler::evaluate(text, &BTreeMap::new()).ok();
    let byte = number.and_then(|number| number.try_into().ok());
    byte.ok_or_else(|| "it must be a number from 0 to 255, such as 0x7f".into())
}

#[derive(Args)]
pub(super) struct Disasm {
    /// An image: raw, zipped or in Intel HEX
    pub image: PathBuf,
}

#[derive(Args)]
pub(super) struct Trace {
    /// An image or a source; or a tape that plays one, for its keys and its knob
    #[arg(value_name = "IMAGE|TAPE")]
    pub image: PathBuf,
    /// How many instructions, up to a thousand million [default: 1000, or all of a tape's]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(..=1_000_000_000))]
    pub count: Option<u64>,
    /// Set clock, pla or paddle
    #[arg(long, value_name = "NAME=VALUE")]
    pub set: Vec<String>,
}

fn number(text: &str, least: f32, most: f32) -> Result<f32, String> {
    let number = text.parse().ok().filter(|number| (least..=most).contains(number));
    number.ok_or_else(|| format!("it must be a number from {least} to {most}"))
}

fn size(text: &str) -> Result<(f32, f32), String> {
    let side =
        |text: &str| text.trim().parse::<u16>().ok().filter(|side| (200..=4800).contains(side));
    let sides =
        text.split_once(['x', 'X', '×']).and_then(|(width, height)| side(width).zip(side(height)));
    let (width, height) =
        sides.ok_or("it must be a width and a height from 200 to 4800, such as 390x844")?;
    Ok((width.into(), height.into()))
}
