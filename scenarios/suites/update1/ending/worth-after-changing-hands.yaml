title: Net worth counts what is held at the end, after a bankruptcy, a player's leaving and a forced sale
topic: ending
rules: {turn_limit: 9, starting_cash: 300, houses_before_hotel: 0, set_multiplier: 2}
board:
  - {go: Guild Hall}
  - {property: Kiln, set: 0, cost: 200, house_cost: 40}
  - {property: Loom, set: 1, cost: 60, house_cost: 200}
  - {property: Mint, set: 2, cost: 50, rent: 130}
  - {property: Rope Walk, set: 3, cost: 200, rent: 50}
players: [Niamh, Orson, Paloma, Rainer]
moves:
  - Niamh: roll to Kiln, buy
  - Orson: roll to Loom, buy
  - Paloma: roll to Mint, buy
  - Rainer: roll to Rope Walk, buy
  - Niamh: upgrade Kiln, leave
  - Orson: roll to Mint  # owes 2 * 130, and has 240
  - Paloma: roll to Kiln, buy
  - Rainer: roll to Guild Hall
  - Paloma: upgrade Loom, roll to Rope Walk, sell Loom
expect:
  cash: {Paloma: 90, Rainer: 200}  # 300 - 50 + 240 - 200 - 200 + 100 - 2 * 50, and 300 - 200 + 2 * 50
  winners: [Paloma, Rainer]  # 90 + 200 + 60 + 50 = 400 = 200 + 200
