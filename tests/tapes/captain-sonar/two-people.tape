# A whole game between two people at all eight stations of one handset, by keys alone.
fathom-tape 1
cartridge captain-sonar
seed 3
set players=human,human stations=all pause=always

press EAST EAST EAST NORTH NORTH
press GO
press GO
press WEST SOUTH SOUTH
press GO
press GO
press SOUTH
decide blue-mate charge-sonar
press SONAR
press SOUTH
decide blue-engineer cross-s2
press GO
press GO
press SOUTH
decide red-mate charge-sonar
press SONAR
press SOUTH
decide red-engineer cross-s2
press GO
press GO
press WEST
decide blue-mate charge-sonar
press SONAR
press SOUTH
decide blue-engineer cross-w2
press GO
press GO
press EAST
decide red-mate charge-sonar
press SONAR
press SOUTH
decide red-engineer cross-e2
press GO
press GO
press NORTH
decide blue-mate charge-sonar
press SONAR
decide blue-engineer cross-n1
press GO
press SONAR
press GO
press GO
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
press GO
# Blue has nothing left to do, so the handset stays with Red.
expect fact phase helm
press NORTH
decide red-mate charge-sonar
press SONAR
decide red-engineer cross-n1
press GO
press SONAR
press GO
press GO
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
press GO
press GO
press GO
press NORTH
decide blue-mate charge-torpedo
press TORPEDO
press SOUTH
decide blue-engineer cross-n3
press GO
press GO
press NORTH
decide red-mate charge-torpedo
press TORPEDO
press SOUTH
decide red-engineer cross-n3
press GO
press GO
press EAST
decide blue-mate charge-torpedo
press TORPEDO
press SOUTH
decide blue-engineer cross-e2
press GO
press GO
press EAST
decide red-mate charge-torpedo
press TORPEDO
decide red-engineer cross-e1
press GO
press GO
press EAST
decide blue-mate charge-torpedo
press TORPEDO
decide blue-engineer cross-e1
press GO
press GO
press GO
press NORTH
decide red-mate charge-torpedo
press TORPEDO
decide red-engineer cross-n2
press GO
press GO
press GO
press NORTH
decide blue-mate charge-mine
press MINE
decide blue-engineer cross-n2
press GO
press GO
press GO
press WEST
decide red-mate charge-mine
press MINE
press SOUTH
decide red-engineer cross-w2
press GO
press GO
press GO
press NORTH
decide blue-mate charge-mine
press MINE
press SOUTH
press SOUTH
press SOUTH
decide blue-engineer cross-n4
press GO
press GO
press GO
press WEST
decide red-mate charge-mine
press MINE
press SOUTH
decide red-engineer cross-w3
press GO
press GO
press GO
press WEST
decide blue-mate charge-mine
press MINE
press SOUTH
decide blue-engineer cross-w3
press GO
press MINE
press EAST SOUTH
press GO
press GO
press NORTH
decide red-mate charge-mine
press MINE
decide red-engineer cross-n1
press GO
press MINE
press GO
press GO
press WEST
decide blue-mate charge-mine
press MINE
press SOUTH
decide blue-engineer cross-w4
press GO
press GO
press GO
press EAST
decide red-mate charge-mine
press MINE
decide red-engineer cross-e1
press GO
press GO
press GO
press WEST
decide blue-mate charge-mine
press MINE
press SOUTH
decide blue-engineer cross-w5
press GO
press TORPEDO
press EAST EAST EAST EAST SOUTH SOUTH SOUTH SOUTH
press GO
press GO
press GO
press EAST
decide red-mate charge-mine
press MINE
press SOUTH
press SOUTH
decide red-engineer cross-e5
press GO
press TORPEDO
press GO
press GO
press GO
press SOUTH
decide blue-mate charge-torpedo
press TORPEDO
decide blue-engineer cross-s1
press GO
press GO
press GO
press EAST
decide red-mate charge-torpedo
press TORPEDO
press SOUTH
decide red-engineer cross-e4
press GO
press GO
press GO
press SOUTH
decide blue-mate charge-torpedo
press TORPEDO
decide blue-engineer cross-s3
press GO
press GO
press GO
press SOUTH
decide red-mate charge-torpedo
press TORPEDO
decide red-engineer cross-s1
press GO
press GO
press GO
press SOUTH
decide blue-mate charge-torpedo
press TORPEDO
press SOUTH
decide blue-engineer cross-s2
press GO
press TORPEDO
press EAST EAST SOUTH SOUTH SOUTH SOUTH SOUTH
press GO
press GO
press GO
press SOUTH
decide red-mate charge-torpedo
press TORPEDO
press SOUTH
press SOUTH
decide red-engineer cross-s5
press GO
press TORPEDO
press WEST SOUTH
press GO
expect over
expect fact result red
