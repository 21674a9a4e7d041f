//! The plot against the true boats, and against trying everything.

use std::collections::BTreeSet;

use fathom_machine::{Dice, Viewer};

use super::*;
use crate::captain_sonar::rules::{Action, Station};
use crate::duel::Rules;

/// Plays at random, choosing the kind of action first so that every system gets used.
fn play(
    settings: &[&str],
    dice: &mut Dice,
    actions: usize,
    mut check: impl FnMut(&View, &Plots, &Event),
) {
    let mut options = crate::captain_sonar::options();
    for setting in settings {
        options.assign(setting).unwrap();
    }
    let mut state = State::new(&options, dice);
    let mut view = state.view(Viewer::Referee);
    let mut plots = Plots::new(&view);
    for _ in 0..actions {
        let Some(&seat) = dice.pick(&state.awaited().iter().collect::<Vec<_>>()) else { return };
        let legal = view.legal_actions(seat.0 / 4, Station::of(seat));
        let kinds: Vec<_> =
            legal.chunk_by(|a, b| std::mem::discriminant(a) == std::mem::discriminant(b)).collect();
        let mut pick = || {
            let kind = kinds[dice.below(kinds.len())];
            kind[dice.below(kind.len())]
        };
        let action = [pick(), pick()]
            .into_iter()
            .min_by_key(|action| matches!(action, Action::End | Action::Surface))
            .unwrap();
        let events = state.apply(seat, &action, dice).unwrap();
        view = state.view(Viewer::Referee);
        for event in events {
            plots.observe(&event);
            check(&view, &plots, &event);
        }
    }
}

#[test]
fn the_true_place_is_never_lost_in_10_000_games() {
    let mut dice = Dice::new(1);
    let mut heard = BTreeSet::new();
    for game in 0..10_000 {
        let mode = if game % 10 == 0 { "mode=realtime" } else { "mode=turns" };
        play(&["map=random", mode], &mut dice, usize::MAX, |view, plots, event| {
            for (plot, crew) in plots.0.iter().zip(view.crews.iter().flatten()) {
                assert!(
                    plot.theories.iter().any(|(theory, _)| theory.at == crew.at()),
                    "game {game}: {event:?}"
                );
            }
            if game < 100 {
                heard.insert(format!("{:?}", event.deed).split(' ').next().unwrap().to_owned());
            }
        });
    }
    assert_eq!(heard.len(), 18, "{heard:?}");
}

/// A whole boat in plain coordinates: its route in order, its mines, and the one just dropped.
type Boat = (Vec<(i32, i32)>, BTreeSet<(i32, i32)>, Option<(i32, i32)>);

const SMALL: [&str; 5] = [".....", ".x...", ".....", "...x.", "....."];

fn is_water((x, y): (i32, i32)) -> bool {
    (0..5).contains(&x) && (0..5).contains(&y) && SMALL[y as usize].as_bytes()[x as usize] == b'.'
}

fn can_reach(from: (i32, i32), to: (i32, i32), steps: u8) -> bool {
    let ways = [(0, 1), (1, 0), (0, -1), (-1, 0)].map(|(dx, dy)| (from.0 + dx, from.1 + dy));
    from == to
        || (steps > 0
            && ways.into_iter().any(|next| is_water(next) && can_reach(next, to, steps - 1)))
}

fn sequels(boat: &Boat, side: usize, event: Event) -> Vec<Boat> {
    let at = *boat.0.last().unwrap();
    let is_own = event.side == side;
    let is_open =
        |dot: &(i32, i32)| is_water(*dot) && !boat.0.contains(dot) && !boat.1.contains(dot);
    let sailed = |(dx, dy): (i32, i32), dots: i32| {
        let run: Vec<_> = (1..=dots).map(|step| (at.0 + dx * step, at.1 + dy * step)).collect();
        run.iter().all(is_open).then(|| ([boat.0.clone(), run].concat(), boat.1.clone(), None))
    };
    let only_if = |holds: bool, boat: Boat| holds.then_some(boat).into_iter().collect();
    match event.deed {
        Deed::Headed { direction } if is_own => sailed(direction.offset(), 1).into_iter().collect(),
        Deed::Silence if is_own => Direction::ALL
            .iter()
            .flat_map(|way| (0..=4).filter_map(|dots| sailed(way.offset(), dots)))
            .collect(),
        Deed::Surfaced { .. } if is_own => vec![(vec![at], boat.1.clone(), boat.2)],
        Deed::Dropped if is_own => {
            let places =
                (0..9).map(|place| (at.0 + place % 3 - 1, at.1 + place / 3 - 1)).filter(is_open);
            places
                .map(|mine| {
                    (boat.0.clone(), boat.1.iter().copied().chain([mine]).collect(), Some(mine))
                })
                .collect()
        }
        Deed::Answered { clues } if is_own => {
            let holds = |clue| {
                matches!(clue, Clue::Sector(_))
                    || clue == Clue::Row(at.1 as u8)
                    || clue == Clue::Column(at.0 as u8)
            };
            only_if(holds(clues[0]) != holds(clues[1]), boat.clone())
        }
        Deed::Torpedo { at: hit, damage } | Deed::Detonated { at: hit, damage } => {
            let hit = (hit.x(), hit.y());
            let mut after = boat.clone();
            let is_torpedo = matches!(event.deed, Deed::Torpedo { .. });
            let had_mine = (is_torpedo || is_own) && after.1.remove(&hit) && boat.2 != Some(hit);
            let could =
                !is_own || if is_torpedo { hit != at && can_reach(at, hit, 4) } else { had_mine };
            let range = (at.0 - hit.0).abs().max((at.1 - hit.1).abs());
            only_if(could && damage[side] == [2, 1, 0, 0, 0][range as usize], after)
        }
        _ => vec![boat.clone()],
    }
}

#[test]
fn on_a_small_map_it_equals_trying_every_boat() {
    let mut dice = Dice::new(2);
    let mut compared = 0;
    for _ in 0..150 {
        let starts = (0..25).map(|index| (index % 5, index / 5)).filter(|&dot| is_water(dot));
        let mut boats = [(); 2].map(|()| {
            starts.clone().map(|dot| (vec![dot], BTreeSet::new(), None)).collect::<BTreeSet<Boat>>()
        });
        play(&[&format!("map=text:{}", SMALL.join("/"))], &mut dice, 200, |_, plots, &event| {
            for (side, (boats, plot)) in boats.iter_mut().zip(&plots.0).enumerate() {
                *boats = boats.iter().flat_map(|boat| sequels(boat, side, event)).collect();
                let dot = |&(x, y): &(i32, i32)| Dot::new(x, y).unwrap();
                let tried: BTreeSet<(Dot, Dots)> = boats
                    .iter()
                    .map(|boat| (dot(boat.0.last().unwrap()), boat.0.iter().map(dot).collect()))
                    .collect();
                assert_eq!(
                    plot.theories
                        .iter()
                        .map(|(theory, _)| (theory.at, theory.route))
                        .collect::<BTreeSet<_>>(),
                    tried,
                    "{event:?}"
                );
                let mines: Dots = boats.iter().flat_map(|boat| &boat.1).map(dot).collect();
                assert!(mines.iter().all(|mine| plot.mine_odds()[mine.index()] > 0.0));
                compared += 1;
            }
        });
    }
    assert!(compared > 20_000, "{compared}");
}

#[test]
fn endless_silences_stay_under_the_cap_and_keep_the_boat() {
    let mut plot = Plot::new(Map::chosen(
        &format!("text:{}", ["..............."; 15].join("/")),
        true,
        &mut Dice::new(0),
    ));
    // The boat mows the map row by row, with a silence of no dots after each move.
    let mut at = Dot::default();
    for step in 1..100 {
        let direction = if step % 15 == 0 {
            Direction::South
        } else {
            [Direction::East, Direction::West][step / 15 % 2]
        };
        at = at.step(direction);
        plot.hear(Deed::Headed { direction });
        plot.hear(if step % 4 == 0 && step < 90 { Deed::Dropped } else { Deed::Silence });
        assert!(plot.theories.len() <= MOST_THEORIES && plot.places().has(at), "step {step}");
    }
}
