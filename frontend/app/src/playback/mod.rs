//! The session that is on, as the user has it: its input, its pace, what it shows, and its tape.

mod ending;
mod holding;
mod input;
mod tape_files;

use std::path::PathBuf;
use std::sync::Arc;

use fathom_kit::screen::Screen;
use fathom_machine::sheet::{Coaching, Paper, Remark};
use fathom_machine::{Machine, Outputs, Sound, Ticks};
use fathom_tools::{Error, Save, TapeWriter};

use crate::coach::Coach;
use crate::film::Recent;
use crate::input::{InputState, TableView};
use crate::keyboard::Command;
use crate::look::{LcdFilter, is_a_duel};
use crate::notices::Notices;
use crate::play::{BotCommands, Game, Origin};
use crate::preferences::Preferences;
use crate::session::Session;
use crate::storage::Storage;
use ending::Ending;
use holding::Hold;
pub use input::Asked;
pub use tape_files::Beginning;
use tape_files::TapeFiles;

/// A tape is saved this often, so that a crash loses little of it.
const TAPE_INTERVAL: Ticks = Ticks::seconds(2);
/// How many ticks fast-forward runs in one.
const FAST: usize = 8;
/// While a duel waits for a person, all that its LCD does is blink. A window that is left alone
/// shows only one step in four of each fade, since waking up is most of what it costs.
const BLINK_LAG: Ticks = Ticks(3);

pub struct Playback {
    storage: Storage,
    session: Option<Session>,
    /// `None` unless tapes are being written.
    tapes: Option<TapeFiles>,
    /// How the tape of the game that is on begins, if it has one.
    beginning: Option<Beginning>,
    screen: Screen,
    is_steady: bool,
    state: SessionState,
}

/// What starts afresh with each session.
#[derive(Default)]
struct SessionState {
    /// What the handset showed at the last tick, as the settings have softened it.
    shown: Outputs,
    filter: LcdFilter,
    recent: Recent,
    input: InputState,
    table: TableView,
    hold: Option<Hold>,
    ending: Ending,
    coach: Coach,
    /// What is wrong with the source of the program that is running.
    errors: Arc<[Remark]>,
    is_paused: bool,
    /// Whether the last tick changed an LCD whose flashing is reduced, which trails the machine's.
    is_softening: bool,
    ticks: u64,
}

impl Playback {
    /// `tape` is where the first tape is to be written, if any are.
    pub fn new(storage: &Storage, tape: Option<PathBuf>) -> Result<Self, Error> {
        Ok(Self {
            storage: storage.clone(),
            session: None,
            tapes: tape.map(|path| TapeFiles::new(path, storage)).transpose()?,
            beginning: None,
            screen: Screen::default(),
            is_steady: false,
            state: SessionState::default(),
        })
    }

    pub fn session(&self) -> Option<&Session> {
        self.session.as_ref()
    }

    pub fn session_mut(&mut self) -> Option<&mut Session> {
        self.session.as_mut()
    }

    pub fn game(&self) -> Option<&Game> {
        self.session()?.game()
    }

    pub fn game_mut(&mut self) -> Option<&mut Game> {
        self.session_mut()?.game_mut()
    }

    pub fn is_linked(&self) -> bool {
        self.session().is_some_and(Session::is_linked)
    }

    pub fn shown(&self) -> &Outputs {
        &self.state.shown
    }

    /// Whether a game's result is on show.
    pub fn has_ended(&self) -> bool {
        self.state.shown.is_over && self.state.shown.is_ready
    }

    pub fn recent(&self) -> &Recent {
        &self.state.recent
    }

    pub fn is_paused(&self) -> bool {
        self.state.is_paused
    }

    pub fn set_paused(&mut self, is_paused: bool) {
        self.let_go();
        self.state.is_paused = is_paused;
    }

    /// Ends the session that is on, and begins another.
    pub fn begin(&mut self, session: Session) {
        self.end();
        self.session = Some(session);
        self.look_afresh();
    }

    /// Forgets how the last game was being looked at.
    pub fn look_afresh(&mut self) {
        self.state = SessionState::default();
        if let Some(session) = &self.session {
            self.state.shown = session.outputs_on(self.paper());
        }
    }

    pub fn coach(&mut self) -> &mut Coach {
        &mut self.state.coach
    }

    /// What the coach has laid on the table.
    pub fn card(&self) -> Option<&Arc<Coaching>> {
        self.state.coach.card()
    }

    /// Starts on a hint, which makes the game practice. Returns false if there is nothing to decide.
    pub fn ask_for_a_hint(&mut self) -> bool {
        let Some(Session::Playing(game, handset)) = &mut self.session else { return false };
        let is_asked = self.state.coach.ask_for_a_hint(&self.storage, game.machine(), *handset);
        if is_asked && self.state.coach.lesson.is_none() {
            game.note_help();
        }
        is_asked
    }

    pub fn show_errors(&mut self, errors: Vec<Remark>) {
        self.state.errors = errors.into();
        self.refit_sheet();
    }

    pub fn table(&self) -> &TableView {
        &self.state.table
    }

    pub fn set_screen(&mut self, screen: Screen) {
        if std::mem::replace(&mut self.screen, screen) != screen {
            self.let_go();
            self.refit_sheet();
        }
    }

    fn paper(&self) -> Paper {
        let mut paper = self.state.table.paper(&self.screen);
        paper.is_steady = self.is_steady;
        paper.coaching = self.card().cloned();
        paper.errors = Arc::clone(&self.state.errors);
        paper
    }

    /// Shows the sheet on a paper that has changed, without waiting for the next tick.
    fn refit_sheet(&mut self) {
        let paper = self.paper();
        if let Some(session) = &mut self.session {
            if let Session::Visiting(guest, _) = session {
                guest.set_paper(paper.clone());
            }
            self.state.shown.sheet = session.outputs_on(paper).sheet;
        }
    }

    /// Saves the game and its tape, and tells any guests.
    pub fn end(&mut self) {
        // A window that never opened leaves no tape.
        if self.state.ticks > 0 {
            self.save_tape(true);
        }
        match self.session.take() {
            Some(Session::Playing(mut game, _)) => game.flush(),
            Some(Session::Hosting(host)) => host.close(),
            _ => {}
        }
    }

    /// Takes out a game that is played here, with its handset, and leaves no session.
    pub fn take_own_game(&mut self) -> Option<(Box<Game>, usize)> {
        self.save_tape(true);
        match self.session.take_if(|session| matches!(session, Session::Playing(..)))? {
            Session::Playing(game, handset) => Some((game, handset)),
            _ => None,
        }
    }

    /// Whoever asks for the review has seen the result.
    pub fn note_result_seen(&mut self) {
        self.state.ending.note_seen();
    }

    /// Lets a tick pass for the result's sake.
    pub fn watch_for_result(&mut self, is_in_view: bool) {
        self.state.ending.tick(self.has_ended(), is_in_view);
    }

    /// Lets a tick pass, and returns its sound. Only a linked game runs while it is covered.
    pub fn tick(
        &mut self,
        is_covered: bool,
        preferences: &Preferences,
        notices: &mut Notices,
    ) -> Sound {
        self.state.ticks += 1;
        let sound = if is_covered && !self.is_linked() {
            Sound::Silence
        } else {
            self.run(preferences, notices)
        };
        if let Some(Session::Playing(game, _)) = &mut self.session
            && self.state.hold.is_none()
            && (self.state.is_paused || is_covered)
        {
            game.rest();
        }
        if self.state.ticks % TAPE_INTERVAL.0 == 1 {
            self.save_tape(false);
        }
        for news in self.tapes.iter_mut().flat_map(TapeFiles::news) {
            match news {
                Ok(words) => notices.announce(&words),
                Err(error) => notices.complain(&error),
            }
        }
        sound
    }

    fn run(&mut self, preferences: &Preferences, notices: &mut Notices) -> Sound {
        let Some(before) = self.session().map(Session::now) else { return Sound::Silence };
        // A lesson's answer is about the game as it stands, so the computers must not go on.
        let is_waiting = self.state.coach.has_answered() && !self.state.shown.is_ready;
        let ticks = match self.held() {
            None | Some(Command::Fast) if is_waiting => 0,
            Some(Command::Fast) => FAST,
            Some(_) => usize::from(self.go_on_travelling(preferences, notices)),
            None => usize::from(!self.state.is_paused),
        };
        for _ in 0..ticks {
            self.run_once(notices);
        }

        if let Some(Session::Playing(game, handset)) = &mut self.session {
            self.state.coach.follow(game, *handset, &self.storage);
        }
        let settings = preferences.settings();
        self.is_steady = settings.reduced_flashing;
        let paper = self.paper();
        let Some(session) = &mut self.session else { return Sound::Silence };
        if let Session::Visiting(guest, _) = session {
            guest.set_paper(paper.clone());
        }
        let SessionState { shown, filter, recent, table, is_softening, .. } = &mut self.state;
        let darkness = shown.darkness;
        *shown = session.outputs_on(paper);
        table.follow(&shown.sheet, &self.screen);
        filter.soften(shown, settings.lcd_fade, settings.reduced_flashing);
        *is_softening = settings.reduced_flashing && shown.darkness != darkness;
        if session.now() != before && self.storage.platform().abilities().export {
            recent.note(shown, session.now());
        }
        if session.now() == before + Ticks(1) { shown.sound.clone() } else { Sound::Silence }
    }

    /// How many ticks, up to a limit, will bring nothing from the session that must be shown or
    /// sounded.
    pub fn quiet_ticks(&self, longest: Ticks) -> Ticks {
        let state = &self.state;
        match &self.session {
            _ if state.hold.is_some() || state.is_softening || state.input.is_turning() => Ticks(0),
            _ if state.is_paused => longest,
            Some(Session::Playing(game, handset)) => {
                let machine = game.machine();
                let only_blinks = is_a_duel(machine.spec()) && state.shown.is_ready;
                machine.quiet_ticks(
                    *handset,
                    longest,
                    if only_blinks { BLINK_LAG } else { Ticks(0) },
                )
            }
            _ => Ticks(0),
        }
    }

    /// Pauses, or if it is paused runs one tick.
    pub fn step(&mut self, notices: &mut Notices) {
        if self.state.is_paused {
            self.run_once(notices);
        }
        self.set_paused(true);
    }

    /// Shows what a guest has been sent, without waiting for the next tick.
    pub fn poll(&mut self) {
        if let Some(Session::Visiting(guest, _)) = &mut self.session
            && guest.poll() == Ok(true)
        {
            // The LCD is left to the tick, where the settings soften it.
            let darkness = self.state.shown.darkness;
            self.state.shown = guest.outputs.clone();
            self.state.shown.darkness = darkness;
        }
    }

    fn run_once(&mut self, notices: &mut Notices) {
        let Some(session) = &mut self.session else { return };
        if let Some(turn) = self.state.input.turn_knob(self.state.shown.knob) {
            session.input(turn);
        }
        match session.tick() {
            Ok(true) => {}
            Ok(false) => {
                self.take_over_from_tape();
                notices.notify("The tape has ended. The keys are yours.");
            }
            Err(error) if session.is_linked() => {
                self.end();
                notices.complain(&Error::failed(format!("The link has ended: {error}")));
            }
            Err(error) => {
                self.state.is_paused = !matches!(session, Session::Watching(_));
                self.state.hold = None;
                self.take_over_from_tape();
                notices.fail(error);
            }
        }
    }

    fn take_over_from_tape(&mut self) {
        let Some(Session::Watching(tape)) = &self.session else { return };
        let handset = tape.harness().handset();
        let mut machine = tape.machine().clone();
        BotCommands::default().fill_in(&mut machine);
        let mut game = Game::new(machine, Origin::Loaded, &self.storage, None);
        game.release_keys(handset);
        self.session = Some(Session::Playing(Box::new(game), handset));
        self.state.hold = None;
    }

    pub fn is_writing_tapes(&self) -> bool {
        self.tapes.is_some()
    }

    /// Whether games are taped, to be written as they go or downloaded later.
    fn keeps_tapes(&self) -> bool {
        self.is_writing_tapes() || self.storage.platform().abilities().trade_files
    }

    /// Starts a tape for a machine that is about to be played, if games are taped.
    pub fn begin_tape(&mut self, machine: &Machine, loaded: Option<Save>) -> Option<TapeWriter> {
        let writer = self.keeps_tapes().then(|| TapeWriter::new(machine))?;
        self.note_beginning(match loaded {
            Some(mut save) => {
                // An image may have moved since it was saved.
                save.cartridge.clone_from(&machine.spec().name);
                Beginning::Loading(Box::new(save))
            }
            None => Beginning::Header(writer.header().into()),
        });
        Some(writer)
    }

    /// Starts another tape from a save, if the game has jumped to where the last could not follow.
    fn mend_tape(&mut self) {
        let keeps_tapes = self.keeps_tapes();
        let game = self.game_mut().filter(|game| keeps_tapes && game.tape().is_none());
        if let Some(save) = game.and_then(Game::start_tape) {
            self.note_beginning(Beginning::Loading(Box::new(save)));
        }
    }

    fn note_beginning(&mut self, beginning: Beginning) {
        if let Some(tapes) = &mut self.tapes {
            tapes.begin(beginning.clone());
        }
        self.beginning = Some(beginning);
    }

    /// How the tape of the game that is on begins, and its statements so far.
    pub fn tape(&mut self) -> Option<(Beginning, String)> {
        self.mend_tape();
        self.beginning.clone().zip(self.game()?.tape())
    }

    /// Unless it is `the_end`, a tape that has only grown longer by waiting is left.
    pub fn save_tape(&mut self, the_end: bool) {
        if let Some(tapes) = &mut self.tapes
            && let Some(statements) =
                self.session.as_ref().and_then(Session::game).and_then(Game::tape)
        {
            tapes.save(statements, the_end);
        }
    }

    /// How the last write of a tape went. The storage's jobs must have finished.
    pub fn tape_outcome(&self) -> Result<(), Error> {
        self.tapes.as_ref().map_or(Ok(()), TapeFiles::outcome)
    }
}
