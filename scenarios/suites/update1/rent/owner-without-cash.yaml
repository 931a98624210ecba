title: An owner who spent their last dollar on a house collects its rent
topic: rent
rules: {starting_cash: 270}
board: orchard
players: [Leonie, Matteo]
moves:
  - Leonie: roll to Apple Row, buy
  - Matteo: roll to Gate
  - Leonie: roll to Pear Walk, buy
  - Matteo: roll to Gate
  - Leonie: upgrade Apple Row, roll to Gate
  - Matteo: roll to Apple Row
expect:
  cash: {Leonie: 20, Matteo: 250}  # 270 - 100 - 120 - 50 + 20; 270 - 20
