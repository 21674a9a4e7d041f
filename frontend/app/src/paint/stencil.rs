//! Rasterising one figure to a mask of coverage.

use tiny_skia::{
    FillRule, LineCap, LineJoin, Path, PathBuilder, Rect, Stroke, StrokeDash, Transform,
};

use super::canvas::Mask;
use super::layer::{Figure, Nib};
use fathom_kit::text;

/// A figure as it lies on the pixel grid, wherever that is: what a mask is made from and kept by.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Stencil {
    pub figure: Figure,
    /// How far its corner is into a pixel, in quarters.
    pub offset: (i32, i32),
    /// In quarters of a pixel.
    pub size: (i32, i32),
}

impl Stencil {
    /// Between its corners a rectangle is the same all along, so a large one needs only a small
    /// mask. This takes the middle out, and returns how many columns and rows that was.
    pub fn shrink(&mut self, scale: f32) -> (usize, usize) {
        let Figure::Rectangle { radius, nib: nib @ Nib { dashed: false, .. } } = self.figure else {
            return (0, 0);
        };
        let corner = (radius.points() + nib.width.points() + 2.0 * nib.blur.points()) * scale;
        let needed = 4 * (2 * corner.abs().ceil() as i32 + 5);
        let whole = self.size;
        self.size = (whole.0.min(needed), whole.1.min(needed));
        ((whole.0 - self.size.0) as usize / 4, (whole.1 - self.size.1) as usize / 4)
    }

    /// The mask, placed relative to the pixel that holds the figure's corner.
    pub fn cut(&self, scale: f32) -> Mask {
        let [x, y, width, height] =
            [self.offset.0, self.offset.1, self.size.0, self.size.1].map(|q| q as f32 / 4.0);
        let (path, nib) = match &self.figure {
            Figure::Text { text, size, bold } => {
                return lettering(text, *bold, size.points() * scale, x);
            }
            Figure::Rectangle { radius, nib } => {
                let inset = nib.width.points() * scale / 2.0;
                let rectangle = Rect::from_ltrb(inset, inset, width - inset, height - inset);
                (rectangle.and_then(|inner| rounded(inner, radius.points() * scale - inset)), nib)
            }
            Figure::Circle { nib } => {
                (Rect::from_xywh(x, y, width, height).and_then(PathBuilder::from_oval), nib)
            }
            Figure::Path { points, closed, nib } => {
                let mut path = PathBuilder::new();
                for (index, (across, down)) in points.iter().enumerate() {
                    let draw = if index == 0 { PathBuilder::move_to } else { PathBuilder::line_to };
                    draw(&mut path, x + across.points() * scale, y + down.points() * scale);
                }
                if *closed {
                    path.close();
                }
                (path.finish(), nib)
            }
        };
        path.and_then(|path| inked(path, *nib, scale)).unwrap_or_default()
    }
}

fn rounded(area: Rect, radius: f32) -> Option<Path> {
    let radius = radius.min(area.width() / 2.0).min(area.height() / 2.0).max(0.0);
    // How far from a corner the handles of a quarter circle's Bézier curve lie.
    let handle = radius * 0.4477;
    let left = area.left();
    let top = area.top();
    let right = area.right();
    let bottom = area.bottom();
    let mut path = PathBuilder::new();
    path.move_to(left + radius, top);
    path.line_to(right - radius, top);
    path.cubic_to(right - handle, top, right, top + handle, right, top + radius);
    path.line_to(right, bottom - radius);
    path.cubic_to(right, bottom - handle, right - handle, bottom, right - radius, bottom);
    path.line_to(left + radius, bottom);
    path.cubic_to(left + handle, bottom, left, bottom - handle, left, bottom - radius);
    path.line_to(left, top + radius);
    path.cubic_to(left, top + handle, left + handle, top, left + radius, top);
    path.close();
    path.finish()
}

fn inked(mut path: Path, nib: Nib, scale: f32) -> Option<Mask> {
    let width = nib.width.points() * scale;
    if nib.dashed {
        let dash = 2.0 * width + 2.0 * scale;
        path = path.dash(&StrokeDash::new(vec![dash, dash], 0.0)?, 1.0)?;
    }
    if width > 0.0 {
        let stroke = Stroke {
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        path = path.stroke(&stroke, 1.0)?;
    }
    let blur = (nib.blur.points() * scale).floor();
    let bounds = path.bounds().outset(2.0 * blur, 2.0 * blur)?.round_out()?;
    let mut coverage = tiny_skia::Mask::new(bounds.width(), bounds.height())?;
    let shift = Transform::from_translate(-bounds.x() as f32, -bounds.y() as f32);
    coverage.fill_path(&path, FillRule::Winding, true, shift);
    let mut mask = Mask {
        left: bounds.x(),
        top: bounds.y(),
        width: bounds.width() as usize,
        coverage: coverage.take(),
    };
    if blur > 0.0 {
        // Two box blurs each way come close enough to a Gaussian.
        for _ in 0..4 {
            blur_and_transpose(&mut mask, blur as usize);
        }
    }
    Some(mask)
}

fn blur_and_transpose(mask: &mut Mask, radius: usize) {
    let height = mask.height();
    let mut blurred = vec![0; mask.coverage.len()];
    for (y, row) in mask.coverage.chunks_exact(mask.width).enumerate() {
        let at = |x: usize| row.get(x).copied().map_or(0, usize::from);
        let mut sum: usize = (0..radius).map(at).sum();
        for x in 0..mask.width {
            sum += at(x + radius);
            blurred[x * height + y] = (sum / (2 * radius + 1)) as u8;
            sum -= x.checked_sub(radius).map_or(0, at);
        }
    }
    mask.coverage = blurred;
    mask.width = height;
}

fn lettering(words: &str, bold: bool, size: f32, x: f32) -> Mask {
    let glyphs = text::outlines(words, bold, size, x);
    let boxes = || glyphs.iter().map(ab_glyph::OutlinedGlyph::px_bounds);
    let left = boxes().map(|bounds| bounds.min.x as i32).min().unwrap_or(0);
    let top = boxes().map(|bounds| bounds.min.y as i32).min().unwrap_or(0);
    let width = boxes().map(|bounds| bounds.max.x as i32 - left).max().unwrap_or(0) as usize;
    let height = boxes().map(|bounds| bounds.max.y as i32 - top).max().unwrap_or(0) as usize;
    let mut coverage = vec![0_u8; width * height];
    for (glyph, bounds) in glyphs.iter().zip(boxes()) {
        let corner =
            (bounds.min.y as i32 - top) as usize * width + (bounds.min.x as i32 - left) as usize;
        glyph.draw(|x, y, cover| {
            if let Some(pixel) = coverage.get_mut(corner + y as usize * width + x as usize) {
                // Sixteen shades look as smooth as 256, and keep GIFs small.
                *pixel = pixel.saturating_add((cover.min(1.0) * 15.0).round() as u8 * 17);
            }
        });
    }
    Mask { left, top, width, coverage }
}
