//! The games of the Fathom handheld, and the [`duel`] kit they are built from.

mod captain_sonar;
mod compass;
mod crayon_box;
mod dots;
pub mod duel;
pub mod image;
mod ink;
mod keypad;
mod lcd_text;
mod sea_duel;
mod sector;
mod starfleet;
#[cfg(feature = "study")]
#[doc(hidden)]
pub mod study;
mod trackangel;
mod wording;

use fathom_machine::Shelf;

/// The cartridges that come with Fathom.
pub fn shelf() -> Shelf {
    Shelf::default()
        .with(sea_duel::cartridge())
        .with(sector::cartridge())
        .with(captain_sonar::cartridge())
        .with(trackangel::cartridge())
        .with(starfleet::cartridge())
        .with(image::sea_wall())
}
