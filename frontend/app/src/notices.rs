//! The short messages at the foot of the screen, shown one at a time.

use std::collections::VecDeque;

use fathom_machine::Ticks;
use fathom_tools::Error;

use crate::platform::SharedPlatform;

const NOTICE_TIME: Ticks = Ticks::seconds(4);
const TROUBLE_TIME: Ticks = Ticks::seconds(8);
const MOST_TROUBLES: usize = 4;
/// In characters. A longer message is whole only where the platform reports it.
const LONGEST: usize = 240;

#[derive(Clone, PartialEq)]
pub struct Notice {
    pub words: String,
    pub is_trouble: bool,
    /// Whether it is to catch the eye of someone who is looking elsewhere.
    pub is_loud: bool,
}

impl Notice {
    pub fn plain(words: &str) -> Self {
        Self { words: format!("{words:.LONGEST$}"), is_trouble: false, is_loud: false }
    }
}

pub struct Notices {
    platform: SharedPlatform,
    /// The first is on show. Each has the ticks that it has left.
    queue: VecDeque<(Notice, Ticks)>,
    /// Troubles with stored files that have been told already.
    told: Vec<Error>,
    /// What the run is to end in, such as a watched tape's failure.
    pub failure: Option<Error>,
}

impl Notices {
    pub fn new(platform: SharedPlatform) -> Self {
        Self { platform, queue: VecDeque::new(), told: Vec::new(), failure: None }
    }

    pub fn on_show(&self) -> Option<&Notice> {
        self.queue.front().map(|(notice, _)| notice)
    }

    /// Of the notice on show.
    pub fn time_left(&self) -> Option<Ticks> {
        self.queue.front().map(|&(_, left)| left)
    }

    pub fn tick(&mut self) {
        if let Some((_, left)) = self.queue.front_mut() {
            *left = *left - Ticks(1);
        }
        self.queue.retain(|(_, left)| left.0 > 0);
    }

    /// Drops every notice but the troubles.
    pub fn withdraw(&mut self) {
        self.queue.retain(|(notice, _)| notice.is_trouble);
    }

    /// Shows words in place of any other notice but a trouble.
    pub fn notify(&mut self, words: &str) {
        self.withdraw();
        self.queue.push_back((Notice::plain(words), NOTICE_TIME));
    }

    /// The same in large type.
    pub fn call_out(&mut self, words: &str) {
        self.withdraw();
        self.queue.push_back((Notice { is_loud: true, ..Notice::plain(words) }, NOTICE_TIME));
    }

    /// The same for words that are worth keeping, so the platform reports them too.
    pub fn announce(&mut self, words: &str) {
        self.platform.report(words);
        self.notify(words);
    }

    /// Shows a trouble, and has the platform report it.
    pub fn complain(&mut self, error: &Error) {
        self.platform.report(&error.to_string());
        self.show_trouble(error);
    }

    /// The same for troubles with stored files, which are found again at each look.
    pub fn complain_once(&mut self, troubles: Vec<Error>) {
        for trouble in troubles {
            if !self.told.contains(&trouble) {
                self.complain(&trouble);
                self.told.push(trouble);
            }
        }
    }

    /// Shows a trouble that is reported when the run ends.
    pub fn fail(&mut self, error: Error) {
        self.show_trouble(&error);
        self.failure = Some(error);
    }

    fn show_trouble(&mut self, error: &Error) {
        let text = error.to_string();
        let first_line = text.lines().next().unwrap_or_default();
        let notice = Notice { is_trouble: true, ..Notice::plain(first_line) };
        self.queue.retain(|(other, _)| other.is_trouble && *other != notice);
        self.queue.truncate(MOST_TROUBLES - 1);
        self.queue.push_back((notice, TROUBLE_TIME));
    }
}
