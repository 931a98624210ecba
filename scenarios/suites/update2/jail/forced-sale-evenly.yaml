title: A forced sale for the fee is made evenly, and lists and refunds a hotel and a last house at their own costs
topic: jail
rules: {starting_cash: 700, build_evenly: yes, houses_before_hotel: 1}
board:
  - {go: Market Cross, salary: 0}
  - {property: Malt House, set: 0, intraset: 1, cost: 100, house_cost: 40, hotel_cost: 150}
  - {property: Corn Store, set: 0, intraset: 0, cost: 100, house_cost: 60, hotel_cost: 170}
  - {jail: Lock Up, turns: 1, fee: 360}
  - {go_to_jail: Night Watch}
players: [Perrin, Rhoda]
moves:
  - Perrin: roll to Malt House, buy
  - Rhoda: roll to Market Cross
  - Perrin: roll to Corn Store, buy
  - Rhoda: roll to Market Cross
  - Perrin: upgrade Corn Store, upgrade Malt House x2, roll to Night Watch
  - Rhoda: roll to Market Cross
  - Perrin: roll 1 2
  - Rhoda: roll to Market Cross
  - Perrin: sell Malt House x2, sell Corn Store, roll to Market Cross
expect:
  cash: {Perrin: 15}  # 700 - 2 * 100 - 60 - 40 - 150 + 75 + 20 + 30 - 360
  out: []
