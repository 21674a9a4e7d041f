# Version 1 of the save format. These files never change.
load save-1-linked.save
handset 3
expect fact phase place
expect ready
