//! Scenes: what to paint, in points, with no thought of pixels.

use std::sync::Arc;

use fathom_machine::Colour;
use fathom_machine::sheet::{Align, Area, Paint, Point, TextStyle};

use super::text;

/// A length in sixteenths of a point, so that figures can be compared and hashed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Length(i32);

impl Length {
    fn of(points: f32) -> Self {
        // Far beyond any page, and small enough that no figure can ask for a huge mask.
        Self((points.clamp(-2000.0, 2000.0) * 16.0).round() as i32)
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
    area: [Length; 4],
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
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Layer {
    pub(super) items: Vec<Item>,
}

/// A whole picture. A copy is cheap, and can be painted on another thread.
#[derive(Clone, Debug, Default)]
pub(crate) struct Scene {
    /// The part of the plane that is shown.
    pub frame: Area,
    pub layers: Vec<Arc<Layer>>,
}

impl Layer {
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
        let (lines, leading) = (text::lines(words, style), style.size * text::LEADING);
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

    /// Draws a whole scene, scaled to the width of an area.
    pub fn miniature(&mut self, scene: &Scene, within: Area) {
        let scale = within.width / scene.frame.width;
        let small = |length: Length| Length::of(length.points() * scale);
        // A line that is too thin to have a width would be taken for a fill.
        let fine = |nib: Nib| Nib {
            width: Length(small(nib.width).0.max(nib.width.0.min(4))),
            blur: small(nib.blur),
            ..nib
        };
        for item in scene.layers.iter().flat_map(|layer| &layer.items) {
            let figure = match item.figure.clone() {
                Figure::Rectangle { radius, nib } => {
                    Figure::Rectangle { radius: small(radius), nib: fine(nib) }
                }
                Figure::Circle { nib } => Figure::Circle { nib: fine(nib) },
                Figure::Path { points, closed, nib } => Figure::Path {
                    points: points.iter().map(|&(x, y)| (small(x), small(y))).collect(),
                    closed,
                    nib: fine(nib),
                },
                Figure::Text { text, size, bold } => Figure::Text { text, size: small(size), bold },
            };
            let Area { x, y, width, height } = item.area();
            let (x, y) =
                (within.x + (x - scene.frame.x) * scale, within.y + (y - scene.frame.y) * scale);
            self.push(Area::new(x, y, width * scale, height * scale), figure, item.colour);
        }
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

    fn push(&mut self, area: Area, figure: Figure, colour: Colour) {
        let area = [area.x, area.y, area.width, area.height].map(Length::of);
        self.items.push(Item { figure, colour, area });
    }
}

fn nib(paint: Paint) -> Nib {
    Nib { width: Length::of(paint.width), dashed: paint.dashed, blur: Length::default() }
}

/// A layer that is drawn again only when what it shows has changed.
pub(crate) struct Memo<Key>(Option<(Key, Arc<Layer>)>);

impl<Key> Default for Memo<Key> {
    fn default() -> Self {
        Self(None)
    }
}

impl<Key: PartialEq> Memo<Key> {
    pub fn get(&mut self, key: Key, draw: impl FnOnce(&mut Layer, &Key)) -> Arc<Layer> {
        let kept = self.0.take().filter(|(known, _)| *known == key).map(|(_, layer)| layer);
        let layer = kept.unwrap_or_else(|| {
            let mut layer = Layer::default();
            draw(&mut layer, &key);
            Arc::new(layer)
        });
        self.0 = Some((key, Arc::clone(&layer)));
        layer
    }
}

/// A memo's key that is not read through when it is the very same value.
pub(crate) struct Shared<T>(pub Arc<T>);

impl<T: PartialEq> PartialEq for Shared<T> {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.0 == other.0
    }
}
