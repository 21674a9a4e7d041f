# The classic game is drawn at its limit.
# With this seed the ship hits by firing north, and the sub by firing south.
cartridge sea-duel
seed 3
set players=human,human
set limit=3

press GO
press GO GO
press GO
press FIRE-S*1 GO GO
press GO GO
press GO
press GO GO
expect fact result none
press GO GO
press GO
press GO GO
expect over
expect fact result draw
expect fact score.ship 0
expect fact score.sub 1
