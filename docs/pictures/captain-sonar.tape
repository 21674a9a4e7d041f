fathom-tape 1
cartridge captain-sonar
seed 0
set players=human,cpu6

decide red-captain start-c6
wait 14
press EAST
wait 14
press EAST
wait 14
press EAST
wait 14
press NORTH
wait 14
press NORTH
wait 14
press GO
wait 14
wait 14
press SOUTH
decide blue-mate charge-sonar
decide blue-engineer cross-s2
wait 14
decide red-captain head-e
decide red-mate charge-mine
decide red-engineer cross-e5
decide red-captain end
until ready
wait 14
press WEST
decide blue-mate charge-sonar
decide blue-engineer cross-w2
wait 14
decide red-captain head-n
decide red-mate charge-drone
decide red-engineer cross-n1
decide red-captain end
until ready
wait 14
press NORTH
decide blue-mate charge-sonar
decide blue-engineer cross-n1
wait 14
wait 42
press SONAR
wait 14
wait 30
press GO
wait 14
decide red-captain answer-column-d-sector-2
decide red-captain head-w
decide red-mate charge-mine
decide red-engineer cross-w3
decide red-captain end
until ready
wait 14
press NORTH
decide blue-mate charge-torpedo
decide blue-engineer cross-n3
wait 14
decide red-captain head-n
decide red-mate charge-mine
decide red-engineer cross-n4
decide red-captain mine-c3 end
until ready
wait 14
press EAST
decide blue-mate charge-torpedo
decide blue-engineer cross-e2
wait 14
decide red-captain head-e
decide red-mate charge-torpedo
decide red-engineer cross-e1
decide red-captain end
until ready
wait 14
press EAST
decide blue-mate charge-torpedo
decide blue-engineer cross-e1
wait 14
wait 42
press GO
wait 14
decide red-captain head-n
decide red-mate charge-torpedo
decide red-engineer cross-n6
decide red-captain end
until ready
wait 14
press NORTH
decide blue-mate charge-mine
decide blue-engineer cross-n2
wait 14
decide red-captain head-n
decide red-mate charge-torpedo
decide red-engineer cross-n3
decide red-captain end
until ready
wait 14
press NORTH
decide blue-mate charge-mine
decide blue-engineer cross-n1
wait 14
decide red-captain head-n
decide red-mate charge-mine
decide red-engineer cross-n2
decide red-captain end
until ready
wait 14
press WEST
decide blue-mate charge-mine
decide blue-engineer cross-w3
wait 14
wait 42
press MINE
wait 14
press EAST
wait 14
press SOUTH
wait 14
wait 30
press GO
wait 14
decide red-captain head-w
decide red-mate charge-silence
decide red-engineer cross-w5
decide red-captain end
until ready
wait 14
press WEST
decide blue-mate charge-mine
decide blue-engineer cross-w4
wait 14
wait 42
press GO
wait 14
decide red-captain head-w
decide red-mate charge-mine
decide red-engineer cross-w2
decide red-captain end
until ready
wait 14
press WEST
decide blue-mate charge-mine
decide blue-engineer cross-w5
wait 14
wait 42
press GO
wait 14
decide red-captain head-w
decide red-mate charge-mine
decide red-engineer cross-w4
decide red-captain mine-b2 end
until ready
wait 14
press WEST
decide blue-mate charge-mine
decide blue-engineer cross-w1
wait 14
decide red-captain head-s
decide red-mate charge-silence
decide red-engineer cross-s5
decide red-captain end
until ready
wait 14
press SOUTH
decide blue-mate charge-silence
decide blue-engineer cross-s1
wait 14
decide red-captain head-s
decide red-mate charge-sonar
decide red-engineer cross-s2
decide red-captain end
until ready
wait 14
press EAST
decide blue-mate charge-silence
decide blue-engineer cross-e3
wait 14
wait 42
press MINE
wait 14
wait 30
press GO
wait 14
decide red-captain head-s
decide red-mate charge-sonar
decide red-engineer cross-s1
decide red-captain end
until ready
wait 14
press SOUTH
decide blue-mate charge-mine
decide blue-engineer cross-s3
wait 14
decide red-captain head-s
decide red-mate charge-sonar
decide red-engineer cross-s6
decide red-captain torpedo-c7 end
until ready
wait 14
press SOUTH
decide blue-mate charge-mine
decide blue-engineer cross-s1
wait 14
decide red-captain head-s
decide red-mate charge-torpedo
decide red-engineer cross-s3
decide red-captain end
until ready
wait 14
press SOUTH
decide blue-mate charge-silence
decide blue-engineer cross-s2
wait 14
decide red-captain head-e
decide red-mate charge-torpedo
decide red-engineer cross-e2
decide red-captain end
until ready
wait 14
press SOUTH
decide blue-mate charge-silence
decide blue-engineer cross-s6
wait 14
wait 42
press TORPEDO
wait 8
