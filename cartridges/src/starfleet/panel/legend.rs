//! What the marks on the starmap mean.

use fathom_kit::table::Part;
use fathom_kit::{key_to, legend};
use fathom_machine::sheet::{Area, Paint, Pane, Point};

use super::art::{self, CRAYON, FOG, INKS, LIGHTS, Pieces, SPACE, STARLIGHT, Stack};
use super::chart::{self, Marking};
use super::table::Outlook;
use super::wording::{capitalised, seated};
use crate::ink;
use crate::starfleet::rules::{Class, Planet, Space};

/// The width of a sample space, in points.
const SIZE: f32 = 24.0;

/// For one player's own chart, or with no viewer for the whole galaxy.
pub fn starmap(outlook: &Outlook, viewer: Option<usize>) -> Part {
    let own = viewer.or_else(|| seated(outlook.sight).next()).unwrap_or(0);
    let colour = LIGHTS[own];
    let plain = Planet { at: Space::default(), owner: None, income: 0, maximum: 2, is_home: false };
    let planet = |words: String, planet: Planet| {
        sample(words, move |pane, at| {
            Pieces { pane, at, size: SIZE }.draw(Some(planet), &[], viewer)
        })
    };
    let ships = |words: &str, count, colour| {
        let stack = Stack { flagship: Class::Destroyer, count, colour };
        sample(words, move |pane, at| Pieces { pane, at, size: SIZE }.draw(None, &[stack], None))
    };
    let marking = |words: &str, marking: Marking| {
        sample(words, move |pane, at| marking.draw(pane, at, 0.72 * SIZE, colour))
    };

    let mut lines = Vec::new();
    for side in seated(outlook.sight) {
        let whose = if Some(side) == viewer {
            "Yours".into()
        } else {
            format!("{}'s", outlook.names.name(side))
        };
        lines.push(planet(whose, Planet { owner: Some(side), income: 2, ..plain }));
    }
    let home = Planet { owner: Some(own), income: 3, maximum: 3, is_home: true, ..plain };
    lines.extend([
        planet("Free".into(), plain),
        planet("Home".into(), home),
        planet("Income 1 of 3".into(), Planet { income: 1, is_home: false, ..home }),
    ]);
    let Some(side) = viewer else {
        lines.extend([ships("Ships, and how many", 3, colour), marking("Battle", Marking::Battle)]);
        return legend(lines);
    };
    let rival = seated(outlook.sight).find(|&other| other != side).unwrap_or(0);
    lines.extend([
        ships("Can move", 1, STARLIGHT),
        ships("Moved or new", 1, colour),
        marking("Selected", Marking::InHand),
        sample("Unexplored", |pane, at| pane.rectangle(tile(at), 3.0, Paint::fill(FOG))),
        sample("To be scouted", move |pane, at| {
            pane.rectangle(tile(at), 3.0, Paint::fill(FOG));
            Marking::ToBeExplored.draw(pane, at, SIZE, colour);
        }),
        ships("3 ships (+ is several)", 3, colour),
        sample("Move", move |pane, (x, y)| {
            chart::track(pane, (x - 0.8 * SIZE, y), (x + 0.8 * SIZE, y), SIZE, colour);
        }),
        marking("Target", Marking::Target),
        marking("Bad target", Marking::BadTarget),
        marking("Battle last turn", Marking::Battle),
        ships("Rivals left by it", 1, LIGHTS[rival]),
        marking("Just won", Marking::Won),
        marking("Just lost", Marking::Lost),
        sample("Notes", |pane, (x, y)| {
            pane.line([(x - 7.0, y + 5.0), (x + 7.0, y - 5.0)], Paint::stroke(CRAYON, 2.5));
        }),
    ]);
    legend(lines)
}

/// The six classes, with their strengths.
pub fn ships(outlook: &Outlook) -> Part {
    let colour = INKS[outlook.view.side.unwrap_or(0)];
    let line = |class: Class| {
        let name = capitalised(class.name());
        let strength = outlook.view.costs.of(class);
        let words = format!("{name}: class {}, strength {strength}", class as u8);
        key_to(words, move |pane, at| art::ship(pane, at, class, SIZE / 2.0, colour))
    };
    legend(Class::ALL.map(line))
}

pub fn battle(outlook: &Outlook) -> Part {
    let defence = format!("A home: strength {}", outlook.view.costs.home_defence());
    legend([
        sample(defence, |pane, at| art::globe(pane, at, 0.4 * SIZE, LIGHTS[0], true)),
        sample("A ship that is lost", |pane, at| ink::burst(pane, at, 0.45 * SIZE, 255)),
    ])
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
