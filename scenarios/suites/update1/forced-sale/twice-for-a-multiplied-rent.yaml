title: A multiplied rent forces a sale each time, and even building looks at each set alone
topic: forced-sale
rules: {starting_cash: 570, set_multiplier: 3, build_evenly: yes}
board:
  - {go: Sheep Dip}
  - {property: Top Field, set: 0, cost: 100, house_cost: 60}
  - {property: Low Meadow, set: 1, cost: 100, house_cost: 60}
  - {property: Cattle Grid, set: 2, cost: 50, rent: 30}
players: [Jolene, Kasper]
moves:
  - Jolene: roll to Top Field, buy
  - Kasper: roll to Cattle Grid, buy
  - Jolene: roll to Low Meadow, buy
  - Kasper: roll to Sheep Dip
  - Jolene: upgrade Top Field x4, upgrade Low Meadow, roll to Cattle Grid, sell Low Meadow
  - expect: {cash: {Jolene: 10}}  # 570 - 2 * 100 - 5 * 60 = 70; + 30 - 3 * 30
  - Kasper: roll to Sheep Dip
  - Jolene: roll to Cattle Grid, sell Top Field x3
  - expect: {cash: {Jolene: 10, Kasper: 700}}  # 10 + 3 * 30 - 90, and 570 - 50 + 2 * 90
  - Kasper: roll to Low Meadow
expect:
  prints: "difference 0. Top Field [$30] 1. Low Meadow [$30] Your choice:"
  cash: {Kasper: 670}  # 700 - 3 * 10, as Low Meadow has no house left
  upgrades: {Top Field: h, Low Meadow: none}
