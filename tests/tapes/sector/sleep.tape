cartridge sector
press AIM
wait 29s
expect fact display awake
wait 1s
expect led "      "
expect lamps -
press RECALL
expect led "103525"
