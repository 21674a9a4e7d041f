//! Finding the enemy by replaying its code from every start.
//!
//! A *shadow* is a whole imagined game. At each of the enemy's decisions its code is asked what it
//! would do there, and the shadow is weighed by how often that is what was heard. It follows games
//! that are played by turns.

use std::collections::VecDeque;
use std::sync::Arc;

use fathom_machine::{Dice, Player, Seat, Viewer};

use crate::captain_sonar::plot::Plots;
use crate::captain_sonar::rules::{Action, Crew, Deed, Event, Stage, State, Station, View};
use crate::captain_sonar::{CaptainSonar, side_of};
use crate::dots::Dot;
use crate::duel::{Game, Rules, Tracker};

/// How often the code is asked for a start, and for each later decision in each shadow.
const STARTS: usize = 300;
const SAMPLES: usize = 3;
/// What a shadow's weight is multiplied by when no sample fits, and it has to be pushed.
const PUSHED: f32 = 0.02;
/// So many shadows are kept, and none that is less likely than this against the likeliest.
const MOST_SHADOWS: usize = 48;
const FAINTEST: f32 = 0.001;

pub struct Shadows {
    opponent: Player,
    enemy: usize,
    /// All have heard the same announcements, which these plots have heard too.
    pub games: Vec<(State, f32)>,
    plots: Plots,
    /// What we have done, and the shadows have not yet.
    pub own_actions: VecDeque<(Seat, Action)>,
}

impl Shadows {
    /// `placing` is our view before anyone had started, and `began` the first announcement.
    pub fn new(
        opponent: Player,
        placing: &View,
        own_start: Dot,
        began: Event,
        dice: &mut Dice,
    ) -> Option<Self> {
        let enemy = 1 - placing.post?.0;
        let plots = Plots::new(placing);
        let mut shadows =
            Self { opponent, enemy, games: Vec::new(), plots, own_actions: VecDeque::new() };
        let mut view = View { post: Some((enemy, Station::Captain)), ..placing.clone() };
        view.crews.swap(0, 1);
        let starts = shadows.ask(&view, STARTS, dice);
        for dot in placing.map.water.iter() {
            let mut game = View { log: Arc::new(vec![began]), post: None, ..placing.clone() };
            for side in 0..2 {
                let route = vec![if side == enemy { dot } else { own_start }];
                game.crews[side] = Some(Crew { route, ..Crew::default() });
                game.boats[side].stage =
                    if side == began.side { Stage::Helm } else { Stage::Waiting };
            }
            let count = starts.iter().filter(|&&start| start == Action::Start(dot)).count();
            shadows.games.push((State::imagined(game), count as f32 + 0.2));
        }
        Some(shadows)
    }

    fn ask(&self, view: &View, samples: usize, dice: &mut Dice) -> Vec<Action> {
        if let Player::Cpu(level) = self.opponent {
            return (0..samples)
                .flat_map(|_| CaptainSonar::decide(view, &self.plots, level, dice))
                .collect();
        }
        // The master rolls no dice until it draws from its weighing, so one serves every sample.
        let Some(weighing) = CaptainSonar::weigh(view, &self.plots, dice) else {
            return Vec::new();
        };
        (0..samples).flat_map(|_| weighing.clone().choose(dice)).collect()
    }

    /// Plays every shadow on until it waits for what we have not yet done.
    pub fn catch_up(&mut self, view: &View, plots: &Plots, dice: &mut Dice) {
        let mut likeliest = None;
        while let Some((game, _)) = self.games.first() {
            likeliest.clone_from(&game.truth().crews[self.enemy]);
            let heard = game.truth().log.len();
            let Some(seat) = game.awaited().iter().next() else { return };
            if side_of(seat) == self.enemy {
                self.play_the_enemy(seat, &view.log, dice);
            } else if let Some((seat, action)) = self.own_actions.pop_front() {
                let games = std::mem::take(&mut self.games).into_iter();
                self.games = games
                    .filter_map(|(game, weight)| {
                        Some((played(&game, seat, action, &view.log)?, weight))
                    })
                    .collect();
            } else {
                return;
            }
            let now_heard = self.games.first().map_or(heard, |(game, _)| game.truth().log.len());
            for event in &view.log[heard..now_heard] {
                self.plots.observe(event);
            }
        }
        self.start_afresh(view, plots, &likeliest.unwrap_or_default());
    }

    /// With none left, there is a shadow for each place on the plot, with the last one's gauges.
    fn start_afresh(&mut self, view: &View, plots: &Plots, last: &Crew) {
        let odds = plots.0[self.enemy].odds();
        self.plots = plots.clone();
        self.own_actions.clear();
        for (at, route) in plots.0[self.enemy].routes() {
            let mut game = view.clone();
            let route = (route - at).iter().chain([at]).collect();
            game.crews[self.enemy] = Some(Crew { route, mines: last.mines - at, ..last.clone() });
            self.games.push((State::imagined(game), odds[at.index()]));
        }
    }

    fn play_the_enemy(&mut self, seat: Seat, log: &[Event], dice: &mut Dice) {
        let mut after: Vec<(State, f32)> = Vec::new();
        for (game, weight) in &self.games {
            let view = game.view(Viewer::Seat(seat));
            let fitting = |&action: &Action| played(game, seat, action, log);
            let mut sequels: Vec<State> =
                self.ask(&view, SAMPLES, dice).iter().filter_map(fitting).collect();
            let mut share = 1.0 / SAMPLES as f32;
            if sequels.is_empty() {
                sequels = State::legal_actions(&view).iter().filter_map(fitting).collect();
                share = PUSHED / sequels.len() as f32;
            }
            for sequel in sequels {
                let crew = &sequel.truth().crews[self.enemy];
                match after.iter_mut().find(|known| known.0.truth().crews[self.enemy] == *crew) {
                    Some(known) => known.1 += weight * share,
                    None => after.push((sequel, weight * share)),
                }
            }
        }
        after.sort_by(|a, b| b.1.total_cmp(&a.1));
        let heaviest = after.first().map_or(1.0, |game| game.1);
        let scaled = after.into_iter().map(|(game, weight)| (game, weight / heaviest));
        self.games = scaled.take(MOST_SHADOWS).filter(|game| game.1 >= FAINTEST).collect();
    }
}

/// A game after an action, if that is legal and makes just the announcements that came next.
fn played(game: &State, seat: Seat, action: Action, log: &[Event]) -> Option<State> {
    let mut after = game.clone();
    after.apply(seat, &action, &mut Dice::new(0)).ok()?;
    let heard = &after.truth().log;
    let next =
        log.get(heard.len()).filter(|event| event.side == side_of(seat)).map(|event| event.deed);
    let has_left_something_unsaid = match (action, next) {
        (Action::Cross(_), Some(Deed::Breakdown)) => true,
        (Action::End, Some(deed)) => {
            !matches!(deed, Deed::Headed { .. } | Deed::Surfaced { .. } | Deed::Answered { .. })
        }
        _ => false,
    };
    (log.starts_with(heard) && !has_left_something_unsaid).then_some(after)
}
