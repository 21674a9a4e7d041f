//! What has happened, in plain words: the news, the log and the reason for a result.

use fathom_kit::table::News;
use fathom_machine::{Outcome, Seat};

use super::Sight;
use super::scene::{Beat, Happening};
use crate::trackangel::rules::{Deed, Order, SIDES, View, fix_after};

/// A round's news names each captain several times, and a phone has no room for more letters.
const LONGEST_NAME: usize = 12;

/// Tells a game to whoever has the table, from no more than their view holds.
pub struct Narrator<'a> {
    pub view: &'a View,
    names: [String; 2],
    /// The side that is spoken to.
    you: Option<usize>,
}

/// A name that is too long gives way to its first word, or else to the side's.
fn short_name(name: &str, side: usize) -> String {
    let mut names = [name].into_iter().chain(name.split_whitespace().next());
    names.find(|name| name.chars().count() <= LONGEST_NAME).unwrap_or(SIDES[side]).into()
}

impl<'a> Narrator<'a> {
    pub fn new(view: &'a View, sight: Sight, you: Option<usize>) -> Self {
        let mut names = [0, 1].map(|side| short_name(&sight.name(Seat(side)), side));
        if names[0] == names[1] {
            names = SIDES.map(Into::into);
        }
        Self { view, names, you }
    }

    pub fn name(&self, side: usize) -> &str {
        &self.names[side]
    }

    /// "You", or a name.
    pub fn subject(&self, side: usize) -> &str {
        if self.you == Some(side) { "You" } else { self.name(side) }
    }

    fn object(&self, side: usize) -> &str {
        if self.you == Some(side) { "you" } else { self.name(side) }
    }

    fn owner(&self, side: usize) -> String {
        if self.you == Some(side) { "Your".into() } else { format!("{}'s", self.name(side)) }
    }

    /// A piece of news for each side, so that even a phone has room for all of a round.
    pub fn news_of_round(&self, number: usize) -> Vec<News> {
        let Some(round) = self.view.log.get(number) else { return Vec::new() };
        let piece = |side: usize| {
            let mut words = self.account(number, side);
            let has_fix = fix_after(round) == Some(side);
            if has_fix && self.view.outcome().is_none() {
                let whose = if self.you == Some(side) { "your" } else { "their" };
                words =
                    format!("{words} A fix: {whose} torpedo now also hits beside where it arms.");
            } else if side == 1 && round.iter().all(|entry| entry.ping == Some(true)) {
                words += " Neither gets a fix.";
            }
            self.news(words, (has_fix || round[side].hits() > 0).then_some(side))
        };
        [0, 1].map(piece).into()
    }

    /// What a beat shows, after what led to it.
    pub fn news_of_beat(&self, beat: &Beat) -> Vec<News> {
        // The words for a hit already say where the torpedo armed.
        let is_repeated = |earlier: &Happening| matches!(*earlier, Happening::Arms(side, _) if beat.happening == Happening::Hits(side));
        let earlier = beat.earlier.filter(|earlier| !is_repeated(earlier));
        let happenings = earlier.into_iter().chain([beat.happening]);
        happenings.map(|happening| self.caption(happening, beat.round)).collect()
    }

    /// A row of the log.
    pub fn log_entry(&self, number: usize) -> String {
        [0, 1].map(|side| self.account(number, side)).join(" ")
    }

    /// Why the game ended as it did.
    pub fn reason_for_result(&self) -> String {
        let last = self.view.log.len().saturating_sub(1);
        match self.view.outcome() {
            Some(Outcome::Won(side)) => format!("Round {last}: {}", self.hit(last, side)),
            _ if self.view.is_sunk(0) => format!("Both boats were sunk in round {last}."),
            _ => format!("Round {last} was the last, and both boats are afloat."),
        }
    }

    fn news(&self, words: String, gainer: Option<usize>) -> News {
        match gainer.zip(self.you) {
            Some((gainer, you)) if gainer == you => News::good(words),
            Some(_) => News::bad(words),
            None => News::plain(words),
        }
    }

    fn caption(&self, happening: Happening, number: usize) -> News {
        let words = match happening {
            Happening::ChoosingStarts => "The captains choose their secret starts.".into(),
            Happening::Started => "The boats take up their places.".into(),
            Happening::Moves => "The boats move.".into(),
            Happening::Runs(side) => format!("{} torpedo runs on.", self.owner(side)),
            Happening::Turns(side) => {
                format!("{} torpedo sees a boat, and turns.", self.owner(side))
            }
            Happening::Fires(side) => format!("{} torpedo leaves its tube.", self.owner(side)),
            Happening::Arms(side, armed) => {
                let owner = self.owner(side);
                format!("{owner} torpedo arms at {}, heading {}.", armed.at, armed.heading)
            }
            Happening::Pings(side, at) => format!("{} ping goes out from {at}.", self.owner(side)),
            Happening::Finds(side, boat) => {
                let found = self.object(1 - side);
                format!("It finds {found} at {}, heading {}.", boat.at, boat.heading)
            }
            Happening::FindsNothing(side) => format!("{} ping finds nothing.", self.owner(side)),
            Happening::Hits(side) => self.hit(number, side),
        };
        let gainer = match happening {
            Happening::Finds(side, _) | Happening::Hits(side) => Some(side),
            _ => None,
        };
        self.news(words, gainer)
    }

    /// All that is known of one side's round.
    fn account(&self, number: usize, side: usize) -> String {
        let sentences = [
            self.voyage(number, side),
            self.run(number, side),
            self.shot(number, side),
            self.ping(number, side),
        ];
        let sentences: Vec<String> = sentences.into_iter().flatten().collect();
        match (sentences.is_empty(), number) {
            (true, 0) => format!("{} started in secret.", self.subject(side)),
            (true, _) => format!("{} did not ping or fire.", self.subject(side)),
            (false, _) => sentences.join(" "),
        }
    }

    /// Orders that hold no ping and no shot, if they are known.
    fn voyage(&self, number: usize, side: usize) -> Option<String> {
        let Order::Sail(end) = self.view.log[number][side].order? else { return None };
        let who = self.subject(side);
        let from = number.checked_sub(1).and_then(|before| self.view.log[before][side].boat);
        Some(match from {
            None => format!("{who} started on {}, heading {}.", end.at, end.heading),
            Some(from) if from == end => format!("{who} lay still on {}.", end.at),
            Some(from) if from.at == end.at => format!("{who} turned to {}.", end.heading),
            Some(_) => format!("{who} sailed to {}.", end.at),
        })
    }

    fn run(&self, number: usize, side: usize) -> Option<String> {
        let run = self.view.log[number][side].run.as_ref()?;
        if run.hit {
            return Some(self.hit(number, side));
        }
        let end = run.track.last()?;
        let has_turned = run.track.first()?.heading != end.heading;
        let turn = if has_turned { "turned, but " } else { "" };
        Some(format!("{} torpedo {turn}ran out at {}.", self.owner(side), end.at))
    }

    fn shot(&self, number: usize, side: usize) -> Option<String> {
        let entry = &self.view.log[number][side];
        let armed = entry.armed?;
        if entry.armed_hit {
            return Some(self.hit(number, side));
        }
        let from = match (entry.order.and_then(Order::deed), entry.boat) {
            (Some(Deed::Fire(shot)), Some(boat)) => format!("tube {} from {}", shot.tube, boat.at),
            _ => "a torpedo".into(),
        };
        let who = self.subject(side);
        Some(format!("{who} fired {from}: it armed at {}, heading {}.", armed.at, armed.heading))
    }

    fn ping(&self, number: usize, side: usize) -> Option<String> {
        let round = &self.view.log[number];
        let has_found = round[side].ping?;
        let found = match round[1 - side].boat.filter(|_| has_found) {
            Some(enemy) => format!("{} at {}", self.object(1 - side), enemy.at),
            None => "nothing".into(),
        };
        Some(format!(
            "{} pinged from {} and found {found}.",
            self.subject(side),
            round[side].boat?.at
        ))
    }

    /// How a side's torpedo came to hit. A blast does not tell which of its squares the boat was on.
    fn hit(&self, number: usize, side: usize) -> String {
        let round = &self.view.log[number];
        let owner = self.owner(side);
        let victim = self.object(1 - side);
        let is_sunk = self.view.damage(1 - side, number + 1) >= self.view.hits_to_sink;
        let verb = if is_sunk { "sank" } else { "hit" };
        let boat = round[1 - side].boat.map(|boat| boat.at);
        match (round[side].armed, round[side].run.as_ref().map(|run| &run.track[..])) {
            (Some(armed), _) if self.view.had_fix(side, number) && boat != Some(armed.at) => {
                let place = boat.map_or(String::new(), |at| format!(" at {at}"));
                let cause = format!("{owner} torpedo armed at {} with a fix", armed.at);
                format!("{cause}: its blast {verb} {victim}{place}.")
            }
            (Some(armed), _) => {
                format!("{owner} torpedo armed at {} and {verb} {victim}.", armed.at)
            }
            (None, Some([from, .., to])) => {
                format!("{owner} torpedo ran from {} and {verb} {victim} at {}.", from.at, to.at)
            }
            _ => format!("{owner} torpedo {verb} {victim} on the square where it lay."),
        }
    }
}
