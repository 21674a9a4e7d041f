//! The moments at which people had to decide, which are where taking back stops.

use fathom_machine::{Machine, Match, Player, Stamped, Ticks};

/// A decision as it was first put to a person.
#[derive(Clone, Copy)]
pub(super) struct Decision {
    pub at: Ticks,
    /// How many actions people had played by then.
    pub moves: usize,
}

/// The decisions of one match, as far as it has been watched.
#[derive(Clone)]
pub(super) struct Decisions {
    /// Those that have been made, in order.
    pub made: Vec<Decision>,
    /// How many actions people have played.
    pub moves: usize,
    played: usize,
    /// When the next was first waited for.
    asked_at: Option<Ticks>,
    /// When a key was first pressed for the next. Some games take a move before they ask for it.
    begun_at: Option<Ticks>,
}

impl Decisions {
    pub fn new(machine: &Machine) -> Self {
        Self {
            made: Vec::new(),
            moves: moves_of(machine).len(),
            played: played(machine),
            asked_at: waits_for_a_person(machine).then(|| machine.now()),
            begun_at: None,
        }
    }

    pub fn note_input(&mut self, now: Ticks) {
        self.begun_at.get_or_insert(now);
    }

    /// Returns whether a person has moved. An action that a panel takes by itself, with no key and
    /// no wait, counts as a move but was no decision.
    pub fn ticked(&mut self, machine: &Machine) -> bool {
        let before = self.moves;
        if std::mem::replace(&mut self.played, played(machine)) != self.played {
            self.moves = moves_of(machine).len();
        }
        if self.moves > before {
            let begun_at = self.begun_at.take();
            self.made
                .extend(self.asked_at.take().or(begun_at).map(|at| Decision { at, moves: before }));
        }
        if self.asked_at.is_none() && waits_for_a_person(machine) {
            self.asked_at = Some(machine.now());
            self.begun_at = None;
        }
        self.moves > before
    }

    /// When the decision in hand was put, if a person has begun on it since.
    pub fn unfinished(&self) -> Option<Ticks> {
        self.asked_at.filter(|_| self.begun_at.is_some())
    }

    /// Forgets those from a machine's present on.
    pub fn cut(&mut self, machine: &Machine) {
        self.made.retain(|decision| decision.at < machine.now());
        *self = Self { made: std::mem::take(&mut self.made), ..Self::new(machine) };
    }
}

fn played(machine: &Machine) -> usize {
    machine.current_match().map_or(0, Match::played)
}

fn waits_for_a_person(machine: &Machine) -> bool {
    let is_awaited = |game: &dyn Match| {
        game.awaited().iter().any(|seat| game.options().player(seat) == Player::Human)
    };
    machine.current_match().is_some_and(is_awaited)
        && (0..machine.options().handsets()).any(|handset| machine.is_ready(handset))
}

/// The actions that people have played, each with its place in the match's record.
pub(super) fn moves_of(machine: &Machine) -> Vec<(usize, Stamped)> {
    let Some(game) = machine.current_match() else { return Vec::new() };
    let record = game.record().into_iter().enumerate();
    record.filter(|(_, line)| game.options().player(line.seat) == Player::Human).collect()
}

/// Whether every move that people have made in one game is the same in another.
pub(super) fn leads_to(machine: &Machine, other: &Machine) -> bool {
    let [own, others] = [machine, other].map(moves_of);
    let is_same = |((_, a), (_, b)): (&(usize, Stamped), &(usize, Stamped))| {
        a.seat == b.seat && a.action == b.action
    };
    own.len() <= others.len() && own.iter().zip(&others).all(is_same)
}

/// The game at a decision that was made before it was last loaded, and so was never watched. It is
/// the first of `move_counts` at which people had a decision to make.
pub(super) fn rebuild(
    machine: &Machine,
    move_counts: impl Iterator<Item = usize>,
) -> Option<Machine> {
    let moves = moves_of(machine);
    for count in move_counts {
        let (place, line) = moves.get(count)?;
        // Orders that were sent together are one decision.
        if count > 0 && moves[count - 1].1.tick == line.tick {
            continue;
        }
        let earlier = machine.earlier(*place)?;
        let mut trial = earlier.clone();
        trial.tick();
        if moves_of(&trial).len() == count {
            return Some(earlier);
        }
    }
    None
}
