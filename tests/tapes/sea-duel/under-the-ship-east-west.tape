# The sub under a ship centred on (7,7). Both fire every way from each place.
# Only a torpedo along the rest of the hull hits.
cartridge sea-duel
seed 3
set players=human,human

press GO

# Under the west end.
press GO GO
press GO
press MOVE-S GO GO
until ready
expect fact sub.x 6
expect fact sub.y 7
expect lcd
...###..........
................
................
................
#...............
#...............
................
......###.......
................
................
................
................
................
................
................
................
press FIRE-N GO GO  GO  FIRE-N GO GO
expect fact score.sub 0
press FIRE-E GO GO  GO  FIRE-E GO GO
expect fact score.sub 1
press FIRE-S GO GO  GO  FIRE-S GO GO
expect fact score.sub 1
press FIRE-W GO GO  GO  FIRE-W GO GO
expect fact score.sub 1

# Under the middle.
press GO GO
press GO
press MOVE-E GO GO
until ready
expect fact sub.x 7
expect fact sub.y 7
press FIRE-N GO GO  GO  FIRE-N GO GO
expect fact score.sub 1
press FIRE-E GO GO  GO  FIRE-E GO GO
expect fact score.sub 2
press FIRE-S GO GO  GO  FIRE-S GO GO
expect fact score.sub 2
press FIRE-W GO GO  GO  FIRE-W GO GO
expect fact score.sub 3

# Under the east end.
press GO GO
press GO
press MOVE-E GO GO
until ready
expect fact sub.x 8
expect fact sub.y 7
press FIRE-N GO GO  GO  FIRE-N GO GO
expect fact score.sub 3
press FIRE-E GO GO  GO  FIRE-E GO GO
expect fact score.sub 3
press FIRE-S GO GO  GO  FIRE-S GO GO
expect fact score.sub 3
press FIRE-W GO GO  GO  FIRE-W GO GO
expect fact score.sub 4

expect fact score.ship 0
