//! A game that people are playing in real time, whether in a window or over a link.

mod bots;
mod decision_workers;
mod decisions;
mod going_back;
mod history;
mod live;
mod report;
mod timeline;

use std::sync::Arc;

use fathom_machine::{CartridgeSpec, Input, Key, Ledger, Machine, Match, Player, Seat, Ticks};
use fathom_tools::{Error, Save, TapeWriter};

use crate::jobs::Pending;
use crate::platform::Platform;
use crate::storage::{Autosave, Claim, Storage};
pub use bots::{BotCommands, STAND_IN};
pub use going_back::{Travel, is_played_by_people};
use live::Live;
pub use report::{Report, rating_in};

/// Drafts and crayon marks are saved this soon after a change, and an image this often.
const SOON: Ticks = Ticks(15);
const IMAGE_INTERVAL: Ticks = Ticks::seconds(3);
/// A linked game is saved sooner, since its guests cannot see that the host has died.
const SOON_WHEN_LINKED: Ticks = Ticks(3);
/// The part of an unfinished game's save that holds the game before it was taken back.
const REDO: &str = "redo";

/// A live machine, and all that is kept of it.
pub struct Game {
    live: Live,
    autosave: Autosave,
    storage: Storage,
    /// The match that has been taken back or reloaded.
    practice: Option<u64>,
    /// Whether it is practice only for having gone back, which redoing it all will undo.
    counts_once_redone: bool,
    /// The match that someone has taken a hand in. Until then there is nothing to lose.
    begun: Option<u64>,
    /// The match and the length of its record when it was last saved, and when that was.
    saved: (Progress, Ticks),
    has_changed: bool,
    /// The input that the next tick will take, apart from releases.
    touches: usize,
    /// What a host adds to its saves.
    link: Option<Ledger>,
    /// As the last match ended, so that starting another does not cost its review.
    pub last_finished: Option<Machine>,
    /// On that match, once it has been filed.
    pub report: Pending<Report>,
    /// A lesson is never saved, kept or counted.
    is_a_lesson: bool,
}

type Progress = (u64, usize);

/// Where a game comes from.
pub enum Origin {
    New,
    /// An unfinished game, which goes on in its own file.
    Continued {
        claim: Option<Claim>,
        is_practice: bool,
    },
    /// A save that can be loaded again and again.
    Loaded,
    Lesson,
}

/// A cartridge without a match counts as one match that never moves.
fn progress(machine: &Machine) -> Progress {
    machine.current_match().map_or((0, 0), |game| (game.seed(), game.played()))
}

fn is_under_way(machine: &Machine) -> bool {
    machine
        .current_match()
        .map_or(machine.options().seating().sides() == 0, |game| game.outcome().is_none())
}

impl Game {
    pub fn new(
        machine: Machine,
        origin: Origin,
        storage: &Storage,
        tape: Option<TapeWriter>,
    ) -> Self {
        let saved = (progress(&machine), machine.now());
        let id = progress(&machine).0;
        let is_a_lesson = matches!(origin, Origin::Lesson);
        let (claim, is_practice, begun) = match origin {
            Origin::New | Origin::Lesson => (None, false, None),
            Origin::Continued { claim, is_practice } => (claim, is_practice, Some(id)),
            Origin::Loaded => (None, true, None),
        };
        Self {
            live: Live::new(storage.platform(), machine, tape),
            autosave: Autosave::new(storage, claim),
            storage: storage.clone(),
            practice: is_practice.then_some(id),
            counts_once_redone: false,
            begun,
            saved,
            has_changed: false,
            touches: 0,
            link: None,
            last_finished: None,
            report: Pending::default(),
            is_a_lesson,
        }
    }

    pub fn machine(&self) -> &Machine {
        self.live.machine()
    }

    /// The tape so far without its header, if one is being written.
    pub fn tape(&self) -> Option<String> {
        self.live.tape()
    }

    /// The machine with the last match that has ended.
    pub fn finished(&self) -> Option<&Machine> {
        Some(self.machine()).filter(|machine| machine.is_over()).or(self.last_finished.as_ref())
    }

    pub fn is_practice(&self) -> bool {
        self.practice == Some(progress(self.machine()).0)
    }

    /// The match counts as practice from now on, whatever is redone.
    pub fn note_help(&mut self) {
        let id = progress(self.machine()).0;
        self.practice = Some(id);
        self.begun = Some(id);
        self.counts_once_redone = false;
        self.flush();
    }

    /// Whether it is a game that would be missed. A run of a source is not, since that keeps changing.
    pub fn is_unfinished(&self) -> bool {
        !self.is_a_lesson
            && self.machine().spec().image.sources.is_empty()
            && is_under_way(self.machine())
            && self.begun == Some(progress(self.machine()).0)
    }

    pub fn is_unfinished_game_of(&self, spec: &CartridgeSpec) -> bool {
        self.is_unfinished() && self.machine().spec().name == spec.name
    }

    pub fn save(&self) -> Option<Save> {
        let mut save = Save::of(self.machine())?;
        save.is_practice = self.is_practice();
        if let Some(link) = &self.link {
            save.ledger.put_part("link", link.clone());
        }
        Some(save)
    }

    /// A linked game is saved from its first moment, is never rewound, and counts in no results.
    pub fn set_link(&mut self, link: Ledger) {
        self.link = Some(link);
        self.begun = Some(progress(self.machine()).0);
        self.live.stop_remembering();
    }

    pub fn seat_bots(&mut self, commands: BotCommands) {
        self.live.seat_bots(commands);
    }

    /// The seat whose bot has given up, and why.
    pub fn forfeit(&self) -> Option<&(Seat, String)> {
        self.live.forfeit.as_ref()
    }

    /// Hands seats over, and saves.
    pub fn give_seats(&mut self, computers: &[(Seat, Player)]) {
        for &(seat, computer) in computers {
            self.live.give_seat(seat, computer);
        }
        self.flush();
    }

    /// Gives a computer's seat to a person, and returns the person's handset. It does not save,
    /// since the host has first to note who that is.
    pub fn seat_person(&mut self, seat: Seat) -> Option<usize> {
        self.live.seat_person(seat)
    }

    pub fn input(&mut self, handset: usize, input: Input) {
        self.touches += usize::from(!matches!(input, Input::Release(_)));
        self.live.input(handset, input);
    }

    pub fn release_keys(&mut self, handset: usize) {
        for key in Key::ALL {
            if self.machine().handset(handset).keypad().is_held(key) {
                self.live.input(handset, Input::Release(key));
            }
        }
    }

    /// Whether the input that waits for the next tick will leave the match over.
    pub fn is_about_to_be_over(&self) -> bool {
        self.touches > 0 && {
            let mut trial = self.machine().clone();
            trial.tick();
            trial.is_over()
        }
    }

    /// Runs a tick, unless a computer is late.
    pub fn tick(&mut self) -> Result<(), Error> {
        let was_over = self.machine().is_over();
        let was_under_way = is_under_way(self.machine());
        let before = self.machine().now();
        let ticked = self.live.tick();
        // The key that starts a match is no part of it.
        if self.machine().now() > before
            && std::mem::take(&mut self.touches) > usize::from(!was_under_way)
        {
            self.begun = Some(progress(self.machine()).0);
            self.has_changed = true;
        }
        if self.machine().is_over() && !was_over {
            self.finish_match();
        }
        self.keep();
        ticked
    }

    /// The game that was on stays among the unfinished ones, out of rewind's reach. An image simply
    /// starts again.
    pub fn power_cycle(&mut self) {
        if self.machine().current_match().is_some() {
            self.flush();
            self.autosave.leave();
        }
        self.live.power_cycle();
    }

    /// Goes back or forward. Returns whether there was anywhere to go.
    pub fn travel(&mut self, travel: Travel) -> bool {
        let had_gone_back = self.can_redo();
        let was_over = self.machine().is_over();
        if !self.live.travel(travel) {
            return false;
        }
        let id = progress(self.machine()).0;
        if !had_gone_back {
            self.counts_once_redone = !self.is_practice();
        }
        self.practice = (self.can_redo() || !self.counts_once_redone).then_some(id);
        self.begun = Some(id);
        self.has_changed = true;
        if self.machine().is_over() {
            self.put_away();
        } else if was_over {
            self.last_finished = None;
        }
        true
    }

    pub fn can_redo(&self) -> bool {
        self.live.future().is_some()
    }

    /// Takes up what a save had left to redo, if anything.
    pub fn resume_redo(&mut self, save: &Save) {
        let spec = Arc::clone(self.machine().spec());
        let later = Machine::load(spec, &save.ledger.part(REDO)).ok();
        self.live.set_future(later.filter(|later| self.is_same_game(later)));
    }

    /// Starts a new tape, after a jump that the last could not follow. Returns the save that it
    /// begins by loading.
    pub fn start_tape(&mut self) -> Option<Save> {
        let save = self.save()?;
        self.live.start_tape(save.resume_on(Arc::clone(self.machine().spec())).ok()?);
        Some(save)
    }

    /// Goes back to a save of this very game, in the same unfinished game's file.
    pub fn reload(&mut self, machine: Machine, tape: Option<TapeWriter>) {
        let id = progress(&machine).0;
        self.practice = Some(id);
        self.last_finished = None;
        self.live = Live::new(self.storage.platform(), machine, tape);
        self.begun = Some(id);
        self.has_changed = true;
        self.flush();
    }

    /// Whether a machine is at some point of the match that is on.
    pub fn is_same_game(&self, other: &Machine) -> bool {
        let own = self.machine();
        (&own.spec().name, own.options(), progress(own).0)
            == (&other.spec().name, other.options(), progress(other).0)
    }

    /// Throws the unfinished game away.
    pub fn discard(&mut self) {
        self.begun = None;
        self.autosave.remove();
    }

    /// Whether it would be lost if it were left now.
    pub fn is_at_risk(&self) -> bool {
        self.is_unfinished() && (self.autosave.is_failing() || self.save().is_none())
    }

    /// Saves whatever is not saved yet.
    pub fn flush(&mut self) {
        if let Some(mut save) = self.save().filter(|_| self.is_unfinished()) {
            if let Some(later) = self.live.future().and_then(Machine::save) {
                save.ledger.put_part(REDO, later);
            }
            self.autosave.write(save);
        }
        self.note_saved();
    }

    /// For a game whose clock has stopped, so that no tick will come to save the last change.
    pub fn rest(&mut self) {
        if self.has_changed {
            self.flush();
        }
    }

    fn keep(&mut self) {
        let machine = self.live.machine();
        let (saved, saved_at) = self.saved;
        let now = progress(machine);
        if self.link.is_some() || machine.current_match().is_some_and(is_for_computers) {
            self.begun = Some(now.0);
        }
        let since = Ticks(machine.now().0.abs_diff(saved_at.0));
        let is_due = match machine.current_match() {
            Some(_) if self.link.is_some() => self.has_changed && since >= SOON_WHEN_LINKED,
            Some(_) => self.has_changed && since >= SOON,
            None => since >= IMAGE_INTERVAL,
        };
        if !self.is_unfinished() {
            self.note_saved();
        } else if now != saved || is_due {
            self.flush();
        }
    }

    fn note_saved(&mut self) {
        self.saved = (progress(self.machine()), self.machine().now());
        self.has_changed = false;
    }

    fn finish_match(&mut self) {
        self.put_away();
        let machine = self.live.machine();
        let is_practice =
            self.is_practice() || machine.current_match().is_some_and(Match::is_assisted);
        if !self.is_a_lesson {
            report::keep(&self.storage, machine, is_practice);
        }
        if !self.is_a_lesson && self.link.is_none() {
            self.report = report::file(&self.storage, machine, is_practice);
        }
    }

    /// A game that has ended has no file, and is kept for its review.
    fn put_away(&mut self) {
        self.autosave.remove();
        self.last_finished = Some(self.machine().clone());
    }
}

fn is_for_computers(game: &dyn Match) -> bool {
    game.options().seating().iter().all(|(seat, _)| game.options().player(seat) != Player::Human)
}

/// A seed that no other player can guess.
pub fn fresh_seed(platform: &dyn Platform) -> u64 {
    let from_the_clocks = |_| u64::from(platform.date()) << 32 ^ platform.now().as_nanos() as u64;
    platform.random().unwrap_or_else(from_the_clocks)
}
