cartridge sea-duel
