//! What a decision that was played is worth, beside the master's own.

use fathom_machine::Dice;

use super::chase::Chase;
use super::{
    Choice, PRICE_OF_AN_SOS, after_the_move, before_the_move, gunnery, total, value_of, weigh,
};
use crate::duel::Appraisal;
use crate::sector::computer::would_learn;
use crate::sector::futures::{FUTURES, Futures};
use crate::sector::plot::Plot;
use crate::sector::rules::{Action, Board, Point, View};

pub(in crate::sector) fn appraise(
    view: &View,
    plot: &Plot,
    played: &[Action],
    dice: &mut Dice,
) -> Option<Appraisal<Action>> {
    let board = &view.board;
    // The same dice give the same futures, so that the two are compared on equal terms.
    let weighing = weigh(view, plot, &mut dice.clone());
    let value = weighing.value();
    let better = weighing.alternatives.into_iter().next()?.actions;
    if board.sunk_by.is_some() {
        return Some(Appraisal::new(value, 0.0, better));
    }
    let odds = gunnery::odds(view, plot);
    let mut chase = Chase::new(view, plot, odds, dice);
    let places: Vec<Point> = plot.fixes().map(|(at, _)| at).collect();
    let [own, best] = [played, &better].map(|actions| {
        if let Some(&Action::Fire { depth, .. }) = actions.last() {
            chase.own_aim = odds[usize::from(depth) - 1] as f32;
        } else {
            chase.own_aim = odds.into_iter().fold(0.0, f64::max) as f32;
        }
        valued(&chase, board, &places, actions)
    });
    let cost = own.zip(best).map_or(0.0, |(own, best)| {
        // Nearness counts only between choices that still have the move to make.
        let counts_nearness = [&own, &best].iter().all(|choice| choice.is_before_the_move(board));
        let loss =
            if counts_nearness { best.appeal - own.appeal } else { best.chance - own.chance };
        value_of(board, best.chance) - value_of(board, best.chance - loss)
    });
    Some(Appraisal::new(value, cost, better))
}

impl Choice {
    fn is_before_the_move(&self, board: &Board) -> bool {
        !board.turn.has_moved && matches!(self.actions.last(), Some(Action::Move | Action::Range))
    }
}

/// `None` for a range while the plot is too wide for the imagined games to value one.
fn valued(chase: &Chase, board: &Board, places: &[Point], actions: &[Action]) -> Option<Choice> {
    let at = board.ship().at;
    let last = *actions.last()?;
    let holding = |futures: Futures| total(&chase.after_holding_fire(at, futures), futures);
    match last {
        Action::Move => {
            let ship = board.ship().steered(actions);
            let mut path = at.path(ship.heading, ship.speed);
            let collision = path.find(|&point| board.ship_at(point, board.turn.ship).is_some());
            let (chance, appeal) =
                chase.judge(collision.unwrap_or(ship.destination()), Futures::MAX);
            let knock = collision.map_or(0.0, |_| PRICE_OF_AN_SOS * chance);
            Some(Choice { actions: vec![last], chance: chance - knock, appeal: appeal - knock })
        }
        Action::Fire { aim, .. } => {
            let covered = chase.covered(at, aim);
            let hitting = total(&chase.after_firing(at, covered), covered);
            Some(Choice::of(last, hitting + (1.0 - PRICE_OF_AN_SOS) * holding(!covered)))
        }
        Action::Range if places.len() <= FUTURES && would_learn(board, places) => {
            let weigh = if board.turn.has_moved { after_the_move } else { before_the_move };
            let mut choices = weigh(chase, board, places, true).into_iter();
            choices.find(|choice| choice.actions == [Action::Range])
        }
        Action::Next => Some(Choice::of(last, holding(Futures::MAX))),
        _ => None,
    }
}
