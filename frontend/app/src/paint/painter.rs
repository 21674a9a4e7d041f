//! The painter: it keeps a canvas in step with a changing scene.

use std::sync::Arc;

use fathom_machine::Colour;
use fathom_machine::sheet::{Area, Point};
use rustc_hash::FxHashMap;

use super::canvas::{Canvas, Mask, Patch};
use super::layer::{Figure, Item, Layer, Length, Nib, Placed, Scene};
use super::stencil::Stencil;

const TILE: i32 = 16;
/// Masks are dropped when they hold this many bytes for each pixel of the canvas.
const MASK_BUDGET: usize = 6;

pub struct Painter {
    canvas: Canvas,
    backdrop: Colour,
    painted: Scene,
    fit: Fit,
    masks: FxHashMap<Stencil, Mask>,
    mask_bytes: usize,
}

/// A scene's frame, as large as it fits and centred on the canvas.
#[derive(Clone, Copy)]
struct Fit {
    scale: f32,
    shift: Point,
}

impl Fit {
    fn new(frame: Area, canvas: &Canvas) -> Self {
        let width = canvas.width as f32;
        let height = canvas.height as f32;
        let scale = (width / frame.width).min(height / frame.height);
        let (x, y) = frame.centre();
        Self {
            scale,
            shift: ((width / 2.0 - x * scale).round(), (height / 2.0 - y * scale).round()),
        }
    }

    fn place(self, (x, y): Point) -> Point {
        (x * self.scale + self.shift.0, y * self.scale + self.shift.1)
    }

    /// The nearest whole pixels, and at least one each way, widened by `margin`.
    fn snap(self, area: Area, margin: i32) -> Patch {
        let [(left, top), (right, bottom)] = [(area.x, area.y), (area.right(), area.bottom())]
            .map(|corner| self.place(corner))
            .map(|(x, y)| ((x + 0.5).floor() as i32, (y + 0.5).floor() as i32));
        let right = right.max(left + 1);
        let bottom = bottom.max(top + 1);
        Patch {
            left: left - margin,
            top: top - margin,
            right: right + margin,
            bottom: bottom + margin,
        }
    }

    /// The fit for a layer's own points, and the pixels of `whole` that the layer may paint.
    fn for_layer(self, placed: &Placed, whole: Patch) -> Option<(Self, Patch)> {
        let clip = placed.clip.map_or(Some(whole), |clip| self.snap(clip, 0).overlap(whole))?;
        // A shift by whole pixels lets every mask be used again.
        let (x, y) = self.place(placed.shift);
        Some((Self { shift: (x.round(), y.round()), ..self }, clip))
    }

    fn reach(self, item: &Item) -> Patch {
        self.snap(item.reach(), 2)
    }
}

impl Painter {
    pub fn new(width: usize, height: usize, backdrop: Colour) -> Self {
        let canvas = Canvas::new(width.max(1), height.max(1));
        let fit = Fit { scale: 1.0, shift: (0.0, 0.0) };
        Self {
            canvas,
            backdrop,
            painted: Scene::default(),
            fit,
            masks: FxHashMap::default(),
            mask_bytes: 0,
        }
    }

    /// A painter whose canvas is just a frame at a scale.
    pub fn for_frame(frame: Area, scale: f32, backdrop: Colour) -> Self {
        let [width, height] =
            [frame.width, frame.height].map(|side| (side * scale).round() as usize);
        Self::new(width, height, backdrop)
    }

    pub fn canvas(&self) -> &Canvas {
        &self.canvas
    }

    /// Pixels to the point, in the scene last painted.
    pub fn scale(&self) -> f32 {
        self.fit.scale
    }

    /// Brings the canvas up to date, and returns the bounds of whatever may have changed.
    pub fn paint(&mut self, scene: &Scene) -> Option<Patch> {
        let stale = if scene.frame == self.painted.frame {
            self.stale_patches(scene)
        } else {
            self.fit = Fit::new(scene.frame, &self.canvas);
            self.mask_bytes = usize::MAX;
            vec![self.canvas.whole()]
        };
        self.painted = scene.clone();
        let bounds = stale.iter().copied().reduce(Patch::union)?;
        if self.mask_bytes > MASK_BUDGET * self.canvas.pixels.len() {
            self.masks = FxHashMap::default();
            self.mask_bytes = 0;
        }
        for &patch in &stale {
            self.canvas.fill(patch, self.backdrop);
        }
        for placed in &scene.layers {
            let Some((fit, clip)) = self.fit.for_layer(placed, bounds) else { continue };
            for item in &placed.layer.items {
                if let Some(reach) = fit.reach(item).overlap(clip) {
                    self.draw(item, fit, stale.iter().filter_map(|patch| patch.overlap(reach)));
                }
            }
        }
        Some(bounds)
    }

    /// Runs of tiles under the items that have come, gone or changed.
    fn stale_patches(&self, scene: &Scene) -> Vec<Patch> {
        let whole = self.canvas.whole();
        let mut changed = Vec::new();
        let mut note = |placed: &Placed, items: &mut dyn Iterator<Item = &Item>| {
            if let Some((fit, clip)) = self.fit.for_layer(placed, whole) {
                changed.extend(items.filter_map(|item| fit.reach(item).overlap(clip)));
            }
        };
        for index in 0..scene.layers.len().max(self.painted.layers.len()) {
            match [&self.painted, scene].map(|scene| scene.layers.get(index)) {
                [Some(old), Some(new)] if (old.shift, old.clip) == (new.shift, new.clip) => {
                    note(new, &mut differences(&old.layer, &new.layer).into_iter());
                }
                either => {
                    for placed in either.into_iter().flatten() {
                        note(placed, &mut placed.layer.items.iter());
                    }
                }
            }
        }
        if changed.is_empty() {
            return Vec::new();
        }
        let columns = whole.right / TILE + 1;
        let rows = whole.bottom / TILE + 1;
        let mut tiles = vec![false; (columns * rows) as usize];
        for patch in changed {
            let [left, top] = [patch.left, patch.top].map(|edge| edge / TILE);
            let [right, bottom] = [patch.right, patch.bottom].map(|edge| (edge - 1) / TILE + 1);
            for row in (Patch { left, top, right, bottom }).rows(columns as usize) {
                tiles[row].fill(true);
            }
        }
        let mut patches = Vec::new();
        for (top, row) in (0..).step_by(TILE as usize).zip(tiles.chunks(columns as usize)) {
            let mut left = 0;
            for run in row.chunk_by(PartialEq::eq) {
                let right = left + run.len() as i32 * TILE;
                patches.extend(
                    Patch { left, top, right, bottom: top + TILE }
                        .overlap(whole)
                        .filter(|_| run[0]),
                );
                left = right;
            }
        }
        patches
    }

    fn draw(&mut self, item: &Item, fit: Fit, clips: impl Iterator<Item = Patch>) {
        let mut clips = clips.peekable();
        if clips.peek().is_none() {
            return;
        }
        let area = item.area();
        let scale = fit.scale;
        let snapped = fit.snap(area, 0);
        let quarters = |(x, y): Point| ((x * 4.0).round() as i32, (y * 4.0).round() as i32);
        let exact = quarters(fit.place((area.x, area.y)));
        let (corner, size) = match item.figure {
            Figure::Rectangle { radius, nib }
                if (radius, nib) == (Length::default(), Nib::default()) =>
            {
                for patch in clips.filter_map(|clip| clip.overlap(snapped)) {
                    self.canvas.fill(patch, item.colour);
                }
                return;
            }
            Figure::Rectangle { .. } => (
                (4 * snapped.left, 4 * snapped.top),
                (4 * (snapped.right - snapped.left), 4 * (snapped.bottom - snapped.top)),
            ),
            Figure::Circle { .. } => (exact, quarters((area.width * scale, area.height * scale))),
            Figure::Path { .. } => (exact, (0, 0)),
            Figure::Text { .. } => ((exact.0, 4 * snapped.top), (0, 0)),
        };
        let mut stencil =
            Stencil { figure: item.figure.clone(), offset: (corner.0 & 3, corner.1 & 3), size };
        let stretch = stencil.shrink(scale);
        let mask = self.masks.entry(stencil).or_insert_with_key(|stencil| {
            let mask = stencil.cut(scale);
            self.mask_bytes += mask.coverage.len() + size_of::<(Stencil, Mask)>();
            mask
        });
        for clip in clips {
            self.canvas.stamp(mask, (corner.0 >> 2, corner.1 >> 2), stretch, item.colour, clip);
        }
    }
}

/// The items of either layer that have no match in the other. Matches keep their order, since two
/// items that swap places can change what is on top.
pub(super) fn differences<'a>(old: &'a Arc<Layer>, new: &'a Arc<Layer>) -> Vec<&'a Item> {
    if Arc::ptr_eq(old, new) {
        return Vec::new();
    }
    let [old, new] = [old, new].map(|layer| &layer.items[..]);
    // Most of a layer stays as it was, and comparing costs less than hashing.
    let head = old.iter().zip(new).take_while(|(old, new)| old == new).count();
    let old = &old[head..];
    let new = &new[head..];
    let tail = old.iter().rev().zip(new.iter().rev()).take_while(|(old, new)| old == new).count();
    let old = &old[..old.len() - tail];
    let new = &new[..new.len() - tail];
    let mut places: FxHashMap<&Item, Vec<usize>> = FxHashMap::default();
    for (index, item) in old.iter().enumerate() {
        places.entry(item).or_default().push(index);
    }
    let mut unmatched = Vec::new();
    let mut next = 0;
    for item in new {
        match places.get(item).and_then(|places| places.iter().find(|&&place| place >= next)) {
            Some(&place) => {
                unmatched.extend(&old[next..place]);
                next = place + 1;
            }
            None => unmatched.push(item),
        }
    }
    unmatched.extend(&old[next..]);
    unmatched
}

#[cfg(test)]
mod tests {
    use fathom_machine::Dice;
    use fathom_machine::sheet::{Paint, TextStyle};

    use super::*;

    const FRAME: Area = Area::new(0.0, 0.0, 200.0, 100.0);
    const WHITE: Colour = Colour::hex(0xffffff);

    fn figure(layer: &mut Layer, seed: u64) {
        let mut dice = Dice::new(seed);
        let [a, b] = [(); 2]
            .map(|()| (dice.between(-99, 999) as f32 / 4.1, dice.between(-99, 499) as f32 / 4.1));
        let colour = Colour::hex(dice.word() as u32 & 0xffffff).alpha([255, 99][dice.below(2)]);
        match dice.below(6) {
            0 => layer.fill(Area::between(a, b), 0.0, colour),
            1 => layer.rectangle(Area::between(a, b), 5.0, Paint::stroke(colour, 2.0)),
            2 => layer.haze(Area::between(a, b), 5.0, 4.0, colour),
            3 => layer.circle(a, 9.3, Paint::fill(colour)),
            4 => layer.line(&[a, b], Paint::dashed(colour, 3.0)),
            _ => drop(layer.text(a, "Ångström jig →", TextStyle::new(15.0, colour))),
        }
    }

    #[test]
    fn repainting_what_changed_gives_the_same_pixels_as_painting_afresh() {
        let mut dice = Dice::new(3);
        let mut seeds = (0..12).collect::<Vec<u64>>();
        let mut painter = Painter::new(273, 150, WHITE);
        for _ in 0..300 {
            seeds[dice.below(12)] = dice.below(40) as u64;
            seeds.swap(dice.below(12), dice.below(12));
            let shift = (0.0, [0.0, 0.0, -13.3][dice.below(3)]);
            let clip = (dice.below(4) == 0).then_some(Area::new(20.0, 10.5, 150.0, 60.0));
            let mut layer = Layer::default();
            for &seed in &seeds {
                figure(&mut layer, seed);
            }
            let scene =
                Scene { frame: FRAME, layers: vec![Placed { shift, clip, ..layer.into() }] };
            let mut fresh = Painter::new(273, 150, WHITE);
            painter.paint(&scene);
            fresh.paint(&scene);
            assert!(painter.canvas() == fresh.canvas(), "{seeds:?}");
            assert_eq!(painter.paint(&scene), None);
        }
    }

    #[test]
    fn a_large_rectangle_takes_a_small_mask_and_looks_as_if_cut_whole() {
        let area = Area::new(20.0, 20.0, 160.0, 60.0);
        let black = Colour::hex(0);
        let mut layer = Layer::default();
        layer.fill(area, 5.0, black);
        layer.rectangle(area, 5.0, Paint::stroke(black, 2.0));
        layer.haze(area, 5.0, 3.0, black);
        for item in layer.items {
            let mut painter = Painter::new(800, 400, WHITE);
            let layers = vec![Layer { items: vec![item.clone()], lcd: None }.into()];
            painter.paint(&Scene { frame: FRAME, layers });
            assert!(painter.mask_bytes < 640 * 240 / 4, "{}", painter.mask_bytes);

            let whole = Stencil { figure: item.figure, offset: (0, 0), size: (4 * 640, 4 * 240) };
            let mut wanted = Canvas::new(800, 400);
            wanted.fill(wanted.whole(), WHITE);
            wanted.stamp(&whole.cut(4.0), (80, 80), (0, 0), black, wanted.whole());
            assert!(*painter.canvas() == wanted);
        }
    }

    #[test]
    fn a_layer_is_moved_by_its_shift_and_cut_by_its_clip() {
        let mut layer = Layer::default();
        layer.fill(Area::new(0.0, 0.0, 1.0, 50.0), 0.0, Colour::hex(0));
        let clip = Some(Area::new(0.0, 20.0, 200.0, 70.0));
        let layers = vec![Placed { shift: (7.0, -10.0), clip, ..layer.into() }];
        let mut painter = Painter::new(200, 100, WHITE);
        painter.paint(&Scene { frame: FRAME, layers });
        let dark = (0..200 * 100).filter(|&pixel| painter.canvas().pixels[pixel] == 0);
        assert!(dark.eq((20..40).map(|row| 200 * row + 7)));
    }
}
