title: Each house is shown as an h
topic: display
board: desert
players: [Rhea, Sol]
moves:
  - Rhea: roll to Salt Flat, buy
  - Sol: roll to Oasis
  - Rhea: upgrade Salt Flat
  - expect: {upgrades: {Salt Flat: h}}
  - Rhea: upgrade Salt Flat x3
  - Rhea: roll to Oasis
  - Sol: roll to Oasis
expect:
  upgrades: {Salt Flat: hhhh, Red Dune: none}
