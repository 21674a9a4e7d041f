//! Where each thing goes in the ROM.

use std::ops::Range;

use fathom_cartridges::image::Chip;
use fathom_cartridges::image::opcodes::PAGE;

pub struct Layout {
    pub chip: Chip,
    /// Of the next byte.
    pub address: usize,
    /// Where code must stop: a TMS1100 does not run on into the next page.
    end: usize,
    is_taken: Vec<bool>,
    /// Whether nothing has been placed or moved yet.
    is_untouched: bool,
    /// Whether something has not fitted since the last move. What follows it is not reported too.
    pub has_overflowed: bool,
}

impl Layout {
    pub fn new(chip: Chip) -> Self {
        let address = chip.first_address();
        Self {
            chip,
            address,
            end: end_after(chip, address),
            is_taken: vec![false; chip.rom_size()],
            is_untouched: true,
            has_overflowed: false,
        }
    }

    fn page_size(&self) -> usize {
        if self.chip == Chip::Tms1100 { PAGE } else { 256 }
    }

    pub fn go_to(&mut self, address: i64) -> Result<(), String> {
        let address = usize::try_from(address).ok().filter(|&at| at < self.chip.rom_size());
        self.address = address.ok_or("that is outside the ROM")?;
        self.end = end_after(self.chip, self.address);
        self.is_untouched = false;
        self.has_overflowed = false;
        Ok(())
    }

    pub fn go_to_page(&mut self, page: i64) -> Result<(), String> {
        self.go_to(page.saturating_mul(self.page_size() as i64))
    }

    /// A TMS1100's pages come in the order 15, 0 to 14, and 16 to 31. Before any code, the next page
    /// is the first.
    pub fn go_to_next_page(&mut self) -> Result<(), String> {
        let page = match self.chip {
            _ if self.is_untouched => self.address / self.page_size(),
            Chip::I8021 => self.address.div_ceil(self.page_size()),
            Chip::Tms1100 => match (self.end - 1) / PAGE {
                15 => 0,
                14 => 16,
                page => page + 1,
            },
        };
        self.go_to_page(page as i64).map_err(|_| "there is no page after this one".into())
    }

    /// Leaves bytes unused up to a multiple of some number.
    pub fn align(&mut self, multiple: i64) -> Result<(), String> {
        let multiple = usize::try_from(multiple).ok().filter(|&multiple| multiple > 0);
        let address =
            self.address.next_multiple_of(multiple.ok_or("ALIGN needs a number above 0")?);
        if address < self.end {
            self.skip(address - self.address)
        } else {
            self.go_to(address as i64)
        }
    }

    /// Leaves some bytes unused.
    pub fn skip(&mut self, bytes: usize) -> Result<(), String> {
        self.is_untouched = false;
        if bytes > self.end - self.address {
            self.has_overflowed = true;
            return Err(match self.chip {
                Chip::Tms1100 => "the page is full; start another with `page`".into(),
                Chip::I8021 => "the ROM is full".into(),
            });
        }
        self.address += bytes;
        Ok(())
    }

    /// Takes the next addresses.
    pub fn take(&mut self, bytes: usize) -> Result<Range<usize>, String> {
        let start = self.address;
        self.skip(bytes)?;
        if let Some(address) = (start..self.address).find(|&address| self.is_taken[address]) {
            self.has_overflowed = true;
            return Err(format!("address ${address:03X} is already in use"));
        }
        self.is_taken[start..self.address].fill(true);
        Ok(start..self.address)
    }
}

fn end_after(chip: Chip, address: usize) -> usize {
    if chip == Chip::Tms1100 { (address / PAGE + 1) * PAGE } else { chip.rom_size() }
}
