//! Starting, hosting, saving and loading games.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use fathom_machine::{CartridgeSpec, Input, Machine, Options, Player, Shelf};
use fathom_tools::lesson::Lesson;
use fathom_tools::{Error, Save};

use crate::challenge::Challenge;
use crate::coach::LessonRun;
use crate::jobs::{Pending, take_finished};
use crate::keyboard::Command;
use crate::link::{Host, Hosted, Hosting, Listen};
use crate::notices::Notices;
use crate::play::{self, BotCommands, Game, Origin};
use crate::playback::Playback;
use crate::preferences::Preferences;
use crate::session::Session;
use crate::storage::{Place, Progress, Storage};

pub struct Games {
    shelf: Shelf,
    storage: Storage,
    /// The seed of every new game, if the user has asked for one.
    seed: Option<u64>,
    bots: BotCommands,
    /// It gives `None` if there is no quick save to load.
    loading: Pending<Result<Option<Opened>, Error>>,
    saving: Vec<Pending<Result<Place, Error>>>,
}

/// A save that has been read. An unfinished game is continued in its own file. Any other save is
/// loaded, as practice.
pub enum Opened {
    Linked(Hosted),
    Alone { save: Save, machine: Machine, origin: Origin },
}

impl Opened {
    pub fn read(storage: &Storage, spec: Arc<CartridgeSpec>, path: &Path) -> Result<Self, Error> {
        let saves = storage.saves();
        let claim = saves.is_unfinished(path).then(|| saves.claim(path)).transpose()?;
        let save = storage.read_save(path)?;
        let machine = save.resume_on(spec)?;
        if Hosted::is_in(&save) {
            return Ok(Self::Linked(Hosted::saved(save, machine, claim.flatten())));
        }
        let is_practice = save.is_practice;
        let origin = claim.map_or(Origin::Loaded, |claim| Origin::Continued { claim, is_practice });
        Ok(Self::Alone { save, machine, origin })
    }
}

impl Games {
    pub fn new(shelf: &Shelf, storage: &Storage, seed: Option<u64>, bots: BotCommands) -> Self {
        Self {
            shelf: shelf.clone(),
            storage: storage.clone(),
            seed,
            bots,
            loading: Pending::default(),
            saving: Vec::new(),
        }
    }

    pub fn next_seed(&self) -> u64 {
        self.seed.unwrap_or_else(|| play::fresh_seed(&**self.storage.platform()))
    }

    pub fn start(
        &self,
        spec: Arc<CartridgeSpec>,
        options: Options,
        playback: &mut Playback,
        notices: &mut Notices,
    ) {
        let options = spec.fair_to_rivals(options);
        self.play(
            Machine::new(spec, options, self.next_seed()),
            Origin::New,
            None,
            playback,
            notices,
        );
    }

    /// Opens a cartridge's lesson by its number, from 1.
    pub fn start_lesson(
        &self,
        spec: &Arc<CartridgeSpec>,
        number: usize,
        is_a_retry: bool,
        playback: &mut Playback,
        notices: &mut Notices,
    ) -> Result<(), Error> {
        let lesson = Lesson::numbered(spec, number)?;
        let machine = lesson.set_out(spec)?;
        self.play_on(&machine, Origin::Lesson, playback, notices);
        playback.coach().teach(LessonRun::new(lesson, number, is_a_retry));
        Ok(())
    }

    /// Starts the day's challenge. It is practice if it has been begun before.
    pub fn start_challenge(
        &self,
        spec: &Arc<CartridgeSpec>,
        is_practice: bool,
        playback: &mut Playback,
        notices: &mut Notices,
    ) {
        let Some(challenge) = Challenge::on(self.storage.platform().date(), spec) else { return };
        let origin = Origin::Continued { claim: None, is_practice };
        self.play_on(&challenge.machine(), origin, playback, notices);
        if let Some(game) = playback.game_mut() {
            game.flush();
        }
        let storage = self.storage.clone();
        let name = spec.name.clone();
        self.storage.keep(move || {
            Progress::change(&storage, &name, |career| career.begin_challenge(challenge.day))
        });
    }

    /// Plays on from a machine whose match has begun. Its tape begins with a save of that.
    pub fn play_on(
        &self,
        machine: &Machine,
        origin: Origin,
        playback: &mut Playback,
        notices: &mut Notices,
    ) {
        let Some(save) = Save::of(machine) else { return };
        match save.resume_on(Arc::clone(machine.spec())) {
            Ok(machine) => self.play(machine, origin, Some(&save), playback, notices),
            Err(error) => notices.complain(&error),
        }
    }

    /// `name` is that of the host's own player.
    pub fn host(
        &self,
        hosted: Hosted,
        listen: Listen,
        name: &str,
        playback: &mut Playback,
    ) -> Result<(), Error> {
        if matches!(playback.session(), Some(Session::Hosting(_))) {
            // It holds the port that guests will try.
            playback.end();
        }
        let hosting = Hosting::InPerson(name.into());
        let host = Host::open(hosted, listen, hosting, &self.shelf, &self.storage)?;
        self.storage.platform().report(&host.invitation());
        playback.begin(Session::Hosting(Box::new(host)));
        Ok(())
    }

    /// A power cycle's dice follow from the seed, which would deal a known game again to a player who
    /// went back to the one before. So a match gets a new seed, unless a seed or a tape was asked for.
    pub fn power_cycle(&self, playback: &mut Playback, notices: &mut Notices) {
        let keeps_its_seed = self.seed.is_some() || playback.is_writing_tapes();
        let Some(game) = playback.game_mut() else { return };
        let options = game.machine().options().clone();
        if keeps_its_seed || options.seating().sides() == 0 {
            game.power_cycle();
            playback.set_paused(false);
        } else {
            let finished = game.finished().cloned();
            self.start(Arc::clone(game.machine().spec()), options, playback, notices);
            if let Some(game) = playback.game_mut() {
                game.last_finished = finished;
            }
        }
        notices.notify("Switched off and on");
    }

    /// Starts another build of the image that is on. The options, the switches and the knob stay,
    /// apart from any option that the image's label has changed.
    pub fn start_again(
        &self,
        spec: Arc<CartridgeSpec>,
        playback: &mut Playback,
        notices: &mut Notices,
    ) {
        let Some(game) = playback.game_mut() else { return };
        let old = game.machine().clone();
        game.discard();
        let labelled = old.spec().options.assignments();
        let changed = spec.options.assignments().into_iter().filter(|new| !labelled.contains(new));
        let mut options = spec.options.clone();
        for setting in old.options().assignments().into_iter().chain(changed) {
            options.assign(&setting).ok();
        }
        self.start(spec, options, playback, notices);
        playback.send(Input::Knob(old.handset(0).knob()));
        for switch in old.switches() {
            playback.send(Input::Click(switch));
        }
    }

    /// Lets the game that is on carry on with a cartridge that differs only in what is printed on it.
    pub fn play_on_with(
        &self,
        spec: &Arc<CartridgeSpec>,
        playback: &mut Playback,
        notices: &mut Notices,
    ) {
        let Some(game) = playback.game_mut().filter(|game| game.machine().spec().name == spec.name)
        else {
            return;
        };
        let Some(save) = game.save() else { return };
        let Ok(machine) = save.resume_on(Arc::clone(spec)) else { return };
        game.discard();
        let origin = Origin::Continued { claim: None, is_practice: save.is_practice };
        self.play(machine, origin, Some(&save), playback, notices);
    }

    /// Gives the computer the seats of every bot.
    pub fn replace_bots(playback: &mut Playback) {
        playback.save_tape(true);
        let Some(game) = playback.game_mut() else { return };
        let options = game.machine().options();
        let bots =
            options.seating().iter().filter(|&(seat, _)| options.player(seat) == Player::Bot);
        game.give_seats(&bots.map(|(seat, _)| (seat, play::STAND_IN)).collect::<Vec<_>>());
    }

    /// Throws away the game of a cartridge that Continue would take up.
    pub fn discard_unfinished(&self, spec: &Arc<CartridgeSpec>, playback: &mut Playback) {
        if let Some(game) = playback.game_mut().filter(|game| game.is_unfinished_game_of(spec)) {
            return game.discard();
        }
        let saves = self.storage.saves();
        let spec = Arc::clone(spec);
        self.storage.jobs().order(move || {
            let newest = saves.list(Place::Unfinished).to_continue(&spec, drop);
            newest.map_or(Ok(()), |(path, _)| saves.delete(&path))
        });
    }

    /// Starts reading a save, or with no path the quick save. [`poll`](Self::poll) returns it.
    pub fn load(&mut self, spec: Arc<CartridgeSpec>, path: Option<PathBuf>) {
        let storage = self.storage.clone();
        self.loading = self.storage.jobs().ask(move || {
            let path = path.or_else(|| storage.saves().find(&spec, Place::Quick));
            path.map(|path| Opened::read(&storage, spec, &path)).transpose()
        });
    }

    pub fn is_loading(&self) -> bool {
        self.loading.is_awaited()
    }

    pub fn save(&mut self, game: &Game, place: Place) {
        let save = game.save().ok_or_else(|| Error::failed("this cartridge has no saves"));
        let spec = Arc::clone(game.machine().spec());
        let saves = self.storage.saves();
        self.saving
            .push(self.storage.jobs().ask(move || saves.put(&spec, place, save?).map(|()| place)));
    }

    pub fn delete(&self, path: PathBuf) {
        let saves = self.storage.saves();
        self.storage.jobs().order(move || saves.delete(&path));
    }

    /// Says how saving and loading have gone. Returns a save that has been read.
    pub fn poll(&mut self, preferences: &Preferences, notices: &mut Notices) -> Option<Opened> {
        for saved in take_finished(&mut self.saving) {
            match saved {
                Ok(Place::Quick) => {
                    let key = preferences.key_name(Command::QuickLoad);
                    notices.notify(&format!("Saved; {key} loads it"));
                }
                Ok(_) => notices.notify("Saved"),
                Err(error) => notices.complain(&error),
            }
        }
        match self.loading.take()? {
            Ok(Some(opened)) => return Some(opened),
            Ok(None) => {
                let key = preferences.key_name(Command::QuickSave);
                notices.notify(&format!("There is no quick save yet; {key} makes one"));
            }
            Err(error) => notices.complain(&error),
        }
        None
    }

    /// Carries on from a save. `name` is the user's, in case the game is a linked one.
    pub fn take_up(
        &self,
        opened: Opened,
        name: &str,
        playback: &mut Playback,
        notices: &mut Notices,
    ) -> Result<(), Error> {
        let (save, machine, origin) = match opened {
            Opened::Linked(hosted) => return self.host(hosted, Listen::default(), name, playback),
            Opened::Alone { save, machine, origin } => (save, machine, origin),
        };
        // A save of the very game that is on stays in that game's file.
        if matches!(origin, Origin::Loaded)
            && playback.game().is_some_and(|game| game.is_same_game(&machine))
            && let Some((mut game, handset)) = playback.take_own_game()
        {
            let bots = self.bots_for(&machine);
            let tape = playback.begin_tape(&machine, Some(save));
            game.reload(machine, tape);
            game.seat_bots(bots);
            playback.begin(Session::Playing(game, handset));
        } else {
            self.play(machine, origin, Some(&save), playback, notices);
        }
        Ok(())
    }

    fn play(
        &self,
        mut machine: Machine,
        origin: Origin,
        loaded: Option<&Save>,
        playback: &mut Playback,
        notices: &mut Notices,
    ) {
        playback.end();
        let bots = self.bots_for(&machine);
        let mut for_tape = loaded.cloned();
        if bots.fill_in(&mut machine) {
            notices.notify("No program was named for the bot, so the computer takes its seat.");
            for_tape = for_tape.map(|save| Save::of(&machine).unwrap_or(save));
        }
        let tape = playback.begin_tape(&machine, for_tape);
        let mut game = Game::new(machine, origin, &self.storage, tape);
        game.seat_bots(bots);
        if let Some(save) = loaded {
            game.resume_redo(save);
        }
        playback.begin(Session::Playing(Box::new(game), 0));
    }

    fn bots_for(&self, machine: &Machine) -> BotCommands {
        self.bots.for_machine(machine, self.storage.platform().abilities().run_programs)
    }
}
