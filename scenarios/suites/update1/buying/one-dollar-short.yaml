title: A player who is one dollar short is told so, and is not asked
topic: buying
rules: {starting_cash: 349}
board: desert
players: [Walt, Xena]
moves:
  - Walt: roll to Salt Flat, buy
  - Xena: roll to Oasis
  - Walt: roll to Red Dune
expect:
  # 349 - 100
  prints: Walt, you don't have enough money to afford Red Dune. Red Dune costs $250 but you only have $249
  owners: {Red Dune: none}
