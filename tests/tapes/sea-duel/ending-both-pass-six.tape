# The battle is played out, and the higher score wins, though the ship reached six first.
# With this seed the ship hits by firing north, and the sub by firing south.
cartridge sea-duel
seed 3
set players=human,human

press GO
press FIRE-N*2 GO FIRE-N*2 GO
press GO
press FIRE-S*2 GO FIRE-S*2 GO
press FIRE-N*2 GO FIRE-N*1 GO
press GO
press FIRE-S*2 GO FIRE-S*2 GO
expect over
expect fact result sub
expect fact score.ship 7
expect fact score.sub 8
