//! The parts of a table that are the same in every game: a hand-over, waiting, and an ending.

use fathom_kit::palette::{self, BODY, INK, TITLE};
use fathom_kit::table::{Main, News, Part, Table};
use fathom_kit::{Button, column, grid, row, text};
use fathom_machine::sheet::TextStyle;
use fathom_machine::{Colour, Outcome, Player, Seat, Sheet};

use super::{Game, Sight};
use crate::wording::listed;

pub(super) const STAND_BY: &str = "Stand by until the others are ready to go on.";

/// A few words in the middle of a table, under a picture if there is one.
pub fn card<'a>(picture: Option<Part>, headline: &str, words: &str) -> Main<'a> {
    let mut lines: Vec<Part> =
        picture.map(|picture| row([picture]).centred()).into_iter().collect();
    lines.extend([text(headline, TITLE.centred()), text(words, BODY.centred())]);
    Main::Panel(column(lines).gap(12.0).padding(16.0, 8.0).centred())
}

/// "Waiting for Ann and Computer 4.", naming whoever is awaited elsewhere. `None` if nobody is.
pub fn waiting_for<G: Game>(sight: Sight<G>) -> Option<String> {
    let mut names: Vec<String> = Vec::new();
    for seat in sight.awaited().iter().filter(|&seat| !sight.seats().contains(seat)) {
        let name = sight.name(seat);
        if !names.contains(&name) {
            names.push(name);
        }
    }
    (!names.is_empty()).then(|| format!("Waiting for {}.", listed(names)))
}

/// "You won", "You lost", "A draw", or for rivals and onlookers who has won. `None` until there is
/// a result. `side_name` is for a side that no one name stands for.
pub fn verdict<G: Game>(sight: Sight<G>, side_name: impl Fn(usize) -> String) -> Option<String> {
    let Outcome::Won(winner) = sight.outcome()? else { return Some("A draw".into()) };
    let seats = sight.options().seating().iter().filter(|(_, spec)| spec.side == winner);
    let mut people =
        seats.map(|(seat, _)| seat).filter(|&seat| sight.options().player(seat) == Player::Human);
    let is_named =
        |seat: &Seat| sight.paper().names.get(seat.0).is_some_and(|name| !name.is_empty());
    let only_person = people.next().filter(|_| people.next().is_none()).filter(is_named);
    Some(match (sight.own_side(), only_person) {
        (Some(side), _) if side == winner => "You won".into(),
        (Some(_), _) => "You lost".into(),
        (None, Some(seat)) => format!("{} won", sight.name(seat)),
        (None, None) => format!("{} won", side_name(winner)),
    })
}

/// Puts a result on a table: the verdict as its title, why as its news, and the two ways on as its
/// controls. The board stays in view.
pub fn show_ending<G: Game>(
    table: &mut Table,
    sight: Sight<G>,
    side_name: impl Fn(usize) -> String,
    why: &str,
) {
    let Some(verdict) = verdict(sight, side_name) else { return };
    let news = match (sight.outcome(), sight.own_side()) {
        (Some(Outcome::Won(winner)), Some(side)) if side == winner => News::good(why),
        (Some(Outcome::Won(_)), Some(_)) => News::bad(why),
        _ => News::plain(why),
    };
    let headline = TextStyle::new(26.0, if sight.own_side().is_some() { news.colour } else { INK });
    // An app that came before this button has an offer of its own.
    let review =
        (!sight.paper().is_classic).then(|| Button::new("Review").on_press(Sheet::REVIEW.into()));
    let again = Button::main("Play again").on_press(Sheet::NEW_GAME.into());
    let buttons: Vec<Part> = review.into_iter().chain([again]).collect();
    let ways_on = grid(buttons.len(), 6.0, buttons);
    table.controls = Some(column([text(&verdict, headline.bold().centred()), ways_on]).gap(4.0));
    table.news.push(news);
    table.verdict = Some(verdict);
}

pub(super) fn resignation<G: Game>(sight: Sight<G>, seat: Seat) -> Sheet {
    let why = format!("{} resigned.", sight.who(seat));
    let main = card(None, "The game has been resigned", "The review shows every secret.");
    let mut table = plain_table("Game over", main);
    show_ending(&mut table, sight, |side| first_name_on(side, sight), &why);
    table.instruction = "Play again, or look at the review.".into();
    table.on(sight.paper())
}

fn first_name_on<G: Game>(side: usize, sight: Sight<G>) -> String {
    let first = sight.options().seating().iter().find(|(_, spec)| spec.side == side);
    first.map_or(String::new(), |(seat, _)| sight.name(seat))
}

pub(super) fn stood_down<G: Game>(sight: Sight<G>) -> Sheet {
    let main = card(None, "You have resigned", "A computer plays on in your place.");
    let mut table = plain_table("The game goes on", main);
    table.instruction = if sight.seats().count() > 0 {
        "Hand the machine on. The next player presses any key.".into()
    } else {
        "Press any key to watch the rest.".into()
    };
    table.controls = Some(Button::main("Go on").on_press("go".into()));
    table.on(sight.paper())
}

pub(super) fn standing_by<G: Game>(sight: Sight<G>) -> Sheet {
    let main = card(None, "Ready for another game", "It begins when everybody has asked for it.");
    // A key that was meant for the last turn may have brought the holder here.
    let verdict = verdict(sight, |side| first_name_on(side, sight)).unwrap_or_default();
    let mut table = plain_table(&verdict, main);
    table.instruction = STAND_BY.into();
    if !sight.paper().is_classic {
        table.controls = Some(Button::new("Review").on_press(Sheet::REVIEW.into()));
    }
    table.on(sight.paper())
}

fn plain_table<'a>(title: &str, main: Main<'a>) -> Table<'a> {
    const NEUTRAL: Colour = palette::CASE;
    Table::new(NEUTRAL, title, "", main)
}
