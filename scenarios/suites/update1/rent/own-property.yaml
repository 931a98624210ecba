title: A player pays nothing on their own property, with or without houses
topic: rent
board: turnpike
players: [Hal, Iris]
moves:
  - Hal: roll to Mill Road, buy
  - Iris: roll to Depot
  - Hal: roll to Mill Road
  - Iris: roll to Depot
  - Hal: roll to Farm Lane, buy
  - Iris: roll to Depot
  - Hal: upgrade Mill Road, roll to Mill Road
expect:
  prints: Hal, you landed on Mill Road which you already own
  never_prints: paid
  cash: {Hal: 1260}  # 1500 - 2 * 100 - 40
