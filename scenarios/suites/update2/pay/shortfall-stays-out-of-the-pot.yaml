title: Without the Free Parking rule, a bankrupt player's shortfall is nobody's loss
topic: pay
rules: {starting_cash: 120}
board: county
players: [Mose, Nia, Orin]
moves:
  - Mose: roll to Road Tax
  - Nia: roll to Picnic Spot
expect:
  pot: 0
  cash: {Nia: 120}
