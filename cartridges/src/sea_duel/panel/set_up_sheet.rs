//! The chart table before a game: the choices, and a battle that shows both weapons.

use fathom_kit::palette::{BODY, CASE, NOTE};
use fathom_kit::table::{Board, Main, News, Part, Table, is_small};
use fathom_kit::{Button, column, grid, row, text};
use fathom_machine::Sheet;

use super::{Sight, chart, diagrams, keys, sidebar, style};
use crate::sea_duel::rules::{Both, HITS_TO_WIN};

const GAP: f32 = 4.0;
/// In the order of [`keys::STYLE_BUTTONS`].
const STYLE_LABELS: [&str; 3] = ["Ship", "Two people", "Sub"];

pub(super) fn sheet(sight: Sight) -> Sheet {
    let main = Main::Board(Board::new("weapon", chart::EXTENT, diagrams::duel));
    let mut table =
        Table::new(CASE, "Sea Duel", format!("The first to {HITS_TO_WIN} hits wins"), main);
    table.status = Some(sidebar::score(Both::default(), sight));
    table.news.push(News::plain(
        "Both captains write their orders in secret. Then both turns play out at once.",
    ));
    table.instruction =
        "Press GO to start. GAME changes who plays; SKILL changes the supplies.".into();
    table.controls = Some(choices(sight));
    table.section("Key", sidebar::legend(sidebar::Marks::default()));
    table.highlights.push(keys::GO);
    table.unseen_regions = keys::STYLE_BUTTONS.map(String::from).into();
    table.on(sight.paper())
}

fn choices(sight: Sight) -> Part {
    let is_linked = sight.options().handsets() > 1;
    let why_not = is_linked.then_some("The vessels were dealt out when the handsets were linked.");
    let styles = (0..STYLE_LABELS.len()).map(|index| {
        let button = Button::new(STYLE_LABELS[index]).small().chosen(style(sight) == Some(index));
        button.unless(why_not, keys::STYLE_BUTTONS[index].into()).stretch()
    });
    let skills = [("18", "easier"), ("12", "harder")].map(|(units, words)| {
        let button = Button::new(format!("{units}, {words}")).small();
        button.chosen(sight.options().is("skill", units)).on_press(format!("skill-{units}"))
    });
    let choice = |title: &str, buttons: Part| {
        if is_small(sight.paper()) {
            row([text(title, NOTE).width(64.0), buttons.grow()]).aligned()
        } else {
            column([text(title, BODY.bold()), buttons]).gap(2.0)
        }
    };
    column([
        choice("Play as", row(styles).gap(GAP)),
        choice("Fuel and ammo", grid(skills.len(), GAP, skills)),
        Button::main("Start the duel").aside("GO").on_press("go".into()),
    ])
    .gap(GAP)
}
