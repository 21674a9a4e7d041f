cartridge sector
