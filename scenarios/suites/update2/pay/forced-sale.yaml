title: A player who is short sells upgrades until they can pay
topic: pay
rules: {starting_cash: 430}
board: county
players: [Hope, Ivor]
moves:
  - Hope: roll to Hay Farm, buy
  - Ivor: roll to County Line
  - Hope: upgrade Hay Farm x3, roll to Road Tax, sell Hay Farm x2
expect:
  cash: {Hope: 10}  # 430 - 100 - 3 * 60 + 2 * 30 - 200
  upgrades: {Hay Farm: h}
