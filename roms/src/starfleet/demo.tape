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
press GO
decide player2 build-cargo build-scout build-cargo scout-d5-d7 ok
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
press GO
decide player2 build-cargo build-cargo build-cargo cargo-d5-c8 cargo-d5-c8 scout-d7-f5 scout-d5-d9
decide player2 ok
wait 9
wait 40
click build-scout
wait 9
click build-cargo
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
press GO
decide player2 build-cargo build-cargo build-scout build-cargo cargo-d5-c8 cargo-d5-e9 cargo-d5-d10
decide player2 scout-f5-f9 scout-d9-h5 ok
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
pen down chart 6 11
wait 9
press NEXT
pen down chart 5 10
wait 9
pen down chart 13 10
wait 9
wait 20
press GO
decide player2 build-cargo build-scout build-scout build-cargo build-cargo scout-f9-h9 scout-h5-j5
decide player2 scout-d5-d11 ok
wait 9
wait 40
click build-cargo
wait 9
click build-cargo
wait 9
click build-cargo
wait 9
click build-scout
wait 9
click build-scout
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
press GO
wait 9
until ready
decide player2 build-cruiser scout-h9-d13 scout-j5-l5 scout-d11-h11 scout-d5-d3 scout-d5-j9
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
pen down chart 3 8
wait 9
pen down chart 7 6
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
press GO
wait 9
until ready
decide player2 build-cruiser cargo-d5-c2 cargo-d5-c2 cargo-d5-d2 cargo-d5-d2 cargo-d5-e14 scout-d13-n5
decide player2 scout-l5-h13 scout-h11-l9 scout-d3-d15 scout-j9-l3 ok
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
pen down chart 3 14
wait 9
pen down chart 7 12
wait 9
pen down chart 7 4
wait 9
pen down chart 3 6
wait 9
pen down chart 13 4
wait 9
pen down chart 11 14
wait 9
pen down chart 3 9
wait 9
wait 20
press GO
wait 9
until ready
decide player2 build-cargo build-cargo build-cargo build-cargo build-cargo build-cruiser cargo-d5-l8
decide player2 scout-n5-n9 scout-h13-j13 scout-l9-h3 scout-d15-n3 scout-l3-b13 cruiser-d5-j11
decide player2 ok
wait 40
click build-cargo
wait 9
click build-cargo
wait 9
click build-cargo
wait 9
click build-cruiser
wait 9
click build-destroyer
wait 9
press NEXT
pen down chart 1 6
wait 9
pen down chart 9 6
wait 9
pen down chart 7 2
wait 9
pen down chart 7 13
wait 9
pen down chart 13 2
wait 9
pen down chart 1 14
wait 9
pen down chart 4 8
wait 9
pen down chart 2 7
wait 9
wait 20
press GO
wait 9
until ready
decide player2 build-cargo build-cruiser cargo-d5-g3 cargo-d5-g3 cargo-d5-i3 cargo-d5-i3 cargo-d5-l8
decide player2 scout-n9-l13 scout-j13-b3 scout-h3-j15 scout-n3-n10 scout-b13-b7 cruiser-j11-c8
decide player2 cruiser-d5-g12 ok
wait 40
click build-cruiser
wait 9
click build-cruiser
wait 9
pen down chart 6 2
wait 9
pen down chart 6 2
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
pen down chart 1 4
wait 9
pen down chart 10 6
wait 9
pen down chart 7 15
wait 9
pen down chart 3 5
wait 9
pen down chart 4 13
wait 9
pen down chart 14 14
wait 9
pen down chart 9 10
wait 9
pen down chart 2 7
wait 9
wait 20
press GO
wait 9
until ready
decide player2 build-cargo build-cruiser build-destroyer cargo-d5-l8 scout-l13-n13 scout-b3-g13
decide player2 scout-j15-h1 scout-n10-n1 scout-b7-o5 cruiser-g12-j11 ok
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
pen down chart 6 2
wait 9
pen down chart 1 2
wait 9
pen down chart 8 2
wait 9
pen down chart 4 1
wait 9
pen down chart 14 6
wait 9
pen down chart 13 0
wait 9
pen down chart 0 10
wait 9
pen down chart 11 7
wait 9
pen down chart 6 11
wait 9
pen down chart 9 10
wait 9
pen down chart 5 0
wait 9
pen down chart 2 7
wait 9
wait 20
press GO
wait 9
until ready
decide player2 build-cargo build-cargo build-cargo build-destroyer cargo-d5-p6 scout-n13-n15
decide player2 scout-g13-o7 scout-h1-d2 scout-n1-b9 scout-o5-b15 destroyer-d5-l8 cruiser-c8-n14
decide player2 ok
wait 40
click build-cargo
wait 9
click build-cargo
wait 9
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
press GO
wait 9
until ready
wait 4s
