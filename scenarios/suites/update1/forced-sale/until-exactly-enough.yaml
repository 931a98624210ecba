title: Selling goes on until the cash equals the debt, and no further
topic: forced-sale
rules: {starting_cash: 800}
board: turnpike
players: [Yves, Zelda]
moves:
  - Yves: roll to Farm Lane, buy
  - Zelda: roll to Toll Bridge, buy
  - Yves: roll to Mill Road, buy
  - Zelda: roll to Depot
  - Yves: upgrade Farm Lane x4, roll to Toll Bridge, sell Farm Lane x3
expect:
  prints: [You have $440 but you owe $500, You have $460 but you owe $500, You have $480 but you owe $500]
  cash: {Yves: 0}  # 800 - 2 * 100 - 4 * 40 + 3 * 20 - 500
  upgrades: {Farm Lane: h}
