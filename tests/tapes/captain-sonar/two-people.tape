# A whole game between two people at all eight stations of one handset, by keys alone.
fathom-tape 1
cartridge captain-sonar
seed 3
set players=human,human stations=all pause=always

press EAST EAST EAST NORTH NORTH
press OK
press OK
press WEST SOUTH SOUTH
press OK
press OK
press SOUTH
decide blue-mate charge-sonar
press SONAR
press SOUTH
decide blue-engineer cross-s2
press OK
press OK
press SOUTH
decide red-mate charge-sonar
press SONAR
press SOUTH
decide red-engineer cross-s2
press OK
press OK
press WEST
decide blue-mate charge-sonar
press SONAR
press SOUTH
decide blue-engineer cross-w2
press OK
press OK
press EAST
decide red-mate charge-sonar
press SONAR
press SOUTH
decide red-engineer cross-e2
press OK
press OK
press NORTH
decide blue-mate charge-sonar
press SONAR
decide blue-engineer cross-n1
press OK
press SONAR
press OK
press OK
press SOUTH
press SOUTH
press SOUTH
press SOUTH
press SOUTH
press SOUTH
press SOUTH
press SOUTH
press SOUTH
press SOUTH
press SOUTH
press SOUTH
press SOUTH
press SOUTH
press SOUTH
press SOUTH
press SOUTH
press SOUTH
press SOUTH
press SOUTH
press SOUTH
press SOUTH
press SOUTH
press SOUTH
press SOUTH
press SOUTH
press SOUTH
press SOUTH
press SOUTH
press SOUTH
press SOUTH
press SOUTH
press SOUTH
press SOUTH
press SOUTH
press OK
press OK
press OK
press NORTH
decide red-mate charge-sonar
press SONAR
decide red-engineer cross-n1
press OK
press SONAR
press OK
press OK
press SOUTH
press SOUTH
press SOUTH
press SOUTH
press SOUTH
press SOUTH
press SOUTH
press SOUTH
press SOUTH
press SOUTH
press SOUTH
press SOUTH
press SOUTH
press SOUTH
press SOUTH
press SOUTH
press SOUTH
press SOUTH
press SOUTH
press SOUTH
press SOUTH
press SOUTH
press SOUTH
press SOUTH
press SOUTH
press SOUTH
press SOUTH
press SOUTH
press SOUTH
press SOUTH
press SOUTH
press SOUTH
press SOUTH
press SOUTH
press OK
press OK
press OK
press NORTH
decide blue-mate charge-torpedo
press TORPEDO
press SOUTH
decide blue-engineer cross-n3
press OK
press OK
press NORTH
decide red-mate charge-torpedo
press TORPEDO
press SOUTH
decide red-engineer cross-n3
press OK
press OK
press EAST
decide blue-mate charge-torpedo
press TORPEDO
press SOUTH
decide blue-engineer cross-e2
press OK
press OK
press EAST
decide red-mate charge-torpedo
press TORPEDO
decide red-engineer cross-e1
press OK
press OK
press EAST
decide blue-mate charge-torpedo
press TORPEDO
decide blue-engineer cross-e1
press OK
press OK
press OK
press NORTH
decide red-mate charge-torpedo
press TORPEDO
decide red-engineer cross-n2
press OK
press OK
press OK
press NORTH
decide blue-mate charge-mine
press MINE
decide blue-engineer cross-n2
press OK
press OK
press OK
press WEST
decide red-mate charge-mine
press MINE
press SOUTH
decide red-engineer cross-w2
press OK
press OK
press OK
press NORTH
decide blue-mate charge-mine
press MINE
press SOUTH
press SOUTH
press SOUTH
decide blue-engineer cross-n4
press OK
press OK
press OK
press WEST
decide red-mate charge-mine
press MINE
press SOUTH
decide red-engineer cross-w3
press OK
press OK
press OK
press WEST
decide blue-mate charge-mine
press MINE
press SOUTH
decide blue-engineer cross-w3
press OK
press MINE
press EAST SOUTH
press OK
press OK
press NORTH
decide red-mate charge-mine
press MINE
decide red-engineer cross-n1
press OK
press MINE
press OK
press OK
press WEST
decide blue-mate charge-mine
press MINE
press SOUTH
decide blue-engineer cross-w4
press OK
press OK
press OK
press EAST
decide red-mate charge-mine
press MINE
decide red-engineer cross-e1
press OK
press OK
press OK
press WEST
decide blue-mate charge-mine
press MINE
press SOUTH
decide blue-engineer cross-w5
press OK
press TORPEDO
press EAST EAST EAST EAST SOUTH SOUTH SOUTH SOUTH
press OK
press OK
press OK
press EAST
decide red-mate charge-mine
press MINE
press SOUTH
press SOUTH
decide red-engineer cross-e5
press OK
press TORPEDO
press OK
press OK
press OK
press SOUTH
decide blue-mate charge-torpedo
press TORPEDO
decide blue-engineer cross-s1
press OK
press OK
press OK
press EAST
decide red-mate charge-torpedo
press TORPEDO
press SOUTH
decide red-engineer cross-e4
press OK
press OK
press OK
press SOUTH
decide blue-mate charge-torpedo
press TORPEDO
decide blue-engineer cross-s3
press OK
press OK
press OK
press SOUTH
decide red-mate charge-torpedo
press TORPEDO
decide red-engineer cross-s1
press OK
press OK
press OK
press SOUTH
decide blue-mate charge-torpedo
press TORPEDO
press SOUTH
decide blue-engineer cross-s2
press OK
press TORPEDO
press EAST EAST SOUTH SOUTH SOUTH SOUTH SOUTH
press OK
press OK
press OK
press SOUTH
decide red-mate charge-torpedo
press TORPEDO
press SOUTH
press SOUTH
decide red-engineer cross-s5
press OK
press TORPEDO
press WEST SOUTH
press OK
expect over
expect fact result red
