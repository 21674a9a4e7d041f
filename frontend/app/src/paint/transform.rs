//! Layers moved, scaled and recoloured.

use fathom_kit::palette;
use fathom_machine::sheet::{Area, Point};

use super::layer::{Figure, Layer, Length, Nib, Placed, Scene};

/// A thinner line than this would have no width, and be taken for a fill.
const THINNEST: Length = Length(4);

/// A scaling about the origin, and then a shift.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Transform {
    pub scale: f32,
    pub shift: Point,
}

impl Transform {
    pub const NONE: Self = Self { scale: 1.0, shift: (0.0, 0.0) };

    /// Makes one area as large as it fits in another, and centres it there.
    pub fn fitting(from: Area, to: Area) -> Self {
        Self::centring(from, to, (to.width / from.width).min(to.height / from.height))
    }

    /// Scales one area, and centres it in another.
    pub fn centring(from: Area, to: Area, scale: f32) -> Self {
        let (from_x, from_y) = from.centre();
        let (to_x, to_y) = to.centre();
        Self { scale, shift: (to_x - from_x * scale, to_y - from_y * scale) }
    }

    pub fn point(self, (x, y): Point) -> Point {
        (self.shift.0 + x * self.scale, self.shift.1 + y * self.scale)
    }

    pub fn area(self, area: Area) -> Area {
        let (x, y) = self.point((area.x, area.y));
        Area::new(x, y, area.width * self.scale, area.height * self.scale)
    }

    /// The point that it takes to this one.
    pub fn undo(self, (x, y): Point) -> Point {
        ((x - self.shift.0) / self.scale, (y - self.shift.1) / self.scale)
    }
}

impl Layer {
    /// Draws something in coordinates of its own.
    pub fn draw_through(&mut self, transform: Transform, draw: impl FnOnce(&mut Self)) {
        if transform == Transform::NONE {
            return draw(self);
        }
        let mut own = Self::default();
        draw(&mut own);
        for item in own.items {
            let area = transform.area(item.area());
            self.push(area, scaled(item.figure, transform.scale), item.colour);
        }
    }

    /// Draws a scene as large as it fits in an area. What a clip would cut is left out.
    pub fn miniature(&mut self, scene: &Scene, within: Area) {
        self.draw_through(Transform::fitting(scene.frame, within), |whole| {
            for Placed { layer, shift, clip } in &scene.layers {
                for item in &layer.items {
                    let area = item.area().shifted(shift.0, shift.1);
                    if clip.is_none_or(|clip| area.bottom() <= clip.bottom() + 1.0) {
                        whole.push(area, item.figure.clone(), item.colour);
                    }
                }
            }
        });
    }

    /// Gives all that has been drawn so far the colours of the dark theme, if that is in force.
    pub fn darken_if(&mut self, is_dark: bool) {
        for item in self.items.iter_mut().filter(|_| is_dark) {
            item.colour = palette::darkened(item.colour);
        }
    }
}

fn scaled(figure: Figure, scale: f32) -> Figure {
    let small = |length: Length| Length::of(length.points() * scale);
    let fine = |nib: Nib| Nib {
        width: Length(small(nib.width).0.max(nib.width.0.min(THINNEST.0))),
        blur: small(nib.blur),
        ..nib
    };
    match figure {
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
    }
}
