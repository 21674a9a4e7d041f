# Version 1 of the save format. These files never change.
load save-1-sea-wall.save
wait 60
expect fact clocks 11600010
expect fact pc 555
expect fact psw 67
