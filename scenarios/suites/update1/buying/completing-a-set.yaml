title: The offer for the last property of a set still quotes the base rent
topic: buying
rules: {set_multiplier: 3}
board: orchard
players: [Arlo, Bess]
moves:
  - Arlo: roll to Apple Row, buy
  - Bess: roll to Gate
  - Arlo: roll to Pear Walk, buy
expect:
  prints: Rent on Pear Walk is $9
  cash: {Arlo: 1280}  # 1500 - 100 - 120
