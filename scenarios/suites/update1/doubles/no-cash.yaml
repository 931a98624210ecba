title: A double that leaves the player with no cash still earns its reroll
topic: doubles
rules: {max_rerolls: 1, starting_cash: 100}
board: desert
players: [Bastian, Celeste]
moves:
  - Bastian: roll double to Salt Flat, buy
  - expect: {cash: {Bastian: 0}, next: Bastian}  # 100 - 100
  - Bastian: roll to Oasis
expect:
  next: Celeste
  out: []
