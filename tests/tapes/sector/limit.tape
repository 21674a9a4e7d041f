cartridge sector
set limit=2
press MOVE NEXT MOVE
expect fact result none
press NEXT
expect over
expect fact result draw
press EVASIVE RANGE
expect fact result none
expect led "103525"
