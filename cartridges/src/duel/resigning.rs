//! Resigning. The kit records it, so no game's rules have to.
//!
//! With two sides the other wins. With more, a computer plays on in the seats of the side that has
//! resigned. With one, the match is drawn.

use fathom_machine::{Options, Outcome, Player, Seat};

use super::contest::Contest;
use super::desk::Desk;
use super::{Game, Panel, Rules, Sight};

/// Takes the seats of a side that resigns from a game of three or more.
const STAND_IN: Player = Player::Cpu(5);

impl<G: Game> Contest<G> {
    /// The result, by the rules or by a resignation.
    pub fn result(&self) -> Option<Outcome> {
        let Some(seat) = self.resigned else { return self.rules.outcome() };
        Some(self.rival_sides(seat).first().map_or(Outcome::Draw, |&side| Outcome::Won(side)))
    }

    /// The sides that have players and have not been knocked out.
    pub fn sides_in_play(&self) -> Vec<usize> {
        let mut sides = self.options.sides_taken();
        sides.retain(|&side| !self.rules.is_out(side));
        sides
    }

    /// The same apart from a seat's own.
    fn rival_sides(&self, seat: Seat) -> Vec<usize> {
        let mut sides = self.sides_in_play();
        sides.retain(|&side| side != self.options.seating().seats[seat.0].side);
        sides
    }

    /// Puts people back in the seats that they have resigned to the computer.
    pub fn give_seats_back(&self, options: &mut Options) {
        for &seat in &self.stood_down {
            options.set_player(seat, Player::Human).ok();
        }
    }
}

impl<G: Game> Sight<'_, G> {
    /// The seat that would resign from this handset now. Where rivals share it, the panel says who
    /// has it, so that nobody resigns for another.
    pub(super) fn seat_to_resign(self, panel: &G::Panel) -> Option<Seat> {
        let is_under_way = self.has_match() && self.outcome().is_none();
        let seat = if self.is_shared() { panel.holder(self) } else { self.seats().iter().next() };
        seat.filter(|_| is_under_way)
    }
}

impl<G: Game> Desk<G> {
    pub fn resigned(&self) -> Option<Seat> {
        self.contest.as_ref()?.resigned
    }

    /// Resigns for a seat, and for its crew on the same handset. Team-mates on other handsets play
    /// on, with a computer in those seats.
    pub fn resign(&mut self, handset: usize, seat: Seat) {
        let crew: Vec<Seat> = self.sight(handset).crew_of(seat).collect();
        let seating = self.options.seating();
        let leaves_team_mates = seating.iter().any(|(other, spec)| {
            spec.side == seating.seats[seat.0].side
                && self.options.player(other) == Player::Human
                && !crew.contains(&other)
        });
        let Some(contest) = &mut self.contest else { return };
        if contest.rival_sides(seat).len() < 2 && !leaves_team_mates {
            contest.resigned = Some(seat);
            return contest.post_requests();
        }
        for seat in crew {
            self.give_seat(seat, STAND_IN);
            if let Some(contest) = &mut self.contest {
                contest.stood_down.push(seat);
            }
        }
    }
}
