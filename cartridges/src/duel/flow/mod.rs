//! The flow of a turn on one handset: see [`Flow`].

mod live;
#[cfg(test)]
mod tests;
mod turns;

pub use live::Live;
pub use turns::{FirstHandOver, Turns};

use fathom_machine::{Facts, FileFault, Ledger, Piezo, Refusal, Seat, Viewer};

use super::game::{Action, Event, View};
use super::{Controls, Frame, News, Reel, Sight, closing_tune};

/// Where a handset is in a turn.
#[derive(Clone)]
#[non_exhaustive]
pub enum Phase<T: Turns> {
    /// There is no match yet. Only a game with [a set-up screen](Turns::HAS_SET_UP) is ever here.
    SetUp,
    /// The handset is on its way to a seat, and shows no secret until GO.
    HandOver(Seat),
    /// A seat has the handset, and is writing these orders.
    Orders(T::Draft),
    /// The orders that are still wanted come from computers or other handsets.
    Waiting,
    /// An event is being shown, and computers wait for it.
    PlayingOut(Event<T::Game>),
    /// The final card is up.
    Final,
    /// One frame of a finished match is being reviewed.
    Review,
}

/// The flow of a turn on one handset: who has it, what it may show, and what comes next.
///
/// ```text
///               ┌───── next seat here ─────┐
///               v                          │
/// SetUp ──> HandOver ── GO ──> Orders ── seal ──> Waiting ── event ──> PlayingOut ──> Final
///               ^                                                          │
///               └──────────────────────── next turn ───────────────────────┘
/// ```
///
/// There is a hand-over only on a handset that rivals share. A [`Panel`](super::Panel) keeps one
/// flow, and passes its news, ticks, saves and loads on to the methods of the same names. It edits
/// the [draft](Self::draft_mut) and [seals](Self::seal) it, calls [`go`](Self::go) for its GO key
/// at other times, and draws the [phase](Self::phase). [`Turns`] supplies the rest.
#[derive(Clone)]
pub struct Flow<T: Turns> {
    phase: Phase<T>,
    /// The seat that has the handset to itself.
    holder: Option<Seat>,
    /// The orders that wait behind a hand-over, where no drawing code can reach them.
    covered_draft: Option<T::Draft>,
    reel: Reel<T::Still>,
    age: u64,
    /// The ticks for which computers must still wait.
    pause: u64,
    /// Why the last input was refused, for the prompt.
    pub refusal: Option<Refusal>,
}

impl<T: Turns> Default for Flow<T> {
    /// The flow at power-on, before any news of a match.
    fn default() -> Self {
        Self {
            phase: if T::HAS_SET_UP { Phase::SetUp } else { Phase::Waiting },
            holder: None,
            covered_draft: None,
            reel: Reel::default(),
            age: 0,
            pause: 0,
            refusal: None,
        }
    }
}

/// What a panel draws from.
impl<T: Turns> Flow<T> {
    /// A flow that stands on one frame, for drawing a step of a review.
    pub fn reviewing(still: T::Still) -> Self {
        let reel = Reel::new(vec![Frame::new(still, 0)]);
        Self { phase: Phase::Review, reel, ..Self::default() }
    }

    /// Where the handset is in the turn.
    pub fn phase(&self) -> &Phase<T> {
        &self.phase
    }

    /// The orders being written, if any are.
    pub fn draft(&self) -> Option<&T::Draft> {
        if let Phase::Orders(draft) = &self.phase { Some(draft) } else { None }
    }

    /// The seat that the handset is on its way to, if any.
    pub fn handing_over_to(&self) -> Option<Seat> {
        if let Phase::HandOver(seat) = self.phase { Some(seat) } else { None }
    }

    /// What the animation is showing, if one is playing.
    pub fn still(&self) -> Option<&T::Still> {
        self.reel.still()
    }

    /// The ticks since the phase or the frame began, or since [`wake`](Self::wake).
    pub fn age(&self) -> u64 {
        self.age
    }

    /// The seat whose secrets may be shown: the one that has the handset, or else the only one
    /// that is played on it.
    pub fn seat_in_view(&self, sight: Sight<T::Game>) -> Option<Seat> {
        self.holder.or_else(|| sight.sole_seat())
    }

    /// The match as that seat knows it, or else as an onlooker does.
    pub fn view(&self, sight: Sight<T::Game>) -> Option<View<T::Game>> {
        sight.view(self.seat_in_view(sight).map_or(Viewer::Public, Viewer::Seat))
    }

    /// Whether the result may be shown, which is not until its cause has been played out.
    pub fn is_over(&self, sight: Sight<T::Game>) -> bool {
        if T::IS_LIVE { sight.outcome().is_some() } else { matches!(self.phase, Phase::Final) }
    }

    /// Whether the handset is waiting for its holder.
    pub fn is_ready(&self, sight: Sight<T::Game>) -> bool {
        if T::IS_LIVE {
            sight.seat_to_act().is_some() || self.is_over(sight)
        } else {
            !matches!(self.phase, Phase::Waiting | Phase::PlayingOut(_))
        }
    }

    /// Whether computers must wait.
    pub fn is_busy(&self) -> bool {
        self.pause > 0 || matches!(self.phase, Phase::PlayingOut(_))
    }

    /// Adds the fact `phase`. A game may then replace it with a finer word of its own.
    pub fn facts(&self, sight: Sight<T::Game>, facts: &mut Facts) {
        let name = match self.phase {
            _ if self.is_over(sight) => "over",
            Phase::SetUp => "setup",
            Phase::HandOver(_) => "handover",
            Phase::Orders(_) => "orders",
            Phase::Waiting => "waiting",
            Phase::PlayingOut(_) => "battle",
            Phase::Final | Phase::Review => "over",
        };
        facts.text("phase", name);
    }
}

/// What moves the turn on.
impl<T: Turns> Flow<T> {
    /// The orders being written, to edit.
    pub fn draft_mut(&mut self) -> Option<&mut T::Draft> {
        if let Phase::Orders(draft) = &mut self.phase { Some(draft) } else { None }
    }

    /// Gives the orders being written to the match, and goes on to the next seat here, if any.
    pub fn seal(&mut self, controls: &mut Controls<T::Game>) {
        let (Phase::Orders(draft), Some(seat)) = (&self.phase, self.holder) else { return };
        for action in T::actions(draft) {
            // The draft has checked its actions, so only a seat that was given away is refused.
            controls.act(seat, &action).ok();
        }
        self.await_orders(controls.sight(), true);
    }

    /// Takes back a [`seal`](Self::seal), by playing the [aside](super::Rules::aside) that makes
    /// its seat awaited again. The draft is then open once more, behind a hand-over if rivals share
    /// the handset.
    pub fn unseal(
        &mut self,
        seat: Seat,
        aside: &Action<T::Game>,
        draft: T::Draft,
        controls: &mut Controls<T::Game>,
    ) -> Result<(), Refusal> {
        controls.act(seat, aside)?;
        if controls.sight().is_shared() {
            self.hand_over(seat, draft);
        } else {
            self.open_orders(seat, draft);
        }
        Ok(())
    }

    /// Takes the GO key: it accepts a hand-over, skips a playing-out, or leaves the final card.
    /// Returns false in any other phase, where it does nothing.
    pub fn go(&mut self, controls: &mut Controls<T::Game>, piezo: &mut Piezo) -> bool {
        if self.is_over(controls.sight()) {
            if T::HAS_SET_UP {
                controls.close_match();
            } else {
                controls.start_match();
            }
            return true;
        }
        match self.phase {
            Phase::HandOver(seat) => self.accept_hand_over(seat, controls.sight()),
            Phase::PlayingOut(_) => {
                T::skip(&mut self.reel);
                self.end_playing_out_if_done(controls.sight(), piezo);
            }
            _ => return false,
        }
        true
    }

    /// Begins a match, plays an event out, or goes back to the set-up screen.
    pub fn follow(&mut self, news: News<Event<T::Game>>, sight: Sight<T::Game>, piezo: &mut Piezo) {
        *self = Self::default();
        match news {
            News::Started => self.await_orders(sight, T::FIRST_HAND_OVER == FirstHandOver::Always),
            News::Event(event) => {
                let Some(view) = self.view(sight) else { return };
                let reel = T::play_out(&event, &view, sight.options());
                self.enter(Phase::PlayingOut(event));
                self.play(reel, piezo);
                self.end_playing_out_if_done(sight, piezo);
            }
            News::Closed => {}
        }
    }

    /// Runs one tick. Returns whether the animation has moved on, which may have ended the phase.
    pub fn tick(&mut self, sight: Sight<T::Game>, piezo: &mut Piezo) -> bool {
        self.age += 1;
        self.pause = self.pause.saturating_sub(1);
        let has_moved_on = self.reel.tick(piezo);
        if has_moved_on {
            self.age = 0;
            self.end_playing_out_if_done(sight, piezo);
        }
        has_moved_on
    }

    /// Starts an animation in place of any other. The next phase stops it.
    pub fn play(&mut self, reel: Reel<T::Still>, piezo: &mut Piezo) {
        reel.sound(piezo);
        self.reel = reel;
        self.age = 0;
    }

    /// Counts the [age](Self::age) from now.
    pub fn wake(&mut self) {
        self.age = 0;
    }

    /// Goes on to the next turn or the final card, however much is left to play out.
    pub fn end_playing_out(&mut self, sight: Sight<T::Game>, piezo: &mut Piezo) {
        if !self.show_final_card(sight, piezo) {
            if !T::NEW_TURN.is_empty() {
                piezo.play(T::NEW_TURN);
            }
            self.await_orders(sight, T::FIRST_HAND_OVER != FirstHandOver::Never);
        }
    }

    /// Writes down the orders that have not been given yet.
    pub fn save(&self, ledger: &mut Ledger) {
        if let Some(draft) = self.draft().or(self.covered_draft.as_ref()) {
            T::save_draft(draft, ledger);
        }
    }

    /// The flow of a saved game. It plays nothing out, and a shared handset is handed over, since
    /// anyone may be looking.
    pub fn load(saved: &Ledger, sight: Sight<T::Game>) -> Result<Self, FileFault> {
        let mut flow = Self::default();
        if !sight.has_match() || flow.show_final_card(sight, &mut Piezo::default()) {
            return Ok(flow);
        }
        flow.await_orders(sight, true);
        if let Some(draft) = flow.draft_mut() {
            T::load_draft(draft, saved, sight)?;
        } else if let Some(draft) = &mut flow.covered_draft {
            T::load_draft(draft, saved, sight)?;
        }
        Ok(flow)
    }

    fn end_playing_out_if_done(&mut self, sight: Sight<T::Game>, piezo: &mut Piezo) {
        if matches!(self.phase, Phase::PlayingOut(_)) && !self.reel.is_playing() {
            self.end_playing_out(sight, piezo);
        }
    }

    /// Returns false, having done nothing, if the match has no result yet.
    fn show_final_card(&mut self, sight: Sight<T::Game>, piezo: &mut Piezo) -> bool {
        let Some(tune) = closing_tune(sight, T::VICTORY) else { return false };
        piezo.play(tune);
        self.enter(Phase::Final);
        if let Some(view) = self.view(sight) {
            self.play(T::finale(&view, sight.options()), piezo);
        }
        true
    }

    /// Turns to the next seat here that is awaited, or waits if there is none.
    fn await_orders(&mut self, sight: Sight<T::Game>, is_secret: bool) {
        self.enter(Phase::Waiting);
        let Some(seat) = sight.seat_to_act() else { return };
        let Some(draft) = T::draft(seat, sight) else { return };
        if is_secret && sight.is_shared() {
            self.hand_over(seat, draft);
        } else {
            self.open_orders(seat, draft);
        }
    }

    fn hand_over(&mut self, seat: Seat, draft: T::Draft) {
        self.enter(Phase::HandOver(seat));
        self.covered_draft = Some(draft);
    }

    fn accept_hand_over(&mut self, seat: Seat, sight: Sight<T::Game>) {
        // In a live game a whole crew takes the handset, and looks through its first seat's eyes.
        let holder = if T::IS_LIVE { sight.crew_of(seat).next() } else { Some(seat) };
        match holder.zip(self.covered_draft.take()) {
            Some((holder, draft)) => self.open_orders(holder, draft),
            None => self.enter(Phase::Waiting),
        }
    }

    fn open_orders(&mut self, seat: Seat, draft: T::Draft) {
        self.enter(Phase::Orders(draft));
        self.holder = Some(seat);
    }

    fn enter(&mut self, phase: Phase<T>) {
        self.phase = phase;
        self.holder = None;
        self.covered_draft = None;
        self.reel.stop();
        // A live game runs on through a hand-over, so its blinking and its last refusal do too.
        if !T::IS_LIVE {
            self.age = 0;
            self.refusal = None;
        }
    }
}
