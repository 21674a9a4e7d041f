//! The Log Book on the chart table.

use fathom_machine::sheet::{Area, Paint, Pane, TextStyle};
use fathom_machine::{Seat, Sheet, Viewer};

use super::chart::{self, COLOURS};
use super::draft::{Draft, Stage};
use super::{LogBook, Sight, command, prompt};
use crate::duel::Phase;
use crate::ink;
use crate::trackangel::rules::{Deed, Entry, Order, SIDES, View};

const SIDEBAR: f32 = 472.0;
const WIDTH: f32 = 216.0;
const LOG_LINES: usize = 18;

pub fn sheet(book: &LogBook, view: &View, sight: Sight) -> Sheet {
    let mut sheet = Sheet::new(prompt::prompt(book, view, sight));
    let mut page = Pane::new("page", (0.0, 0.0));
    let scene = book.scene(view);
    let side = book.side(sight);
    let mut board = chart::board(view.board);
    let beliefs = sight
        .tracker(Viewer::Public)
        .filter(|_| book.is_shaded && book.flow.still().is_none() && view.outcome().is_none());
    for (owner, belief) in beliefs
        .iter()
        .flat_map(|beliefs| beliefs.of.iter().enumerate())
        .filter(|(owner, _)| side == Some(1 - owner))
    {
        chart::shade(&mut board, belief, COLOURS[owner]);
    }
    match book.flow.phase() {
        Phase::Orders(draft) => {
            chart::choices(&mut board, draft.choices(), COLOURS[draft.side]);
            controls(&mut page, draft, view, book.is_shaded);
        }
        Phase::HandOver(Seat(side)) => banner(
            &mut page,
            &format!("Over to {}", SIDES[*side]),
            &format!("GO: I am {}", SIDES[*side]),
            // This button stands clear of the GO that sealed the orders, so that a double click
            // gives nothing away.
            214.0,
        ),
        Phase::Final => banner(&mut page, &prompt::verdict(view), "GO: a new game", 292.0),
        _ => {}
    }
    chart::scene(&mut board, &scene, view.board);
    if let Some(crayon_box) = side.map(|side| &book.crayon_boxes[side]) {
        crayon_box.crayons.draw(&mut board);
        crayon_box.draw_tools(
            &mut page,
            Area::new(22.0, 2.0, 432.0, 24.0),
            ("Play", "Click a ringed square to sail there, or to arm there"),
        );
    }
    let round = book
        .flow
        .still()
        .map_or(view.log.len() - usize::from(view.outcome().is_some()), |beat| beat.round);
    page.text(
        (SIDEBAR, 30.0),
        if round == 0 { "Start".into() } else { format!("Round {round}") },
        ink::TITLE,
    );
    let length = match book.flow.phase() {
        Phase::Final => format!("of {}, in replay", view.log.len() - 1),
        _ => format!("of {} at most", view.limit),
    };
    if round > 0 && !(matches!(book.flow.phase(), Phase::Final) && book.flow.still().is_none()) {
        page.text((SIDEBAR, 56.0), length, ink::NOTE);
    }
    if let Some(left) = book.seconds_left(sight) {
        page.text(
            (SIDEBAR, 84.0),
            format!("{left} s left"),
            ink::HEADING.coloured(if left < 6 { ink::RED } else { ink::BLACK }),
        );
    }
    let heading = side.and_then(|side| scene.boats[side].last()).map(|boat| boat.heading);
    chart::compass_rose(&mut page, (634.0, 56.0), heading, COLOURS[side.unwrap_or(0)]);
    log(&mut page, book, view, round, sight);
    if matches!(book.flow.phase(), Phase::HandOver(_) | Phase::Final) {
        sheet.highlights.push(command::GO);
    }
    sheet.panes = vec![board, page];
    sheet
}

fn banner(page: &mut Pane, words: &str, button: &str, left: f32) {
    ink::card(page, Area::new(22.0, 496.0, 432.0, 62.0), true);
    page.text((38.0, 527.0), words, ink::TITLE);
    ink::main_button(page, "go", Area::new(left, 507.0, 150.0, 40.0), button);
}

fn controls(page: &mut Pane, draft: &Draft, view: &View, is_shaded: bool) {
    let tube = |number| draft.shot().is_some_and(|shot| shot.tube == number);
    let buttons = [
        ("left", "Left", "Turn 45° left", false),
        ("ahead", "Ahead", "Move one square", false),
        ("right", "Right", "Turn 45° right", false),
        (
            "ping",
            "Ping",
            "Scan the wedge ahead, and give yourself away",
            draft.deed == Some(Deed::Ping),
        ),
        ("back", "Back", "Take back the last action", false),
        ("tube-1", "Tube 1", "Fire 45° left of the bow", tube(1)),
        ("tube-2", "Tube 2", "Fire dead ahead", tube(2)),
        ("tube-3", "Tube 3", "Fire 45° right of the bow", tube(3)),
        ("arm", "Arm", "Change the arming distance", false),
        ("shade", "Shade", "Shade where the enemy was at the end of the last round", is_shaded),
    ];
    let areas =
        [496.0, 529.0].into_iter().flat_map(|y| ink::columns(Area::new(22.0, y, 344.0, 29.0), 5));
    for ((name, label, hover, is_chosen), area) in buttons.into_iter().zip(areas) {
        let is_reloading =
            view.is_reloading(draft.side) && (name.starts_with("tube") || name == "arm");
        let is_shown = (draft.stage == Stage::Orders && !is_reloading)
            || (draft.stage == Stage::Heading && ["left", "right", "back"].contains(&name));
        if is_shown {
            ink::chip(page, area, label, is_chosen);
            page.button(name, area, hover);
        } else {
            page.text(area.centre(), label, TextStyle::new(11.5, ink::RULE).bold().centred());
        }
    }
    ink::main_button(page, "go", Area::new(372.0, 496.0, 82.0, 62.0), "GO");
}

/// The orders where they are known, and otherwise what was noticed.
fn note(entry: &Entry) -> String {
    let noticed = [
        entry.boat.map(|boat| boat.to_string()),
        entry.ping.map(|_| "Ping".into()),
        entry.armed.map(|armed| format!("T at {}", armed.at)),
    ];
    let noticed: Vec<String> = noticed.into_iter().flatten().collect();
    entry.order.map_or_else(
        || if noticed.is_empty() { "–".into() } else { noticed.join(" ") },
        |order| order.to_string(),
    )
}

/// What a note means, for those who have not learnt the notation.
fn in_words(entry: &Entry) -> String {
    let tube = match entry.order.and_then(Order::deed) {
        Some(Deed::Fire(shot)) => format!("Tube {}'s", shot.tube),
        _ => "A".into(),
    };
    let facts = [
        entry.boat.map(|boat| format!("At {}, heading {}.", boat.at, boat.heading)),
        entry.ping.map(|has_found| {
            format!("A ping found {}.", if has_found { "the enemy" } else { "nothing" })
        }),
        entry.armed.map(|at| format!("{tube} torpedo armed at {}, heading {}.", at.at, at.heading)),
        (entry.hits() > 0).then(|| "A hit!".into()),
    ];
    let facts: Vec<String> = facts.into_iter().flatten().collect();
    if facts.is_empty() { "Nothing was heard.".into() } else { facts.join(" ") }
}

/// The rounds before `round`, and then the orders in hand.
fn log(page: &mut Pane, book: &LogBook, view: &View, round: usize, sight: Sight) {
    let columns = [SIDEBAR + 26.0, SIDEBAR + 122.0];
    let shown = (round + usize::from(matches!(book.flow.phase(), Phase::Final | Phase::Review)))
        .min(view.log.len());
    ink::section(page, (SIDEBAR, 132.0), WIDTH, "Log Book", "hits taken");
    for (side, x) in columns.into_iter().enumerate() {
        page.text((x, 160.0), SIDES[side], ink::BODY.bold().coloured(COLOURS[side]));
        page.text((x, 177.0), sight.who(Seat(side)), ink::NOTE);
        let damage = view.damage(side, shown);
        for hit in 0..view.hits_to_sink {
            let paint =
                if hit < damage { Paint::fill(ink::BLACK) } else { Paint::stroke(ink::GREY, 1.2) };
            page.circle((x + 50.0 + 15.0 * hit as f32, 160.0), 5.5, paint);
        }
    }
    let mut lines: Vec<[String; 2]> =
        view.log[..shown].iter().map(|round| round.each_ref().map(note)).collect();
    if let Some(draft) = book.flow.draft() {
        lines.push([0, 1].map(|side| {
            if side == draft.side { draft.order().to_string() } else { String::new() }
        }));
    }
    for (y, (number, line)) in (0_u8..)
        .map(|row| 199.0 + 21.0 * f32::from(row))
        .zip(lines.iter().enumerate().skip(lines.len().saturating_sub(LOG_LINES)))
    {
        let style = TextStyle::new(12.0, ink::BLACK);
        page.text((SIDEBAR + 16.0, y), number.to_string(), ink::NOTE.right());
        for (side, (x, words)) in columns.into_iter().zip(line).enumerate() {
            let area = Area::new(x - 4.0, y - 9.5, 95.0, 19.0);
            if let Some(entry) = view.log[..shown].get(number).map(|round| &round[side]) {
                if entry.hits() > 0 {
                    page.rectangle(area, 5.0, Paint::fill(ink::AMBER.alpha(150)));
                }
                page.hover(area, in_words(entry));
            }
            page.text((x, y), words, if number == round { style.bold() } else { style });
        }
    }
}
