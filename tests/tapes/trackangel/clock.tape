# When the clock runs out, the orders stand as they are.
cartridge trackangel
set clock=3 board=9
decide north I9,W
decide north H9,W
press GO GO
until ready
press AHEAD
wait 2s
expect led "D3123?"
expect fact round 0
wait 1s
expect fact round 1
expect fact south D3,N
