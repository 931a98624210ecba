title: Upgrading and selling between rolls neither lose the reroll nor start the count again
topic: doubles
rules: {max_rerolls: 1}
board: desert
players: [Hari, Ilse]
moves:
  - Hari: roll double to Salt Flat, buy
  - Hari: upgrade Salt Flat, sell Salt Flat, roll double to Oasis
expect:
  cash: {Hari: 1380}  # 1500 - 100 - 40 + 20
  next: Ilse
