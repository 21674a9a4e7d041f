cartridge sector
seed 5
set players=human,cpu5,cpu7,cpu3 plotting=deduced
press RANGE FASTER*9 MOVE RANGE NEXT
until ready
press RANGE LEFT SLOWER
wait 20
