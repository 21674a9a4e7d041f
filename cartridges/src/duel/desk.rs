//! What stands between a panel and the match.
//!
//! A panel holds a [`Sight`] or [`Controls`], never the match. Their fields are private, and they
//! answer only for the seats that people play on that handset.

use std::sync::LazyLock;

use fathom_machine::sheet::Paper;
use fathom_machine::{Dice, Options, Outcome, Player, Refusal, Seat, Seats, Ticks, Viewer};

use super::contest::Contest;
use super::game::{Action, Event, View};
use super::{Aside, Game, News, Rules};

static CLASSIC_PAPER: LazyLock<Paper> = LazyLock::new(Paper::default);

/// What all the handsets share.
#[derive(Clone)]
pub(super) struct Desk<G: Game> {
    pub options: Options,
    seed: u64,
    pub now: Ticks,
    pub matches_started: u64,
    /// The handsets that have asked to leave a finished match, while others have not.
    pub done_looking: Vec<usize>,
    /// In a review nobody plays, and nothing is hidden.
    is_in_review: bool,
    pub contest: Option<Contest<G>>,
    /// `None` if nothing has changed since the panels last heard.
    news: Option<Vec<News<Event<G>>>>,
}

impl<G: Game> Desk<G> {
    pub fn new(options: Options, seed: u64) -> Self {
        Self {
            options,
            seed,
            now: Ticks(0),
            matches_started: 0,
            done_looking: Vec::new(),
            is_in_review: false,
            contest: None,
            news: None,
        }
    }

    pub fn for_review(contest: Contest<G>) -> Self {
        let desk = Self::new(contest.options.clone(), contest.seed);
        Self { is_in_review: true, contest: Some(contest), ..desk }
    }

    pub fn set_time(&mut self, now: Ticks) {
        self.now = now;
        if let Some(contest) = &mut self.contest {
            contest.now = now;
        }
    }

    pub fn give_seat(&mut self, seat: Seat, computer: Player) {
        self.options.set_player(seat, computer).ok();
        // They may have been waiting for this very seat.
        self.done_looking.clear();
        if let Some(contest) = &mut self.contest {
            contest.options.set_player(seat, computer).ok();
            contest.chairs[seat.0].pending = None;
            // A seat that is given away for good does not go back to whoever resigned it.
            contest.stood_down.retain(|&other| other != seat);
            contest.post_requests();
        }
        self.news.get_or_insert_default();
    }

    /// Takes a seat from the computer. `settings` say who has it now, and on which handset.
    pub fn seat_person(&mut self, seat: Seat, settings: &[String]) {
        assign_each(&mut self.options, settings);
        if let Some(contest) = &mut self.contest {
            assign_each(&mut contest.options, settings);
            contest.chairs[seat.0].pending = None;
        }
        self.news.get_or_insert_default();
    }

    /// A match on several handsets is not for one of them to end. It is left once it is over and
    /// all that have people on them have asked.
    fn agrees_to_leave(&mut self, handset: usize) -> bool {
        let handsets = self.options.handsets();
        let Some(contest) = self.contest.as_ref().filter(|_| handsets > 1) else { return true };
        if contest.result().is_none() {
            return false;
        }
        if !self.done_looking.contains(&handset) {
            self.done_looking.push(handset);
        }
        let has_agreed = |other| {
            self.done_looking.contains(&other) || self.options.seats_on(other) == Seats::NONE
        };
        let all_agree = (0..handsets).all(has_agreed);
        self.done_looking.retain(|_| !all_agree);
        all_agree
    }

    pub fn sight(&self, handset: usize) -> Sight<'_, G> {
        Sight { desk: self, handset, paper: &CLASSIC_PAPER }
    }

    pub fn controls(&mut self, handset: usize) -> Controls<'_, G> {
        Controls { desk: self, handset }
    }

    /// What the panels have yet to hear, if anything has changed. A secret change has no news.
    pub fn take_news(&mut self) -> Option<Vec<News<Event<G>>>> {
        if let Some(events) = self.contest.as_mut().and_then(|contest| contest.unheard.take()) {
            self.news.get_or_insert_default().extend(events.into_iter().map(News::Event));
        }
        self.news.take()
    }
}

/// The machine has tried these settings on its own options, so none is refused.
pub(super) fn assign_each(options: &mut Options, settings: &[String]) {
    for setting in settings {
        options.assign(setting).ok();
    }
}

/// What one handset may know.
#[derive(Clone, Copy)]
pub struct Sight<'a, G: Game> {
    desk: &'a Desk<G>,
    handset: usize,
    paper: &'a Paper,
}

impl<'a, G: Game> Sight<'a, G> {
    /// The paper that a sheet is being drawn for. At any other time it is the classic one.
    pub fn paper(self) -> &'a Paper {
        self.paper
    }

    pub(super) fn on(self, paper: &'a Paper) -> Self {
        Self { paper, ..self }
    }

    /// The options of the match, or of the next one.
    pub fn options(self) -> &'a Options {
        &self.desk.options
    }

    /// The same with people back in the seats that they have resigned.
    pub(crate) fn next_options(self) -> Options {
        let mut options = self.options().clone();
        if let Some(contest) = &self.desk.contest {
            contest.give_seats_back(&mut options);
        }
        options
    }

    /// The seats that people play on this handset.
    pub fn seats(self) -> Seats {
        if self.desk.is_in_review { Seats::NONE } else { self.desk.options.seats_on(self.handset) }
    }

    /// The seat played on this handset, if there is exactly one.
    pub fn sole_seat(self) -> Option<Seat> {
        let seats = self.seats();
        seats.iter().next().filter(|_| seats.count() == 1)
    }

    /// Whether people of more than one side play on this handset.
    pub fn is_shared(self) -> bool {
        let seats = self.seats();
        seats.iter().next().is_some_and(|first| self.crew_of(first).count() < seats.count())
    }

    /// The seats on this handset that are on the same side as a seat.
    pub(super) fn crew_of(self, seat: Seat) -> impl Iterator<Item = Seat> {
        let specs = &self.options().seating().seats;
        let side = specs.get(seat.0).map(|spec| spec.side);
        self.seats().iter().filter(move |other| Some(specs[other.0].side) == side)
    }

    /// Whether a match has begun and has not been put away.
    pub fn has_match(self) -> bool {
        self.desk.contest.is_some()
    }

    /// Who plays a seat, as the holder of this handset would say it.
    pub fn who(self, seat: Seat) -> String {
        let options = self.options();
        let own = self.options().seats_on(self.handset);
        let side = |seat: Seat| options.seating().seats[seat.0].side;
        let is_ours = own.count() > 0 && own.iter().all(|other| side(other) == side(seat));
        if is_ours { "You".into() } else { self.name(seat) }
    }

    /// The name of whoever plays a seat, even if that is the holder. A person whose name the paper
    /// does not give is "Player 1" and so on, by side.
    pub fn name(self, seat: Seat) -> String {
        let options = self.options();
        match (options.player(seat), self.paper.names.get(seat.0)) {
            (Player::Human, Some(name)) if !name.is_empty() => name.clone(),
            (Player::Human, _) => format!("Player {}", options.seating().seats[seat.0].side + 1),
            (player, _) => player.title(),
        }
    }

    /// The side that all the people on this handset play for, if there is just one.
    pub fn own_side(self) -> Option<usize> {
        let seat = self.seats().iter().next().filter(|_| !self.is_shared())?;
        Some(self.options().seating().seats[seat.0].side)
    }

    /// The seats that may act now, on any handset.
    pub fn awaited(self) -> Seats {
        self.desk.contest.as_ref().map_or(Seats::NONE, fathom_machine::Match::awaited)
    }

    /// The first seat on this handset that may act now.
    pub fn seat_to_act(self) -> Option<Seat> {
        let awaited = self.awaited();
        self.seats().iter().find(|&seat| awaited.contains(seat))
    }

    /// The match's result, once there is one.
    pub fn outcome(self) -> Option<Outcome> {
        self.desk.contest.as_ref()?.result()
    }

    /// The match as a viewer knows it. Asking for eyes that this handset may not use gives the
    /// public view; the referee's are allowed once the match is over.
    pub fn view(self, viewer: Viewer) -> Option<View<G>> {
        Some(self.desk.contest.as_ref()?.rules.view(self.permitted(viewer)))
    }

    /// A viewer's tracker, on the same terms.
    pub fn tracker(self, viewer: Viewer) -> Option<&'a G::Tracker> {
        Some(self.desk.contest.as_ref()?.tracker(self.permitted(viewer)))
    }

    pub(super) fn reviewed_rules(self) -> Option<&'a G::Rules> {
        Some(&self.desk.contest.as_ref().filter(|_| self.desk.is_in_review)?.rules)
    }

    pub(super) fn permitted(self, viewer: Viewer) -> Viewer {
        match viewer {
            _ if self.desk.is_in_review => viewer,
            Viewer::Seat(seat) if self.seats().contains(seat) => viewer,
            Viewer::Referee if self.outcome().is_some() => viewer,
            _ => Viewer::Public,
        }
    }
}

/// What one handset may do.
pub struct Controls<'a, G: Game> {
    desk: &'a mut Desk<G>,
    handset: usize,
}

impl<G: Game> Controls<'_, G> {
    /// What this handset may know.
    pub fn sight(&self) -> Sight<'_, G> {
        self.desk.sight(self.handset)
    }

    /// The options of the next match. They are fixed while there is one.
    pub fn options_mut(&mut self) -> Option<&mut Options> {
        self.desk.news.get_or_insert_default();
        self.desk.contest.is_none().then_some(&mut self.desk.options)
    }

    /// Starts a match with a seed of its own, in place of any other. With several handsets, that
    /// waits until the other is over and each has asked.
    pub fn start_match(&mut self) {
        self.start_match_with(self.desk.options.clone());
    }

    /// The same with other options, which stay for later matches.
    pub fn start_match_with(&mut self, mut options: Options) {
        let desk = &mut *self.desk;
        if desk.agrees_to_leave(self.handset) {
            if let Some(contest) = &desk.contest {
                contest.give_seats_back(&mut options);
            }
            let seed = Dice::derive(desk.seed, &[desk.matches_started]);
            desk.contest = Some(Contest::new(options.clone(), seed, desk.now));
            desk.options = options;
            desk.matches_started += 1;
            desk.news.get_or_insert_default().push(News::Started);
        }
    }

    /// Puts the match away, on the same terms.
    pub fn close_match(&mut self) {
        if self.desk.agrees_to_leave(self.handset) {
            if let Some(contest) = self.desk.contest.take() {
                contest.give_seats_back(&mut self.desk.options);
            }
            self.desk.news.get_or_insert_default().push(News::Closed);
        }
    }

    /// Plays an action for one of this handset's seats.
    pub fn act(&mut self, seat: Seat, action: &Action<G>) -> Result<(), Refusal> {
        if !self.sight().seats().contains(seat) {
            return Err(Refusal::new("That seat is not played from this handset."));
        }
        if self.desk.options.handsets() > 1 && G::Rules::aside(seat, action) == Some(Aside::Assist)
        {
            return Err(Refusal::new("There is no peeking in linked play."));
        }
        self.desk.contest.as_mut().ok_or(Refusal::new("No game is under way."))?.act(seat, action)
    }
}
