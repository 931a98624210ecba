title: A player who goes bankrupt on a double does not roll again
topic: doubles
rules: {max_rerolls: 1, starting_cash: 400}
board: tollway
players: [Liv, Max, Noor]
moves:
  - Liv: roll to Toll Bridge, buy
  - Max: roll double to Toll Bridge
  - Noor: roll double to Depot, roll to Depot
expect:
  out: [Max]
  next: Liv
