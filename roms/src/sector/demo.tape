# One chase as ship 1, against three computers.
fathom-tape 1
cartridge sector
seed 12
set players=human,cpu5,cpu6,cpu4 target=1 plotting=deduced

wait 1.5s

press RANGE
wait 1s
press FASTER
wait 8
press FASTER
wait 8
press FASTER
wait 8
press FASTER
wait 8
press FASTER
wait 8
press FASTER
wait 8
press FASTER
wait 8
press FASTER
wait 8
press FASTER
wait 8
wait 20
press MOVE
wait 0.7s
press RANGE
wait 1s
press NEXT
decide ship2 range right faster faster faster faster faster faster faster faster faster move
decide ship2 range next
decide ship3 range faster faster faster faster faster faster faster faster move next
decide ship4 faster faster faster faster faster faster faster faster faster move next
until ready

press RANGE
wait 1s
wait 20
press MOVE
wait 0.7s
press RANGE
wait 1s
press NEXT
decide ship2 left left slower move next
decide ship3 left faster move next
decide ship4 move next
until ready

press RANGE
wait 1s
wait 20
press MOVE
wait 0.7s
press RANGE
wait 1s
press NEXT
decide ship2 left move next
decide ship3 right move next
decide ship4 left slower move next
until ready

press RANGE
wait 1s
press RIGHT
wait 8
press RIGHT
wait 8
press RIGHT
wait 8
wait 20
press MOVE
wait 0.7s
press RANGE
wait 1s
press NEXT
decide ship2 range right right faster move next
decide ship3 left left slower slower move next
decide ship4 left move next
until ready

press RANGE
wait 1s
press RIGHT
wait 8
press RIGHT
wait 8
press RIGHT
wait 8
wait 20
press MOVE
wait 0.7s
press RANGE
wait 1s
press NEXT
decide ship2 move fire-n-3 next
decide ship3 right right slower slower slower slower move fire-n-3 next
decide ship4 left slower slower slower slower slower move next
until ready

press RANGE
wait 1s
press LEFT
wait 8
press LEFT
wait 8
press SLOWER
wait 8
press SLOWER
wait 8
press SLOWER
wait 8
press SLOWER
wait 8
press SLOWER
wait 8
press SLOWER
wait 8
press SLOWER
wait 8
press SLOWER
wait 8
wait 20
press MOVE
wait 0.7s
press RANGE
wait 1s
press AIM
wait 10
press AIM
wait 10
press AIM
wait 10
press AIM
wait 10
press AIM
wait 10
press AIM
wait 10
press AIM
wait 10
until led "11    "
wait 15
press FIRE
wait 4s
