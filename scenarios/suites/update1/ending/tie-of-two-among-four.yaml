title: Houses count at the house cost, and a tie skips those who are poorer or out
topic: ending
rules: {turn_limit: 6}
board:
  - {go: Reception}
  - {property: Sea View, set: 0, cost: 100, house_cost: 40, hotel_cost: 150, rent: 10}
  - {property: Hill View, set: 1, cost: 120, rent: 10}
players: [Dara, Ewan, Freya, Gino]
moves:
  - Dara: leave
  - Ewan: roll to Sea View, buy
  - Freya: roll to Sea View
  - Gino: roll to Hill View, buy
  - Ewan: upgrade Sea View x2, roll to Reception
  - Freya: roll to Hill View
expect:
  winners: [Ewan, Gino]  # 1330 + 100 + 2 * 40 = 1510 = 1390 + 120, against 1480
