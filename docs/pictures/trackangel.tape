fathom-tape 1
cartridge trackangel
seed 9
set players=human,cpu6

decide north G8,S
wait 1.2s
press GO
wait 22
press LEFT
wait 22
press LEFT
wait 22
press GO
decide north SW,Ping
wait 22
wait 1.2s
press RIGHT
wait 22
press PING
wait 22
wait 50
press GO
wait 22
until ready
decide north F7,T2A3
wait 1.2s
press RIGHT
wait 22
press PING
wait 22
wait 50
press GO
wait 22
until ready
decide north Ping
wait 1.2s
press AHEAD
wait 22
press PING
wait 22
wait 50
press GO
wait 22
until ready
decide north E6,T1A2-FRF
wait 1.2s
press RIGHT
wait 22
press PING
wait 22
wait 50
press GO
wait 22
until ready
decide north S,Ping
wait 1.2s
press AHEAD
wait 22
press TUBE-1
wait 22
press ARM
wait 22
press ARM
wait 22
wait 8
