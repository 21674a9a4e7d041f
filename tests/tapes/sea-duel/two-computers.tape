# Two computers play to the end unaided, each with limited supplies.
cartridge sea-duel
seed 3
set players=cpu3,random
set ending=points

press GO
expect fact fuel.ship 18
expect fact fuel.sub 18
until over
until ready
expect fact phase over
