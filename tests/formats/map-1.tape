# A map from a file. This file never changes.
cartridge captain-sonar
set map=map-1.txt
expect fact red.places 22
