//! A match as it is saved: its options, its seed and its actions, and what the computers have in
//! hand. Loading plays the actions again, so a save never depends on how a computer thinks.

use fathom_machine::{Entry, FileFault, Ledger, Options, Seat, Ticks};

use super::contest::Contest;
use super::desk::Desk;
use super::game::Action;
use super::{Game, Rules};

/// A request that was waiting when the game was saved.
struct Asked<G: Game> {
    seat: Seat,
    after: usize,
    due: Ticks,
    plan: Vec<Action<G>>,
}

impl<G: Game> Desk<G> {
    /// `switched_on` is the options that the machine saves, so only changes to them are written.
    pub fn save(&self, switched_on: &Options, ledger: &mut Ledger) {
        ledger.put("rules", G::Rules::VERSION);
        put_changes(ledger, "next", switched_on, &self.options);
        ledger.put("matches", self.matches_started);
        let Some(contest) = &self.contest else { return };
        ledger.put("match", contest.seed);
        put_changes(ledger, "terms", &self.options, &contest.options);
        let seats = &contest.options.seating().seats;
        for (tick, seat, action) in &contest.record {
            ledger.put("act", format_args!("{} {} {action}", tick.0, seats[seat.0].name));
        }
        if let Some(seat) = contest.resigned {
            ledger.put("resigned", &seats[seat.0].name);
        }
        for seat in &contest.stood_down {
            ledger.put("stood-down", &seats[seat.0].name);
        }
        ledger.put_list("decisions", contest.chairs.iter().map(|chair| chair.decisions));
        for pending in contest.chairs.iter().filter_map(|chair| chair.pending.as_ref()) {
            let request = pending.request;
            let asked =
                format!("{} {} {}", seats[request.seat.0].name, pending.asked_after, request.due.0);
            ledger.put_list(
                "asked",
                [asked].into_iter().chain(pending.plan.iter().map(ToString::to_string)),
            );
        }
    }

    pub fn load(&mut self, switched_on: &Options, saved: &Ledger) -> Result<(), FileFault> {
        let mut rules = saved.need("rules")?;
        let ours = G::Rules::VERSION;
        match rules.word::<u32>()? {
            version if version == ours => {}
            other => {
                return Err(rules.fault(format!(
                    "this game is on version {other}; this Fathom plays version {ours}"
                )));
            }
        }
        self.options = switched_on.clone();
        self.options.assign_all(saved.all("next"))?;
        if self.options.handsets() > switched_on.handsets() {
            return Err(saved.need("next")?.fault("there is no such handset"));
        }
        self.matches_started = saved.need("matches")?.number(0..=u64::from(u32::MAX))?;
        self.contest =
            saved.find("match").map(|entry| self.load_match(entry, saved)).transpose()?;
        self.take_news();
        Ok(())
    }

    fn load_match(&self, mut entry: Entry, saved: &Ledger) -> Result<Contest<G>, FileFault> {
        let mut options = self.options.clone();
        options.assign_all(saved.all("terms"))?;
        let asked = saved.all("asked").take(options.seating().seats.len());
        let asked: Vec<Asked<G>> =
            asked.map(|entry| Asked::read(entry, &options)).collect::<Result<_, _>>()?;
        let mut contest = Contest::<G>::set_out(options, entry.word()?, Ticks(0));
        let mut decisions = saved.need("decisions")?;
        for chair in &mut contest.chairs {
            chair.decisions = decisions.number(0..=u64::from(u32::MAX))?;
        }
        let mut acts = saved.all("act");
        loop {
            let played = contest.record.len();
            let awaited = contest.rules.awaited();
            for asked in
                asked.iter().filter(|asked| asked.after == played && awaited.contains(asked.seat))
            {
                contest.ask(asked.seat, asked.due);
                let pending = contest.chairs[asked.seat.0].pending.iter_mut();
                pending.for_each(|pending| pending.plan = asked.plan.clone().into());
            }
            let Some(mut act) = acts.next() else { break };
            contest.now = Ticks(act.number(contest.now.0..=self.now.0)?);
            let seat = seat(&mut act, &contest.options)?;
            let action = act.word()?;
            contest.enact(seat, &action).map_err(|refusal| act.fault(refusal))?;
        }
        if let Some(mut entry) =
            saved.find("resigned").filter(|_| contest.rules.outcome().is_none())
        {
            contest.resigned = Some(seat(&mut entry, &contest.options)?);
        }
        for mut entry in saved.all("stood-down").take(contest.chairs.len()) {
            contest.stood_down.push(seat(&mut entry, &contest.options)?);
        }
        contest.now = self.now;
        contest.post_requests();
        Ok(contest)
    }
}

impl<G: Game> Contest<G> {
    /// Cuts the record short and drops the decisions in hand. The state no longer follows from
    /// the record, so the match is then fit only to be saved.
    pub fn forget_after(&mut self, actions: usize) {
        self.record.truncate(actions);
        self.resigned = None;
        for chair in &mut self.chairs {
            chair.pending = None;
        }
    }
}

impl<G: Game> Asked<G> {
    fn read(mut entry: Entry, options: &Options) -> Result<Self, FileFault> {
        let seat = seat(&mut entry, options)?;
        let after = entry.word()?;
        let due = Ticks(entry.number(0..=Ticks::LATEST.0)?);
        let plan: Vec<Action<G>> = entry.list(Entry::word)?;
        if plan.iter().any(|action| G::Rules::aside(seat, action).is_some()) {
            return Err(entry.fault("only a person may do that"));
        }
        Ok(Self { seat, after, due, plan })
    }
}

fn seat(entry: &mut Entry, options: &Options) -> Result<Seat, FileFault> {
    options.seating().find(&entry.word::<String>()?).map_err(|unknown| entry.fault(unknown))
}

/// Writes the assignments that turn one set of options into another.
fn put_changes(ledger: &mut Ledger, name: &str, from: &Options, to: &Options) {
    let known = from.assignments();
    to.assignments()
        .iter()
        .filter(|text| !known.contains(text))
        .for_each(|text| ledger.put(name, text));
}
