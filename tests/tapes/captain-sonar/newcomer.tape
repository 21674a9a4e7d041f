# A Captain with a computer crew, on a map from a file.
cartridge captain-sonar
seed 1
set map=pool.txt
decide red-captain start-j1
press NORTH*3 WEST*9 OK
expect fact blue.at A1
until ready

# The key of an empty gauge is the standing order, and a move is one key.
press SONAR
press SOUTH SOUTH
until ready
expect fact blue.sonar 2
expect led "00 A 3"
press WEST
expect fact blue.at A3

# The turn waits for a system that has just become ready, and explains it.
press SOUTH
until ready
expect fact phase systems
show
press OK
press EAST
until ready
expect fact phase helm

# After that it has to be called for.
press SONAR EAST
until ready
expect fact choice sonar
press OK
until ready
expect fact blue.sonar 0
