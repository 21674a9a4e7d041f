# What is locked when.
cartridge sector
seed 1
expect led "103525"
expect lamps NE
press SLOWER NEXT FIRE TEACH
expect led "103525"
expect fact lesson off
press FASTER*12 RIGHT*9
expect led "193525"
expect lamps E
press MOVE MOVE LEFT SLOWER
expect led "193534"
expect lamps E
press NEXT MOVE NEXT MOVE NEXT MOVE NEXT
expect fact turn 1
expect led "193534"
expect lamps E

# Aiming leaves the heading alone, and the depth goes round.
press AIM*3
expect led "11    "
expect lamps E
wait 42
expect led "12    "
wait 42
expect led "13    "
wait 42
expect led "11    "
press AIM RECALL
expect lamps E

# A shot before the move: its SOS uses the move up, and there is no second shot.
press AIM FIRE
expect led "11SOS "
press AIM MOVE
expect led "11SOS "
press NEXT
expect fact turn 2

# Ships may sail off the chart.
press RIGHT*5 FASTER*9 MOVE
expect led "293016"
