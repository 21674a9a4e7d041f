//! Pixels, and the two ways of changing them.

use fathom_machine::Colour;

/// A rectangle of pixels. The right and bottom edges are outside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Patch {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Patch {
    pub fn overlap(self, other: Self) -> Option<Self> {
        let left = self.left.max(other.left);
        let top = self.top.max(other.top);
        let right = self.right.min(other.right);
        let bottom = self.bottom.min(other.bottom);
        (left < right && top < bottom).then_some(Self { left, top, right, bottom })
    }

    pub fn union(self, other: Self) -> Self {
        let left = self.left.min(other.left);
        let top = self.top.min(other.top);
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
pub struct Canvas {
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
                alpha => {
                    for pixel in &mut self.pixels[row] {
                        *pixel = blend(*pixel, colour.rgb, alpha.into());
                    }
                }
            }
        }
    }

    /// Paints through a mask moved by (x, y), inside `clip`, which must lie on the canvas. The
    /// mask's middle column and row are repeated as often again as `stretch` says.
    pub(super) fn stamp(
        &mut self,
        mask: &Mask,
        (x, y): (i32, i32),
        stretch: (usize, usize),
        colour: Colour,
        clip: Patch,
    ) {
        let left = x + mask.left;
        let top = y + mask.top;
        let right = left + (mask.width + stretch.0) as i32;
        let bottom = top + (mask.height() + stretch.1) as i32;
        let Some(patch) = Patch { left, top, right, bottom }.overlap(clip) else { return };
        let middle = (mask.width / 2, mask.height() / 2);
        let first_column = (patch.left - left) as usize;
        // How much of each row of the patch lies before the stretch, and before its end.
        let [before, through] = [middle.0, middle.0 + stretch.0]
            .map(|column| column.saturating_sub(first_column).min(patch.width()));
        for (line, row) in ((patch.top - top) as usize..).zip(patch.rows(self.width)) {
            let line = line.min(middle.1).max(line.saturating_sub(stretch.1));
            let coverage = &mask.coverage[line * mask.width..][..mask.width];
            let pixels = &mut self.pixels[row];
            let from = |column: usize| coverage.get(column..).unwrap_or_default().iter().copied();
            ink(&mut pixels[..before], from(first_column), colour);
            match coverage[middle.0] {
                0 => {}
                255 if colour.alpha == 255 => pixels[before..through].fill(colour.rgb),
                cover => ink(&mut pixels[before..through], std::iter::repeat(cover), colour),
            }
            ink(
                &mut pixels[through..],
                from((first_column + through).saturating_sub(stretch.0)),
                colour,
            );
        }
    }
}

fn ink(pixels: &mut [u32], coverage: impl Iterator<Item = u8>, colour: Colour) {
    let alpha = u32::from(colour.alpha) + 1;
    for (pixel, cover) in pixels.iter_mut().zip(coverage) {
        *pixel = blend(*pixel, colour.rgb, (u32::from(cover) * alpha) >> 8);
    }
}

/// Red and blue are far enough apart in a word to be mixed in one go.
fn blend(under: u32, over: u32, alpha: u32) -> u32 {
    let share = alpha + (alpha >> 7);
    let mix = |bits: u32| (((over & bits) * share + (under & bits) * (256 - share)) >> 8) & bits;
    mix(0xff00ff) | mix(0x00ff00)
}
