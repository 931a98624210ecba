title: The last player in the game wins, though a richer one left
topic: ending
board: desert
players: [Tyra, Ulf]
moves:
  - Tyra: roll to Red Dune, buy
  - Ulf: roll to Red Dune
  - Tyra: upgrade Red Dune, roll to Oasis
  - Ulf: roll to Red Dune  # leaves 1500 - 45 - 150 = 1305
  - Tyra: leave  # with 1500 - 250 - 120 + 195 = 1325
expect:
  winners: [Ulf]
