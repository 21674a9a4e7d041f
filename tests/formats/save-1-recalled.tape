# Version 1 of the save format, with a GO taken back, a note, and a computer in the seat of someone
# who has resigned. These files never change.
load save-1-recalled.save
expect fact phase orders
expect fact orders 1
expect fact player1.ships 0
expect fact turn 1
