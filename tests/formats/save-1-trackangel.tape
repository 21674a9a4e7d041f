# Version 1 of the save format. These files never change.
load save-1-trackangel.save
expect fact draft NW,T2A3
expect fact north D6,S
expect fact south.damage 1
expect fact fix south
