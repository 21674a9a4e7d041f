# Every statement of version 1 but `show`. This file never changes: it stands for the tapes people have kept.
fathom-tape 1
cartridge sea-duel
seed 3
set players=human,cpu4
set skill=18
set ending=classic
set limit=auto
set unlimited=auto
set speed=normal

wait 55
hold GO
wait 1
release GO
wait 3
decide sub fire-s go move-w go
expect fact ship.x 7
knob 200
tap 3 4
pen down lcd 1 1
pen move lcd 2 1
raw pen up lcd 2 1
handset 1
click move-e
raw click clear
press FIRE-N*2 K6
expect led "00161?"
expect lamps N
press GO
until ready
expect fact score.ship 2
expect fact score.sub 1
expect lcd
...###..........
................
................
................
#...............
#...............
.....#..........
......###.......
................
................
................
................
................
................
................
????????????????
decide sub go go
press FIRE-W*4 GO
wait 1.5s
expect over
power
expect ready
