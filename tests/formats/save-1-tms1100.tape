# Version 1 of the save format. These files never change.
load save-1-tms1100.save
wait 60
expect fact clocks 1183326
expect fact pc 279
expect fact a 10
