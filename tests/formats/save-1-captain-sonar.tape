# Version 1 of the save format. These files never change.
load save-1-captain-sonar.save
expect fact phase helm
expect fact blue.at A3
expect fact red.at D3
expect fact red.breakdowns w2
expect fact red.places 14
