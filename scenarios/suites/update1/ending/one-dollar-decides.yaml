title: The richest player wins alone by one dollar, though two before them tie
topic: ending
rules: {turn_limit: 4}
board:
  - {go: Bus Depot}
  - {property: Penny Lane, set: 0, cost: 300, rent: 1}
  - {property: Dime Store, set: 0}
players: [Elle, Ford, Gwyn, Hart]
moves:
  - Elle: roll to Bus Depot
  - Ford: roll to Bus Depot
  - Gwyn: roll to Penny Lane, buy
  - Hart: roll to Penny Lane
expect:
  winners: [Gwyn]  # 1201 + 300, against 1500, 1500 and 1499
