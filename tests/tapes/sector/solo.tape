# Ships 2 and 3 stay in port, are passed over, and still cost a move of the sub each.
cartridge sector
set players=human,none,none,human depth=keys sleep=off
press RIGHT*3 FASTER*9 MOVE
expect led "19COLL"
press NEXT
expect led "402535"
expect fact turns 2
press AIM FASTER*2
wait 40s
expect led "43    "
press SLOWER
expect led "42    "
