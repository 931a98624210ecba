title: Landing on Go multiplies the salary, and passing it does not
topic: movement
rules: {go_multiplier: 2}
board:
  - {go: Pay Office, salary: 150}
  - {property: Coal Yard, set: 0}
  - {property: Gas Works, set: 0}
  - {property: Rail Shed, set: 1}
  - {property: Brick Kiln, set: 1}
players: [Kai, Lola]
moves:
  - Kai: roll 1 4
  - Lola: roll 3 4, pass
expect:
  cash: {Kai: 1800, Lola: 1650}  # 1500 + 2 * 150, and 1500 + 150
