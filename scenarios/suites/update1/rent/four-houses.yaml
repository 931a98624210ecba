title: Four houses charge eight times the rent for one, and are no hotel yet
topic: rent
board: canal
players: [Omar, Pia]
moves:
  - Omar: roll to Pump House, buy
  - Pia: roll to Lock Gate
  - Omar: upgrade Pump House x4, roll to Lock Gate
  - Pia: roll to Pump House
expect:
  cash: {Omar: 1490, Pia: 1020}  # 1500 - 130 - 4 * 90 + 480, and 1500 - 60 * 8
