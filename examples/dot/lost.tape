cartridge lost.asm
break again + 2
until fact halted yes
wait 10
