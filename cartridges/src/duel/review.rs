//! A finished match, played again from its record with nothing hidden.

use fathom_kit::palette;
use fathom_machine::sheet::{Pane, Paper};
use fathom_machine::{
    Decision, Facts, Judgement, LedPanel, Outputs, Picture, Review, Seat, Sheet, Ticks, Viewer,
};

use super::contest::Contest;
use super::decisions::{Decisions, Made};
use super::desk::Desk;
use super::game::{Action, Event};
use super::{Game, Panel, Rules, Sight, coach};

/// The match is kept as it stood every so many actions, so that any step is soon reached.
const LANDMARK_SPACING: usize = 64;

/// The game just after one action, as the referee knew it.
#[non_exhaustive]
pub struct Hindsight<'a, G: Game> {
    /// It holds no seat, and may use any eyes.
    pub sight: Sight<'a, G>,
    /// Who played what, or `None` at the start.
    pub played: Option<(Seat, &'a Action<G>)>,
    /// What that set off.
    pub events: &'a [Event<G>],
}

pub(super) struct Replay<G: Game> {
    record: Vec<(Ticks, Seat, Action<G>)>,
    landmarks: Vec<Contest<G>>,
    /// How many actions each step comes after, and which of that action's steps it is.
    steps: Vec<(usize, usize)>,
    decisions: Vec<Made<G>>,
}

impl<G: Game> Replay<G> {
    pub fn of(finished: &Contest<G>) -> Self {
        let start = Contest::set_out(finished.options.clone(), finished.seed, Ticks(0));
        let mut desk = Desk::for_review(start);
        let mut landmarks = Vec::new();
        let mut steps = vec![(0, 0)];
        let mut decisions = Decisions::new();
        for (index, line) in finished.record.iter().enumerate() {
            if index.is_multiple_of(LANDMARK_SPACING) {
                landmarks.extend(desk.contest.clone());
            }
            if let Some(contest) = &desk.contest {
                decisions.note(contest, steps.len() - 1, line.1, &line.2);
            }
            let count = after(&mut desk, Some(line), &Paper::default(), G::Panel::review_steps);
            steps.extend((0..count).map(|part| (index + 1, part)));
        }
        landmarks.extend(desk.contest);
        Self { record: finished.record.clone(), landmarks, steps, decisions: decisions.finished() }
    }

    /// The match as it stood after so many actions.
    fn after_actions(&self, played: usize) -> Contest<G> {
        let landmark = played / LANDMARK_SPACING;
        let mut contest = self.landmarks[landmark].clone();
        for (_, seat, action) in &self.record[landmark * LANDMARK_SPACING..played] {
            contest.enact(*seat, action).ok();
        }
        contest
    }
}

/// Plays a line of the record, and looks at what it leaves.
fn after<G: Game, T>(
    desk: &mut Desk<G>,
    line: Option<&(Ticks, Seat, Action<G>)>,
    paper: &Paper,
    look: impl FnOnce(&Hindsight<G>) -> T,
) -> T {
    let played = line.map(|(_, seat, action)| (*seat, action));
    let events = desk
        .contest
        .as_mut()
        .zip(played)
        .and_then(|(contest, (seat, action))| contest.enact(seat, action).ok());
    look(&Hindsight { sight: desk.sight(0).on(paper), played, events: &events.unwrap_or_default() })
}

impl<G: Game> Review for Replay<G> {
    fn steps(&self) -> usize {
        self.steps.len()
    }

    fn step(&self, step: usize) -> Outputs {
        self.step_on(step, &Paper::default())
    }

    fn step_on(&self, step: usize, paper: &Paper) -> Outputs {
        let (played, part) = self.steps[step.min(self.steps.len() - 1)];
        let last = played.checked_sub(1);
        let mut desk = Desk::for_review(self.after_actions(last.unwrap_or(0)));
        let line = last.map(|last| &self.record[last]);
        after(&mut desk, line, paper, |hindsight| G::Panel::review(hindsight, part))
    }

    fn decisions(&self) -> Vec<Decision> {
        self.decisions.iter().map(|made| made.decision.clone()).collect()
    }

    fn judge(&self, decision: usize) -> Option<Judgement> {
        let made = self.decisions.get(decision)?;
        let contest = self.after_actions(made.decision.actions_before);
        let viewer = Viewer::Seat(made.decision.seat);
        let view = contest.rules.view(viewer);
        coach::judge::<G>(&view, contest.tracker(viewer), &made.actions, decision as u64)
    }

    fn confidence(&self) -> f32 {
        G::CONFIDENCE
    }
}

/// For a game that draws no review of its own: the action, and the referee's facts.
pub(super) fn list_facts<G: Game>(hindsight: &Hindsight<G>) -> Outputs {
    let seats = &hindsight.sight.options().seating().seats;
    let mut facts = Facts::default();
    let mut sheet = Sheet::new(hindsight.played.map_or("The start.".into(), |(seat, action)| {
        format!("{} plays {action}.", seats[seat.0].title)
    }));
    hindsight.sight.reviewed_rules().iter().for_each(|rules| rules.facts(&mut facts));
    let mut page = Pane::new("page", (8.0, 0.0));
    page.text((0.0, 20.0), "What the referee knows", palette::TITLE);
    for (index, (name, fact)) in facts.iter().take(40).enumerate() {
        let x = 340.0 * (index / 20) as f32;
        let y = 60.0 + 25.0 * (index % 20) as f32;
        page.text((x, y), name, palette::NOTE);
        page.text((x + 140.0, y), fact.to_string(), palette::BODY.bold());
    }
    sheet.panes.push(page);
    Outputs::still(Picture::BLANK, LedPanel::default(), sheet)
}
