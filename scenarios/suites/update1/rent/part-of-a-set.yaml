title: Part of a set charges the base rent, whether the rest is unowned or another player's
topic: rent
rules: {set_multiplier: 3}
board: canal
players: [Cora, Dan, Eve]
moves:
  - Cora: roll to Tow Path, buy
  - Dan: roll to Tow Path
  - Eve: roll to Boat Yard, buy
  - Cora: roll to Iron Bridge, buy
  - Dan: roll to Iron Bridge
expect:
  cash: {Cora: 1370, Dan: 1490, Eve: 1430}  # 1500 - 50 - 90 + 3 + 7; 1500 - 3 - 7; 1500 - 70
