//! A scene drawn small, as part of another.

use fathom_machine::sheet::Area;

use super::layer::{Figure, Layer, Length, Nib, Placed, Scene};

/// A thinner line than this would have no width, and be taken for a fill.
const THINNEST: Length = Length(4);

impl Layer {
    /// Draws a scene as large as it fits in an area, and centred there. Nothing is clipped.
    pub fn miniature(&mut self, scene: &Scene, within: Area) {
        let scale = (within.width / scene.frame.width).min(within.height / scene.frame.height);
        let (from_x, from_y) = scene.frame.centre();
        let (to_x, to_y) = within.centre();
        for Placed { layer, shift, .. } in &scene.layers {
            for item in &layer.items {
                let Area { x, y, width, height } = item.area().shifted(shift.0, shift.1);
                let left = to_x + (x - from_x) * scale;
                let top = to_y + (y - from_y) * scale;
                let area = Area::new(left, top, width * scale, height * scale);
                self.push(area, scaled(item.figure.clone(), scale), item.colour);
            }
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
