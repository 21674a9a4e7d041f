# Version 1 of the save format, with a turn to redo. These files never change.
load save-1-redo.save
expect fact battles 1
