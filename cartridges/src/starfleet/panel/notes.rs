//! Each player's crayon marks on the starmap, which are as secret as their orders.

use fathom_machine::sheet::Crayons;
use fathom_machine::{FileFault, Input, Ledger, Seat};

use super::art::CRAYON;
use crate::crayon_box::CrayonBox;

/// In spaces.
const CLOTH_REACH: f32 = 0.5;

#[derive(Clone)]
pub struct Notes([CrayonBox; 4]);

impl Default for Notes {
    fn default() -> Self {
        Self(std::array::from_fn(|_| CrayonBox::new(Crayons::new(0..=15, CLOTH_REACH))))
    }
}

impl Notes {
    pub fn of(&self, side: usize) -> &CrayonBox {
        &self.0[side]
    }

    /// Returns whether the input was for the crayons.
    pub fn take(&mut self, Seat(side): Seat, input: &Input) -> bool {
        self.0[side].take(input, CRAYON)
    }

    pub fn put_tools_away(&mut self) {
        for crayons in &mut self.0 {
            crayons.tool = None;
        }
    }

    pub fn save(&self, ledger: &mut Ledger) {
        for (side, crayons) in self.0.iter().enumerate() {
            let mut part = Ledger::default();
            crayons.save(&mut part);
            ledger.put_part(&part_name(side), part);
        }
    }

    pub fn load(&mut self, saved: &Ledger) -> Result<(), FileFault> {
        for (side, crayons) in self.0.iter_mut().enumerate() {
            crayons.load(&saved.part(&part_name(side)))?;
        }
        Ok(())
    }
}

fn part_name(side: usize) -> String {
    format!("player{}", side + 1)
}
