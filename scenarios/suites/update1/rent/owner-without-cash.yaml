title: An owner who spent their last dollar on a house collects its rent
topic: rent
rules: {starting_cash: 240}
board: turnpike
players: [Leonie, Matteo]
moves:
  - Leonie: roll to Farm Lane, buy
  - Matteo: roll to Depot
  - Leonie: roll to Mill Road, buy
  - Matteo: roll to Depot
  - Leonie: upgrade Farm Lane, roll to Depot
  - Matteo: roll to Farm Lane
expect:
  cash: {Leonie: 20, Matteo: 220}  # 240 - 2 * 100 - 40 + 20; 240 - 20
