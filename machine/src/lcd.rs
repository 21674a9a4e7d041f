//! The 16x16 liquid-crystal display.
//!
//! A cartridge either shows a [`Picture`], which stands until the next one, or drives rows and
//! columns for part of each tick, as a real CPU multiplexing the panel does. Either way the
//! crystal is slow: a pixel darkens over a few ticks and clears over a few more.

use crate::Picture;

const PIXELS: usize = 256;

/// The display of one handset.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lcd {
    source: Source,
    darkness: [u8; PIXELS],
    /// The crystal has caught up with the picture, so a tick has nothing to do.
    at_rest: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Source {
    Picture(Picture),
    Driven(Box<Drive>),
}

/// Both in units of [`Lcd::WHOLE_TICK`].
#[derive(Clone, Debug, PartialEq, Eq)]
struct Drive {
    duty: [u32; PIXELS],
    charge: [u32; PIXELS],
}

impl Default for Lcd {
    fn default() -> Self {
        Self { source: Source::Picture(Picture::BLANK), darkness: [0; PIXELS], at_rest: true }
    }
}

impl Lcd {
    /// The `share` of a drive that lasts the whole tick.
    pub const WHOLE_TICK: u32 = 1 << 24;

    /// Shows a picture from now on.
    pub fn show(&mut self, picture: Picture) {
        let source = Source::Picture(picture);
        self.at_rest &= self.source == source;
        self.source = source;
    }

    /// Drives every pixel on both a set row and a set column for a `share` of this tick.
    /// The highest bit is the top row or the left column.
    pub fn drive(&mut self, rows: u16, columns: u16, share: u32) {
        if matches!(self.source, Source::Picture(_)) {
            let idle = Drive { duty: [0; PIXELS], charge: [0; PIXELS] };
            self.source = Source::Driven(Box::new(idle));
            self.at_rest = false;
        }
        let Source::Driven(drive) = &mut self.source else { return };
        let shares: [u32; 16] = std::array::from_fn(|x| {
            if columns & (0x8000 >> x) == 0 { 0 } else { share.min(Self::WHOLE_TICK) }
        });
        let mut rows = rows;
        while rows != 0 {
            let y = 15 - rows.trailing_zeros() as usize;
            rows &= rows - 1;
            for (duty, share) in drive.duty[16 * y..][..16].iter_mut().zip(shares) {
                *duty = (*duty + share).min(Self::WHOLE_TICK);
            }
        }
    }

    /// The picture shown, without its fade. Under drive, the pixels that are at least half dark.
    pub fn picture(&self) -> Picture {
        if let Source::Picture(picture) = self.source {
            return picture;
        }
        let mut picture = Picture::BLANK;
        for index in (0..PIXELS).filter(|&index| self.darkness[index] >= 128) {
            picture.set(index as i32 % 16, index as i32 / 16);
        }
        picture
    }

    /// How dark each pixel looks now, in reading order; 255 is fully dark.
    pub fn darkness(&self) -> &[u8; PIXELS] {
        &self.darkness
    }

    /// How dark each pixel of a picture looks once the crystal has caught up.
    pub fn darkness_of(picture: Picture) -> [u8; PIXELS] {
        std::array::from_fn(|at| 255 * u8::from(picture.get(at as i32 % 16, at as i32 / 16)))
    }

    /// Lets the crystal catch up with the picture at once.
    pub(crate) fn settle(&mut self) {
        while !self.at_rest && matches!(self.source, Source::Picture(_)) {
            self.tick();
        }
    }

    pub(crate) fn tick(&mut self) {
        if self.at_rest {
            return;
        }
        match &mut self.source {
            Source::Picture(picture) => {
                let before = self.darkness;
                let mut wanted = [false; PIXELS];
                picture.dark_pixels().for_each(|(x, y)| wanted[(y * 16 + x) as usize] = true);
                for (darkness, wanted) in self.darkness.iter_mut().zip(wanted) {
                    *darkness = fade(*darkness, wanted);
                }
                self.at_rest = before == self.darkness;
            }
            Source::Driven(drive) => drive.finish_tick(&mut self.darkness),
        }
    }
}

/// A pixel darkens in three ticks and clears in eight.
fn fade(darkness: u8, wanted: bool) -> u8 {
    if wanted {
        darkness.saturating_add((255 - darkness) / 2).saturating_add(20)
    } else {
        (darkness - darkness / 4).saturating_sub(8)
    }
}

impl Drive {
    /// Charge follows duty with a lag and saturates at 4%. A steady 3% is fully dark, which is
    /// what lets a program light one row at a time.
    fn finish_tick(&mut self, darkness: &mut [u8; PIXELS]) {
        for ((duty, charge), darkness) in self.duty.iter_mut().zip(&mut self.charge).zip(darkness) {
            *charge = ((3 * *charge + std::mem::take(duty)) / 4).min(Lcd::WHOLE_TICK / 25);
            *darkness = (2125 * *charge / (Lcd::WHOLE_TICK / 4)).min(255) as u8;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ticks_until(lcd: &mut Lcd, darkness: u8) -> Option<usize> {
        (1..100).find(|_| {
            lcd.tick();
            lcd.darkness()[0] == darkness
        })
    }

    #[test]
    fn a_pixel_clears_more_slowly_than_it_darkens_but_the_picture_is_instant() {
        let mut lcd = Lcd::default();
        lcd.show(Picture::BLACK);
        assert_eq!(lcd.picture(), Picture::BLACK);
        assert_eq!(ticks_until(&mut lcd, 255), Some(3));
        lcd.show(Picture::BLANK);
        assert_eq!(lcd.picture(), Picture::BLANK);
        assert_eq!(ticks_until(&mut lcd, 0), Some(8));
    }

    #[test]
    fn darkness_follows_the_time_a_pixel_is_driven() {
        let mut lcd = Lcd::default();
        for _ in 0..60 {
            lcd.drive(0x8000, 0x4001, Lcd::WHOLE_TICK / 16);
            lcd.drive(0x0001, 0x8000, Lcd::WHOLE_TICK / 100);
            lcd.tick();
        }
        assert_eq!(lcd.picture().dark_pixels().collect::<Vec<_>>(), [(1, 0), (15, 0)]);
        assert!(lcd.darkness()[240].abs_diff(85) <= 1, "1% of 8500");
        (0..30).for_each(|_| lcd.tick());
        assert_eq!(lcd.darkness(), &[0; PIXELS]);
    }
}
