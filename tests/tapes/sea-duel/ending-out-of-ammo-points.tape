# With the points ending, the higher score wins when nobody can shoot.
# With this seed the ship hits by firing north, and the sub by firing south.
cartridge sea-duel
seed 3
set players=human,human
set skill=12
set ending=points

press GO
press FIRE-N FIRE-W*3 GO
press GO
press FIRE-W*4 GO
press FIRE-W*4 GO
press GO
press FIRE-W*4 GO
press FIRE-W*4 GO
press GO
press FIRE-W*3 GO
expect fact ammo.ship 0
expect fact ammo.sub 1
expect fact result none

# The ship has nothing to fire, and still takes its turn.
press GO GO
press GO
press FIRE-W GO GO
expect over
expect fact result ship
expect fact score.ship 1
expect fact score.sub 0
