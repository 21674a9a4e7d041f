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
wait 8
