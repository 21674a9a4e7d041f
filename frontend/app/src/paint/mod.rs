//! From a list of figures to pixels, redrawing only what has changed.
//!
//! A [`Scene`] is a few [`Layer`]s of figures in points. The [`Painter`] compares each scene with
//! the last and repaints the tiles where they differ. A figure is rasterised once, whole, to a
//! mask, so a pixel never depends on which tiles were repainted.

mod canvas;
mod layer;
mod painter;
mod stencil;
mod transform;
mod wire;

pub use canvas::{Canvas, Patch};
pub use layer::{Layer, LcdPixels, Memo, Placed, Scene, Shared};
pub use painter::Painter;
pub use transform::Transform;
pub use wire::SceneChange;
