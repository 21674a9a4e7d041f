# A Captain with a computer crew, on a map from a file.
cartridge captain-sonar
seed 1
set map=pool.txt
decide red-captain start-j1
press NORTH*3 WEST*9 GO
expect fact blue.at A1
until ready

# The key of an empty gauge is the standing order, and a move is one key.
press SONAR
decide blue-mate charge-sonar
decide blue-engineer cross-s2
decide red-captain head-w
decide red-mate charge-torpedo
decide red-engineer cross-w1
decide red-captain end
press SOUTH SOUTH
decide blue-mate charge-sonar
decide blue-engineer cross-s6
decide red-captain head-w
decide red-mate charge-torpedo
decide red-engineer cross-w5
decide red-captain end
until ready
expect fact blue.sonar 2
expect led "00 A 3"
press WEST
expect fact blue.at A3

# The turn waits for a system that has just become ready, and explains it.
press SOUTH
decide blue-mate charge-sonar
decide blue-engineer cross-s5
until ready
expect fact phase systems
show
press GO
decide red-captain head-s
decide red-mate charge-torpedo
decide red-engineer cross-s3
decide red-captain end
press EAST
decide blue-mate charge-torpedo
decide blue-engineer cross-e2
decide red-captain head-w
decide red-mate charge-drone
decide red-engineer cross-w3
decide red-captain end
until ready
expect fact phase helm

# After that it has to be called for.
press SONAR EAST
decide blue-mate charge-torpedo
decide blue-engineer cross-e4
until ready
expect fact choice sonar
press GO
decide red-captain answer-column-g-sector-1
decide red-captain head-s
decide red-mate charge-mine
decide red-engineer cross-s1
decide red-captain end
until ready
expect fact blue.sonar 0
