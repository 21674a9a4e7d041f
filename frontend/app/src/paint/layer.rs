//! Scenes: what to paint, in points, with no thought of pixels.

use std::sync::Arc;

use fathom_machine::Colour;
use fathom_machine::sheet::{Align, Area, Paint, Point, TextStyle};

use fathom_kit::text;

/// A length in sixteenths of a point, so that figures can be compared and hashed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Length(pub i32);

impl Length {
    /// Far beyond any figure, and small enough that none can ask for a huge mask.
    const LARGEST_SIZE: f32 = 2000.0;
    /// Far beyond the end of the longest page.
    const FURTHEST_PLACE: f32 = 30_000.0;

    pub fn of(points: f32) -> Self {
        Self::within(points, Self::LARGEST_SIZE)
    }

    fn within(points: f32, limit: f32) -> Self {
        Self((points.clamp(-limit, limit) * 16.0).round() as i32)
    }

    pub fn points(self) -> f32 {
        self.0 as f32 / 16.0
    }
}

/// How a shape becomes ink. A `width` of 0 fills it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Nib {
    pub width: Length,
    pub dashed: bool,
    pub blur: Length,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Figure {
    /// Its edges snap to pixels, and an outline lies inside them.
    Rectangle {
        radius: Length,
        nib: Nib,
    },
    Circle {
        nib: Nib,
    },
    /// Points are measured from the item's corner.
    Path {
        points: Arc<[(Length, Length)]>,
        closed: bool,
        nib: Nib,
    },
    /// The item's corner is the start of the baseline.
    Text {
        text: Arc<str>,
        size: Length,
        bold: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Item {
    pub figure: Figure,
    pub colour: Colour,
    pub area: [Length; 4],
}

impl Item {
    pub fn area(&self) -> Area {
        let [x, y, width, height] = self.area.map(Length::points);
        Area::new(x, y, width, height)
    }

    /// All that it can touch.
    pub fn reach(&self) -> Area {
        let area = self.area();
        match &self.figure {
            Figure::Rectangle { nib, .. } | Figure::Circle { nib } | Figure::Path { nib, .. } => {
                area.grown(nib.width.points() + 2.0 * nib.blur.points())
            }
            Figure::Text { size, .. } => {
                let size = size.points();
                Area::new(area.x, area.y - 0.9 * size, area.width, size).grown(0.3 * size)
            }
        }
    }
}

/// Figures from the bottom up.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Layer {
    pub(super) items: Vec<Item>,
    /// If the figures are just the pixels of an LCD, the same in far fewer bytes.
    pub lcd: Option<Box<LcdPixels>>,
}

/// Sixteen rows of sixteen squares, each with its shadow.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub struct LcdPixels {
    pub area: Area,
    /// Between the squares.
    pub gap: f32,
    /// How far across and down a shadow lies.
    pub depth: f32,
    /// As `0xRRGGBB`.
    pub colour: u32,
    /// Each square's opacity, in reading order. Its shadow has a fifth of that.
    pub darkness: Vec<u8>,
}

/// A whole picture. A copy is cheap, and can be painted on another thread.
#[derive(Clone, Debug, Default)]
pub struct Scene {
    /// The part of the plane that is shown.
    pub frame: Area,
    pub layers: Vec<Placed>,
}

/// A layer in a scene. It can be scrolled without being drawn again.
#[derive(Clone, Debug, PartialEq)]
pub struct Placed {
    pub layer: Arc<Layer>,
    /// Where its (0, 0) is in the scene.
    pub shift: Point,
    /// The part of the scene that it may paint, unless that is all.
    pub clip: Option<Area>,
}

impl From<Arc<Layer>> for Placed {
    fn from(layer: Arc<Layer>) -> Self {
        Self { layer, shift: (0.0, 0.0), clip: None }
    }
}

impl From<Layer> for Placed {
    fn from(layer: Layer) -> Self {
        Arc::new(layer).into()
    }
}

#[cfg(test)]
impl Scene {
    /// Each line of text with its size and its place, whether or not it is clipped.
    pub fn texts(&self) -> Vec<(&str, f32, Area)> {
        let mut texts = Vec::new();
        for Placed { layer, shift, .. } in &self.layers {
            for item in &layer.items {
                if let Figure::Text { text, size, .. } = &item.figure {
                    let baseline = item.area().shifted(shift.0, shift.1);
                    let height = size.points() * text::CAP_HEIGHT;
                    let area = Area { y: baseline.y - height, height, ..baseline };
                    texts.push((&**text, size.points(), area));
                }
            }
        }
        texts
    }
}

impl Layer {
    /// Puts another layer's figures on top.
    pub fn append(&mut self, other: Self) {
        self.items.extend(other.items);
    }

    pub fn rectangle(&mut self, area: Area, radius: f32, paint: Paint) {
        self.push(
            area,
            Figure::Rectangle { radius: Length::of(radius), nib: nib(paint) },
            paint.colour,
        );
    }

    pub fn fill(&mut self, area: Area, radius: f32, colour: Colour) {
        self.rectangle(area, radius, Paint::fill(colour));
    }

    /// A rectangle with soft edges, for shadows and glows.
    pub fn haze(&mut self, area: Area, radius: f32, blur: f32, colour: Colour) {
        let nib = Nib { blur: Length::of(blur), ..Nib::default() };
        self.push(area, Figure::Rectangle { radius: Length::of(radius), nib }, colour);
    }

    pub fn circle(&mut self, centre: Point, radius: f32, paint: Paint) {
        let area = Area::around(centre, 2.0 * radius, 2.0 * radius);
        self.push(area, Figure::Circle { nib: nib(paint) }, paint.colour);
    }

    pub fn line(&mut self, points: &[Point], paint: Paint) {
        self.path(points, false, nib(paint), paint.colour);
    }

    pub fn polygon(&mut self, points: &[Point], paint: Paint) {
        self.path(points, true, nib(paint), paint.colour);
    }

    /// A line with soft edges.
    pub fn glow(&mut self, points: &[Point], paint: Paint, blur: f32) {
        self.path(points, false, Nib { blur: Length::of(blur), ..nib(paint) }, paint.colour);
    }

    /// Text with the middle of its first line at `y`. Returns the height of its lines.
    pub fn text(&mut self, (x, y): Point, words: &str, style: TextStyle) -> f32 {
        let lines = text::lines(words, style);
        let leading = style.size * text::LEADING;
        for (index, &line) in lines.iter().enumerate() {
            let width = text::width(line, style);
            let left = match style.align {
                Align::Left => x,
                Align::Centre => x - width / 2.0,
                Align::Right => x - width,
            };
            let baseline = y + index as f32 * leading + style.size * text::CAP_HEIGHT / 2.0;
            let figure =
                Figure::Text { text: line.into(), size: Length::of(style.size), bold: style.bold };
            self.push(Area::new(left, baseline, width, 0.0), figure, style.colour);
        }
        lines.len() as f32 * leading
    }

    /// Text with the middle of all its lines at `y`.
    pub fn text_block(&mut self, (x, y): Point, words: &str, style: TextStyle) {
        let further_lines = (text::lines(words, style).len() - 1) as f32;
        self.text((x, y - further_lines * style.size * text::LEADING / 2.0), words, style);
    }

    fn path(&mut self, points: &[Point], closed: bool, nib: Nib, colour: Colour) {
        let corner = |pick: fn(f32, f32) -> f32| {
            points.iter().copied().reduce(|a, b| (pick(a.0, b.0), pick(a.1, b.1)))
        };
        let Some((low, high)) = corner(f32::min).zip(corner(f32::max)) else { return };
        let points =
            points.iter().map(|(x, y)| (Length::of(x - low.0), Length::of(y - low.1))).collect();
        self.push(Area::between(low, high), Figure::Path { points, closed, nib }, colour);
    }

    pub(super) fn push(&mut self, area: Area, figure: Figure, colour: Colour) {
        let [x, y] = [area.x, area.y].map(|at| Length::within(at, Length::FURTHEST_PLACE));
        let area = [x, y, Length::of(area.width), Length::of(area.height)];
        self.items.push(Item { figure, colour, area });
    }
}

fn nib(paint: Paint) -> Nib {
    Nib { width: Length::of(paint.width), dashed: paint.dashed, blur: Length::default() }
}

/// A layer that is drawn again only when what it shows has changed.
pub struct Memo<Key>(Option<(Key, Arc<Layer>)>);

impl<Key> Default for Memo<Key> {
    fn default() -> Self {
        Self(None)
    }
}

impl<Key: PartialEq> Memo<Key> {
    pub fn get(&mut self, key: Key, draw: impl FnOnce(&mut Layer, &Key)) -> Placed {
        let kept = self.0.take().filter(|(known, _)| *known == key).map(|(_, layer)| layer);
        let layer = kept.unwrap_or_else(|| {
            let mut layer = Layer::default();
            draw(&mut layer, &key);
            Arc::new(layer)
        });
        self.0 = Some((key, Arc::clone(&layer)));
        layer.into()
    }
}

/// A memo's key that is not read through when it is the very same value.
pub struct Shared<T>(pub Arc<T>);

impl<T: PartialEq> PartialEq for Shared<T> {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.0 == other.0
    }
}
