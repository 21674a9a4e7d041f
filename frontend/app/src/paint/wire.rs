//! The difference between two scenes, for a painter that is somewhere else. `frontend/page/scene.js`
//! reads it.
//!
//! A layer is sent as pieces: runs of figures that the last scene had, and new figures. Lengths in
//! figures are in sixteenths of a point, and colours are `0xRRGGBBAA`.

use std::cell::LazyCell;
use std::sync::Arc;

use fathom_machine::sheet::{Area, Point};
use rustc_hash::FxHashMap;
use serde::Serialize;

use super::layer::{Figure, Item, LcdPixels, Nib, Placed, Scene};
use super::painter::differences;

#[derive(Serialize)]
pub struct SceneChange {
    frame: Area,
    /// All that may look different.
    stale: Area,
    /// `None` for a layer that is as it was.
    layers: Vec<Option<LayerChange>>,
}

#[derive(Serialize)]
struct LayerChange {
    shift: Point,
    clip: Option<Area>,
    pieces: Vec<Piece>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lcd: Option<Box<LcdPixels>>,
}

/// A figure has its colour and its area first. The nib of a shape is its width, whether it is
/// dashed, and its blur.
#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Piece {
    /// The old layer, the first figure, and how many.
    Keep(usize, usize, usize),
    /// With its radius.
    Rectangle(u32, [i32; 4], [i32; 3], i32),
    Circle(u32, [i32; 4], [i32; 3]),
    /// With whether it is closed, and its points from the area's corner.
    Path(u32, [i32; 4], [i32; 3], bool, Vec<[i32; 2]>),
    /// With its size, and whether it is bold. The area starts at the baseline.
    Text(u32, [i32; 4], i32, bool, Arc<str>),
}

impl SceneChange {
    /// `None` if they are the same.
    pub fn between(old: &Scene, new: &Scene) -> Option<Self> {
        let places = LazyCell::new(|| places_in(old));
        let mut stale = Vec::new();
        let mut layers = Vec::new();
        for (index, placed) in new.layers.iter().enumerate() {
            let before = old.layers.get(index);
            if before.is_some_and(|before| is_same(before, placed)) {
                layers.push(None);
                continue;
            }
            stale.extend(stale_area(before, Some(placed)));
            let lcd = placed.layer.lcd.clone();
            let items = if lcd.is_some() { &[][..] } else { &placed.layer.items };
            let pieces = pieces(items, old, index, |item| places.get(item).copied());
            layers.push(Some(LayerChange { shift: placed.shift, clip: placed.clip, pieces, lcd }));
        }
        let gone = old.layers.iter().skip(new.layers.len());
        stale.extend(gone.filter_map(|placed| stale_area(Some(placed), None)));
        if old.frame != new.frame {
            stale.push(new.frame);
        }
        let has_changed = layers.len() != old.layers.len() || layers.iter().any(Option::is_some);
        let stale = stale.into_iter().reduce(union);
        (has_changed || stale.is_some()).then(|| Self {
            frame: new.frame,
            stale: stale.unwrap_or_default(),
            layers,
        })
    }
}

fn is_same(old: &Placed, new: &Placed) -> bool {
    (old.shift, old.clip) == (new.shift, new.clip)
        && (Arc::ptr_eq(&old.layer, &new.layer) || old.layer == new.layer)
}

/// The figures that a layer was sent as. An LCD is sent as none.
fn sent_items(scene: &Scene, layer: usize) -> &[Item] {
    let layer = scene.layers.get(layer).filter(|placed| placed.layer.lcd.is_none());
    layer.map_or(&[], |placed| &placed.layer.items)
}

/// The layer and the place in it of every figure.
fn places_in(scene: &Scene) -> FxHashMap<&Item, (usize, usize)> {
    let mut places = FxHashMap::default();
    for layer in 0..scene.layers.len() {
        for (place, item) in sent_items(scene, layer).iter().enumerate() {
            places.entry(item).or_insert((layer, place));
        }
    }
    places
}

/// Each figure is looked for first straight after the last one that was kept.
fn pieces(
    items: &[Item],
    old: &Scene,
    layer: usize,
    find: impl Fn(&Item) -> Option<(usize, usize)>,
) -> Vec<Piece> {
    let mut pieces = Vec::new();
    let mut next = (layer, 0);
    for item in items {
        let follows_on = sent_items(old, next.0).get(next.1) == Some(item);
        let Some((layer, place)) = follows_on.then_some(next).or_else(|| find(item)) else {
            pieces.push(Piece::of(item));
            continue;
        };
        match pieces.last_mut() {
            Some(Piece::Keep(.., count)) if follows_on => *count += 1,
            _ => pieces.push(Piece::Keep(layer, place, 1)),
        }
        next = (layer, place + 1);
    }
    pieces
}

impl Piece {
    fn of(item: &Item) -> Self {
        let colour = item.colour.rgb << 8 | u32::from(item.colour.alpha);
        let area = item.area.map(|length| length.0);
        let numbers = |nib: &Nib| [nib.width.0, nib.dashed.into(), nib.blur.0];
        match &item.figure {
            Figure::Rectangle { radius, nib } => {
                Self::Rectangle(colour, area, numbers(nib), radius.0)
            }
            Figure::Circle { nib } => Self::Circle(colour, area, numbers(nib)),
            Figure::Path { points, closed, nib } => {
                let points = points.iter().map(|(x, y)| [x.0, y.0]).collect();
                Self::Path(colour, area, numbers(nib), *closed, points)
            }
            Figure::Text { text, size, bold } => {
                Self::Text(colour, area, size.0, *bold, text.clone())
            }
        }
    }
}

/// The bounds of whatever has come, gone or moved in one layer.
fn stale_area(old: Option<&Placed>, new: Option<&Placed>) -> Option<Area> {
    let bounds = |placed: &Placed, items: &mut dyn Iterator<Item = &Item>| {
        Some(items.map(Item::reach).reduce(union)?.shifted(placed.shift.0, placed.shift.1))
    };
    match (old, new) {
        (Some(old), Some(new)) if (old.shift, old.clip) == (new.shift, new.clip) => {
            bounds(new, &mut differences(&old.layer, &new.layer).into_iter())
        }
        _ => {
            let whole =
                |placed: &Placed| placed.clip.or(bounds(placed, &mut placed.layer.items.iter()));
            old.into_iter().chain(new).filter_map(whole).reduce(union)
        }
    }
}

fn union(one: Area, other: Area) -> Area {
    Area::between(
        (one.x.min(other.x), one.y.min(other.y)),
        (one.right().max(other.right()), one.bottom().max(other.bottom())),
    )
}
