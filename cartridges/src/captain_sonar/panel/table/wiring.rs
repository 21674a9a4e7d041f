//! The Engineer's board: four panels of six symbols, and the three wires that mend them.

use fathom_kit::palette::{
    AMBER, CARD, GREEN, GREY, INK, ORANGE, PURPLE, RED, RULE, SMALLEST_TYPE, WHITE,
};
use fathom_kit::table::label;
use fathom_machine::Colour;
use fathom_machine::sheet::{Area, Paint, Pane, Point, TextStyle};

use super::forecast::Risk;
use crate::captain_sonar::rules::{Breakdowns, Kind, PANELS, Symbol};
use crate::compass::Direction;
use crate::ink;
use crate::wording::capitalised;

/// The board's units are about a point each on a phone.
pub const EXTENT: Area = Area::new(0.0, 0.0, 348.0, 330.0);

/// The palette has no yellow that is strong in both themes.
const YELLOW: Colour = Colour::hex(0xcf9c0c);
pub const WIRES: [(&str, Colour); 3] = [("Yellow", YELLOW), ("Orange", ORANGE), ("Purple", PURPLE)];
/// What the systems of each colour are called together.
const GROUPS: [(Kind, &str); 3] =
    [(Kind::Red, "weapons"), (Kind::Green, "sensors"), (Kind::Yellow, "silence")];

/// The wires run down this much at the left, one to a lane.
const GUTTER: f32 = 18.0;
const LANE: f32 = 5.0;
const PANEL_PITCH: f32 = 80.0;
const CAPTION_HEIGHT: f32 = 18.0;
const TILE_PITCH: f32 = 55.0;
const TILE: Point = (53.0, 54.0);
/// In the board's units.
const TYPE_SIZE: f32 = 11.0;
/// Under this scale the two lines of a symbol's label do not fit its tile.
const LEAST_LABELLED_SCALE: f32 = 0.92;

pub fn colour(kind: Kind) -> Colour {
    [RED, GREEN, YELLOW, INK][kind as usize]
}

fn top_of(panel: Direction) -> f32 {
    PANEL_PITCH * PANELS.iter().position(|&other| other == panel).unwrap_or(0) as f32
}

pub fn tile(symbol: Symbol) -> Area {
    let x = GUTTER + TILE_PITCH * symbol.place() as f32;
    Area::new(x, top_of(symbol.panel()) + CAPTION_HEIGHT, TILE.0, TILE.1)
}

fn on_wire(wire: usize) -> impl Iterator<Item = Symbol> {
    Symbol::all().filter(move |symbol| symbol.circuit() == Some(wire))
}

/// The whole board. The panel in which a symbol has to be crossed out is lit.
pub fn draw(pane: &mut Pane, breakdowns: Breakdowns, open_panel: Option<Direction>) {
    if let Some(panel) = open_panel {
        let area =
            Area::new(GUTTER - 3.0, top_of(panel), EXTENT.width - GUTTER + 3.0, PANEL_PITCH - 6.0);
        pane.rectangle(area, 8.0, Paint::fill(AMBER));
    }
    for (wire, (_, colour)) in WIRES.into_iter().enumerate() {
        let x = LANE * (wire as f32 + 0.5);
        let stub = |symbol: Symbol| {
            let lanes = if symbol.panel() == Direction::East { WIRES.len() - wire } else { 1 };
            let (middle, _) = tile(symbol).centre();
            let y = tile(symbol).bottom() + LANE * lanes as f32;
            [(middle, tile(symbol).bottom()), (middle, y), (x, y)]
        };
        let stubs: Vec<[Point; 3]> = on_wire(wire).map(stub).collect();
        let paint = Paint::stroke(colour, 2.5 * pane.scale.0.min(1.6));
        pane.line(stubs.iter().map(|stub| stub[2]).collect::<Vec<_>>(), paint);
        for stub in stubs {
            pane.line(stub, paint);
        }
    }
    let style = TextStyle::new((TYPE_SIZE * pane.scale.0).max(SMALLEST_TYPE), INK);
    for panel in PANELS {
        caption(pane, breakdowns, panel, style);
    }
    for symbol in Symbol::all() {
        symbol_tile(pane, breakdowns, symbol, style.centred());
    }
}

fn caption(pane: &mut Pane, breakdowns: Breakdowns, panel: Direction, style: TextStyle) {
    let y = top_of(panel) + CAPTION_HEIGHT / 2.0;
    let risk = Risk::of(breakdowns, panel);
    let name = capitalised(&panel.to_string());
    let colour = if risk == Risk::Damage { RED } else { INK };
    let style_of_name = style.bold().coloured(colour);
    if !label(pane, (GUTTER, y), &format!("{name}: {}", risk.label()), style_of_name, 118.0) {
        label(pane, (GUTTER, y), &name, style_of_name, 118.0);
    }
    let own_wire = Symbol::in_panel(panel).next().and_then(Symbol::circuit);
    let repair =
        own_wire.filter(|_| panel != Direction::East).and_then(|wire| Repair::of(breakdowns, wire));
    if let Some(repair) = repair {
        let arrows: Vec<&str> = repair.headings.iter().map(|way| way.arrow()).collect();
        let freed =
            if repair.freed.is_empty() { "this wire".into() } else { repair.freed.join(", ") };
        let words = format!("{} mends {freed}", arrows.join(" "));
        label(pane, (EXTENT.width - 4.0, y), &words, style.right(), 205.0);
    }
}

fn symbol_tile(pane: &mut Pane, breakdowns: Breakdowns, symbol: Symbol, style: TextStyle) {
    let area = tile(symbol);
    let (x, middle) = area.centre();
    let is_crossed = breakdowns.has(symbol);
    let edge =
        symbol.circuit().map_or(Paint::stroke(RULE, 1.0), |wire| Paint::stroke(WIRES[wire].1, 1.8));
    pane.rectangle(area, 7.0, Paint::fill(if is_crossed { RULE } else { CARD }));
    pane.rectangle(area, 7.0, edge);
    if pane.scale.0 < LEAST_LABELLED_SCALE {
        return glyph(pane, (x, middle), 15.0, symbol.kind(), is_crossed);
    }
    glyph(pane, (x, area.y + 13.5), 10.5, symbol.kind(), is_crossed);
    let radiation = format!("{} of 6", breakdowns.count(Kind::Radiation));
    let lines = match symbol.kind() {
        Kind::Red => ["Torpedo", "Mine"],
        Kind::Green => ["Drone", "Sonar"],
        Kind::Yellow => ["Silence", ""],
        Kind::Radiation => ["Rad.", &radiation],
    };
    for (words, y) in lines.into_iter().zip([32.0, 45.0]).filter(|line| !line.0.is_empty()) {
        label(
            pane,
            (x, area.y + y),
            words,
            style.coloured(if is_crossed { GREY } else { INK }),
            TILE_PITCH,
        );
    }
}

/// Each kind has a shape as well as a colour. The radius is in the pane's units.
pub fn glyph(pane: &mut Pane, (x, y): Point, radius: f32, kind: Kind, is_crossed: bool) {
    let points = radius * pane.scale.0;
    let at = |(across, down): Point| (x + across * radius, y + down * radius);
    pane.circle((x, y), points, Paint::fill(colour(kind).alpha(if is_crossed { 80 } else { 255 })));
    match kind {
        Kind::Red => {
            pane.polygon([(0.0, -0.6), (0.5, 0.4), (-0.5, 0.4)].map(at), Paint::fill(CARD));
        }
        Kind::Green => pane.circle((x, y), 0.45 * points, Paint::stroke(CARD, 0.2 * points)),
        Kind::Yellow => {
            pane.line([(-0.45, 0.0), (0.45, 0.0)].map(at), Paint::stroke(WHITE, 0.27 * points));
        }
        Kind::Radiation => {
            let blades = [
                [(-0.38, -0.65), (-0.75, 0.0)],
                [(0.38, -0.65), (0.75, 0.0)],
                [(-0.38, 0.65), (0.38, 0.65)],
            ];
            for [a, b] in blades {
                pane.polygon([(0.0, 0.0), a, b].map(at), Paint::fill(AMBER));
            }
        }
    }
    if is_crossed {
        ink::cross(pane, (x, y), 0.8 * radius, Paint::stroke(INK, 0.24 * points));
    }
}

/// What it takes to complete a wire, and what that is good for.
pub struct Repair {
    /// In an order that does no damage.
    pub headings: Vec<Direction>,
    /// The systems that nothing else would then stop.
    pub freed: Vec<&'static str>,
}

impl Repair {
    /// `None` if nothing on the wire is crossed out, or if a panel would fill before its end.
    pub fn of(breakdowns: Breakdowns, wire: usize) -> Option<Self> {
        on_wire(wire).find(|&symbol| breakdowns.has(symbol))?;
        let fills = |panel| breakdowns.free_in(panel).all(|symbol| symbol.circuit() == Some(wire));
        let left = on_wire(wire).filter(|&symbol| !breakdowns.has(symbol));
        let mut headings: Vec<Direction> = left.map(Symbol::panel).collect();
        // The mark that completes a wire may fill its panel, since the repair comes first.
        headings.sort_by_key(|&panel| fills(panel));
        if headings.iter().any(|&panel| fills(panel) && headings.last() != Some(&panel)) {
            return None;
        }
        let is_freed = |kind: Kind| {
            let mut crossed =
                Symbol::all().filter(|&one| one.kind() == kind && breakdowns.has(one));
            breakdowns.stops(kind) && crossed.all(|symbol| symbol.circuit() == Some(wire))
        };
        let freed = GROUPS.into_iter().filter(|group| is_freed(group.0)).map(|group| group.1);
        Some(Self { headings, freed: freed.collect() })
    }
}
