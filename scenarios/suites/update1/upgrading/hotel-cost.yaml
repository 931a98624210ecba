title: Houses are listed and charged at the house cost, and a hotel at the hotel cost
topic: upgrading
rules: {starting_cash: 410}
board: resort
players: [Xavi, Yoko]
moves:
  - Xavi: roll to Beach Hut, buy
  - Yoko: roll to Front Desk
  - Xavi: upgrade Beach Hut x4
  - expect: {cash: {Xavi: 150}}  # 410 - 100 - 4 * 40: exactly the hotel cost
  - Xavi: upgrade Beach Hut
  - Xavi: roll to Front Desk
  - Yoko: roll to Front Desk
expect:
  prints: ["0. Beach Hut [$40]", "0. Beach Hut [$150]"]
  cash: {Xavi: 0}
