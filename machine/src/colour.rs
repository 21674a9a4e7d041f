//! The colours of overlays and of ink on the sheet.

/// An sRGB colour with straight alpha.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Colour {
    /// `0xRRGGBB`.
    pub rgb: u32,
    /// 255 is opaque.
    pub alpha: u8,
}

impl Colour {
    /// An opaque colour from `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        Self { rgb, alpha: 255 }
    }

    /// The same colour at another opacity.
    pub const fn alpha(self, alpha: u8) -> Self {
        Self { rgb: self.rgb, alpha }
    }
}
