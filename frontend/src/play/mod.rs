//! A game that people are playing in real time, whether in a window or over a link.

mod bots;
mod history;
mod live;
mod minds;

use std::path::PathBuf;

use fathom_machine::{Input, Key, Ledger, Machine, Match, Player, Seat, Ticks};
use fathom_tools::{Error, Save, TapeWriter};

use crate::storage::{Autosave, Claim, Home, Results};
pub(crate) use bots::{Commands, STAND_IN};
use live::Live;

/// Drafts and crayon marks are saved this soon after a change, and an image this often.
const SOON: Ticks = Ticks(15);
const IMAGE_INTERVAL: Ticks = Ticks::seconds(3);

/// A live machine, and all that is kept of it.
pub(crate) struct Game {
    live: Live,
    autosave: Autosave,
    results: PathBuf,
    /// The matches that have been rewound or reloaded.
    practice: Vec<u64>,
    /// The match that someone has taken a hand in. Until then there is nothing to lose.
    begun: Option<u64>,
    /// The match and the length of its record when it was last saved, and when that was.
    saved: (Progress, Ticks),
    has_changed: bool,
    /// The input that the next tick will take, apart from releases.
    touches: usize,
    is_disk_failing: bool,
    /// What a host adds to its saves.
    link: Option<Ledger>,
    /// As the last match ended, so that starting another does not cost its review.
    pub last_finished: Option<Machine>,
    troubles: Vec<Error>,
}

type Progress = (u64, usize);

/// Where a game comes from.
pub(crate) enum Origin {
    New,
    /// An unfinished game, which goes on in its own file.
    Continued {
        claim: Option<Claim>,
        is_practice: bool,
    },
    /// A save that can be loaded again and again.
    Loaded,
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
    pub fn new(machine: Machine, origin: Origin, home: &Home, tape: Option<TapeWriter>) -> Self {
        let (saved, id) = ((progress(&machine), machine.now()), progress(&machine).0);
        let (claim, is_practice, begun) = match origin {
            Origin::New => (None, false, None),
            Origin::Continued { claim, is_practice } => (claim, is_practice, Some(id)),
            Origin::Loaded => (None, true, None),
        };
        Self {
            live: Live::new(machine, tape),
            autosave: Autosave::new(home.saves(), claim),
            results: home.results(),
            practice: is_practice.then_some(id).into_iter().collect(),
            begun,
            saved,
            has_changed: false,
            touches: 0,
            is_disk_failing: false,
            link: None,
            last_finished: None,
            troubles: Vec::new(),
        }
    }

    pub fn machine(&self) -> &Machine {
        self.live.machine()
    }

    pub fn tape(&self) -> Option<String> {
        self.live.tape()
    }

    /// The machine with the last match that has ended.
    pub fn finished(&self) -> Option<&Machine> {
        Some(self.machine()).filter(|machine| machine.is_over()).or(self.last_finished.as_ref())
    }

    pub fn is_practice(&self) -> bool {
        self.practice.contains(&progress(self.machine()).0)
    }

    /// Whether it is a game that would be missed.
    pub fn is_unfinished(&self) -> bool {
        is_under_way(self.machine()) && self.begun == Some(progress(self.machine()).0)
    }

    pub fn save(&self) -> Option<Save> {
        let mut save = Save::of(self.machine())?;
        save.is_practice = self.is_practice();
        self.link.iter().for_each(|link| save.ledger.put_part("link", link.clone()));
        Some(save)
    }

    /// A linked game is saved from its first moment, is never rewound, and counts in no results.
    pub fn set_link(&mut self, link: Ledger) {
        (self.link, self.begun) = (Some(link), Some(progress(self.machine()).0));
        self.live.stop_remembering();
    }

    pub fn seat_bots(&mut self, commands: Commands) {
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

    /// Runs a tick, unless a computer is late.
    pub fn tick(&mut self) -> Result<(), Error> {
        let (was_over, was_under_way, before) =
            (self.machine().is_over(), is_under_way(self.machine()), self.machine().now());
        let ticked = self.live.tick();
        // The key that starts a match is no part of it.
        if self.machine().now() > before
            && std::mem::take(&mut self.touches) > usize::from(!was_under_way)
        {
            (self.begun, self.has_changed) = (Some(progress(self.machine()).0), true);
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
            self.live.forget();
        }
        self.live.power_cycle();
    }

    /// Goes back by a span, or as far as it can. Returns whether it moved.
    pub fn rewind(&mut self, span: Ticks) -> bool {
        let (left, before) = (progress(self.machine()).0, self.machine().now());
        self.live.rewind(before - span);
        let (id, has_moved) = (progress(self.machine()).0, self.machine().now() < before);
        if has_moved {
            self.last_finished = None;
            self.practice.retain(|known| ![left, id].contains(known));
            self.practice.extend([left, id]);
            (self.begun, self.has_changed) = (Some(id), true);
        }
        has_moved
    }

    /// Goes back to a save of this very game, in the same unfinished game's file.
    pub fn reload(&mut self, machine: Machine, tape: Option<TapeWriter>) {
        let id = progress(&machine).0;
        self.practice.push(id);
        self.last_finished = None;
        (self.live, self.begun, self.has_changed) = (Live::new(machine, tape), Some(id), true);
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

    /// What has gone wrong with the disk, each thing once.
    pub fn trouble(&mut self) -> Option<Error> {
        self.troubles.pop().or_else(|| {
            let report = self.autosave.report()?;
            self.is_disk_failing = report.is_err();
            report
                .err()
                .map(|error| Error::failed(format!("this game is not being saved: {error}")))
        })
    }

    /// Whether it would be lost if it were left now.
    pub fn is_at_risk(&self) -> bool {
        self.is_unfinished() && (self.is_disk_failing || self.save().is_none())
    }

    /// Saves whatever is not saved yet.
    pub fn flush(&mut self) {
        if let Some(save) = self.save().filter(|_| self.is_unfinished()) {
            self.autosave.write(save);
            self.note_saved();
        }
    }

    /// For a game whose clock has stopped, so that no tick will come to save the last change.
    pub fn rest(&mut self) {
        if self.has_changed {
            self.flush();
        }
    }

    /// Saves, and waits until that is on the disk.
    pub fn close(mut self) -> Option<Error> {
        self.flush();
        self.autosave.finish();
        self.trouble()
    }

    fn keep(&mut self) {
        let (machine, (saved, saved_at)) = (self.live.machine(), self.saved);
        let now = progress(machine);
        if self.link.is_some() || machine.current_match().is_some_and(is_for_computers) {
            self.begun = Some(now.0);
        }
        let since = Ticks(machine.now().0.abs_diff(saved_at.0));
        let is_due = match machine.current_match() {
            Some(_) => self.has_changed && since >= SOON,
            None => since >= IMAGE_INTERVAL,
        };
        if !self.is_unfinished() {
            self.note_saved();
        } else if now != saved {
            self.flush();
        } else if is_due && self.save().is_none_or(|save| self.autosave.write_if_idle(save)) {
            self.note_saved();
        }
    }

    fn note_saved(&mut self) {
        (self.saved, self.has_changed) = ((progress(self.machine()), self.machine().now()), false);
    }

    fn finish_match(&mut self) {
        self.autosave.remove();
        self.last_finished = Some(self.machine().clone());
        let (machine, counts) = (self.live.machine(), !self.is_practice() && self.link.is_none());
        if let Some(game) = machine.current_match().filter(|game| counts && !game.is_assisted()) {
            self.troubles.extend(Results::add(&self.results, &machine.spec().name, game).err());
        }
    }
}

fn is_for_computers(game: &dyn Match) -> bool {
    game.options().seating().iter().all(|(seat, _)| game.options().player(seat) != Player::Human)
}

/// A seed that no other player can guess.
pub(crate) fn fresh_seed() -> u64 {
    let clock =
        || std::time::SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos() as u64;
    getrandom::u64().unwrap_or_else(|_| clock())
}
