title: A player with less cash wins by the worth of a hotel
topic: ending
rules: {turn_limit: 3}
board:
  - {go: Arrivals}
  - {property: Grand Plaza, set: 0, cost: 100, house_cost: 60, rent: 130}
  - {property: Car Park, set: 1}
players: [Otis, Prue]
moves:
  - Otis: roll to Grand Plaza, buy
  - Prue: roll to Grand Plaza
  - Otis: upgrade Grand Plaza x5, roll to Arrivals
expect:
  cash: {Otis: 1230, Prue: 1370}  # 1500 - 100 + 130 - 5 * 60, and 1500 - 130
  winners: [Otis]  # at least 1230 + 100 + 60 = 1390, even without the houses that the hotel replaced
