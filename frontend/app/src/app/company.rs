//! What the app notices of a linked game from one tick to the next, and tells its user.

use fathom_machine::Ticks;

use super::App;
use super::strip::Strip;
use crate::link::{Phase, Room};

/// How things stood at the last tick. It starts afresh with each session.
#[derive(Default)]
pub(super) struct Company {
    pub phase: Option<Phase>,
    pub had_a_seat: bool,
    was_ready: bool,
    was_hit: bool,
    /// The people who had seats in the game.
    players: Vec<String>,
    /// What was said of the wait for another game.
    wait_for_another: Option<String>,
    /// For how long a result has been on show.
    pub result_for: Ticks,
    pub buzz: Option<Buzz>,
    pub strip: Strip,
}

/// Why a device that can is to vibrate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Buzz {
    /// The game is waiting for the user.
    Turn,
    /// Something has been hit.
    Hit,
    /// The user's crew has signalled.
    Signal,
}

impl App {
    /// The latest reason to vibrate, once.
    pub fn take_buzz(&mut self) -> Option<Buzz> {
        self.company.buzz.take()
    }

    /// Lets a tick pass.
    pub(super) fn follow_company(&mut self) {
        self.follow_buzzes();
        self.follow_players();
        self.follow_signals();
    }

    fn follow_buzzes(&mut self) {
        let is_playing =
            self.room().is_some_and(|room| room.phase != Phase::Lobby && room.has_a_seat());
        let shown = self.playback.shown();
        let company = &mut self.company;
        let is_ready = is_playing && shown.is_ready && !shown.is_over;
        if !std::mem::replace(&mut company.was_ready, is_ready) && is_ready {
            company.buzz = Some(Buzz::Turn);
        }
        if !std::mem::replace(&mut company.was_hit, shown.is_hit) && shown.is_hit {
            company.buzz = Some(Buzz::Hit);
        }
    }

    /// Tells of a player who has lost their seat, and of who has yet to ask for another game.
    fn follow_players(&mut self) {
        let Some(room) = self.playback.session().and_then(|session| session.room()) else { return };
        let is_in_a_game = room.phase != Phase::Lobby;
        let players = if is_in_a_game { room.names() } else { Vec::new() };
        let is_out = |name: &&String| is_in_a_game && !name.is_empty() && !players.contains(name);
        if let Some(name) = self.company.players.iter().find(is_out) {
            self.notices.notify(&format!("{name} is no longer playing"));
        }
        self.company.players = players;

        let wait = wait_for_another(room).filter(|_| is_in_a_game && self.playback.has_ended());
        if let Some(words) = wait.as_ref().filter(|_| wait != self.company.wait_for_another) {
            self.notices.notify(words);
        }
        self.company.wait_for_another = wait;
    }
}

fn wait_for_another(room: &Room) -> Option<String> {
    if room.you()?.is_awaited {
        Some("Another player wants to play again.".into())
    } else {
        room.waiting_for()
    }
}
