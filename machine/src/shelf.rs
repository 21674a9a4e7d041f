//! The cartridges on offer.

use std::sync::Arc;

use crate::{CartridgeSpec, UnknownName};

/// Cartridges in the order they are shown.
#[derive(Clone, Default)]
pub struct Shelf(Vec<Arc<CartridgeSpec>>);

impl Shelf {
    /// Adds a cartridge.
    pub fn with(mut self, cartridge: CartridgeSpec) -> Self {
        self.0.push(Arc::new(cartridge));
        self
    }

    /// Adds a cartridge, in place of any that has its name.
    pub fn with_in_place(mut self, cartridge: CartridgeSpec) -> Self {
        match self.0.iter_mut().find(|old| old.name.eq_ignore_ascii_case(&cartridge.name)) {
            Some(old) => *old = Arc::new(cartridge),
            None => self.0.push(Arc::new(cartridge)),
        }
        self
    }

    /// Every cartridge.
    pub fn cartridges(&self) -> &[Arc<CartridgeSpec>] {
        &self.0
    }

    /// The cartridge with this name, in any letter case.
    pub fn find(&self, name: &str) -> Result<&Arc<CartridgeSpec>, UnknownName> {
        UnknownName::look_up("cartridge", name, self.0.iter().map(|spec| (&spec.name, spec)))
    }
}
