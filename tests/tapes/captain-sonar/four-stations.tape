# A whole game in turns at all four stations, by keys alone.
fathom-tape 1
cartridge captain-sonar
seed 4
set players=human,cpu2 stations=all pause=always

decide red-captain start-i7
press EAST EAST EAST NORTH NORTH
press GO
press SOUTH
decide blue-mate charge-sonar
press SONAR
press SOUTH
decide blue-engineer cross-s2
press GO
decide red-captain head-s
decide red-mate charge-sonar
decide red-engineer cross-s5
decide red-captain end
until ready
press WEST
decide blue-mate charge-sonar
press SONAR
press SOUTH
decide blue-engineer cross-w2
press GO
decide red-captain head-s
decide red-mate charge-mine
decide red-engineer cross-s6
decide red-captain end
until ready
press NORTH
decide blue-mate charge-sonar
press SONAR
decide blue-engineer cross-n1
press GO
press SONAR
press GO
decide red-captain answer-column-i-sector-3
decide red-captain head-s
decide red-mate charge-drone
decide red-engineer cross-s3
decide red-captain end
until ready
press NORTH
decide blue-mate charge-torpedo
press TORPEDO
press SOUTH
decide blue-engineer cross-n3
press GO
decide red-captain head-w
decide red-mate charge-sonar
decide red-engineer cross-w2
decide red-captain end
until ready
press EAST
decide blue-mate charge-torpedo
press TORPEDO
decide blue-engineer cross-e1
press GO
decide red-captain head-w
decide red-mate charge-sonar
decide red-engineer cross-w4
decide red-captain end
until ready
press NORTH
decide blue-mate charge-torpedo
press TORPEDO
decide blue-engineer cross-n2
press GO
press GO
decide red-captain head-n
decide red-mate charge-mine
decide red-engineer cross-n5
decide red-captain end
until ready
press NORTH
decide blue-mate charge-mine
press MINE
decide blue-engineer cross-n1
press GO
press GO
decide red-captain head-n
decide red-mate charge-mine
decide red-engineer cross-n4
decide red-captain end
until ready
press WEST
decide blue-mate charge-mine
press MINE
press SOUTH
decide blue-engineer cross-w3
press GO
press GO
decide red-captain head-n
decide red-mate charge-drone
decide red-engineer cross-n6
decide red-captain end
until ready
press WEST
decide blue-mate charge-mine
press MINE
press SOUTH
decide blue-engineer cross-w4
press GO
press MINE
press EAST SOUTH
press GO
decide red-captain head-w
decide red-mate charge-torpedo
decide red-engineer cross-w1
decide red-captain end
until ready
press WEST
decide blue-mate charge-mine
press MINE
press SOUTH
decide blue-engineer cross-w5
press GO
press GO
decide red-captain head-s
decide red-mate charge-torpedo
decide red-engineer cross-s4
decide red-captain end
until ready
press WEST
decide blue-mate charge-mine
press MINE
press SOUTH
decide blue-engineer cross-w6
press GO
press DETONATE
press GO
press GO
decide red-captain head-w
decide red-mate charge-torpedo
decide red-engineer cross-w3
decide red-captain end
until ready
press SOUTH
decide blue-mate charge-mine
press MINE
decide blue-engineer cross-s1
press GO
press MINE
press EAST EAST SOUTH
press GO
decide red-captain head-s
decide red-mate charge-silence
decide red-engineer cross-s2
decide red-captain end
until ready
press SOUTH
decide blue-mate charge-mine
press MINE
decide blue-engineer cross-s3
press GO
decide red-captain head-e
decide red-mate charge-drone
decide red-engineer cross-e2
decide red-captain end
until ready
press EAST
decide blue-mate charge-mine
press MINE
press SOUTH
decide blue-engineer cross-e2
press GO
press GO
decide red-captain head-s
decide red-mate charge-drone
decide red-engineer cross-s1
decide red-captain end
until ready
press EAST
decide blue-mate charge-mine
press MINE
press SOUTH
decide blue-engineer cross-e2
press GO
press MINE
press GO
press GO
decide red-captain surface
until ready
press SOUTH
decide blue-mate charge-mine
press MINE
decide blue-engineer cross-s1
press GO
press GO
press SOUTH
decide blue-mate charge-mine
press MINE
decide blue-engineer cross-s2
press GO
press TORPEDO
press SOUTH SOUTH SOUTH SOUTH SOUTH SOUTH SOUTH SOUTH
press GO
press GO
press SOUTH
decide blue-mate charge-torpedo
press TORPEDO
decide blue-engineer cross-s3
press GO
press GO
decide red-captain head-n
decide red-mate charge-silence
decide red-engineer cross-n4
decide red-captain mine-f8 end
until ready
press EAST
decide blue-mate charge-torpedo
press TORPEDO
decide blue-engineer cross-e1
press GO
press GO
decide red-captain head-e
decide red-mate charge-silence
decide red-engineer cross-e4
decide red-captain torpedo-h7 end
until ready
press SOUTH
decide blue-mate charge-torpedo
press TORPEDO
press SOUTH
decide blue-engineer cross-s2
press GO
press TORPEDO
press WEST SOUTH SOUTH SOUTH SOUTH SOUTH SOUTH
press GO
press GO
decide red-captain head-s
decide red-mate charge-torpedo
decide red-engineer cross-s1
decide red-captain end
until ready
press SOUTH
decide blue-mate charge-torpedo
press TORPEDO
decide blue-engineer cross-s1
press GO
press GO
decide red-captain head-e
decide red-mate charge-torpedo
decide red-engineer cross-e5
decide red-captain end
until ready
press EAST
decide blue-mate charge-torpedo
press TORPEDO
press SOUTH
press SOUTH
decide blue-engineer cross-e4
press GO
press GO
decide red-captain head-e
decide red-mate charge-torpedo
decide red-engineer cross-e1
decide red-captain torpedo-i8 end
until ready
press EAST
decide blue-mate charge-torpedo
press TORPEDO
decide blue-engineer cross-e2
press GO
press TORPEDO
press WEST SOUTH SOUTH SOUTH SOUTH SOUTH SOUTH
press GO
expect over
expect fact result blue
