# Version 1 of the save format, with a debugger's lines. These files never change.
load save-1-debugger.save
expect fact halted yes
expect fact pc 512
click step-back
expect fact pc 369
press STEP HALT
wait 2
expect fact halted yes
expect fact pc 512
