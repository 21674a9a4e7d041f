# Equal scores of six or more are a draw.
# With this seed the ship hits by firing north, and the sub by firing south.
cartridge sea-duel
seed 3
set players=human,human

press GO
press FIRE-N*2 GO FIRE-N*2 GO
press GO
press FIRE-S*2 GO FIRE-S*2 GO
press FIRE-N*2 GO GO
press GO
press FIRE-S*2 GO GO
expect over
expect fact result draw
expect fact score.ship 6
expect fact score.sub 6
