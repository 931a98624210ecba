title: The salary is paid before the space acts, so it can pay for a property or a rent
topic: movement
rules: {starting_cash: 40}
board:
  - {go: Bank Square, salary: 200}
  - {property: Corn Market, set: 0, cost: 180, rent: 90}
  - {property: Fish Market, set: 0, cost: 190}
players: [Olga, Pete]
moves:
  - Olga: roll 1 3, buy
  - Pete: roll 3 1
expect:
  cash: {Olga: 150, Pete: 150}  # 40 + 200 - 180 + 90, and 40 + 200 - 90
