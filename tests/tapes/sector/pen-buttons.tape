cartridge sector
press TEACH FINDER
expect led "113535"
expect lamps NE
expect fact assisted yes
expect fact evasive no
press EVASIVE RECALL
expect fact evasive yes
expect led "103525"
power
expect fact evasive no
expect fact assisted no
