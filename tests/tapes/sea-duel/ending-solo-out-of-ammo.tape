# A person out of ammo loses to the computer, even when ahead.
# With this seed the ship hits by firing north, and the sub by firing south.
cartridge sea-duel
seed 3
set players=human,cpu1
set skill=12

press GO
decide sub fire-w fire-w go go
press FIRE-N FIRE-W*3 GO
decide sub go go
press FIRE-W*4 GO
until ready
expect fact result none
expect fact ammo.sub unlimited
decide sub go go
press FIRE-W*4 GO
until ready
expect over
expect fact result sub
expect fact score.ship 1
expect fact score.sub 0
