title: With even building, a forced sale lists and refunds half of each upgrade's own cost
topic: forced-sale
rules: {starting_cash: 600, build_evenly: yes}
board:
  - {go: Ski Lift}
  - {property: Log Cabin, set: 0, cost: 100, house_cost: 41, hotel_cost: 151, house_rent: 50}
  - {property: Ice Rink, set: 1, cost: 70, rent: 265}
players: [Mirko, Noor]
moves:
  - Mirko: roll to Log Cabin, buy
  - Noor: roll to Ice Rink, buy
  - Mirko: upgrade Log Cabin x5, roll to Ice Rink, sell Log Cabin x2
  - expect: {cash: {Mirko: 15}}  # 600 - 100 - 4 * 41 - 151 + 75 + 20 - 265
  - Noor: roll to Log Cabin
  - Mirko: roll to Ice Rink, sell Log Cabin x3
expect:
  prints: ["difference 0. Log Cabin [$75]", "difference 0. Log Cabin [$20]"]  # both rounded down
  cash: {Mirko: 10}  # 15 + 4 * 50 + 3 * 20 - 265
