cartridge sea-wall
wait 20
press SERVE
wait 200
press HALT STEP*9
