//! What the window itself can be told to do.

use keyboard_types::Code;

use super::PcKey::{self, Named, Symbol};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Help,
    Table,
    Saves,
    Settings,
    QuickSave,
    QuickLoad,
    Power,
    Review,
    Gif,
    Recent,
    Picture,
    Menu,
    Pause,
    Mute,
    Rewind,
    Fast,
    Step,
    Hint,
    /// What the key for [`Rewind`](Self::Rewind) does in a game that people play.
    TakeBack,
    /// What the key for [`Fast`](Self::Fast) does after going back.
    Redo,
    /// These seven have no key.
    Learn,
    LabelKeys,
    History,
    Resign,
    OpenFiles,
    DownloadSave,
    DownloadTape,
    Shelf,
    /// What the key for [`Shelf`](Self::Shelf) does in a linked game.
    Room,
    Quit,
    FullScreen,
    /// Only a gamepad has these six.
    Press,
    GoBack,
    Shift,
    Act,
    NextView,
    Ring,
}

impl Command {
    /// The commands whose keys can be changed, each with its usual key.
    pub const BINDABLE: [(Self, PcKey); 18] = [
        (Self::Help, Named(Code::F1)),
        (Self::Table, Named(Code::F2)),
        (Self::Saves, Named(Code::F3)),
        (Self::Settings, Named(Code::F4)),
        (Self::QuickSave, Named(Code::F5)),
        (Self::QuickLoad, Named(Code::F8)),
        (Self::Power, Named(Code::F6)),
        (Self::Review, Named(Code::F7)),
        (Self::Gif, Named(Code::F9)),
        (Self::Recent, Named(Code::F11)),
        (Self::Picture, Named(Code::F12)),
        (Self::Menu, Named(Code::F10)),
        (Self::Pause, Symbol('P')),
        (Self::Mute, Symbol('M')),
        (Self::Rewind, Named(Code::PageUp)),
        (Self::Fast, Named(Code::PageDown)),
        (Self::Step, Symbol('O')),
        (Self::Hint, Symbol('I')),
    ];

    /// Its name at the foot of the window and, in lower case, in the settings.
    pub fn word(self) -> &'static str {
        self.wording().0
    }

    /// What it does.
    pub fn title(self) -> &'static str {
        self.wording().1
    }

    pub fn has_a_key(self) -> bool {
        !matches!(
            self,
            Self::Learn
                | Self::LabelKeys
                | Self::History
                | Self::Resign
                | Self::OpenFiles
                | Self::DownloadSave
                | Self::DownloadTape
                | Self::Press
                | Self::GoBack
                | Self::Shift
                | Self::Act
                | Self::NextView
                | Self::Ring
        )
    }

    /// The command whose key or button gives this one.
    pub fn as_bound(self) -> Self {
        match self {
            Self::TakeBack => Self::Rewind,
            Self::Redo => Self::Fast,
            other => other,
        }
    }

    /// Whether its key works while a page is open.
    pub fn works_on_pages(self) -> bool {
        use Command::{
            FullScreen, Gif, Help, Menu, Mute, Picture, Quit, Review, Saves, Settings, Shelf,
        };
        matches!(
            self,
            Help | Saves
                | Settings
                | Shelf
                | Menu
                | Review
                | Mute
                | Gif
                | Picture
                | Quit
                | FullScreen
        )
    }

    fn wording(self) -> (&'static str, &'static str) {
        match self {
            Self::Help => ("help", "Help"),
            Self::Table => ("table", "Hide or show the table"),
            Self::Saves => ("saves", "Saved games"),
            Self::Settings => ("settings", "Settings"),
            Self::QuickSave => ("quick-save", "Quick save"),
            Self::QuickLoad => ("quick-load", "Quick load"),
            Self::Power => ("power", "Switch off and on"),
            Self::Review => ("review", "Review a finished game"),
            Self::Gif => ("GIF", "Start or stop a GIF"),
            Self::Recent => ("recent", "GIF of the last 30 seconds"),
            Self::Picture => ("picture", "Save a picture"),
            Self::Menu => ("menu", "Menu"),
            Self::Pause => ("pause", "Pause"),
            Self::Mute => ("mute", "Sound off or on"),
            Self::Rewind => ("rewind", "Take back, or rewind"),
            Self::Fast => ("fast", "Redo, or fast-forward"),
            Self::Step => ("step", "One frame on"),
            Self::Hint => ("hint", "Hint"),
            Self::Learn => ("learn", "Lessons"),
            Self::LabelKeys => ("label", "Label the keys"),
            Self::History => ("history", "Finished games"),
            Self::TakeBack => ("take back", "Take back a move"),
            Self::Redo => ("redo", "Redo what was taken back"),
            Self::Resign => ("resign", "Resign"),
            Self::OpenFiles => ("open", "Open a file"),
            Self::DownloadSave => ("save", "Download a save"),
            Self::DownloadTape => ("tape", "Download a tape of the game"),
            Self::Shelf => ("shelf", "Leave for the shelf"),
            Self::Room => ("room", "The room: people, seats and score"),
            Self::Quit => ("quit", "Quit"),
            Self::FullScreen => ("full screen", "Full screen, or a window"),
            Self::Press => ("press", "Press, or go on"),
            Self::GoBack => ("back", "Go back, or undo an order"),
            Self::Shift => ("shift", "Hold for the cross's second use"),
            Self::Act => ("act", "The game's other action"),
            Self::NextView => ("next", "The next view or ship"),
            Self::Ring => ("ring", "Ring any button of a game"),
        }
    }
}
