# Wrong keys in the lesson, which borrows the computers' ships.
cartridge sector
set players=human,cpu5,none,cpu5 scoring=points
press TEACH RANGE LEFT FASTER*7
show
press MOVE
expect led "174225"
expect fact lesson strayed
show
press TEACH
expect fact lesson on
expect fact ship1.n 35
press RIGHT FASTER*5 MOVE RANGE NEXT RANGE AIM FIRE
expect led "21SOS "
press TEACH
expect led "20 11 "
expect fact plot.points 14
expect fact sub.n 36
