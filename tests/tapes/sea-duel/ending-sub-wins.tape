# Six hits win for the sub too.
# With this seed the ship hits by firing north, and the sub by firing south.
cartridge sea-duel
seed 3
set players=human,human

press GO
press FIRE-N*1 GO GO
press GO
press FIRE-S*2 GO FIRE-S*2 GO
press GO GO
press GO
press FIRE-S*2 GO GO
expect over
expect fact result sub
expect fact score.ship 1
expect fact score.sub 6
