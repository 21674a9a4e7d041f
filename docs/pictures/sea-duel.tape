cartridge sea-duel
seed 3
press GO MOVE-E MOVE-N FIRE-W GO MOVE-W
wait 1s
