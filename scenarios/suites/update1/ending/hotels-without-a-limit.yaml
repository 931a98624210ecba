title: Hotels count at their cost in a game that ends because a player leaves
topic: ending
# Without a turn limit, so that a mistake in counting turns does not hide one in net worth.
rules: {players_left_to_end: 3, houses_before_hotel: 0}
board:
  - {go: Lock Gate}
  - {property: Boat Shed, set: 0, cost: 80, house_cost: 30, hotel_cost: 170}
  - {property: Slipway, set: 0, cost: 120, house_cost: 30, hotel_cost: 170}
players: [Dov, Elke, Femi, Greta]
moves:
  - Dov: roll to Lock Gate
  - Elke: roll to Boat Shed, buy
  - Femi: roll to Lock Gate
  - Greta: roll to Lock Gate
  - Dov: roll to Lock Gate
  - Elke: roll to Slipway, buy
  - Femi: roll to Lock Gate
  - Greta: roll to Lock Gate
  - Dov: roll to Lock Gate
  - Elke: upgrade Slipway, roll to Lock Gate
  - Femi: leave
expect:
  winners: [Dov, Elke, Greta]  # 1500 = 1130 + 200 + 170
