title: With even building, a hotel and a house are each sold for half of their own cost, rounded down
topic: selling
rules: {build_evenly: yes, turn_limit: 4}  # a sale is no turn
board:
  - {go: Town Square}
  - {property: Corn Hall, set: 0}
  - {property: Clock Tower, set: 1, cost: 100, house_cost: 35, hotel_cost: 125}
  - {property: Bell Foundry, set: 2}
players: [Kasia, Leif]
moves:
  - Kasia: roll to Clock Tower, buy
  - Leif: roll to Town Square
  - Kasia: upgrade Clock Tower x5, sell Clock Tower x3, roll to Town Square
  - Leif: leave
expect:
  prints: ["sell? 0. Clock Tower [$62]", "sell? 0. Clock Tower [$17]"]
  cash: {Kasia: 1231}  # 1500 - 100 - 4 * 35 - 125 + 62 + 2 * 17
