//! What the settings do to the LCD: no fade, or no flashing. The cartridge never knows.

use fathom_machine::{Lcd, Outputs};

/// How much the whole LCD may change in a tick, in steps of darkness. Four pixels can still turn
/// right over, but the whole glass takes about a second, so it cannot flash three times in one.
const GENTLE: u32 = 4 * 255;

#[derive(Default)]
pub struct LcdFilter {
    shown: Option<[u8; 256]>,
}

impl LcdFilter {
    /// Call once a tick.
    pub fn soften(&mut self, outputs: &mut Outputs, fades: bool, reduces_flashing: bool) {
        if !fades {
            outputs.darkness = Lcd::darkness_of(outputs.picture);
        }
        if let Some(shown) = self.shown.filter(|_| reduces_flashing) {
            let change: u32 = shown
                .iter()
                .zip(outputs.darkness)
                .map(|(old, new)| u32::from(old.abs_diff(new)))
                .sum();
            for (new, old) in outputs.darkness.iter_mut().zip(shown).filter(|_| change > GENTLE) {
                let step = (u32::from(old.abs_diff(*new)) * GENTLE).div_ceil(change) as u8;
                *new = if *new > old { old + step } else { old - step };
            }
        }
        self.shown = Some(outputs.darkness);
    }
}

#[cfg(test)]
mod tests {
    use fathom_machine::{LedPanel, Picture, Sheet};

    use super::*;

    fn shown(filter: &mut LcdFilter, picture: Picture) -> [u8; 256] {
        let mut outputs = Outputs::still(picture, LedPanel::default(), Sheet::default());
        filter.soften(&mut outputs, true, true);
        outputs.darkness
    }

    #[test]
    fn a_flashing_screen_barely_stirs_but_a_ball_moves_at_once() {
        let mut filter = LcdFilter::default();
        let flashes = (0..120).map(|tick| [Picture::BLANK, Picture::BLACK][tick / 10 % 2]);
        let darkest = flashes.map(|picture| shown(&mut filter, picture)[0]).max();
        assert_eq!(darkest, Some(40), "ten ticks at four steps each");
        let mut filter = LcdFilter::default();
        shown(&mut filter, Picture::from_art(&["#."]));
        assert_eq!(shown(&mut filter, Picture::from_art(&[".#"]))[..2], [0, 255]);
    }
}
