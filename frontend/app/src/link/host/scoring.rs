//! What the host notes of each match: who has seen which side's secrets, and who has won.

use fathom_machine::{Machine, Outcome};

use super::Host;
use crate::link::member::Member;

impl Host {
    /// Notes the start of each match, and scores its end.
    pub(super) fn follow_the_match(&mut self) {
        let Some(game) = self.machine().and_then(Machine::current_match) else { return };
        let outcome = game.outcome();
        let now = (game.seed(), outcome.is_some());
        let has_resigned =
            |member: &Member| member.seats.iter().any(|&seat| game.has_stood_down(seat));
        let is_winner = |member: &Member| {
            let side = member.seats.first().map(|&seat| self.roster.side(seat));
            side.map(Outcome::Won) == outcome && !has_resigned(member)
        };
        if self.last_match == Some(now) {
            return;
        }
        let results: Vec<_> = self
            .players()
            .map(|member| (member.key(), member.name.clone(), is_winner(member)))
            .collect();
        if self.last_match.replace(now).is_none_or(|(seed, _)| seed != now.0) {
            self.roster.note_sides_seen(true);
        }
        if let Some(outcome) = outcome {
            self.score.games = self.score.games.saturating_add(1);
            if outcome != Outcome::Draw && !results.iter().any(|(.., has_won)| *has_won) {
                self.score.add("computer", "The computer", true);
            }
            for (key, name, has_won) in results {
                self.score.add(&key, &name, has_won);
            }
        }
        self.save_roster(&[]);
    }
}
