title: The properties of a player who leaves become unowned, and can be bought again
topic: bankruptcy
board: campus
players: [Fia, Glen, Hugh]
moves:
  - Fia: roll to Art Studio, buy
  - Glen: roll to Music Hall, buy
  - Hugh: roll to Main Quad
  - Fia: roll to Chem Lab, buy
  - Glen: roll to Main Quad
  - Hugh: roll to Main Quad
  - Fia: leave
  - Glen: roll to Chem Lab, buy
expect:
  owners: {Art Studio: none, Music Hall: Glen, Chem Lab: Glen}
  cash: {Glen: 1250, Hugh: 1500}  # 1500 - 110 - 140
