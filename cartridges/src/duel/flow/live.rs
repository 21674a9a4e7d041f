//! The flow of a game whose keys act on the match at once.

use std::marker::PhantomData;

use fathom_machine::{Refusal, Seat, Viewer};

use super::{Flow, Turns};
use crate::duel::game::Action;
use crate::duel::{Controls, Game, Sight};

/// The [`Turns`] of a game whose keys act at once, so that there is nothing to seal or play out.
///
/// A `Flow<Live<G>>` needs no news, and has nothing to save but its [pause](Flow::pause). Its
/// holder keeps the handset, in [`Phase::Orders`](super::Phase::Orders), until a rival needs it.
/// The panel asks for [that rival](Flow::rival_to_act) whenever the match may have moved.
#[derive(Clone, Copy)]
pub struct Live<G>(PhantomData<G>);

impl<G: Game> Turns for Live<G> {
    type Game = G;
    type Draft = ();
    type Still = ();

    const IS_LIVE: bool = true;

    fn draft(_: Seat, _: Sight<G>) -> Option<()> {
        Some(())
    }

    fn actions((): &()) -> Vec<Action<G>> {
        Vec::new()
    }
}

/// What only a live game does.
impl<G: Game> Flow<Live<G>> {
    /// The flow as a match begins, with the handset in the hands of its first seat.
    pub fn begun(sight: Sight<G>) -> Self {
        let mut flow = Self::default();
        if let Some(seat) = sight.seats().iter().next() {
            flow.open_orders(seat, ());
        }
        flow
    }

    /// After a load, hands a shared handset over to the side that is awaited, since anyone may be
    /// looking.
    pub fn hand_over_after_load(&mut self, sight: Sight<G>) {
        if let Some(seat) = sight.awaited().iter().next().filter(|_| sight.is_shared()) {
            self.hand_over_to_side_of(seat);
        }
    }

    /// The holder's eyes, or an onlooker's while there is no holder.
    pub fn viewer(&self) -> Viewer {
        self.holder.map_or(Viewer::Public, Viewer::Seat)
    }

    /// A seat here that is awaited and needs a hand-over, because the holder's side has nothing
    /// to do.
    pub fn rival_to_act(&self, sight: Sight<G>) -> Option<Seat> {
        let seat = sight.seat_to_act().filter(|_| self.handing_over_to().is_none())?;
        self.seat_to_act(sight).is_none().then_some(seat)
    }

    /// The first seat here that is awaited and is on the holder's side.
    pub fn seat_to_act(&self, sight: Sight<G>) -> Option<Seat> {
        let holder = self.holder.filter(|&holder| sight.seats().contains(holder))?;
        let awaited = sight.awaited();
        sight.crew_of(holder).find(|&seat| awaited.contains(seat))
    }

    /// Hides the holder's secrets until someone on a seat's side presses [GO](Self::go).
    pub fn hand_over_to_side_of(&mut self, seat: Seat) {
        self.hand_over(seat, ());
    }

    /// Plays an action for a seat, which takes the handset without a hand-over. This suits a game
    /// that is played in the open.
    pub fn act(
        &mut self,
        seat: Seat,
        action: &Action<G>,
        controls: &mut Controls<G>,
    ) -> Result<(), Refusal> {
        self.open_orders(seat, ());
        controls.act(seat, action)
    }

    /// The ticks for which computers must still wait.
    pub fn pause(&self) -> u64 {
        self.pause
    }

    /// Makes computers wait, so that people can take in what has happened.
    pub fn set_pause(&mut self, ticks: u64) {
        self.pause = ticks;
    }
}
