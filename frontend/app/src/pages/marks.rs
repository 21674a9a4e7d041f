//! What is drawn over a page: the ring, the shade under the pointer, and the scroll bar.

use fathom_kit::palette;
use fathom_machine::sheet::{Area, Paint};

use crate::paint::Layer;

#[derive(Default, PartialEq)]
pub struct Marks {
    pub focus: Option<Area>,
    pub hover: Option<Area>,
    pub thumb: Option<Area>,
    /// Where a body that scrolls is cut off.
    pub edge: Option<Area>,
    pub is_on_paper: bool,
    pub is_dark: bool,
}

impl Marks {
    pub fn draw(&self, layer: &mut Layer) {
        let (ring, shade) = if self.is_on_paper {
            (palette::BLUE, palette::INK)
        } else {
            (palette::AMBER, palette::PEWTER)
        };
        // A tall control is a cartridge, whose corners are rounder than a button's.
        let radius = |area: Area| (area.height / 4.0).clamp(8.0, 18.0);
        if let Some(area) = self.hover {
            layer.fill(area, radius(area), shade.alpha(22));
        }
        if let Some(area) = self.focus {
            layer.rectangle(area.grown(3.0), radius(area) + 3.0, Paint::stroke(ring, 2.0));
        }
        if let Some(edge) = self.edge {
            layer.fill(edge, 0.0, shade.alpha(70));
        }
        if let Some(thumb) = self.thumb {
            layer.fill(thumb, thumb.width / 2.0, shade.alpha(110));
        }
        layer.darken_if(self.is_dark);
    }
}
