title: Selling goes on until the cash equals the debt, and no further
topic: forced-sale
rules: {starting_cash: 950}
board: tollway
players: [Yves, Zelda]
moves:
  - Yves: roll to Roadside Inn, buy
  - Zelda: roll to Toll Bridge, buy
  - Yves: upgrade Roadside Inn x4, roll to Toll Bridge, sell Roadside Inn x3
expect:
  prints: [You have $350 but you owe $500, You have $400 but you owe $500, You have $450 but you owe $500]
  cash: {Yves: 0}  # 950 - 200 - 4 * 100 + 3 * 50 - 500
  upgrades: {Roadside Inn: h}
