title: A player with exactly the amount pays it, sells nothing, and plays on with $0
topic: pay
rules: {starting_cash: 360}
board: county
players: [Clay, Dawn]
moves:
  - Clay: roll to Hay Farm, buy
  - Dawn: roll to County Line
  - Clay: upgrade Hay Farm, roll to Road Tax
  - Dawn: roll to County Line
expect:
  cash: {Clay: 0}  # 360 - 100 - 60 - 200
  upgrades: {Hay Farm: h}
  next: Clay
