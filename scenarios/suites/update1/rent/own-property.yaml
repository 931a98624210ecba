title: A player pays nothing on their own property, with or without houses
topic: rent
board: desert
players: [Hal, Iris]
moves:
  - Hal: roll to Red Dune, buy
  - Iris: roll to Oasis
  - Hal: roll to Red Dune
  - Iris: roll to Oasis
  - Hal: upgrade Red Dune, roll to Red Dune
expect:
  prints: Hal, you landed on Red Dune which you already own
  never_prints: paid
  cash: {Hal: 1130}  # 1500 - 250 - 120
