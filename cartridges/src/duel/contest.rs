//! The one match type: it owns the state, paces the computers and keeps the record.

use std::collections::VecDeque;
use std::sync::Arc;

use fathom_machine::{
    Adviser, Dice, Match, Options, Outcome, Player, Refusal, Request, Review, Seat, Seats, Stamped,
    Thinker, Ticks, Viewer, Weigher,
};

use super::game::{Action, Event, View, in_words};
use super::review::Replay;
use super::{Aside, Game, Pause, Rules, Tracker, coach};

/// The least time between a request and its due tick. It outlasts any decision of levels 1 to 10, so
/// that a window need not hold its clock for one.
const LEAST_NOTICE: Ticks = Ticks(4);
const RULES_STREAM: u64 = 0;
const DECISION_STREAM: u64 = 1;

#[derive(Clone)]
pub(super) struct Contest<G: Game> {
    pub options: Options,
    pub seed: u64,
    pub now: Ticks,
    pub rules: G::Rules,
    dice: Dice,
    pub chairs: Vec<Chair<G>>,
    public_tracker: G::Tracker,
    pub record: Vec<(Ticks, Seat, Action<G>)>,
    /// The seat whose resignation has ended the match. The rules know nothing of it.
    pub resigned: Option<Seat>,
    /// The seats that people have resigned to the computer, and get back for the next match.
    pub stood_down: Vec<Seat>,
    /// Events that the panels have yet to hear, or `None` if nothing has been played since.
    pub unheard: Option<Vec<Event<G>>>,
}

/// What the match keeps for each seat.
#[derive(Clone)]
pub(super) struct Chair<G: Game> {
    /// `None` if the public one serves.
    tracker: Option<G::Tracker>,
    pub decisions: u64,
    last_action: Option<Action<G>>,
    pub pending: Option<Pending<G>>,
}

#[derive(Clone)]
pub(super) struct Pending<G: Game> {
    pub request: Request,
    /// How many actions had been played when it was asked.
    pub asked_after: usize,
    /// The game as it stood when asked, so that it does not matter when the driver looks.
    asked_at: Arc<(G::Rules, Dice, G::Tracker)>,
    /// Empty until answered.
    pub plan: VecDeque<Action<G>>,
}

impl<G: Game> Contest<G> {
    pub fn new(mut options: Options, seed: u64, now: Ticks) -> Self {
        G::settle_options(&mut options);
        let mut contest = Self::set_out(options, seed, now);
        contest.post_requests();
        contest
    }

    /// The start of a game on settled options, with no computer asked for anything yet.
    pub fn set_out(options: Options, seed: u64, now: Ticks) -> Self {
        let mut dice = Dice::new(Dice::derive(seed, &[RULES_STREAM]));
        let rules = G::Rules::new(&options, &mut dice);
        let tracker = |viewer| G::Tracker::new(&rules.view(viewer));
        let chair = |seat| Chair {
            tracker: (!G::Tracker::IS_PUBLIC).then(|| tracker(Viewer::Seat(seat))),
            decisions: 0,
            last_action: None,
            pending: None,
        };
        Self {
            chairs: options.seating().iter().map(|(seat, _)| chair(seat)).collect(),
            public_tracker: tracker(Viewer::Public),
            rules,
            record: Vec::new(),
            resigned: None,
            stood_down: Vec::new(),
            unheard: None,
            options,
            seed,
            now,
            dice,
        }
    }

    pub fn tracker(&self, viewer: Viewer) -> &G::Tracker {
        let own = match viewer {
            Viewer::Seat(seat) => self.chairs.get(seat.0).and_then(|chair| chair.tracker.as_ref()),
            _ => None,
        };
        own.unwrap_or(&self.public_tracker)
    }

    pub fn act(&mut self, seat: Seat, action: &Action<G>) -> Result<(), Refusal> {
        let events = self.enact(seat, action)?;
        self.unheard.get_or_insert_default().extend(events);
        self.post_requests();
        Ok(())
    }

    /// Plays an action without telling the panels or asking the computers.
    pub fn enact(&mut self, seat: Seat, action: &Action<G>) -> Result<Vec<Event<G>>, Refusal> {
        if seat.0 >= self.chairs.len() {
            return Err(Refusal::new("There is no such seat."));
        }
        if self.resigned.is_some() {
            return Err(Refusal::new("The game is over."));
        }
        let events = apply(&mut self.rules, seat, action, &mut self.dice)?;
        let seats = self.chairs.iter_mut().enumerate();
        let trackers = seats.filter_map(|(index, chair)| {
            Some((Viewer::Seat(Seat(index)), chair.tracker.as_mut()?))
        });
        for (viewer, tracker) in trackers.chain([(Viewer::Public, &mut self.public_tracker)]) {
            for event in events.iter().filter_map(|event| G::Rules::project(event, viewer)) {
                tracker.observe(&event);
            }
        }
        self.record.push((self.now, seat, action.clone()));
        self.chairs[seat.0].last_action = Some(action.clone());
        Ok(events)
    }

    /// Keeps every decision in the future, while a panel is still showing the past.
    pub fn postpone(&mut self) {
        for pending in self.chairs.iter_mut().filter_map(|chair| chair.pending.as_mut()) {
            let request = &mut pending.request;
            request.due = request.due.max(self.now + notice::<G>(request.player));
        }
    }

    /// Plays the first answered action whose time has come. Returns false if there is none.
    pub fn play_due_action(&mut self) -> bool {
        let Some(request) = self.next_answered().filter(|next| next.due <= self.now) else {
            return false;
        };
        let slot = &mut self.chairs[request.seat.0].pending;
        let Some(pending) = slot else { return false };
        let Some(action) = pending.plan.pop_front() else { return false };
        let has_more = !pending.plan.is_empty();
        if !has_more {
            *slot = None;
        }
        if self.act(request.seat, &action).is_err() {
            // It was legal when asked for, so another seat has acted since: ask again.
            self.chairs[request.seat.0].pending = None;
            self.post_requests();
        } else if has_more {
            let due = self.now + self.pace(request.seat);
            self.chairs[request.seat.0].pending.iter_mut().for_each(|rest| rest.request.due = due);
        }
        true
    }

    fn pace(&self, seat: Seat) -> Ticks {
        let previous = self.chairs[seat.0].last_action.as_ref();
        let view = &self.rules.view(Viewer::Public);
        G::pace(&Pause { options: &self.options, seat, previous, view })
    }

    /// What a seat knew when it was asked.
    pub fn knowledge(&self, request: &Request) -> (View<G>, &G::Tracker) {
        let viewer = Viewer::Seat(request.seat);
        let pending = self.chairs.get(request.seat.0).and_then(|chair| chair.pending.as_ref());
        match pending.filter(|pending| pending.request.seed == request.seed) {
            Some(pending) => (pending.asked_at.0.view(viewer), &pending.asked_at.2),
            None => (self.rules.view(viewer), self.tracker(viewer)),
        }
    }

    fn pending(&self) -> impl Iterator<Item = &Pending<G>> {
        self.chairs.iter().filter_map(|chair| chair.pending.as_ref())
    }

    fn next_answered(&self) -> Option<Request> {
        let answered = self.pending().filter(|pending| !pending.plan.is_empty());
        answered.map(|pending| pending.request).min_by_key(|request| request.due)
    }

    pub fn post_requests(&mut self) {
        let awaited = self.awaited();
        for seat in (0..self.chairs.len()).map(Seat) {
            if !awaited.contains(seat) || !self.options.player(seat).is_computer() {
                self.chairs[seat.0].pending = None;
            } else if self.chairs[seat.0].pending.is_none() {
                self.chairs[seat.0].decisions += 1;
                let notice = notice::<G>(self.options.player(seat));
                self.ask(seat, self.now + self.pace(seat).max(notice));
            }
        }
    }

    /// Posts the request for a seat's latest decision.
    pub fn ask(&mut self, seat: Seat, due: Ticks) {
        let number = self.chairs[seat.0].decisions.saturating_sub(1);
        let seed = Dice::derive(self.seed, &[DECISION_STREAM, seat.0 as u64, number]);
        let tracker = self.tracker(Viewer::Seat(seat)).clone();
        self.chairs[seat.0].pending = Some(Pending {
            request: Request::new(seat, self.options.player(seat), seed, due),
            asked_after: self.record.len(),
            asked_at: Arc::new((self.rules.clone(), self.dice.clone(), tracker)),
            plan: VecDeque::new(),
        });
    }
}

fn notice<G: Game>(player: Player) -> Ticks {
    if player == Player::Master { G::MASTER_NOTICE } else { LEAST_NOTICE }
}

fn apply<R: Rules>(
    rules: &mut R,
    seat: Seat,
    action: &R::Action,
    dice: &mut Dice,
) -> Result<Vec<R::Event>, Refusal> {
    if rules.outcome().is_some() {
        Err(Refusal::new("The game is over."))
    } else if rules.awaited().contains(seat) || R::aside(seat, action).is_some() {
        rules.apply(seat, action, dice)
    } else {
        Err(Refusal::new("It is not that seat's turn."))
    }
}

fn parse<G: Game>(text: &str) -> Result<Action<G>, Refusal> {
    text.parse().map_err(|cause| Refusal::new(format!("{cause}")))
}

fn think<G: Game>(view: &View<G>, tracker: &G::Tracker, request: Request) -> String {
    let mut dice = Dice::new(request.seed);
    let actions = match request.player {
        Player::Cpu(level) => G::decide(view, tracker, level.clamp(1, 10), &mut dice),
        Player::Master => match G::weigh(view, tracker, &mut dice) {
            Some(weighing) if !weighing.alternatives.is_empty() => weighing.choose(&mut dice),
            _ => G::decide(view, tracker, 10, &mut dice),
        },
        _ => dice.pick(&G::Rules::legal_actions(view)).cloned().into_iter().collect(),
    };
    in_words(&actions)
}

impl<G: Game> Match for Contest<G> {
    fn seed(&self) -> u64 {
        self.seed
    }

    fn options(&self) -> &Options {
        &self.options
    }

    fn awaited(&self) -> Seats {
        if self.resigned.is_some() { Seats::NONE } else { self.rules.awaited() }
    }

    fn legal_actions(&self, seat: Seat) -> Vec<String> {
        if !self.awaited().contains(seat) {
            return Vec::new();
        }
        let actions = G::Rules::legal_actions(&self.rules.view(Viewer::Seat(seat)));
        actions.iter().map(ToString::to_string).collect()
    }

    fn is_aside(&self, seat: Seat, action: &str) -> bool {
        action.parse().is_ok_and(|action| G::Rules::aside(seat, &action).is_some())
    }

    fn view(&self, viewer: Viewer) -> serde_json::Value {
        serde_json::to_value(self.rules.view(viewer)).unwrap_or_default()
    }

    fn play(&mut self, seat: Seat, action: &str) -> Result<(), Refusal> {
        self.act(seat, &parse::<G>(action)?)
    }

    fn requests(&self) -> Vec<Request> {
        self.pending().filter(|pending| pending.plan.is_empty()).map(|p| p.request).collect()
    }

    fn briefing(&self, request: &Request) -> (serde_json::Value, Vec<String>) {
        let (view, _) = self.knowledge(request);
        let legal = G::Rules::legal_actions(&view).iter().map(ToString::to_string).collect();
        (serde_json::to_value(view).unwrap_or_default(), legal)
    }

    fn thinker(&self, request: &Request) -> Thinker {
        let (view, tracker) = self.knowledge(request);
        let request = *request;
        let tracker = tracker.clone();
        Box::new(move || think::<G>(&view, &tracker, request))
    }

    fn weigher(&self, request: &Request) -> Weigher {
        let (view, tracker) = self.knowledge(request);
        let mut dice = Dice::new(request.seed);
        let tracker = tracker.clone();
        Box::new(move || Some(G::weigh(&view, &tracker, &mut dice)?.in_words()))
    }

    /// Its dice do not come from the match's, so a hint tells nothing of those.
    fn adviser(&self, seat: Seat) -> Adviser {
        if !self.awaited().contains(seat) {
            return Box::new(|| None);
        }
        let view = self.rules.view(Viewer::Seat(seat));
        let tracker = self.tracker(Viewer::Seat(seat)).clone();
        let seed = self.decided(seat) as u64;
        Box::new(move || coach::hint::<G>(&view, &tracker, seed))
    }

    fn decided(&self, seat: Seat) -> usize {
        let mut decided = 0;
        let mut open = Vec::new();
        for (.., action) in self.record.iter().filter(|line| line.1 == seat) {
            if G::Rules::aside(seat, action).is_none() {
                open.push(action.clone());
                if G::is_a_decision(&open) {
                    open.clear();
                    decided += 1;
                }
            }
        }
        decided
    }

    fn score(&self) -> String {
        G::score(&self.rules.view(Viewer::Public))
    }

    fn answer(&mut self, seat: Seat, actions: &str) -> Result<(), Refusal> {
        let pending = self.chairs.get_mut(seat.0).and_then(|chair| chair.pending.as_mut());
        let pending = pending.filter(|pending| pending.plan.is_empty());
        let pending = pending.ok_or(Refusal::new("No decision is wanted from that seat."))?;
        let plan: VecDeque<Action<G>> =
            actions.split_whitespace().map(parse::<G>).collect::<Result<_, _>>()?;
        if plan.is_empty() {
            return Err(Refusal::new("The decision has no action."));
        }
        if plan.iter().any(|action| G::Rules::aside(seat, action).is_some()) {
            return Err(Refusal::new("Only a person may do that."));
        }
        let mut rules = pending.asked_at.0.clone();
        let mut dice = pending.asked_at.1.clone();
        plan.iter().try_for_each(|action| apply(&mut rules, seat, action, &mut dice).map(drop))?;
        pending.plan = plan;
        Ok(())
    }

    fn skip_ahead(&mut self) {
        if let Some(request) = self.next_answered() {
            self.now = self.now.max(request.due);
            self.play_due_action();
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        self.result()
    }

    fn record(&self) -> Vec<Stamped> {
        let stamp = |(tick, seat, action): &(Ticks, Seat, Action<G>)| {
            Stamped::new(*tick, *seat, action.to_string())
        };
        self.record.iter().map(stamp).collect()
    }

    fn played(&self) -> usize {
        self.record.len()
    }

    fn is_assisted(&self) -> bool {
        let mut asides = self.record.iter().map(|(_, seat, action)| G::Rules::aside(*seat, action));
        asides.any(|aside| aside == Some(Aside::Assist))
    }

    fn is_real_time(&self) -> bool {
        self.rules.is_real_time(&self.options)
    }

    fn has_stood_down(&self, seat: Seat) -> bool {
        self.stood_down.contains(&seat)
    }

    fn review(&self) -> Option<Box<dyn Review>> {
        self.outcome().map(|_| Box::new(Replay::of(self)) as _)
    }

    fn redraw_secrets(&mut self, seat: Seat, dice: &mut Dice) {
        self.rules.redraw_secrets(seat, dice);
        self.unheard.get_or_insert_default();
    }
}
