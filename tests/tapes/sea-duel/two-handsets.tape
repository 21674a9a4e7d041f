# A whole game on a handset each. Orders are entered at the same time, and nothing is handed over.
# With this seed the ship hits by firing north, and the sub by firing south.
cartridge sea-duel
seed 3
set players=human,human
set handset.sub=2

press GO
press FIRE-N*2 MOVE-E
expect led "001617"

handset 2
expect fact turn sub
expect lcd
............#...
................
................
................
#...............
#...............
......#.........
......###.......
................
................
................
................
................
................
................
................
expect led "001818"
press FIRE-S GO GO
expect fact phase waiting

handset 1
press MOVE-W FIRE-N*2 GO
expect fact phase battle
handset 2
expect fact phase battle
expect fact score.ship 4
expect fact score.sub 1
until ready
expect led "411718"
press GO GO

handset 1
expect led "411416"
press FIRE-N*2 GO GO
expect over
expect fact result ship
expect fact score.ship 6
expect fact score.sub 1
handset 2
until ready
show
