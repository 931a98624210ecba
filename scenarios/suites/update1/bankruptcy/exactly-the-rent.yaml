title: A player with exactly the rent pays it, and plays on with $0
topic: bankruptcy
rules: {starting_cash: 500}
board: tollway
players: [Ross, Suki]
moves:
  - Ross: roll to Toll Bridge, buy
  - Suki: roll to Toll Bridge
  - Ross: roll to Depot
  - Suki: roll to Depot
expect:
  cash: {Ross: 950, Suki: 0}  # 500 - 50 + 500
  out: []
