title: A house or a hotel that was sold no longer counts, and the dollar lost on it decides the game
topic: ending
rules: {turn_limit: 6, houses_before_hotel: 2}
board:
  - {go: Toy Box}
  - {property: Doll House, set: 0, cost: 70, house_cost: 2}
  - {property: Sand Castle, set: 1, cost: 110, house_cost: 90}
  - {property: Tree House, set: 2, cost: 80, house_cost: 2}
players: [Kaya, Lev, Mio]
moves:
  - Kaya: roll to Doll House, buy
  - Lev: roll to Sand Castle, buy
  - Mio: roll to Tree House, buy
  - Kaya: upgrade Doll House x2, sell Doll House, roll to Toy Box
  - Lev: upgrade Sand Castle x2, roll to Toy Box
  - Mio: upgrade Tree House x3, sell Tree House, roll to Toy Box
expect:
  winners: [Lev]  # 1210 + 110 + 2 * 90 = 1500, against 1427 + 70 + 2 = 1499 and 1415 + 80 + 2 * 2 = 1499
