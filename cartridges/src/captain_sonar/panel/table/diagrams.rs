//! The pictures in the manual, drawn as the table draws them.

use fathom_machine::Diagram;
use fathom_machine::sheet::{Area, Pane};

use super::signs::{self, Figure, Sign};
use super::{chart, engineer, radio};
use crate::captain_sonar::rules::{Breakdowns, Map, Symbol};
use crate::compass::{Direction, Square};
use crate::dots::Dot;

const SEA: [&str; 5] = ["..........", "..x....x..", "..x.......", "......x...", ".........."];
const EXTENT: Area = Area::new(-0.5, -0.5, 10.0, 5.0);

pub fn diagrams() -> Vec<Diagram> {
    vec![
        Diagram::new(
            "A move",
            "Arrows mark the moves. The boat may not turn back on its route, or enter an island.",
            EXTENT,
            a_move,
        ),
        Diagram::new(
            "The Engineer",
            "Three symbols on the orange wire are crossed out. Heading east can complete it, which mends all four.",
            engineer::EXTENT,
            a_wire,
        ),
        Diagram::new(
            "The systems",
            "A torpedo can reach any sight. Its blast does 2 damage on its dot, and 1 in the rest of the square.",
            EXTENT,
            a_torpedo,
        ),
        Diagram::new(
            "The radio",
            "One track in two places. At the left it crosses an island, so the enemy cannot be there.",
            EXTENT,
            a_track,
        ),
    ]
}

fn dots(names: &str) -> Vec<Dot> {
    names.split(' ').filter_map(Dot::named).collect()
}

fn on_the_sea(pane: &mut Pane, figures: impl FnOnce(&Map, &mut Vec<Figure>)) {
    let Ok(map) = Map::read(&SEA) else { return };
    let mut drawn = Vec::new();
    figures(&map, &mut drawn);
    signs::sea(pane, &map, true);
    for (sign, places) in drawn {
        sign.draw(pane, &places, 1.0);
    }
}

fn a_move(pane: &mut Pane) {
    on_the_sea(pane, |_, figures| {
        let route = dots("b2 b3 b4 c4 d4 e4 e3 f3 g3");
        chart::boat(figures, 0, &route);
        for way in [Direction::North, Direction::East] {
            let next = route.last().map(|dot| dot.step(way).point());
            figures.push((Sign::Move(0, way), Vec::from_iter(next)));
        }
    });
}

fn a_wire(pane: &mut Pane) {
    let mut breakdowns = Breakdowns::default();
    for symbol in Symbol::in_panel(Direction::North).take(3) {
        breakdowns.cross(symbol);
    }
    engineer::draw(pane, breakdowns, None);
}

fn a_torpedo(pane: &mut Pane) {
    on_the_sea(pane, |map, figures| {
        let [start, from, at] = dots("d4 e4 h3")[..] else { return };
        figures.push((Sign::Target, chart::places(map.targets(from) - at)));
        figures.extend([chart::reach(map, at), chart::torpedo_run(map, from, at)]);
        figures.push((Sign::Blast, vec![at.point()]));
        chart::boat(figures, 0, &[start, from]);
    });
}

fn a_track(pane: &mut Pane) {
    on_the_sea(pane, |map, figures| {
        for names in ["b4 b3 c3 d3 e3 e2", "f4 f3 g3 h3 i3 i2"] {
            let piece: Vec<Square> =
                dots(names).iter().map(|dot| Square::new(dot.x(), dot.y())).collect();
            radio::latest_piece(figures, map, 1, &piece);
        }
    });
}
