title: A bare property keeps the set multiplier beside a hotel, and a player named much like the owner pays it
topic: rent
rules: {set_multiplier: 2}
board: orchard
players: [Joanna, Joan]
moves:
  - Joanna: roll to Apple Row, buy
  - Joan: roll to Gate
  - Joanna: roll to Pear Walk, buy
  - Joan: roll to Gate
  - Joanna: upgrade Apple Row x5, roll to Gate
  - Joan: roll to Pear Walk
expect:
  prints: Joan paid Joanna $18 for landing on Pear Walk  # 2 * 9
  cash: {Joanna: 1048, Joan: 1482}  # 1500 - 100 - 120 - 5 * 50 + 18, and 1500 - 18
