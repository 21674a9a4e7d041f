//! What the marks on the starmap mean.

use fathom_kit::table::Part;
use fathom_kit::{column, key_to, legend};
use fathom_machine::sheet::{Area, Paint, Pane, Point};

use super::art::{self, CRAYON, FOG, INKS, LIGHTS, Pieces, SPACE, STARLIGHT, Stack};
use super::chart::{self, Marking};
use super::outlook::Outlook;
use super::wording::seated;
use crate::ink;
use crate::starfleet::rules::{Class, Planet, Space};
use crate::wording::capitalised;

/// The width of a sample space, in points.
const SIZE: f32 = 24.0;
/// The least width of a line that has no player's name, so that those stand in columns.
const COLUMN: f32 = 113.0;

/// For the viewer's own chart, or for the whole galaxy.
pub fn starmap(outlook: &Outlook, is_revealed: bool) -> Part {
    let viewer = outlook.view.side;
    let own = viewer.or_else(|| seated(outlook.sight).next()).unwrap_or(0);
    let colour = LIGHTS[own];
    let plain = Planet { at: Space::default(), owner: None, income: 0, maximum: 2, is_home: false };
    let planet = |words: String, planet: Planet| {
        sample(words, move |pane, at| {
            Pieces { pane, at, size: SIZE }.draw(Some(planet), &[], viewer);
        })
    };
    let ships = |words: &str, count, colour| {
        let stack = Stack { flagship: Class::Destroyer, count, colour };
        sample(words, move |pane, at| Pieces { pane, at, size: SIZE }.draw(None, &[stack], None))
    };
    let marking = |words: &str, marking: Marking| {
        sample(words, move |pane, at| marking.draw(pane, at, 0.66 * SIZE, colour))
    };

    let owner = |side: usize| {
        let whose =
            if Some(side) == viewer { "Yours".into() } else { outlook.names.possessive(side) };
        planet(whose, Planet { owner: Some(side), income: 2, ..plain })
    };
    let home = Planet { owner: Some(own), income: 3, maximum: 3, is_home: true, ..plain };
    let mut lines = vec![
        planet("Free".into(), plain),
        planet("Home".into(), home),
        planet("Earns 1 of 3".into(), Planet { income: 1, is_home: false, ..home }),
    ];
    if !is_revealed {
        let rival = seated(outlook.sight).find(|&other| other != own).unwrap_or(0);
        lines.extend([
            sample("Unexplored", |pane, at| pane.rectangle(tile(at), 3.0, Paint::fill(FOG))),
            ships("Can move", 1, STARLIGHT),
            ships("Must wait", 1, colour),
            marking("Selected", Marking::InHand),
            sample("Scouting", move |pane, at| {
                pane.rectangle(tile(at), 3.0, Paint::fill(FOG));
                Marking::ToBeExplored.draw(pane, at, SIZE, colour);
            }),
            marking("Target", Marking::Target),
            marking("Bad target", Marking::BadTarget),
            sample("Move", move |pane, (x, y)| {
                chart::track(pane, (x - 0.9 * SIZE, y), (x + 0.9 * SIZE, y), SIZE, colour);
            }),
            sample("Notes", |pane, (x, y)| {
                pane.line([(x - 7.0, y + 5.0), (x + 7.0, y - 5.0)], Paint::stroke(CRAYON, 2.5));
            }),
            marking("Just won", Marking::Won),
            marking("Just lost", Marking::Lost),
            ships("Rivals seen", 1, LIGHTS[rival]),
        ]);
    }
    // A number that is too long for its place is drawn as a plus sign.
    lines.extend([
        marking("Battle", Marking::Battle),
        ships("3 ships", 3, colour),
        ships("Several", 1000, colour),
    ]);
    let hull = |class: Class| {
        key_to(capitalised(class.name()), move |pane, at| {
            art::ship(pane, at, class, SIZE / 2.0, INKS[own]);
        })
    };
    let in_columns = |line: Part| line.min_width(COLUMN);
    let owners = seated(outlook.sight).map(owner);
    column([
        legend(owners),
        legend(lines.into_iter().map(in_columns)),
        legend(Class::ALL.map(hull).map(in_columns)),
    ])
    .gap(2.0)
}

pub fn battle(outlook: &Outlook) -> Part {
    let defence = format!("A home: strength {}", outlook.view.costs.home_defence());
    let colour = INKS[outlook.view.side.unwrap_or(0)];
    let hull = |class: Class| {
        let words =
            format!("{}: strength {}", capitalised(class.name()), outlook.view.costs.of(class));
        key_to(words, move |pane, at| art::ship(pane, at, class, SIZE / 2.0, colour))
    };
    let marks = [
        sample(defence, |pane, at| art::globe(pane, at, 0.4 * SIZE, LIGHTS[0], true)),
        sample("Lost in this battle", |pane, at| ink::burst(pane, at, 0.45 * SIZE, 255)),
    ];
    legend(Class::ALL.map(hull).into_iter().chain(marks))
}

/// A line whose mark lies on a patch of space.
fn sample(words: impl Into<String>, draw: impl FnOnce(&mut Pane, Point) + 'static) -> Part {
    key_to(words, |pane, at| {
        pane.rectangle(tile(at), 3.0, Paint::fill(SPACE));
        draw(pane, at);
    })
}

fn tile(at: Point) -> Area {
    Area::around(at, SIZE, SIZE)
}
