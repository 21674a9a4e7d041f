# Version 1 of the save format, after a resignation. These files never change.
load save-1-resigned.save
expect over
expect fact resigned south
