# The flag, the three styles of play and both skill levels. Only a computer that plays a person
# has endless supplies.
cartridge sea-duel
seed 3
set players=human,cpu7

expect ready
show
press GAME
expect fact player.ship human
expect fact player.sub human
expect fact skill 18
press GAME SKILL
expect fact player.ship cpu7
expect fact player.sub human
expect fact skill 12
show
press GAME
expect fact player.ship human
expect fact player.sub cpu7
press GO
expect fact fuel.ship 12
expect fact ammo.ship 12
expect fact fuel.sub unlimited

# The same by the buttons on the sheet.
power
click two-people
click skill-12
click go
expect fact fuel.ship 12
expect fact fuel.sub 12
click move-n
expect led "??1211"
