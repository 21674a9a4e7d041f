//! The check that every table of a game can be read and used, on a phone and on a television.
//! A cartridge whose sheets are not drawn to fit a paper passes.

use fathom_kit::screen::{CHECKED, Screen};
use fathom_kit::sheet_faults;
use fathom_machine::sheet::Paper;
use fathom_machine::{Dice, Machine, Player, Request, Sheet, Ticks};

use super::matches::a_handset_each;
use super::{Verdict, ensure, monkey};
use crate::driver::Driver;

/// With a seat's number, it is as long as a name in a linked game can be.
const LONG_NAME: &str = "Commodore Mainmast";
/// How often a monkey's handsets are looked at, and for how long it plays.
const MONKEY_TICKS: usize = 46;
const MONKEY_LOOKS: usize = 60;
/// The early actions of a game are all looked at. Later ones are looked at ever more seldom.
const CLOSE_LOOKS: usize = 40;
const MOST_ACTIONS: usize = 20_000;

/// A monkey reaches drafts, refusals and notes. A game between computers' choices, with a person
/// and a handset at every station, reaches the middle game and the ending.
pub(super) fn tables_are_legible(machine: &Machine, dice: &mut Dice) -> Verdict {
    if machine.outputs_on(0, &Screen::default().paper()).sheet.size.is_none() {
        return Ok(());
    }
    let mut driver = Driver::new(machine.clone());
    for _ in 0..MONKEY_LOOKS {
        look(driver.machine(), dice)?;
        monkey::play(&mut driver, MONKEY_TICKS, dice)?;
    }

    let mut machine = a_handset_each(machine)?;
    for played in 0..MOST_ACTIONS {
        let Some(game) = machine.start_match() else { return Ok(()) };
        let Some(seat) = game.awaited().iter().next() else { break };
        let request = Request::new(seat, Player::Cpu(2), dice.word(), Ticks(0));
        for action in game.thinker(&request)().split_whitespace() {
            game.play(seat, action).ok();
        }
        let is_seen = dice.below(played + 1) < CLOSE_LOOKS;
        for _ in 0..if is_seen { [1, 40, 900][dice.below(3)] } else { 1 } {
            machine.tick();
        }
        if is_seen {
            look(&machine, dice)?;
        }
    }
    for _ in 0..8 {
        look(&machine, dice)?;
        for _ in 0..300 {
            machine.tick();
        }
    }
    let Some(review) = machine.current_match().and_then(fathom_machine::Match::review) else {
        return Ok(());
    };
    for step in (0..8)
        .map(|_| dice.below(review.steps()))
        .chain([0, review.steps() - 1])
        .collect::<Vec<_>>()
    {
        for paper in papers(&machine, dice) {
            check(&review.step_on(step, &paper).sheet, &paper, "a review")?;
        }
    }
    Ok(())
}

/// Each of the sizes and the classic paper, looked at in some way.
fn papers(machine: &Machine, dice: &mut Dice) -> Vec<Paper> {
    let mut papers = Vec::from(CHECKED.map(|size| Screen::of_size(size).paper()));
    for paper in &mut papers {
        match dice.below(8) {
            0 | 1 => paper.shows_details = true,
            2 => paper.zoom = 2.5,
            3 => paper.turn = Some(dice.below(6)),
            4 => {
                let seats = 1..=machine.options().seating().seats.len();
                paper.names = seats.map(|seat| format!("{LONG_NAME} {seat}")).collect();
            }
            _ => {}
        }
    }
    papers.push(Paper::default());
    papers
}

/// Looks at one of the handsets on every paper.
fn look(machine: &Machine, dice: &mut Dice) -> Verdict {
    let handset = dice.below(machine.options().handsets());
    let usual = machine.outputs(handset);
    for mut paper in papers(machine, dice) {
        let outputs = machine.outputs_on(handset, &paper);
        let place = format!("handset {} at tick {}", handset + 1, machine.now().0);
        check(&outputs.sheet, &paper, &place)?;
        ensure(outputs.sheet.highlights == usual.sheet.highlights, || {
            format!("the paper changes the lit keys of {place}")
        })?;
        // Whatever can be pointed at is previewed soundly.
        let regions: Vec<&str> = outputs.sheet.clickable().collect();
        let mut pointed = fathom_machine::sheet::Pointed::default();
        pointed.region = dice.pick(&regions).map(|&name| name.into());
        pointed.square = (dice.below(2) == 0).then(|| (dice.between(-3, 18), dice.between(-3, 18)));
        if dice.below(4) == 0 && !paper.is_classic {
            paper.pointed = Some(pointed);
            check(&machine.outputs_on(handset, &paper).sheet, &paper, &place)?;
        }
    }
    Ok(())
}

fn check(sheet: &Sheet, paper: &Paper, place: &str) -> Verdict {
    let faults = sheet_faults(sheet, paper);
    ensure(faults.is_empty(), || {
        let faults = faults[..faults.len().min(6)].join("; ");
        format!(
            "{faults}, on {place}, which says {:?} and {:?}, with {paper:?}",
            sheet.news, sheet.prompt
        )
    })
}
