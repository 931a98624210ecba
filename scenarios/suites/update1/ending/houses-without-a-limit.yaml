title: Houses and properties count at their cost in a game that ends because a player leaves
topic: ending
# Without a turn limit, so that a mistake in counting turns does not hide one in net worth.
rules: {players_left_to_end: 2}
board:
  - {go: Signal Box}
  - {property: Goods Yard, set: 0, cost: 140, house_cost: 70}
  - {property: Coal Siding, set: 0, cost: 90, house_cost: 70}
  - {property: Turntable, set: 1, cost: 110}
players: [Alba, Bram, Cleo]
moves:
  - Alba: roll to Goods Yard, buy
  - Bram: roll to Turntable, buy
  - Cleo: roll to Signal Box
  - Alba: roll to Coal Siding, buy
  - Bram: roll to Signal Box
  - Cleo: roll to Signal Box
  - Alba: upgrade Goods Yard x2, upgrade Coal Siding, roll to Signal Box
  - Bram: roll to Signal Box
  - Cleo: leave
expect:
  winners: [Alba, Bram]  # 1060 + 230 + 3 * 70 = 1500 = 1390 + 110
