# Version 1 of the save format. These files never change.
load save-1-sector.save
expect led "154030"
expect fact ship2.e 33
expect fact sub.n 36
expect fact sub.e 64
expect fact plot.points 35
