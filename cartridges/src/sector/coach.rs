//! A range, a run or a shot in words, and drawn on the chart.

use std::collections::BTreeMap;

use fathom_machine::Advice;
use fathom_machine::sheet::Cue;

use super::computer::would_learn;
use super::plot::Plot;
use super::rules::{Action, Board, Point, Ship, View};
use crate::compass::Heading;
use crate::crayon_box::CHART;
use crate::wording::{counted, so_many_of};

pub(super) fn explain(view: &View, plot: &Plot, actions: &[Action]) -> Option<Advice> {
    let board = &view.board;
    let places: Vec<Point> = plot.points().collect();
    let last = *actions.last()?;
    let button = Cue::Region(last.to_string());
    Some(match last {
        Action::Move => run(board.ship().steered(actions), &places),
        Action::Range => range(board.ship().at, &places).showing([button]),
        Action::Fire { aim, depth } => shot(board.ship().at, aim, depth, plot, &places),
        Action::Next => {
            Advice::new("End your turn.", reason_to_pass(board, &places)).showing([button])
        }
        _ => Advice::new("Begin the next chase.", "This sub has been sunk.").showing([button]),
    })
}

fn run(ship: Ship, places: &[Point]) -> Advice {
    let end = ship.destination();
    let what = match ship.speed {
        0 => "Stay where you are.".into(),
        speed => format!("Sail {} at speed {speed}, to {end}.", ship.heading),
    };
    let shots = places.iter().filter(|&&sub| end.reading_of(sub).can_fire).count();
    let why = if shots > 0 {
        let points = so_many_of(shots, places.len(), "point");
        format!("From there you have a shot at {points} that the sub can be on.")
    } else {
        let [now, then] = [ship.at, end].map(|from| {
            let total: i32 = places.iter().map(|&sub| from.range_to(sub)).sum();
            (total as f32 / places.len().max(1) as f32).round()
        });
        format!(
            "The points that the sub can be on are {then} away from there on average, and {now} from here."
        )
    };
    let [from, to] = [ship.at, end].map(Point::on_the_chart);
    Advice::new(what, why)
        .showing([Cue::Arrow(CHART.into(), vec![from, to]), Cue::Ring(CHART.into(), to)])
}

fn range(from: Point, places: &[Point]) -> Advice {
    let mut alike = BTreeMap::new();
    for &sub in places {
        *alike.entry(from.reading_of(sub)).or_insert(0) += 1;
    }
    let most = alike.into_values().max().unwrap_or(0);
    let points = counted(places.len(), "point");
    let why = format!("The sub can be on {points}, and a range from here leaves {most} at most.");
    Advice::new("Take a range.", why)
}

fn shot(from: Point, aim: Heading, depth: u8, plot: &Plot, places: &[Point]) -> Advice {
    let line: Vec<Point> = from.line_of_fire(aim).collect();
    let covered = line.iter().filter(|at| places.contains(at)).count();
    let depths = match plot.depths.iter().filter(|&&is_possible| is_possible).count() {
        _ if !plot.depths[usize::from(depth) - 1] => {
            "though your shots have ruled that depth out".into()
        }
        1 => "and the shots so far leave no other depth".into(),
        count => format!("and that is one of {count} possible depths"),
    };
    let points = so_many_of(covered, places.len(), "point");
    let why = format!("That line covers {points} that the sub can be on, {depths}.");
    let cues = [
        Cue::Sights(CHART.into(), line.into_iter().map(Point::on_the_chart).collect()),
        Cue::Region(format!("way-{}", aim.letters().to_lowercase())),
        Cue::Region(format!("fire-{depth}")),
    ];
    Advice::new(format!("Fire {aim} at depth {depth}."), why).showing(cues)
}

fn reason_to_pass(board: &Board, places: &[Point]) -> String {
    let at = board.ship().at;
    let shots = places.iter().filter(|&&sub| at.reading_of(sub).can_fire).count();
    let firing = if board.turn.may_fire {
        format!(
            "You have a shot at {} that the sub can be on",
            so_many_of(shots, places.len(), "point")
        )
    } else {
        "You cannot fire again in this turn".into()
    };
    let ranging = if would_learn(board, places) {
        "every ship would hear a range"
    } else {
        "a range has nothing more to tell"
    };
    format!("{firing}, and {ranging}.")
}
