# Version 1 of the save format. These files never change.
load save-1-starfleet.save
expect fact turn 3
expect fact orders 1
expect fact player1.explored 17
expect fact player2.strength 9
