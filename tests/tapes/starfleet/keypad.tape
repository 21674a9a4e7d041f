# The shipyard, stacks, NEXT and BACK by keys. One player alone gets the computer.
cartridge starfleet
set players=human system=1
expect fact player2.credits 3
press BUILD DOWN
expect led " 3SC 2"
press SEND SEND
expect led " 1SC 2"
press UP SEND BUILD GO
until ready
expect led " 3CAR1"
press BUILD SEND*3 BACK BUILD GO
until ready
expect fact player1.ships 4
expect fact going 1
press STACK
expect led " 4CAR3"
press STACK
expect led " 4AL 4"
press RIGHT*3 SEND
expect fact orders 0
press LEFT*2 SEND
expect fact orders 4
expect fact hand none
press BACK NEXT
expect led " 4SCO1"
press HOME
expect led " 4H133"
show
press RIGHT SEND GO
until ready
expect fact player1.explored 16
