# The golden beside it is of version 1. These files never change.
cartridge sea-wall
wait 60
show
