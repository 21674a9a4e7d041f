# The rulebook's Teach Mode, key by key. The plot's counts are the rulebook's too.
cartridge sector

press TEACH
expect led "103525"
expect lamps NE
expect fact sub.n 35
expect fact sub.e 35
press RANGE
expect led "10 10 "
expect lamps NE
expect fact plot.points 21
expect fact plot.fixes 168
press RIGHT
expect led "103525"
expect lamps E
press FASTER*5
expect led "153525"
expect lamps E
press MOVE
expect led "153530"
expect lamps E
press RANGE
expect led "15  5 "
expect lamps E
expect fact plot.points 11
expect fact plot.fixes 88

press NEXT
expect led "203025"
expect lamps NE
expect fact sub.n 36
expect fact sub.e 36
expect fact plot.points 36
press RANGE
expect led "20 11 "
expect lamps NE
expect fact plot.points 14
expect fact plot.fixes 33
press RIGHT
expect led "203025"
expect lamps E
press FASTER*9
expect led "293025"
expect lamps E
press MOVE
expect led "293034"
expect lamps E
press RANGE
expect led "29  6 "
expect lamps E
expect fact plot.points 1
expect fact plot.fixes 3

press NEXT
expect led "302530"
expect lamps NE
expect fact sub.n 37
expect fact sub.e 37
press RANGE
expect led "30 12 "
expect lamps NE
expect fact plot.points 1
expect fact plot.fixes 1
press FASTER*9
expect led "392530"
expect lamps NE
press MOVE
expect led "393439"
expect lamps NE
press RANGE
expect led "39  3 "
expect lamps NE

press NEXT
expect led "402535"
expect lamps NE
expect fact sub.n 38
expect fact sub.e 38
press RANGE
expect led "40 13 "
expect lamps NE
press FASTER*7
expect led "472535"
expect lamps NE
press MOVE
expect led "473242"
expect lamps NE
press RANGE
expect led "47  6 "
expect lamps NE

press NEXT
expect led "153530"
expect lamps E
expect fact sub.n 39
expect fact sub.e 39
press RANGE
expect led "15  9 "
expect lamps E
press LEFT
expect led "153530"
expect lamps NE
press FASTER*3
expect led "183530"
expect lamps NE
press MOVE
expect led "184338"
expect lamps NE
press RANGE
expect led "18  4 "
expect lamps NE

press NEXT
expect led "293034"
expect lamps E
expect fact sub.n 40
expect fact sub.e 40
press RANGE
expect led "29 10 "
expect lamps E
press LEFT
expect led "293034"
expect lamps NE
press SLOWER
expect led "283034"
expect lamps NE
press MOVE
expect led "283842"
expect lamps NE
press RANGE
expect led "28 F2 "
expect lamps NE
press AIM
expect led "2?    "
expect lamps N
press AIM*7
expect led "2?    "
expect lamps NW
until led "?2    "
press FIRE
expect led "22OFF1"
expect lamps NW

press NEXT
expect led "393439"
expect lamps NE
expect fact sub.n 41
expect fact sub.e 41
press RANGE
expect led "39  7 "
expect lamps NE
press LEFT
expect led "393439"
expect lamps N
press SLOWER*2
expect led "373439"
expect lamps N
press MOVE
expect led "374139"
expect lamps N
press RANGE
expect led "37 F2 "
expect lamps N
press AIM
expect led "3?    "
expect lamps N
press AIM*6
expect led "3?    "
expect lamps W
until led "?2    "
press FIRE
expect led "32SOS "
expect lamps W
press RECALL
expect led "374846"
expect lamps NE

press NEXT
expect led "473242"
expect lamps NE
expect fact sub.n 42
expect fact sub.e 42
press RANGE
expect led "47 10 "
expect lamps NE
press LEFT
expect led "473242"
expect lamps N
press FASTER*2
expect led "493242"
expect lamps N
press MOVE
expect led "??COLL"
press RECALL
expect led "492951"
expect lamps SE

press NEXT
expect led "184338"
expect lamps NE
expect fact sub.n 43
expect fact sub.e 43
press RANGE
expect led "18  5 "
expect lamps NE
press RIGHT
expect led "184338"
expect lamps E
press SLOWER*3
expect led "154338"
expect lamps E
press MOVE
expect led "154343"
expect lamps E
press RANGE
expect led "15 F0 "
expect lamps E
press AIM
expect led "1?    "
expect lamps N
until led "?1    "
press FIRE
expect led "11SUB "
expect lamps N
expect fact lesson on
expect fact score.ship1 1

# The practice trophy is handed back, and ship 2 begins.
press RANGE
expect led "283842"
expect fact score.ship1 0
expect fact lesson off
