# Firing by the sights on the chart costs what the keys do.
cartridge sea-duel
press GO
click move-n
click fire-w
expect led "001717"
expect lamps W
click fire-s
expect led "001617"
expect fact segment 1
