title: A player who is still short after selling everything goes bankrupt, and loses the reroll
topic: pay
rules: {starting_cash: 400, max_rerolls: 1}
board: customs
players: [Juno, Kris, Lane]
moves:
  - Juno: roll to Warehouse, buy
  - Kris: roll to Border
  - Lane: roll to Border
  - Juno: upgrade Warehouse, roll to Border
  - Kris: roll to Border
  - Lane: roll to Border
  - Juno: roll 2 2, sell Warehouse  # to Import Duty, with 400 - 120 - 80 + 40 = 240
expect:
  out: [Juno]
  next: Kris
