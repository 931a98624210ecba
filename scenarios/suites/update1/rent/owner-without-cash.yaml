title: An owner who spent their last dollar on a house collects its rent
topic: rent
rules: {starting_cash: 300}
board: orchard
players: [Leonie, Matteo]
moves:
  - Leonie: roll to Cider Press, buy
  - Matteo: roll to Gate
  - Leonie: upgrade Cider Press, roll to Gate
  - Matteo: roll to Cider Press
expect:
  cash: {Leonie: 70, Matteo: 230}  # 300 - 200 - 100 + 70; 300 - 70
