# A whole game in real time at all four stations, with a surfacing, by keys alone.
fathom-tape 1
cartridge captain-sonar
seed 5
set players=human,cpu1 stations=all mode=realtime

decide red-captain start-g8
press EAST EAST NORTH NORTH NORTH
press GO
wait 2s
press NORTH
decide blue-mate charge-sonar
press SONAR
decide blue-engineer cross-n1
press GO
decide red-captain head-w
wait 2s
press NORTH
decide blue-mate charge-sonar
press SONAR
press SOUTH
decide blue-engineer cross-n3
press GO
decide red-mate charge-mine
decide red-engineer cross-w2
wait 2s
press EAST
decide blue-mate charge-sonar
press SONAR
press SOUTH
decide blue-engineer cross-e2
press GO
decide red-captain head-s
wait 2s
press SONAR
press GO
decide red-captain answer-column-l-sector-5
until ready
decide red-mate charge-silence
decide red-engineer cross-s4
wait 2s
press SOUTH
decide blue-mate charge-torpedo
press TORPEDO
press SOUTH
decide blue-engineer cross-s2
press GO
wait 2s
press SOUTH
decide blue-mate charge-torpedo
press TORPEDO
decide blue-engineer cross-s1
press GO
decide red-captain head-s
decide red-mate charge-sonar
decide red-engineer cross-s3
wait 2s
press SOUTH
decide blue-mate charge-torpedo
press TORPEDO
decide blue-engineer cross-s3
press GO
wait 2s
press SURFACE
press GO
decide blue-engineer trace
press WEST WEST WEST NORTH WEST WEST SOUTH SOUTH SOUTH SOUTH SOUTH EAST EAST NORTH EAST EAST EAST
decide red-captain head-w
decide blue-mate trace
press EAST EAST NORTH NORTH NORTH NORTH NORTH EAST EAST EAST SOUTH SOUTH EAST EAST SOUTH SOUTH SOUTH
press EAST EAST EAST EAST EAST SOUTH SOUTH SOUTH WEST WEST WEST WEST WEST NORTH
decide blue-radio trace
press EAST EAST EAST SOUTH EAST EAST SOUTH SOUTH SOUTH WEST WEST SOUTH WEST WEST WEST
decide red-mate charge-torpedo
decide red-engineer cross-w3
wait 2s
press WEST
decide blue-mate charge-sonar
press SONAR
press SOUTH
press SOUTH
decide blue-engineer cross-w3
press GO
wait 2s
press NORTH
decide blue-mate charge-mine
press MINE
decide blue-engineer cross-n1
press GO
decide red-captain head-s
decide red-mate charge-torpedo
decide red-engineer cross-s2
wait 2s
press NORTH
decide blue-mate charge-mine
press MINE
press SOUTH
decide blue-engineer cross-n3
press GO
wait 2s
press EAST
decide blue-mate charge-mine
press MINE
decide blue-engineer cross-e1
press GO
decide red-captain head-e
wait 2s
press MINE
press GO
decide red-mate charge-torpedo
decide red-engineer cross-e5
wait 2s
press NORTH
decide blue-mate charge-mine
press MINE
decide blue-engineer cross-n2
press GO
wait 2s
press EAST
decide blue-mate charge-mine
press MINE
decide blue-engineer cross-e1
press GO
decide red-captain head-e
decide red-mate charge-drone
decide red-engineer cross-e3
wait 2s
press EAST
decide blue-mate charge-mine
press MINE
press SOUTH
press SOUTH
press SOUTH
decide blue-engineer cross-e5
press GO
wait 2s
press MINE
press EAST
press GO
wait 2s
press SOUTH
decide blue-mate charge-mine
press MINE
decide blue-engineer cross-s1
press GO
decide red-captain head-n
wait 2s
press EAST
decide blue-mate charge-mine
press MINE
decide blue-engineer cross-e2
press GO
decide red-mate charge-mine
decide red-engineer cross-n2
wait 2s
press SOUTH
decide blue-mate charge-mine
press MINE
decide blue-engineer cross-s2
press GO
decide red-captain head-n
wait 2s
press MINE
press SOUTH SOUTH
press GO
decide red-mate charge-silence
decide red-engineer cross-n1
wait 2s
press EAST
decide blue-mate charge-mine
press MINE
press SOUTH
decide blue-engineer cross-e4
press GO
wait 2s
press TORPEDO
press EAST EAST EAST SOUTH SOUTH SOUTH SOUTH SOUTH
press GO
wait 2s
press NORTH
decide blue-mate charge-torpedo
press TORPEDO
decide blue-engineer cross-n1
press GO
decide red-captain head-e
wait 2s
press EAST
decide blue-mate charge-torpedo
press TORPEDO
press SOUTH
decide blue-engineer cross-e6
press GO
decide red-mate charge-mine
decide red-engineer cross-e2
wait 2s
press NORTH
decide blue-mate charge-torpedo
press TORPEDO
press SOUTH
decide blue-engineer cross-n3
press GO
decide red-captain head-s
wait 2s
press NORTH
decide blue-mate charge-silence
press SILENCE
decide blue-engineer cross-n2
press GO
decide red-mate charge-silence
decide red-engineer cross-s5
wait 2s
press EAST
decide blue-mate charge-silence
press SILENCE
decide blue-engineer cross-e1
press GO
wait 2s
press SOUTH
decide blue-mate charge-silence
press SILENCE
decide blue-engineer cross-s3
press GO
decide red-captain head-e
decide red-mate charge-silence
decide red-engineer cross-e1
wait 2s
press SOUTH
decide blue-mate charge-silence
press SILENCE
decide blue-engineer cross-s1
press GO
wait 2s
press TORPEDO
press SOUTH SOUTH SOUTH SOUTH SOUTH SOUTH SOUTH SOUTH
press GO
wait 2s
press EAST
decide blue-mate charge-torpedo
press TORPEDO
decide blue-engineer cross-e2
press GO
decide red-captain head-e
wait 2s
press NORTH
decide blue-mate charge-torpedo
press TORPEDO
decide blue-engineer cross-n1
press GO
decide red-mate charge-silence
decide red-engineer cross-e4
wait 2s
press NORTH
decide blue-mate charge-torpedo
press TORPEDO
press SOUTH
decide blue-engineer cross-n3
press GO
decide red-captain head-s
wait 2s
press NORTH
decide blue-mate charge-silence
press SILENCE
decide blue-engineer cross-n2
press GO
decide red-mate charge-silence
decide red-engineer cross-s1
wait 2s
press NORTH
decide blue-mate charge-silence
press SILENCE
decide blue-engineer cross-n1
press GO
wait 2s
press WEST
decide blue-mate charge-mine
press MINE
press SOUTH
decide blue-engineer cross-w2
press GO
decide red-captain head-e
decide red-mate charge-sonar
decide red-engineer cross-e2
wait 2s
press SOUTH
decide blue-mate charge-mine
press MINE
decide blue-engineer cross-s2
press GO
wait 2s
press MINE
press GO
wait 2s
press SURFACE
press GO
decide blue-engineer trace
press WEST WEST WEST NORTH WEST WEST SOUTH SOUTH SOUTH SOUTH SOUTH EAST EAST NORTH EAST EAST EAST
decide blue-mate trace
press EAST EAST NORTH NORTH NORTH NORTH NORTH EAST EAST EAST SOUTH SOUTH EAST EAST SOUTH SOUTH SOUTH
decide red-captain head-s
press EAST EAST EAST EAST EAST SOUTH SOUTH SOUTH WEST WEST WEST WEST WEST NORTH
decide blue-radio trace
press EAST EAST EAST SOUTH EAST EAST SOUTH SOUTH SOUTH WEST WEST SOUTH WEST WEST WEST
decide red-mate charge-drone
decide red-engineer cross-s3
wait 2s
press EAST
decide blue-mate charge-mine
press MINE
decide blue-engineer cross-e1
press GO
wait 2s
press SILENCE
press SOUTH SOUTH SOUTH
press GO
decide blue-mate charge-mine
press MINE
decide blue-engineer cross-s1
press GO
wait 2s
press EAST
decide blue-mate charge-mine
press MINE
decide blue-engineer cross-e2
press GO
decide red-captain head-w
wait 2s
press MINE
press EAST SOUTH
press GO
decide red-mate charge-sonar
decide red-engineer cross-w1
wait 2s
press SOUTH
decide blue-mate charge-mine
press MINE
decide blue-engineer cross-s2
press GO
wait 2s
press SOUTH
decide blue-mate charge-mine
press MINE
decide blue-engineer cross-s3
press GO
decide red-captain head-s
decide red-mate charge-drone
decide red-engineer cross-s2
wait 2s
press SOUTH
decide blue-mate charge-mine
press MINE
press SOUTH
press SOUTH
press SOUTH
press SOUTH
decide blue-engineer cross-s5
press GO
wait 2s
press MINE
press SOUTH
press GO
wait 2s
press SOUTH
decide blue-mate charge-mine
press MINE
decide blue-engineer cross-s1
press GO
decide red-captain head-w
wait 2s
press WEST
decide blue-mate charge-mine
press MINE
press SOUTH
press SOUTH
decide blue-engineer cross-w3
press GO
decide red-mate charge-drone
decide red-engineer cross-w3
wait 2s
press SURFACE
press GO
decide blue-engineer trace
press WEST WEST WEST NORTH WEST WEST SOUTH SOUTH SOUTH SOUTH SOUTH EAST EAST NORTH EAST EAST EAST
decide blue-mate trace
press EAST EAST NORTH NORTH NORTH NORTH NORTH EAST EAST EAST SOUTH SOUTH EAST EAST SOUTH SOUTH SOUTH
press EAST EAST EAST EAST EAST SOUTH SOUTH SOUTH WEST WEST WEST WEST WEST NORTH
decide red-captain head-s
decide blue-radio trace
press EAST EAST EAST SOUTH EAST EAST SOUTH SOUTH SOUTH WEST WEST SOUTH WEST WEST WEST
decide red-mate ok
decide red-engineer cross-s6
wait 2s
press WEST
decide blue-mate charge-mine
press MINE
press SOUTH
press SOUTH
press SOUTH
decide blue-engineer cross-w4
press GO
wait 2s
press MINE
press SOUTH SOUTH
press GO
wait 2s
press NORTH
decide blue-mate charge-mine
press MINE
decide blue-engineer cross-n1
press GO
decide red-captain head-s
wait 2s
press WEST
decide blue-mate charge-mine
press MINE
press SOUTH
press SOUTH
decide blue-engineer cross-w3
press GO
decide red-mate ok
decide red-engineer cross-s1
wait 2s
press SOUTH
decide blue-mate charge-mine
press MINE
decide blue-engineer cross-s1
press GO
decide red-captain head-w
wait 2s
press MINE
press EAST EAST SOUTH
press GO
decide red-mate ok
decide red-engineer cross-w4
wait 2s
press WEST
decide blue-mate charge-silence
press SILENCE
press SOUTH
decide blue-engineer cross-w2
press GO
wait 2s
press WEST
decide blue-mate charge-silence
press SILENCE
press SOUTH
decide blue-engineer cross-w5
press GO
decide red-captain head-n
decide red-mate ok
decide red-engineer cross-n5
wait 2s
press WEST
decide blue-mate charge-silence
press SILENCE
press SOUTH
decide blue-engineer cross-w6
press GO
wait 2s
press NORTH
decide blue-mate charge-silence
press SILENCE
press SOUTH
decide blue-engineer cross-n3
press GO
decide red-captain head-w
wait 2s
press NORTH
decide blue-mate charge-silence
press SILENCE
press SOUTH
press SOUTH
press SOUTH
decide blue-engineer cross-n6
press GO
decide red-mate ok
decide red-engineer cross-w5
wait 2s
press EAST
decide blue-mate charge-silence
press SILENCE
decide blue-engineer cross-e1
press GO
decide red-captain head-s
wait 2s
press NORTH
decide blue-mate charge-mine
press MINE
decide blue-engineer cross-n2
press GO
decide red-mate ok
decide red-engineer cross-s1
wait 2s
press NORTH
decide blue-mate charge-mine
press MINE
decide blue-engineer cross-n1
press GO
decide red-captain head-w
wait 2s
press EAST
decide blue-mate charge-mine
press MINE
decide blue-engineer cross-e1
press GO
decide red-mate ok
decide red-engineer cross-w1
wait 2s
press MINE
press EAST EAST
press GO
wait 2s
press SOUTH
decide blue-mate charge-mine
press MINE
decide blue-engineer cross-s2
press GO
decide red-captain head-n
wait 2s
press EAST
decide blue-mate charge-mine
press MINE
decide blue-engineer cross-e2
press GO
decide red-mate ok
decide red-engineer cross-n4
wait 2s
press SOUTH
decide blue-mate charge-mine
press MINE
decide blue-engineer cross-s3
press GO
decide red-captain head-w
wait 2s
press MINE
press GO
decide red-mate ok
decide red-engineer cross-w2
wait 2s
press EAST
decide blue-mate charge-mine
press MINE
decide blue-engineer cross-e2
press GO
wait 2s
press EAST
decide blue-mate charge-mine
press MINE
press SOUTH
decide blue-engineer cross-e4
press GO
decide red-captain head-s
decide red-mate ok
decide red-engineer cross-s2
wait 2s
press EAST
decide blue-mate charge-mine
press MINE
press SOUTH
press SOUTH
decide blue-engineer cross-e6
press GO
wait 2s
press MINE
press EAST SOUTH SOUTH
press GO
wait 2s
press SOUTH
decide blue-mate charge-mine
press MINE
press SOUTH
decide blue-engineer cross-s2
press GO
decide red-captain surface
wait 2s
press SOUTH
decide blue-mate charge-mine
press MINE
decide blue-engineer cross-s1
press GO
wait 2s
press EAST
decide blue-mate charge-mine
press MINE
press SOUTH
decide blue-engineer cross-e5
press GO
decide red-engineer trace
wait 2s
press MINE
press SOUTH SOUTH
press GO
wait 2s
press SOUTH
decide blue-mate charge-mine
press MINE
decide blue-engineer cross-s3
press GO
wait 2s
press SOUTH
decide blue-mate charge-mine
press MINE
press SOUTH
decide blue-engineer cross-s2
press GO
decide red-mate trace
wait 2s
press SOUTH
decide blue-mate charge-mine
press MINE
decide blue-engineer cross-s1
press GO
wait 2s
press MINE
press WEST WEST SOUTH SOUTH
press GO
wait 2s
press SOUTH
decide blue-mate charge-mine
press MINE
press SOUTH
press SOUTH
press SOUTH
decide blue-engineer cross-s6
press GO
wait 2s
press SOUTH
decide blue-mate charge-mine
press MINE
decide blue-engineer cross-s3
press GO
decide red-captain trace
wait 2s
press EAST
decide blue-mate charge-mine
press MINE
decide blue-engineer cross-e2
press GO
wait 2s
press MINE
press WEST WEST SOUTH SOUTH
press GO
wait 2s
press EAST
decide blue-mate charge-mine
press MINE
press SOUTH
decide blue-engineer cross-e3
press GO
wait 2s
press NORTH
decide blue-mate charge-mine
press MINE
decide blue-engineer cross-n2
press GO
decide red-radio trace
wait 2s
press NORTH
decide blue-mate charge-mine
press MINE
decide blue-engineer cross-n3
press GO
decide red-captain head-e
wait 2s
press WEST
decide blue-mate charge-sonar
press SONAR
decide blue-engineer cross-w1
press GO
decide red-mate ok
decide red-engineer cross-e3
wait 2s
press NORTH
decide blue-mate charge-sonar
press SONAR
decide blue-engineer cross-n1
press GO
wait 2s
press EAST
decide blue-mate charge-drone
press DRONE
decide blue-engineer cross-e1
press GO
decide red-captain head-n
decide red-mate ok
decide red-engineer cross-n5
wait 2s
press NORTH
decide blue-mate charge-drone
press DRONE
press SOUTH
decide blue-engineer cross-n3
press GO
wait 2s
press NORTH
decide blue-mate charge-drone
press DRONE
decide blue-engineer cross-n2
press GO
decide red-captain drone-1
wait 2s
press WEST
decide blue-mate charge-drone
press DRONE
press SOUTH
decide blue-engineer cross-w2
press GO
decide red-captain head-w
wait 2s
decide blue-mate ok
press NORTH
decide blue-engineer cross-n1
press GO
decide red-mate charge-drone
decide red-engineer cross-w1
wait 2s
decide blue-mate ok
press EAST
decide blue-engineer cross-e1
press GO
wait 2s
press SURFACE
press GO
decide blue-engineer trace
press WEST WEST WEST NORTH WEST WEST SOUTH SOUTH SOUTH SOUTH SOUTH EAST EAST NORTH EAST EAST EAST
decide red-captain head-n
decide blue-mate trace
press EAST EAST NORTH NORTH NORTH NORTH NORTH EAST EAST EAST SOUTH SOUTH EAST EAST SOUTH SOUTH SOUTH
press EAST EAST EAST EAST EAST SOUTH SOUTH SOUTH WEST WEST WEST WEST WEST NORTH
decide blue-radio trace
press EAST EAST EAST SOUTH EAST EAST SOUTH SOUTH SOUTH WEST WEST SOUTH WEST WEST WEST
decide red-mate charge-drone
decide red-engineer cross-n4
wait 2s
decide blue-mate ok
press SOUTH
decide blue-engineer cross-s1
press GO
wait 2s
press SILENCE
press WEST WEST WEST WEST
press GO
decide blue-mate charge-silence
press SILENCE
press SOUTH
press SOUTH
decide blue-engineer cross-w3
press GO
wait 2s
press SOUTH
decide blue-mate charge-silence
press SILENCE
press SOUTH
press SOUTH
press SOUTH
decide blue-engineer cross-s5
press GO
decide red-captain head-e
wait 2s
press MINE
press SOUTH SOUTH
press GO
decide red-mate charge-drone
decide red-engineer cross-e2
wait 2s
press SOUTH
decide blue-mate charge-silence
press SILENCE
decide blue-engineer cross-s2
press GO
wait 2s
press SOUTH
decide blue-mate charge-mine
press MINE
press SOUTH
press SOUTH
decide blue-engineer cross-s6
press GO
decide red-captain head-n
decide red-mate charge-drone
decide red-engineer cross-n6
wait 2s
press WEST
decide blue-mate charge-mine
press MINE
press SOUTH
decide blue-engineer cross-w2
press GO
wait 2s
press WEST
decide blue-mate charge-mine
press MINE
press SOUTH
decide blue-engineer cross-w4
press GO
decide red-captain head-n
wait 2s
press MINE
press SOUTH SOUTH
press GO
decide red-mate ok
decide red-engineer cross-n2
wait 2s
press NORTH
decide blue-mate charge-mine
press MINE
decide blue-engineer cross-n1
press GO
wait 2s
press WEST
decide blue-mate charge-mine
press MINE
press SOUTH
decide blue-engineer cross-w5
press GO
decide red-captain head-w
decide red-mate ok
decide red-engineer cross-w3
wait 2s
press TORPEDO
press WEST WEST SOUTH SOUTH SOUTH
press GO
wait 2s
press NORTH
decide blue-mate charge-torpedo
press TORPEDO
press SOUTH
decide blue-engineer cross-n3
press GO
decide red-captain head-s
wait 2s
press NORTH
decide blue-mate charge-torpedo
press TORPEDO
press SOUTH
press SOUTH
press SOUTH
decide blue-engineer cross-n6
press GO
decide red-mate ok
decide red-engineer cross-s1
wait 2s
press WEST
decide blue-mate charge-torpedo
press TORPEDO
press SOUTH
decide blue-engineer cross-w6
press GO
decide red-captain head-w
wait 2s
press TORPEDO
press WEST WEST SOUTH SOUTH SOUTH SOUTH SOUTH SOUTH
press GO
expect over
expect fact result blue
