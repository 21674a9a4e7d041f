//! Pixels, and the two ways of changing them.

use fathom_machine::Colour;

/// A rectangle of pixels. The right and bottom edges are outside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Patch {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Patch {
    pub fn overlap(self, other: Self) -> Option<Self> {
        let (left, top) = (self.left.max(other.left), self.top.max(other.top));
        let (right, bottom) = (self.right.min(other.right), self.bottom.min(other.bottom));
        (left < right && top < bottom).then_some(Self { left, top, right, bottom })
    }

    pub fn union(self, other: Self) -> Self {
        let (left, top) = (self.left.min(other.left), self.top.min(other.top));
        Self {
            left,
            top,
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    pub fn width(self) -> usize {
        (self.right - self.left) as usize
    }

    /// Where each of its rows is in a picture of this width.
    pub fn rows(self, width: usize) -> impl Iterator<Item = std::ops::Range<usize>> {
        let starts = (self.top..self.bottom).map(move |y| y as usize * width + self.left as usize);
        starts.map(move |start| start..start + self.width())
    }
}

/// How much of each pixel a figure covers, in reading order.
#[derive(Default)]
pub(super) struct Mask {
    pub left: i32,
    pub top: i32,
    pub width: usize,
    pub coverage: Vec<u8>,
}

impl Mask {
    pub fn height(&self) -> usize {
        self.coverage.len() / self.width.max(1)
    }
}

/// A picture in reading order, as `0xRRGGBB`.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Canvas {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<u32>,
}

impl Canvas {
    pub fn new(width: usize, height: usize) -> Self {
        Self { width, height, pixels: vec![0; width * height] }
    }

    pub fn whole(&self) -> Patch {
        Patch { left: 0, top: 0, right: self.width as i32, bottom: self.height as i32 }
    }

    /// `patch` must lie on the canvas.
    pub(super) fn fill(&mut self, patch: Patch, colour: Colour) {
        for row in patch.rows(self.width) {
            match colour.alpha {
                255 => self.pixels[row].fill(colour.rgb),
                alpha => self.pixels[row]
                    .iter_mut()
                    .for_each(|p| *p = blend(*p, colour.rgb, alpha.into())),
            }
        }
    }

    /// Paints through a mask moved by (x, y), inside `clip`, which must lie on the canvas.
    pub(super) fn stamp(&mut self, mask: &Mask, (x, y): (i32, i32), colour: Colour, clip: Patch) {
        let (left, top) = (x + mask.left, y + mask.top);
        let placed = Patch {
            left,
            top,
            right: left + mask.width as i32,
            bottom: top + mask.height() as i32,
        };
        let Some(patch) = placed.overlap(clip) else { return };
        let corner = (patch.top - top) as usize * mask.width + (patch.left - left) as usize;
        let alpha = u32::from(colour.alpha) + 1;
        for (row, coverage) in
            patch.rows(self.width).zip(mask.coverage[corner..].chunks(mask.width))
        {
            for (pixel, &cover) in self.pixels[row].iter_mut().zip(coverage) {
                *pixel = blend(*pixel, colour.rgb, (u32::from(cover) * alpha) >> 8);
            }
        }
    }
}

/// Red and blue are far enough apart in a word to be mixed in one go.
fn blend(under: u32, over: u32, alpha: u32) -> u32 {
    let share = alpha + (alpha >> 7);
    let mix = |bits: u32| (((over & bits) * share + (under & bits) * (256 - share)) >> 8) & bits;
    mix(0xff00ff) | mix(0x00ff00)
}
