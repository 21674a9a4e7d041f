//! The words that say what to do next, and what an order would do.

use fathom_kit::table::{News, Preview, Table};
use fathom_machine::Key;

use super::helm::Run;
use super::scene::Scene;
use super::{Readout, chart, close_up, keys, lesson, regions};
use crate::compass::Heading;
use crate::duel::tables;
use crate::sector::rules::Point;
use crate::sector::rules::chart::CHART;

pub struct Advice {
    /// What the lesson has to say first.
    pub teaching: Option<String>,
    pub instruction: String,
    /// The key to light.
    pub key: Option<Key>,
}

impl Advice {
    fn new(instruction: impl Into<String>, key: impl Into<Option<Key>>) -> Self {
        Self { teaching: None, instruction: instruction.into(), key: key.into() }
    }
}

pub fn advice(scene: &Scene) -> Advice {
    let centre = scene.centre;
    let board = &scene.view.board;
    let mut advice = match &centre.lesson {
        Some(lesson) if lesson.is_left_behind(board) => {
            let advice = own_turn(scene);
            let words = format!("{} TEACH MODE goes back to the lesson.", advice.instruction);
            Advice::new(words, advice.key)
        }
        Some(lesson) if lesson.has_strayed() => {
            let is_sunk = board.sunk_by.is_some();
            let then = if is_sunk { "RANGE for a real chase" } else { "play on by yourself" };
            let words = "That was not the lesson's plan. Press TEACH MODE to take it back";
            Advice::new(format!("{words}, or {then}."), keys::TEACH)
        }
        Some(lesson) => lesson.advice(scene).unwrap_or(Advice::new(lesson::FAREWELL, keys::RANGE)),
        None if board.is_over() => {
            Advice::new("For a new game, choose Play again or press RANGE.", keys::RANGE)
        }
        None if board.sunk_by.is_some() && scene.is_ready() => {
            Advice::new("To hunt a new sub, choose Next chase or press RANGE.", keys::RANGE)
        }
        None if scene.is_ready() => own_turn(scene),
        None => {
            let waiting = tables::waiting_for(scene.sight).unwrap_or_default();
            let words = match board.sunk_by {
                Some(_) => {
                    format!("{waiting} Ship {} begins the next chase.", board.next_ship() + 1)
                }
                None => format!("{waiting} Ship {} has the turn.", board.turn.ship + 1),
            };
            Advice::new(words, None)
        }
    };
    if centre.offers_lesson {
        advice.teaching = None;
        advice.instruction =
            "Restart into the lesson, and lose this game? Any key plays on.".into();
    }
    advice
}

/// Puts the advice and any refusal on a table. Those who hold the classic paper may read nothing
/// but the prompt, so there it has all the words.
pub fn put_on(table: &mut Table, scene: &Scene, advice: Advice) {
    let refusal = scene.centre.flow.refusal.as_ref().map(ToString::to_string);
    if scene.paper().is_classic {
        let pieces = [refusal, advice.teaching, Some(advice.instruction)];
        table.instruction = pieces.into_iter().flatten().collect::<Vec<_>>().join(" ");
        return;
    }
    if let Some(teaching) = advice.teaching {
        table.news = vec![News::plain(teaching)];
    }
    table.news.extend(refusal.map(News::bad));
    table.instruction = advice.instruction;
}

/// Whether TEACH MODE would begin the lesson with nothing lost.
pub fn is_a_fresh_start(scene: &Scene) -> bool {
    let centre = scene.centre;
    !centre.has_had_a_key && centre.lesson.is_none() && scene.sight.options().handsets() == 1
}

/// "Tap" or "Click".
pub fn tap(scene: &Scene) -> &'static str {
    if scene.paper().is_touch { "Tap" } else { "Click" }
}

fn own_turn(scene: &Scene) -> Advice {
    let centre = scene.centre;
    let turn = scene.view.board.turn;
    let mut advice = match (centre.readout, turn.reading) {
        (Readout::Aiming { aim, .. }, _) if close_up::would_miss(scene, aim) => {
            sure_miss(scene, aim)
        }
        (Readout::Aiming { aim, .. }, _) => {
            let by_keys = if scene.sight.options().is("depth", "keys") {
                "set it with FASTER and FIRE"
            } else {
                "press FIRE while it shows"
            };
            let words = format!(
                "Aiming {aim}; AIM turns it. {} a depth to fire, or {by_keys}.",
                tap(scene)
            );
            Advice::new(words, keys::FIRE)
        }
        _ if scene.shows_close_up() => {
            let is_overhead = turn.reading.is_some_and(|reading| reading.range == 0);
            let what =
                if is_overhead { "a depth to fire" } else { "a way to aim, then a depth to fire" };
            Advice::new(format!("{} {what}. Or press AIM, then FIRE.", tap(scene)), keys::AIM)
        }
        _ if is_a_fresh_start(scene) => Advice::new(
            "Press RANGE to listen for the sub. New to the game? Choose Lesson.",
            keys::RANGE,
        ),
        _ if centre.is_lost => {
            Advice::new("Press RECALL to see where the ship was thrown.", keys::RECALL)
        }
        (_, Some(reading)) if reading.can_fire && turn.may_fire => {
            Advice::new("Press AIM to take a shot.", keys::AIM)
        }
        (_, None) if turn.has_moved && turn.may_fire => Advice::new(
            "Press RANGE to listen from here, or NEXT SHIP to end the turn.",
            keys::RANGE,
        ),
        _ if turn.has_moved => Advice::new("Press NEXT SHIP to end the turn.", keys::NEXT),
        (Readout::Position, None) if turn.may_fire && !centre.has_steered => {
            let or_sail = format!("{} a dot on the chart to sail there.", tap(scene));
            let then = if scene.has_crayon() { "Drag on the chart to draw." } else { &or_sail };
            Advice::new(format!("Press RANGE to listen for the sub. {then}"), keys::RANGE)
        }
        _ => steering(scene),
    };
    if centre.is_asleep && !is_a_fresh_start(scene) {
        advice.key = Some(keys::RECALL);
    }
    if scene.sight.is_shared() && !scene.view.board.is_lesson {
        advice.instruction.insert_str(0, &format!("{}: ", scene.who(turn.ship)));
    }
    advice
}

/// What to do in place of a shot that cannot hit.
pub fn sure_miss(scene: &Scene, aim: Heading) -> Advice {
    if Heading::ALL.into_iter().all(|way| close_up::would_miss(scene, way)) {
        let words = "The sub is out of reach, so a shot would miss. RECALL stands down.";
        return Advice::new(words, keys::RECALL);
    }
    let words =
        format!("A shot to the {aim} would miss, and the sub fire back. Choose another way.");
    Advice::new(words, keys::AIM)
}

/// MOVE SHIP is lit only for a run that goes somewhere, and does no harm.
fn steering(scene: &Scene) -> Advice {
    let run = Run::as_set(&scene.view.board);
    let tap = tap(scene);
    let key = if run.speed == 0 { keys::FASTER } else { keys::MOVE };
    if let Some(warning) = run.warning() {
        let is_coming_back = run.struck.is_none() && !scene.is_on_the_chart();
        return Advice::new(warning, if is_coming_back { keys::MOVE } else { keys::RIGHT });
    }
    let words = if scene.has_crayon() {
        format!("{}. Drag to draw. Steer with the keys, or choose Done.", run.words())
    } else if scene.centre.has_steered && run.speed == 0 {
        format!("{}. {tap} your ship again to stay, or press FASTER.", run.words())
    } else if scene.centre.has_steered {
        format!("{}. {tap} the ring to sail, or press MOVE SHIP.", run.words())
    } else {
        let keys = if run.speed == 0 { "set a speed with FASTER" } else { "steer and MOVE SHIP" };
        format!("{tap} a dot on the chart twice to sail there, or {keys}.")
    };
    Advice::new(words, key)
}

/// The run that a tap on what is pointed at would set the helm for.
pub fn pointed_run(scene: &Scene) -> Option<Run> {
    let (e, n) = scene.paper().pointed_square()?;
    let is_steering = scene.is_at_the_helm() && !scene.has_crayon();
    Run::nearest(&scene.view.board, Point::new(n, e)).filter(|_| is_steering)
}

/// What acting on what is pointed at would do. With nothing pointed at, a harmful order that is
/// about to be given is shown as a warning.
pub fn preview(scene: &Scene) -> Option<Preview> {
    let paper = scene.paper();
    if scene.centre.offers_lesson {
        return None;
    } else if scene.shows_close_up() {
        return close_up::preview(scene);
    } else if !scene.is_at_the_helm() {
        let (e, n) = paper.pointed_square().filter(|&(e, n)| Point::new(n, e).is_in(&CHART))?;
        return Some(Preview::of(chart::ruler(scene).read(e, n)));
    }
    let as_set = Run::as_set(&scene.view.board);
    if let Some(run) = pointed_run(scene) {
        let is_second_tap = run == as_set && scene.centre.has_steered;
        let then =
            if is_second_tap { "again to sail" } else { "to steer there, and again to sail" };
        let words = format!("{}. {} {then}.", run.words(), tap(scene));
        return Some(run.warning().map_or(Preview::of(words), Preview::warning));
    }
    let is_on_move = paper.pointed_region() == Some(regions::MOVE);
    let is_in_hand = scene.centre.has_steered && scene.centre.lesson.is_none();
    let is_explained = paper.pointed.as_ref().is_some_and(|pointed| !pointed.words.is_empty());
    match as_set.warning() {
        Some(warning) if is_on_move || (is_in_hand && !is_explained) => {
            Some(Preview::warning(warning))
        }
        _ => is_on_move.then(|| Preview::of(format!("{}.", as_set.words()))),
    }
}
