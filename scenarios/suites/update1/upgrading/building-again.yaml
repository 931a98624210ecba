title: Building starts again, evenly and at the house cost, after a sale and for a set's next owner
topic: upgrading
rules: {build_evenly: yes, houses_before_hotel: 1}
board:
  - {go: Lych Gate}
  - {property: Glebe Field, set: 0, cost: 100, house_cost: 40, hotel_cost: 150}
  - {property: Tithe Barn, set: 0, cost: 100, house_cost: 40, hotel_cost: 150}
players: [Corin, Dagny, Elias]
moves:
  - Corin: roll to Glebe Field, buy
  - Dagny: roll to Lych Gate
  - Elias: roll to Lych Gate
  - Corin: roll to Tithe Barn, buy
  - Dagny: roll to Lych Gate
  - Elias: roll to Lych Gate
  - Corin: upgrade Tithe Barn, upgrade Glebe Field x2, sell Glebe Field x2, upgrade Glebe Field
  - expect: {cash: {Corin: 1125}}  # 1500 - 2 * 100 - 2 * 40 - 150 + 75 + 20 - 40
  - Corin: leave
  - Dagny: roll to Glebe Field, buy
  - Elias: roll to Lych Gate
  - Dagny: roll to Tithe Barn, buy
  - Elias: roll to Lych Gate
  - Dagny: upgrade x2
  - Dagny: roll to Lych Gate
  - Elias: roll to Lych Gate
expect:
  upgrades: {Glebe Field: h, Tithe Barn: h}
  cash: {Dagny: 1220}  # 1500 - 2 * 100 - 2 * 40
