//! The chart table: a cartridge's sheet on its paper.

use std::sync::Arc;

use fathom_kit::palette;
use fathom_machine::sheet::{Area, Pane, TextStyle};
use fathom_machine::{Colour, Sheet};

use super::marks::{LONGEST_TEXT, draw_pane};
use super::table_place::{Scrolls, TablePlace, paper_of};
use crate::paint::{Layer, Memo, Placed, Shared, Transform};

/// Below a sheet that does not show its own prompt.
const PROMPT: Area = Area::new(0.0, Sheet::HEIGHT + 6.0, Sheet::WIDTH, 48.0);
const THUMB_WIDTH: f32 = 4.0;
/// Rings and outlines may stand this far outside a window that scrolls.
const BLEED: f32 = 1.0;

/// The layers of a table. Scrolling and panning only move them.
#[derive(Default)]
pub(super) struct TableLayers {
    drawn_for: Option<(Shared<Sheet>, Transform, Colour)>,
    /// The paper's, and then one for each pane.
    layers: Vec<Arc<Layer>>,
    thumbs: Memo<Vec<Area>>,
}

impl TableLayers {
    /// `colour` is the cartridge's own.
    pub fn get(
        &mut self,
        sheet: &Arc<Sheet>,
        scrolls: &Scrolls,
        area: Area,
        colour: Colour,
        is_dark: bool,
    ) -> Vec<Placed> {
        let place = TablePlace::new(sheet, scrolls, area);
        // A sheet that is not drawn with the kit has colours of its own, which need light paper.
        let is_dark = is_dark && sheet.size.is_some();
        let wanted = Some((Shared(Arc::clone(sheet)), place.transform, colour));
        if self.drawn_for != wanted {
            self.drawn_for = wanted;
            self.layers = draw(sheet, place.transform, colour, is_dark);
        }

        let mut placed = vec![Arc::clone(&self.layers[0]).into()];
        for (pane, layer) in sheet.panes.iter().zip(&self.layers[1..]) {
            let (x, y) = scrolls.shift(pane);
            let scale = place.transform.scale;
            let clip = place.clip(pane).map(|clip| clip.grown(BLEED));
            placed.push(Placed { layer: Arc::clone(layer), shift: (x * scale, y * scale), clip });
        }
        let thumbs = sheet.panes.iter().filter_map(|pane| thumb(place, pane)).collect();
        placed.push(self.thumbs.get(thumbs, |layer, thumbs| {
            for &thumb in thumbs {
                layer.fill(thumb, THUMB_WIDTH / 2.0, palette::PEWTER.alpha(170));
            }
        }));
        placed
    }
}

fn draw(sheet: &Sheet, transform: Transform, colour: Colour, is_dark: bool) -> Vec<Arc<Layer>> {
    let finished = |draw: &dyn Fn(&mut Layer)| {
        let mut layer = Layer::default();
        layer.draw_through(transform, draw);
        layer.darken_if(is_dark);
        Arc::new(layer)
    };
    let mut layers = vec![finished(&|layer| {
        layer.fill(paper_of(sheet), 14.0, palette::PAPER);
        if sheet.size.is_none() {
            prompt(layer, &sheet.prompt, colour);
        }
    })];
    layers.extend(sheet.panes.iter().map(|pane| finished(&|layer| draw_pane(layer, pane))));
    layers
}

fn prompt(layer: &mut Layer, words: &str, colour: Colour) {
    layer.fill(PROMPT, 9.0, colour);
    let style = TextStyle::new(14.5, palette::WHITE).wrapped(PROMPT.width - 32.0);
    let words = &words[..words.floor_char_boundary(LONGEST_TEXT)];
    layer.text_block((PROMPT.x + 16.0, PROMPT.centre().1), words, style);
}

/// The scroll bar's thumb, for a pane that is taller than its window and is no board.
fn thumb(place: TablePlace, pane: &Pane) -> Option<Area> {
    let window = pane.window.filter(|window| window.stylus.is_none())?;
    let share = window.area.height / window.content.height;
    let top = window.area.y - place.scrolls.shift(pane).1 * share;
    let thumb =
        Area::new(window.area.right() - THUMB_WIDTH, top, THUMB_WIDTH, window.area.height * share);
    (window.content.height > window.area.height + 1.0).then(|| place.transform.area(thumb))
}
