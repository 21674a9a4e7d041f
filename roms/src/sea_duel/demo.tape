# A whole game as the ship, against the computer.
fathom-tape 1
cartridge sea-duel
seed 284
set players=human,cpu3

wait 2s
press GO

decide sub move-s go move-e move-e go
wait 0.8s
press GO
wait 0.4s
press MOVE-E
wait 0.4s
press GO
until ready

decide sub move-e move-e fire-s fire-s go move-e move-s fire-s fire-s go
wait 0.8s
press MOVE-S
wait 0.4s
press GO
wait 0.4s
press MOVE-N
wait 0.4s
press FIRE-N
wait 0.4s
press FIRE-N
wait 0.4s
press GO
until ready

decide sub move-s move-w fire-e fire-e go move-s move-s fire-e fire-e go
wait 0.8s
press FIRE-N
wait 0.4s
press FIRE-N
wait 0.4s
press GO
wait 0.4s
press FIRE-N
wait 0.4s
press FIRE-N
wait 0.4s
press GO
until ready

decide sub move-w move-w fire-e fire-e go move-n fire-e fire-e go
wait 0.8s
press MOVE-E
wait 0.4s
press MOVE-S
wait 0.4s
press FIRE-W
wait 0.4s
press FIRE-W
wait 0.4s
press GO
wait 0.4s
press MOVE-W
wait 0.4s
press FIRE-W
wait 0.4s
press FIRE-W
wait 0.4s
press GO
until ready

decide sub move-e move-e fire-s fire-s go move-n move-e fire-s fire-s go
wait 0.8s
press MOVE-N
wait 0.4s
press MOVE-E
wait 0.4s
press FIRE-W
wait 0.4s
press FIRE-W
wait 0.4s
press GO
wait 0.4s
press MOVE-N
wait 0.4s
press MOVE-N
wait 0.4s
press FIRE-W
wait 0.4s
press FIRE-W
wait 0.4s
press GO
until ready

expect fact result ship
wait 4s
