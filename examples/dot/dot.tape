cartridge dot.asm
wait 3s
break beep
until fact halted yes
expect fact y 8         # The dot has left the last word.
wait 1s
click unbreak-080
press HALT
wait 2s
