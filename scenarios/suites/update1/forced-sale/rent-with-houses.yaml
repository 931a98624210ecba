title: The debt is the rent with houses, and only the debtor's upgrades are listed
topic: forced-sale
rules: {starting_cash: 500}
board: desert
players: [Nia, Owen]
moves:
  - Nia: roll to Salt Flat, buy
  - Owen: roll to Red Dune, buy
  - Nia: upgrade Salt Flat x2, roll to Oasis
  - Owen: upgrade Red Dune x2, roll to Salt Flat, sell Red Dune x2
expect:
  prints: You have $10 but you owe $120  # 500 - 250 - 2 * 120, and 60 * 2
  cash: {Nia: 440, Owen: 10}  # 500 - 100 - 2 * 40 + 120, and 10 + 2 * 60 - 120
