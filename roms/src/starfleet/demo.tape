# A whole game by mouse, against the computer.
fathom-tape 1
cartridge starfleet
seed 0
set players=human,cpu7

decide player2 build-scout ok
wait 40
click build-scout
wait 9
wait 20
press OK
decide player2 build-cargo build-scout scout-d5-d7 ok
wait 9
wait 40
click build-cargo
wait 9
click build-cargo
wait 9
click build-cargo
wait 9
click build-cargo
wait 9
pen down chart 9 10
wait 9
wait 20
press OK
decide player2 build-cargo build-cargo build-cargo build-cargo cargo-d5-c8 scout-d7-f5 scout-d5-d9
decide player2 ok
wait 9
wait 40
click build-scout
wait 9
pen down chart 9 10
wait 9
pen down chart 9 10
wait 9
pen down chart 9 10
wait 9
press NEXT
pen down chart 7 10
wait 9
wait 20
press OK
decide player2 build-cargo build-cargo build-scout cargo-d5-c8 cargo-d5-c8 cargo-d5-e9 cargo-d5-d10
decide player2 scout-f5-f9 scout-d9-h5 ok
wait 9
wait 40
click build-cargo
wait 9
click build-cargo
wait 9
click build-scout
wait 9
click build-scout
wait 9
click build-cargo
wait 9
pen down chart 6 11
wait 9
pen down chart 5 10
wait 9
pen down chart 13 10
wait 9
wait 20
press OK
decide player2 build-scout build-scout build-cargo build-cargo scout-f9-d11 scout-h5-h9 scout-d5-j5
decide player2 ok
wait 9
wait 40
click build-cargo
wait 9
click build-scout
wait 9
click build-scout
wait 9
click build-cargo
wait 9
click build-cargo
wait 9
pen down chart 15 10
wait 9
press NEXT
pen down chart 3 10
wait 9
pen down chart 7 8
wait 9
pen down chart 13 12
wait 9
pen down chart 13 8
wait 9
wait 20
press OK
wait 9
until ready
decide player2 build-cargo build-cargo scout-d11-d13 scout-h9-l5 scout-j5-h11 scout-d5-d3 scout-d5-h3
decide player2 ok
wait 40
click build-cargo
wait 9
click build-destroyer
wait 9
pen down chart 13 13
wait 9
pen down chart 13 13
wait 9
pen down chart 14 13
wait 9
press NEXT
pen down chart 7 6
wait 9
pen down chart 3 8
wait 9
pen down chart 1 10
wait 9
pen down chart 13 6
wait 9
pen down chart 13 14
wait 9
pen down chart 3 12
wait 9
wait 20
press OK
wait 9
until ready
decide player2 build-cruiser build-cruiser cargo-d5-c2 cargo-d5-c2 cargo-d5-d2 cargo-d5-d2
decide player2 cargo-d5-g3 cargo-d5-g3 scout-d13-n5 scout-l5-h13 scout-h11-d15 scout-d3-l7
decide player2 scout-h3-l3 ok
wait 40
click build-cargo
wait 9
click build-cargo
wait 9
click build-cargo
wait 9
click build-cruiser
wait 9
pen down chart 14 14
wait 9
pen down chart 14 14
wait 9
pen down chart 14 15
wait 9
pen down chart 7 4
wait 9
pen down chart 9 12
wait 9
pen down chart 3 14
wait 9
pen down chart 3 6
wait 9
pen down chart 13 4
wait 9
pen down chart 9 6
wait 9
pen down chart 3 9
wait 9
wait 20
press OK
wait 9
until ready
decide player2 build-cargo build-cargo build-cargo build-cargo build-cargo build-cargo build-destroyer
decide player2 scout-n5-l9 scout-h13-j13 scout-d15-h15 scout-l7-n3 scout-l3-b15 cruiser-d5-j11
decide player2 ok
wait 40
click build-cargo
wait 9
click build-cargo
wait 9
click build-cruiser
wait 9
click build-cruiser
wait 9
pen down chart 4 13
wait 9
press NEXT
pen down chart 5 14
wait 9
pen down chart 1 6
wait 9
pen down chart 7 2
wait 9
pen down chart 1 14
wait 9
pen down chart 9 13
wait 9
pen down chart 13 2
wait 9
pen down chart 4 8
wait 9
pen down chart 2 7
wait 9
wait 20
press OK
wait 9
until ready
decide player2 build-cruiser build-destroyer cargo-d5-l8 cargo-d5-l8 cargo-d5-l8 cargo-d5-o3
decide player2 cargo-d5-o3 cargo-d5-e14 scout-l9-l13 scout-j13-n9 scout-h15-b3 scout-n3-b11
decide player2 scout-b15-h2 cruiser-j11-c8 ok
wait 40
click build-cargo
wait 9
click build-cargo
wait 9
click build-cruiser
wait 9
click build-destroyer
wait 9
pen down chart 8 2
wait 9
pen down chart 8 2
wait 9
pen down chart 14 2
wait 9
pen down chart 14 2
wait 9
pen down chart 5 2
wait 9
pen down chart 11 2
wait 9
pen down chart 10 6
wait 9
pen down chart 9 15
wait 9
pen down chart 4 6
wait 9
pen down chart 1 4
wait 9
pen down chart 6 2
wait 9
pen down chart 9 10
wait 9
wait 20
press OK
wait 9
until ready
decide player2 build-cargo build-cruiser build-destroyer scout-l13-n13 scout-n9-p9 scout-b3-b9
decide player2 scout-b11-h8 scout-h2-l15 destroyer-d5-i3 cargo-e14-d5 cruiser-c8-d5 ok
wait 40
click build-cargo
wait 9
click build-cargo
wait 9
click build-cruiser
wait 9
click build-cruiser
wait 9
click build-destroyer
wait 9
pen down chart 5 0
wait 9
pen down chart 5 0
wait 9
pen down chart 5 0
wait 9
pen down chart 14 2
wait 9
pen down chart 1 2
wait 9
pen down chart 4 2
wait 9
pen down chart 9 2
wait 9
pen down chart 5 0
wait 9
pen down chart 13 0
wait 9
pen down chart 15 6
wait 9
pen down chart 11 10
wait 9
press NEXT
pen down chart 11 7
wait 9
pen down chart 2 7
wait 9
wait 20
press OK
wait 9
until ready
decide player2 build-cruiser build-destroyer scout-n13-o14 scout-p9-n1 scout-b9-l10 scout-h8-d1
decide player2 scout-l15-b5 destroyer-i3-d5 ok
wait 40
click build-cargo
wait 9
click build-cargo
wait 9
click build-destroyer
wait 9
click build-destroyer
wait 9
click build-destroyer
wait 9
click build-battlecruiser
wait 9
pen down chart 15 5
wait 9
pen down chart 15 5
wait 9
pen down chart 6 14
wait 9
pen down chart 0 10
wait 9
pen down chart 15 12
wait 9
pen down chart 1 0
wait 9
pen down chart 9 1
wait 9
pen down chart 15 2
wait 9
pen down chart 3 1
wait 9
pen down chart 14 2
wait 9
pen down chart 2 1
wait 9
pen down chart 6 2
wait 9
pen down chart 8 2
wait 9
wait 20
press OK
decide player2 build-destroyer cargo-d5-p1 scout-o14-e15 scout-n1-p10 scout-l10-o5 scout-d1-o15
decide player2 scout-b5-j2 destroyer-d5-c2 cruiser-d5-l8 destroyer-d5-n14 ok
wait 9
wait 40
click build-battleship
wait 9
pen down chart 3 4
wait 9
pen down chart 3 4
wait 9
pen down chart 3 4
wait 9
pen down chart 3 4
wait 9
pen down chart 3 4
wait 9
pen down chart 3 4
wait 9
pen down chart 3 4
wait 9
pen down chart 3 4
wait 9
pen down chart 3 4
wait 9
pen down chart 3 4
wait 9
pen down chart 3 4
wait 9
pen down chart 3 4
wait 9
pen down chart 3 4
wait 9
pen down chart 3 4
wait 9
pen down chart 3 4
wait 9
pen down chart 3 4
wait 9
pen down chart 3 4
wait 9
pen down chart 3 4
wait 9
pen down chart 3 4
wait 9
pen down chart 3 4
wait 9
pen down chart 3 4
wait 9
wait 20
press OK
wait 9
until ready
wait 4s
