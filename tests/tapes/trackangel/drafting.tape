# Orders are previewed, refused and taken back.
cartridge trackangel
set players=human,human shading=off
press LEFT LEFT AHEAD AHEAD BACK GO RIGHT
expect fact draft B2,NE
press GO
expect fact phase handover
press GO
pen down chart 3 7
pen down chart 3 0
press GO GO
expect fact north D8,S
expect led "B2123 "
expect lamps NE

press AHEAD RIGHT
expect fact draft C3,E
press PING AHEAD
expect fact draft C3,E
press BACK PING
expect fact draft C3,Ping
show
press BACK TUBE-1
expect led "C3T1A3"
press LEFT
expect fact draft C3,T1A3
press ARM RIGHT
expect fact draft C3,T1A2-FRF
pen down chart 5 2
expect fact draft C3,T3A3
press CLEAR
tap 5 9
expect fact draft B2,NE
tap 5 11
expect fact draft C3,NE
press TUBE-1 GO GO AHEAD*2 GO
until ready
press GO
expect fact south.torpedo C6,N
expect led "C3--- "
press TUBE-2
expect fact draft C3,NE
