//! `fathom analyse`.

use fathom_machine::{Machine, Match, Shelf};
use fathom_tools::analysis::{Analysis, Mistake};
use fathom_tools::{Error, Save, Step};
use serde_json::{Value, json};

use super::{Subject, arguments, play, print, progress_bar};

/// The chances are printed for about so many steps, spread evenly.
const ROWS: usize = 12;

pub(super) fn analyse(shelf: &Shelf, arguments: &arguments::Analyse) -> anyhow::Result<()> {
    let refusal = |cause: &str| Error::bad_input(cause).in_file(arguments.game.display());
    let machine = match Subject::find(shelf, &arguments.game)? {
        Subject::Cartridge(_) => {
            return Err(refusal("give a tape or a save of a finished game").into());
        }
        Subject::Save(path) => Save::read(&path)?.resume(shelf)?,
        Subject::Tape(tape) => {
            tape.rehearse(shelf, play::LONGEST)?;
            last_finished(tape.play(shelf)?)?
        }
    };
    let game = machine.current_match();
    let (game, review) =
        game.zip(game.and_then(Match::review)).ok_or_else(|| refusal("its game is not over"))?;

    let decisions = review.decisions().len();
    let progress = progress_bar(decisions as u64);
    let judgements: Vec<_> =
        progress.wrap_iter(0..decisions).map(|one| review.judge(one)).collect();
    progress.finish_and_clear();
    let analysis = Analysis::new(game, &*review, &judgements)
        .ok_or_else(|| refusal("this cartridge has no master to analyse it"))?;
    print(&if arguments.json {
        as_json(&analysis, game).to_string()
    } else {
        as_text(&analysis, game)
    })
}

/// A tape may go on past the end of a game. If none ends, this is the machine as the tape leaves it.
fn last_finished(mut tape: fathom_tools::Playback) -> Result<Machine, Error> {
    let mut finished = None;
    let mut was_over = false;
    loop {
        let step = tape.step()?;
        let is_over = tape.machine().is_over();
        if is_over && !was_over {
            finished = Some(tape.machine().clone());
        }
        was_over = is_over;
        if matches!(step, Step::End) {
            return Ok(finished.unwrap_or_else(|| tape.machine().clone()));
        }
    }
}

fn as_json(analysis: &Analysis, game: &dyn Match) -> Value {
    let rounded = |share: f32| (f64::from(share) * 10_000.0).round() / 10_000.0;
    let row = |row: &Vec<f32>| row.iter().copied().map(rounded).collect::<Value>();
    let mistake = |Mistake { decision, judgement, .. }: &Mistake| {
        json!({
            "step": decision.step,
            "seat": game.options().seating().seats[decision.seat.0].name,
            "played": judgement.played.actions,
            "better": judgement.better.actions,
            "cost": rounded(judgement.cost),
            "why": judgement.better.why,
        })
    };
    json!({
        "chances": analysis.chances.iter().map(row).collect::<Value>(),
        "mistakes": analysis.mistakes.iter().map(mistake).collect::<Value>(),
    })
}

fn as_text(analysis: &Analysis, game: &dyn Match) -> String {
    let seating = game.options().seating();
    let heading = |side| format!("{:>14}", seating.side_title(side));
    let mut lines = vec![format!("Step{}", (0..seating.sides()).map(heading).collect::<String>())];
    let last = analysis.chances.len() - 1;
    for step in (0..last).step_by(last.div_ceil(ROWS).max(1)).chain([last]) {
        let chances: Vec<String> = analysis.chances[step]
            .iter()
            .map(|chance| format!("{:>13.0}%", 100.0 * chance))
            .collect();
        lines.push(format!("{step:>4}{}", chances.concat()));
    }
    for Mistake { decision, judgement, .. } in &analysis.mistakes {
        let title = &seating.seats[decision.seat.0].title;
        lines.push(format!(
            "\nStep {}: {title} gave up {:.0} in 100.",
            decision.step,
            100.0 * judgement.cost
        ));
        lines.push(format!("  Played: {}", judgement.played.what));
        lines.push(format!("  Better: {} {}", judgement.better.what, judgement.better.why));
    }
    lines.join("\n")
}
