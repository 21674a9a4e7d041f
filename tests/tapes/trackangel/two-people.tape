# A whole game between two people, by keys alone. GO skips each round as it plays out.
fathom-tape 1
cartridge trackangel
seed 4
set players=human,human

press GO LEFT LEFT GO
press GO
press RIGHT RIGHT RIGHT RIGHT GO RIGHT RIGHT GO
press GO
press RIGHT AHEAD
press GO
press GO
press LEFT
press PING
press GO
hold GO
wait 1
release GO
wait 1
press GO
press AHEAD
press TUBE-3
press GO
press GO
press AHEAD
press TUBE-2
press GO
hold GO
wait 1
release GO
wait 1
press GO
press RIGHT RIGHT
press GO
press GO
press AHEAD
press PING
press GO
hold GO
wait 1
release GO
wait 1
press GO
press AHEAD
press TUBE-3
press GO
press GO
press AHEAD
press TUBE-3
press ARM
press GO
expect over
expect fact result north
until fact phase replay
until fact phase over
show
