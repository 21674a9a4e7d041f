//! The cartridge slot.

use std::collections::BTreeMap;
use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;

use crate::sheet::{Area, Pane, Paper};
use crate::{
    Colour, CrewCall, FileFault, Handset, Ledger, Match, Note, Options, Overlay, Picture, Player,
    Seat, Seating, Sheet, Ticks,
};

/// A running cartridge. It must be deterministic, and a copy must carry on as the original does.
pub trait Cartridge: Send {
    /// Sets the outputs as they are before the first tick.
    fn power_on(&mut self, now: Ticks, handsets: &mut [Handset]);

    /// Runs one tick: takes each handset's input and sets its outputs.
    fn tick(&mut self, now: Ticks, handsets: &mut [Handset]);

    /// Draws a handset's sheet. It is asked again only after [`Handset::sheet_changed`].
    fn sheet(&self, handset: usize) -> Sheet;

    /// The same for a paper. A sheet that takes no notice of it is scaled to fit.
    fn sheet_on(&self, handset: usize, _paper: &Paper) -> Sheet {
        self.sheet(handset)
    }

    /// A copy of the whole state.
    fn duplicate(&self) -> Box<dyn Cartridge>;

    /// Whether it is waiting for the person at a handset.
    fn is_ready(&self, _handset: usize) -> bool {
        true
    }

    /// The seat that the holder of a handset has to act for now, if the handset may show its secrets.
    fn seat_to_advise(&self, _handset: usize) -> Option<Seat> {
        None
    }

    /// The referee's named values, hidden ones included.
    fn facts(&self, _handset: usize) -> Facts {
        Facts::default()
    }

    /// All that [`load`](Self::load) needs to carry on from here, unless it cannot be saved.
    fn save(&self) -> Option<Ledger> {
        None
    }

    /// What [`save`](Self::save) would give if the match had only its first `actions` actions,
    /// unless the cartridge cannot say. It lets a player take back a move made before a save.
    fn save_earlier(&self, _actions: usize) -> Option<Ledger> {
        None
    }

    /// Takes up a saved game, straight after power-on with the same options and seed.
    fn load(&mut self, _saved: &Ledger, _handsets: &mut [Handset]) -> Result<(), FileFault> {
        Err(FileFault::new(1, "this cartridge has no saves"))
    }

    /// What its user has set on the table that is to outlast a power cycle, as the names of the
    /// regions that set it.
    fn switches(&self) -> Vec<String> {
        Vec::new()
    }

    /// Does at once what a click on such a region would. Returns false if it has no such switch.
    fn set_switch(&mut self, _region: &str) -> bool {
        false
    }

    /// A line for each instruction that the last tick has run, if it has a processor.
    fn trace(&self) -> Option<Vec<String>> {
        None
    }

    /// Starts a match at once, without any set-up screen.
    fn start_match(&mut self) {}

    /// Gives a person's seat to a computer, in this match and the next.
    fn give_seat(&mut self, _seat: Seat, _computer: Player) {}

    /// Gives a computer's seat to a person in the middle of a match, on a handset that starts
    /// afresh and may be a new one. `settings` are the `NAME=VALUE` lines that this changes.
    /// Returns false, having changed nothing, if the cartridge cannot do that.
    fn seat_person(&mut self, _seat: Seat, _handset: usize, _settings: &[String]) -> bool {
        false
    }

    /// Whether a handset has asked to leave a finished match, and waits for the others.
    fn is_done_looking(&self, _handset: usize) -> bool {
        false
    }

    /// The match in progress or just ended.
    fn current_match(&self) -> Option<&dyn Match> {
        None
    }

    /// The same, to act on.
    fn current_match_mut(&mut self) -> Option<&mut dyn Match> {
        None
    }
}

impl Clone for Box<dyn Cartridge> {
    fn clone(&self) -> Self {
        self.duplicate()
    }
}

type Factory = dyn Fn(&Options, u64) -> Box<dyn Cartridge> + Send + Sync;

/// A cartridge in its box: all that can be known of it before it runs.
#[derive(Clone)]
#[non_exhaustive]
pub struct CartridgeSpec {
    /// Its name on the command line and in tapes.
    pub name: String,
    /// Its name on screen.
    pub title: String,
    /// One line for the shelf.
    pub blurb: String,
    /// A picture for the shelf.
    pub cover: Picture,
    /// What it prints on the handheld.
    pub overlay: Overlay,
    /// Its options at their defaults.
    pub options: Options,
    /// `NAME=VALUE` settings that the arena starts from.
    pub arena_settings: Vec<String>,
    /// Whether the arena deals a few players round all the sides, rather than leave some empty.
    pub arena_fills_sides: bool,
    /// `NAME=VALUE` settings that the window and a host add when people play on rival sides.
    pub rival_settings: Vec<String>,
    /// Each side's colour, for a lobby. A side that has none gets one of the app's.
    pub side_colours: Vec<Colour>,
    /// What people on one side can signal to each other. Six fit on a phone.
    pub crew_calls: Vec<CrewCall>,
    /// The tunes that mean a hit. A phone buzzes with them.
    pub hit_tunes: Vec<&'static [Note]>,
    /// The CRC-32 of an image's ROM, by which its saves are known wherever its file is.
    pub rom_checksum: Option<u32>,
    /// What is known of an image beyond its ROM. It is empty for any other cartridge.
    #[doc(hidden)]
    pub image: ImageDetails,
    /// How long a tape holds a key down, and then leaves it up.
    pub press_time: Ticks,
    /// How to play: paragraphs separated by blank lines, and headings that start with `# `.
    pub manual: String,
    /// Pictures for the manual.
    pub diagrams: Vec<Diagram>,
    /// The text of a tape that shows it off.
    pub demo: String,
    /// The texts of its lessons, in order.
    pub lessons: Vec<String>,
    /// Some levels from the weakest up, each with its score in percent against the one before it.
    /// Level 1 comes before the first. With none, people get no rating.
    pub ladder: Vec<(Player, f32)>,
    factory: Arc<Factory>,
    window_settings: Arc<dyn Fn() -> Vec<String> + Send + Sync>,
}

/// Where an image has come from.
#[derive(Clone, Debug, Default)]
pub struct ImageDetails {
    /// Its source, and every place where an include was looked for. An image in a file has none.
    pub sources: Vec<PathBuf>,
    /// The labels and constants of its source, in capitals.
    pub symbols: BTreeMap<String, i64>,
    /// Of its ROM, its label and its source. It tells whether reading it again has changed anything.
    /// It is 0 for a cartridge that is no image.
    pub checksum: u32,
    /// Where its label file is or would go, if it can have one.
    pub label_file: Option<PathBuf>,
}

impl CartridgeSpec {
    /// A box with no options or manual yet. `factory` is given the options and a seed.
    pub fn new(
        name: &str,
        title: &str,
        overlay: Overlay,
        factory: impl Fn(&Options, u64) -> Box<dyn Cartridge> + Send + Sync + 'static,
    ) -> Self {
        Self {
            name: name.into(),
            title: title.into(),
            blurb: String::new(),
            cover: Picture::BLANK,
            overlay,
            options: Options::new(Seating::default(), Vec::new()),
            arena_settings: Vec::new(),
            arena_fills_sides: true,
            rival_settings: Vec::new(),
            side_colours: Vec::new(),
            crew_calls: ["Yes", "No", "Wait"].map(|word| CrewCall::new(word, word)).into(),
            hit_tunes: Vec::new(),
            rom_checksum: None,
            image: ImageDetails::default(),
            press_time: Ticks(1),
            manual: String::new(),
            diagrams: Vec::new(),
            demo: format!("cartridge \"{name}\"\nwait 10s"),
            lessons: Vec::new(),
            ladder: Vec::new(),
            factory: Arc::new(factory),
            window_settings: Arc::new(Vec::new),
        }
    }

    /// Adds what the shelf and the help page show.
    pub fn boxed(self, blurb: &str, cover: Picture, manual: &str) -> Self {
        Self { blurb: blurb.into(), cover, manual: manual.into(), ..self }
    }

    /// Adds seats and options.
    pub fn with_options(self, options: Options) -> Self {
        Self { options, ..self }
    }

    /// Adds pictures to the manual.
    pub fn with_diagrams(self, diagrams: Vec<Diagram>) -> Self {
        Self { diagrams, ..self }
    }

    /// Adds each side's colour.
    pub fn with_side_colours(self, colours: &[Colour]) -> Self {
        Self { side_colours: colours.into(), ..self }
    }

    /// Adds the tunes that mean a hit.
    pub fn with_hit_tunes(self, tunes: &[&'static [Note]]) -> Self {
        Self { hit_tunes: tunes.into(), ..self }
    }

    /// Adds the tape that `fathom record` plays.
    pub fn with_demo(self, tape: &str) -> Self {
        Self { demo: tape.into(), ..self }
    }

    /// Adds lessons.
    pub fn with_lessons(self, lessons: &[&str]) -> Self {
        Self { lessons: lessons.iter().map(|&text| text.into()).collect(), ..self }
    }

    /// Adds the scores of levels 4, 7, 10 and the master, each against the one before.
    pub fn with_ladder(self, scores: [f32; 4]) -> Self {
        let levels = [Player::Cpu(4), Player::Cpu(7), Player::Cpu(10), Player::Master];
        Self { ladder: levels.into_iter().zip(scores).collect(), ..self }
    }

    /// Adds `NAME=VALUE` settings that the window starts from, and a tape does not. They are worked
    /// out only when they are needed.
    pub fn with_window_settings(
        self,
        settings: impl Fn() -> Vec<String> + Send + Sync + 'static,
    ) -> Self {
        Self { window_settings: Arc::new(settings), ..self }
    }

    /// Its options with those settings.
    pub fn window_options(&self) -> Options {
        let mut options = self.options.clone();
        for setting in (self.window_settings)() {
            options.assign(&setting).ok();
        }
        options
    }

    /// The options with [`rival_settings`](Self::rival_settings) added, if they call for them.
    pub fn fair_to_rivals(&self, mut options: Options) -> Options {
        if options.has_rival_people() {
            for setting in &self.rival_settings {
                options.assign(setting).ok();
            }
        }
        options
    }

    pub(crate) fn build(&self, options: &Options, seed: u64) -> Box<dyn Cartridge> {
        (self.factory)(options, seed)
    }
}

/// A picture in a manual, drawn by the code that draws the game.
#[derive(Clone)]
#[non_exhaustive]
pub struct Diagram {
    /// The heading of the part of the manual that it follows, without its `# `.
    pub section: &'static str,
    /// The words under it.
    pub caption: &'static str,
    /// All that it shows, in its own units.
    pub extent: Area,
    /// Whether those units count upwards.
    pub is_y_up: bool,
    /// Draws it on a pane that is scaled to about 300 points across.
    pub draw: fn(&mut Pane),
}

impl Diagram {
    /// One whose units count downwards.
    pub fn new(
        section: &'static str,
        caption: &'static str,
        extent: Area,
        draw: fn(&mut Pane),
    ) -> Self {
        Self { section, caption, extent, is_y_up: false, draw }
    }

    /// The same with units that count upwards.
    pub fn y_up(self) -> Self {
        Self { is_y_up: true, ..self }
    }
}

/// The value of one fact.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(untagged)]
pub enum Fact {
    /// A whole number.
    Number(i64),
    /// A word.
    Text(String),
}

impl fmt::Display for Fact {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => text.fmt(f),
        }
    }
}

/// Named values that only the harness may read.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct Facts(BTreeMap<String, Fact>);

impl Facts {
    /// Sets a number.
    pub fn number(&mut self, name: impl Into<String>, value: impl Into<i64>) {
        self.0.insert(name.into(), Fact::Number(value.into()));
    }

    /// Sets a word.
    pub fn text(&mut self, name: impl Into<String>, value: impl fmt::Display) {
        self.0.insert(name.into(), Fact::Text(value.to_string()));
    }

    /// Every fact, in order of name.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &Fact)> {
        self.0.iter().map(|(name, fact)| (name.as_str(), fact))
    }
}
