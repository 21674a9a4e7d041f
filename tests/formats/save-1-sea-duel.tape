# Version 1 of the save format. These files never change.
load save-1-sea-duel.save
expect fact phase handover
press GO
expect led "001616"
expect fact segment 2
expect fact ship.x 8
expect fact sub.x 5
