//! The painter: it keeps a canvas in step with a changing scene.

use std::collections::HashMap;
use std::sync::Arc;

use fathom_machine::Colour;
use fathom_machine::sheet::{Area, Point};

use super::canvas::{Canvas, Mask, Patch};
use super::layer::{Figure, Item, Layer, Length, Nib, Scene};
use super::stencil::Stencil;

const TILE: i32 = 16;
/// Masks are dropped when they hold this many bytes for each pixel of the canvas.
const MASK_BUDGET: usize = 6;

pub(crate) struct Painter {
    canvas: Canvas,
    backdrop: Colour,
    painted: Scene,
    fit: Fit,
    masks: HashMap<Stencil, Mask>,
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
        let (width, height) = (canvas.width as f32, canvas.height as f32);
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
        let (right, bottom) = (right.max(left + 1), bottom.max(top + 1));
        Patch {
            left: left - margin,
            top: top - margin,
            right: right + margin,
            bottom: bottom + margin,
        }
    }

    fn reach(self, item: &Item) -> Patch {
        self.snap(item.reach(), 2)
    }
}

impl Painter {
    pub fn new(width: usize, height: usize, backdrop: Colour) -> Self {
        let (canvas, fit) =
            (Canvas::new(width.max(1), height.max(1)), Fit { scale: 1.0, shift: (0.0, 0.0) });
        Self {
            canvas,
            backdrop,
            painted: Scene::default(),
            fit,
            masks: HashMap::new(),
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

    /// Where a pixel of the canvas is in the scene last painted.
    pub fn locate(&self, (x, y): Point) -> Point {
        ((x - self.fit.shift.0) / self.fit.scale, (y - self.fit.shift.1) / self.fit.scale)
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
            (self.masks, self.mask_bytes) = (HashMap::new(), 0);
        }
        for &patch in &stale {
            self.canvas.fill(patch, self.backdrop);
        }
        for item in scene.layers.iter().flat_map(|layer| &layer.items) {
            if let Some(reach) = self.fit.reach(item).overlap(bounds) {
                self.draw(item, stale.iter().filter_map(|patch| patch.overlap(reach)));
            }
        }
        Some(bounds)
    }

    /// Runs of tiles under the items that have come, gone or changed.
    fn stale_patches(&self, scene: &Scene) -> Vec<Patch> {
        let changed = (0..scene.layers.len().max(self.painted.layers.len()))
            .flat_map(|index| differences(self.painted.layers.get(index), scene.layers.get(index)));
        let whole = self.canvas.whole();
        let mut changed = changed.filter_map(|item| self.fit.reach(item).overlap(whole)).peekable();
        if changed.peek().is_none() {
            return Vec::new();
        }
        let (columns, rows) = (whole.right / TILE + 1, whole.bottom / TILE + 1);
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

    fn draw(&mut self, item: &Item, clips: impl Iterator<Item = Patch>) {
        let mut clips = clips.peekable();
        if clips.peek().is_none() {
            return;
        }
        let (area, scale) = (item.area(), self.fit.scale);
        let snapped = self.fit.snap(area, 0);
        let quarters = |(x, y): Point| ((x * 4.0).round() as i32, (y * 4.0).round() as i32);
        let exact = quarters(self.fit.place((area.x, area.y)));
        let (corner, size) = match item.figure {
            Figure::Rectangle { radius, nib }
                if (radius, nib) == (Length::default(), Nib::default()) =>
            {
                return clips
                    .filter_map(|clip| clip.overlap(snapped))
                    .for_each(|p| self.canvas.fill(p, item.colour));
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
        clips.for_each(|clip| {
            self.canvas.stamp(mask, (corner.0 >> 2, corner.1 >> 2), stretch, item.colour, clip);
        });
    }
}

/// The items of either layer that have no match in the other. Matches keep their order, since two
/// items that swap places can change what is on top.
fn differences<'a>(old: Option<&'a Arc<Layer>>, new: Option<&'a Arc<Layer>>) -> Vec<&'a Item> {
    if old.map(Arc::as_ptr) == new.map(Arc::as_ptr) {
        return Vec::new();
    }
    let [old, new] = [old, new].map(|layer| layer.map_or(&[][..], |layer| &layer.items));
    // Most of a layer stays as it was, and comparing costs less than hashing.
    let head = old.iter().zip(new).take_while(|(old, new)| old == new).count();
    let (old, new) = (&old[head..], &new[head..]);
    let tail = old.iter().rev().zip(new.iter().rev()).take_while(|(old, new)| old == new).count();
    let (old, new) = (&old[..old.len() - tail], &new[..new.len() - tail]);
    let mut places: HashMap<&Item, Vec<usize>> = HashMap::new();
    for (index, item) in old.iter().enumerate() {
        places.entry(item).or_default().push(index);
    }
    let (mut unmatched, mut next) = (Vec::new(), 0);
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
        let (mut dice, mut seeds) = (Dice::new(3), (0..12).collect::<Vec<u64>>());
        let mut painter = Painter::new(273, 150, WHITE);
        for _ in 0..300 {
            seeds[dice.below(12)] = dice.below(40) as u64;
            seeds.swap(dice.below(12), dice.below(12));
            let mut layer = Layer::default();
            for &seed in &seeds {
                figure(&mut layer, seed);
            }
            let (scene, mut fresh) = (
                Scene { frame: FRAME, layers: vec![Arc::new(layer)] },
                Painter::new(273, 150, WHITE),
            );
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
            let layers = vec![Arc::new(Layer { items: vec![item.clone()] })];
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
    fn a_pixel_is_located_through_the_letterbox() {
        let mut painter = Painter::new(1000, 200, WHITE);
        painter.paint(&Scene { frame: FRAME, layers: Vec::new() });
        assert_eq!(
            [(300.0, 0.0), (700.0, 200.0)].map(|at| painter.locate(at)),
            [(0.0, 0.0), (200.0, 100.0)]
        );
    }
}
