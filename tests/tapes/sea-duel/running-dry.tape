# Running out flashes the score with a 0 at FUEL or AMMO. A key that cannot be paid for does the same,
# and opens no segment.
cartridge sea-duel
seed 2
set players=human,human
set skill=12

press GO
press MOVE-E MOVE-W FIRE-E*2 MOVE-E MOVE-W FIRE-E*2 GO
press GO
press GO GO
press MOVE-E MOVE-W FIRE-E*2 MOVE-E MOVE-W FIRE-E*2 GO
press GO
press GO GO
press MOVE-E MOVE-W FIRE-E*2 FIRE-E GO
press GO
press GO GO
press MOVE-E MOVE-W
wait 0.3s
expect lcd
................
................
................
...###.....###..
...#.#.....#.#..
...#.#.....#.#..
...#.#.....#.#..
...###.....###..
................
...........###..
...........#.#..
...........#.#..
...........#.#..
...........###..
................
................
press FIRE-E MOVE-N
expect lcd
................
................
................
...###.....###..
...#.#.....#.#..
...#.#.....#.#..
...#.#.....#.#..
...###.....###..
................
...###.....###..
...#.#.....#.#..
...#.#.....#.#..
...#.#.....#.#..
...###.....###..
................
................
press FIRE-N*2
expect fact segment 1
expect led "000000"
press GO GO
press GO
press GO GO
expect fact ship.x 9
expect fact ship.y 9
expect fact fuel.ship 0
expect fact ammo.ship 0
expect fact result none
