//! What the X server says of its screen, before there is a window on it.

use anyhow::{Result, bail};
use x11rb::connection::Connection;
use x11rb::protocol::randr::ConnectionExt as _;
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt as _, ImageOrder, Screen};
use x11rb::rust_connection::RustConnection;

/// The dots to the inch of a desktop whose scale is 1.
const USUAL_DPI: f32 = 96.0;

pub(in crate::window) struct Display {
    pub(super) server: RustConnection,
    pub(super) screen: Screen,
    pub(super) pixels: PixelFormat,
}

/// How the server wants a pixel's four bytes.
#[derive(Clone, Copy)]
pub(super) struct PixelFormat {
    pub depth: u8,
    /// Red, green and blue.
    masks: [u32; 3],
    is_big_endian: bool,
}

impl Display {
    /// `None` if there is no server to ask, which minifb will then find for itself. It fails on a
    /// screen that minifb would crash on.
    pub fn open() -> Result<Option<Self>> {
        let Ok((server, number)) = x11rb::connect(None) else { return Ok(None) };
        let setup = server.setup();
        let Some(screen) = setup.roots.get(number).cloned() else { return Ok(None) };
        let depth = screen.root_depth;
        let has_four_bytes = setup
            .pixmap_formats
            .iter()
            .any(|format| format.depth == depth && format.bits_per_pixel == 32);
        let mut visuals = screen.allowed_depths.iter().flat_map(|allowed| &allowed.visuals);
        let visual = visuals.find(|visual| visual.visual_id == screen.root_visual);
        let Some(visual) = visual.filter(|_| has_four_bytes) else {
            bail!("this display has {depth}-bit colour, and it needs 24 or 30");
        };
        let pixels = PixelFormat {
            depth,
            masks: [visual.red_mask, visual.green_mask, visual.blue_mask],
            is_big_endian: setup.image_byte_order == ImageOrder::MSB_FIRST,
        };
        Ok(Some(Self { server, screen, pixels }))
    }

    /// The desktop's own scale, which it publishes as `Xft.dpi`.
    pub fn scale(&self) -> f32 {
        let resources = x11rb::resource_manager::new_from_default(&self.server).ok();
        let dpi = resources.and_then(|resources| resources.get_value::<f32>("Xft.dpi", "").ok()?);
        dpi.filter(|dpi| dpi.is_finite() && *dpi > 0.0)
            .map_or(1.0, |dpi| (dpi / USUAL_DPI).clamp(0.5, 4.0))
    }

    /// The width and height in pixels that a window can have: one monitor, less any panels.
    pub fn room(&self) -> (f32, f32) {
        let whole =
            (u32::from(self.screen.width_in_pixels), u32::from(self.screen.height_in_pixels));
        let limits = [self.main_monitor(), self.work_area()].into_iter().flatten();
        let known = limits.filter(|&(width, height)| width > 0 && height > 0);
        let (width, height) = known.fold(whole, |a, b| (a.0.min(b.0), a.1.min(b.1)));
        (width as f32, height as f32)
    }

    fn main_monitor(&self) -> Option<(u32, u32)> {
        let monitors =
            self.server.randr_get_monitors(self.screen.root, true).ok()?.reply().ok()?.monitors;
        let main = monitors.iter().find(|monitor| monitor.primary).or(monitors.first())?;
        Some((main.width.into(), main.height.into()))
    }

    fn work_area(&self) -> Option<(u32, u32)> {
        let name = atom(&self.server, "_NET_WORKAREA").ok()?;
        let asked =
            self.server.get_property(false, self.screen.root, name, AtomEnum::CARDINAL, 0, 4);
        let property = asked.ok()?.reply().ok()?;
        // Its place comes first, and then its size.
        let mut size = property.value32()?.skip(2);
        size.next().zip(size.next())
    }
}

pub(super) fn atom(server: &RustConnection, name: &str) -> Result<u32> {
    Ok(server.intern_atom(false, name.as_bytes())?.reply()?.atom)
}

impl PixelFormat {
    /// Adds the bytes of some `0xRRGGBB` pixels.
    pub fn encode(self, pixels: &[u32], bytes: &mut Vec<[u8; 4]>) {
        if self.masks == [0xff0000, 0xff00, 0xff] && !self.is_big_endian {
            bytes.extend(pixels.iter().map(|pixel| pixel.to_le_bytes()));
        } else {
            let order = if self.is_big_endian { u32::to_be_bytes } else { u32::to_le_bytes };
            bytes.extend(pixels.iter().map(|&pixel| order(self.repacked(pixel))));
        }
    }

    fn repacked(self, pixel: u32) -> u32 {
        let [_, channels @ ..] = pixel.to_be_bytes();
        let placed = |(channel, mask): (u8, u32)| {
            let shift = mask.trailing_zeros().min(31);
            ((u64::from(channel) * u64::from(mask >> shift) / 255) as u32) << shift
        };
        channels.into_iter().zip(self.masks).map(placed).sum()
    }
}
