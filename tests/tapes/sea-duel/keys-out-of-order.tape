# A key that no longer fits the 1st segment opens the 2nd. There, it is refused.
cartridge sea-duel
seed 2
set players=human,human

press GO
press MOVE-E*2
expect fact segment 1
press MOVE-N
expect fact segment 2
press MOVE-N*3
expect led "001814"
show

press CLEAR FIRE-N*3
expect fact segment 2
press FIRE-N*3
expect led "001418"

press CLEAR FIRE-N MOVE-S
expect fact segment 2
press FIRE-N MOVE-S
expect led "001617"
