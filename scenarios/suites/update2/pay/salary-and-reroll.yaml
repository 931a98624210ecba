title: The salary of the same roll can pay the amount, and paying keeps the reroll
topic: pay
rules: {starting_cash: 40, max_rerolls: 1}
board:
  - {go: Pay Desk, salary: 200}
  - {pay: Income Tax, amount: 220}
  - {property: Canteen}
players: [Juniper, Kenji]
moves:
  - Juniper: roll 2 2  # past Go, to Income Tax
  - expect: {cash: {Juniper: 20}, next: Juniper}  # 40 + 200 - 220
  - Juniper: roll 2 3  # two laps, ending on Go
expect:
  cash: {Juniper: 420}  # 20 + 2 * 200
  next: Kenji
