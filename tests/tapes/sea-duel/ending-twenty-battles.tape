# With the points ending, the higher score wins after twenty battles. Five GOs pass a battle.
# With this seed the ship hits by firing north, and the sub by firing south.
cartridge sea-duel
seed 3
set players=human,human
set ending=points

press GO
press GO GO
press GO
press FIRE-S*1 GO GO
press GO*90
expect fact battles 19
expect fact result none
press GO*5
expect over
expect fact result sub
expect fact score.ship 0
expect fact score.sub 1
