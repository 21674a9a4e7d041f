//! The pictures in the manual, drawn as the table draws them.

use fathom_machine::Diagram;
use fathom_machine::sheet::{Area, Pane};

use super::signs::{Figure, Sign};
use super::{figures, radio, sea, wiring};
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
            wiring::EXTENT,
            a_wire,
        ),
        Diagram::new(
            "The systems",
            "A torpedo can reach any marked dot. Its blast does 2 damage on its dot, and 1 in the rest of the dashed square.",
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

fn on_the_sea(pane: &mut Pane, add: impl FnOnce(&Map, &mut Vec<Figure>)) {
    let Ok(map) = Map::read(&SEA) else { return };
    let mut drawn = Vec::new();
    add(&map, &mut drawn);
    sea::draw(pane, &map, true);
    for (sign, places) in drawn {
        sign.draw(pane, &places, 1.0);
    }
}

fn a_move(pane: &mut Pane) {
    on_the_sea(pane, |_, drawn| {
        let route = dots("b2 b3 b4 c4 d4 e4 e3 f3 g3");
        figures::boat(drawn, 0, &route);
        for way in [Direction::North, Direction::East] {
            let next = route.last().map(|dot| dot.step(way).point());
            drawn.push((Sign::Move(0, way), Vec::from_iter(next)));
        }
    });
}

fn a_wire(pane: &mut Pane) {
    let mut breakdowns = Breakdowns::default();
    for symbol in Symbol::in_panel(Direction::North).take(3) {
        breakdowns.cross(symbol);
    }
    wiring::draw(pane, breakdowns, None);
}

fn a_torpedo(pane: &mut Pane) {
    on_the_sea(pane, |map, drawn| {
        let [start, from, at] = dots("d4 e4 h3")[..] else { return };
        drawn.push((Sign::Target, figures::places(map.targets(from) - at)));
        drawn.extend([figures::reach(map, at), figures::torpedo_run(map, from, at)]);
        drawn.push((Sign::Blast, vec![at.point()]));
        figures::boat(drawn, 0, &[start, from]);
    });
}

fn a_track(pane: &mut Pane) {
    on_the_sea(pane, |map, drawn| {
        for names in ["b4 b3 c3 d3 e3 e2", "f4 f3 g3 h3 i3 i2"] {
            let piece: Vec<Square> =
                dots(names).iter().map(|dot| Square::new(dot.x(), dot.y())).collect();
            radio::latest_piece(drawn, map, 1, &piece);
        }
    });
}
